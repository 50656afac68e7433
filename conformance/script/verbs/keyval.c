/* Verbs that put, commit, store and get data. */
#include "conformance/script/verb.h"

enum { DEFAULT_SCOPE = PMIX_GLOBAL };

static void append_qualifiers(infos_t *infos, infos_t qualifiers)
{
    for (size_t i = 0; i < qualifiers.count; i++) {
        infos_append(infos, &qualifiers.items[i]);
        PMIx_Info_qualifier(&infos->items[infos->count - 1]);
    }
}

static pmix_status_t put(act_t *act)
{
    enum { KEY, VALUE, SCOPE, QUALIFIERS };

    pmix_scope_t scope = (pmix_scope_t)act_integer(act, SCOPE, DEFAULT_SCOPE);
    if (!act_infos(act, QUALIFIERS).count)
        return act->api->PMIx_Put(scope, act_string(act, KEY),
                                  (pmix_value_t *)&act->arguments[VALUE]);
    infos_t parts = {0};
    pmix_value_t qualified;
    PMIx_Value_xfer(&infos_slot(&parts, act_string(act, KEY))->value, &act->arguments[VALUE]);
    append_qualifiers(&parts, act_infos(act, QUALIFIERS));
    value_adopt_array(&qualified, PMIX_INFO, parts.items, parts.count);
    pmix_status_t status = act->api->PMIx_Put(scope, PMIX_QUALIFIED_VALUE, &qualified);
    PMIx_Value_destruct(&qualified);
    return status;
}

static pmix_status_t store_internal(act_t *act)
{
    return act->api->PMIx_Store_internal(act_item(act, 2), act_string(act, 0),
                                         (pmix_value_t *)&act->arguments[1]);
}

static pmix_status_t commit(act_t *act)
{
    return act->api->PMIx_Commit();
}

enum { GET_KEY, GET_PROC, GET_QUALIFIERS, GET_INFO };

static infos_t get_directives(const act_t *act)
{
    infos_t directives = {0}, info = act_infos(act, GET_INFO);
    for (size_t i = 0; i < info.count; i++)
        infos_append(&directives, &info.items[i]);
    append_qualifiers(&directives, act_infos(act, GET_QUALIFIERS));
    return directives;
}

/* What a get of all keys brings is also shown by key. */
static void observe_value(observation_t *observation, const pmix_value_t *value)
{
    if (!value)
        observe_complaint(observation, "it succeeded without giving a value");
    else if (infos_in(value).count)
        observe_infos(observation, infos_in(value));
    else
        PMIx_Value_xfer(&observation->value, value);
}

static pmix_status_t get(act_t *act)
{
    infos_t directives = get_directives(act);
    bool in_place = infos_flag(directives, PMIX_GET_STATIC_VALUES),
         lent = infos_flag(directives, PMIX_GET_POINTER_VALUES);
    bool refreshes_all =
        !act_string(act, GET_KEY) && infos_flag(directives, PMIX_GET_REFRESH_CACHE);
    pmix_value_t storage = {0}, *value = in_place ? &storage : NULL;
    pmix_status_t status = act->api->PMIx_Get(act_item(act, GET_PROC), act_string(act, GET_KEY),
                                              directives.items, directives.count, &value);
    infos_free(&directives);
    if (status != PMIX_SUCCESS)
        return status;
    /* A refresh without a key is asked for its effect; the Standard gives it no value. */
    if (!value && refreshes_all)
        return status;
    if (value && value->type == PMIX_STRING && !in_place && !lent) {
        act->observation->value = *value;
        free(value);
        return status;
    }
    observe_value(act->observation, value);
    if (in_place && value != &storage)
        observe_complaint(act->observation, "the value did not come in the storage that was given");
    else if (in_place && !lent)
        PMIx_Value_destruct(value);
    else if (!lent)
        PMIx_Value_free(value, 1);
    return status;
}

static void got(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    if (status == PMIX_SUCCESS)
        observe_value(observation, value);
    pending_close(cbdata, status);
}

static pmix_status_t get_nb(act_t *act)
{
    infos_t directives = get_directives(act);
    pending_t *pending = pending_new(act);
    pmix_status_t status =
        pending_await(act, pending,
                      act->api->PMIx_Get_nb(act_item(act, GET_PROC), act_string(act, GET_KEY),
                                            directives.items, directives.count, got, pending));
    infos_free(&directives);
    return status;
}

#define DATUM_PARAMS NEEDED("key", PARAM_KEY, PMIX_STRING), NEEDED("value", PARAM_VALUE, PMIX_UNDEF)
#define GET_PARAMS                                                                                 \
    PARAM("key", PARAM_KEY, PMIX_STRING), PARAM("proc", PARAM_VALUE, PMIX_PROC),                   \
        PARAM("qualifiers", PARAM_DATA, PMIX_INFO), INFO_PARAM

VERB(put, PMIx_Put, put, 0, NULL, STATUS_ONLY, DATUM_PARAMS,
     PARAM_OR("scope", PMIX_SCOPE, DEFAULT_SCOPE), PARAM("qualifiers", PARAM_DATA, PMIX_INFO));
VERB(store_internal, PMIx_Store_internal, store_internal, 0, NULL, STATUS_ONLY, DATUM_PARAMS,
     PARAM("proc", PARAM_VALUE, PMIX_PROC));
VERB(commit, PMIx_Commit, commit, 0, NULL, STATUS_ONLY, {0});
VERB(get, PMIx_Get, get, 0, "direct_modex", YIELDS(YIELD_RESULTS), GET_PARAMS);
VERB(get_nb, PMIx_Get_nb, get_nb, 0, "direct_modex", YIELDS(YIELD_RESULTS), GET_PARAMS);
