#include "sim/host/group/group_collective.h"

#include <pmixsim/group.h>
#include <utlist.h>

/* Servers wait out an optional collective's time themselves, so the host gives them this much more.
 */
enum { GRACE = 1000000, ABSENTEES_SHOWN = 4 };

struct muster_node {
    seat_t *seats;
    size_t unclaimed; /* calls by added members that nobody has named yet */
    bool arrived;
};

static void muster_free(muster_t *muster)
{
    host_env_t *env = muster->controller->env;
    if (muster->timer)
        env->cancel(env, muster->timer);
    infos_free(&muster->directives);
    map_clear(&muster->seats, free);
    map_clear(&muster->whole_jobs, NULL);
    free(muster->name);
    free(muster->arrivals);
    free(muster->named);
    free(muster->nodes);
    free(muster);
}

static void release_list(void *part)
{
    muster_t *muster, *next;
    DL_FOREACH_SAFE (*(muster_t **)part, muster, next)
        muster_free(muster);
}

static muster_t **list_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(muster_t *), release_list};
    return parts_get(&controller->parts, &kind);
}

void muster_finish(muster_t *muster, pmix_status_t status, const writer_t *results, blob_t *payload)
{
    petitions_reply(muster->arrivals, muster->arrival_count, status, results, payload);
    DL_DELETE(*list_of(muster->controller), muster);
    muster_free(muster);
}

process_set_t muster_seated(const muster_t *muster, seat_state_t state)
{
    process_set_t set = {0};
    const seat_t *seat;
    MAP_EACH (&muster->seats, seat)
        if (seat->state == state)
            process_set_append(&set, (member_run_t){seat->job, seat->rank, 1});
    return set;
}

static seat_t *seat_at(const muster_t *muster, const cluster_job_t *job, uint32_t rank)
{
    uint32_t process = job->first_process + rank;
    return map_get(&muster->seats, &process, sizeof(process));
}

/* For a wildcard, the first rank's. */
static seat_t *seat_of(const muster_t *muster, const pmix_proc_t *proc)
{
    const cluster_job_t *job = cluster_job(muster->controller->cluster, proc->nspace);
    uint32_t rank = proc->rank == PMIX_RANK_WILDCARD ? 0 : proc->rank;
    return job && rank < job->size ? seat_at(muster, job, rank) : NULL;
}

/* A seat only moves on to a later state. Accepts NULL. */
static void settle(muster_t *muster, seat_t *seat, seat_state_t state)
{
    if (!seat || seat->state >= state || seat->state == SEAT_LEFT)
        return;
    muster->open -= seat->state == SEAT_OPEN;
    seat->state = state;
}

static bool add_seat(muster_t *muster, const cluster_job_t *job, uint32_t rank, bool added)
{
    uint32_t process = job->first_process + rank;
    if (seat_at(muster, job, rank))
        return false;
    struct muster_node *node = &muster->nodes[job_node_of(job, rank)];
    const process_status_t *status = &muster->controller->processes[process];
    const host_group_t *group =
        muster->kind->forms ? NULL : host_group(muster->controller, muster->name);
    seat_t *seat = node->seats =
        mem_copy(&(seat_t){node->seats, job->index, rank, SEAT_OPEN, added}, sizeof(seat_t));
    map_put(&muster->seats, &process, sizeof(process), seat);
    muster->open++;
    if (group && process_set_has(&group->left, job->index, rank)) {
        settle(muster, seat, SEAT_LEFT);
    } else if (status->ended || status->lost) {
        settle(muster, seat, SEAT_FAILED);
    } else if (added && node->unclaimed) {
        node->unclaimed--;
        settle(muster, seat, SEAT_TAKEN);
    }
    return true;
}

static void enlist(muster_t *muster, const pmix_proc_t *proc, bool added)
{
    const cluster_job_t *job = cluster_job(muster->controller->cluster, proc->nspace);
    bool whole = proc->rank == PMIX_RANK_WILDCARD;
    if (!job || job->waits || (!whole && proc->rank >= job->size)) {
        muster->refusal = PMIX_ERR_NOT_FOUND;
        return;
    }
    if (whole && map_put(&muster->whole_jobs, &job->index, sizeof(job->index), muster))
        return;
    size_t before = muster->named_count;
    uint32_t first = whole ? 0 : proc->rank, count = whole ? job->size : 1;
    for (uint32_t rank = first; rank < first + count; rank++)
        if (add_seat(muster, job, rank, added))
            PMIx_Load_procid(PUSH(muster->named, muster->named_count), job->nspace, rank);
    if (muster->named_count - before == count) {
        muster->named[before] = *proc;
        muster->named_count = before + 1;
    }
}

/* An added member has called. Released libraries do not say which. */
static void seat_added(muster_t *muster, struct muster_node *node, const pmix_proc_t *who)
{
    seat_t *seat = node->seats;
    if (who) {
        enlist(muster, who, true);
        seat = seat_of(muster, who);
    }
    while (!who && seat && !(seat->added && seat->state == SEAT_OPEN))
        seat = seat->next_on_node;
    node->unclaimed += !seat;
    settle(muster, seat, SEAT_TAKEN);
}

static void take_seats(muster_t *muster, uint32_t index, const pmix_proc_t *procs, size_t count,
                       infos_t directives)
{
    struct muster_node *node = &muster->nodes[index];
    bool bootstrap = infos_find(directives, PMIX_GROUP_BOOTSTRAP);
    size_t other_count;
    for (size_t i = 0; i < count; i++)
        enlist(muster, &procs[i], false);
    muster->leaders += count;
    node->arrived |= count && !bootstrap;
    for (seat_t *seat = node->seats; count && seat; seat = seat->next_on_node)
        if (!seat->added)
            settle(muster, seat, SEAT_TAKEN);
    if (!count)
        seat_added(muster, node, infos_proc(directives, PMIX_PROCID));
    const pmix_proc_t *others =
        value_array(infos_find(directives, PMIX_GROUP_ADD_MEMBERS), PMIX_PROC, &other_count);
    for (size_t i = 0; i < other_count; i++)
        enlist(muster, &others[i], true);
    others = value_array(infos_find(directives, PMIXSIM_GROUP_ABSENT), PMIX_PROC, &other_count);
    for (size_t i = 0; i < other_count; i++)
        settle(muster, seat_of(muster, &others[i]), SEAT_FAILED);
}

bool muster_is_contribution(const pmix_info_t *info)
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

static void merge(muster_t *muster, infos_t directives)
{
    pmix_status_t status = local_status_in(directives);
    if (muster->local_status == PMIX_SUCCESS || status == PMIX_GROUP_CONSTRUCT_ABORT)
        muster->local_status = status;
    for (size_t i = 0; i < directives.count; i++) {
        const pmix_info_t *info = &directives.items[i];
        const pmix_value_t *held =
            muster_is_contribution(info) ? NULL : infos_find(muster->directives, info->key);
        if (!held || (info->value.type == PMIX_BOOL && info->value.data.flag &&
                      !infos_flag(muster->directives, info->key)))
            infos_append(&muster->directives, info);
        else if (PMIX_CHECK_KEY(info, PMIX_GROUP_FINAL_MEMBERSHIP_ORDER) &&
                 item_compare(PMIX_VALUE, held, &info->value) != 0)
            muster->local_status = PMIX_ERR_BAD_PARAM;
    }
}

static void conclude(muster_t *muster)
{
    pmix_status_t status =
        controller_take_failure(muster->controller, muster->arrivals[0]->service);
    if (status != PMIX_SUCCESS)
        muster_finish(muster, status, NULL, NULL);
    else
        muster->kind->complete(muster);
}

static int64_t leaders_due(const muster_t *muster)
{
    int64_t due = 1;
    infos_integer(muster->directives, PMIX_GROUP_BOOTSTRAP, 1, INT64_MAX, &due);
    return due;
}

/* A server may see a loss before its daemon does, and not say whose it is. A group that is to form
 * on the survivors needs to know. */
static bool awaits_name_of_lost(const muster_t *muster)
{
    const seat_t *seat;
    if (!muster->kind->forms || muster->local_status != PMIX_ERR_LOST_CONNECTION ||
        !infos_flag(muster->directives, PMIX_GROUP_FT_COLLECTIVE))
        return false;
    MAP_EACH (&muster->seats, seat)
        if (seat->state > SEAT_TAKEN)
            return false;
    return true;
}

static void reconsider(muster_t *muster)
{
    if (muster->refusal != PMIX_SUCCESS)
        muster_finish(muster, muster->refusal, NULL, NULL);
    else if (!muster->open && (int64_t)muster->leaders >= leaders_due(muster) &&
             !awaits_name_of_lost(muster))
        conclude(muster);
}

static bool is_optional(const muster_t *muster)
{
    return muster->kind->forms && infos_flag(muster->directives, PMIX_GROUP_OPTIONAL);
}

static void time_out(void *argument)
{
    muster_t *muster = argument;
    seat_t *seat;
    muster->timer = NULL;
    if (!is_optional(muster) || !muster->leaders) {
        muster_finish(muster, PMIX_ERR_TIMEOUT, NULL, NULL);
        return;
    }
    MAP_EACH (&muster->seats, seat)
        if (seat->state == SEAT_OPEN)
            settle(muster, seat, SEAT_FAILED);
    conclude(muster);
}

static void describe(const petition_t *petition, bytes_t *out)
{
    const muster_t *muster = petition->state;
    const seat_t *seat;
    size_t shown = 0;
    bytes_print(out, "for the group %s the host has not heard from", muster->name);
    MAP_EACH (&muster->seats, seat)
        if (seat->state == SEAT_OPEN && shown++ < ABSENTEES_SHOWN)
            bytes_print(out, "%s %s:%u", shown > 1 ? "," : "",
                        muster->controller->cluster->jobs[seat->job].nspace, seat->rank);
    if (shown > ABSENTEES_SHOWN)
        bytes_print(out, " and %zu more", shown - ABSENTEES_SHOWN);
    if (!shown)
        bytes_print(out, " every leader");
}

/* The oldest that the call can belong to, or a new one. A list is part of a collective that its
 * node is not yet in, and that has some of its processes. */
static muster_t *find_muster(petition_t *petition, const muster_kind_t *kind, const char *name,
                             const pmix_proc_t *list, size_t count)
{
    muster_t **musters = list_of(petition->controller), *muster;
    DL_FOREACH (*musters, muster) {
        if (muster->kind != kind || strcmp(muster->name, name) != 0)
            continue;
        bool overlaps = !muster->leaders;
        for (size_t i = 0; i < count && !overlaps; i++)
            overlaps = seat_of(muster, &list[i]);
        if (!count || (overlaps && !muster->nodes[petition->node].arrived))
            return muster;
    }
    muster = NEW(muster_t);
    *muster = (muster_t){
        .kind = kind,
        .controller = petition->controller,
        .name = mem_strdup(name),
        .nodes = mem_array(petition->controller->cluster->node_count, sizeof(struct muster_node))};
    DL_APPEND(*musters, muster);
    return muster;
}

void muster_join(petition_t *petition, const muster_kind_t *kind, const char *name,
                 infos_t directives)
{
    host_env_t *env = petition->controller->env;
    size_t count;
    vtime_t timeout = 0;
    pmix_proc_t *procs = read_items(&petition->in, PMIX_PROC, &count);
    muster_t *muster = petition->state = find_muster(
        petition, kind, name, procs, infos_find(directives, PMIX_GROUP_BOOTSTRAP) ? 0 : count);
    petition->describe = describe;
    *PUSH(muster->arrivals, muster->arrival_count) = petition;
    merge(muster, directives);
    take_seats(muster, petition->node, procs, count, directives);
    free(procs);
    if (!infos_timeout(directives, &timeout))
        muster->refusal = PMIX_ERR_BAD_PARAM;
    else if (timeout && !muster->timer)
        muster->timer =
            env->after(env, timeout + (is_optional(muster) ? GRACE : 0), time_out, muster);
    reconsider(muster);
}

/* `name` is NULL for all groups. */
static void vacate(controller_t *controller, const char *name, const cluster_job_t *job,
                   uint32_t rank, seat_state_t state)
{
    muster_t *muster, *next;
    DL_FOREACH_SAFE (*list_of(controller), muster, next) {
        if (name && strcmp(muster->name, name) != 0)
            continue;
        settle(muster, seat_at(muster, job, rank), state);
        reconsider(muster);
    }
}

void group_collectives_stop_awaiting_leaver(controller_t *controller, const char *name,
                                            const cluster_job_t *job, uint32_t rank)
{
    vacate(controller, name, job, rank, SEAT_LEFT);
}

void group_collectives_stop_awaiting_lost(controller_t *controller, const cluster_job_t *job,
                                          uint32_t rank, ended_t ended)
{
    vacate(controller, NULL, job, rank, SEAT_FAILED);
}
