#include "conformance/script/judge.h"

#include "conformance/script/outcome.h"
#include "sim/scenario/event_fields.h"
#include "sim/scenario/values/pattern.h"

#include <assert.h>

enum { PROCESSES_SHOWN = 8, MAX_SHOWN_BYTES = 1500, MAX_PROBLEM_BYTES = 300 };

static bool keyed_holds(scope_t *scope, const ynode_t *patterns, infos_t values)
{
    return !patterns || pattern_keys_hold(scope, patterns, values);
}

static bool all_missing(scope_t *scope, const ynode_t *keys, infos_t values)
{
    if (!keys)
        return true;
    keyed_infos_t keyed = {.infos = values};
    bool holds = true, named;
    for (size_t i = 0; holds && i < yaml_count(keys); i++)
        holds = !pattern_find(scope, yaml_at(keys, i), &keyed, &named) && named;
    keyed_infos_release(&keyed);
    return holds;
}

static bool upcall_holds(scope_t *scope, const ynode_t *expected, const infos_t *upcall)
{
    if (expected->kind == NODE_SCALAR)
        return !upcall;
    return upcall && keyed_holds(scope, expected, *upcall);
}

static const char *const event_fields[] = {EVENT_FIELDS};

static bool event_holds(scope_t *scope, const expectation_t *expectation,
                        const observation_t *observation)
{
    if (!expectation->about_event)
        return true;
    infos_t facts = infos_in(&observation->value);
    const ynode_t *info = yaml_get(expectation->source, "info");
    pmix_data_array_t values = {PMIX_INFO, observation->values.count, observation->values.items};
    if (info &&
        !pattern_matches(scope, info, &(pmix_value_t){PMIX_DATA_ARRAY, .data.darray = &values}))
        return false;

    for (size_t i = 0; i < COUNT_OF(event_fields); i++) {
        const ynode_t *pattern = yaml_get(expectation->source, event_fields[i]);
        const pmix_value_t *fact = infos_find(facts, event_fields[i]);
        if (pattern && pattern != info && !(fact && pattern_matches(scope, pattern, fact)))
            return false;
    }
    return true;
}

static bool is_success(pmix_status_t status)
{
    return status == PMIX_SUCCESS || status == PMIX_ERR_PARTIAL_SUCCESS;
}

bool lists_exactly(statuses_t statuses, pmix_status_t status)
{
    for (size_t i = 0; i < statuses.count; i++)
        if (statuses.items[i] == status)
            return true;
    return false;
}

bool owes_data(const expectation_t *expectation, pmix_status_t status)
{
    statuses_t allowed = expectation->statuses;
    return is_success(status) || (allowed.count == 1 && allowed.items[0] != STATUS_ANY);
}

static bool is_early(const expectation_t *expectation, const observation_t *observation)
{
    return observation->elapsed < expectation->least;
}

static bool is_late(const expectation_t *expectation, const observation_t *observation)
{
    return observation->elapsed > expectation->most &&
           observation->elapsed - expectation->most > observation->leeway;
}

static bool data_holds(scope_t *scope, const expectation_t *expectation,
                       const observation_t *observation)
{
    return (!expectation->value ||
            pattern_matches(scope, expectation->value, &observation->value)) &&
           keyed_holds(scope, expectation->values, observation->values) &&
           event_holds(scope, expectation, observation) &&
           keyed_holds(scope, expectation->publishers, observation->publishers);
}

bool judge_holds(scope_t *scope, const expectation_t *expectation, const observation_t *observation,
                 const infos_t *upcall)
{
    if (observation->complaint || !statuses_have(expectation->statuses, observation->status))
        return false;
    if (is_early(expectation, observation) || is_late(expectation, observation))
        return false;
    if (!all_missing(scope, expectation->missing, observation->values))
        return false;
    if (expectation->upcall && !upcall_holds(scope, expectation->upcall, upcall))
        return false;
    return !owes_data(expectation, observation->status) ||
           data_holds(scope, expectation, observation);
}

bool expects_only_status(const expectation_t *expectation)
{
    return !expectation->value && !expectation->values && !expectation->missing &&
           !expectation->publishers && !expectation->upcall && !expectation->about_event &&
           !expectation->outcome_count && !expectation->least && expectation->most == VTIME_FOREVER;
}

bool judge_is_mild(scope_t *scope, const expectation_t *expectation,
                   const observation_t *observation, bool data_exists)
{
    pmix_status_t status = observation->status;
    if (status == STATUS_TERMINATED || status == STATUS_DEADLOCK)
        return false;
    /* These are all that a client sees of its server's crash. */
    if ((status == PMIX_ERR_COMM_FAILURE || status == PMIX_ERR_LOST_CONNECTION) &&
        !statuses_have(expectation->statuses, status))
        return false;
    if (observation->complaint && !observation->only_statuses)
        return false;
    if (!all_missing(scope, expectation->missing, observation->values))
        return false;
    if (statuses_have(expectation->statuses, status) && !owes_data(expectation, status))
        return true;
    return (!is_success(status) && !data_exists) || data_holds(scope, expectation, observation);
}

/* Appends a phrase about one key, as the scenario has written it. */
static void name_key(bytes_t *text, scope_t *scope, const ynode_t *key, const char *wrong)
{
    if (text->size > MAX_PROBLEM_BYTES)
        return;
    char *name = pattern_text(scope, key);
    bytes_print(text, "%s%s %s", text->size ? "; " : "", name, wrong);
    free(name);
    if (text->size > MAX_PROBLEM_BYTES)
        bytes_print(text, "; ...");
}

/* Names the keys of `patterns` that do not hold. `absent` is NULL to leave those out. */
static void name_keys(bytes_t *text, scope_t *scope, const ynode_t *patterns, infos_t values,
                      const char *absent, const char *different)
{
    keyed_infos_t keyed = {.infos = values};
    for (size_t i = 0; patterns && i < patterns->count; i++) {
        const char *wrong =
            pattern_find(scope, patterns->keys[i], &keyed, NULL) ? different : absent;
        if (wrong && !pattern_key_holds(scope, patterns, i, &keyed))
            name_key(text, scope, patterns->keys[i], wrong);
    }
    keyed_infos_release(&keyed);
}

static void name_wrong_data(bytes_t *text, scope_t *scope, const expectation_t *expectation,
                            const observation_t *observation)
{
    bool none = observation->value.type == PMIX_UNDEF;
    if (expectation->value && !pattern_matches(scope, expectation->value, &observation->value))
        bytes_join(text, "; ", none ? "no value was returned" : "the value is wrong");
    if (!event_holds(scope, expectation, observation))
        bytes_join(text, "; ", none ? "no event came" : "the event is not the one expected");
    name_keys(text, scope, expectation->values, observation->values, "was not returned",
              "has the wrong value");
    name_keys(text, scope, expectation->publishers, observation->publishers,
              expectation->values ? NULL : "was not returned", "has the wrong publisher");
}

char *problem_text(scope_t *scope, const expectation_t *expectation,
                   const observation_t *observation, const infos_t *upcall)
{
    bytes_t text = {0};
    if (observation->status == STATUS_TERMINATED || observation->status == STATUS_DEADLOCK)
        return NULL;
    if (owes_data(expectation, observation->status) ||
        !statuses_have(expectation->statuses, observation->status))
        name_wrong_data(&text, scope, expectation, observation);
    keyed_infos_t keyed = {.infos = observation->values};
    for (size_t i = 0; i < yaml_count(expectation->missing); i++)
        if (pattern_find(scope, yaml_at(expectation->missing, i), &keyed, NULL))
            name_key(&text, scope, yaml_at(expectation->missing, i),
                     "was returned, and should not have been");
    keyed_infos_release(&keyed);
    if (is_early(expectation, observation))
        bytes_join(&text, "; ", TOO_EARLY);
    if (is_late(expectation, observation))
        bytes_join(&text, "; ", "it returned too late");
    if (expectation->upcall && !upcall_holds(scope, expectation->upcall, upcall)) {
        if (upcall && expectation->upcall->kind == NODE_MAP)
            name_keys(&text, scope, expectation->upcall, *upcall, "did not reach the host",
                      "reached the host with the wrong value");
        else
            bytes_join(&text, "; ", upcall ? "the host was called" : "the host was not called");
    }
    return text.data;
}

void tally_add(outcome_tally_t *tally, scope_t *scope, const expectation_t *expectation,
               const char *process, const observation_t *observation)
{
    unsigned fit = 0;
    assert(expectation->outcome_count <= MAX_OUTCOMES);
    for (size_t i = 0; i < expectation->outcome_count; i++)
        fit |= (unsigned)judge_holds(scope, &expectation->outcomes[i], observation, NULL) << i;
    tally->by_fit[fit]++;
    if (tally->total++ == PROCESSES_SHOWN)
        bytes_print(&tally->seen, "; and more");
    if (tally->total > PROCESSES_SHOWN)
        return;
    char *text = observation_text(observation, NULL, NULL);
    bytes_print(&tally->seen, "%s%s got %s", tally->seen.size ? "; " : "", process, text);
    free(text);
}

/* Hall's condition: no set of outcomes has more processes that fit only it than it has places. */
bool tally_holds(const outcome_tally_t *tally, const expectation_t *expectation)
{
    unsigned all = (1U << expectation->outcome_count) - 1;
    for (unsigned set = 0; set <= all; set++) {
        uint64_t places = 0, confined = 0;
        for (size_t i = 0; i < expectation->outcome_count; i++)
            places += set >> i & 1 ? expectation->outcomes[i].count : 0;
        for (unsigned fit = 0; fit <= all; fit++)
            confined += fit & ~set ? 0 : tally->by_fit[fit];
        if (confined > places || (set == all && confined != places))
            return false;
    }
    return true;
}

/* Takes over `text`. One that is too long is cut between two UTF-8 characters. */
static void add_part(bytes_t *out, const char *label, char *text)
{
    size_t length = strlen(text);
    while (length > MAX_SHOWN_BYTES || (text[length] & 0xc0) == 0x80)
        length--;
    bytes_print(out, "%s%.*s%s", label, (int)length, text, text[length] ? "..." : "");
    free(text);
}

char *expectation_text(scope_t *scope, const expectation_t *expectation)
{
    bytes_t text = {0};
    for (size_t i = 0; i < expectation->outcome_count; i++) {
        bytes_print(&text, "%s%u with ", i ? "; " : "", expectation->outcomes[i].count);
        add_part(&text, "", expectation_text(scope, &expectation->outcomes[i]));
    }
    if (!expectation->outcome_count)
        add_part(&text, "", statuses_text(expectation->statuses));
    for (size_t i = 0; i < COUNT_OF(event_fields); i++) {
        const ynode_t *pattern = yaml_get(expectation->source, event_fields[i]);
        if (pattern) {
            bytes_print(&text, ", %s", event_fields[i]);
            add_part(&text, " ", pattern_text(scope, pattern));
        }
    }
    const ynode_t *const parts[] = {expectation->value,   expectation->values,
                                    expectation->missing, expectation->publishers,
                                    expectation->upcall,  yaml_get(expectation->source, "elapsed")};
    static const char *const labels[] = {", value ",      ", values ", ", missing ",
                                         ", publishers ", ", upcall ", ", elapsed "};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            add_part(&text, labels[i], pattern_text(scope, parts[i]));
    return bytes_take(&text);
}

char *infos_text(infos_t infos)
{
    bytes_t text = {0};
    item_print(PMIX_DATA_ARRAY, &(pmix_data_array_t){PMIX_INFO, infos.count, infos.items}, &text);
    return bytes_take(&text);
}

char *observation_text(const observation_t *observation, const expectation_t *expectation,
                       const infos_t *upcall)
{
    bytes_t text = {0};
    bool listed = observation->value.type == PMIX_DATA_ARRAY && observation->value.data.darray &&
                  observation->value.data.darray->type == PMIX_INFO;
    add_part(&text, "", status_text(observation->status));
    infos_t facts = infos_in(&observation->value);
    for (size_t i = 0; infos_find(facts, "handler") && i < COUNT_OF(event_fields); i++) {
        const pmix_value_t *fact = infos_find(facts, event_fields[i]);
        if (fact && (fact->type != PMIX_DATA_ARRAY || fact->data.darray->size)) {
            bytes_print(&text, ", %s ", event_fields[i]);
            item_print(fact->type, value_item(fact), &text);
        }
    }
    if (observation->value.type != PMIX_UNDEF && (!listed || (expectation && expectation->value)))
        add_part(&text, ", value ", value_text(&observation->value));
    if (observation->values.count &&
        !(listed && expectation && expectation->value && !expectation->values))
        add_part(&text, ", values ", infos_text(observation->values));
    if (expectation && expectation->publishers && observation->publishers.count)
        add_part(&text, ", publishers ", infos_text(observation->publishers));
    if (expectation && expectation->upcall)
        add_part(&text, ", upcall ", upcall ? infos_text(*upcall) : mem_strdup("not made"));
    if (expectation && yaml_get(expectation->source, "elapsed"))
        add_part(&text, ", elapsed ", duration_text(observation->elapsed));
    if (observation->complaint)
        bytes_print(&text, ", but %s", observation->complaint);
    return bytes_take(&text);
}

char *step_text(const cluster_t *cluster, const step_t *step)
{
    if (step->kind == STEP_REPEAT)
        return mem_format("repeat %u", step->times);
    scope_t scope = {.cluster = cluster};
    bytes_t text = {0};
    if (step->kind == STEP_FAULT)
        add_part(&text, "fault ", yaml_show(yaml_get(step->source, "fault")));
    else
        text.data = call_text(&scope, step);
    free(scope.error);
    return text.data;
}

char *call_text(scope_t *scope, const step_t *step)
{
    bytes_t text = {0};
    bytes_print(&text, "%s", step->verb->name);
    if (step->call && (step->call->count || step->call->text[0]))
        add_part(&text, " ", pattern_text(scope, step->call));
    return bytes_take(&text);
}
