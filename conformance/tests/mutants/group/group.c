/* Mutants of groups and process sets. */
#include "conformance/tests/mutants/mutant.h"

#define HOST_PARAMETERS                                                                            \
    pmix_group_operation_t op, char *grp, const pmix_proc_t *procs, size_t nprocs,                 \
        const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc, void *cbdata
#define FORM_PARAMETERS                                                                            \
    const char *grp, const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,             \
        size_t ninfo, pmix_info_t **results, size_t *nresults

/* The directive that the mutant in force loses. */
static const char *ignored;

static pmix_status_t host_ignoring(HOST_PARAMETERS)
{
    infos_t rest = mutant_without(info, ninfo, ignored);
    return real_host.group(op, grp, procs, nprocs, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t construct_ignoring(FORM_PARAMETERS)
{
    infos_t rest = mutant_without(info, ninfo, ignored);
    return PMIx_Group_construct(grp, procs, nprocs, rest.items, rest.count, results, nresults);
}

static pmix_status_t invite_ignoring(FORM_PARAMETERS)
{
    infos_t rest = mutant_without(info, ninfo, ignored);
    return PMIx_Group_invite(grp, procs, nprocs, rest.items, rest.count, results, nresults);
}

#define IGNORING(name, cases, slot, wrapper, key)                                                  \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        ignored = key;                                                                             \
        (slot) = wrapper;                                                                          \
    }

IGNORING(group_host_assigns_no_context_id, "group.context-id", host->group, host_ignoring,
         PMIX_GROUP_ASSIGN_CONTEXT_ID)
IGNORING(group_host_drops_the_data, "group.posted-data", host->group, host_ignoring,
         PMIX_GROUP_ENDPT_DATA)
IGNORING(group_host_never_times_out, "group.construct-timeout", host->group, host_ignoring,
         PMIX_TIMEOUT)
IGNORING(group_host_forgets_added_members, "group.add-members", host->group, host_ignoring,
         PMIX_GROUP_ADD_MEMBERS)
IGNORING(group_host_ignores_the_order, "group.membership-order", host->group, host_ignoring,
         PMIX_GROUP_FINAL_MEMBERSHIP_ORDER)
IGNORING(group_construct_is_never_optional, "group.construct-optional", api->PMIx_Group_construct,
         construct_ignoring, PMIX_GROUP_OPTIONAL)
IGNORING(group_construct_has_no_leader, "group.construct-leader-told", api->PMIx_Group_construct,
         construct_ignoring, PMIX_GROUP_LEADER)
IGNORING(group_construct_forgets_to_notify, "group.destruct-notify", api->PMIx_Group_construct,
         construct_ignoring, PMIX_GROUP_NOTIFY_TERMINATION)
IGNORING(group_invite_is_never_optional, "group.invite-optional", api->PMIx_Group_invite,
         invite_ignoring, PMIX_GROUP_OPTIONAL)

static pmix_status_t host_alone(HOST_PARAMETERS)
{
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(group_host_ignores_other_nodes, "group.construct-across-nodes")
{
    host->group = host_alone;
}

static pmix_status_t host_with_one_name(HOST_PARAMETERS)
{
    return real_host.group(op, "any", procs, nprocs, info, ninfo, cbfunc, cbdata);
}

MUTANT(group_host_confuses_names, "group.construct-simultaneous")
{
    host->group = host_with_one_name;
}

static pmix_status_t do_nothing(const char *grp, const pmix_info_t *info, size_t ninfo)
{
    return PMIX_SUCCESS;
}

MUTANT(group_destruct_does_not_wait, "group.destruct-waits")
{
    api->PMIx_Group_destruct = do_nothing;
}

MUTANT(group_leave_tells_nobody, "group.leave-event")
{
    api->PMIx_Group_leave = do_nothing;
}

static pmix_status_t join_at_once(const char *grp, const pmix_proc_t *leader, pmix_group_opt_t opt,
                                  const pmix_info_t *info, size_t ninfo, pmix_info_t **results,
                                  size_t *nresults)
{
    return PMIx_Group_join_nb(grp, leader, opt, info, ninfo, NULL, NULL);
}

MUTANT(group_join_does_not_wait, "group.join-waits")
{
    api->PMIx_Group_join = join_at_once;
}

static pmix_status_t join_anyway(const char *grp, const pmix_proc_t *leader, pmix_group_opt_t opt,
                                 const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata)
{
    return PMIx_Group_join_nb(grp, leader, PMIX_GROUP_ACCEPT, info, ninfo, cbfunc, cbdata);
}

MUTANT(group_join_never_declines, "group.invite-declined")
{
    api->PMIx_Group_join_nb = join_anyway;
}

static pmix_status_t fence_whole_job(const pmix_proc_t *procs, size_t nprocs,
                                     const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Fence(NULL, 0, info, ninfo);
}

MUTANT(group_fence_takes_the_whole_job, "fence.group")
{
    api->PMIx_Fence = fence_whole_job;
}

static pmix_status_t define_first_only(const pmix_proc_t *members, size_t nmembers,
                                       const char *name)
{
    return PMIx_server_define_process_set(members, 1, name);
}

MUTANT(pset_loses_members, "pset.define-event")
{
    api->PMIx_server_define_process_set = define_first_only;
}

static pmix_status_t delete_another(char *name)
{
    return PMIx_server_delete_process_set((char[]){"another"});
}

MUTANT(pset_is_never_deleted, "pset.delete-removes")
{
    api->PMIx_server_delete_process_set = delete_another;
}
