#include "sim/host/group/group_table.h"

#include "sim/host/event/event.h"

typedef struct {
    map_t by_name;
    watches_t watches;
    size_t last_context_id;
} group_table_t;

static void group_free(void *object)
{
    host_group_t *group = object;
    if (!group)
        return;
    process_set_release(&group->members);
    process_set_release(&group->left);
    process_set_release(&group->failed);
    watch_end(group->watch);
    free(group);
}

static void release_groups(void *part)
{
    map_clear(&((group_table_t *)part)->by_name, group_free);
}

static group_table_t *groups_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(group_table_t), release_groups};
    return parts_get(&controller->parts, &kind);
}

map_t *controller_groups(controller_t *controller)
{
    return &groups_of(controller)->by_name;
}

const watches_t *controller_group_watches(controller_t *controller)
{
    return &groups_of(controller)->watches;
}

size_t controller_new_context_id(controller_t *controller)
{
    return ++groups_of(controller)->last_context_id;
}

host_group_t *host_group(controller_t *controller, const char *name)
{
    return name ? map_get(controller_groups(controller), TEXT_KEY(name)) : NULL;
}

void host_group_remove(controller_t *controller, const char *name)
{
    group_free(map_remove(controller_groups(controller), TEXT_KEY(name)));
}

static const process_status_t *status_of(const controller_t *controller, uint32_t job,
                                         uint32_t rank)
{
    return &controller->processes[controller->cluster->jobs[job].first_process + rank];
}

void host_group_add(controller_t *controller, const char *name, process_set_t *members,
                    bool notifies)
{
    host_group_t *group =
        mem_copy(&(host_group_t){.members = *members, .notifies = notifies}, sizeof(*group));
    group->members.name = mem_strdup(name);
    for (size_t i = 0; i < members->run_count; i++)
        for (uint32_t n = 0; n < members->runs[i].count; n++)
            group->living +=
                !status_of(controller, members->runs[i].job, members->runs[i].first + n)->ended;
    group->watch = watch_new(&groups_of(controller)->watches, group);
    for (size_t i = 0; i < members->run_count; i++)
        watch_ranks(group->watch, &controller->cluster->jobs[members->runs[i].job],
                    members->runs[i].first, members->runs[i].count);
    host_group_remove(controller, name);
    map_put(controller_groups(controller), TEXT_KEY(name), group);
}

void host_group_notify(controller_t *controller, pmix_status_t code, const char *name,
                       const process_set_t *audience, const pmix_proc_t *affected, infos_t info)
{
    size_t count;
    pmix_proc_t *procs = process_set_procs(audience, controller->cluster, &count);
    infos_add(&info, PMIX_GROUP_ID, name, PMIX_STRING);
    infos_add(&info, PMIX_EVENT_AFFECTED_PROC, affected, PMIX_PROC);
    infos_add(&info, PMIX_EVENT_NON_DEFAULT, &(bool){true}, PMIX_BOOL);
    controller_notify(controller, code, (procs_t){procs, count}, info);
    infos_free(&info);
    free(procs);
}

void groups_add_invited(controller_t *controller, const pmix_proc_t *source, infos_t info)
{
    const char *name = infos_string(info, PMIX_GROUP_ID);
    procs_t procs = event_procs(info, PMIX_GROUP_MEMBERSHIP);
    process_set_t members = {0};
    for (size_t i = 0; name && i < procs.count; i++)
        process_set_append_proc(&members, controller->cluster, &procs.items[i]);
    if (members.run_count)
        host_group_add(controller, name, &members, infos_flag(info, PMIX_GROUP_NOTIFY_TERMINATION));
}

void groups_drop_member(controller_t *controller, const pmix_proc_t *source, infos_t info)
{
    const char *name = infos_string(info, PMIX_GROUP_ID);
    const cluster_job_t *job = cluster_job(controller->cluster, source->nspace);
    host_group_t *group = host_group(controller, name);
    if (!group || !job || !process_set_has(&group->members, job->index, source->rank))
        return;
    process_set_drop(&group->members, job->index, source->rank);
    process_set_append(&group->left, (member_run_t){job->index, source->rank, 1});
    if (!status_of(controller, job->index, source->rank)->ended && !--group->living)
        host_group_remove(controller, name);
    hooks_member_left(controller, name, job, source->rank);
}

/* A member that has ended stays one, until the group is destructed or none is alive. */
void groups_report_failed_member(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                                 ended_t ended)
{
    host_group_t *group;
    WATCHES_EACH (controller_group_watches(controller), job, rank, group) {
        if (!process_set_has(&group->members, job->index, rank))
            continue;
        if (ended && !--group->living) {
            host_group_remove(controller, group->members.name);
        } else if (group->notifies && !process_set_has(&group->failed, job->index, rank)) {
            pmix_proc_t proc;
            PMIx_Load_procid(&proc, job->nspace, rank);
            process_set_append(&group->failed, (member_run_t){job->index, rank, 1});
            host_group_notify(controller, PMIX_GROUP_MEMBER_FAILED, group->members.name,
                              &group->members, &proc, (infos_t){0});
        }
    }
}
