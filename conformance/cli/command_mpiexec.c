/* `pmixsim mpiexec`, which pmixsim-mpiexec becomes: `run` or `explore` behind mpiexec's command
 * line. */
#include "conformance/cli/commands.h"
#include "conformance/cli/help.h"
#include "conformance/cli/mpiexec_options.h"
#include "conformance/cli/option_rules.h"
#include "conformance/system/paths.h"
#include "conformance/system/shell_word.h"

#include <inttypes.h>
#include <wordexp.h>

enum { FIRST_WORD = 2 }; /* after "pmixsim mpiexec" */

/* Free `words` unless it fails. */
static char *split_defaults(const char *text, wordexp_t *words)
{
    /* A CI file may well spread the variable over lines, which would end a shell's command. */
    char *line = mem_strdup(text);
    for (char *end = line; (end = strpbrk(end, "\r\n"));)
        *end = ' ';
    int failure = wordexp(line, words, WRDE_NOCMD);
    free(line);
    if (failure == WRDE_NOSPACE)
        mem_exhausted();
    if (failure == WRDE_CMDSUB)
        return mem_strdup("pmixsim: " MPIEXEC_DEFAULTS " has a command in it, and none is run");
    if (failure == WRDE_BADCHAR)
        return mem_strdup("pmixsim: in " MPIEXEC_DEFAULTS
                          ", each of | & ; < > ( ) { } needs quotes");
    return failure ? mem_strdup("pmixsim: " MPIEXEC_DEFAULTS " has a quote or a bracket that is "
                                "not closed")
                   : NULL;
}

/* The caller frees it. */
static char *command_to_repeat(const options_t *options, const char *defaults)
{
    bytes_t command = {0};
    if (*defaults) {
        bytes_t value = {0};
        command_add(&value, defaults);
        bytes_print(&command, MPIEXEC_DEFAULTS "=%s", value.data);
        free(value.data);
    }
    char *program = installed_path("bin/pmixsim-mpiexec");
    command_add(&command, program);
    free(program);
    if (options_choose_simulator(options) && !options_given(options, "seed") && !options->replay)
        bytes_print(&command, " --seed %" PRIu64, options->seed);
    for (char **word = options->words + FIRST_WORD; *word; word++)
        command_add(&command, *word);
    return bytes_take(&command);
}

static int run_request(options_t *options, const mpiexec_request_t *request, const char *defaults)
{
    if (options->version)
        return printf("pmixsim-mpiexec %s\n", PMIXSIM_VERSION) > 0 ? EXIT_PASSED : EXIT_REFUSED;
    if (options->help) {
        help_write_mpiexec(stdout);
        return EXIT_PASSED;
    }
    char *error = mpiexec_request_apply(request, options);
    if (error || (error = option_rules_check(options)))
        return refuse_command(error);
    options->mpiexec_command = command_to_repeat(options, defaults);
    return options_are_for(options, "explore") ? command_explore(options) : command_run(options);
}

int command_mpiexec(options_t *options)
{
    char *defaults = mem_strdup(getenv(MPIEXEC_DEFAULTS) ? getenv(MPIEXEC_DEFAULTS) : "");
    wordexp_t words;
    char *error = split_defaults(defaults, &words);
    if (error) {
        free(defaults);
        return refuse_command(error);
    }
    mpiexec_request_t request = {0};
    error = mpiexec_options_parse(options, &request, options->words + FIRST_WORD, words.we_wordv);
    int status = error ? refuse_command(error) : run_request(options, &request, defaults);
    mpiexec_request_release(&request);
    wordfree(&words);
    free(defaults);
    return status;
}
