/* Groups that go on without some of their members. */
#include "conformance/reproduce/host/pieces/daemon.h"

/* By these, pmixsim's library and its host tell each other who is missing, and who leads. */
#define ABSENT "pmix.sim.grp.absent"
#define LEADER "pmix.sim.grp.leader"

/* The documents differ on this. */
pmix_status_t status_of_partial_group = PMIX_SUCCESS;

/* The documents differ on whether a construct that reports its losses goes on without them. */
bool notified_construct_survives;

/* Whether losses are reported. A destruct that does not say follows the group's construct. */
static bool notifies(const host_request_t *request, bool forms)
{
    const char *name = about_group("notifies", find_string(request->info, PMIX_GROUP_ID), NOBODY);
    bool asked = any_flag(request->info, PMIX_GROUP_NOTIFY_TERMINATION);
    if (forms)
        post(name, &asked, sizeof(asked));
    const bool *of_construct = peek(name, NULL);
    if (find_info(request->info, PMIX_GROUP_NOTIFY_TERMINATION))
        return asked;
    return of_construct && *of_construct;
}

/* It is lost, its node never came, or its server has stopped waiting for it. */
static bool has_failed(const host_request_t *request, int process)
{
    bool failed = is_lost(process) || !has_flag(request->info, processes[process].node);
    for (size_t i = 0; i < request->info.count; i++) {
        const pmix_info_t *info = &request->info.items[i];
        if (strcmp(info->key, ABSENT) == 0)
            failed |=
                is_named(process, info->value.data.darray->array, info->value.data.darray->size);
    }
    return failed && !has_left(request, process);
}

/* Those of the named processes that have failed, or the others, in the order of their naming. */
static pmix_value_t members_that(const host_request_t *request, bool failed)
{
    pmix_proc_t *members = calloc((size_t)process_count * request->nprocs + 1, sizeof(pmix_proc_t));
    size_t count = 0;
    for (size_t n = 0; n < request->nprocs; n++)
        for (int i = 0; i < process_count; i++)
            if (is_named(i, &request->procs[n], 1) && has_failed(request, i) == failed)
                members[count++] = *proc(processes[i].nspace, processes[i].rank);
    return array(PMIX_PROC, members, count);
}

pmix_status_t settle_among_survivors(host_request_t *request, pmix_status_t status, bool forms)
{
    const pmix_value_t *leader = find_info(request->info, LEADER);
    pmix_value_t failed = members_that(request, true);
    size_t losses = failed.data.darray->size;
    bool optional = forms && any_flag(request->info, PMIX_GROUP_OPTIONAL);
    /* The followers of a lost leader decide for themselves. */
    bool tolerant = (notifies(request, forms) && (!forms || notified_construct_survives)) ||
                    optional || any_flag(request->info, PMIX_GROUP_FT_COLLECTIVE) ||
                    (leader && losses == 1 && has_failed(request, process_of(leader->data.proc)));
    if (status == PMIX_SUCCESS || (optional && status == PMIX_ERR_TIMEOUT))
        status = local_status(request);
    if (status == PMIX_SUCCESS && losses)
        status = PMIX_ERR_LOST_CONNECTION;
    if (status == PMIX_ERR_LOST_CONNECTION && tolerant)
        status = PMIX_SUCCESS;
    if (status != PMIX_SUCCESS || !forms)
        return status;
    add_info(&request->results, PMIX_GROUP_MEMBERSHIP, members_that(request, false));
    if (is_release("OpenPMIx"))
        return optional && losses ? status_of_partial_group : PMIX_SUCCESS;
    if (leader)
        add_info(&request->results, LEADER, *leader);
    if (losses)
        add_info(&request->results, ABSENT, failed);
    if (losses && optional)
        add_info(&request->results, PMIX_GROUP_OPTIONAL, VALUE(PMIX_BOOL, bool, true));
    return PMIX_SUCCESS;
}
