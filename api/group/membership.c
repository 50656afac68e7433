#include "api/group/membership.h"
#include "api/core/port_interned.h"
#include "api/jobinfo/job_data.h"

#include <pmixsim/group.h>

static void empty(void *object)
{
    membership_t *membership = object;
    counted_drop(membership->list);
    free(membership->jobs);
    infos_free(&membership->facts);
    counted_drop(membership->contributions);
}

static const intern_kind_t membership_kind = {sizeof(membership_t), empty};

static void set_members(membership_t *membership, procs_t procs, const server_t *server)
{
    membership->list = proc_list_of(procs);
    for (size_t i = 0; server && i < procs.count; i++) {
        if (procs.items[i].rank != PMIX_RANK_WILDCARD)
            continue;
        const nspace_t *nspace = server_nspace(server, procs.items[i].nspace);
        *PUSH(membership->jobs, membership->job_count) = (member_job_t){
            i, nspace ? job_number(nspace->job, REALM_JOB, REALM_OWN, PMIX_JOB_SIZE, 0) : 0};
    }
}

membership_t *membership_new(procs_t procs, const server_t *server)
{
    membership_t *membership = intern(port_interned(), &membership_kind, NULL, &(bool){0});
    set_members(membership, procs, server);
    return membership;
}

membership_t *membership_announced(const notification_t *event)
{
    writer_t key = {0};
    bool is_new;
    write_number(&key, event->interned.serial, sizeof(uint64_t));
    /* One that never left its process has no serial. */
    if (!event->interned.serial)
        write_fail(&key, PMIX_ERR_NOT_FOUND);
    membership_t *membership = intern(port_interned(), &membership_kind, &key, &is_new);
    if (!is_new)
        return membership;
    const pmix_value_t *data = infos_find(event->info, PMIX_GROUP_ENDPT_DATA);
    set_members(membership, event_procs(event->info, PMIX_GROUP_MEMBERSHIP), NULL);
    membership_note(membership, event->info);
    if (data && data->type == PMIX_BYTE_OBJECT)
        membership->contributions =
            modex_blob_open(data->data.bo.bytes, data->data.bo.size, NULL, NULL);
    return membership;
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

/* A job that has lost a rank is listed rank by rank. */
static void keep_rest(membership_t *rest, const membership_t *membership, proc_list_t *missing)
{
    procs_t before = membership_procs(membership);
    pmix_proc_t *procs = NULL;
    size_t count = 0, jobs = 0;
    for (size_t i = 0; i < before.count; i++) {
        pmix_proc_t member = before.items[i];
        bool is_job = jobs < membership->job_count && membership->jobs[jobs].place == i;
        uint32_t size = is_job ? membership->jobs[jobs++].size : 0;
        if (!proc_list_has(missing, member.nspace, member.rank)) {
            if (is_job)
                *PUSH(rest->jobs, rest->job_count) = (member_job_t){count, size};
            *PUSH(procs, count) = member;
            continue;
        }
        for (member.rank = 0; member.rank < size; member.rank++)
            if (!proc_list_has(missing, member.nspace, member.rank))
                *PUSH(procs, count) = member;
    }
    rest->list = proc_list_of((procs_t){procs, count});
    free(procs);
}

membership_t *membership_without(const membership_t *membership, procs_t missing)
{
    proc_list_t *gone = proc_list_of(missing);
    procs_t sorted = proc_list_set(gone)->procs;
    writer_t key = {0};
    bool is_new;
    write_number(&key, membership->interned.serial, sizeof(uint64_t));
    write_items(&key, PMIX_PROC, sorted.items, sorted.count);
    membership_t *rest = intern(port_interned(), &membership_kind, &key, &is_new);
    if (is_new) {
        keep_rest(rest, membership, gone);
        membership_note(rest, membership->facts);
        rest->contributions = counted_hold(membership->contributions);
    }
    counted_drop(gone);
    return rest;
}

procs_t membership_procs(const membership_t *membership)
{
    return membership->list->procs;
}

bool membership_has(const membership_t *membership, const pmix_proc_t *proc)
{
    return proc_list_has(membership->list, proc->nspace, proc->rank);
}

bool membership_member(const membership_t *membership, pmix_rank_t rank, pmix_proc_t *proc)
{
    procs_t procs = membership_procs(membership);
    size_t place = rank; /* if no job came before it */
    for (size_t i = 0; i < membership->job_count && membership->jobs[i].place <= place; i++) {
        const member_job_t *job = &membership->jobs[i];
        if (!job->size)
            return false;
        if (place - job->place < job->size) {
            *proc = procs.items[job->place];
            proc->rank = (pmix_rank_t)(place - job->place);
            return true;
        }
        place -= job->size - 1;
    }
    if (place < procs.count)
        *proc = procs.items[place];
    return place < procs.count;
}
