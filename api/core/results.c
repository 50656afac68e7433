#include "api/core/results.h"
#include "api/core/call.h"

typedef struct {
    call_t call;
    pmix_status_t if_lost; /* the outcome if the server goes before it has answered */
} results_call_t;

void results_release(void *results)
{
    infos_free(results);
    free(results);
}

static void finish(library_t *library, call_t *call, message_t *reply)
{
    if (!call->callback.info)
        return;
    reader_t in = message_reader(reply);
    infos_t results = read_infos(&in);
    pmix_status_t status = reply->operation ? reply->status : ((results_call_t *)call)->if_lost;
    if (results.count)
        call->callback.info(status, results.items, results.count, call->cbdata, results_release,
                            mem_copy(&results, sizeof(results)));
    else
        call->callback.info(status, NULL, 0, call->cbdata, NULL, NULL);
}

pmix_status_t call_for_results(library_t *library, message_t *message, pmix_status_t if_lost,
                               pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    call_t *call = call_new(sizeof(results_call_t), finish, cbdata);
    call->callback.info = cbfunc;
    ((results_call_t *)call)->if_lost = if_lost;
    return call_send(library, call, message);
}

results_waiter_t results_waiter(pmix_info_t **results, size_t *count)
{
    if (results)
        *results = NULL;
    if (count)
        *count = 0;
    return (results_waiter_t){.results = count ? results : NULL, .count = count};
}

void results_waiter_done(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                         pmix_release_cbfunc_t release, void *release_data)
{
    results_waiter_t *waiter = cbdata;
    if (waiter->results &&
        items_copy(PMIX_INFO, (void **)waiter->results, info, ninfo) == PMIX_SUCCESS)
        *waiter->count = ninfo;
    if (release)
        release(release_data);
    waiter_done(status, &waiter->waiter);
}
