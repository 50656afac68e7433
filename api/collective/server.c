#include "api/collective/server.h"
#include "api/collective/collective.h"
#include "api/core/request.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/jobinfo.h"

#include <assert.h>
#include <pmixsim/events.h>
#include <pmixsim/fnv.h>
#include <utlist.h>

enum { ABSENTEES_SHOWN = 4 };

static void collective_free(collective_t *collective)
{
    port_cancel(collective->expiry);
    free(collective->name);
    free(collective->procs);
    infos_free(&collective->directives);
    free(collective);
}

static void release_list(void *part)
{
    collective_t *collective, *next;
    DL_FOREACH_SAFE (*(collective_t **)part, collective, next)
        collective_free(collective);
}

static collective_t **list_of(server_t *server)
{
    static const part_kind_t kind = {sizeof(collective_t *), release_list};
    return parts_get(&server->parts, &kind);
}

static bool is_member(const collective_t *collective, const peer_t *peer)
{
    for (const request_t *request = peer->requests; request; request = request->next)
        if (request->parking && request->state == collective)
            return true;
    return false;
}

static bool is_optional(const collective_t *collective)
{
    return collective->name && infos_flag(collective->directives, PMIX_GROUP_OPTIONAL);
}

/* It does not wait for those who have finalised. */
static bool is_tolerant(const collective_t *collective)
{
    return is_optional(collective) || infos_flag(collective->directives, PMIX_GROUP_FT_COLLECTIVE);
}

static bool has_finalised(const peer_t *peer)
{
    return peer->pid && !peer->link && !peer->lost;
}

static size_t count_finalised(const nspace_t *nspace)
{
    size_t count = 0;
    const peer_t *peer;
    PEERS_EACH (nspace, peer)
        count += has_finalised(peer);
    return count;
}

typedef struct {
    size_t expected, lost;
    bool unknown, remote;
} local_count_t;

static local_count_t count_participants(const collective_t *collective)
{
    local_count_t count = {0};
    bool tolerant = is_tolerant(collective);
    for (const pmix_proc_t *proc = collective->procs;
         proc < collective->procs + collective->proc_count; proc++) {
        const nspace_t *nspace = server_nspace(collective->server, proc->nspace);
        if (!nspace || !nspace->registered) {
            /* Only a namespace with local clients has to be waited for. */
            count.unknown |= nspace != NULL;
            count.remote = true;
        } else if (proc->rank == PMIX_RANK_WILDCARD) {
            count.expected += nspace->local_count;
            count.lost += nspace->lost_count + (tolerant ? count_finalised(nspace) : 0);
        } else if (nspace_has_local(nspace, proc->rank)) {
            const peer_t *peer = server_peer(collective->server, proc->nspace, proc->rank);
            count.expected++;
            count.lost += peer && (peer->lost || (tolerant && has_finalised(peer)));
        } else {
            count.remote = true;
        }
    }
    return count;
}

bool collective_is_local(const collective_t *collective)
{
    for (size_t i = 0; i < collective->proc_count; i++) {
        const nspace_t *nspace = server_nspace(collective->server, collective->procs[i].nspace);
        if (nspace && collective->procs[i].rank == PMIX_RANK_WILDCARD &&
            job_number(nspace->job, REALM_JOB, REALM_OWN, PMIX_JOB_SIZE, 0) > nspace->local_count)
            return false;
    }
    return !count_participants(collective).remote;
}

pmix_proc_t *collective_absentees(const collective_t *collective, size_t *count)
{
    pmix_proc_t *absentees = NULL;
    *count = 0;
    for (const pmix_proc_t *proc = collective->procs;
         proc < collective->procs + collective->proc_count; proc++) {
        const nspace_t *nspace = server_nspace(collective->server, proc->nspace);
        const peer_t *peer = server_peer(collective->server, proc->nspace, proc->rank);
        if (peer && !is_member(collective, peer))
            peer_proc(peer, PUSH(absentees, *count));
        if (nspace && proc->rank == PMIX_RANK_WILDCARD)
            PEERS_EACH (nspace, peer)
                if (!is_member(collective, peer))
                    peer_proc(peer, PUSH(absentees, *count));
    }
    return absentees;
}

/* Once the host has the collective it will call back, so it stays even when its last member has
 * gone. */
static void withdraw(request_t *request)
{
    collective_t *collective = request->state;
    assert(collective->member_count > 0);
    DL_DELETE2(collective->members, request, parked_prev, parked_next);
    if (--collective->member_count == 0 && !collective->started) {
        DL_DELETE(*list_of(request->server), collective);
        collective_free(collective);
    }
}

static void describe(const request_t *request, bytes_t *out)
{
    const collective_t *collective = request->state;
    size_t absent = 0;
    for (size_t i = 0; i < collective->proc_count && !collective->started; i++) {
        const pmix_proc_t *proc = &collective->procs[i];
        const nspace_t *nspace = server_nspace(collective->server, proc->nspace);
        const peer_t *peer;
        if (nspace)
            PEERS_EACH (nspace, peer)
                if (PMIx_Check_rank(proc->rank, peer->rank) && !peer->lost &&
                    !is_member(collective, peer) && absent++ < ABSENTEES_SHOWN)
                    bytes_print(out, "%s%s:%u", absent > 1 ? ", " : "", proc->nspace, peer->rank);
    }
    if (absent > ABSENTEES_SHOWN)
        bytes_print(out, " and %zu more", absent - ABSENTEES_SHOWN);
    if (!absent)
        bytes_print(out, "%s",
                    collective->started ? "processes on other nodes"
                                        : "processes that have not started");
    bytes_print(out, " to enter the same %s", request->message->operation->name);
}

static const parking_ops_t parking = {withdraw, describe};

bool collective_is_waiting(const request_t *request)
{
    return request->parking == &parking && !((const collective_t *)request->state)->started;
}

void collective_set_directive(collective_t *collective, const char *key, const void *data,
                              pmix_data_type_t type)
{
    pmix_value_t *value = (pmix_value_t *)infos_find(collective->directives, key);
    if (!value)
        value = &infos_slot(&collective->directives, key)->value;
    PMIx_Value_destruct(value);
    PMIx_Value_load(value, data, type);
}

static void try_start(collective_t *collective)
{
    if (collective->started)
        return;
    /* It waits for finalizes too, and for its timer. */
    if (is_tolerant(collective))
        footprint_extend(EXTENT_PROCESS);
    local_count_t count = count_participants(collective);
    if (!collective->expired &&
        (count.unknown ||
         collective->member_count + count.lost + collective->exited < count.expected))
        return;
    collective->started = true;
    if (count.lost || collective->exited) {
        collective->local_status = count.lost ? PMIX_ERR_LOST_CONNECTION : PMIX_ERR_PARTIAL_SUCCESS;
        collective_set_directive(collective, PMIX_LOCAL_COLLECTIVE_STATUS,
                                 &collective->local_status, PMIX_STATUS);
    }
    /* From here the host keeps the time, with what is left of it. */
    if (collective->deadline) {
        /* The time is rounded up, since a PMIX_TIMEOUT of 0 would mean no limit. */
        uint64_t left = collective->deadline > port_now() ? collective->deadline - port_now() : 1;
        collective_set_directive(collective, PMIX_TIMEOUT,
                                 &(int){(int)((left + SECOND - 1) / SECOND)}, PMIX_INT);
        request_t *member;
        DL_FOREACH2 (collective->members, member, parked_next)
            request_park(member, &parking, 0);
    }
    footprint_follow(collective->arrivals);
    collective->kind->start(collective);
    footprint_follow(0);
}

static void expire(void *argument)
{
    collective_t *collective = argument;
    collective->expiry = NULL;
    collective->expired = true;
    try_start(collective);
}

static int by_proc(const void *a, const void *b)
{
    return item_compare(PMIX_PROC, a, b);
}

/* Sorts, and drops repeats and the ranks that a wildcard covers. Returns how many are left. */
static size_t normalise(pmix_proc_t *procs, size_t count)
{
    size_t kept = 0;
    qsort(procs, count, sizeof(*procs), by_proc);
    for (size_t i = 0; i < count; i++) {
        while (kept && PMIx_Check_procid(&procs[kept - 1], &procs[i]))
            kept--;
        procs[kept++] = procs[i];
    }
    return kept;
}

static bool is_open_to(const collective_t *collective, const collective_t *wanted,
                       const peer_t *peer)
{
    if (collective->started || collective->kind != wanted->kind ||
        collective->proc_count != wanted->proc_count)
        return false;
    if (item_compare(PMIX_STRING, &collective->name, &wanted->name) != 0)
        return false;
    for (size_t i = 0; i < wanted->proc_count; i++)
        if (by_proc(&collective->procs[i], &wanted->procs[i]) != 0)
            return false;
    return !is_member(collective, peer);
}

/* The first value given for a key stands, except that a flag is set if anyone sets it. */
static void merge(collective_t *collective, infos_t directives)
{
    for (const pmix_info_t *info = directives.items;
         info && info < directives.items + directives.count; info++) {
        if (PMIX_CHECK_KEY(info, PMIX_LOCAL_COLLECTIVE_STATUS))
            continue;
        if (!infos_find(collective->directives, info->key))
            infos_append(&collective->directives, info);
        else if (info->value.type == PMIX_BOOL && info->value.data.flag)
            collective_set_directive(collective, info->key, NULL, PMIX_BOOL);
    }
}

/* The first member's arguments stand, so who is first matters if they differ. */
static void declare_arguments(const collective_t *wanted, const request_t *request)
{
    const bytes_t *arguments = &request->message->body.bytes;
    uint64_t which = wanted->name ? fnv_add_bytes(FNV_EMPTY, TEXT_KEY(wanted->name)) : FNV_EMPTY;
    for (const pmix_proc_t *proc = wanted->procs; proc < wanted->procs + wanted->proc_count; proc++)
        which = fnv_add(fnv_add_bytes(which, TEXT_KEY(proc->nspace)), proc->rank);
    footprint_agree(false, request->message->operation->name, which, arguments->data,
                    arguments->size);
}

void collective_join(request_t *request, const collective_kind_t *kind, const char *name,
                     pmix_proc_t *procs, size_t count, infos_t directives)
{
    if (!count) {
        free(procs);
        procs = NEW(pmix_proc_t);
        PMIx_Load_procid(&procs[count++], request->peer->nspace->job->nspace, PMIX_RANK_WILDCARD);
    }
    collective_t wanted = {.kind = kind,
                           .server = request->server,
                           .name = (char *)name,
                           .procs = procs,
                           .proc_count = normalise(procs, count)};
    collective_t **list = list_of(request->server), *collective = *list;
    if (footprint_ops)
        declare_arguments(&wanted, request);
    while (collective && !is_open_to(collective, &wanted, request->peer))
        collective = collective->next;
    if (collective) {
        free(procs);
    } else {
        collective = mem_copy(&wanted, sizeof(wanted));
        collective->name = mem_strdup(name);
        DL_APPEND(*list, collective);
    }
    uint64_t timeout;
    infos_timeout(directives, &timeout);
    if (timeout && (!collective->deadline || port_now() + timeout < collective->deadline))
        collective->deadline = port_now() + timeout;
    merge(collective, directives);
    if (timeout && is_optional(collective)) {
        port_cancel(collective->expiry);
        uint64_t now = port_now();
        collective->expiry = port_after(collective->deadline > now ? collective->deadline - now : 0,
                                        expire, NULL, collective);
        timeout = 0;
    }
    request->state = collective;
    request_park(request, &parking, timeout);
    DL_APPEND2(collective->members, request, parked_prev, parked_next);
    collective->member_count++;
    footprint_join(&collective->arrivals);
    try_start(collective);
}

void collective_finish(collective_t *collective, pmix_status_t status)
{
    /* Only one that has started outlives its last member: see withdraw. */
    assert(collective->started);
    while (collective->members)
        request_reply(collective->members, status, NULL);
    DL_DELETE(*list_of(collective->server), collective);
    collective_free(collective);
}

void collective_upcalled(collective_t *collective, pmix_status_t returned)
{
    if (returned != PMIX_SUCCESS)
        collective_finish(
            collective, returned == PMIX_OPERATION_SUCCEEDED ? collective->local_status : returned);
}

static void try_start_all(server_t *server)
{
    collective_t *collective, *next;
    DL_FOREACH_SAFE (*list_of(server), collective, next)
        try_start(collective);
}

void collectives_on_registered(server_t *server, nspace_t *nspace)
{
    try_start_all(server);
}

void collectives_on_departed(server_t *server, peer_t *peer)
{
    try_start_all(server);
}

void library_client_exited(library_t *library, const pmix_proc_t *proc)
{
    server_t *server = library ? library->server : NULL;
    if (!server || !profile_has(port_profile(), SWITCH_EXIT_ENDS_PENDING_COLLECTIVE))
        return;
    const peer_t *peer = server_peer(server, proc->nspace, proc->rank);
    if (!peer || !has_finalised(peer))
        return;
    collective_t *collective;
    DL_FOREACH (*list_of(server), collective)
        if (collective->kind->ends_on_exit && !is_tolerant(collective))
            collective->exited += event_procs_have(
                (procs_t){collective->procs, collective->proc_count}, proc->nspace, proc->rank);
    try_start_all(server);
}
