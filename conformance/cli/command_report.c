/* `pmixsim report`: merges shards, and sets the runs that remain side by side. */
#include "conformance/cli/commands.h"
#include "conformance/cli/expectations.h"
#include "conformance/cli/output.h"
#include "conformance/cli/result_file.h"
#include "reports/report.h"

#include <unistd.h>

static bool share_a_case(const json_t *a, const json_t *b)
{
    json_t *ids = json_object();
    bool shared = false;
    for (size_t i = 0; i < json_array_size(a); i++)
        json_object_set_new(ids, json_field(json_array_get(a, i), "id"), json_true());
    for (size_t i = 0; i < json_array_size(b); i++)
        shared |= json_object_get(ids, json_field(json_array_get(b, i), "id")) != NULL;
    json_decref(ids);
    return shared;
}

static bool are_shards(const json_t *a, const json_t *b)
{
    for (const char *const *name = (const char *const[]){"target", "profile", "seed", NULL}; *name;
         name++)
        if (!json_equal(json_object_get(a, *name), json_object_get(b, *name)))
            return false;
    return !share_a_case(json_object_get(a, "cases"), json_object_get(b, "cases"));
}

static void merge(json_t *runs, json_t *results)
{
    size_t i = 0;
    while (i < json_array_size(runs) && !are_shards(json_array_get(runs, i), results))
        i++;
    json_t *run = json_array_get(runs, i);
    if (!json_object_get(results, "requirements"))
        json_object_set_new(results, "requirements", json_object());
    if (!run) {
        json_array_append(runs, results);
        return;
    }
    json_array_extend(json_object_get(run, "cases"), json_object_get(results, "cases"));
    json_object_update(json_object_get(run, "requirements"),
                       json_object_get(results, "requirements"));
}

static int write_report(const options_t *options, const json_t *runs)
{
    output_t output;
    char *error = output_open(&output, options->output);
    if (error)
        return misuse(error);
    report_style_t style = {.colour = isatty(fileno(output.file)) && !getenv("NO_COLOR")};
    report_write(json_array_size(runs) > 1 ? runs : json_array_get(runs, 0), options->format,
                 &style, output.file);
    error = output_close(&output);
    return error ? misuse(error) : results_status(runs);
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
        json_t *results = result_file_read(*path, &error);
        if (!results)
            break;
        expectations_apply(&expectations, results);
        merge(runs, results);
        json_decref(results);
    }
    int status = error ? misuse(error) : write_report(options, runs);
    expectations_release(&expectations);
    json_decref(runs);
    return status;
}
