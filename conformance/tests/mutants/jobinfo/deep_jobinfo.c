/* Libraries whose reserved keys and resolves go wrong only when repeated, past a count, or after
 * another call. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t get_reserved_in_8_bits(const pmix_proc_t *proc, const char *key,
                                            const pmix_info_t *info, size_t ninfo,
                                            pmix_value_t **value)
{
    pmix_proc_t cut = *proc;
    if (PMIx_Check_reserved_key(key) && proc->rank < PMIX_RANK_VALID)
        cut.rank = (uint8_t)proc->rank;
    return real_api.PMIx_Get(&cut, key, info, ninfo, value);
}

DEEP_MUTANT(reserved_keys_repeat_after_256_ranks, "reserved.many-ranks")
{
    api->PMIx_Get = get_reserved_in_8_bits;
}

/* As if a peer's posted data took the place of what the host gave. */
static pmix_status_t get_overwriting_reserved(const pmix_proc_t *proc, const char *key,
                                              const pmix_info_t *info, size_t ninfo,
                                              pmix_value_t **value)
{
    bool *got_posted = MUTANT_STATE(bool);
    if (!PMIx_Check_reserved_key(key))
        *got_posted = true;
    else if (*got_posted && proc && proc->rank < PMIX_RANK_VALID)
        return PMIX_ERR_NOT_FOUND;
    return real_api.PMIx_Get(proc, key, info, ninfo, value);
}

DEEP_MUTANT(posted_data_displaces_reserved_keys, "reserved.through-exchanges/blocking")
{
    api->PMIx_Get = get_overwriting_reserved;
}

static pmix_status_t resolve_first_node(const char *nodename, const pmix_nspace_t nspace,
                                        pmix_proc_t **procs, size_t *nprocs)
{
    char **first_node = MUTANT_STATE(char *);
    if (!*first_node && nodename)
        *first_node = memcpy(mutant_keep(strlen(nodename) + 1), nodename, strlen(nodename) + 1);
    return real_api.PMIx_Resolve_peers(*first_node, nspace, procs, nprocs);
}

DEEP_MUTANT(resolve_repeats_its_first_answer, "resolve.rounds")
{
    api->PMIx_Resolve_peers = resolve_first_node;
}

static pmix_status_t resolve_255(const char *nodename, const pmix_nspace_t nspace,
                                 pmix_proc_t **procs, size_t *nprocs)
{
    pmix_status_t status = real_api.PMIx_Resolve_peers(nodename, nspace, procs, nprocs);
    if (status == PMIX_SUCCESS && *nprocs > UINT8_MAX)
        *nprocs = UINT8_MAX;
    return status;
}

DEEP_MUTANT(resolve_gives_255_peers_at_most, "resolve.many-peers/257")
{
    api->PMIx_Resolve_peers = resolve_255;
}
