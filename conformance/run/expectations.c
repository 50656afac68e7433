#include "conformance/run/expectations.h"

#include "conformance/run/observed.h"

#include "sim/scenario/load_step.h"
#include <ctype.h>
#include <fnmatch.h>

enum { MAX_PATTERNS = 100000 }; /* each that has a wildcard is tried on each case */

static const ynode_t *need_some(loader_t *loader, const ynode_t *entry, const char *field)
{
    const ynode_t *list = yaml_need(loader, entry, field);
    if (!yaml_count(list))
        loader_fail(loader, list, "\"%s\" is empty", field);
    return list;
}

static void release_json(void *json)
{
    json_decref(json);
}

static json_t *load_observed(loader_t *loader, const ynode_t *entry)
{
    if (!yaml_get(entry, "observed"))
        return NULL;
    const ynode_t *list = need_some(loader, entry, "observed");
    json_t *lines = loader_own(loader, release_json, json_array());
    for (size_t i = 0; i < yaml_count(list); i++)
        json_array_append_new(lines, json_text(yaml_text(loader, yaml_at(list, i), "")));
    return lines;
}

static void load_entry(loader_t *loader, const ynode_t *node, expectations_t *expectations)
{
    YAML_FIELDS(loader, node, "case", "verdict", "reason", "profile", "observed", "wrong_steps");
    const ynode_t *globs = need_some(loader, node, "case"),
                  *verdicts = need_some(loader, node, "verdict"),
                  *named = yaml_get(node, "profile");
    known_verdict_t entry = {
        .observed = load_observed(loader, node),
        .wrong_steps = yaml_integer(loader, yaml_get(node, "wrong_steps"), 1, MAX_STEPS, 0)};
    for (size_t i = 0; i < yaml_count(verdicts); i++)
        entry.verdicts |=
            1U << yaml_choice(loader, yaml_at(verdicts, i), "verdict", verdict_names, 0);
    entry.reason = yaml_text(loader, yaml_need(loader, node, "reason"), "");
    if (named) {
        profile_t profile;
        if (!profile_named(yaml_text(loader, named, ""), &profile))
            loader_unknown(loader, named, "profile", named->text, nth_profile_name, NULL);
        entry.profile = profile_name(profile);
    }
    for (size_t i = 0; i < yaml_count(globs); i++) {
        if (expectations->count == MAX_PATTERNS)
            loader_fail(loader, globs, "there are more than %d patterns of cases", MAX_PATTERNS);
        entry.glob = yaml_text(loader, yaml_at(globs, i), "");
        *PUSH(expectations->entries, expectations->count) = entry;
    }
}

typedef struct {
    size_t *items, count;
} entry_places_t;

static void free_places(void *places)
{
    free(((entry_places_t *)places)->items);
    free(places);
}

/* In lower case, the one id that the glob stands for; or "" if it has a wildcard. */
static char *id_named_by(const char *glob)
{
    bytes_t id = {0};
    for (const char *at = glob; *at; at++) {
        if (strchr("*?[", *at)) {
            free(bytes_take(&id));
            break;
        }
        at += *at == '\\' && at[1];
        bytes_add(&id, &(char){(char)tolower((unsigned char)*at)}, 1);
    }
    return bytes_take(&id);
}

void expectations_index(expectations_t *expectations)
{
    map_clear(&expectations->by_id, free_places);
    for (size_t i = 0; i < expectations->count; i++) {
        char *id = id_named_by(expectations->entries[i].glob);
        entry_places_t *places = map_get(&expectations->by_id, TEXT_KEY(id));
        if (!places)
            map_put(&expectations->by_id, TEXT_KEY(id), places = NEW(entry_places_t));
        *PUSH(places->items, places->count) = i;
        free(id);
    }
}

static void load_file(loader_t *loader, void *argument)
{
    expectations_t *expectations = argument;
    const ynode_t *documents = yaml_read_file(loader, expectations->path, NULL);
    for (size_t n = 0; n < documents->count; n++)
        for (size_t i = 0; i < yaml_count(documents->items[n]); i++)
            load_entry(loader, yaml_at(documents->items[n], i), expectations);
    expectations_index(expectations);
}

char *expectations_load(expectations_t *expectations, const char *path)
{
    expectations->path = path;
    return path ? loader_try(&expectations->loader, load_file, expectations) : NULL;
}

void expectations_release(expectations_t *expectations)
{
    loader_release(&expectations->loader);
    map_clear(&expectations->by_id, free_places);
    free(expectations->entries);
    *expectations = (expectations_t){0};
}

static bool known_covers(const known_verdict_t *entry, const json_t *results, const json_t *one)
{
    return (!entry->profile || strcmp(entry->profile, json_field(results, "profile")) == 0) &&
           fnmatch(entry->glob, json_field(one, "id"), FNM_LEADING_DIR | FNM_CASEFOLD) == 0;
}

/* They are among those with a wildcard, and those that name the id or a part before a slash. */
size_t *expectations_covering(const expectations_t *expectations, const json_t *results,
                              const json_t *one, size_t *count)
{
    char *id = mem_strdup(json_field(one, "id"));
    size_t *found = NULL, size = strlen(id);
    *count = 0;
    for (size_t length = 0; length <= size; length++) {
        const entry_places_t *places = !length || length == size || id[length] == '/'
                                           ? map_get(&expectations->by_id, id, length)
                                           : NULL;
        for (size_t i = 0; places && i < places->count; i++)
            if (known_covers(&expectations->entries[places->items[i]], results, one))
                *PUSH(found, *count) = places->items[i];
        id[length] = (char)tolower((unsigned char)id[length]);
    }
    free(id);
    return found;
}

const known_verdict_t *expectations_find(const expectations_t *expectations, const json_t *results,
                                         const json_t *one)
{
    size_t count, first = SIZE_MAX;
    size_t *places = expectations_covering(expectations, results, one, &count);
    for (size_t i = 0; i < count; i++)
        first = places[i] < first ? places[i] : first;
    free(places);
    return count ? &expectations->entries[first] : NULL;
}

static bool is_recorded(const json_t *recorded, const char *line)
{
    for (size_t i = 0; i < json_array_size(recorded); i++)
        if (observed_matches(json_string_value(json_array_get(recorded, i)), line))
            return true;
    return false;
}

char *known_mismatch(const known_verdict_t *entry, const json_t *one)
{
    unsigned allowed = entry ? entry->verdicts : 1U << VERDICT_PASS;
    const json_t *lines = json_object_get(one, "observed");
    bytes_t text = {0};
    if (result_verdicts(one) & ~allowed) {
        if (!entry)
            return mem_strdup("the file has no entry for it, so it must pass");
        for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
            if (allowed & 1U << verdict)
                bytes_print(&text, "%s%s", text.size ? " or " : "the file expects ",
                            verdict_names[verdict]);
        return text.data;
    }
    for (size_t i = 0; entry && entry->observed && i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        if (!is_recorded(entry->observed, line))
            bytes_print(&text, "%s\nnow: %s", text.size ? "" : "it fails in another way", line);
    }
    for (size_t i = 0; text.size && i < json_array_size(entry->observed); i++)
        bytes_print(&text, "\nwas: %s", json_string_value(json_array_get(entry->observed, i)));
    /* Two steps may give one line, and only the first few findings give any. */
    json_int_t wrong_steps = json_integer_value(json_object_get(one, "wrong_steps"));
    if (!text.size && entry && entry->observed && entry->wrong_steps &&
        wrong_steps > entry->wrong_steps)
        bytes_print(&text, "it fails at more steps: %lld, and the file expects %lld", wrong_steps,
                    entry->wrong_steps);
    return text.data;
}

void expectations_apply(const expectations_t *expectations, json_t *results)
{
    const json_t *cases = json_object_get(results, "cases");
    for (size_t i = 0; expectations->path && i < json_array_size(cases); i++) {
        json_t *one = json_array_get(cases, i);
        const known_verdict_t *entry = expectations_find(expectations, results, one);
        char *mismatch = known_mismatch(entry, one);
        json_object_set_new(one, "expected", json_boolean(!mismatch));
        json_object_del(one, "known");
        json_object_del(one, "unexpected");
        if (entry)
            json_object_set_new(one, "known", json_text(entry->reason));
        if (mismatch)
            json_object_set_new(one, "unexpected", json_text(mismatch));
        free(mismatch);
    }
}
