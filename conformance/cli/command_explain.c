/* `pmixsim explain`: a run as a story, or a sheet on ranges, scopes or a requirement. */
#include "conformance/cli/chosen_cases.h"
#include "conformance/cli/commands.h"
#include "conformance/cli/option_rules.h"
#include "conformance/explore/parting.h"
#include "conformance/system/output.h"
#include "conformance/teach/sheets.h"
#include "reports/format/report.h"

#include <fnmatch.h>
#include <strings.h>
#include <sys/stat.h>

static const char *const tables[] = {"ranges", "scopes"};

static const char *nth_topic(const void *catalogue, size_t n)
{
    return n < COUNT_OF(tables) ? tables[n] : catalogue_nth(catalogue, n - COUNT_OF(tables));
}

/* Takes over `sheet`, and `error`, which stands in for it unless it is NULL. */
static int write_sheet(const options_t *options, json_t *sheet, char *error)
{
    output_file_t output = {0};
    if (!error && !(error = output_open(&output, options->output))) {
        sheet_write(sheet, options->format, output.file);
        error = output_close(&output);
    }
    json_decref(sheet);
    return error ? refuse_command(error) : EXIT_PASSED;
}

/* Unasked, it spends only a moment, and runs no program again: that may have changed files. */
static void add_race(const options_t *options, attempt_subject_t *subject, json_t *result)
{
    enum { MOST_PROCESSES = 64, MOST_TURNS = 100000 };

    const cluster_t *cluster = &subject->scenario->cluster;
    json_t *story = json_object_get(result, "story");
    if (!story || json_object_get(result, "refused") ||
        (!options->exhaustive &&
         (cluster_has_programs(cluster) || cluster->process_count > MOST_PROCESSES)))
        return;
    subject->trial.trace = NULL;
    subject->trial.narration = NARRATE_NOTHING;
    subject->trial.exploring = subject->trial.quiet = subject->trial.isolated = true;
    attempt_t plain = subject_measure(subject);
    attempt_release(&plain);
    subject->ordered = true;
    exhaustive_result_t found = exhaustive_search(
        subject, &(exhaustive_plan_t){.turns = options->exhaustive ? 0 : MOST_TURNS,
                                      .watched = options->exhaustive});
    if (found.outcome_count > 1)
        json_object_set_new(story, "race", parting_json(subject, &found));
    else if (options->exhaustive)
        json_array_append_new(
            json_object_get(story, "notices"),
            json_string(exhaustive_is_complete(&found)
                            ? "Every order was tried, and all have one outcome."
                            : "No race was found, but not every order was tried. `pmixsim explore "
                              "--exhaustive` says what is left out."));
    exhaustive_release(&found);
}

static int tell_stories(const options_t *options, suite_t *suite, char *error)
{
    int status = run_chosen_cases(options, suite, &(case_runner_t){.amend = add_race}, error);
    exhaustive_pass_signal_on();
    return status;
}

static bool is_called(const case_t *one, size_t index, const void *id)
{
    return fnmatch(id, one->scenario->id, FNM_LEADING_DIR | FNM_CASEFOLD) == 0;
}

/* A table, or else a requirement, or else a built-in case. */
static int explain_topic(const options_t *options, const char *topic)
{
    json_t *sheet = json_pack("{s:s, s:[]}", "title", "", "parts");
    char *error;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (strcasecmp(topic, tables[i]) != 0)
            continue;
        error =
            option_rules_check_only(options, "a table", (const char *[]){"profile", "seed", NULL});
        return write_sheet(options, sheet,
                           error ? error : sheet_of_tables(options, tables[i], sheet));
    }
    suite_t suite = {0};
    error = suite_select(&suite, (char *[]){NULL});
    const requirement_t *requirement = error ? NULL : catalogue_find(suite.catalogue, topic);
    if (requirement) {
        error =
            option_rules_check_only(options, "a requirement", (const char *[]){"profile", NULL});
        if (!error)
            error = sheet_of_requirement(options, &suite, requirement, sheet);
        int status = write_sheet(options, sheet, error);
        suite_release(&suite);
        return status;
    }
    json_decref(sheet);
    suite_filter(&suite, is_called, topic);
    if (!error && !suite.count) {
        char *problem =
            unknown_name("file, table, requirement or case", topic, nth_topic, suite.catalogue);
        error = mem_format("pmixsim: %s", problem);
        free(problem);
    }
    return tell_stories(options, &suite, error);
}

static bool names_topic(const options_t *options)
{
    const char *word = options->operands[0];
    return options->operand_count == 1 && !options->program_words && !strchr(word, '/') &&
           !strcasestr(word, ".yaml") && !strcasestr(word, ".yml") &&
           stat(word, &(struct stat){0}) != 0;
}

int command_explain(const options_t *options)
{
    if (!strstr("text json html", options->format))
        return refuse_command(mem_strdup("pmixsim: an explanation comes as text, json or html"));
    if (options->replay)
        return command_replay(options);
    if (names_topic(options))
        return explain_topic(options, options->operands[0]);
    suite_t suite = {0};
    char *error;
    if (options->operand_count || options->program_words)
        error = load_operands(&suite, options);
    else if (options->only)
        error = suite_select(&suite, options->operands);
    else
        error = mem_strdup("pmixsim: explain what? It can be a scenario file, "
                           "ranges, scopes, a requirement's id, or --case ID");
    return tell_stories(options, &suite, error);
}
