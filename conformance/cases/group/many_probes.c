/* A probe that keeps more groups at once than a byte can count. */
#include "conformance/script/probe.h"

#include <stdio.h>

enum { GROUPS = 260, PATIENCE = 5000000 };

typedef struct {
    step_executor_t *executor;
    char name[sizeof("many.4294967295")];
    latch_t latch;
    pmix_status_t status;
    bool has_id;
    size_t id;
} formed_group_t;

typedef struct {
    pmix_proc_t pair[2];
    pmix_info_t directive;
    formed_group_t groups[GROUPS];
} many_groups_t;

static void take_results(formed_group_t *group, pmix_status_t status, infos_t results)
{
    const pmix_value_t *id = infos_find(results, PMIX_GROUP_CONTEXT_ID);
    group->status = status;
    group->has_id = id && id->type == PMIX_SIZE;
    if (group->has_id)
        group->id = id->data.size;
    probe_set_latch(group->executor, &group->latch);
}

static void formed(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *group,
                   pmix_release_cbfunc_t release, void *release_data)
{
    take_results(group, status, INFOS(info, ninfo));
    if (release)
        release(release_data);
}

static void start_construct(act_t *act, many_groups_t *all, formed_group_t *group, bool blocking)
{
    pmix_info_t *results = NULL;
    size_t count = 0;
    pmix_status_t status =
        blocking ? act->api->PMIx_Group_construct(group->name, all->pair, 2, &all->directive, 1,
                                                  &results, &count)
                 : act->api->PMIx_Group_construct_nb(group->name, all->pair, 2, &all->directive, 1,
                                                     formed, group);
    if (blocking || status != PMIX_SUCCESS)
        take_results(group, status, INFOS(results, count));
    PMIx_Info_free(results, count);
}

static bool has_formed(act_t *act, const many_groups_t *all, formed_group_t *group)
{
    if (!CHECK(probe_await(act, &group->latch, PATIENCE), "%s did not form", group->name))
        return false;
    if (group == all->groups && group->status == PMIX_ERR_NOT_SUPPORTED) {
        probe_decline(act, "groups are not supported");
        return false;
    }
    if (!CHECK(group->status == PMIX_SUCCESS, "the construct of %s gave %s", group->name,
               PMIx_Error_string(group->status)) ||
        !CHECK(group->has_id, "%s got no context id", group->name))
        return false;
    for (const formed_group_t *other = all->groups; other < group; other++)
        if (!CHECK(other->id != group->id, "%s got the context id of %s", group->name, other->name))
            return false;
    return true;
}

/* In a job of two. `with` is "blocking", or "nb" to have all the constructs pending together. The
 * value lists the groups' context ids. */
PROBE(group_many)
{
    NEEDS(PMIx_Group_construct_nb);
    bool blocking = strcmp(act_string(act, PROBE_WITH), "blocking") == 0;
    many_groups_t *all = probe_keep(act, sizeof(*all));
    for (pmix_rank_t rank = 0; rank < 2; rank++)
        PMIx_Load_procid(&all->pair[rank], probe_self(act).nspace, rank);
    PMIx_Info_load(&all->directive, PMIX_GROUP_ASSIGN_CONTEXT_ID, &(bool){true}, PMIX_BOOL);
    for (unsigned i = 0; i < GROUPS; i++) {
        formed_group_t *group = &all->groups[i];
        group->executor = act->executor;
        snprintf(group->name, sizeof(group->name), "many.%u", i);
        start_construct(act, all, group, blocking);
    }
    for (size_t i = 0; i < GROUPS; i++)
        if (!has_formed(act, all, &all->groups[i]))
            return;

    bytes_t ids = {0};
    for (size_t i = 0; i < GROUPS; i++) {
        const formed_group_t *group = &all->groups[i];
        pmix_status_t status = act->api->PMIx_Group_destruct(group->name, NULL, 0);
        bytes_print(&ids, "%zu ", group->id);
        if (!CHECK(status == PMIX_SUCCESS, "the destruct of %s gave %s", group->name,
                   PMIx_Error_string(status)))
            break;
    }
    *(char **)value_make(&act->observation->value, PMIX_STRING) = bytes_take(&ids);
}
