/* What a lookup may answer, and what the end of a process takes away. */
#include "conformance/generate/model/datastore.h"

/* What a search finds. Data goes by its place in the list. */
typedef struct {
    bits_t data;                  /* that the reader may be given */
    bits_t found, denied, barred; /* keys; those barred by an access list are among the denied */
    bits_t first_reads;           /* data that the lookup takes away */
    const char *hidden_by;        /* the requirement that keeps some data out of range */
    bool open;                    /* the documents do not say what comes, or what is left */
} lookup_result_t;

static void consider(model_t *model, unsigned reader, within_t range, const published_t *datum,
                     bits_t bit, lookup_result_t *result)
{
    const plan_job_t *jobs = model->plan->jobs;
    bool stranger = jobs[model->job_of[reader]].user != jobs[model->job_of[datum->publisher]].user;
    if (!(model_within(model, datum->range, datum->publisher) & BIT(reader))) {
        result->hidden_by = "publish.range";
    } else if (!(model_within(model, range, reader) & BIT(datum->publisher))) {
        result->hidden_by = "lookup.range";
    } else if (datum->excludes || (stranger && (datum->listed || model_has_manual(model)))) {
        result->denied |= BIT(datum->key);
        result->barred |= stranger ? 0 : BIT(datum->key);
        result->open |= reader == datum->publisher || datum->lasts == LASTS_TO_FIRST_READ;
    } else {
        result->data |= bit;
        result->found |= BIT(datum->key);
        result->first_reads |= datum->lasts == LASTS_TO_FIRST_READ ? bit : 0;
    }
}

static bits_t data_of_key(const model_t *model, bits_t data, unsigned key)
{
    EACH_BIT (index, data)
        if (model->published->data[index].key != key)
            data &= ~BIT(index);
    return data;
}

static lookup_result_t search(model_t *model, unsigned reader, bits_t keys, within_t range)
{
    const struct published_state *state = model->published;
    lookup_result_t result = {0};
    EACH_BIT (index, state->present)
        if (keys & BIT(state->data[index].key))
            consider(model, reader, range, &state->data[index], BIT(index), &result);
    /* Of several values any may come, and a host may stop at one that is denied. */
    EACH_BIT (index, result.first_reads)
        result.open |= data_of_key(model, result.data, state->data[index].key) != BIT(index);
    result.open |= (result.found & result.denied) != 0;
    return result;
}

static void expect_data(model_t *model, bytes_t *expect, const published_t *data, bits_t which)
{
    const char *values[MAX_PUBLISHED], *publishers[MAX_PUBLISHED];
    bits_t by_key[PLAN_KEYS] = {0};
    bytes_t value_entries = {0}, publisher_entries = {0};
    EACH_BIT (index, which) {
        values[index] = data[index].value;
        publishers[index] = model_process(model, data[index].publisher);
        by_key[data[index].key] |= BIT(index);
    }
    for (unsigned key = 0; key < PLAN_KEYS; key++) {
        if (!by_key[key])
            continue;
        const char *name = published_key(model, key);
        entry_add(&value_entries, "%s: %s", name, model_any_of(model, values, by_key[key]));
        entry_add(&publisher_entries, "%s: %s", name, model_any_of(model, publishers, by_key[key]));
    }
    if (which)
        entry_add(expect, "values: {%s}, publishers: {%s}", value_entries.data,
                  publisher_entries.data);
    free(value_entries.data);
    free(publisher_entries.data);
}

static model_call_t lookup_call(model_t *model, bits_t readers, bits_t keys,
                                const char *requirement)
{
    model_call_t call = call_of_action(model, "lookup", readers, requirement);
    published_add_keys(model, &call.arguments, "keys", keys);
    published_add_range(model, &call, "SUCCESS, PARTIAL_SUCCESS, NOT_FOUND, NO_PERMISSIONS");
    call.decisive = true;
    return call;
}

static void expect_refusal(model_t *model, model_call_t *call, bits_t keys,
                           const lookup_result_t *result)
{
    const char *removal = model->published->removals[bits_first(keys)], *statuses = "NOT_FOUND";
    if (result->denied) {
        statuses = result->barred == keys ? "NO_PERMISSIONS" : "[NO_PERMISSIONS, NOT_FOUND]";
        call->requirement = result->barred ? "lookup.no-permissions" : "lookup.same-user";
    } else if (result->hidden_by || removal) {
        call->requirement = result->hidden_by ? result->hidden_by : removal;
    } else {
        call->requirement = "lookup.not-found";
        call->decisive = false;
    }
    entry_add(&call->expect, "status: %s", statuses);
}

bool action_lookup(model_t *model, const plan_action_t *action)
{
    bits_t keys = published_keys(model);
    if (!keys || !model_is_idle(model, BIT(action->by)))
        return false;
    lookup_result_t result = search(model, action->by, keys, published_range(model));
    bool partial = result.found && result.found != keys;
    if (result.open || (partial && !plan_has(model, TRAIT_PARTIAL)))
        return false;
    model_call_t call = lookup_call(
        model, BIT(action->by), keys,
        published_are_several(model, keys) ? "lookup.several-keys" : "lookup.value-and-publisher");
    if (partial) {
        /* The manual gives both statuses for the blocking form. */
        bool either = !call.nb && model->plan->profile == PROFILE_MANUAL;
        entry_add(&call.expect, "status: [%sPARTIAL_SUCCESS]", either ? "SUCCESS, " : "");
        call.requirement = "lookup.partial-data";
    } else if (!result.found) {
        expect_refusal(model, &call, keys, &result);
    } else if (action_has(model, TRAIT_LATE)) {
        call_require(&call, "wait", "0");
    }
    expect_data(model, &call.expect, model->published->data, result.data);
    published_add_keys(model, &call.expect, "missing", keys & ~result.found);
    (result.first_reads ? model_write : model_write_repeated)(model, &call);
    published_remove(model, result.first_reads, "publish.first-read");
    return true;
}

static bool expire(model_t *model, bits_t keys)
{
    if (!model_spend_long_wait(model))
        return false;
    model_call_t call = lookup_call(model, BIT(model->action->by), keys, "lookup.timeout");
    call_require(&call, "wait", "0");
    call_expect_expiry(&call, model_has_manual(model) ? "ANY_ERROR" : "TIMEOUT");
    model_write(model, &call);
    return true;
}

bool action_await_publish(model_t *model, const plan_action_t *action)
{
    bits_t keys = published_keys(model), both = BIT(action->by) | BIT(action->peer);
    within_t range = published_range(model);
    if (!keys || !model_is_idle(model, both) || action->by == action->peer)
        return false;
    lookup_result_t result = search(model, action->by, keys, range);
    if (result.found || result.denied)
        return false;
    if (action_has(model, TRAIT_EXPIRES))
        return expire(model, keys);
    published_t coming[PLAN_KEYS];
    EACH_BIT (key, keys) {
        coming[key] = published_datum(model, action->peer, key);
        consider(model, action->by, range, &coming[key], BIT(key), &result);
    }
    /* The releases end a wait at the first key. */
    if (result.found != keys || !model_may_defer(model) ||
        !published_are_new(model, action->peer, keys) ||
        (model->plan->profile == PROFILE_OPENPMIX && published_are_several(model, keys)))
        return false;
    model_call_t call = lookup_call(model, BIT(action->by), keys, "lookup.wait");
    call_require(&call, "wait", "0");
    call.background = true;
    expect_data(model, &call.expect, coming, keys);
    model_write(model, &call);
    model_begin_later(model, both);
    model->later.published_keys = keys;
    bits_t added = published_write(model, action->peer, keys);
    model_end_later(model, BIT(action->by));
    published_remove(model, result.first_reads ? added : 0, "publish.first-read");
    return true;
}

/* Several processes look up at once what is for its first reader. */
bool action_race(model_t *model, const plan_action_t *action)
{
    bits_t keys = published_keys(model), readers = 0, prize = 0;
    EACH_BIT (reader, published_are_several(model, keys) ? 0 : model_idle_members(model)) {
        lookup_result_t result = search(model, reader, keys, published_range(model));
        if (!result.open && result.first_reads && (!prize || result.first_reads == prize)) {
            prize = result.first_reads;
            readers |= BIT(reader);
        }
    }
    if (bits_count(readers) < 2)
        return false;
    model_call_t call = call_of_action(model, "lookup", readers, "publish.first-read");
    bytes_t winner = {0};
    published_add_keys(model, &call.arguments, "keys", keys);
    published_add_range(model, &call, "ANY");
    expect_data(model, &winner, model->published->data, prize);
    entry_add(&call.expect, "outcomes: [{count: 1, %s}, {count: %u, status: NOT_FOUND}]",
              winner.data, bits_count(readers) - 1);
    free(winner.data);
    call.decisive = true;
    model_write(model, &call);
    published_remove(model, prize, "publish.first-read");
    return true;
}

/* The data goes at some time after its publisher. If a process can tell when, it waits for that.
 * Otherwise nothing is known of the key from here on. */
static void await_removal(model_t *model, unsigned index, const char *requirement)
{
    unsigned key = model->published->data[index].key;
    bits_t witnesses = 0;
    EACH_BIT (reader, requirement ? model->living : 0) {
        lookup_result_t result = search(model, reader, BIT(key), published_range(model));
        witnesses |= result.data == BIT(index) && !result.denied ? BIT(reader) : 0;
    }
    published_remove(model, BIT(index), requirement);
    if (!witnesses || published_are_several(model, BIT(key)) ||
        model->published->unsure_keys & BIT(key)) {
        model->published->unsure_keys |= BIT(key);
        return;
    }
    model_call_t call = {.verb = "lookup",
                         .by = BIT(bits_first(witnesses)),
                         .requirement = requirement,
                         .decisive = true};
    published_add_keys(model, &call.arguments, "keys", BIT(key));
    published_add_range(model, &call, "SUCCESS");
    entry_add(&call.expect, "status: NOT_FOUND");
    entry_add(&call.beside, "retry: {while: SUCCESS, every: 20ms, for: 5s}");
    model_write(model, &call);
}

bool action_end(model_t *model, const plan_action_t *action)
{
    /* With what data ends. The Standard has no default, nor says how long unread data stays. */
    static const struct {
        within_t lives_with;
        const char *requirement;
    } endings[LASTS_COUNT] = {[LASTS_BY_DEFAULT] = {WITHIN_NAMESPACE, "publish.persist-default"},
                              [LASTS_TO_FIRST_READ] = {WITHIN_PROCESS, NULL},
                              [LASTS_WITH_PROCESS] = {WITHIN_PROCESS, "publish.persist-proc"},
                              [LASTS_WITH_APP] = {WITHIN_NAMESPACE, "publish.persist-app"},
                              [LASTS_WITH_SESSION] = {WITHIN_SESSION, "publish.persist-session"},
                              [LASTS_FOR_EVER] = {WITHIN_ALL, NULL}};
    const struct published_state *state = MODEL_STATE(model, published);
    if (!state->present || !model_is_idle(model, BIT(action->peer)) || !model_may_defer(model) ||
        bits_count(model->living) < 2)
        return false;
    const char *name = model_process(model, action->peer);
    model_write_text(model, NULL, model_text(model, "{by: %s, finalize: {}}", name));
    model_write_text(model, NULL, model_text(model, "{by: %s, exit: 0}", name));
    model->living &= ~BIT(action->peer);
    EACH_BIT (index, state->present) {
        const published_t *datum = &state->data[index];
        lasting_t lasts = datum->lasts == LASTS_BY_DEFAULT && !model_has_manual(model)
                              ? LASTS_TO_FIRST_READ
                              : datum->lasts;
        if (!(model_within(model, endings[lasts].lives_with, datum->publisher) & model->living))
            await_removal(model, index, endings[lasts].requirement);
    }
    return true;
}
