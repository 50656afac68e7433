/* A step's expectations and its `save`, against what its verb yields. */
#include "conformance/script/validation/validation.h"
#include "conformance/script/verbs/hardware_fabric.h"
#include "sim/cluster/fabric.h"
#include "sim/scenario/event_fields.h"
#include "sim/scenario/yaml/spelling.h"

static const char *const event_fields[] = {EVENT_FIELDS};

/* PMIX_UNDEF if the field's pattern is not of one type. */
static pmix_data_type_t event_field_type(const char *field)
{
    if (strcmp(field, "code") == 0)
        return PMIX_STATUS;
    return strcmp(field, "source") == 0 || strcmp(field, "affected") == 0 ? PMIX_PROC : PMIX_UNDEF;
}

/* The step that is being validated. */
typedef struct {
    validation_t *validation;
    const step_t *step;
    yield_t yield;
    name_set_t *asked; /* made when first needed */
} checked_step_t;

/* A get of one key has values by key only if that key's value is a map. */
static bool may_get_map(const validation_t *validation, const ynode_t *key)
{
    if (!key || key->variable || validation->stores_maps)
        return true;
    const attribute_t *attribute = strncmp(key->text, "PMIX_", strlen("PMIX_")) == 0
                                       ? attribute_named(key->text)
                                       : attribute_with_key(key->text);
    return attribute && (attribute->type == PMIX_DATA_ARRAY || attribute->type == PMIX_UNDEF);
}

static yield_t yield_of(const validation_t *validation, const step_t *step)
{
    if (step_is(step, "get") && !may_get_map(validation, step_given(step, "key")))
        return (yield_t){.flags = YIELD_VALUE};
    return VERB_OF(step->verb)->yield;
}

static bool has_values(const yield_t *yield)
{
    return yield->flags & YIELD_VALUES || yield->keys;
}

static void need(const checked_step_t *checked, const ynode_t *at, const char *field, bool yielded)
{
    if (!at || yielded)
        return;
    const yield_t *yield = &checked->yield;
    bool reads_one = step_is(checked->step, "get");
    loader_fail(checked->validation->loader, at, "%s%s yields no \"%s\", only \"status\"%s%s%s%s",
                reads_one ? "this " : "", checked->step->verb->name, field,
                yield->flags & YIELD_VALUE ? ", \"value\"" : "",
                has_values(yield) ? ", \"values\"" : "",
                yield->flags & YIELD_PUBLISHERS ? ", \"publishers\"" : "",
                reads_one && strcmp(field, "missing") == 0
                    ? ". For a key that is absent, write expect: NOT_FOUND"
                    : "");
}

static void add_asked(name_set_t *asked, const ynode_t *keys)
{
    for (size_t i = 0; i < yaml_count(keys); i++) {
        const char *text = yaml_at(keys, i)->text;
        name_set_add(asked, text);
        if (attribute_named(text))
            name_set_add(asked, attribute_named(text)->key);
    }
}

void note_asked_keys(name_set_t *asked, const step_t *step)
{
    const ynode_t *queries = step_given(step, "queries");
    add_asked(asked, step_given(step, "keys"));
    add_asked(asked, step_given(step, "key"));
    for (size_t i = 0; i < yaml_count(queries); i++)
        add_asked(asked, yaml_get(yaml_at(queries, i), "keys"));
}

static bool may_have_key(const name_set_t *keys, const ynode_t *key)
{
    const attribute_t *attribute = attribute_named(key->text);
    return name_set_may_have(keys, key->text) ||
           (attribute && name_set_may_have(keys, attribute->key));
}

static bool was_asked(checked_step_t *checked, const ynode_t *key)
{
    loader_t *loader = checked->validation->loader;
    if (!checked->asked) {
        checked->asked = loader_own(loader, name_set_release, LOADER_NEW(loader, name_set_t, 1));
        note_asked_keys(checked->asked, checked->step);
    }
    return may_have_key(checked->asked, key);
}

/* Where the library makes the list of results, it could slip in another step's key. A blocking
 * lookup only fills in its caller's list, so there such a key is always absent. */
static bool may_come_unasked(const checked_step_t *checked, const ynode_t *key, bool absent)
{
    return !(absent && strcmp(checked->step->verb->name, "lookup") == 0) &&
           may_have_key(&checked->validation->given_keys, key);
}

static void validate_cost_matrix(const checked_step_t *checked, const ynode_t *key)
{
    const fabrics_t *fabrics = cluster_fabrics(&checked->validation->scenario->cluster);
    const attribute_t *attribute = attribute_named(key->text);
    bool observable = !fabrics->count ||
                      strcmp(attribute ? attribute->key : key->text, PMIX_FABRIC_COST_MATRIX) != 0;
    for (size_t i = 0; i < fabrics->count; i++)
        observable |= fabrics->items[i].count <= MAX_OBSERVED_DEVICES;
    if (!observable)
        loader_fail(checked->validation->loader, key,
                    "a step can see the cost matrix of at most %d devices", MAX_OBSERVED_DEVICES);
}

/* `absent`: the step expects that the key does not come. */
static void validate_value_key(checked_step_t *checked, const ynode_t *key, bool absent)
{
    loader_t *loader = checked->validation->loader;
    const yield_t *yield = &checked->yield;
    if (step_is(checked->step, "fabric_register") || step_is(checked->step, "fabric_update"))
        validate_cost_matrix(checked, key);
    if (yield->flags & YIELD_ANY_NAMES || ARGV_HAS(yield->keys, key->text) ||
        is_intended(loader, key->text))
        return;
    if (!(yield->flags & YIELD_VALUES)) {
        if (!key->variable)
            loader_unknown(loader, key, "value", key->text, nth_string, yield->keys);
    } else if (yield->flags & YIELD_ASKED) {
        /* The answer to a query may come under another key than its own. */
        if ((absent || yield->flags & YIELD_PUBLISHERS) && !was_asked(checked, key) &&
            !may_come_unasked(checked, key, absent)) {
            char *problem = unknown_name("key", key->text, nth_in_set, checked->asked);
            loader_fail(loader, key, "this %s does not ask for it: %s" IF_INTENDED,
                        checked->step->verb->name, (char *)loader_own(loader, free, problem));
        }
    } else if (absent && step_is(checked->step, "get") && !key->variable &&
               step_given(checked->step, "key") && !step_given(checked->step, "key")->variable &&
               was_asked(checked, key)) {
        loader_fail(
            loader, key,
            "\"missing\" is about the entries of a map; for a get that finds nothing, write "
            "expect: NOT_FOUND");
    } else if (absent) {
        validate_key(checked->validation, key);
    }
}

static void validate_keyed(checked_step_t *checked, const ynode_t *map, pmix_data_type_t type)
{
    for (size_t i = 0; map && i < map->count; i++) {
        validate_value_key(checked, map->keys[i], false);
        validate_pattern(checked->validation, map->items[i], type);
    }
}

static void validate_handler(validation_t *validation, const ynode_t *pattern)
{
    if (yaml_get(pattern, "not") || yaml_get(pattern, "any_of"))
        validate_handler(validation, pattern->items[0]);
    else if (pattern->kind == NODE_LIST)
        for (size_t i = 0; i < pattern->count; i++)
            validate_handler(validation, pattern->items[i]);
    else
        validate_made_name(validation, MADE_HANDLER, pattern);
}

static void validate_upcall(const checked_step_t *checked, const expectation_t *expectation)
{
    const ynode_t *upcall = expectation->upcall;
    if (!VERB_OF(checked->step->verb)->upcall)
        loader_fail(checked->validation->loader, upcall,
                    "%s leads to no upcall that can be observed; leave \"upcall\" out",
                    checked->step->verb->name);
    if (expectation->outcome_count)
        loader_fail(checked->validation->loader, upcall,
                    "\"upcall\" cannot stand beside \"outcomes\"; expect it in a step of its own");
    for (size_t i = 0; i < upcall->count; i++)
        validate_pattern(checked->validation, upcall->items[i], PMIX_UNDEF);
}

/* A row that has nothing to say of a field gives it an empty list or map. */
static const ynode_t *unless_empty(const ynode_t *node)
{
    return yaml_is_empty(node) || (node->kind != NODE_SCALAR && !node->count) ? NULL : node;
}

static void validate_in_callback(const checked_step_t *checked, const expectation_t *expectation)
{
    const ynode_t *awaited =
        expectation->upcall ? expectation->upcall : unless_empty(expectation->missing);
    if (awaited && strstr(checked->step->verb->name, "_nb"))
        loader_fail(checked->validation->loader, awaited,
                    "inside a callback, an _nb call yields only the status that it returns");
    if (expectation->outcome_count)
        loader_fail(checked->validation->loader, expectation->source,
                    "a step inside a callback cannot have \"outcomes\"");
}

static void validate_expectation(checked_step_t *checked, const expectation_t *expectation)
{
    validation_t *validation = checked->validation;
    const yield_t *yield = &checked->yield;
    const ynode_t *missing = unless_empty(expectation->missing);
    need(checked, expectation->value, "value", yield->flags & YIELD_VALUE);
    need(checked, unless_empty(expectation->values), "values", has_values(yield));
    need(checked, missing, "missing", has_values(yield));
    need(checked, unless_empty(expectation->publishers), "publishers",
         yield->flags & YIELD_PUBLISHERS);
    if (validation->in_callback)
        validate_in_callback(checked, expectation);
    for (size_t i = 0; i < COUNT_OF(event_fields); i++) {
        const ynode_t *pattern = yaml_get(expectation->source, event_fields[i]);
        /* `info` matches the values of any verb as a whole. */
        bool of_values = strcmp(event_fields[i], "info") == 0;
        need(checked, pattern, event_fields[i],
             of_values ? has_values(yield) : yield->flags & YIELD_EVENT);
        validate_pattern(validation, pattern, event_field_type(event_fields[i]));
    }
    if (yaml_get(expectation->source, "handler"))
        validate_handler(validation, yaml_get(expectation->source, "handler"));
    validate_pattern(validation, expectation->value, PMIX_UNDEF);
    validate_keyed(checked, expectation->values, PMIX_UNDEF);
    validate_keyed(checked, expectation->publishers, PMIX_PROC);
    for (size_t i = 0; i < yaml_count(missing); i++)
        validate_value_key(checked, yaml_at(missing, i), true);
    if (expectation->upcall)
        validate_upcall(checked, expectation);
    for (size_t i = 0; i < expectation->outcome_count; i++)
        validate_expectation(checked, &expectation->outcomes[i]);
}

static void validate_save(checked_step_t *checked, const ynode_t *what)
{
    const yield_t *yield = &checked->yield;
    const char *dot = strchr(what->text, '.');
    if (strcmp(what->text, "value") == 0)
        need(checked, what, "value", yield->flags & YIELD_VALUE);
    if (!dot)
        return;
    if (what->text[0] == 'p')
        need(checked, what, "publishers", yield->flags & YIELD_PUBLISHERS);
    else
        need(checked, what, "values", has_values(yield));
    ynode_t key = *what;
    key.text = dot + 1;
    validate_value_key(checked, &key, false);
}

void validate_yields(validation_t *validation, const step_t *step)
{
    checked_step_t checked = {validation, step, yield_of(validation, step), NULL};
    for (profile_t profile = 0; profile < PROFILE_COUNT; profile++)
        if (!profile || step->expect[profile] != step->expect[profile - 1])
            validate_expectation(&checked, step->expect[profile]);
    for (size_t i = 0; step->save && i < step->save->count; i++)
        validate_save(&checked, step->save->items[i]);
    if (checked.asked)
        name_set_release(checked.asked);
}
