/* Who sees what. A scenario's title is its table's, its row's name is a column, and the note of
 * each step that has one is a line. */
#include "conformance/explain/explain.h"
#include "conformance/system/paths.h"
#include "conformance/teach/sheets.h"

static const struct {
    const char *status, *word;
} words[] = {{"SUCCESS", "yes"},
             {"NOT_FOUND", "no"},
             {"NO_PERMISSIONS", "denied"},
             {"EXISTS_OUTSIDE_SCOPE", "outside"},
             {"TIMEOUT", "waits"}};

static json_t *cell_for(const char *result, json_t *legend)
{
    size_t length = strcspn(result, ",");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strncmp(words[i].status, result, length) != 0)
            continue;
        json_object_set_new(legend, words[i].word, json_string(words[i].status));
        return json_string(words[i].word);
    }
    return json_stringn(result, length);
}

static void add_column(json_t *part, const scenario_t *scenario, const json_t *story,
                       json_t *legend)
{
    const json_t *entries = json_object_get(story, "beats");
    json_t *rows = json_object_get(part, "rows");
    const char *slash = strrchr(scenario->id, '/');
    json_array_append_new(json_object_get(part, "columns"),
                          json_text(slash ? slash + 1 : scenario->id));
    for (size_t i = 0, row = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        if (!json_object_get(entry, "note"))
            continue;
        if (row == json_array_size(rows))
            json_array_append_new(rows, json_pack("[s]", json_field(entry, "note")));
        json_array_append_new(json_array_get(rows, row++),
                              cell_for(json_field(entry, "result"), legend));
    }
}

static json_t *legend_part(const json_t *legend)
{
    bytes_t text = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (json_object_get(legend, words[i].word))
            bytes_print(&text, "%s\"%s\" is %s", text.size ? "; " : "", words[i].word,
                        words[i].status);
    json_t *part = json_pack("{s:o}", "text",
                             json_sprintf("Each answer comes from a run of the simulator: %s.",
                                          text.data ? text.data : ""));
    free(text.data);
    return part;
}

char *sheet_of_tables(const options_t *options, const char *name, json_t *sheet)
{
    suite_t suite = {0};
    char *relative = mem_format("share/pmixsim/scenarios/tables/%s.yaml", name),
         *path = installed_path(relative), *error = suite_add_path(&suite, path);
    target_t *target = simulator_target(&(simulator_options_t){.narrate = explain_run});
    json_t *parts = json_object_get(sheet, "parts"), *part = NULL, *legend = json_object();
    json_object_set_new(sheet, "title",
                        json_sprintf("Who sees what: %s, under the profile %s", name,
                                     profile_name(options->profile)));
    for (const case_t *one = suite.cases; !error && one < suite.cases + suite.count; one++) {
        outcome_t outcome = {0};
        target->run(target, one->scenario,
                    &(trial_t){.profile = options->profile,
                               .seed = options->seed,
                               .narration = NARRATE_STORY},
                    &outcome);
        if (strcmp(json_field(part, "heading"), one->scenario->title) != 0)
            json_array_append_new(parts, part = json_pack("{s:s, s:s, s:[s], s:[]}", "heading",
                                                          one->scenario->title, "text",
                                                          json_field(outcome.story, "note"),
                                                          "columns", "", "rows"));
        if (outcome.verdict == VERDICT_PASS)
            add_column(part, one->scenario, outcome.story, legend);
        else
            error = outcome_message(&outcome);
        outcome_release(&outcome);
    }
    json_array_append_new(parts, legend_part(legend));
    json_decref(legend);
    target_free(target);
    suite_release(&suite);
    free(relative);
    free(path);
    return error;
}
