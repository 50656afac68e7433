#include "sim/host/group/group_collective.h"

#include <assert.h>
#include <pmixsim/group.h>
#include <utlist.h>

/* Servers wait out an optional collective's time themselves, so the host gives them this much more.
 */
enum { GRACE = SECOND, ABSENTEES_SHOWN = 4 };

struct group_collective_node {
    group_participant_t *participants;
    size_t unclaimed; /* calls by added members that nobody has named yet */
    bool arrived;
};

static void group_collective_free(group_collective_t *collective)
{
    host_env_t *env = collective->controller->env;
    if (collective->timer)
        env->cancel(env, collective->timer);
    infos_free(&collective->directives);
    map_clear(&collective->participants, free);
    map_clear(&collective->whole_jobs, NULL);
    free(collective->name);
    free(collective->arrivals);
    free(collective->named);
    map_clear(&collective->nodes, free);
    watch_end(collective->watch);
    free(collective);
}

typedef struct {
    map_t by_name; /* the oldest of each */
    watches_t watches;
} group_collectives_t;

static void free_list(void *list)
{
    group_collective_t *collective, *next;
    DL_FOREACH_SAFE ((group_collective_t *)list, collective, next)
        group_collective_free(collective);
}

static void release_collectives(void *part)
{
    map_clear(&((group_collectives_t *)part)->by_name, free_list);
}

static group_collectives_t *collectives_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(group_collectives_t), release_collectives};
    return parts_get(&controller->parts, &kind);
}

static struct group_collective_node *node_at(group_collective_t *collective, uint32_t index)
{
    struct group_collective_node *node = map_get(&collective->nodes, &index, sizeof(index));
    if (!node)
        map_put(&collective->nodes, &index, sizeof(index),
                node = NEW(struct group_collective_node));
    return node;
}

void group_collective_finish(group_collective_t *collective, pmix_status_t status,
                             const writer_t *results, blob_t *payload)
{
    map_t *by_name = &collectives_of(collective->controller)->by_name;
    group_collective_t *list = map_remove(by_name, TEXT_KEY(collective->name));
    rm_requests_reply(collective->arrivals, collective->arrival_count, status, results, payload);
    DL_DELETE(list, collective);
    if (list)
        map_put(by_name, TEXT_KEY(collective->name), list);
    group_collective_free(collective);
}

process_set_t group_collective_participants(const group_collective_t *collective,
                                            group_participant_state_t state)
{
    process_set_t set = {0};
    const group_participant_t *participant;
    MAP_EACH (&collective->participants, participant)
        if (participant->state == state)
            process_set_append(&set, (member_run_t){participant->job, participant->rank, 1});
    return set;
}

static group_participant_t *participant_at(const group_collective_t *collective,
                                           const cluster_job_t *job, uint32_t rank)
{
    uint32_t process = job->first_process + rank;
    return map_get(&collective->participants, &process, sizeof(process));
}

/* For a wildcard, the first rank's. */
static group_participant_t *participant_of(const group_collective_t *collective,
                                           const pmix_proc_t *proc)
{
    const cluster_job_t *job = cluster_job(collective->controller->cluster, proc->nspace);
    uint32_t rank = proc->rank == PMIX_RANK_WILDCARD ? 0 : proc->rank;
    return job && rank < job->size ? participant_at(collective, job, rank) : NULL;
}

/* A participant only moves on to a later state, and one that has left cannot fail. Accepts NULL. */
static void advance(group_collective_t *collective, group_participant_t *participant,
                    group_participant_state_t state)
{
    if (!participant || participant->state >= state || participant->state == PARTICIPANT_LEFT)
        return;
    assert(participant->state != PARTICIPANT_AWAITED || collective->awaited > 0);
    collective->awaited -= participant->state == PARTICIPANT_AWAITED;
    participant->state = state;
}

/* False if the process is a participant already. */
static bool add_participant(group_collective_t *collective, const cluster_job_t *job, uint32_t rank,
                            bool added)
{
    uint32_t process = job->first_process + rank;
    if (participant_at(collective, job, rank))
        return false;
    struct group_collective_node *node = node_at(collective, job_node_of(job, rank));
    const process_status_t *status = &collective->controller->processes[process];
    const host_group_t *group =
        collective->kind->forms ? NULL : host_group(collective->controller, collective->name);
    group_participant_t *participant = node->participants = mem_copy(
        &(group_participant_t){node->participants, job->index, rank, PARTICIPANT_AWAITED, added},
        sizeof(group_participant_t));
    map_put(&collective->participants, &process, sizeof(process), participant);
    collective->awaited++;
    if (group && process_set_has(&group->left, job->index, rank)) {
        advance(collective, participant, PARTICIPANT_LEFT);
    } else if (status->ended || status->lost) {
        advance(collective, participant, PARTICIPANT_FAILED);
    } else if (added && node->unclaimed) {
        node->unclaimed--;
        advance(collective, participant, PARTICIPANT_ARRIVED);
    }
    return true;
}

/* Adds the processes that `proc` names. `named` gets it as it was given if all of them are new, and
 * otherwise the new ones rank by rank. */
static void add_participants(group_collective_t *collective, const pmix_proc_t *proc, bool added)
{
    const cluster_job_t *job = cluster_job(collective->controller->cluster, proc->nspace);
    bool whole = proc->rank == PMIX_RANK_WILDCARD;
    if (!job || job->waits || (!whole && proc->rank >= job->size)) {
        collective->refusal = PMIX_ERR_NOT_FOUND;
        return;
    }
    if (whole && map_put(&collective->whole_jobs, &job->index, sizeof(job->index), collective))
        return;
    size_t before = collective->named_count;
    uint32_t first = whole ? 0 : proc->rank, count = whole ? job->size : 1;
    for (uint32_t rank = first; rank < first + count; rank++)
        if (add_participant(collective, job, rank, added))
            PMIx_Load_procid(PUSH(collective->named, collective->named_count), job->nspace, rank);
    if (collective->named_count > before)
        watch_ranks(collective->watch, job, first, count);
    if (collective->named_count - before == count) {
        collective->named[before] = *proc;
        collective->named_count = before + 1;
    }
}

/* An added member has called. Released libraries do not say which. */
static void note_added_member(group_collective_t *collective, struct group_collective_node *node,
                              const pmix_proc_t *who)
{
    group_participant_t *participant = node->participants;
    if (who) {
        add_participants(collective, who, true);
        participant = participant_of(collective, who);
    }
    while (!who && participant &&
           !(participant->added && participant->state == PARTICIPANT_AWAITED))
        participant = participant->next_on_node;
    node->unclaimed += !participant;
    advance(collective, participant, PARTICIPANT_ARRIVED);
}

static void note_arrivals(group_collective_t *collective, uint32_t index, const pmix_proc_t *procs,
                          size_t count, infos_t directives)
{
    struct group_collective_node *node = node_at(collective, index);
    bool bootstrap = infos_find(directives, PMIX_GROUP_BOOTSTRAP);
    size_t other_count;
    for (size_t i = 0; i < count; i++)
        add_participants(collective, &procs[i], false);
    collective->leaders += count;
    node->arrived |= count && !bootstrap;
    for (group_participant_t *participant = node->participants; count && participant;
         participant = participant->next_on_node)
        if (!participant->added)
            advance(collective, participant, PARTICIPANT_ARRIVED);
    if (!count)
        note_added_member(collective, node, infos_proc(directives, PMIX_PROCID));
    const pmix_proc_t *others =
        value_array(infos_find(directives, PMIX_GROUP_ADD_MEMBERS), PMIX_PROC, &other_count);
    for (size_t i = 0; i < other_count; i++)
        add_participants(collective, &others[i], true);
    others = value_array(infos_find(directives, PMIXSIM_GROUP_ABSENT), PMIX_PROC, &other_count);
    for (size_t i = 0; i < other_count; i++)
        advance(collective, participant_of(collective, &others[i]), PARTICIPANT_FAILED);
}

bool group_collective_is_contribution(const pmix_info_t *info)
{
    return (PMIX_CHECK_KEY(info, PMIX_PROC_INFO_ARRAY) || PMIX_CHECK_KEY(info, PMIX_GROUP_INFO)) &&
           infos_proc(infos_in(&info->value), PMIX_PROCID);
}

/* OpenPMIx passes a status for each of its callers, and marks a loss in only one of them. */
static pmix_status_t local_status_in(infos_t directives)
{
    int64_t status = PMIX_SUCCESS;
    for (size_t i = 0; i < directives.count && status == PMIX_SUCCESS; i++)
        infos_integer(INFOS(&directives.items[i], 1), PMIX_LOCAL_COLLECTIVE_STATUS, INT32_MIN,
                      INT32_MAX, &status);
    return (pmix_status_t)status;
}

static void merge_directives(group_collective_t *collective, infos_t directives)
{
    pmix_status_t status = local_status_in(directives);
    if (collective->local_status == PMIX_SUCCESS || status == PMIX_GROUP_CONSTRUCT_ABORT)
        collective->local_status = status;
    for (size_t i = 0; i < directives.count; i++) {
        const pmix_info_t *info = &directives.items[i];
        const pmix_value_t *held = group_collective_is_contribution(info)
                                       ? NULL
                                       : infos_find(collective->directives, info->key);
        if (!held || (info->value.type == PMIX_BOOL && info->value.data.flag &&
                      !infos_flag(collective->directives, info->key)))
            infos_append(&collective->directives, info);
        else if (PMIX_CHECK_KEY(info, PMIX_GROUP_FINAL_MEMBERSHIP_ORDER) &&
                 item_compare(PMIX_VALUE, held, &info->value) != 0)
            collective->local_status = PMIX_ERR_BAD_PARAM;
    }
}

static void conclude(group_collective_t *collective)
{
    pmix_status_t status =
        controller_take_failure(collective->controller, collective->arrivals[0]->service);
    if (status != PMIX_SUCCESS)
        group_collective_finish(collective, status, NULL, NULL);
    else
        collective->kind->complete(collective);
}

static int64_t leaders_due(const group_collective_t *collective)
{
    int64_t due = 1;
    infos_integer(collective->directives, PMIX_GROUP_BOOTSTRAP, 1, INT64_MAX, &due);
    return due;
}

/* A server may see a loss before its daemon does, and not say whose it is. A group that is to form
 * on the survivors needs to know. */
static bool awaits_name_of_lost(const group_collective_t *collective)
{
    const group_participant_t *participant;
    if (!collective->kind->forms || collective->local_status != PMIX_ERR_LOST_CONNECTION ||
        !infos_flag(collective->directives, PMIX_GROUP_FT_COLLECTIVE))
        return false;
    MAP_EACH (&collective->participants, participant)
        if (participant->state > PARTICIPANT_ARRIVED)
            return false;
    return true;
}

/* Finishes the collective, and so frees it, if nothing more is awaited. */
static void reconsider(group_collective_t *collective)
{
    if (collective->refusal != PMIX_SUCCESS)
        group_collective_finish(collective, collective->refusal, NULL, NULL);
    else if (!collective->awaited && (int64_t)collective->leaders >= leaders_due(collective) &&
             !awaits_name_of_lost(collective))
        conclude(collective);
}

static bool is_optional(const group_collective_t *collective)
{
    return collective->kind->forms && infos_flag(collective->directives, PMIX_GROUP_OPTIONAL);
}

static void time_out(void *argument)
{
    group_collective_t *collective = argument;
    group_participant_t *participant;
    collective->timer = NULL;
    if (!is_optional(collective) || !collective->leaders) {
        group_collective_finish(collective, PMIX_ERR_TIMEOUT, NULL, NULL);
        return;
    }
    MAP_EACH (&collective->participants, participant)
        if (participant->state == PARTICIPANT_AWAITED)
            advance(collective, participant, PARTICIPANT_FAILED);
    conclude(collective);
}

static void describe(const rm_request_t *request, bytes_t *out)
{
    const group_collective_t *collective = request->state;
    const group_participant_t *participant;
    size_t shown = 0;
    bytes_print(out, "for the group %s the host has not heard from", collective->name);
    MAP_EACH (&collective->participants, participant)
        if (participant->state == PARTICIPANT_AWAITED && shown++ < ABSENTEES_SHOWN)
            bytes_print(out, "%s %s:%u", shown > 1 ? "," : "",
                        collective->controller->cluster->jobs[participant->job].nspace,
                        participant->rank);
    if (shown > ABSENTEES_SHOWN)
        bytes_print(out, " and %zu more", shown - ABSENTEES_SHOWN);
    if (!shown)
        bytes_print(out, " every leader");
}

/* The oldest that the call can belong to, or a new one. A list is part of a collective that its
 * node is not yet in, and that has some of its processes. */
static group_collective_t *find_collective(rm_request_t *request,
                                           const group_collective_kind_t *kind, const char *name,
                                           const pmix_proc_t *list, size_t count)
{
    group_collectives_t *collectives = collectives_of(request->controller);
    group_collective_t *namesakes = map_get(&collectives->by_name, TEXT_KEY(name)), *collective;
    DL_FOREACH (namesakes, collective) {
        if (collective->kind != kind)
            continue;
        bool overlaps = !collective->leaders;
        for (size_t i = 0; i < count && !overlaps; i++)
            overlaps = participant_of(collective, &list[i]);
        if (!count || (overlaps && !node_at(collective, request->node)->arrived))
            return collective;
    }
    collective = NEW(group_collective_t);
    *collective = (group_collective_t){.kind = kind,
                                       .controller = request->controller,
                                       .name = mem_strdup(name),
                                       .watch = watch_new(&collectives->watches, collective)};
    DL_APPEND(namesakes, collective);
    map_put(&collectives->by_name, TEXT_KEY(name), namesakes);
    return collective;
}

void group_collective_join(rm_request_t *request, const group_collective_kind_t *kind,
                           const char *name, infos_t directives)
{
    host_env_t *env = request->controller->env;
    size_t count;
    vtime_t timeout = 0;
    pmix_proc_t *procs = read_items(&request->in, PMIX_PROC, &count);
    group_collective_t *collective = request->state = find_collective(
        request, kind, name, procs, infos_find(directives, PMIX_GROUP_BOOTSTRAP) ? 0 : count);
    request->describe = describe;
    *PUSH(collective->arrivals, collective->arrival_count) = request;
    merge_directives(collective, directives);
    note_arrivals(collective, request->node, procs, count, directives);
    free(procs);
    if (!infos_timeout(directives, &timeout))
        collective->refusal = PMIX_ERR_BAD_PARAM;
    else if (timeout && !collective->timer)
        collective->timer =
            env->after(env, timeout + (is_optional(collective) ? GRACE : 0), time_out, collective);
    reconsider(collective);
}

/* `name` is NULL for all groups. */
static void stop_awaiting(controller_t *controller, const char *name, const cluster_job_t *job,
                          uint32_t rank, group_participant_state_t state)
{
    group_collective_t *collective;
    WATCHES_EACH (&collectives_of(controller)->watches, job, rank, collective) {
        if (name && strcmp(collective->name, name) != 0)
            continue;
        advance(collective, participant_at(collective, job, rank), state);
        reconsider(collective);
    }
}

void group_collectives_stop_awaiting_leaver(controller_t *controller, const char *name,
                                            const cluster_job_t *job, uint32_t rank)
{
    stop_awaiting(controller, name, job, rank, PARTICIPANT_LEFT);
}

void group_collectives_stop_awaiting_lost(controller_t *controller, const cluster_job_t *job,
                                          uint32_t rank, ended_t ended)
{
    stop_awaiting(controller, NULL, job, rank, PARTICIPANT_FAILED);
}
