/* A step's `expect`. */
#include "sim/scenario/event_fields.h"
#include "sim/scenario/load_step.h"
#include "sim/scenario/values/pattern.h"

#include <strings.h>

const char *nth_profile_name(const void *unused, size_t n)
{
    return n < PROFILE_COUNT ? profile_name((profile_t)n) : NULL;
}

profile_t load_profile(loader_t *loader, const ynode_t *node)
{
    profile_t profile;
    if (!profile_named(yaml_text(loader, node, ""), &profile))
        loader_unknown(loader, node, "profile", node->text, nth_profile_name, NULL);
    return profile;
}

static const ynode_t *load_pattern(loader_t *loader, scope_t *scope, const ynode_t *node)
{
    if (node)
        load_checked(loader, scope, pattern_check(scope, node));
    return node;
}

/* A map from keys to patterns. Its keys are never read as a test or a type. */
static const ynode_t *load_keyed(loader_t *loader, scope_t *scope, const ynode_t *node)
{
    if (yaml_is_empty(node))
        return NULL;
    if (node->kind != NODE_MAP)
        loader_fail(loader, node, "expected a map here, as in {key: value}");
    for (size_t i = 0; i < node->count; i++) {
        char *key = datum_key(scope, node->keys[i], KEYS_LITERAL, NULL);
        free(key);
        load_checked(loader, scope, key != NULL);
        load_pattern(loader, scope, node->items[i]);
    }
    return node;
}

/* A map, or the word "none". */
static const ynode_t *load_upcall(loader_t *loader, scope_t *scope, const ynode_t *node)
{
    bool none = node && node->kind == NODE_SCALAR && strcasecmp(node->text, "none") == 0;
    return none ? node : load_keyed(loader, scope, node);
}

/* Returns whether there are any. */
static bool load_event_fields(loader_t *loader, scope_t *scope, const ynode_t *node)
{
    static const char *const fields[] = {EVENT_FIELDS};
    const ynode_t *code = yaml_get(node, "code"), *source = yaml_get(node, "source");
    pmix_proc_t proc;
    pmix_status_t status;
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        load_pattern(loader, scope, yaml_get(node, fields[i]));
        any |= yaml_get(node, fields[i]) != NULL;
    }
    if (code && code->kind == NODE_SCALAR)
        load_checked(loader, scope, datum_item(scope, code, PMIX_STATUS, &status));
    if (source && source->kind == NODE_SCALAR)
        load_checked(loader, scope, datum_item(scope, source, PMIX_PROC, &proc));
    return any;
}

#define COMMON_FIELDS                                                                              \
    FIELD("status"), FIELD("value"), FIELD("values"), FIELD("missing"), FIELD("publishers"),       \
        FIELD("elapsed"), EVENT_FIELDS_AS(FIELD)
#define WHOLE_FIELDS                                                                               \
    COMMON_FIELDS, FIELD("upcall"), FIELD("unsupported"), FIELD("library_may_decline"),            \
        FIELD_OF("outcomes", outcome_fields)

static const yfield_t outcome_fields[] = {COMMON_FIELDS, FIELD("count"), {0}};
const yfield_t profile_fields[] = {WHOLE_FIELDS, {0}};
const yfield_t expect_fields[] = {WHOLE_FIELDS, PROFILES_FIELD, {0}};

static void load_one(loader_t *loader, scope_t *scope, const ynode_t *node, const yfield_t *fields,
                     expectation_t *expectation);

static void load_outcomes(loader_t *loader, scope_t *scope, const ynode_t *node,
                          expectation_t *expectation)
{
    const ynode_t *outcomes = yaml_get(node, "outcomes");
    expectation->outcome_count = yaml_count(outcomes);
    if (!expectation->outcome_count)
        return;
    if (expectation->outcome_count > MAX_OUTCOMES)
        loader_fail(loader, outcomes, "a step may have at most %d outcomes", MAX_OUTCOMES);
    if (expectation->statuses.count || expectation->value || expectation->values ||
        expectation->missing || expectation->publishers || yaml_get(node, "elapsed") ||
        expects_event(expectation))
        loader_fail(loader, outcomes,
                    "beside \"outcomes\", a status or a value belongs inside each outcome");
    expectation->outcomes = LOADER_NEW(loader, expectation_t, expectation->outcome_count);
    for (size_t i = 0; i < expectation->outcome_count; i++)
        load_one(loader, scope, yaml_at(outcomes, i), outcome_fields, &expectation->outcomes[i]);
}

static void load_one(loader_t *loader, scope_t *scope, const ynode_t *node, const yfield_t *fields,
                     expectation_t *expectation)
{
    bool is_map = node && node->kind == NODE_MAP;
    if (is_map)
        yaml_form(loader, node, fields);
    *expectation = (expectation_t){
        .source = node,
        .statuses = load_statuses(loader, is_map ? yaml_get(node, "status") : node),
        .unsupported = load_statuses(loader, yaml_get(node, "unsupported")),
        .mandatory = yaml_get(node, "unsupported") && !yaml_count(yaml_get(node, "unsupported")),
        .library_may_decline = yaml_bool(loader, yaml_get(node, "library_may_decline"), false),
        .value = load_pattern(loader, scope, yaml_get(node, "value")),
        .values = load_keyed(loader, scope, yaml_get(node, "values")),
        .missing = load_pattern(loader, scope, yaml_get(node, "missing")),
        .publishers = load_keyed(loader, scope, yaml_get(node, "publishers")),
        .upcall = load_upcall(loader, scope, yaml_get(node, "upcall")),
        .most = VTIME_FOREVER,
        .count = (uint32_t)yaml_integer(loader, yaml_get(node, "count"), 0, MAX_RANKS, 1),
    };
    for (size_t i = 0; i < yaml_count(expectation->missing); i++)
        yaml_text(loader, yaml_at(expectation->missing, i), "");
    for (size_t i = 0; expectation->publishers && i < expectation->publishers->count; i++) {
        pmix_proc_t proc;
        const ynode_t *publisher = expectation->publishers->items[i];
        if (publisher->kind == NODE_SCALAR)
            load_checked(loader, scope, datum_item(scope, publisher, PMIX_PROC, &proc));
    }
    expectation->about_event = load_event_fields(loader, scope, node);
    yaml_duration_range(loader, yaml_get(node, "elapsed"), &expectation->least, &expectation->most);
    load_outcomes(loader, scope, node, expectation);
    if (!expectation->statuses.count)
        expectation->statuses.count = 1; /* PMIX_SUCCESS */
}

bool load_expectations(loader_t *loader, scope_t *scope, step_t *step)
{
    const ynode_t *expect = yaml_get(step->source, "expect"),
                  *profiles = yaml_get(expect, "profiles");
    expectation_t *usual = LOADER_NEW(loader, expectation_t, 1);
    load_one(loader, scope, expect, expect_fields, usual);
    for (profile_t profile = 0; profile < PROFILE_COUNT; profile++)
        step->expect[profile] = usual;
    bool watches = usual->upcall;
    if (!profiles)
        profiles = yaml_get(step->source, "profiles");
    if (!yaml_is_empty(profiles) && profiles->kind != NODE_MAP)
        loader_fail(loader, profiles, "expected a map here, as in {standard: NOT_FOUND}");
    for (size_t i = 0; profiles && i < profiles->count; i++) {
        expectation_t *other = LOADER_NEW(loader, expectation_t, 1);
        load_one(loader, scope, profiles->items[i], profile_fields, other);
        if (!other->unsupported.count && !other->mandatory) {
            other->unsupported = usual->unsupported;
            other->mandatory = usual->mandatory;
            other->library_may_decline = usual->library_may_decline;
        }
        step->expect[load_profile(loader, profiles->keys[i])] = other;
        watches |= other->upcall != NULL;
    }
    return watches;
}
