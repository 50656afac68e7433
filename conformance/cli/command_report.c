/* `pmixsim report`: merges shards, and sets the runs that remain side by side. */
#include "conformance/cli/commands.h"
#include "conformance/run/expectations.h"
#include "conformance/run/result_file.h"
#include "conformance/run/shards.h"
#include "conformance/system/output.h"
#include "conformance/triage/elsewhere.h"
#include "conformance/triage/triage.h"
#include "reports/format/report.h"

#include <unistd.h>

static int write_report(const options_t *options, const json_t *runs)
{
    output_file_t output;
    char *error = output_open(&output, options->output);
    if (error)
        return refuse_command(error);
    report_style_t style = {.colour = isatty(fileno(output.file)) && !getenv("NO_COLOR")};
    report_write(json_array_size(runs) > 1 ? runs : json_array_get(runs, 0), options->format,
                 &style, output.file);
    error = output_close(&output);
    if (!error)
        error = shards_missing(runs);
    return error ? refuse_command(error) : results_status(runs);
}

int command_report(const options_t *options)
{
    expectations_t expectations = {0};
    json_t *runs = json_array();
    char *error =
        options->operand_count
            ? expectations_load(&expectations, options->expect)
            : mem_strdup("pmixsim: report needs a result file, as --format json writes it");
    for (char **path = options->operands; *path && !error; path++) {
        json_t *documents = result_file_read(*path, &error);
        for (size_t i = 0; i < json_array_size(documents); i++)
            expectations_apply(&expectations, json_array_get(documents, i));
        json_array_extend(runs, documents);
        json_decref(documents);
    }
    runs = shards_merge(runs);
    if (!error) {
        triage_stored(runs, options->format, options->program);
        elsewhere_note(runs);
    }
    int status = error ? refuse_command(error) : write_report(options, runs);
    expectations_release(&expectations);
    json_decref(runs);
    return status;
}
