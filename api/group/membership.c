#include "api/group/membership.h"

#include <pmixsim/group.h>

static void empty(void *object)
{
    roster_t *roster = object;
    free(roster->procs);
    free(roster->sizes);
    infos_free(&roster->facts);
    counted_drop(roster->deck);
}

roster_t *roster_new(void)
{
    return counted_new(sizeof(roster_t), empty);
}

void roster_add(roster_t *roster, const pmix_proc_t *proc, uint32_t size)
{
    roster->sizes = mem_grow(roster->sizes, roster->count, sizeof(uint32_t));
    roster->sizes[roster->count] = size;
    *PUSH(roster->procs, roster->count) = *proc;
}

void roster_note(roster_t *roster, infos_t info)
{
    static const char *const keys[] = {PMIX_GROUP_CONTEXT_ID, PMIX_GROUP_OPTIONAL,
                                       PMIXSIM_GROUP_ABSENT, PMIXSIM_GROUP_LEADER};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (infos_find(info, keys[i]))
            PMIx_Value_xfer(&infos_slot(&roster->facts, keys[i])->value, infos_find(info, keys[i]));
}

roster_t *roster_without(const roster_t *roster, const pmix_proc_t *proc)
{
    roster_t *rest = roster_new();
    roster_note(rest, roster->facts);
    rest->deck = counted_hold(roster->deck);
    for (size_t i = 0; i < roster->count; i++) {
        pmix_proc_t member = roster->procs[i];
        if (!PMIx_Check_procid(&member, proc))
            roster_add(rest, &member, roster->sizes[i]);
        else if (member.rank == PMIX_RANK_WILDCARD)
            for (member.rank = 0; member.rank < roster->sizes[i]; member.rank++)
                if (member.rank != proc->rank)
                    roster_add(rest, &member, 1);
    }
    return rest;
}

procs_t roster_procs(const roster_t *roster)
{
    return (procs_t){roster->procs, roster->count};
}

bool roster_has(const roster_t *roster, const pmix_proc_t *proc)
{
    return event_procs_have(roster_procs(roster), proc->nspace, proc->rank);
}

bool roster_member(const roster_t *roster, pmix_rank_t rank, pmix_proc_t *proc)
{
    for (size_t i = 0; i < roster->count && roster->sizes[i]; i++) {
        if (rank < roster->sizes[i]) {
            *proc = roster->procs[i];
            if (proc->rank == PMIX_RANK_WILDCARD)
                proc->rank = rank;
            return true;
        }
        rank -= roster->sizes[i];
    }
    return false;
}
