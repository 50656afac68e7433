/* Verbs of the datastore. */
#include "conformance/script/verb.h"

/* The data and then the directives. The caller frees them. */
static infos_t publish_infos(const act_t *act)
{
    infos_t all = {0};
    for (size_t index = 0; index < 2; index++) {
        infos_t part = act_infos(act, index);
        for (size_t i = 0; i < part.count; i++)
            infos_append(&all, &part.items[i]);
    }
    return all;
}

static pmix_status_t publish(act_t *act)
{
    infos_t all = publish_infos(act);
    pmix_status_t status = act->api->PMIx_Publish(all.items, all.count);
    infos_free(&all);
    return status;
}

static pmix_status_t publish_nb(act_t *act)
{
    infos_t all = publish_infos(act);
    pending_t *pending = pending_new(act);
    pmix_status_t status = pending_await(
        act, pending, act->api->PMIx_Publish_nb(all.items, all.count, pending_op, pending));
    infos_free(&all);
    return status;
}

static void observe_found(observation_t *observation, const pmix_pdata_t *found)
{
    PMIx_Value_xfer(&infos_slot(&observation->values, found->key)->value, &found->value);
    infos_add(&observation->publishers, found->key, &found->proc, PMIX_PROC);
}

static pmix_status_t lookup(act_t *act)
{
    size_t count;
    char **keys = act_array(act, 0, &count);
    infos_t info = act_infos(act, 1);
    pmix_pdata_t *data = mem_array(count, sizeof(*data));
    /* A key that is too long fills the array, as it would for a careless program. */
    for (size_t i = 0; i < count; i++)
        memcpy(data[i].key, keys[i], strnlen(keys[i], sizeof(pmix_key_t)));
    pmix_status_t status = act->api->PMIx_Lookup(data, count, info.items, info.count);
    for (size_t i = 0; i < count; i++)
        if (data[i].value.type != PMIX_UNDEF)
            observe_found(act->observation, &data[i]);
    PMIx_Pdata_free(data, count);
    return status;
}

static void looked_up(pmix_status_t status, pmix_pdata_t *data, size_t count, void *cbdata)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    for (size_t i = 0; data && i < count; i++)
        observe_found(observation, &data[i]);
    pending_close(cbdata, status);
}

static pmix_status_t lookup_nb(act_t *act)
{
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending,
        act->api->PMIx_Lookup_nb(act_keys(act, 0), info.items, info.count, looked_up, pending));
}

static pmix_status_t unpublish(act_t *act)
{
    infos_t info = act_infos(act, 1);
    return act->api->PMIx_Unpublish(act_keys(act, 0), info.items, info.count);
}

static pmix_status_t unpublish_nb(act_t *act)
{
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending,
        act->api->PMIx_Unpublish_nb(act_keys(act, 0), info.items, info.count, pending_op, pending));
}

#define PUBLISH_PARAMS NEEDED("data", PARAM_DATA, PMIX_INFO), INFO_PARAM
#define LOOKUP_PARAMS NEEDED("keys", PARAM_KEYS, PMIX_STRING), INFO_PARAM
#define UNPUBLISH_PARAMS PARAM("keys", PARAM_KEYS, PMIX_STRING), INFO_PARAM

VERB(publish, PMIx_Publish, publish, VERB_OPTIONAL, "publish", STATUS_ONLY, PUBLISH_PARAMS);
VERB(publish_nb, PMIx_Publish_nb, publish_nb, VERB_OPTIONAL, "publish", STATUS_ONLY,
     PUBLISH_PARAMS);
VERB(lookup, PMIx_Lookup, lookup, VERB_OPTIONAL, "lookup",
     YIELDS(YIELD_VALUES | YIELD_ASKED | YIELD_PUBLISHERS), LOOKUP_PARAMS);
VERB(lookup_nb, PMIx_Lookup_nb, lookup_nb, VERB_OPTIONAL, "lookup",
     YIELDS(YIELD_VALUES | YIELD_ASKED | YIELD_PUBLISHERS), LOOKUP_PARAMS);
VERB(unpublish, PMIx_Unpublish, unpublish, VERB_OPTIONAL, "unpublish", STATUS_ONLY,
     UNPUBLISH_PARAMS);
VERB(unpublish_nb, PMIx_Unpublish_nb, unpublish_nb, VERB_OPTIONAL, "unpublish", STATUS_ONLY,
     UNPUBLISH_PARAMS);
