/* Libraries whose groups go wrong only after many calls, past a size, or in one form. */
#include "conformance/tests/mutants/mutant.h"

#define FORM_PARAMETERS                                                                            \
    const char *grp, const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info, size_t ninfo
#define HOST_PARAMETERS                                                                            \
    pmix_group_operation_t op, char *grp, const pmix_proc_t *procs, size_t nprocs,                 \
        const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc, void *cbdata

enum { SHORT_NAME = 63, FEW_MEMBERS = 8, FEW_TRACKERS = 8 };

static pmix_status_t construct_with_a_narrow_id(FORM_PARAMETERS, pmix_info_t **results,
                                                size_t *nresults)
{
    pmix_status_t status =
        real_api.PMIx_Group_construct(grp, procs, nprocs, info, ninfo, results, nresults);
    for (size_t i = 0; status == PMIX_SUCCESS && i < *nresults; i++)
        if (PMIX_CHECK_KEY(&(*results)[i], PMIX_GROUP_CONTEXT_ID))
            (*results)[i].value.data.size &= UINT8_MAX;
    return status;
}

DEEP_MUTANT(group_keeps_its_context_id_in_a_byte, "group.many-groups/blocking")
{
    api->PMIx_Group_construct = construct_with_a_narrow_id;
}

static pmix_status_t construct_with_a_short_name(FORM_PARAMETERS, pmix_info_t **results,
                                                 size_t *nresults)
{
    char name[SHORT_NAME + 1] = {0};
    strncpy(name, grp, SHORT_NAME);
    return real_api.PMIx_Group_construct(name, procs, nprocs, info, ninfo, results, nresults);
}

DEEP_MUTANT(group_cuts_a_long_name, "group.similar-names/long")
{
    api->PMIx_Group_construct = construct_with_a_short_name;
}

static void ignore(pmix_status_t status, void *cbdata)
{
}

/* With its trackers used up, it sends the request and does not wait. */
static pmix_status_t destruct_until_a_limit(const char *grp, const pmix_info_t *info, size_t ninfo)
{
    if (++*MUTANT_STATE(unsigned) > FEW_TRACKERS)
        return real_api.PMIx_Group_destruct_nb(strcpy(mutant_keep(strlen(grp) + 1), grp), NULL, 0,
                                               ignore, NULL);
    return real_api.PMIx_Group_destruct(grp, info, ninfo);
}

DEEP_MUTANT(ninth_destruct_does_not_wait, "group.rounds-wait/blocking")
{
    api->PMIx_Group_destruct = destruct_until_a_limit;
}

static pmix_status_t construct_nb_of_few(FORM_PARAMETERS, pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    if (nprocs > FEW_MEMBERS)
        return PMIX_ERR_OUT_OF_RESOURCE;
    return real_api.PMIx_Group_construct_nb(grp, procs, nprocs, info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(nonblocking_construct_takes_eight_members, "group.many-members/nb")
{
    api->PMIx_Group_construct_nb = construct_nb_of_few;
}

static pmix_status_t construct_remembering_failure(FORM_PARAMETERS, pmix_info_t **results,
                                                   size_t *nresults)
{
    pmix_status_t *earlier = MUTANT_STATE(pmix_status_t),
                  status = real_api.PMIx_Group_construct(grp, procs, nprocs, info, ninfo, results,
                                                         nresults);
    if (*earlier == PMIX_SUCCESS)
        *earlier = status;
    return *earlier;
}

DEEP_MUTANT(group_failure_sticks, "group.after-failure/blocking")
{
    api->PMIx_Group_construct = construct_remembering_failure;
}

static pmix_status_t host_counting_in_a_byte(HOST_PARAMETERS)
{
    return real_host.group(op, grp, procs, nprocs, info, (uint8_t)ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(group_counts_its_directives_in_a_byte, "group.many-directives/blocking")
{
    host->group = host_counting_in_a_byte;
}
