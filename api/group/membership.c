#include "api/group/membership.h"

#include <pmixsim/group.h>

static void empty(void *object)
{
    membership_t *membership = object;
    free(membership->procs);
    free(membership->sizes);
    infos_free(&membership->facts);
    counted_drop(membership->contributions);
}

membership_t *membership_new(void)
{
    return counted_new(sizeof(membership_t), empty);
}

void membership_add(membership_t *membership, const pmix_proc_t *proc, uint32_t size)
{
    membership->sizes = mem_grow(membership->sizes, membership->count, sizeof(uint32_t));
    membership->sizes[membership->count] = size;
    *PUSH(membership->procs, membership->count) = *proc;
}

void membership_note(membership_t *membership, infos_t info)
{
    static const char *const keys[] = {PMIX_GROUP_CONTEXT_ID, PMIX_GROUP_OPTIONAL,
                                       PMIXSIM_GROUP_ABSENT, PMIXSIM_GROUP_LEADER};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (infos_find(info, keys[i]))
            PMIx_Value_xfer(&infos_slot(&membership->facts, keys[i])->value,
                            infos_find(info, keys[i]));
}

membership_t *membership_without(const membership_t *membership, const pmix_proc_t *proc)
{
    membership_t *rest = membership_new();
    membership_note(rest, membership->facts);
    rest->contributions = counted_hold(membership->contributions);
    for (size_t i = 0; i < membership->count; i++) {
        pmix_proc_t member = membership->procs[i];
        if (!PMIx_Check_procid(&member, proc))
            membership_add(rest, &member, membership->sizes[i]);
        else if (member.rank == PMIX_RANK_WILDCARD)
            for (member.rank = 0; member.rank < membership->sizes[i]; member.rank++)
                if (member.rank != proc->rank)
                    membership_add(rest, &member, 1);
    }
    return rest;
}

procs_t membership_procs(const membership_t *membership)
{
    return (procs_t){membership->procs, membership->count};
}

bool membership_has(const membership_t *membership, const pmix_proc_t *proc)
{
    return event_procs_have(membership_procs(membership), proc->nspace, proc->rank);
}

bool membership_member(const membership_t *membership, pmix_rank_t rank, pmix_proc_t *proc)
{
    for (size_t i = 0; i < membership->count && membership->sizes[i]; i++) {
        if (rank < membership->sizes[i]) {
            *proc = membership->procs[i];
            if (proc->rank == PMIX_RANK_WILDCARD)
                proc->rank = rank;
            return true;
        }
        rank -= membership->sizes[i];
    }
    return false;
}
