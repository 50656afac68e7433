/* Fences: the nodes' data is joined once, and the same bytes go to them all. */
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
    errand_t *errand =
        errand_new("fence_nb", NULL, INFOS(info, ninfo), errand_finish_modex, cbdata);
    errand->callback.modex = cbfunc;
    errand->payload = data ? blob_new(data, ndata) : NULL;
    /* The manual gives the data to the host. */
    if (!errand->daemon->env->quirks.keeps_fence_data)
        free(data);
    write_items(&errand->body, PMIX_PROC, procs, nprocs);
    return errand_send(errand);
}

static void complete(gather_t *gather)
{
    blob_t *joined = petitions_join_payloads(gather->arrivals, gather->arrival_count);
    gather_finish(gather, PMIX_SUCCESS, NULL, joined);
    counted_drop(joined);
}

/* A fault-tolerant fence across a group holds among whoever is still there. */
static void complete_on_survivors(muster_t *muster)
{
    blob_t *joined = petitions_join_payloads(muster->arrivals, muster->arrival_count);
    muster_finish(muster, PMIX_SUCCESS, NULL, joined);
    counted_drop(joined);
}

static void serve_fence(petition_t *petition, infos_t directives)
{
    static const gather_kind_t kind = {complete};
    static const muster_kind_t tolerant = {.complete = complete_on_survivors};
    const char *group = infos_string(directives, PMIX_GROUP_ID);
    if (group && infos_flag(directives, PMIX_GROUP_FT_COLLECTIVE))
        muster_join(petition, &tolerant, group, directives);
    else
        gather_join(petition, &kind, NULL, directives);
}

UPCALL(fence_nb, on_fence, attributes);
COLLECTIVE_SERVICE("fence_nb", serve_fence, attributes);
