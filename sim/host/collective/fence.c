/* PMIx_Fence. The nodes' data is joined once, and the same bytes go to them all. */
#include "sim/host/collective/collective.h"
#include "sim/host/group/group_collective.h"
#include "sim/host/upcall.h"

static const char *const attributes[] = {PMIX_COLLECT_DATA,
                                         PMIX_COLLECT_GENERATED_JOB_INFO,
                                         PMIX_TIMEOUT,
                                         PMIX_LOCAL_COLLECTIVE_STATUS,
                                         PMIX_GROUP_FT_COLLECTIVE,
                                         NULL};

static pmix_status_t on_fence(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, char *data, size_t ndata, pmix_modex_cbfunc_t cbfunc,
                              void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("fence_nb", NULL, INFOS(info, ninfo), upcall_finish_modex, cbdata);
    request->callback.modex = cbfunc;
    request->declares = true;
    request->payload = data ? blob_new(data, ndata) : NULL;
    /* The manual gives the data to the host. */
    if (!request->daemon->env->quirks.keeps_fence_data)
        free(data);
    write_items(&request->body, PMIX_PROC, procs, nprocs);
    return upcall_request_send(request);
}

static void complete(host_collective_t *collective)
{
    blob_t *joined = rm_requests_join_payloads(collective->arrivals, collective->arrival_count);
    host_collective_finish(collective, PMIX_SUCCESS, NULL, joined);
    counted_drop(joined);
}

/* A fault-tolerant fence across a group holds among whoever is still there. */
static void complete_on_survivors(group_collective_t *collective)
{
    blob_t *joined = rm_requests_join_payloads(collective->arrivals, collective->arrival_count);
    group_collective_finish(collective, PMIX_SUCCESS, NULL, joined);
    counted_drop(joined);
}

static void serve_fence(rm_request_t *request, infos_t directives)
{
    static const host_collective_kind_t kind = {complete};
    static const group_collective_kind_t tolerant = {.complete = complete_on_survivors};
    const char *group = infos_string(directives, PMIX_GROUP_ID);
    if (group && infos_flag(directives, PMIX_GROUP_FT_COLLECTIVE)) {
        group_collective_join(request, &tolerant, group, directives);
        return;
    }
    footprint_extend(EXTENT_DECLARED);
    host_collective_join(request, &kind, NULL, directives);
}

UPCALL(fence_nb, on_fence, attributes);
COLLECTIVE_SERVICE("fence_nb", serve_fence, attributes);
