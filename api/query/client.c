/* PMIx_Query_info: the library's own answers, then the cache, then the server.
 *
 * Each query goes to the server as a request of its own, so that an answer belongs to its query
 * whatever shape the host gives it. */
#include "api/core/call.h"
#include "api/core/results.h"
#include "api/query/query.h"

#include <assert.h>
#include <pmixsim/map.h>

static const char *const attributes[] = {PMIX_QUERY_REFRESH_CACHE,
                                         PMIX_QUERY_LOCAL_ONLY,
                                         PMIX_QUERY_STABLE_ABI_VERSION,
                                         PMIX_QUERY_PROVISIONAL_ABI_VERSION,
                                         PMIX_QUERY_ATTRIBUTE_SUPPORT,
                                         PMIX_CLIENT_ATTRIBUTES,
                                         PMIX_SERVER_ATTRIBUTES,
                                         PMIX_TOOL_ATTRIBUTES,
                                         PMIX_HOST_ATTRIBUTES,
                                         PMIX_CLIENT_FUNCTIONS,
                                         PMIX_SERVER_FUNCTIONS,
                                         PMIX_TOOL_FUNCTIONS,
                                         PMIX_HOST_FUNCTIONS,
                                         PMIX_PROCID,
                                         PMIX_NSPACE,
                                         PMIX_RANK,
                                         NULL};
SUPPORT(PMIx_Query_info, ROLE_CLIENT, "query", attributes);
SUPPORT(PMIx_Query_info_nb, ROLE_CLIENT, "query", attributes);

/* The Standard's ABI, stable and provisional alike, as of its version 5.0. */
#define ABI_VERSION "1.0"

/* One call of the API, shared by its requests. */
typedef struct {
    counted_t counted;
    pmix_query_t *queries;
    infos_t *answers; /* for each query; borrowed from those below */
    query_answers_t **lenders;
    size_t lender_count;
    size_t count, open;
    pmix_status_t error;       /* the first one worse than not found */
    pmix_info_cbfunc_t cbfunc; /* NULL for the blocking form, whose waiter is `cbdata` */
    void *cbdata;
} query_batch_t;

typedef struct {
    call_t call;
    query_batch_t *batch;
    size_t index;
} query_call_t;

typedef struct {
    query_answers_t *lender;
    const pmix_info_t *info;
} cached_answer_t;

typedef struct {
    waiter_t waiter;
    query_batch_t *batch; /* its results are made only when the caller runs, so one at a time */
} query_waiter_t;

static void free_cached(void *object)
{
    cached_answer_t *cached = object;
    if (cached)
        counted_drop(cached->lender);
    free(cached);
}

static void release_cache(void *cache)
{
    map_clear(cache, free_cached);
}

static map_t *cache_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(map_t), release_cache};
    return parts_get(&library->parts, &kind);
}

static infos_t qualifiers_of(const pmix_query_t *query)
{
    return INFOS(query->qualifiers, query->nqual);
}

static int by_key(const void *a, const void *b)
{
    return item_compare(PMIX_INFO, a, b);
}

/* The key and the qualifiers that select data, in one order. The caller frees the bytes. */
static bytes_t cache_key(const pmix_query_t *query, const char *key)
{
    infos_t given = qualifiers_of(query);
    pmix_info_t *sorted = mem_copy(given.items, given.count * sizeof(pmix_info_t));
    qsort(sorted, given.count, sizeof(pmix_info_t), by_key);
    writer_t out = {0};
    write_string(&out, key);
    for (size_t i = 0; i < given.count; i++) {
        if (PMIX_CHECK_KEY(&sorted[i], PMIX_QUERY_REFRESH_CACHE) ||
            PMIX_CHECK_KEY(&sorted[i], PMIX_QUERY_LOCAL_ONLY))
            continue;
        write_item(&out, TYPE_KEY, sorted[i].key);
        write_item(&out, PMIX_VALUE, &sorted[i].value);
    }
    free(sorted);
    return out.bytes;
}

static const char *describe_change(const pmix_value_t *old, const pmix_value_t *value)
{
    if (!value)
        return "absent";
    return old && item_compare(PMIX_VALUE, old, value) != 0 ? "changed" : "found";
}

/* Replaces what is cached by what `fresh` has under the key, or removes it. Accepts NULL. */
static void cache_set(library_t *library, const pmix_query_t *query, const char *key,
                      query_answers_t *fresh)
{
    const pmix_value_t *value = fresh ? infos_find(fresh->infos, key) : NULL;
    bytes_t id = cache_key(query, key);
    cached_answer_t *old = map_remove(cache_of(library), id.data, id.size);
    if (port_tracing())
        port_trace("query.answer", "key", key, "why",
                   describe_change(old ? &old->info->value : NULL, value), NULL);
    free_cached(old);
    if (value) {
        cached_answer_t cached = {counted_hold(fresh), CONTAINER_OF(value, pmix_info_t, value)};
        map_put(cache_of(library), id.data, id.size, mem_copy(&cached, sizeof(cached)));
    }
    free(id.data);
}

static bool is_abi_key(const char *key)
{
    return strcmp(key, PMIX_QUERY_STABLE_ABI_VERSION) == 0 ||
           strcmp(key, PMIX_QUERY_PROVISIONAL_ABI_VERSION) == 0;
}

static bool asks_for_support(const pmix_query_t *query)
{
    return strcmp(query->keys[0], PMIX_QUERY_ATTRIBUTE_SUPPORT) == 0;
}

static bool answer_here(library_t *library, query_batch_t *batch, size_t index, const char *key)
{
    const pmix_query_t *query = &batch->queries[index];
    infos_t *answers = &batch->answers[index];
    if (is_abi_key(key)) {
        infos_add(answers, key,
                  infos_flag(qualifiers_of(query), PMIX_QUERY_SUPPORTED_QUALIFIERS) ? ""
                                                                                    : ABI_VERSION,
                  PMIX_STRING);
        return true;
    }
    if (infos_flag(qualifiers_of(query), PMIX_QUERY_REFRESH_CACHE))
        return false;
    bytes_t id = cache_key(query, key);
    const cached_answer_t *cached = map_get(cache_of(library), id.data, id.size);
    free(id.data);
    if (!cached)
        return false;
    *PUSH(batch->lenders, batch->lender_count) = counted_hold(cached->lender);
    infos_borrow(answers, cached->info);
    if (port_tracing())
        port_trace("query.cached", "key", key, NULL);
    return true;
}

static pmix_status_t check_queries(const pmix_query_t *queries, size_t count, bool *only_abi)
{
    *only_abi = queries && count;
    if (!queries || !count)
        return PMIX_ERR_BAD_PARAM;
    pmix_status_t status = PMIX_SUCCESS;
    for (const pmix_query_t *query = queries; query < queries + count; query++) {
        infos_t qualifiers = qualifiers_of(query);
        if (!query->keys || !query->keys[0]) {
            *only_abi = false;
            return PMIX_ERR_BAD_PARAM;
        }
        if (infos_find(qualifiers, PMIX_PROCID) &&
            (infos_find(qualifiers, PMIX_NSPACE) || infos_find(qualifiers, PMIX_RANK)))
            status = PMIX_ERR_BAD_PARAM;
        if (infos_find(qualifiers, PMIX_RANK) && !infos_find(qualifiers, PMIX_NSPACE))
            status = PMIX_ERR_BAD_PARAM;
        for (char **key = query->keys; *key; key++) {
            *only_abi &= is_abi_key(*key);
            if (!key_is_valid(*key) || strcmp(*key, PMIX_QUERY_RESULTS) == 0 ||
                strcmp(*key, PMIX_QUERY_QUALIFIERS) == 0 ||
                (key != query->keys && strcmp(*key, PMIX_QUERY_ATTRIBUTE_SUPPORT) == 0))
                status = PMIX_ERR_BAD_PARAM;
        }
    }
    return status;
}

/* Appends what was found for one query, in the order of its keys, and counts what was not. */
static size_t collect(const pmix_query_t *query, infos_t answers, infos_t *entries)
{
    size_t missing = 0;
    for (char **key = query->keys + asks_for_support(query); *key; key++) {
        const pmix_value_t *value = infos_find(answers, *key);
        if (value)
            PMIx_Value_xfer(&infos_slot(entries, *key)->value, value);
        missing += !value;
    }
    if (!asks_for_support(query))
        return missing;
    /* Lists of functions come under the name of their level, and in place of the listing. */
    bool listed = false;
    for (size_t i = 0; i < answers.count; i++) {
        if (!PMIx_Check_reserved_key(answers.items[i].key))
            continue;
        infos_append(entries, &answers.items[i]);
        listed = true;
    }
    return listed ? 0 : missing + !answers.count;
}

static pmix_status_t assemble(const query_batch_t *batch, infos_t *results)
{
    size_t found = 0, missing = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const pmix_query_t *query = &batch->queries[i];
        if (profile_has(port_profile(), SWITCH_FLAT_QUERY_RESULTS)) {
            missing += collect(query, batch->answers[i], results);
            found = results->count;
            continue;
        }

        infos_t entries = {0};
        if (query->nqual)
            infos_add(&entries, PMIX_QUERY_QUALIFIERS,
                      &(pmix_data_array_t){PMIX_INFO, query->nqual, query->qualifiers},
                      PMIX_DATA_ARRAY);
        size_t preamble = entries.count;
        missing += collect(query, batch->answers[i], &entries);
        found += entries.count - preamble;
        if (entries.count > preamble || profile_has(port_profile(), SWITCH_EMPTY_QUERY_RESULTS))
            infos_nest(results, PMIX_QUERY_RESULTS, &entries);
        infos_free(&entries);
    }
    if (found && batch->error != PMIX_ERR_BAD_PARAM)
        return missing ? PMIX_ERR_PARTIAL_SUCCESS : PMIX_SUCCESS;
    infos_free(results);
    return batch->error != PMIX_SUCCESS ? batch->error : PMIX_ERR_NOT_FOUND;
}

static void deliver(query_batch_t *batch)
{
    if (!batch->cbfunc) {
        query_waiter_t *pending = batch->cbdata;
        pending->batch = counted_hold(batch);
        waiter_done(PMIX_SUCCESS, &pending->waiter);
        return;
    }
    infos_t results = {0};
    pmix_status_t status = assemble(batch, &results);
    bool lent = results.count && profile_has(port_profile(), SWITCH_LIBRARY_OWNS_QUERY_RESULTS);
    batch->cbfunc(status, results.items, results.count, batch->cbdata,
                  lent ? results_release : NULL, lent ? mem_copy(&results, sizeof(results)) : NULL);
}

static void finish_query(library_t *library, call_t *call, message_t *reply)
{
    const query_call_t *query_call = (query_call_t *)call;
    query_batch_t *batch = query_call->batch;
    const pmix_query_t *query = &batch->queries[query_call->index];
    infos_t *answers = &batch->answers[query_call->index];
    query_answers_t *fresh = reply->shared;
    bool answered = reply->status == PMIX_SUCCESS || reply->status == PMIX_ERR_PARTIAL_SUCCESS ||
                    reply->status == PMIX_ERR_NOT_FOUND;
    if (!answered && batch->error == PMIX_SUCCESS)
        batch->error = reply->status;
    if (answered && !asks_for_support(query) &&
        !infos_flag(qualifiers_of(query), PMIX_QUERY_LOCAL_ONLY))
        for (char **key = query->keys; *key; key++)
            if (!infos_find(*answers, *key))
                cache_set(library, query, *key, fresh);
    for (size_t i = 0; fresh && i < fresh->infos.count; i++)
        infos_borrow(answers, &fresh->infos.items[i]);
    *PUSH(batch->lenders, batch->lender_count) = counted_hold(fresh);
    assert(batch->open > 0);
    if (--batch->open == 0)
        deliver(batch);
}

static void release_query(call_t *call)
{
    counted_drop(((query_call_t *)call)->batch);
}

/* Answers what it can, and returns a request for the rest; or a reply, if nothing is left. */
static message_t *prepare(library_t *library, query_batch_t *batch, size_t index)
{
    const pmix_query_t *query = &batch->queries[index];
    pmix_query_t rest = {NULL, query->qualifiers, query->nqual};
    for (char **key = query->keys; *key; key++)
        if (asks_for_support(query) || !answer_here(library, batch, index, *key))
            PMIx_Argv_append_nosize(&rest.keys, *key);
    message_t *message =
        message_new(&query_operation, rest.keys && library->link ? TO_SERVER : REPLY);
    if (message->direction == TO_SERVER)
        write_item(&message->body, PMIX_QUERY, &rest);
    else if (rest.keys)
        message->status = PMIX_ERR_UNREACH;
    PMIx_Argv_free(rest.keys);
    return message;
}

static void destroy_batch(void *object)
{
    query_batch_t *batch = object;
    for (size_t i = 0; i < batch->count; i++)
        infos_free(&batch->answers[i]);
    free(batch->answers);
    while (batch->lender_count)
        counted_drop(batch->lenders[--batch->lender_count]);
    free((void *)batch->lenders);
    PMIx_Query_free(batch->queries, batch->count);
}

/* Copies through the packed form, so that whatever cannot be sent is refused before anything is. */
static pmix_status_t batch_new(const pmix_query_t *queries, size_t count, query_batch_t **made)
{
    writer_t out = {0};
    write_items(&out, PMIX_QUERY, queries, count);
    reader_t in = reader_on(out.bytes.data, out.bytes.size);
    query_batch_t *batch = *made = counted_new(sizeof(*batch), destroy_batch);
    if (out.status == PMIX_SUCCESS)
        batch->queries = read_items(&in, PMIX_QUERY, &batch->count);
    batch->answers = mem_array(batch->count, sizeof(infos_t));
    batch->open = batch->count;
    free(out.bytes.data);
    return out.status;
}

static pmix_status_t start(library_t *library, const pmix_query_t *queries, size_t nqueries,
                           pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    query_batch_t *batch;
    pmix_status_t status = batch_new(queries, nqueries, &batch);
    batch->cbfunc = cbfunc;
    batch->cbdata = cbdata;
    for (size_t i = 0; i < batch->count; i++) {
        query_call_t *query_call =
            (query_call_t *)call_new(sizeof(*query_call), finish_query, NULL);
        query_call->call.release = release_query;
        query_call->batch = counted_hold(batch);
        query_call->index = i;
        message_t *message = prepare(library, batch, i);
        (message->direction == REPLY ? call_answer : call_send)(library, &query_call->call,
                                                                message);
    }
    counted_drop(batch);
    return status;
}

pmix_status_t PMIx_Query_info_nb(pmix_query_t *queries, size_t nqueries, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    bool only_abi;
    if (check_queries(queries, nqueries, &only_abi) != PMIX_SUCCESS || !cbfunc)
        return PMIX_ERR_BAD_PARAM;
    return start(library, queries, nqueries, cbfunc, cbdata);
}

static pmix_status_t query_abi(library_t *library, const pmix_query_t *queries, size_t count,
                               infos_t *results)
{
    query_batch_t *batch;
    pmix_status_t status = batch_new(queries, count, &batch);
    for (size_t i = 0; i < batch->count; i++)
        for (char **key = queries[i].keys; *key; key++)
            answer_here(library, batch, i, *key);
    if (status == PMIX_SUCCESS)
        status = assemble(batch, results);
    counted_drop(batch);
    return status;
}

pmix_status_t PMIx_Query_info(pmix_query_t *queries, size_t nqueries, pmix_info_t **results,
                              size_t *nresults)
{
    LOOK_UP(library);
    query_waiter_t pending = {0};
    infos_t given = {0};
    bool only_abi;
    pmix_status_t status = check_queries(queries, nqueries, &only_abi);
    if (!results || !nresults)
        status = PMIX_ERR_BAD_PARAM;
    if (!only_abi && library_check(library, NEED_PROGRESS) != PMIX_SUCCESS)
        status = library_check(library, NEED_PROGRESS);
    if (status == PMIX_SUCCESS && only_abi)
        status = query_abi(library, queries, nqueries, &given);
    else if (status == PMIX_SUCCESS)
        status = BLOCK_ON(&pending.waiter, start(library, queries, nqueries, NULL, &pending));
    if (pending.batch && status == PMIX_SUCCESS)
        status = assemble(pending.batch, &given);
    counted_drop(pending.batch);
    if (results)
        *results = given.items;
    if (nresults)
        *nresults = given.count;
    return status;
}
