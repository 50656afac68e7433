#include "conformance/triage/triage.h"

#include "conformance/system/shell_word.h"
#include "reports/format/document.h"
#include "reports/format/facts.h"
#include "reports/format/harm.h"
#include "reports/format/report.h"
#include "sim/engine/json_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <pmixsim/fnv.h>

static uint64_t add_node(uint64_t hash, const ynode_t *node)
{
    hash = fnv_add(fnv_add(fnv_add(hash, node->kind), node->quoted), node->count);
    hash = fnv_add_bytes(hash, node->text, strlen(node->text) + 1);
    for (size_t i = 0; i < node->count; i++)
        hash =
            add_node(node->kind == NODE_MAP ? add_node(hash, node->keys[i]) : hash, node->items[i]);
    return hash;
}

/* Stored results hold these, so a change of the method makes every case differ from theirs. */
static json_t *digest_of(const scenario_t *scenario)
{
    static const char *const without_effect[] = {"title", "note", "rows", NULL};
    const ynode_t *source = scenario->source;
    uint64_t hash = FNV_EMPTY;
    for (size_t i = 0; i < source->count; i++)
        if (!argv_has(without_effect, source->keys[i]->text))
            hash = add_node(add_node(hash, source->keys[i]), source->items[i]);
    return json_sprintf("%016" PRIx64, hash);
}

static void note_upstream(json_t *result, const scenario_t *scenario)
{
    const ynode_t *note = yaml_get(scenario->source, "note");
    for (const char *word = note ? note->text : ""; *word; word += strspn(word, " \n,;(")) {
        size_t length = upstream_length(word);
        if (length)
            json_array_append_new(report_member(result, "upstream", json_array),
                                  json_stringn(word, length));
        word += strcspn(word, " \n,;(");
    }
}

/* The cases of one run may differ in their profiles, and each one's replay command names its own.
 */
static void add_profile(bytes_t *command, const json_t *result)
{
    static const char option[] = " --profile ";
    const char *given = strstr(json_field(result, "replay"), option);
    if (!given)
        return;
    given += strlen(option);
    bytes_print(command, "%s%.*s", option, (int)strspn(given, "abcdefghijklmnopqrstuvwxyz"), given);
}

json_t *triage_reproduce_command(const case_t *one, const json_t *result, const char *program)
{
    bytes_t command = {0};
    char *path = mem_format("%s%s", one->path[0] == '-' ? "./" : "", one->path),
         *file = mem_format("%s.c", one->scenario->id);
    for (char *at = file; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '.')
            *at = '-';
    command_add(&command, program);
    command_add(&command, "reproduce");
    command_add(&command, one->built_in ? one->scenario->id : path);
    if (!one->built_in && one->has_siblings) {
        command_add(&command, "--case");
        command_add(&command, one->scenario->id);
    }
    add_profile(&command, result);
    command_add(&command, "--output");
    command_add(&command, file);
    json_t *text = json_text(command.data);
    free(command.data);
    free(path);
    free(file);
    return text;
}

/* `one` is NULL if the case's file is not at hand. */
static void note_failure(const json_t *document, json_t *result, const case_t *one,
                         const char *program)
{
    json_object_set_new(result, "harm", json_string(harms[result_harm(result)].name));
    json_object_set_new(result, "promised_by",
                        json_string(promiser_names[result_promiser(document, result)]));
    if (one && !json_object_get(result, "upstream"))
        note_upstream(result, one->scenario);
    if (one && !json_object_get(result, "reproduce") &&
        !cluster_has_programs(&one->scenario->cluster))
        json_object_set_new(result, "reproduce", triage_reproduce_command(one, result, program));
}

static void note_requirements(json_t *document, const catalogue_t *catalogue)
{
    const char *id;
    json_t *entry;
    json_object_foreach (json_object_get(document, "requirements"), id, entry) {
        const requirement_t *requirement = catalogue ? catalogue_find(catalogue, id) : NULL;
        if (!requirement || json_object_get(entry, "family"))
            continue;
        json_object_set_new(entry, "family", json_text(requirement->family));
        if (requirement->outside_standard)
            json_object_set_new(entry, "outside_standard", json_true());
    }
}

/* From their ids. The caller clears it. */
static map_t cases_by_id(const suite_t *suite)
{
    map_t cases = {0};
    for (case_t *one = suite->cases; one < suite->cases + suite->count; one++)
        map_put(&cases, TEXT_KEY(one->scenario->id), one);
    return cases;
}

void triage_run(json_t *document, const suite_t *suite, const char *program)
{
    json_t *result;
    size_t i;
    if (!json_object_size(json_object_get(document, "requirements")))
        return;
    map_t cases = cases_by_id(suite);
    note_requirements(document, suite->catalogue);
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        const case_t *one = map_get(&cases, TEXT_KEY(json_field(result, "id")));
        if (one && one->requirement_count)
            json_object_set_new(result, "digest", digest_of(one->scenario));
        if (result_is_ranked(result))
            note_failure(document, result, one, program);
    }
    map_clear(&cases, NULL);
}

static bool lacks_harm(const json_t *result)
{
    return result_is_ranked(result) && !json_object_get(result, "harm");
}

/* A user's case may have the id of one of ours. */
static bool is_result_of(const json_t *result, const case_t *one)
{
    for (size_t n = 0; n < one->requirement_count; n++)
        if (strcmp(cited_id(result, n), one->requirements[n]->id) != 0)
            return false;
    return strcmp(json_field(result, "title"), one->scenario->title) == 0;
}

static bool any_lacks_harm(const json_t *results)
{
    for (size_t i = 0; i < json_array_size(results); i++)
        if (lacks_harm(json_array_get(results, i)))
            return true;
    return false;
}

/* A report can be made without the installation's cases, so a failure to load them is no error. */
static void note_stored(json_t *document, suite_t *built_in, const char *program)
{
    json_t *results = json_object_get(document, "cases"), *result;
    const json_t *first =
        json_object_iter_value(json_object_iter(json_object_get(document, "requirements")));
    size_t i;
    if (first && !json_object_get(first, "family")) {
        free(suite_load_catalogue(built_in));
        note_requirements(document, built_in->catalogue);
    }
    if (!any_lacks_harm(results))
        return;
    if (!built_in->count)
        free(suite_select(built_in, (char *const[]){NULL}));
    map_t cases = cases_by_id(built_in);
    json_array_foreach (results, i, result) {
        const case_t *one = map_get(&cases, TEXT_KEY(json_field(result, "id")));
        if (lacks_harm(result))
            note_failure(document, result, one && is_result_of(result, one) ? one : NULL, program);
    }
    map_clear(&cases, NULL);
}

void triage_stored(json_t *documents, const char *format, const char *program)
{
    suite_t built_in = {0};
    json_t *document;
    size_t i;
    json_array_foreach (documents, i, document) {
        if (json_integer_value(json_object_get(document, "schema")) > OLDEST_RESULT_SCHEMA ||
            strcmp(format, "json") != 0)
            note_stored(document, &built_in, program);
    }
    suite_release(&built_in);
}
