/* Libraries whose forwarding goes wrong only after many calls, or past a size. */
#include "conformance/tests/mutants/mutant.h"

enum { FEW = 8 };

static pmix_byte_object_t *sized_in_16_bits(const pmix_byte_object_t *bo)
{
    pmix_byte_object_t *cut = mutant_keep(sizeof(*cut));
    *cut = (pmix_byte_object_t){bo->bytes, (uint16_t)bo->size};
    return cut;
}

static pmix_status_t deliver_in_16_bits(const pmix_proc_t *source, pmix_iof_channel_t channel,
                                        const pmix_byte_object_t *bo, const pmix_info_t *info,
                                        size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_server_IOF_deliver(source, channel, sized_in_16_bits(bo), info, ninfo,
                                            cbfunc, cbdata);
}

DEEP_MUTANT(output_is_sized_in_16_bits, "iof.large-output/callback")
{
    api->PMIx_server_IOF_deliver = deliver_in_16_bits;
}

static pmix_status_t push_in_16_bits(const pmix_proc_t *targets, size_t ntargets,
                                     pmix_byte_object_t *bo, const pmix_info_t *info, size_t ninfo,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_IOF_push(targets, ntargets, bo ? sized_in_16_bits(bo) : NULL, info, ninfo,
                                  cbfunc, cbdata);
}

DEEP_MUTANT(input_is_sized_in_16_bits, "iof.large-input")
{
    api->PMIx_IOF_push = push_in_16_bits;
}

static pmix_status_t pull_from_few(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                   size_t ninfo, pmix_iof_channel_t channel,
                                   pmix_iof_cbfunc_t cbfunc, pmix_hdlr_reg_cbfunc_t registered,
                                   void *cbdata)
{
    return real_api.PMIx_IOF_pull(procs, nprocs < FEW ? nprocs : FEW, info, ninfo, channel, cbfunc,
                                  registered, cbdata);
}

DEEP_MUTANT(pull_takes_eight_sources, "iof.many-sources")
{
    api->PMIx_IOF_pull = pull_from_few;
}

static pmix_status_t deregister_until_a_limit(size_t id, const pmix_info_t *info, size_t ninfo,
                                              pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (++*MUTANT_STATE(unsigned) > FEW)
        return PMIX_OPERATION_SUCCEEDED;
    return real_api.PMIx_IOF_deregister(id, info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(ninth_pull_is_never_ended, "iof.pull-rounds")
{
    api->PMIx_IOF_deregister = deregister_until_a_limit;
}
