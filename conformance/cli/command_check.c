/* `pmixsim run` and `pmixsim check`: run the chosen cases on the target, and report. */
#include "conformance/cli/commands.h"
#include "conformance/run/run_suite.h"

int command_run(const options_t *options)
{
    if (options->replay)
        return command_replay(options);
    suite_t suite = {0};
    return run_suite(options, &suite, NULL, load_operands(&suite, options));
}

int command_check(const options_t *options)
{
    suite_t suite = {0};
    return run_suite(options, &suite, NULL, suite_select(&suite, options->operands));
}
