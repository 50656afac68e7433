#include "conformance/cli/chosen_cases.h"

#include "conformance/cli/option_rules.h"
#include "conformance/consumers/used_by.h"
#include "conformance/generate/generated_cases.h"
#include "conformance/mpiexec/mca.h"
#include "conformance/run/program_job.h"
#include "conformance/run/run_suite.h"
#include "conformance/run/selection.h"
#include "conformance/system/exit_status.h"

char *load_operands(suite_t *suite, const options_t *options)
{
    if (options->program_words)
        return program_job_add(suite, options);
    char *error = options->operand_count
                      ? NULL
                      : mem_format("pmixsim: %s needs a scenario file", options->command);
    for (char **path = options->operands; *path && !error; path++)
        error = suite_add_path(suite, *path);
    return error;
}

static char *choose(const options_t *options, suite_t *suite)
{
    selection_narrow(suite, options);
    char *error = options->used_by ? used_by_narrow(suite, options->used_by) : NULL;
    if (!error)
        error = selection_check(suite, options);
    if (!error && !suite->count && !options->generate)
        error = mem_strdup("pmixsim: the selection has no case");
    return error ? error : option_rules_check_cases(options, suite);
}

int run_chosen_cases(const options_t *options, suite_t *suite, case_runner_t *custom, char *error)
{
    if (!error)
        error = choose(options, suite);
    if (options_follow_mpiexec(options) && options_choose_simulator(options))
        mca_leave_real_machine();
    more_cases_fn *more = options->generate ? generated_cases_run : NULL;
    int status = error ? refuse_command(error) : run_suite(options, suite, custom, more);
    suite_release(suite);
    return status;
}
