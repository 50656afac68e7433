/* Reads the words of a command line, by the tables of options.c. */
#include "conformance/cli/options.h"

#include "conformance/cli/applications.h"
#include "reports/format/report.h"

#include <getopt.h>

static const char *nth_option(const void *unused, size_t n)
{
    return option_at(n) ? option_at(n)->name : NULL;
}

static char *refuse_word(int found, const char *word)
{
    if (found == ':')
        return mem_format("pmixsim: %s needs an argument", word);
    if (option_named(word + 1))
        return mem_format("pmixsim: %s needs two dashes; write -%s", word, word);
    char *problem = unknown_name("option", word + strspn(word, "-"), nth_option, NULL),
         *error = mem_format("pmixsim: %s", problem);
    free(problem);
    return error;
}

/* What getopt_long returns: for an option, FIRST_OPTION plus its place in the table. */
enum { OPERAND = 1, FIRST_OPTION = 256 };

/* getopt_long also takes any unique beginning of a name. A script that relied on one would break as
 * soon as a new option began in the same way, so only the whole name is accepted. */
static char *check_whole_name(const option_t *option, const char *word)
{
    size_t length = strcspn(word, "=");
    if (length == strlen("--") + strlen(option->name))
        return NULL;
    return mem_format("pmixsim: %.*s: an option's name cannot be shortened; write --%s",
                      (int)length, word, option->name);
}

/* Takes what getopt_long has `found` in `word`. */
static char *take_word(options_t *options, int found, const char *word)
{
    if (found >= FIRST_OPTION) {
        const option_t *option = option_at((size_t)(found - FIRST_OPTION));
        char *error = check_whole_name(option, word);
        return error ? error : options_take(options, option, optarg);
    }
    if (found == OPERAND && !options->command)
        options->command = optarg;
    else if (found == OPERAND)
        options->operands[options->operand_count++] = optarg;
    else if (found == 'h')
        options->help = true;
    else if (found == 'n')
        return options_take(options, option_named("ranks"), optarg);
    else
        return refuse_word(found, word);
    return NULL;
}

/* Stops at the end of the line or after "--", and leaves `optind` there. */
static char *take_words(options_t *options, int argc, char **argv)
{
    struct option known[MAX_OPTIONS + 1] = {{0}};
    for (size_t i = 0; option_at(i); i++)
        known[i] = (struct option){option_at(i)->name,
                                   option_at(i)->argument ? required_argument : no_argument, NULL,
                                   FIRST_OPTION + (int)i};
    char *error = NULL;
    optind = 0; /* starts afresh, at argv[1] */
    /* With the leading "-", the words are not reordered, so the next to be read is at `optind`. */
    for (int at = 1, found; !error && (found = getopt_long(argc, argv, "-:hn:", known, NULL)) != -1;
         at = optind)
        error = take_word(options, found, argv[at]);
    return error;
}

static bool is_command(const char *word)
{
    for (size_t n = 0; usage_at(n); n++)
        if (strcmp(usage_at(n)->command, word) == 0)
            return true;
    return false;
}

char *options_parse(options_t *options, int argc, char **argv)
{
    *options = (options_t){.words = argv,
                           .program = argv[0],
                           .format = report_formats[0],
                           .operands = mem_array((size_t)argc + 1, sizeof(char *))};
    /* Its words are mpiexec's, and it parses them itself. */
    if (argc > 1 && strcmp(argv[1], "mpiexec") == 0) {
        options->command = argv[1];
        return NULL;
    }
    char *error = take_words(options, argc, argv);
    if (error)
        return error;
    /* After "--" comes a program, for the commands that run one, and otherwise more operands. */
    if (options->command && strstr("run explain explore", options->command) &&
        strcmp(argv[optind - 1], "--") == 0 && (error = applications_parse(options, argv + optind)))
        return error;
    while (!options->program_words && optind < argc)
        options->operands[options->operand_count++] = argv[optind++];
    return options->command && is_command(options->command) ? options_check_fit(options) : NULL;
}

void options_release(options_t *options)
{
    free(options->operands);
    PMIx_Argv_free(options->program_words);
    json_decref(options->launch);
    free(options->mpiexec_command);
    PMIx_Argv_free(options->excluded);
    PMIx_Argv_free(options->only);
    PMIx_Argv_free(options->target_words);
}
