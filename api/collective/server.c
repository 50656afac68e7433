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
    counted_drop(collective->set);
    infos_free(&collective->directives);
    free(collective);
}

typedef struct {
    collective_t *all; /* oldest first */
    map_t open;        /* by open_key, the first of those that have not started */
    proc_list_t *job;  /* the wildcard that a request without processes last stood for */
} collective_table_t;

static void release_table(void *part)
{
    collective_table_t *table = part;
    collective_t *collective, *next;
    DL_FOREACH_SAFE (table->all, collective, next)
        collective_free(collective);
    map_clear(&table->open, NULL);
    counted_drop(table->job);
}

static collective_table_t *table_of(server_t *server)
{
    static const part_kind_t kind = {sizeof(collective_table_t), release_table};
    return parts_get(&server->parts, &kind);
}

static collective_t **list_of(server_t *server)
{
    return &table_of(server)->all;
}

typedef struct {
    const collective_kind_t *kind;
    const proc_list_t *set;
    char name[PMIX_MAX_NSLEN];
} open_key_t;

/* Yields the size of the key. */
static size_t open_key(open_key_t *key, const collective_kind_t *kind, const char *name,
                       const proc_list_t *set)
{
    size_t length = name ? strnlen(name, sizeof(key->name)) : 0;
    key->kind = kind;
    key->set = set;
    if (length)
        memcpy(key->name, name, length);
    return offsetof(open_key_t, name) + length;
}

static void set_open(collective_t *collective, bool open)
{
    map_t *map = &table_of(collective->server)->open;
    open_key_t key;
    size_t size = open_key(&key, collective->kind, collective->name, collective->set);
    collective_t *like = map_get(map, &key, size);
    if (open)
        DL_APPEND2(like, collective, open_prev, open_next);
    else
        DL_DELETE2(like, collective, open_prev, open_next);
    if (like)
        map_put(map, &key, size, like);
    else
        map_remove(map, &key, size);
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
        set_open(collective, false);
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
    bytes_print(out, " to enter the same %s", request_operation(request)->name);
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
    if (!collective->expired && collective->member_count + collective->exited < collective->awaited)
        return;
    local_count_t count = count_participants(collective);
    collective->awaited = count.expected > count.lost ? count.expected - count.lost : 0;
    if (!collective->expired &&
        (count.unknown ||
         collective->member_count + count.lost + collective->exited < count.expected))
        return;
    collective->started = true;
    set_open(collective, false);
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

/* The first value given for a key stands, except that a flag is set if anyone sets it. */
static void merge(collective_t *collective, infos_t directives)
{
    for (const pmix_info_t *info = directives.items;
         info && info < directives.items + directives.count; info++) {
        if (PMIX_CHECK_KEY(info, PMIX_LOCAL_COLLECTIVE_STATUS))
            continue;
        const pmix_value_t *earlier = infos_find(collective->directives, info->key);
        if (!earlier)
            infos_append(&collective->directives, info);
        else if (info->value.type == PMIX_BOOL && info->value.data.flag &&
                 !(earlier->type == PMIX_BOOL && earlier->data.flag))
            collective_set_directive(collective, info->key, NULL, PMIX_BOOL);
    }
}

static uint64_t hash_procs(uint64_t hash, procs_t procs)
{
    for (size_t i = 0; i < procs.count; i++)
        hash = fnv_add(fnv_add_bytes(hash, TEXT_KEY(procs.items[i].nspace)), procs.items[i].rank);
    return hash;
}

/* The first member's arguments stand, so who is first matters if they differ. */
static void declare_arguments(const request_t *request, const char *name, const proc_list_t *given,
                              const proc_list_t *set)
{
    const bytes_t *rest = &request->message->body.bytes;
    uint64_t which = name ? fnv_add_bytes(FNV_EMPTY, TEXT_KEY(name)) : FNV_EMPTY;
    uint64_t arguments = hash_procs(fnv_add_bytes(FNV_EMPTY, rest->data, rest->size),
                                    given ? given->procs : (procs_t){0});
    footprint_agree(false, request->message->operation->name, hash_procs(which, set->procs),
                    &arguments, sizeof(arguments));
}

/* It lasts until the next call. */
static proc_list_t *whole_job(collective_table_t *table, const char *nspace)
{
    if (!table->job || strcmp(table->job->procs.items->nspace, nspace) != 0) {
        pmix_proc_t all;
        PMIx_Load_procid(&all, nspace, PMIX_RANK_WILDCARD);
        counted_drop(table->job);
        table->job = proc_list_of((procs_t){&all, 1});
    }
    return table->job;
}

/* The oldest that has not started and that the sender is not yet in, or a new one. */
static collective_t *find_collective(const request_t *request, const collective_kind_t *kind,
                                     const char *name, proc_list_t *procs)
{
    collective_table_t *table = table_of(request->server);
    proc_list_t *set = procs && procs->procs.count
                           ? proc_list_set(procs)
                           : whole_job(table, request->peer->nspace->job->nspace);
    if (footprint_ops)
        declare_arguments(request, name, procs, set);
    open_key_t key;
    collective_t *collective = table->all; /* most often, the only one */
    if (collective && (collective->started || collective->kind != kind || collective->set != set ||
                       collective->name || name))
        collective = map_get(&table->open, &key, open_key(&key, kind, name, set));
    while (collective && is_member(collective, request->peer))
        collective = collective->open_next;
    if (collective)
        return collective;
    collective = NEW(collective_t);
    *collective = (collective_t){.kind = kind,
                                 .server = request->server,
                                 .name = mem_strdup(name),
                                 .set = counted_hold(set),
                                 .procs = set->procs.items,
                                 .proc_count = set->procs.count};
    DL_APPEND(table->all, collective);
    set_open(collective, true);
    return collective;
}

void collective_join(request_t *request, const collective_kind_t *kind, const char *name,
                     proc_list_t *procs, infos_t directives)
{
    collective_t *collective = find_collective(request, kind, name, procs);
    uint64_t timeout;
    infos_timeout(directives, &timeout);
    if (timeout && (!collective->deadline || port_now() + timeout < collective->deadline))
        collective->deadline = port_now() + timeout;
    bool was_tolerant = is_tolerant(collective);
    merge(collective, directives);
    if (is_tolerant(collective) != was_tolerant)
        collective->awaited = 0;
    if (timeout && is_optional(collective)) {
        port_cancel(collective->expiry);
        uint64_t now = port_now();
        collective->expiry = port_after(collective->deadline > now ? collective->deadline - now : 0,
                                        expire, NULL, collective);
        timeout = 0;
    }
    if (!kind->reads_members)
        request_forget_message(request);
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
    requests_fetch_ahead(collective->members);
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

/* `excused` is the most participants that a collective may have stopped waiting for. */
static void try_start_all(server_t *server, size_t excused)
{
    collective_t *collective, *next;
    DL_FOREACH_SAFE (*list_of(server), collective, next) {
        collective->awaited -= excused < collective->awaited ? excused : collective->awaited;
        try_start(collective);
    }
}

void collectives_on_registered(server_t *server, nspace_t *nspace)
{
    try_start_all(server, SIZE_MAX);
}

void collectives_on_deregistering(server_t *server, nspace_t *nspace)
{
    collective_t *collective;
    DL_FOREACH (*list_of(server), collective)
        collective->awaited = 0;
}

void collectives_on_departed(server_t *server, peer_t *peer)
{
    try_start_all(server, 1);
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
            collective->exited += proc_list_has(collective->set, proc->nspace, proc->rank);
    try_start_all(server, 0);
}
