/* A requirement, its cases, and the verdicts that are on record for the real implementations. */
#include "conformance/run/expectations.h"
#include "conformance/suite/files.h"
#include "conformance/system/paths.h"
#include "conformance/teach/sheets.h"

static bool cites(const case_t *one, size_t index, const void *requirement)
{
    for (size_t i = 0; i < one->requirement_count; i++)
        if (one->requirements[i] == requirement)
            return true;
    return false;
}

/* Appends "pass 3, fail or hang 1", and collects the reasons. */
static void count_verdicts(const expectations_t *known, const suite_t *suite, const char *profile,
                           bytes_t *text, json_t *reasons)
{
    size_t counts[1 << VERDICT_COUNT] = {0};
    json_t *results = json_pack("{s:s}", "profile", profile);
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        json_t *result = json_pack("{s:s}", "id", one->scenario->id);
        const known_verdict_t *entry = expectations_find(known, results, result);
        counts[entry ? entry->verdicts : 1U << VERDICT_PASS]++;
        if (entry)
            json_object_set_new(reasons, entry->reason, json_true());
        json_decref(result);
    }
    for (unsigned verdicts = 1; verdicts < COUNT_OF(counts); verdicts++) {
        const char *separator = text->size ? ", " : "";
        for (verdict_t verdict = 0; counts[verdicts] && verdict < VERDICT_COUNT; verdict++) {
            if (verdicts & 1U << verdict) {
                bytes_print(text, "%s%s", separator, verdict_names[verdict]);
                separator = " or ";
            }
        }
        if (counts[verdicts])
            bytes_print(text, " %zu", counts[verdicts]);
    }
    json_decref(results);
}

static char *add_target_row(json_t *rows, const char *path, const suite_t *suite,
                            const requirement_t *requirement, const char *profile)
{
    expectations_t known = {0};
    const char *name = basename(path), *reason;
    char *error = expectations_load(&known, path);
    bytes_t verdicts = {0}, why = {0};
    json_t *reasons = json_object(), *unused;
    if (!error)
        count_verdicts(&known, suite, profile, &verdicts, reasons);
    /* A library earns nothing by what our host does. */
    if (requirement->binds == BINDS_HOST && !json_object_size(reasons) &&
        strncmp(name, "library-", strlen("library-")) == 0) {
        verdicts.size = 0;
        bytes_print(&verdicts, "not judged");
    }
    json_object_foreach (reasons, reason, unused)
        bytes_join(&why, " ", reason);
    json_array_append_new(rows,
                          json_pack("[s#, s, s]", name, (int)(strrchr(name, '.') - name),
                                    verdicts.data ? verdicts.data : "", why.data ? why.data : ""));
    json_decref(reasons);
    expectations_release(&known);
    free(verdicts.data);
    free(why.data);
    return error;
}

static char *add_real_implementations(json_t *parts, const suite_t *suite,
                                      const requirement_t *requirement, profile_t profile)
{
    /* The records are of these two. */
    const char *judged = profile_name(profile == PROFILE_STANDARD ? profile : PROFILE_MANUAL);
    char *folder = installed_path("share/pmixsim/conformance/expectations"), **paths = NULL,
         *error = find_yaml_files(folder, &paths);
    json_t *rows = json_array();
    for (char **path = paths; !error && path && *path; path++)
        error = add_target_row(rows, *path, suite, requirement, judged);
    json_array_append_new(
        parts,
        json_pack(
            "{s:s, s:o, s:[s, s, s], s:o}", "heading", "Real implementations", "text",
            json_sprintf(
                "The verdicts on record for these cases, under the profile %s. A library is that "
                "release of OpenPMIx under our host. The explanations are model-labelled.",
                judged),
            "columns", "target", "verdicts", "why", "rows", rows));
    PMIx_Argv_free(paths);
    free(folder);
    return error;
}

char *sheet_of_requirement(const options_t *options, suite_t *suite,
                           const requirement_t *requirement, json_t *sheet)
{
    json_t *parts = json_object_get(sheet, "parts");

    suite_filter(suite, cites, requirement);
    json_object_set_new(sheet, "title",
                        json_sprintf("%s: a \"%s\" for the %s", requirement->id,
                                     level_names[requirement->level],
                                     binds_names[requirement->binds]));
    json_array_append_new(parts, json_pack("{s:s}", "text", requirement->statement));
    json_array_append_new(
        parts, json_pack("{s:s, s:s}", "heading", "Source", "text", requirement->source));
    if (!suite->count) {
        json_array_append_new(
            parts, json_pack("{s:s, s:s}", "heading", "Cases", "text",
                             requirement->binds == BINDS_CALLER
                                 ? "None: the simulator reports a program that breaks it."
                                 : "None, so no implementation has been judged on it."));
        return NULL;
    }
    json_t *rows = json_array();
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++)
        json_array_append_new(rows, json_pack("[s, s]", one->scenario->id, one->scenario->title));
    json_array_append_new(parts, json_pack("{s:s, s:s, s:[s, s], s:o}", "heading", "Cases", "text",
                                           "`pmixsim explain --case ID` tells one as a story.",
                                           "columns", "id", "title", "rows", rows));
    return add_real_implementations(parts, suite, requirement, options->profile);
}
