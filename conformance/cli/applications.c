#include "conformance/cli/applications.h"

#include "conformance/cli/options.h"
#include "conformance/run/program_job.h"

char **application_take_argv(char ***words)
{
    size_t count = 0;
    while ((*words)[count] && strcmp((*words)[count], ":") != 0)
        count++;
    char **argv = mem_array(count + 1, sizeof(char *));
    for (size_t i = 0; i < count; i++) {
        const char *word = *(*words)++;
        bool is_escaped = strcmp(word + strspn(word, "\\"), ":") == 0;
        argv[i] = mem_strdup(is_escaped ? word + 1 : word);
    }
    return argv;
}

static void add_app(const options_t *options, json_t *apps, uint64_t ranks, char **argv)
{
    json_array_append_new(apps, json_pack("{s:I, s:o}", "ranks",
                                          (json_int_t)options_ranks_or(options, ranks), "program",
                                          program_job_words(argv)));
}

/* Takes ": [-n RANKS] PROGRAM ARG...". */
static char *take_further(const options_t *options, char ***words, json_t *apps)
{
    static const char *const names[] = {"-n", "-np", "--np", "--ranks", NULL};
    char **at = *words + 1;
    uint64_t ranks = 0;
    if (*at && argv_has(names, *at)) {
        char *problem = option_number(at[1] ? at[1] : "", 1, MAX_RANKS, &ranks);
        if (problem)
            return option_problem(*at, problem);
        at += 2;
    }
    if (*at && strcmp(*at, "--") == 0)
        at++;
    if (!*at || **at == '-' || strcmp(*at, ":") == 0)
        return mem_strdup("pmixsim: \":\" begins another application, as in `: -n 2 ./b`; to give "
                          "a program a colon, write '\\:'");
    char **argv = application_take_argv(&at);
    add_app(options, apps, ranks, argv);
    PMIx_Argv_free(argv);
    *words = at;
    return NULL;
}

char *applications_parse(options_t *options, char **words)
{
    options->typed_program = words;
    options->program_words = application_take_argv(&words);
    if (!*words || !options->program_words[0])
        return NULL;
    json_t *apps = json_array();
    options->launch = json_pack("{s:{s:o}}", "job", "apps", apps);
    add_app(options, apps, options->ranks, options->program_words);
    char *error = NULL;
    while (*words && !error)
        error = take_further(options, &words, apps);
    return error;
}
