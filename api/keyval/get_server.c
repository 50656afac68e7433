/* A get at the server: answered from what it has, held until a local client commits, or passed to
 * the host as a direct modex. A posted value is answered with all that its poster has committed. */
#include "api/core/request.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/jobinfo.h"
#include "api/keyval/keyval.h"
#include "api/keyval/modex.h"

#include <utlist.h>

typedef struct get_request {
    struct get_request *prev, *next; /* among those that are held for its process */
    request_t *request;
    uint64_t number; /* in the order in which they were held */
    const pmix_proc_t *proc;
    const char *key; /* NULL for all */
    infos_t directives;
    struct direct_modex *fetch; /* what the host is doing for it, or NULL */
} get_request_t;

/* A direct modex. It outlives its get if that is answered in another way. */
typedef struct direct_modex {
    struct direct_modex *prev, *next;
    server_t *server;
    request_t *request;
    pmix_proc_t proc;
    infos_t directives;
} direct_modex_t;

typedef struct {
    request_t *held; /* linked by parked_next */
    map_t by_proc;   /* the first that is held for each */
    uint64_t last_number;
    direct_modex_t *fetches;
} held_gets_t;

static void fetch_free(direct_modex_t *fetch)
{
    infos_free(&fetch->directives);
    free(fetch);
}

static void release_gets(void *part)
{
    held_gets_t *gets = part;
    direct_modex_t *fetch, *next;
    DL_FOREACH_SAFE (gets->fetches, fetch, next)
        fetch_free(fetch);
    map_clear(&gets->by_proc, NULL);
}

static held_gets_t *gets_of(server_t *server)
{
    static const part_kind_t kind = {sizeof(held_gets_t), release_gets};
    return parts_get(&server->parts, &kind);
}

static get_request_t *held_for(const held_gets_t *gets, const char *nspace, pmix_rank_t rank)
{
    proc_key_t key;
    return map_get(&gets->by_proc, &key, proc_key(&key, nspace, rank));
}

static void set_held_for(held_gets_t *gets, const pmix_proc_t *proc, get_request_t *first)
{
    proc_key_t key;
    size_t size = proc_key(&key, proc->nspace, proc->rank);
    if (first)
        map_put(&gets->by_proc, &key, size, first);
    else
        map_remove(&gets->by_proc, &key, size);
}

static void hold(get_request_t *get)
{
    held_gets_t *gets = gets_of(get->request->server);
    get_request_t *first = held_for(gets, get->proc->nspace, get->proc->rank);
    get->number = ++gets->last_number;
    DL_APPEND(first, get);
    set_held_for(gets, get->proc, first);
    DL_APPEND2(gets->held, get->request, parked_prev, parked_next);
}

static void withdraw(request_t *request)
{
    held_gets_t *gets = gets_of(request->server);
    get_request_t *get = request->state,
                  *first = held_for(gets, get->proc->nspace, get->proc->rank);
    if (get->fetch)
        get->fetch->request = NULL;
    DL_DELETE(first, get);
    set_held_for(gets, get->proc, first);
    DL_DELETE2(gets->held, request, parked_prev, parked_next);
}

static void describe(const request_t *request, bytes_t *out)
{
    const get_request_t *get = request->state;
    if (get->proc->rank == PMIX_RANK_UNDEF)
        bytes_print(out, "a process of %s", get->proc->nspace);
    else
        item_print(PMIX_PROC, get->proc, out);
    bytes_print(out, " to commit ");
    if (get->key)
        bytes_quote(out, get->key);
    else
        bytes_print(out, "anything");
}

static const parking_ops_t parking = {withdraw, describe};

static void trace_decision(const request_t *request, const char *event, const char *why)
{
    const get_request_t *get = request->state;
    request_trace(request, event, get->proc, get->key, why);
}

/* What the host gave the process, for a get of all its data. The caller frees it. A host that
 * refreshes is told only of posted data, so that it can see whether there is any to export. */
static infos_t given_to(const request_t *request)
{
    const get_request_t *get = request->state;
    const nspace_t *nspace = server_nspace(request->server, get->proc->nspace);
    infos_t given = {0};
    if (!get->key && nspace &&
        !(request->peer->is_host && infos_flag(get->directives, PMIX_GET_REFRESH_CACHE)))
        job_list(nspace->job, get->proc->rank, PMIX_RANK_WILDCARD, get->directives, &given);
    return given;
}

/* Takes over the value, which is empty if nothing was found. */
static void reply_with_value(request_t *request, pmix_value_t *value, bool found)
{
    message_t *body = request_body(request);
    write_item(&body->body, PMIX_VALUE, value);
    PMIx_Value_destruct(value);
    request_reply(request, found ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND, body);
}

static void reply_not_found(request_t *request, const char *why, pmix_status_t status)
{
    infos_t given = status == PMIX_ERR_NOT_FOUND ? given_to(request) : (infos_t){0};
    if (given.count) {
        pmix_value_t value;
        value_adopt_array(&value, PMIX_INFO, given.items, given.count);
        reply_with_value(request, &value, true);
        return;
    }
    trace_decision(request, "get.miss", why);
    request_reply(request, status, NULL);
}

static void reply_with_proc_data(request_t *request, modex_entry_t modex_entry,
                                 reader_location_t reader)
{
    message_t *body = request_body(request);
    body->shared = counted_hold(modex_entry.proc_data.holder);
    write_number(&body->body, modex_entry.rank, sizeof(pmix_rank_t));
    write_number(&body->body, reader, sizeof(uint8_t));
    /* The address itself is sent: it lies in what the message shares, which the client then holds.
     */
    bytes_add(&body->body.bytes, (const void *)&modex_entry.proc_data.bytes,
              sizeof(modex_entry.proc_data.bytes));
    write_number(&body->body, modex_entry.proc_data.size, sizeof(uint64_t));
    if (!((const get_request_t *)request->state)->key) {
        infos_t given = given_to(request);
        write_infos(&body->body, given);
        infos_free(&given);
    }
    request_reply(request, PMIX_SUCCESS, body);
}

/* A refresh takes its process's data even without the key, as it renews the other values too. */
static bool is_answered_by(const request_t *request, modex_entry_t modex_entry)
{
    const get_request_t *get = request->state;
    proc_data_entry_t entry;
    if (!get->key || proc_data_find(modex_entry.proc_data, get->key, get->directives, READER_SELF,
                                    &entry) != PMIX_ERR_NOT_FOUND)
        return true;
    if (get->proc->rank == PMIX_RANK_UNDEF ||
        !infos_flag(get->directives, PMIX_GET_REFRESH_CACHE) || PMIx_Check_reserved_key(get->key))
        return false;
    trace_decision(request, "get.miss", "refresh");
    return true;
}

/* `poster` is NULL for a process on another node. */
static bool answer_from(request_t *request, const peer_t *poster, modex_entry_t modex_entry)
{
    if (!is_answered_by(request, modex_entry))
        return false;
    reader_location_t reader = poster ? READER_SAME_NODE : READER_OTHER_NODE;
    if (poster && (request->peer->is_host || request->peer == poster))
        reader = READER_SELF;
    if (!poster && !((const get_request_t *)request->state)->fetch)
        trace_decision(request, "get.copy", NULL);
    reply_with_proc_data(request, modex_entry, reader);
    return true;
}

static bool answer_from_any(request_t *request)
{
    const get_request_t *get = request->state;
    const nspace_t *local = server_nspace(request->server, get->proc->nspace);
    const peer_t *peer;
    modex_entry_t modex_entry;
    if (local)
        PEERS_EACH (local, peer)
            if (peer->committed && answer_from(request, peer, modex_entry_of(peer)))
                return true;
    return modex_search(request->server, get->proc->nspace, get->key, get->directives,
                        &modex_entry) &&
           answer_from(request, NULL, modex_entry);
}

/* Answers the get if the server has what settles it. */
static bool try_answer(request_t *request)
{
    const pmix_proc_t *proc = ((const get_request_t *)request->state)->proc;
    const peer_t *peer;
    modex_entry_t modex_entry;
    bool found = modex_newest(request->server, proc, &peer, &modex_entry);
    footprint_use(USE_READ, "posted", proc->nspace, proc->rank);
    if (!peer)
        footprint_use(USE_READ, "collected", NULL, 0);
    if (proc->rank == PMIX_RANK_UNDEF)
        return answer_from_any(request);
    if (found && answer_from(request, peer, modex_entry))
        return true;
    if (peer && peer->lost)
        reply_not_found(request, "lost", PMIX_ERR_NOT_FOUND);
    return peer && peer->lost;
}

static void retry(const get_request_t *get)
{
    if (!get->fetch || !infos_flag(get->directives, PMIX_GET_REFRESH_CACHE))
        try_answer(get->request);
}

void gets_retry(server_t *server, const char *nspace, pmix_rank_t rank)
{
    const held_gets_t *gets = gets_of(server);
    request_t *request, *next;
    if (!gets->held)
        return;
    if (!nspace) {
        DL_FOREACH_SAFE2 (gets->held, request, next, parked_next)
            retry(request->state);
        return;
    }
    const get_request_t *own = held_for(gets, nspace, rank),
                        *any = held_for(gets, nspace, PMIX_RANK_UNDEF);
    while (own || any) {
        const get_request_t **oldest = !any || (own && own->number < any->number) ? &own : &any,
                            *get = *oldest;
        *oldest = get->next;
        retry(get);
    }
}

static void fetched(pmix_status_t status, const char *data, size_t size, void *cbdata,
                    pmix_release_cbfunc_t release, void *release_data)
{
    direct_modex_t *fetch = cbdata;
    modex_blob_t *blob = NULL;
    if (status == PMIX_SUCCESS && data && size)
        blob = modex_blob_open(data, size, release, release_data);
    else if (release)
        release(release_data);
    if (blob)
        modex_add(fetch->server, blob, 0);
    if (fetch->request && (status != PMIX_SUCCESS || !try_answer(fetch->request)))
        reply_not_found(fetch->request, "host",
                        status == PMIX_SUCCESS ? PMIX_ERR_NOT_FOUND : status);
    DL_DELETE(gets_of(fetch->server)->fetches, fetch);
    fetch_free(fetch);
}

/* Without a key there is nothing to wait for, so the host is asked for what there is now. */
static void ask_host(request_t *request, get_request_t *get)
{
    direct_modex_t *fetch = get->fetch = NEW(direct_modex_t);
    *fetch = (direct_modex_t){.server = request->server, .request = request, .proc = *get->proc};
    for (size_t i = 0; i < get->directives.count; i++)
        infos_append(&fetch->directives, &get->directives.items[i]);
    if (get->key)
        infos_add(&fetch->directives, PMIX_REQUIRED_KEY, get->key, PMIX_STRING);
    else if (!infos_flag(get->directives, PMIX_GET_REFRESH_CACHE))
        infos_add(&fetch->directives, PMIX_GET_REFRESH_CACHE, &(bool){true}, PMIX_BOOL);
    DL_APPEND(gets_of(request->server)->fetches, fetch);
    pmix_status_t returned = request->server->module.direct_modex(
        &fetch->proc, fetch->directives.items, fetch->directives.count, fetched, fetch);
    if (returned != PMIX_SUCCESS)
        fetched(returned == PMIX_OPERATION_SUCCEEDED ? PMIX_ERR_NOT_SUPPORTED : returned, NULL, 0,
                fetch, NULL, NULL);
}

static bool ignores_process(const get_request_t *get)
{
    return realm_directed(get->directives) == REALM_SESSION ||
           (get->key && strcmp(get->key, PMIX_LOCAL_PROCS) == 0);
}

/* Reserved keys and job-level data, of another namespace or of another session. */
static void serve_job_data(request_t *request, const get_request_t *get)
{
    pmix_value_t value = {0};
    const nspace_t *nspace = server_nspace(request->server, get->proc->nspace);
    pmix_rank_t rank = get->proc->rank;
    if (!nspace && ignores_process(get)) {
        nspace = request->peer->nspace;
        rank = PMIX_RANK_WILDCARD;
    }
    bool found =
        nspace && job_get(nspace->job, rank, PMIX_RANK_WILDCARD, get->key, get->directives, &value);
    if (!found && nspace == request->peer->nspace && infos_find(get->directives, PMIX_SESSION_ID)) {
        infos_t session = {0};
        infos_add(&session, PMIX_SESSION_INFO, NULL, PMIX_BOOL);
        PMIx_Value_xfer(&infos_slot(&session, PMIX_SESSION_ID)->value,
                        infos_find(get->directives, PMIX_SESSION_ID));
        MAP_EACH (&request->server->nspaces, nspace)
            found = found || job_get(nspace->job, PMIX_RANK_WILDCARD, PMIX_RANK_WILDCARD, get->key,
                                     session, &value);
        infos_free(&session);
    }
    if (!found && get->proc->rank < PMIX_RANK_VALID &&
        profile_has(port_profile(), SWITCH_PUT_TAKES_RESERVED) && try_answer(request))
        return;
    reply_with_value(request, &value, found);
}

static void serve_posted(request_t *request, get_request_t *get)
{
    server_t *server = request->server;
    const nspace_t *nspace = server_nspace(server, get->proc->nspace);
    pmix_rank_t rank = get->proc->rank;
    bool remote = rank != PMIX_RANK_UNDEF && !(nspace && nspace_has_local(nspace, rank));
    bool refresh = infos_flag(get->directives, PMIX_GET_REFRESH_CACHE);
    bool immediate = infos_flag(get->directives, PMIX_IMMEDIATE);
    bool fetch = remote && server->module.direct_modex && !immediate;
    if (!(refresh && fetch) && try_answer(request))
        return;
    if (!fetch && (remote || refresh || immediate || !get->key)) {
        const char *why = remote ? "no_direct_modex" : "refresh";
        reply_not_found(request, immediate ? "immediate" : why, PMIX_ERR_NOT_FOUND);
        return;
    }
    uint64_t timeout;
    infos_timeout(get->directives, &timeout);
    request_park(request, &parking, timeout);
    hold(get);
    if (fetch) {
        trace_decision(request, "get.wait", refresh ? "refresh" : "fetch");
        ask_host(request, get);
    } else {
        trace_decision(request, "get.wait", "local");
    }
}

static void serve_get(request_t *request)
{
    get_request_t *get = request->state = request_keep(request, PMIX_BYTE, sizeof(get_request_t));
    get->request = request;
    get->proc = request_item(request, PMIX_PROC);
    get->key = read_string(&request->in);
    get->directives = request_infos(request);
    if (PMIx_Check_reserved_key(get->key) ||
        (!get->key && realm_directed(get->directives) < REALM_PROC) ||
        (get->proc->rank >= PMIX_RANK_VALID && get->proc->rank != PMIX_RANK_UNDEF))
        serve_job_data(request, get);
    else
        serve_posted(request, get);
}

static const char *const processed[] = {PMIX_OPTIONAL,
                                        PMIX_IMMEDIATE,
                                        PMIX_DATA_SCOPE,
                                        PMIX_GET_POINTER_VALUES,
                                        PMIX_GET_STATIC_VALUES,
                                        PMIX_SESSION_INFO,
                                        PMIX_JOB_INFO,
                                        PMIX_APP_INFO,
                                        PMIX_NODE_INFO,
                                        PMIX_PROC_INFO_KEY,
                                        PMIX_SESSION_ID,
                                        PMIX_APPNUM,
                                        PMIX_NODEID,
                                        PMIX_HOSTNAME,
                                        PMIX_GROUP_CONTEXT_ID,
                                        PMIX_TIMEOUT,
                                        NULL};
const operation_t get_operation = {
    .name = "get", .serve = serve_get, .processed = processed, .declares = true};
