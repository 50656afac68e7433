#include "conformance/cli/mpiexec_options.h"

#include "conformance/cli/applications.h"

#include <ctype.h>
#include <fnmatch.h>

struct mpiexec_parser {
    options_t *options;
    mpiexec_request_t *request;
    mpiexec_app_t *app; /* that the options are for */
    bool in_defaults;   /* which give way to what has been said */
    bool tag_output;
};

static char *set_text(const mpiexec_parser_t *parser, const char **member, const char *text)
{
    if (*member && !parser->in_defaults && strcmp(*member, text) != 0)
        return mem_format("it is given twice, as \"%s\" and as \"%s\"; keep one", *member, text);
    *member = *member ? *member : text;
    return NULL;
}

static char *set_number(const mpiexec_parser_t *parser, uint64_t *member, const char *text,
                        uint64_t most)
{
    uint64_t number;
    char *problem = option_number(text, 1, most, &number);
    if (!problem && *member && !parser->in_defaults && *member != number)
        return mem_format("it is given twice, as %llu and as %s; keep one",
                          (unsigned long long)*member, text);
    *member = *member ? *member : number;
    return problem;
}

static char *take_ranks(mpiexec_parser_t *parser, char *const *arguments)
{
    return set_number(parser, &parser->app->ranks, *arguments, MAX_RANKS);
}

static char *take_per_node(mpiexec_parser_t *parser, char *const *arguments)
{
    return set_number(parser, &parser->request->per_node, *arguments, MAX_RANKS_PER_NODE);
}

/* Ranks inherit our environment, so a name alone has nothing to add. */
static char *take_variable(mpiexec_parser_t *parser, char *const *arguments)
{
    if (**arguments == '-' || !strcspn(*arguments, "="))
        return mem_format("expected NAME or NAME=VALUE, not \"%.80s\"", *arguments);
    if (strchr(*arguments, '='))
        PMIx_Argv_append_nosize(&parser->app->env, *arguments);
    return NULL;
}

static char *take_wdir(mpiexec_parser_t *parser, char *const *arguments)
{
    return set_text(parser, &parser->app->wdir, *arguments);
}

static char *take_hosts(mpiexec_parser_t *parser, char *const *arguments)
{
    PMIx_Argv_append_nosize(&parser->app->hosts, *arguments);
    return NULL;
}

static char *take_hostfile(mpiexec_parser_t *parser, char *const *arguments)
{
    return set_text(parser, &parser->request->hostfile, *arguments);
}

static char *take_cluster(mpiexec_parser_t *parser, char *const *arguments)
{
    parser->options->operand_count = 1;
    return set_text(parser, (const char **)parser->options->operands, *arguments);
}

static char *take_map_by(mpiexec_parser_t *parser, char *const *arguments)
{
    return set_text(parser, &parser->request->map_by, *arguments);
}

static char *take_bind_to(mpiexec_parser_t *parser, char *const *arguments)
{
    return set_text(parser, &parser->request->bind_to, *arguments);
}

static char *take_oversubscribe(mpiexec_parser_t *parser, char *const *arguments)
{
    parser->request->oversubscribe |= !parser->in_defaults || !parser->request->no_oversubscribe;
    return NULL;
}

static char *take_no_oversubscribe(mpiexec_parser_t *parser, char *const *arguments)
{
    parser->request->no_oversubscribe |= !parser->in_defaults || !parser->request->oversubscribe;
    return NULL;
}

static char *add_parameter(mpiexec_parser_t *parser, const char *prefix, char *const *arguments)
{
    if (fnmatch("+([[:alnum:]_])", arguments[0], FNM_EXTMATCH) != 0)
        return mem_format("expected a parameter's name and then its value, not \"%.80s\"",
                          arguments[0]);
    char *variable = mem_format("%s%s=%s", prefix, arguments[0], arguments[1]);
    PMIx_Argv_append_nosize(parser->in_defaults ? &parser->app->env : &parser->request->parameters,
                            variable);
    free(variable);
    return NULL;
}

static char *take_mca(mpiexec_parser_t *parser, char *const *arguments)
{
    return add_parameter(parser, "OMPI_MCA_", arguments);
}

static char *take_prte_mca(mpiexec_parser_t *parser, char *const *arguments)
{
    return add_parameter(parser, "PRTE_MCA_", arguments);
}

static char *take_tag_output(mpiexec_parser_t *parser, char *const *arguments)
{
    parser->tag_output = true;
    return NULL;
}

/* What it permits is never forbidden here. */
static char *take_permission(mpiexec_parser_t *parser, char *const *arguments)
{
    return NULL;
}

static char *take_help(mpiexec_parser_t *parser, char *const *arguments)
{
    parser->options->help = true;
    return NULL;
}

static char *take_version(mpiexec_parser_t *parser, char *const *arguments)
{
    parser->options->version = true;
    return NULL;
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const mpiexec_option_t table[] = {
    {NAMES("-n", "-np", "-c", "--ranks"), "N", "ranks of this application; default one to a slot",
     take_ranks},
    {NAMES("-x"), "NAME[=VALUE]", "a variable for this application; repeatable", take_variable},
    {NAMES("-wdir", "-wd"), "DIR", "the folder that this application starts in", take_wdir},
    {NAMES("--host", "-H"), "LIST", "this application's hosts, as in big:4,small:2", take_hosts},
    {NAMES("--hostfile", "--machinefile"), "FILE", "the hosts, in lines such as \"big slots=4\"",
     take_hostfile},
    {NAMES("--cluster"), "FILE", "the cluster, from a cluster file", take_cluster},
    {NAMES("--map-by"), "POLICY", "slot, node, core, hwthread, package or ppr:N:node", take_map_by},
    {NAMES("-N", "--npernode", "-ppn"), "N", "ranks on each node", take_per_node},
    {NAMES("--bind-to"), "POLICY", "core (default), hwthread, package or none", take_bind_to},
    {NAMES("--oversubscribe"), NULL, "allow more ranks than slots", take_oversubscribe},
    {NAMES("--nooversubscribe"), NULL, "allow no more ranks than slots, or else cores",
     take_no_oversubscribe},
    {NAMES("--mca", "--gmca"), "NAME VALUE", "set OMPI_MCA_NAME for all ranks", take_mca},
    {NAMES("--prtemca"), "NAME VALUE", "set PRTE_MCA_NAME", take_prte_mca},
    {NAMES("--tag-output"), NULL, "name the rank before each line", take_tag_output},
    {NAMES("--allow-run-as-root"), NULL, "that is always allowed", take_permission},
    {NAMES("--help", "-h"), NULL, "show the help", take_help},
    {NAMES("--version", "-V"), NULL, "show the version", take_version},
};

const mpiexec_option_t *mpiexec_option_at(size_t n)
{
    return n < COUNT_OF(table) ? &table[n] : NULL;
}

/* Open MPI takes one dash or two before any name. */
static const char *without_dashes(const char *word)
{
    return word + (word[1] == '-' ? 2 : 1);
}

static const mpiexec_option_t *own_option(const char *name)
{
    for (size_t n = 0; n < COUNT_OF(table); n++)
        for (const char *const *known = table[n].names; *known; known++)
            if (strcmp(without_dashes(*known), name) == 0)
                return &table[n];
    return NULL;
}

bool mpiexec_shares(const option_t *option)
{
    /* There is one case, whose verdict is the program's exit status. */
    const char *const *for_suites = NAMES("case", "exclude", "shard", "expect", "write-expect");
    return !own_option(option->name) && !argv_has(for_suites, option->name) &&
           (strstr(option->commands, "run") || strstr(option->commands, "explore"));
}

static const char *nth_name(const void *unused, size_t n)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        for (const char *const *name = table[i].names; *name; name++)
            if (n-- == 0)
                return without_dashes(*name);
    for (size_t i = 0; option_at(i); i++)
        if (mpiexec_shares(option_at(i)) && n-- == 0)
            return option_at(i)->name;
    return NULL;
}

static char *refuse_option(const char *word, const char *name)
{
    char *problem = unknown_name("option", name, nth_name, NULL);
    return option_problem(word, problem);
}

enum { MOST_ARGUMENTS = 2 };

/* `attached` is the first, if it came in the option's own word. */
static char *collect_arguments(const char *names, char *attached, char ***words, char **arguments)
{
    if (!names)
        return attached ? mem_strdup("it takes no argument") : NULL;
    for (int i = 0; i < (strchr(names, ' ') ? MOST_ARGUMENTS : 1); i++) {
        if (i == 0 && attached)
            arguments[i] = attached;
        else if (**words)
            arguments[i] = *(*words)++;
        else
            return mem_format("it needs %s after it", names);
    }
    return NULL;
}

static char *take_shared(mpiexec_parser_t *parser, const option_t *option, const char *argument)
{
    if (parser->in_defaults && options_given(parser->options, option->name))
        return NULL;
    return options_take(parser->options, option, argument);
}

/* Takes the option at `*words`, and leaves that after its arguments. */
static char *take_option(mpiexec_parser_t *parser, char ***words)
{
    char *word = *(*words)++, *start = (char *)without_dashes(word),
         *arguments[MOST_ARGUMENTS] = {0};
    /* As in -n4. */
    size_t length = start[0] == 'n' && isdigit((unsigned char)start[1]) ? 1 : strcspn(start, "=");
    char *name = mem_format("%.*s", (int)length, start), *error,
         *attached = start[length] ? start + length + (start[length] == '=') : NULL;
    const mpiexec_option_t *own = own_option(name);
    const option_t *shared = option_named(name);
    if (own) {
        char *problem = collect_arguments(own->arguments, attached, words, arguments);
        error = option_problem(word, problem ? problem : own->take(parser, arguments));
    } else if (shared && mpiexec_shares(shared)) {
        char *problem = collect_arguments(shared->argument, attached, words, arguments);
        error = problem ? option_problem(word, problem) : take_shared(parser, shared, arguments[0]);
    } else {
        error = refuse_option(word, name);
    }
    free(name);
    return error;
}

/* Leaves `*words` at the program. As for `pmixsim run`, a cluster file may stand before that. */
static char *take_options(mpiexec_parser_t *parser, char ***words)
{
    char *error = NULL;
    while (**words && !error && strcmp(**words, "--") != 0) {
        if (***words == '-')
            error = take_option(parser, words);
        else if (fnmatch("*.y?(a)ml", **words, FNM_EXTMATCH | FNM_CASEFOLD) == 0)
            error = option_problem("the cluster", take_cluster(parser, (*words)++));
        else
            return NULL;
    }
    if (**words && !error)
        ++*words;
    return error;
}

static char *take_apps(mpiexec_parser_t *parser, char **words)
{
    mpiexec_request_t *request = parser->request;
    do {
        if (request->app_count == MAX_JOBS)
            return mem_format("pmixsim: a job may have at most %d applications", MAX_JOBS);
        parser->app = PUSH(request->apps, request->app_count);
        char *error = take_options(parser, &words);
        if (parser->options->help || parser->options->version) {
            free(error);
            return NULL;
        }
        if (error)
            return error;
        parser->app->argv = application_take_argv(&words);
        if (!parser->app->argv[0])
            return mem_strdup(request->app_count > 1
                                  ? "pmixsim: a program must follow \":\"; to give a program a "
                                    "colon, write '\\:'"
                                  : "pmixsim: no program is named; see pmixsim-mpiexec --help");
    } while (*words++);
    return NULL;
}

static char *take_defaults(mpiexec_parser_t *parser, char **words)
{
    parser->in_defaults = true;
    parser->app = &parser->request->defaults;
    char *error = take_options(parser, &words);
    if (!error && *words)
        error = mem_format("pmixsim: \"%.80s\" is no option; a cluster file ends in .yaml, or "
                           "follows --cluster",
                           *words);
    char *placed = error ? mem_format("%s (in " MPIEXEC_DEFAULTS ")", error) : NULL;
    free(error);
    return placed;
}

char *mpiexec_options_parse(options_t *options, mpiexec_request_t *request, char **words,
                            char **defaults)
{
    mpiexec_parser_t parser = {.options = options, .request = request};
    char *error = take_apps(&parser, words);
    if (error || options->help || options->version || (error = take_defaults(&parser, defaults)))
        return error;
    bool explores = options->runs || options->faults || options->keep_going || options->save ||
                    options_given(options, "strategy");
    options->command = explores ? "explore" : "run";
    if ((error = options_check_fit(options)))
        return error;
    /* Unlike `pmixsim explore`, this shows the output of one run. */
    return parser.tag_output ? options_take(options, option_named("tag-output"), NULL) : NULL;
}
