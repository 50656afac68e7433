/* `pmixsim run` and `pmixsim check`: run the chosen cases on the target, and report. */
#include "conformance/cli/commands.h"
#include "conformance/cli/run_suite.h"

static char *contradiction(const options_t *options)
{
    if (options->runs && (options->real.library || options->real.launcher))
        return mem_strdup("pmixsim: only the simulator's schedules can be steered; on a real "
                          "target, use --repeat");
    if (options->runs && options->repeat)
        return mem_strdup("pmixsim: --runs does not go with --repeat");
    return options->mix && !options->runs ? mem_strdup("pmixsim: --strategy needs --runs") : NULL;
}

int command_run(const options_t *options)
{
    if (options->replay)
        return command_replay(options);
    suite_t suite = {0};
    char *error = contradiction(options);
    return run_suite(options, &suite, NULL, error ? error : load_operands(&suite, options));
}

int command_check(const options_t *options)
{
    suite_t suite = {0};
    char *error = contradiction(options);
    return run_suite(options, &suite, NULL,
                     error ? error : suite_select(&suite, options->operands));
}
