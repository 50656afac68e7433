/* Libraries whose allocations, blocks or sessions go wrong only at the n-th call, past a size or
 * count, after another operation, or in one form of a call. */
#include "conformance/tests/mutants/mutant.h"

enum { SMALL_TABLE = 8 };

typedef struct {
    unsigned calls;
    pmix_status_t failure; /* of the last call */
    char text[PMIX_MAX_KEYLEN + 1];
} scheduler_history_t;

#define HISTORY MUTANT_STATE(scheduler_history_t)

static pmix_status_t allocation_with_stale_id(pmix_alloc_directive_t directive, pmix_info_t *info,
                                              size_t ninfo, pmix_info_t **results, size_t *nresults)
{
    pmix_status_t status =
        real_api.PMIx_Allocation_request(directive, info, ninfo, results, nresults);
    pmix_value_t *id = (pmix_value_t *)infos_find(INFOS(*results, *nresults), PMIX_ALLOC_ID);
    if (!id)
        return status;
    if (++HISTORY->calls <= SMALL_TABLE) {
        snprintf(HISTORY->text, sizeof(HISTORY->text), "%s", id->data.string);
    } else {
        free(id->data.string);
        id->data.string = mem_strdup(HISTORY->text);
    }
    return status;
}

DEEP_MUTANT(ninth_allocation_has_the_id_of_the_eighth, "allocation.rounds/blocking")
{
    api->PMIx_Allocation_request = allocation_with_stale_id;
}

static pmix_status_t allocation_keeping_its_error(pmix_alloc_directive_t directive,
                                                  pmix_info_t *info, size_t ninfo,
                                                  pmix_info_t **results, size_t *nresults)
{
    pmix_status_t status =
        real_api.PMIx_Allocation_request(directive, info, ninfo, results, nresults);
    if (status == PMIX_ERR_TIMEOUT)
        HISTORY->failure = status;
    return HISTORY->failure ? HISTORY->failure : status;
}

DEEP_MUTANT(allocation_after_a_timeout_times_out, "allocation.after-failure/timeout")
{
    api->PMIx_Allocation_request = allocation_keeping_its_error;
}

static pmix_status_t allocate_with_short_counts(const pmix_proc_t *client,
                                                pmix_alloc_directive_t directive,
                                                const pmix_info_t *data, size_t ndata,
                                                pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_info_t *copy = mutant_cut_strings(data, ndata, SIZE_MAX);
    for (size_t i = 0; i < ndata; i++)
        if (copy[i].value.type == PMIX_UINT64)
            copy[i].value.data.uint64 = (uint32_t)copy[i].value.data.uint64;
    return real_host.allocate(client, directive, copy, ndata, cbfunc, cbdata);
}

DEEP_MUTANT(allocation_counts_have_32_bits, "allocation.large-counts")
{
    host->allocate = allocate_with_short_counts;
}

static pmix_status_t allocation_nb_cutting(pmix_alloc_directive_t directive, pmix_info_t *info,
                                           size_t ninfo, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_Allocation_request_nb(
        directive, mutant_cut_strings(info, ninfo, UINT16_MAX), ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(allocation_nb_cuts_strings_at_65535, "allocation.long-values/nb")
{
    api->PMIx_Allocation_request_nb = allocation_nb_cutting;
}

static pmix_status_t block_of_few_units(pmix_resource_block_directive_t directive, char *block,
                                        const pmix_resource_unit_t *units, size_t nunits,
                                        const pmix_info_t *info, size_t ninfo)
{
    return real_api.PMIx_Resource_block(directive, block, units, (uint16_t)nunits, info, ninfo);
}

DEEP_MUTANT(block_counts_its_units_in_16_bits, "block.many-units/65537")
{
    api->PMIx_Resource_block = block_of_few_units;
}

static pmix_status_t block_with_short_name(const pmix_proc_t *requestor,
                                           pmix_resource_block_directive_t directive,
                                           const char *block, const pmix_resource_unit_t *units,
                                           size_t nunits, const pmix_info_t *info, size_t ninfo,
                                           pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    pmix_nspace_t name;
    PMIx_Load_nspace(name, block);
    return real_host.resource_block(requestor, directive, name, units, nunits, info, ninfo, cbfunc,
                                    cbdata);
}

DEEP_MUTANT(block_name_is_cut_at_255, "block.large-counts/blocking")
{
    host->resource_block = block_with_short_name;
}

/* It takes a deletion of the name that it last deleted for a repetition. */
static pmix_status_t block_nb_deleting_once(pmix_resource_block_directive_t directive, char *block,
                                            const pmix_resource_unit_t *units, size_t nunits,
                                            const pmix_info_t *info, size_t ninfo,
                                            pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (directive == PMIX_RESOURCE_BLOCK_DELETE && block) {
        if (strcmp(HISTORY->text, block) == 0)
            return PMIX_OPERATION_SUCCEEDED;
        snprintf(HISTORY->text, sizeof(HISTORY->text), "%s", block);
    }
    return real_api.PMIx_Resource_block_nb(directive, block, units, nunits, info, ninfo, cbfunc,
                                           cbdata);
}

DEEP_MUTANT(block_nb_deletes_a_name_only_once, "block.rounds/nb")
{
    api->PMIx_Resource_block_nb = block_nb_deleting_once;
}

static pmix_status_t session_with_short_id(const pmix_proc_t *requestor, uint32_t session,
                                           const pmix_info_t *directives, size_t ndirs,
                                           pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    return real_host.session_control(requestor, session == UINT32_MAX ? session : (uint16_t)session,
                                     directives, ndirs, cbfunc, cbdata);
}

DEEP_MUTANT(session_ids_have_16_bits, "session.large-ids/blocking")
{
    host->session_control = session_with_short_id;
}

static pmix_status_t session_keeping_its_error(uint32_t session, const pmix_info_t *directives,
                                               size_t ndirs, pmix_info_cbfunc_t cbfunc,
                                               void *cbdata)
{
    pmix_status_t status =
        real_api.PMIx_Session_control(session, directives, ndirs, cbfunc, cbdata);
    if (!cbfunc && status != PMIX_OPERATION_SUCCEEDED)
        HISTORY->failure = status;
    return !cbfunc && HISTORY->failure ? HISTORY->failure : status;
}

DEEP_MUTANT(blocking_session_control_keeps_its_error, "session.after-failure/blocking")
{
    api->PMIx_Session_control = session_keeping_its_error;
}
