/* Query verbs. `values` has each answer by its key, whatever the shape of the results; `value` is
 * the results as they came. */
#include "conformance/script/verb.h"

enum { KEYS, QUALIFIERS, QUERIES };

/* `*one` is filled if the step gives a single query. */
static pmix_query_t *queries_of(const act_t *act, pmix_query_t *one, size_t *count)
{
    if (!act_item(act, KEYS))
        return act_array(act, QUERIES, count);
    infos_t qualifiers = act_infos(act, QUALIFIERS);
    *one = (pmix_query_t){act_keys(act, KEYS), qualifiers.items, qualifiers.count};
    *count = 1;
    return one;
}

static void flatten(infos_t results, infos_t *values)
{
    for (const pmix_info_t *result = results.items;
         result && result < results.items + results.count; result++) {
        if (PMIX_CHECK_KEY(result, PMIX_QUERY_RESULTS))
            flatten(infos_in(&result->value), values);
        else if (!PMIX_CHECK_KEY(result, PMIX_QUERY_QUALIFIERS))
            infos_append(values, result);
    }
}

static void observe_results(observation_t *observation, infos_t results)
{
    value_set(&observation->value, PMIX_DATA_ARRAY,
              &(pmix_data_array_t){PMIX_INFO, results.count, results.items});
    flatten(results, &observation->values);
}

static pmix_status_t query_info(act_t *act)
{
    pmix_query_t one;
    size_t count;
    infos_t results = {0};
    pmix_query_t *queries = queries_of(act, &one, &count);
    pmix_status_t status =
        act->api->PMIx_Query_info(queries, count, &results.items, &results.count);
    observe_results(act->observation, INFOS(results.items, results.count));
    infos_free(&results);
    return status;
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_release_cbfunc_t release, void *release_data)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    observe_results(observation, INFOS(info, ninfo));
    if (release)
        release(release_data);
    else if (pending_executor(cbdata)->frees_results)
        PMIx_Info_free(info, ninfo);
    pending_close(cbdata, status);
}

static pmix_status_t query_info_nb(act_t *act)
{
    pmix_query_t one;
    size_t count;
    pmix_query_t *queries = queries_of(act, &one, &count);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Query_info_nb(queries, count, answered, pending));
}

#define QUERY_PARAMS                                                                               \
    PARAM("keys", PARAM_ATTRIBUTES, PMIX_STRING),                                                  \
        PARAM("qualifiers", PARAM_DIRECTIVES, PMIX_INFO),                                          \
        PARAM("queries", PARAM_ARRAY, PMIX_QUERY)

VERB(query_info, PMIx_Query_info, query_info, VERB_OPTIONAL, "query",
     YIELDS(YIELD_RESULTS | YIELD_ASKED), QUERY_PARAMS);
VERB(query_info_nb, PMIx_Query_info_nb, query_info_nb, VERB_OPTIONAL, "query",
     YIELDS(YIELD_RESULTS | YIELD_ASKED), QUERY_PARAMS);
