/* Probes of PMIx_Query_info: NULL arrays, ownership, callbacks and the shape of the results. */
#include "conformance/script/probe.h"

#include <stdatomic.h>

enum { PATIENCE = 5000000, QUIET = 200000 };

#define UNKNOWN_KEY "example.unknown"

/* One call, mostly of one or two queries, each of one key. */
typedef struct {
    step_executor_t *executor;
    char *keys[2][2];
    pmix_info_t qualifier;
    pmix_query_t *queries;
    size_t count;
    latch_t latch;
    atomic_int callbacks;
    pmix_status_t status, inside_status;
    infos_t given, copy;
    bool keeps, nests; /* the callback keeps what it may; it makes a blocking query */
    pmix_release_cbfunc_t release;
    void *release_data;
} query_probe_call_t;

static query_probe_call_t *call_for(act_t *act, const char *first, const char *second)
{
    query_probe_call_t *call = probe_keep(act, sizeof(*call));
    call->executor = act->executor;
    call->count = second ? 2 : 1;
    call->queries = probe_keep(act, call->count * sizeof(pmix_query_t));
    for (size_t i = 0; i < call->count; i++) {
        call->keys[i][0] = probe_keep(act, sizeof(pmix_key_t));
        PMIx_Load_key(call->keys[i][0], i ? second : first);
        call->queries[i].keys = call->keys[i];
    }
    return call;
}

static void ask_afresh(query_probe_call_t *call, size_t query)
{
    PMIx_Info_load(&call->qualifier, PMIX_QUERY_REFRESH_CACHE, &(bool){true}, PMIX_BOOL);
    call->queries[query].qualifiers = &call->qualifier;
    call->queries[query].nqual = 1;
}

static void give_back(const query_probe_call_t *call)
{
    if (call->release)
        call->release(call->release_data);
    else if (call->executor->frees_results)
        PMIx_Info_free(call->given.items, call->given.count);
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                     pmix_release_cbfunc_t release, void *release_data)
{
    query_probe_call_t *call = cbdata;
    if (call->callbacks++)
        return;
    call->status = status;
    call->given = (infos_t){info, ninfo};
    call->release = release;
    call->release_data = release_data;
    for (size_t i = 0; info && i < ninfo; i++)
        infos_append(&call->copy, &info[i]);
    if (call->nests) {
        infos_t inner = {0};
        call->inside_status =
            call->executor->api->PMIx_Query_info(call->queries, 1, &inner.items, &inner.count);
        infos_free(&inner);
    }
    if (!call->keeps)
        give_back(call);
    probe_set_latch(call->executor, &call->latch);
}

static pmix_status_t ask(act_t *act, query_probe_call_t *call, infos_t *results)
{
    return act->api->PMIx_Query_info(call->queries, call->count, &results->items, &results->count);
}

static pmix_status_t ask_nb(act_t *act, query_probe_call_t *call, infos_t *results)
{
    pmix_status_t status = act->api->PMIx_Query_info_nb(call->queries, call->count, answered, call);
    if (status != PMIX_SUCCESS)
        return status;
    if (!CHECK(probe_await(act, &call->latch, PATIENCE), "no callback came"))
        return PMIX_ERR_TIMEOUT;
    *results = call->copy;
    return call->status;
}

/* Whether there are results to look at. No target has to know any particular key. */
static bool found(act_t *act, pmix_status_t status)
{
    if (status != PMIX_ERR_NOT_FOUND && status != PMIX_ERR_NOT_SUPPORTED)
        return CHECK_STATUS(status, PMIX_SUCCESS);
    probe_decline(act, "the key is not supported");
    return false;
}

static bool lists_namespaces(act_t *act)
{
    infos_t results = {0};
    bool known = found(act, ask_nb(act, call_for(act, PMIX_QUERY_NAMESPACES, NULL), &results));
    infos_free(&results);
    return known;
}

/* Counts the answers for a key in results of either shape, and points to the last. */
static size_t answers_for(infos_t results, const char *key, const pmix_value_t **last)
{
    size_t count = 0;
    for (size_t i = 0; results.items && i < results.count; i++) {
        if (PMIX_CHECK_KEY(&results.items[i], PMIX_QUERY_RESULTS)) {
            count += answers_for(infos_in(&results.items[i].value), key, last);
        } else if (PMIX_CHECK_KEY(&results.items[i], key)) {
            *last = &results.items[i].value;
            count++;
        }
    }
    return count;
}

/* Empty unless the key has a string. */
static char *text_for(infos_t results, const char *key)
{
    const pmix_value_t *value = NULL;
    answers_for(results, key, &value);
    return value && value->type == PMIX_STRING && value->data.string ? value->data.string : "";
}

/* For a key whose answer is of the data type `with`, which older releases do not have. */
PROBE(query_needs_type)
{
    pmix_data_type_t type = *(pmix_data_type_t *)act_item(act, PROBE_WITH);
    char *text = NULL;
    void *item = probe_keep(act, type_of(type)->size);
    NEEDS(PMIx_Data_print);
    if (act->api->PMIx_Data_print(&text, NULL, item, type) == PMIX_ERR_UNKNOWN_DATA_TYPE)
        DECLINE("the library does not know the data type of the answer");
    free(text);
}

PROBE(query_without_queries)
{
    NEEDS(PMIx_Query_info);
    query_probe_call_t *call = call_for(act, PMIX_QUERY_NAMESPACES, NULL);
    infos_t results = {0};
    CHECK_STATUS(act->api->PMIx_Query_info(NULL, 1, &results.items, &results.count),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Query_info(call->queries, 0, &results.items, &results.count),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Query_info_nb(NULL, 1, answered, call), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Query_info_nb(call->queries, 0, answered, call),
                 PMIX_ERR_BAD_PARAM);
    probe_pause(act, QUIET);
    CHECK(!call->callbacks, "a call that was refused called back");
}

PROBE(query_fails_empty)
{
    NEEDS(PMIx_Query_info);
    query_probe_call_t *call = call_for(act, UNKNOWN_KEY, NULL);
    infos_t results = {&call->qualifier, 1};
    CHECK(ask(act, call, &results) != PMIX_SUCCESS, "an unknown key was found");
    CHECK(!results.items && !results.count, "a call that failed did not leave NULL and zero");
}

PROBE(query_fails_empty_nb)
{
    query_probe_call_t *call = call_for(act, UNKNOWN_KEY, NULL);
    infos_t results = {0};
    CHECK(ask_nb(act, call, &results) != PMIX_SUCCESS, "an unknown key was found");
    CHECK(!call->given.items && !call->given.count, "the callback did not get NULL and zero");
    infos_free(&results);
}

PROBE(query_results_are_fresh)
{
    NEEDS(PMIx_Query_info);
    query_probe_call_t *call = call_for(act, PMIX_QUERY_NAMESPACES, NULL);
    infos_t first = {0}, second = {0};
    if (!found(act, ask(act, call, &first)))
        return;
    char *text = text_for(first, PMIX_QUERY_NAMESPACES);
    if (CHECK(text[0], "no namespaces came back"))
        text[0] = '\n';
    if (!CHECK_STATUS(ask(act, call, &second), PMIX_SUCCESS) ||
        !CHECK(text_for(second, PMIX_QUERY_NAMESPACES)[0] != '\n', "two calls share their results"))
        second = (infos_t){0};
    infos_free(&first);
    infos_free(&second);
}

/* Its value says whether the array came with a release function. */
PROBE(query_callback_keeps_array)
{
    query_probe_call_t *call = call_for(act, PMIX_QUERY_NAMESPACES, NULL);
    infos_t copy = {0};
    call->keeps = true;
    if (!found(act, ask_nb(act, call, &copy)))
        return;
    value_set(&act->observation->value, PMIX_BOOL, &(bool){call->release != NULL});
    probe_pause(act, QUIET);
    /* An array that is lent without a release function lasts only as long as the callback. */
    if (call->release || act->executor->frees_results) {
        CHECK(strcmp(text_for(call->given, PMIX_QUERY_NAMESPACES),
                     text_for(copy, PMIX_QUERY_NAMESPACES)) == 0,
              "the array changed after the callback");
        give_back(call);
    }
    infos_free(&copy);
}

PROBE(query_calls_back_once)
{
    query_probe_call_t *call = call_for(act, act_string(act, PROBE_WITH), NULL);
    infos_t results = {0};
    pmix_status_t status = act->api->PMIx_Query_info_nb(call->queries, 1, answered, call);
    if (status == PMIX_SUCCESS && probe_await(act, &call->latch, PATIENCE))
        results = call->copy;
    probe_pause(act, QUIET);
    int count = call->callbacks;
    CHECK(count == (status == PMIX_SUCCESS), "%d callbacks came", count);
    infos_free(&results);
}

PROBE(query_in_callback)
{
    query_probe_call_t *call = call_for(act, PMIX_QUERY_NAMESPACES, NULL);
    infos_t results = {0};
    call->nests = true;
    if (found(act, ask_nb(act, call, &results)))
        CHECK_STATUS(call->inside_status, PMIX_ERR_WOULD_BLOCK);
    infos_free(&results);
}

PROBE(query_twice)
{
    infos_t results = {0};
    const pmix_value_t *last;
    query_probe_call_t *call = call_for(act, PMIX_QUERY_NAMESPACES, PMIX_QUERY_NAMESPACES);
    if (lists_namespaces(act) && CHECK_STATUS(ask_nb(act, call, &results), PMIX_SUCCESS))
        CHECK(answers_for(results, PMIX_QUERY_NAMESPACES, &last) == 2, "there are not two answers");
    infos_free(&results);
}

static void check_many(act_t *act, pmix_status_t (*form)(act_t *, query_probe_call_t *, infos_t *))
{
    query_probe_call_t *call = call_for(act, PMIX_QUERY_NAMESPACES, NULL);
    const pmix_query_t one = call->queries[0];
    call->count = (size_t)act_integer(act, PROBE_WITH, 1);
    call->queries = probe_keep(act, call->count * sizeof(one));
    for (size_t i = 0; i < call->count; i++)
        call->queries[i] = one;
    infos_t results = {0};
    const pmix_value_t *last;
    if (lists_namespaces(act) && CHECK_STATUS(form(act, call, &results), PMIX_SUCCESS)) {
        size_t count = answers_for(results, PMIX_QUERY_NAMESPACES, &last);
        CHECK(count == call->count, "%zu queries got %zu answers", call->count, count);
        CHECK(strstr(text_for(results, PMIX_QUERY_NAMESPACES), act->executor->nspace),
              "the last answer lacks the caller's namespace");
    }
    infos_free(&results);
}

PROBE(query_many)
{
    NEEDS(PMIx_Query_info);
    check_many(act, ask);
}

PROBE(query_many_nb)
{
    check_many(act, ask_nb);
}

PROBE(query_many_requests)
{
    size_t count = (size_t)act_integer(act, PROBE_WITH, 1), started = 0, right = 0;
    if (!lists_namespaces(act))
        return;
    query_probe_call_t **calls = probe_keep(act, count * sizeof(query_probe_call_t *));
    for (; started < count; started++) {
        query_probe_call_t *call = calls[started] = call_for(act, PMIX_QUERY_NAMESPACES, NULL);
        ask_afresh(call, 0);
        if (!CHECK_STATUS(act->api->PMIx_Query_info_nb(call->queries, 1, answered, call),
                          PMIX_SUCCESS))
            break;
    }
    for (size_t i = 0; i < started; i++)
        if (!CHECK(probe_await(act, &calls[i]->latch, PATIENCE), "call %zu got no callback", i + 1))
            return;
    probe_pause(act, QUIET);
    for (size_t i = 0; i < started; i++) {
        right += calls[i]->callbacks == 1 && calls[i]->status == PMIX_SUCCESS &&
                 strstr(text_for(calls[i]->copy, PMIX_QUERY_NAMESPACES), act->executor->nspace);
        infos_free(&calls[i]->copy);
    }
    CHECK(right == started, "%zu of %zu calls called back once with the answer", right, started);
}

PROBE(query_abi_format)
{
    const char *key = act_string(act, PROBE_WITH);
    infos_t results = {0};
    if (!found(act, ask_nb(act, call_for(act, key, NULL), &results)))
        return;
    const char *text = text_for(results, key), *rest = text;
    int length;
    do {
        length = 0;
        (void)sscanf(rest, " %*[0-9].%*[0-9]%n", &length);
        rest += length;
    } while (length && *rest == ',' && rest++);
    CHECK(length && !*rest, "\"%s\" is not a list of MAJOR.MINOR", text);
    infos_free(&results);
}

static bool all_framed(act_t *act, infos_t results)
{
    bool framed = true;
    for (size_t i = 0; i < results.count; i++)
        framed &= PMIX_CHECK_KEY(&results.items[i], PMIX_QUERY_RESULTS);
    return CHECK(framed, "the results are not inside PMIX_QUERY_RESULTS");
}

static bool expects_flat(const act_t *act)
{
    return profile_has(act->executor->profile, SWITCH_FLAT_QUERY_RESULTS);
}

static void check_flat(act_t *act, infos_t results, size_t answers)
{
    size_t count = 0;
    for (size_t i = 0; i < results.count; i++)
        count += PMIX_CHECK_KEY(&results.items[i], PMIX_QUERY_NAMESPACES);
    CHECK(count == answers, "%zu answers are at the top of the results, not %zu", count, answers);
}

static void check_framed(act_t *act, infos_t results)
{
    if (!all_framed(act, results) ||
        !CHECK(results.count == 2, "two queries gave %zu results", results.count))
        return;
    /* The documents do not say in which order the queries are answered. */
    size_t longer = infos_in(&results.items[1].value).count > 1;
    infos_t plain = infos_in(&results.items[!longer].value),
            qualified = infos_in(&results.items[longer].value);
    CHECK(infos_string(plain, PMIX_QUERY_NAMESPACES) &&
              infos_string(qualified, PMIX_QUERY_NAMESPACES),
          "a query lacks its answer");
    CHECK(qualified.count == 2 && PMIX_CHECK_KEY(qualified.items, PMIX_QUERY_QUALIFIERS) &&
              infos_flag(infos_in(&qualified.items->value), PMIX_QUERY_REFRESH_CACHE),
          "the results do not begin with the query's qualifiers");
}

static void check_shape(act_t *act, pmix_status_t (*form)(act_t *, query_probe_call_t *, infos_t *))
{
    query_probe_call_t *call = call_for(act, PMIX_QUERY_NAMESPACES, PMIX_QUERY_NAMESPACES);
    ask_afresh(call, 1);
    infos_t results = {0};
    if (lists_namespaces(act) && CHECK_STATUS(form(act, call, &results), PMIX_SUCCESS)) {
        if (expects_flat(act))
            check_flat(act, results, 2);
        else
            check_framed(act, results);
    }
    infos_free(&results);
}

PROBE(query_shape)
{
    NEEDS(PMIx_Query_info);
    check_shape(act, ask);
}

PROBE(query_shape_nb)
{
    check_shape(act, ask_nb);
}

PROBE(query_shape_of_nothing)
{
    infos_t results = {0};
    size_t least = profile_has(act->executor->profile, SWITCH_EMPTY_QUERY_RESULTS) ? 2 : 1;
    if (lists_namespaces(act) &&
        CHECK_STATUS(ask_nb(act, call_for(act, UNKNOWN_KEY, PMIX_QUERY_NAMESPACES), &results),
                     PMIX_ERR_PARTIAL_SUCCESS)) {
        if (expects_flat(act))
            check_flat(act, results, 1);
        else if (all_framed(act, results))
            CHECK(results.count >= least && results.count <= 2, "two queries gave %zu results",
                  results.count);
    }
    infos_free(&results);
}

PROBE(query_then_stop)
{
    query_probe_call_t *call = call_for(act, PMIX_QUERY_STABLE_ABI_VERSION, NULL);
    CHECK_STATUS(act->api->PMIx_Query_info_nb(call->queries, 1, answered, call), PMIX_SUCCESS);
    act->api->PMIx_Progress_thread_stop(NULL, 0);
    CHECK(call->callbacks == 1, "the engine stopped before the callback that was queued");
    infos_free(&call->copy);
}
