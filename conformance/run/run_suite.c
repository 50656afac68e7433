#include "conformance/run/run_suite.h"

#include "conformance/run/chosen_target.h"
#include "conformance/run/expectations.h"
#include "conformance/run/reexec.h"
#include "conformance/run/run_inputs.h"
#include "conformance/system/exit_status.h"
#include "conformance/system/output.h"
#include "conformance/triage/elsewhere.h"
#include "conformance/triage/triage.h"
#include "sim/program/input.h"

#include "conformance/system/child.h"
#include "reports/format/formats.h"
#include "reports/story/story.h"
#include <assert.h>
#include <unistd.h>

/* All are opened before anything runs, so that a bad one costs no time. */
typedef struct {
    expectations_t expectations;
    output_file_t report, trace, known;
} run_files_t;

static char *open_files(const options_t *options, run_files_t *files)
{
    /* Before --expect is read, since that is the one input that an output may replace. */
    char *error = options->write_expect ? output_open(&files->known, options->write_expect) : NULL;
    if (!error)
        error = expectations_load(&files->expectations, options->expect);
    if (!error)
        error = output_open(&files->report, options->output);
    if (!error && options->trace)
        error = output_open(&files->trace, options->trace);
    return error;
}

/* Whoever sends the report to a file may never open it after a pass. */
static void repeat_warnings(const json_t *results)
{
    const json_t *cases = json_object_get(results, "cases");
    for (size_t i = 0; i < json_array_size(cases); i++)
        if (*json_field(json_array_get(cases, i), "warnings"))
            fprintf(stderr, "%s\n", json_field(json_array_get(cases, i), "warnings"));
}

static char *write_report(const options_t *options, output_file_t *report, const json_t *results)
{
    report_style_t style = {.colour = isatty(fileno(report->file)) && !getenv("NO_COLOR"),
                            .show_passes = !options_are_for(options, "check"),
                            .show_target = options->name != NULL};
    (options_want_story(options) ? story_write : report_write)(results, options->format, &style,
                                                               report->file);
    return output_close(report);
}

/* As mpiexec does, it speaks only of a failure, and has a report only if asked for one. */
static char *write_as_mpiexec(const options_t *options, output_file_t *report,
                              const json_t *results)
{
    const json_t *result = json_array_get(json_object_get(results, "cases"), 0);
    bool is_named = options_name_report(options);
    if (result_verdicts(result) != 1U << VERDICT_PASS && (!is_named || report->file != stderr))
        text_write_case(result, &(report_style_t){0}, stderr);
    return is_named ? write_report(options, report, results) : NULL;
}

/* Only a failure that is not a known one makes a commit bad, or a warning where the expectation
 * file asks for a pass. It is good only if the target has answered for each case that was named,
 * and nothing has gone wrong on our side. */
static int bisect_status(const json_t *results)
{
    const unsigned failures = 1U << VERDICT_HANG | 1U << VERDICT_FAIL | 1U << VERDICT_CRASH,
                   answers = failures | 1U << VERDICT_PASS | 1U << VERDICT_WARN;
    const json_t *cases = json_object_get(results, "cases"), *doubtful = NULL;
    bool judged = false;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *one = json_array_get(cases, i), *expected = json_object_get(one, "expected");
        unsigned verdicts = result_verdicts(one);
        bool must_pass = expected && !json_object_get(one, "known");
        if ((verdicts & failures && !json_is_true(expected)) ||
            (verdicts & 1U << VERDICT_WARN && must_pass))
            return EXIT_FAILED;
        judged |= (verdicts & answers) != 0;
        bool was_due = expected || json_is_true(json_object_get(one, "named"));
        if (!json_is_true(expected) &&
            (verdicts & 1U << VERDICT_ERROR || (was_due && !(verdicts & answers))))
            doubtful = one;
    }
    if (judged && !doubtful)
        return EXIT_PASSED;
    fprintf(stderr, "pmixsim: %s was judged neither right nor wrong, so skip this commit\n",
            doubtful ? json_field(doubtful, "id") : "the selection");
    return EXIT_BISECT_SKIP;
}

static int exit_status_of(const options_t *options, const json_t *results)
{
    if (options->bisect)
        return bisect_status(results);
    const json_t *of_rank =
        json_object_get(json_array_get(json_object_get(results, "cases"), 0), "exit_status");
    int status = results_status(results);
    return options->mpiexec_command && status == EXIT_FAILED && of_rank
               ? (int)json_integer_value(of_rank)
               : status;
}

static char *write_files(const options_t *options, const suite_t *suite, run_files_t *files,
                         const json_t *results)
{
    if (!options->mpiexec_command && files->report.file != stdout && files->report.file != stderr)
        repeat_warnings(results);
    char *error = output_close(&files->trace);
    if (!error)
        error = (options->mpiexec_command ? write_as_mpiexec
                                          : write_report)(options, &files->report, results);
    if (error)
        return error;
    if (files->known.file)
        expectations_write(&files->expectations, suite, results, options->has_profile,
                           files->known.file);
    return output_close(&files->known);
}

static void leave_output_to_programs(const suite_t *suite, output_file_t *report)
{
    for (size_t i = 0; i < suite->count && report->file == stdout; i++)
        if (cluster_has_programs(&suite->cases[i].scenario->cluster))
            report->file = stderr;
}

static int serve_as_delegate(const options_t *options, const suite_t *suite, case_runner_t *custom,
                             delegation_t delegation)
{
    char *error;
    target_t *target = chosen_target(options, &error);
    json_t *result =
        runner_run_one(options, &suite->cases[delegation.index], target, custom, delegation.trace);
    child_send(delegation.results, result);
    target_free(target);
    return EXIT_PASSED;
}

/* Nothing has run, so the only output is a report that the options ask for. Takes over `refusal`.
 */
static int report_refusal(const options_t *options, const suite_t *suite, bool programs_print,
                          char *refusal)
{
    if (!options_name_report(options))
        return refuse_command(refusal);
    output_file_t report = {0};
    char *error = output_open(&report, options->output);
    if (programs_print)
        leave_output_to_programs(suite, &report);
    if (report.file != stderr)
        fprintf(stderr, "%s\n", refusal);
    target_t *target = error ? NULL : chosen_target(options, &error);
    if (target) {
        json_t *results = runner_refuse(options, suite, target, refusal);
        error = write_report(options, &report, results);
        json_decref(results);
    }
    target_free(target);
    output_discard(&report);
    free(refusal);
    return error ? refuse_command(error) : EXIT_REFUSED;
}

int run_suite(const options_t *options, const suite_t *suite, case_runner_t *custom,
              more_cases_fn *more)
{
    run_files_t files = {0};
    assert(suite->count > 0 || more);
    /* The order matters. Standard input is kept before a program can read it; the command starts
     * again inside a program before any output is open; and each input is noted before an output
     * could replace it. */
    input_keep();
    delegation_t delegation;
    if (reexec_is_delegate(&delegation))
        return serve_as_delegate(options, suite, custom, delegation);
    char *refusal = reexec_enter(options, suite);
    run_inputs_note(options, suite);
    bool programs_print = !custom || !custom->quiet;
    if (refusal)
        return report_refusal(options, suite, programs_print, refusal);
    char *error = open_files(options, &files);
    if (programs_print)
        leave_output_to_programs(suite, &files.report);
    int status = EXIT_REFUSED;
    bool starts = !error;
    target_t *target = starts ? chosen_target(options, &error) : NULL;
    if (starts && !target && options->bisect)
        status = EXIT_BISECT_SKIP;
    if (target) {
        json_t *results = suite->count
                              ? runner_run(options, suite, target, custom, files.trace.file)
                              : results_new(options, target, options->profile);
        if (more)
            more(options, suite, target, &files.expectations, files.trace.file, results);
        target_free(target);
        expectations_apply(&files.expectations, results);
        triage_run(results, suite, options->program);
        elsewhere_note(results);
        error =
            custom && custom->error ? custom->error : write_files(options, suite, &files, results);
        if (!error)
            status = exit_status_of(options, results);
        json_decref(results);
    }
    output_discard(&files.known);
    output_discard(&files.trace);
    output_discard(&files.report);
    expectations_release(&files.expectations);
    if (error)
        refuse_command(error);
    return status;
}
