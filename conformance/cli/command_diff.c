/* `pmixsim diff`: what has changed between the runs of two result files. */
#include "conformance/cli/commands.h"
#include "conformance/run/observed.h"
#include "conformance/run/result_file.h"
#include "conformance/run/shards.h"
#include "conformance/system/output.h"
#include "conformance/triage/triage.h"
#include "reports/diff/diff.h"
#include "reports/format/document.h"

/* Cases are paired by their ids. */
static char *check_ids(const char *path, const json_t *document)
{
    json_t *by_id = results_by_id(document), *result;
    char *error = NULL;
    size_t i;
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        if (!error && json_object_get(by_id, json_field(result, "id")) != result)
            error = mem_format("%s: case %zu: a later case of its run also has the id \"%.80s\"",
                               path, i + 1, json_field(result, "id"));
    }
    json_decref(by_id);
    return error;
}

/* The file's runs, with their shards merged. The caller releases them, also after an error. */
static json_t *read_runs(const char *path, char **error)
{
    json_t *runs = result_file_read(path, error), *document, *result;
    size_t run, i;
    json_array_foreach (runs, run, document) {
        if (!*error)
            *error = check_ids(path, document);
        json_array_foreach (json_object_get(document, "cases"), i, result) {
            observed_restore(result);
        }
    }
    return shards_merge(runs);
}

/* These formats have no place for the notes. */
static void repeat_notes(const diff_t *diff, const char *format)
{
    if (!argv_has((const char *const[]){"junit", "tap", "html", NULL}, format))
        return;
    for (size_t i = 0; i < diff->count; i++)
        diff_write_notes(&diff->runs[i], stderr);
}

static int write_diff(const options_t *options, json_t *old_runs, json_t *new_runs)
{
    output_file_t output;
    char *error = output_open(&output, options->output);
    if (error)
        return refuse_command(error);
    triage_stored(old_runs, options->format, options->program);
    triage_stored(new_runs, options->format, options->program);
    diff_t diff = diff_new(old_runs, new_runs);
    int status = diff_has_regression(&diff) ? EXIT_FAILED : EXIT_PASSED;
    diff_write(&diff, options->format, output.file);
    error = output_close(&output);
    repeat_notes(&diff, options->format);
    diff_release(&diff);
    return error ? refuse_command(error) : status;
}

static bool has_a_verdict(const json_t *runs)
{
    for (size_t i = 0; i < json_array_size(runs); i++) {
        totals_t totals = document_totals(json_array_get(runs, i));
        if (totals.cases > totals.kinds[SKIPPED])
            return true;
    }
    return false;
}

int command_diff(const options_t *options)
{
    if (options->operand_count != 2)
        return refuse_command(mem_strdup("pmixsim: diff needs two result files, the old and the "
                                         "new, as --format json writes them"));
    char *error = NULL;
    json_t *old_runs = read_runs(options->operands[0], &error),
           *new_runs = error ? NULL : read_runs(options->operands[1], &error);
    if (!error && !has_a_verdict(old_runs) && !has_a_verdict(new_runs))
        error = mem_strdup("pmixsim: no case was judged in either file");
    int status = error ? refuse_command(error) : write_diff(options, old_runs, new_runs);
    json_decref(old_runs);
    json_decref(new_runs);
    return status;
}
