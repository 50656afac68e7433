#include "conformance/cli/expectations.h"

#include <fnmatch.h>

enum { MAX_PATTERNS = 100000 }; /* each is tried on each case */

static const ynode_t *need_some(loader_t *loader, const ynode_t *entry, const char *field)
{
    const ynode_t *list = yaml_need(loader, entry, field);
    if (!yaml_count(list))
        loader_fail(loader, list, "\"%s\" is empty", field);
    return list;
}

static void load_entry(loader_t *loader, const ynode_t *node, expectations_t *expectations)
{
    YAML_FIELDS(loader, node, "case", "verdict", "reason", "profile");
    const ynode_t *globs = need_some(loader, node, "case"),
                  *verdicts = need_some(loader, node, "verdict"),
                  *named = yaml_get(node, "profile");
    known_t entry = {0};
    for (size_t i = 0; i < yaml_count(verdicts); i++)
        entry.verdicts |=
            1U << yaml_choice(loader, yaml_at(verdicts, i), "verdict", verdict_names, 0);
    entry.reason = yaml_text(loader, yaml_need(loader, node, "reason"), "");
    if (named) {
        profile_t profile;
        if (!profile_named(yaml_text(loader, named, ""), &profile))
            loader_unknown(loader, named, "profile", named->text, nth_profile, NULL);
        entry.profile = profile_name(profile);
    }
    for (size_t i = 0; i < yaml_count(globs); i++) {
        if (expectations->count == MAX_PATTERNS)
            loader_fail(loader, globs, "there are more than %d patterns of cases", MAX_PATTERNS);
        entry.glob = yaml_text(loader, yaml_at(globs, i), "");
        *PUSH(expectations->entries, expectations->count) = entry;
    }
}

static void load_file(loader_t *loader, void *argument)
{
    expectations_t *expectations = argument;
    const ynode_t *documents = yaml_read_file(loader, expectations->path, NULL);
    for (size_t n = 0; n < documents->count; n++)
        for (size_t i = 0; i < yaml_count(documents->items[n]); i++)
            load_entry(loader, yaml_at(documents->items[n], i), expectations);
}

char *expectations_load(expectations_t *expectations, const char *path)
{
    expectations->path = path;
    return path ? loader_try(&expectations->loader, load_file, expectations) : NULL;
}

void expectations_release(expectations_t *expectations)
{
    loader_release(&expectations->loader);
    free(expectations->entries);
    *expectations = (expectations_t){0};
}

bool known_covers(const known_t *entry, const json_t *results, const json_t *one)
{
    return (!entry->profile || strcmp(entry->profile, json_field(results, "profile")) == 0) &&
           fnmatch(entry->glob, json_field(one, "id"), FNM_LEADING_DIR | FNM_CASEFOLD) == 0;
}

const known_t *expectations_find(const expectations_t *expectations, const json_t *results,
                                 const json_t *one)
{
    for (size_t i = 0; i < expectations->count; i++)
        if (known_covers(&expectations->entries[i], results, one))
            return &expectations->entries[i];
    return NULL;
}

void expectations_apply(const expectations_t *expectations, json_t *results)
{
    const json_t *cases = json_object_get(results, "cases");
    for (size_t i = 0; expectations->path && i < json_array_size(cases); i++) {
        json_t *one = json_array_get(cases, i);
        const known_t *entry = expectations_find(expectations, results, one);
        unsigned allowed = entry ? entry->verdicts : 1U << VERDICT_PASS;
        json_object_set_new(one, "expected", json_boolean(!(result_verdicts(one) & ~allowed)));
        json_object_del(one, "known");
        if (entry)
            json_object_set_new(one, "known", json_text(entry->reason));
    }
}
