/* Mutants of the forwarding of input and output. */
#include "conformance/tests/mutants/mutant.h"

#define PULL_PARAMETERS                                                                            \
    const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info, size_t ninfo,                \
        pmix_iof_channel_t channel, pmix_iof_cbfunc_t cbfunc, pmix_hdlr_reg_cbfunc_t registered,   \
        void *cbdata

static pmix_status_t pull_whole_job(PULL_PARAMETERS)
{
    pmix_proc_t job;
    PMIx_Load_procid(&job, procs->nspace, PMIX_RANK_WILDCARD);
    return PMIx_IOF_pull(&job, 1, info, ninfo, channel, cbfunc, registered, cbdata);
}

MUTANT(pull_ignores_the_rank, "iof.pull-only-named")
{
    api->PMIx_IOF_pull = pull_whole_job;
}

static pmix_status_t pull_both(PULL_PARAMETERS)
{
    return PMIx_IOF_pull(procs, nprocs, info, ninfo,
                         PMIX_FWD_STDOUT_CHANNEL | PMIX_FWD_STDERR_CHANNEL, cbfunc, registered,
                         cbdata);
}

MUTANT(pull_ignores_the_channel, "iof.pull-only-named")
{
    api->PMIx_IOF_pull = pull_both;
}

MUTANT(pull_accepts_input, "iof.pull-stdin")
{
    api->PMIx_IOF_pull = pull_both;
}

static pmix_status_t pull_plainly(PULL_PARAMETERS)
{
    return PMIx_IOF_pull(procs, nprocs, NULL, 0, channel, cbfunc, registered, cbdata);
}

MUTANT(pull_does_not_buffer, "iof.buffer-size")
{
    api->PMIx_IOF_pull = pull_plainly;
}

static void discard(size_t id, pmix_iof_channel_t channel, pmix_proc_t *source,
                    pmix_byte_object_t *payload, pmix_info_t *info, size_t ninfo)
{
}

static pmix_status_t pull_silently(PULL_PARAMETERS)
{
    return PMIx_IOF_pull(procs, nprocs, info, ninfo, channel, cbfunc ? cbfunc : discard, registered,
                         cbdata);
}

MUTANT(pull_without_callback_loses_output, "iof.pull-no-callback")
{
    api->PMIx_IOF_pull = pull_silently;
}

static pmix_status_t stay_registered(size_t id, const pmix_info_t *info, size_t ninfo,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(deregister_keeps_the_pull, "iof.deregister")
{
    api->PMIx_IOF_deregister = stay_registered;
}

static pmix_status_t push_to_first(const pmix_proc_t *targets, size_t ntargets,
                                   pmix_byte_object_t *bo, const pmix_info_t *info, size_t ninfo,
                                   pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    pmix_proc_t first;
    PMIx_Load_procid(&first, targets->nspace, 0);
    return PMIx_IOF_push(&first, 1, bo, info, ninfo, cbfunc, cbdata);
}

MUTANT(push_reaches_only_rank_zero, "iof.push-wildcard")
{
    api->PMIx_IOF_push = push_to_first;
}

static pmix_status_t deliver_bare(const pmix_proc_t *source, pmix_iof_channel_t channel,
                                  const pmix_byte_object_t *bo, const pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIx_server_IOF_deliver(source, channel, bo, NULL, 0, cbfunc, cbdata);
}

MUTANT(deliver_drops_its_info, "iof.deliver-info")
{
    api->PMIx_server_IOF_deliver = deliver_bare;
}

static pmix_status_t control_all(const pmix_proc_t *source, pmix_iof_channel_t channel, bool xoff,
                                 const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                 void *cbdata)
{
    return PMIx_server_IOF_flow_control(NULL, channel, xoff, info, ninfo, cbfunc, cbdata);
}

MUTANT(flow_control_ignores_the_source, "iof.flow-source")
{
    api->PMIx_server_IOF_flow_control = control_all;
}

static pmix_status_t accept_any_pull(const pmix_proc_t *procs, size_t nprocs,
                                     const pmix_info_t *info, size_t ninfo,
                                     pmix_iof_channel_t channels, pmix_op_cbfunc_t cbfunc,
                                     void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(host_forwards_nothing, "iof.host-forwards")
{
    host->iof_pull = accept_any_pull;
}

MUTANT(host_accepts_any_pull, "iof.host-refuses")
{
    host->iof_pull = accept_any_pull;
}
