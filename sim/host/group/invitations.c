/* The invitations of our own library have a round, which tells two for one group apart. OpenPMIx's
 * have none, and it works the failure out from PMIX_PROC_TERMINATED. */
#include "sim/host/group/invitations.h"
#include "sim/host/event/event.h"
#include "sim/host/group/group_table.h"

#include <pmixsim/group.h>

typedef struct {
    char *round; /* or else the group's name */
    bool has_round;
    process_set_t leader; /* it has the group's name */
    process_set_t invitees;
} host_invitation_t;

static void invitation_free(void *object)
{
    host_invitation_t *invitation = object;
    if (!invitation)
        return;
    process_set_release(&invitation->leader);
    process_set_release(&invitation->invitees);
    free(invitation->round);
    free(invitation);
}

static void release_invitations(void *map)
{
    map_clear(map, invitation_free);
}

/* By round. */
static map_t *invitations_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(map_t), release_invitations};
    return parts_get(&controller->parts, &kind);
}

static const char *round_of(infos_t info)
{
    const char *round = infos_string(info, PMIXSIM_GROUP_ROUND);
    return round ? round : infos_string(info, PMIX_GROUP_ID);
}

static void report_lost(controller_t *controller, const host_invitation_t *invitation,
                        pmix_status_t code, const process_set_t *audience, const pmix_proc_t *lost)
{
    size_t count;
    infos_t info = {0};
    if (invitation->has_round)
        infos_add(&info, PMIXSIM_GROUP_ROUND, invitation->round, PMIX_STRING);
    else
        code = PMIX_PROC_TERMINATED;
    if (code == PMIX_GROUP_LEADER_FAILED) {
        pmix_proc_t *invitees =
            process_set_procs(&invitation->invitees, controller->cluster, &count);
        value_adopt_array(&infos_slot(&info, PMIX_GROUP_MEMBERSHIP)->value, PMIX_PROC, invitees,
                          count);
    }
    host_group_notify(controller, code, invitation->leader.name, audience, lost, info);
}

static bool is_reachable(const controller_t *controller, const pmix_proc_t *proc)
{
    const cluster_job_t *job = cluster_job(controller->cluster, proc->nspace);
    const process_status_t *status = job && !job->waits && proc->rank < job->size
                                         ? &controller->processes[job->first_process + proc->rank]
                                         : NULL;
    return status && !status->ended && !status->lost;
}

void invitations_open(controller_t *controller, const pmix_proc_t *source, infos_t info)
{
    const char *round = round_of(info), *name = infos_string(info, PMIX_GROUP_ID);
    procs_t invitees = event_procs(info, PMIX_EVENT_CUSTOM_RANGE);
    if (!round || !name)
        return;
    host_invitation_t *invitation =
        mem_copy(&(host_invitation_t){.round = mem_strdup(round), .leader.name = mem_strdup(name)},
                 sizeof(*invitation));
    invitation->has_round = infos_find(info, PMIXSIM_GROUP_ROUND);
    process_set_append_proc(&invitation->leader, controller->cluster, source);
    invitation_free(map_put(invitations_of(controller), TEXT_KEY(round), invitation));
    for (size_t i = 0; i < invitees.count; i++) {
        if (is_reachable(controller, &invitees.items[i]))
            process_set_append_proc(&invitation->invitees, controller->cluster, &invitees.items[i]);
        else
            report_lost(controller, invitation, PMIX_GROUP_INVITE_FAILED, &invitation->leader,
                        &invitees.items[i]);
    }
}

void invitations_close(controller_t *controller, const pmix_proc_t *source, infos_t info)
{
    const char *round = round_of(info);
    if (round)
        invitation_free(map_remove(invitations_of(controller), TEXT_KEY(round)));
}

void invitations_drop_decliner(controller_t *controller, const pmix_proc_t *source, infos_t info)
{
    const char *round = round_of(info);
    const cluster_job_t *job = cluster_job(controller->cluster, source->nspace);
    host_invitation_t *invitation =
        round ? map_get(invitations_of(controller), TEXT_KEY(round)) : NULL;
    if (invitation && job)
        process_set_drop(&invitation->invitees, job->index, source->rank);
}

void invitations_report_loss(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                             ended_t ended)
{
    host_invitation_t *invitation;
    pmix_proc_t proc;
    MAP_EACH (invitations_of(controller), invitation) {
        PMIx_Load_procid(&proc, job->nspace, rank);
        if (process_set_has(&invitation->leader, job->index, rank)) {
            report_lost(controller, invitation, PMIX_GROUP_LEADER_FAILED, &invitation->invitees,
                        &proc);
            invitation_free(map_remove(invitations_of(controller), TEXT_KEY(invitation->round)));
        } else if (process_set_has(&invitation->invitees, job->index, rank)) {
            process_set_drop(&invitation->invitees, job->index, rank);
            report_lost(controller, invitation, PMIX_GROUP_INVITE_FAILED, &invitation->leader,
                        &proc);
        }
    }
}
