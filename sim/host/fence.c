/* Fences: the nodes' data is joined once, and the same bytes go to them all. */
#include "sim/host/gather.h"
#include "sim/host/upcall.h"

static const char *const attributes[] = {PMIX_COLLECT_DATA, PMIX_COLLECT_GENERATED_JOB_INFO,
                                         PMIX_TIMEOUT, PMIX_LOCAL_COLLECTIVE_STATUS, NULL};

static pmix_status_t on_fence(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, char *data, size_t ndata, pmix_modex_cbfunc_t cbfunc,
                              void *cbdata)
{
    errand_t *errand =
        errand_new("fence_nb", NULL, INFOS(info, ninfo), errand_finish_modex, cbdata);
    errand->callback.modex = cbfunc;
    errand->payload = data ? blob_new(data, ndata) : NULL;
    /* The manual gives the data to the host, but released libraries may still use it. */
    if (!errand->daemon->site->foreign_version)
        free(data);
    write_items(&errand->body, PMIX_PROC, procs, nprocs);
    return errand_send(errand);
}

static void complete(gather_t *gather)
{
    size_t size = 0;
    for (size_t i = 0; i < gather->arrival_count; i++)
        size += gather->arrivals[i]->payload ? gather->arrivals[i]->payload->size : 0;
    blob_t *joined = blob_new(NULL, size);
    char *at = joined->data;
    for (size_t i = 0; i < gather->arrival_count; i++) {
        const blob_t *part = gather->arrivals[i]->payload;
        if (part)
            at = mempcpy(at, part->data, part->size);
    }
    gather_finish(gather, PMIX_SUCCESS, NULL, joined);
    counted_drop(joined);
}

static void serve_fence(petition_t *petition, infos_t directives)
{
    static const gather_kind_t kind = {complete};
    gather_join(petition, &kind, NULL, directives);
}

UPCALL(fence_nb, on_fence, attributes);
COLLECTIVE_SERVICE("fence_nb", serve_fence, attributes);
