/* Publish and unpublish. */
#include "conformance/generate/model/datastore.h"

enum { BUNDLED_KEY = 0 };

bits_t published_keys(model_t *model)
{
    bits_t keys = action_has(model, TRAIT_SEVERAL) ? model->action->keys : BIT(model->action->key);
    return keys & (MODEL_STATE(model, published)->unsure_keys | model->later.published_keys) ? 0
                                                                                             : keys;
}

within_t published_range(const model_t *model)
{
    return action_has(model, TRAIT_RANGE) ? model->action->range : WITHIN_SESSION;
}

const char *published_key(model_t *model, unsigned key)
{
    if (key == BUNDLED_KEY && plan_has(model, TRAIT_BUNDLE))
        return "\"many${n=1..260}\"";
    return model_name(model, "p", key);
}

bool published_are_several(const model_t *model, bits_t keys)
{
    return bits_count(keys) > 1 || (keys & BIT(BUNDLED_KEY) && plan_has(model, TRAIT_BUNDLE));
}

void published_add_keys(model_t *model, bytes_t *text, const char *field, bits_t keys)
{
    bytes_t list = {0};
    EACH_BIT (key, keys)
        bytes_join(&list, ", ", published_key(model, key));
    if (keys)
        entry_add(text, "%s: [%s]", field, list.data);
    free(list.data);
}

/* The Standard lets a host that lacks a range use a wider one of its own, without an error. */
void published_add_range(model_t *model, model_call_t *call, const char *statuses)
{
    if (action_has(model, TRAIT_RANGE))
        call_require(call, "range", within_names[model->action->range]);
    if (statuses && plan_has(model, TRAIT_RANGE) && !model_has_manual(model))
        entry_add(&call->expect, "unsupported: [%s]", statuses);
}

void published_remove(model_t *model, bits_t data, const char *requirement)
{
    struct published_state *state = model->published;
    EACH_BIT (index, data)
        state->removals[state->data[index].key] = requirement;
    state->present &= ~data;
}

published_t published_datum(model_t *model, unsigned publisher, unsigned key)
{
    published_t datum = {.key = key,
                         .publisher = publisher,
                         .value = key == BUNDLED_KEY && plan_has(model, TRAIT_BUNDLE)
                                      ? model_text(model, "\"v%u.${n}\"", model->action->serial)
                                      : model_value(model),
                         .range = published_range(model),
                         .listed = action_has(model, TRAIT_ACCESS)};
    datum.excludes = datum.listed && action_choice(model, TRAIT_ACCESS, 2);
    /* Data for its first reader shows at the next lookup, and the rest only if a process ends. */
    if (action_has(model, TRAIT_PERSISTENCE))
        datum.lasts = plan_has(model, TRAIT_ENDINGS)
                          ? 1 + action_choice(model, TRAIT_PERSISTENCE, LASTS_COUNT - 1)
                          : LASTS_TO_FIRST_READ;
    return datum;
}

/* The data that has one of the keys, in the very range that the action would publish to. */
static bits_t rivals_of(model_t *model, unsigned publisher, bits_t keys)
{
    const struct published_state *state = model->published;
    within_t range = published_range(model);
    bits_t rivals = 0;
    EACH_BIT (index, state->present) {
        const published_t *datum = &state->data[index];
        if (keys & BIT(datum->key) && datum->range == range &&
            model_within(model, range, publisher) & BIT(datum->publisher))
            rivals |= BIT(index);
    }
    return rivals;
}

bool published_are_new(model_t *model, unsigned publisher, bits_t keys)
{
    return bits_count(~model->published->present) >= bits_count(keys) &&
           !rivals_of(model, publisher, keys);
}

static void add_access_list(model_t *model, model_call_t *call, bool excludes)
{
    enum { BY_USER, BY_GROUP, NESTED, FORMS };

    unsigned form = action_choice(model, TRAIT_COUNT, FORMS);
    const char *own = form == BY_GROUP ? "\"${gid}\"" : "\"${uid}\"",
               *list = model_text(model, "{uint32: [%s]}", excludes ? "54321" : own);
    if (form == NESTED)
        call_require(call, "access_permissions",
                     model_text(model, "{PMIX_ACCESS_USERIDS: %s}", list));
    else
        call_require(call, form == BY_USER ? "access_userids" : "access_grpids", list);
}

static model_call_t publish_call(model_t *model, unsigned publisher, bits_t keys,
                                 const char *requirement)
{
    static const char *const persistences[LASTS_COUNT] = {NULL,  "first_read", "proc",
                                                          "app", "session",    "indef"};
    model_call_t call = {.verb = "publish",
                         .by = BIT(publisher),
                         .nb = action_has(model, TRAIT_NB),
                         .requirement = requirement};
    published_t datum = {0};
    bytes_t data = {0};
    EACH_BIT (key, keys) {
        datum = published_datum(model, publisher, key);
        entry_add(&data, "%s: %s", published_key(model, key), datum.value);
    }
    entry_add(&call.arguments, "data: %s", model_enclose(model, "{", &data, "}"));
    published_add_range(model, &call, "DUPLICATE_KEY");
    if (persistences[datum.lasts])
        call_require(&call, "persistence", persistences[datum.lasts]);
    if (datum.listed)
        add_access_list(model, &call, datum.excludes);
    return call;
}

bits_t published_write(model_t *model, unsigned publisher, bits_t keys)
{
    struct published_state *state = model->published;
    const char *requirement = "publish.available";
    bits_t added = 0;
    EACH_BIT (index, state->present)
        if (keys & BIT(state->data[index].key))
            requirement = "publish.other-range";
    EACH_BIT (key, keys) {
        unsigned index = bits_first(~state->present);
        state->data[index] = published_datum(model, publisher, key);
        state->present |= BIT(index);
        added |= BIT(index);
    }
    model_call_t call = publish_call(model, publisher, keys, requirement);
    model_write(model, &call);
    return added;
}

bool action_publish(model_t *model, const plan_action_t *action)
{
    bits_t keys = published_keys(model);
    if (!keys || !model_is_idle(model, BIT(action->peer)))
        return false;
    if (published_are_new(model, action->peer, keys)) {
        published_write(model, action->peer, keys);
        return true;
    }
    /* It is open what becomes of new keys beside a duplicate, and whether users share their keys.
     */
    bits_t rivals = rivals_of(model, action->peer, keys);
    if (!rivals || bits_count(keys) > 1)
        return false;
    const published_t *rival = &model->published->data[bits_first(rivals)];
    const plan_job_t *jobs = model->plan->jobs;
    if (jobs[model->job_of[rival->publisher]].user != jobs[model->job_of[action->peer]].user)
        return false;
    model_call_t call = publish_call(model, action->peer, keys, "publish.duplicate");
    entry_add(&call.expect, "status: DUPLICATE_KEY");
    call.decisive = true;
    model_write(model, &call);
    return true;
}

bool action_unpublish(model_t *model, const plan_action_t *action)
{
    bits_t keys = published_keys(model), gone = 0, gone_keys = 0, named = 0;
    const struct published_state *state = model->published;
    bool all = action_has(model, TRAIT_WILDCARD);
    if (!keys || !model_is_idle(model, BIT(action->peer)))
        return false;
    EACH_BIT (index, state->present) {
        const published_t *datum = &state->data[index];
        if (!all && !(keys & BIT(datum->key)))
            continue;
        named |= BIT(index);
        if (datum->publisher == action->peer && datum->range == published_range(model)) {
            gone |= BIT(index);
            gone_keys |= BIT(datum->key);
        }
    }
    if (!named)
        return false;
    const char *requirement = all ? "unpublish.all" : "unpublish.removes";
    model_call_t call = {.verb = "unpublish",
                         .by = BIT(action->peer),
                         .nb = action_has(model, TRAIT_NB),
                         .requirement = requirement};
    published_add_keys(model, &call.arguments, "keys", all ? 0 : keys);
    /* No status is promised for a key that the caller does not have. */
    bool sure = all ? gone != 0 : gone_keys == keys;
    published_add_range(model, &call, sure ? "NOT_FOUND" : NULL);
    if (!sure)
        entry_add(&call.expect, "status: [SUCCESS, PARTIAL_SUCCESS, ANY_ERROR]");
    model_write(model, &call);
    published_remove(model, gone, requirement);
    return true;
}
