/* `pmixsim run` and `pmixsim check`: run the chosen cases on the target, and report. */
#include "conformance/cli/output.h"
#include "conformance/cli/results.h"
#include "conformance/cli/selection.h"
#include "reports/report.h"

#include <unistd.h>

static profile_t profile_for(const options_t *options, const case_t *one)
{
    return options->has_profile || !one->scenario->has_profile ? options->profile
                                                               : one->scenario->profile;
}

/* Returns the exit status. */
static int run_cases(const options_t *options, const suite_t *suite, target_t *target, FILE *trace,
                     json_t *results)
{
    bool failed = false, judged = false;
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        trial_t trial = {profile_for(options, one), options->seed, trace};
        outcome_t outcome = {0};
        target->run(target, one->scenario, &trial, &outcome);
        json_array_append_new(json_object_get(results, "cases"),
                              result_of(options, one, &trial, &outcome));
        failed |= outcome.verdict > VERDICT_UNSUPPORTED;
        judged |= outcome.verdict != VERDICT_SKIP;
        outcome_release(&outcome);
    }
    return failed ? EXIT_FAILED : judged ? EXIT_HELD : EXIT_MISUSE;
}

static int run_suite(const options_t *options, suite_t *suite)
{
    output_t report = {0}, trace = {0};
    selection_narrow(suite, options);
    if (!suite->count)
        return misuse(mem_strdup("pmixsim: the selection has no case"));
    char *error = output_open(&report, options->output);
    if (!error && options->trace)
        error = output_open(&trace, options->trace);
    int status = EXIT_MISUSE;
    if (!error) {
        target_t *target = simulator_target(&(simulator_options_t){0});
        json_t *results = results_new(options, target, profile_for(options, suite->cases));
        status = run_cases(options, suite, target, trace.file, results);
        report_style_t style = {.colour = isatty(fileno(report.file)) && !getenv("NO_COLOR"),
                                .show_passes = strcmp(options->command, "run") == 0};
        if (!(error = output_close(&trace))) {
            report_write(results, options->format, &style, report.file);
            error = output_close(&report);
        }
        json_decref(results);
        target_free(target);
    }
    output_discard(&trace);
    output_discard(&report);
    return error ? misuse(error) : status;
}

static int finish(const options_t *options, suite_t *suite, char *error)
{
    int status = error ? misuse(error) : run_suite(options, suite);
    suite_release(suite);
    return status;
}

int command_run(const options_t *options)
{
    suite_t suite = {0};
    char *error = options->operand_count ? NULL : mem_strdup("pmixsim: run needs a scenario file");
    for (char **path = options->operands; *path && !error; path++)
        error = suite_add_path(&suite, *path);
    return finish(options, &suite, error);
}

int command_check(const options_t *options)
{
    suite_t suite = {0};
    return finish(options, &suite, suite_select(&suite, options->operands));
}
