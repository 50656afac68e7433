/* Libraries whose queries go wrong only after a while, past a size, or in one form. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t query_nb_counting_in_a_byte(pmix_query_t *queries, size_t count,
                                                 pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_Query_info_nb(queries, count & UINT8_MAX, cbfunc, cbdata);
}

DEEP_MUTANT(query_nb_counts_its_queries_in_a_byte, "query.many-queries/257-nb")
{
    api->PMIx_Query_info_nb = query_nb_counting_in_a_byte;
}

static pmix_status_t query_eight_keys(pmix_query_t *queries, size_t count, pmix_info_t **results,
                                      size_t *nresults)
{
    char *keys[8 + 1] = {0};
    if (count != 1 || (size_t)PMIx_Argv_count(queries->keys) < COUNT_OF(keys))
        return real_api.PMIx_Query_info(queries, count, results, nresults);
    memcpy(keys, queries->keys, sizeof(keys) - sizeof(*keys));
    return real_api.PMIx_Query_info(&(pmix_query_t){keys, queries->qualifiers, queries->nqual}, 1,
                                    results, nresults);
}

DEEP_MUTANT(query_answers_eight_keys_at_most, "query.many-keys/blocking")
{
    api->PMIx_Query_info = query_eight_keys;
}

typedef struct {
    pmix_key_t key;
    pmix_info_t qualifier;
} earlier_t;

/* As if its cache went by the key alone. */
static pmix_status_t query_as_at_first(pmix_query_t *queries, size_t count, pmix_info_t **results,
                                       size_t *nresults)
{
    earlier_t *earlier = MUTANT_STATE(earlier_t);
    pmix_query_t query = *queries;
    if (PMIx_Check_key(earlier->key, query.keys[0])) {
        query.qualifiers = &earlier->qualifier;
    } else if (query.nqual == 1 && query.qualifiers->value.type == PMIX_STRING) {
        const char *text = query.qualifiers->value.data.string;
        PMIx_Load_key(earlier->key, query.keys[0]);
        earlier->qualifier = *query.qualifiers;
        earlier->qualifier.value.data.string =
            memcpy(mutant_keep(strlen(text) + 1), text, strlen(text) + 1);
    }
    return real_api.PMIx_Query_info(&query, 1, results, nresults);
}

DEEP_MUTANT(second_query_for_a_key_gets_the_first_ones_answer, "query.qualifiers-apart/blocking")
{
    api->PMIx_Query_info = query_as_at_first;
}

static pmix_status_t query_refreshing_thrice(pmix_query_t *queries, size_t count,
                                             pmix_info_t **results, size_t *nresults)
{
    infos_t given = INFOS(queries->qualifiers, queries->nqual);
    if (infos_flag(given, PMIX_QUERY_REFRESH_CACHE) && ++*MUTANT_STATE(unsigned) > 3)
        given = mutant_without(given.items, given.count, PMIX_QUERY_REFRESH_CACHE);
    pmix_query_t query = {queries->keys, given.count ? given.items : NULL, given.count};
    return real_api.PMIx_Query_info(&query, 1, results, nresults);
}

DEEP_MUTANT(fourth_refresh_is_served_from_the_cache, "query.refresh-rounds/blocking")
{
    api->PMIx_Query_info = query_refreshing_thrice;
}

static pmix_status_t query_giving_up_on_the_host(pmix_query_t *queries, size_t count,
                                                 pmix_info_t **results, size_t *nresults)
{
    bool *failed = MUTANT_STATE(bool);
    if (*failed) {
        *results = NULL;
        *nresults = 0;
        return PMIX_ERR_NOT_FOUND;
    }
    pmix_status_t status = real_api.PMIx_Query_info(queries, count, results, nresults);
    *failed = status == PMIX_ERR_NOT_FOUND;
    return status;
}

DEEP_MUTANT(query_finds_nothing_after_one_miss, "query.after-not-found/blocking")
{
    api->PMIx_Query_info = query_giving_up_on_the_host;
}
