/* `pmixsim run` and `pmixsim check`: run the chosen cases on the target, and report. */
#include "conformance/cli/chosen_cases.h"
#include "conformance/cli/commands.h"
#include "conformance/generate/generated_cases.h"
#include "conformance/run/reexec.h"

int command_run(const options_t *options)
{
    if (options->replay)
        return command_replay(options);
    reexec_enter_early(options);
    suite_t suite = {0};
    return run_chosen_cases(options, &suite, NULL, load_operands(&suite, options));
}

int command_check(const options_t *given)
{
    options_t options = *given;
    suite_t suite = {0};
    return run_chosen_cases(&options, &suite, NULL, generated_select(&suite, &options));
}
