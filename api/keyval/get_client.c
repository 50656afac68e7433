/* PMIx_Get: the process's own store, then its job's reserved keys, then the server. */
#include "api/core/call.h"
#include "api/core/hooks.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/known_jobs.h"
#include "api/jobinfo/realms.h"
#include "api/keyval/keyval.h"
#include "api/keyval/modex.h"
#include "api/keyval/store.h"
#include "api/keyval/store_trace.h"
#include "api/query/query.h"

static const char *const attributes[] = {PMIX_OPTIONAL,
                                         PMIX_IMMEDIATE,
                                         PMIX_GET_REFRESH_CACHE,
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
                                         PMIX_TIMEOUT,
                                         PMIX_GROUP_CONTEXT_ID,
                                         PMIX_FABRIC_INDEX,
                                         PMIX_FABRIC_PLANE,
                                         PMIX_FABRIC_IDENTIFIER,
                                         PMIX_FABRIC_VENDOR,
                                         PMIX_FABRIC_SWITCH,
                                         PMIX_FABRIC_DEVICE_NAME,
                                         PMIX_FABRIC_DEVICE_INDEX,
                                         PMIX_DEVICE_ID,
                                         PMIX_DEVICE_TYPE,
                                         PMIX_STORAGE_ID,
                                         PMIX_STORAGE_TYPE,
                                         PMIX_STORAGE_ACCESS_TYPE,
                                         NULL};
SUPPORT(PMIx_Get, ROLE_CLIENT, "direct_modex", attributes);
SUPPORT(PMIx_Get_nb, ROLE_CLIENT, "direct_modex", attributes);

/* What the process cannot answer itself. */
#define ASK_SERVER PMIX_OPERATION_IN_PROGRESS

typedef struct {
    call_t call;
    bool lend;
    blob_t *arguments; /* the packed request, to search with again when the poster's data comes */
} get_call_t;

static bool is_self(const library_t *library, const pmix_proc_t *proc)
{
    return proc->rank == library->rank && strcmp(proc->nspace, library->job->nspace) == 0;
}

/* The keys that ask who the caller is. `given` is the argument as it came, perhaps NULL. */
static pmix_status_t get_identity(library_t *library, const pmix_proc_t *given, const char *key,
                                  pmix_value_t *value)
{
    bool any_proc = profile_has(port_profile(), SWITCH_OWN_RANK_IS_A_KEY);
    if (strcmp(key, PMIX_VERSION_NUMERIC) == 0)
        return value_set(value, PMIX_UINT32, &(uint32_t){PMIX_NUMERIC_VERSION});
    if (strcmp(key, PMIX_PROCID) == 0) {
        if (given && !any_proc)
            return PMIX_ERR_NOT_FOUND;
        library_self(library, value_make(value, PMIX_PROC));
        return PMIX_SUCCESS;
    }
    if (strcmp(key, PMIX_RANK) != 0)
        return ASK_SERVER;
    if (!given || (given->rank == PMIX_RANK_INVALID &&
                   PMIx_Check_nspace(given->nspace, library->job->nspace)))
        return value_set(value, PMIX_PROC_RANK, &library->rank);
    return any_proc ? ASK_SERVER : PMIX_ERR_NOT_FOUND;
}

/* Where the names are one string, the singular key gives them too. */
static bool is_about_sets(const char *key)
{
    return strcmp(key, PMIX_PSET_NAMES) == 0 ||
           (strcmp(key, PMIX_PSET_NAME) == 0 &&
            profile_has(port_profile(), SWITCH_SET_NAMES_ARE_ONE_STRING));
}

/* These change as the job runs, so they are asked for as a query. */
static bool is_about_membership(const char *key)
{
    return key && (strcmp(key, PMIX_GROUP_NAMES) == 0 || is_about_sets(key));
}

static pmix_status_t get_reserved(library_t *library, const pmix_proc_t *proc, const char *key,
                                  infos_t directives, pmix_value_t *value)
{
    if (store_get(library, proc, key, directives, value) == PMIX_SUCCESS)
        return PMIX_SUCCESS;
    if (profile_has(port_profile(), SWITCH_GET_KEEPS_TO_RANK) &&
        realm_misses_rank(key, proc->rank, directives))
        return PMIX_ERR_NOT_FOUND;
    if (strcmp(key, PMIX_GROUP_NAMES) == 0 && is_self(library, proc))
        return group_hooks.names(library, value);
    const describer_t *host = library->job->describer;
    pmix_status_t status = host && host->answer
                               ? host->answer(host, proc, library->rank, key, directives, value)
                               : PMIX_ERR_NOT_FOUND;
    if (status != PMIX_ERR_NOT_FOUND)
        return status;
    if (key_has_no_realm(key) &&
        job_get(library->job, PMIX_RANK_WILDCARD, library->rank, key, directives, value))
        return PMIX_SUCCESS;
    const job_t *job = known_job_find(library, proc->nspace);
    if (job != library->job)
        return job && job_get(job, proc->rank, PMIX_RANK_WILDCARD, key, directives, value)
                   ? PMIX_SUCCESS
                   : ASK_SERVER;
    if (job_get(library->job, proc->rank, library->rank, key, directives, value))
        return PMIX_SUCCESS;
    if (profile_has(port_profile(), SWITCH_PUT_TAKES_RESERVED) && library->link &&
        proc->rank < PMIX_RANK_VALID && !is_self(library, proc))
        return ASK_SERVER; /* the peer may have put it */
    return infos_find(directives, PMIX_SESSION_ID) || is_about_membership(key) ? ASK_SERVER
                                                                               : PMIX_ERR_NOT_FOUND;
}

/* What the server has of the process, if the port lets us read that as shared memory. `*local` is
 * as for modex_newest. */
static bool find_shared(const library_t *library, const pmix_proc_t *proc, const peer_t **local,
                        modex_entry_t *modex_entry)
{
    const library_t *other = library->link ? port_link_shared_library(library->link) : NULL;
    return other && other->server && modex_newest(other->server, proc, local, modex_entry);
}

static bool get_from_neighbour(const library_t *library, const pmix_proc_t *proc, const char *key,
                               infos_t directives, pmix_value_t *value)
{
    const peer_t *peer;
    modex_entry_t shared;
    proc_data_entry_t entry;
    return key && library->link && port_reads_neighbours(library->link) &&
           find_shared(library, proc, &peer, &shared) && peer &&
           proc_data_find(shared.proc_data, key, directives, READER_SAME_NODE, &entry) ==
               PMIX_SUCCESS &&
           proc_data_value(&entry, value) == PMIX_SUCCESS;
}

static pmix_status_t get_posted(library_t *library, const pmix_proc_t *proc, const char *key,
                                infos_t directives, pmix_value_t *value)
{
    bool own_job = strcmp(proc->nspace, library->job->nspace) == 0,
         optional = infos_flag(directives, PMIX_OPTIONAL);
    if (proc->rank == PMIX_RANK_WILDCARD || proc->rank == PMIX_RANK_UNDEF) {
        if (own_job && key &&
            job_get(library->job, PMIX_RANK_WILDCARD, library->rank, key, directives, value))
            return PMIX_SUCCESS;
    }
    if (!is_self(library, proc) && infos_flag(directives, PMIX_GET_REFRESH_CACHE))
        return ASK_SERVER;
    bool fresh = !optional && profile_has(port_profile(), SWITCH_LOCAL_PEERS_STAY_FRESH);
    pmix_status_t status = fresh && store_has_neighbour(library, proc)
                               ? store_get_written(library, proc, key, directives, value)
                               : store_get(library, proc, key, directives, value);
    if ((status != PMIX_SUCCESS || !key) && !is_self(library, proc) &&
        group_hooks.recall(library, proc, !fresh)) {
        PMIx_Value_destruct(value);
        status = store_get(library, proc, key, directives, value);
    }
    if (status != PMIX_SUCCESS && !is_self(library, proc) &&
        get_from_neighbour(library, proc, key, directives, value))
        return PMIX_SUCCESS;
    const char *stays = NULL; /* why the get does not go to the server */
    if (is_self(library, proc))
        stays = "own";
    else if (optional)
        stays = "optional";
    if (status != PMIX_SUCCESS && !stays) {
        if (!own_job || proc->rank != PMIX_RANK_WILDCARD)
            return ASK_SERVER;
        status = PMIX_ERR_NOT_FOUND;
        stays = "wildcard";
    }
    if (!port_tracing())
        return status;
    store_trace_get(library, proc, key, directives, false);
    if (status == PMIX_SUCCESS && key && !is_self(library, proc))
        port_trace("get.cached", "key", key, NULL);
    else if (status == PMIX_ERR_NOT_FOUND)
        trace_get("get.miss", proc, key, stays);
    return status;
}

/* Adds what the host gave to `value`, which is empty or lists what the process has posted. */
static pmix_status_t add_given(infos_t given, pmix_value_t *value)
{
    infos_t posted = infos_in(value), all = {0};
    for (size_t i = 0; i < posted.count; i++)
        infos_append(&all, &posted.items[i]);
    for (size_t i = 0; i < given.count; i++)
        if (!infos_find(posted, given.items[i].key))
            infos_append(&all, &given.items[i]);
    PMIx_Value_destruct(value);
    if (!all.count)
        return PMIX_ERR_NOT_FOUND;
    value_adopt_array(value, PMIX_INFO, all.items, all.count);
    return PMIX_SUCCESS;
}

/* A get without a key: of a process, what it has posted and what its host gave it. */
static pmix_status_t get_all(library_t *library, const pmix_proc_t *proc, infos_t directives,
                             pmix_value_t *value)
{
    const job_t *job = known_job_find(library, proc->nspace);
    if (!job && !infos_flag(directives, PMIX_OPTIONAL))
        return ASK_SERVER;
    if (realm_directed(directives) >= REALM_PROC &&
        get_posted(library, proc, NULL, directives, value) == ASK_SERVER)
        return ASK_SERVER;
    infos_t given = {0};
    if (job)
        job_list(job, proc->rank, job == library->job ? library->rank : PMIX_RANK_WILDCARD,
                 directives, &given);
    pmix_status_t status = add_given(given, value);
    infos_free(&given);
    return status;
}

/* Fills in `proc`, the process that is meant, and answers if that can be done here. */
static pmix_status_t get_here(library_t *library, const pmix_proc_t *given, pmix_proc_t *proc,
                              const char *key, infos_t directives, pmix_value_t *value)
{
    uint64_t timeout;
    if ((key && !key_is_valid(key)) || (given && !proc_is_valid(given)) ||
        !infos_timeout(directives, &timeout))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    PMIx_Load_procid(proc, given && given->nspace[0] ? given->nspace : library->job->nspace,
                     given ? given->rank : library->rank);
    if (!key && proc->rank == PMIX_RANK_UNDEF)
        return PMIX_ERR_BAD_PARAM;
    if (!group_hooks.translate(library, proc))
        return PMIX_ERR_NOT_FOUND;
    if (!key)
        return get_all(library, proc, directives, value);
    if (group_hooks.get(library, proc, key, directives, value))
        return PMIX_SUCCESS;
    pmix_status_t status;
    if (!PMIx_Check_reserved_key(key))
        return get_posted(library, proc, key, directives, value);
    if ((status = get_identity(library, given, key, value)) == ASK_SERVER)
        status = get_reserved(library, proc, key, directives, value);
    if (status != ASK_SERVER && port_tracing())
        port_trace("get.reserved", "key", key, "why", status == PMIX_SUCCESS ? "given" : "absent",
                   NULL);
    return status == ASK_SERVER && infos_flag(directives, PMIX_OPTIONAL) ? PMIX_ERR_NOT_FOUND
                                                                         : status;
}

/* Keeps the poster's data that the server has given, and answers the get from it. `selected` is the
 * entry that the store would give, if that is known; or else NULL. */
static pmix_status_t take_proc_data(library_t *library, const pmix_proc_t *poster,
                                    proc_data_t proc_data, reader_location_t reader,
                                    const char *key, infos_t directives,
                                    const proc_data_entry_t *selected, pmix_value_t *value)
{
    /* A host sees every scope, and is never served stale data. */
    if (reader == READER_SELF ||
        (reader == READER_SAME_NODE && profile_has(port_profile(), SWITCH_LOCAL_PEERS_STAY_FRESH)))
        store_forget(library, poster);
    store_remember(library, poster, proc_data, reader);
    pmix_status_t status = selected ? proc_data_value(selected, value)
                                    : store_get(library, poster, key, directives, value);
    if (port_tracing())
        store_trace_get(library, poster, key, directives, true);
    if (reader == READER_SELF)
        store_forget(library, poster);
    return status;
}

/* What the server would answer at once is read from its memory, without a message. A get must not
 * overtake the process's open calls, though. */
static pmix_status_t get_shared(library_t *library, const pmix_proc_t *proc, const char *key,
                                infos_t directives, pmix_value_t *value)
{
    const peer_t *peer;
    modex_entry_t shared;
    if (!key || PMIx_Check_reserved_key(key) || proc->rank >= PMIX_RANK_VALID || library->server ||
        library->calls || infos_flag(directives, PMIX_GET_REFRESH_CACHE) ||
        !find_shared(library, proc, &peer, &shared))
        return ASK_SERVER;
    reader_location_t reader = peer ? READER_SAME_NODE : READER_OTHER_NODE;
    proc_data_entry_t entry;
    pmix_status_t status = proc_data_find(shared.proc_data, key, directives, reader, &entry);
    if (status == PMIX_ERR_NOT_FOUND)
        return ASK_SERVER;
    if (!peer && port_tracing())
        trace_get("get.copy", proc, key, NULL);
    /* The store has just been searched in vain. */
    return take_proc_data(library, proc, shared.proc_data, reader, key, directives,
                          status == PMIX_SUCCESS ? &entry : NULL, value);
}

static pmix_status_t take_reply(library_t *library, const get_call_t *get, message_t *reply,
                                reader_t *in, pmix_value_t *value)
{
    pmix_proc_t proc;
    reader_t arguments = reader_on(get->arguments->data, get->arguments->size);
    read_item(&arguments, PMIX_PROC, &proc);
    const char *key = read_string(&arguments);
    infos_t directives = read_infos(&arguments);
    if (infos_flag(directives, PMIX_GET_REFRESH_CACHE))
        store_forget(library, &proc);

    proc.rank = (pmix_rank_t)read_number(in, sizeof(pmix_rank_t));
    reader_location_t reader = (reader_location_t)read_number(in, sizeof(uint8_t));
    proc_data_t proc_data = {.holder = reply->shared};
    memcpy((void *)&proc_data.bytes, read_raw(in, sizeof(proc_data.bytes)),
           sizeof(proc_data.bytes));
    proc_data.size = read_number(in, sizeof(uint64_t));
    pmix_status_t status =
        take_proc_data(library, &proc, proc_data, reader, key, directives, NULL, value);
    if (!key) {
        infos_t given = read_infos(in);
        status = add_given(given, value);
        infos_free(&given);
    }
    infos_free(&directives);
    return status;
}

static pmix_status_t take_answer(const query_answers_t *answers, pmix_value_t *value)
{
    return answers && answers->infos.count ? PMIx_Value_xfer(value, &answers->infos.items->value)
                                           : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t as_reported(pmix_status_t status)
{
    return status == PMIX_ERR_EXISTS_OUTSIDE_SCOPE &&
                   profile_has(port_profile(), SWITCH_OUT_OF_SCOPE_IS_NOT_FOUND)
               ? PMIX_ERR_NOT_FOUND
               : status;
}

static void finish_get(library_t *library, call_t *call, message_t *reply)
{
    const get_call_t *get = (get_call_t *)call;
    pmix_value_t value = {0};
    pmix_status_t status = reply->status;
    reader_t in = message_reader(reply);
    if (reply->operation == &query_operation)
        status = take_answer(reply->shared, &value);
    else if (status == PMIX_SUCCESS && reply->shared)
        status = take_reply(library, get, reply, &in, &value);
    else if (status == PMIX_SUCCESS)
        read_item(&in, PMIX_VALUE, &value);

    if (status != PMIX_SUCCESS) {
        call->callback.value(as_reported(status), NULL, call->cbdata);
    } else if (get->lend) {
        call->callback.value(status, store_lend(library, &value), call->cbdata);
    } else {
        call->callback.value(status, &value, call->cbdata);
        PMIx_Value_destruct(&value);
    }
}

static void release_get(call_t *call)
{
    counted_drop(((get_call_t *)call)->arguments);
}

static get_call_t *get_new(pmix_value_cbfunc_t cbfunc, void *cbdata)
{
    get_call_t *get = (get_call_t *)call_new(sizeof(get_call_t), finish_get, cbdata);
    get->call.callback.value = cbfunc;
    get->call.release = release_get;
    return get;
}

static pmix_status_t ask_as_query(library_t *library, get_call_t *get, const pmix_proc_t *proc,
                                  const char *key)
{
    infos_t qualifiers = {0};
    message_t *message = message_new(&query_operation, TO_SERVER);
    infos_add(&qualifiers, PMIX_PROCID, proc, PMIX_PROC);
    write_item(&message->body, PMIX_QUERY,
               &(pmix_query_t){(char *[]){(char *)key, NULL}, qualifiers.items, qualifiers.count});
    infos_free(&qualifiers);
    return call_send(library, &get->call, message);
}

static pmix_status_t ask_server(library_t *library, get_call_t *get, const pmix_proc_t *proc,
                                const char *key, infos_t directives)
{
    if (is_about_membership(key))
        return ask_as_query(library, get, proc, is_about_sets(key) ? PMIX_PSET_NAMES : key);
    message_t *message = message_new(&get_operation, TO_SERVER);
    write_item(&message->body, PMIX_PROC, proc);
    write_string(&message->body, key);
    write_infos(&message->body, directives);
    get->arguments = blob_new(message->body.bytes.data, message->body.bytes.size);
    return call_send(library, &get->call, message);
}

pmix_status_t PMIx_Get_nb(const pmix_proc_t *proc, const char *key, const pmix_info_t *info,
                          size_t ninfo, pmix_value_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    infos_t directives = INFOS(info, ninfo);
    if (!cbfunc)
        return PMIX_ERR_BAD_PARAM;
    if (infos_flag(directives, PMIX_GET_STATIC_VALUES))
        return PMIX_ERR_NOT_SUPPORTED;
    pmix_proc_t target;
    pmix_value_t value = {0};
    pmix_status_t status = get_here(library, proc, &target, key, directives, &value);
    if (status == PMIX_ERR_BAD_PARAM || status == PMIX_ERR_NOT_SUPPORTED)
        return status;
    get_call_t *get = get_new(cbfunc, cbdata);
    get->lend = infos_flag(directives, PMIX_GET_POINTER_VALUES);
    if (status == ASK_SERVER)
        return ask_server(library, get, &target, key, directives);

    message_t *reply = message_new(&get_operation, REPLY);
    reply->status = status;
    write_item(&reply->body, PMIX_VALUE, &value);
    PMIx_Value_destruct(&value);
    return call_answer(library, &get->call, reply);
}

typedef struct {
    waiter_t waiter;
    pmix_value_t value;
} get_waiter_t;

static void get_done(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    get_waiter_t *pending = cbdata;
    if (value) {
        pending->value = *value;
        PMIx_Value_construct(value);
    }
    waiter_done(status, &pending->waiter);
}

/* Apart from PMIx_Get so that `target` is off the stack, which is copied while a process waits. */
__attribute__((noinline)) static pmix_status_t start_get(library_t *library,
                                                         const pmix_proc_t *proc, const char *key,
                                                         infos_t directives, get_waiter_t *pending)
{
    pmix_proc_t target;
    pmix_status_t status = get_here(library, proc, &target, key, directives, &pending->value);
    if (status == ASK_SERVER && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    if (status == ASK_SERVER)
        status = get_shared(library, &target, key, directives, &pending->value);
    if (status != ASK_SERVER)
        return status == PMIX_SUCCESS ? PMIX_OPERATION_SUCCEEDED : as_reported(status);
    return ask_server(library, get_new(get_done, pending), &target, key, directives);
}

pmix_status_t PMIx_Get(const pmix_proc_t *proc, const char *key, const pmix_info_t *info,
                       size_t ninfo, pmix_value_t **val)
{
    ENTER(library, NEED_PROGRESS);
    infos_t directives = INFOS(info, ninfo);
    bool in_place = infos_flag(directives, PMIX_GET_STATIC_VALUES),
         lend = infos_flag(directives, PMIX_GET_POINTER_VALUES);
    if (!val || (in_place && !*val))
        return PMIX_ERR_BAD_PARAM;
    get_waiter_t pending = {0};
    pmix_status_t status =
        waiter_wait(&pending.waiter, start_get(library, proc, key, directives, &pending), __func__);
    if (status != PMIX_SUCCESS) {
        PMIx_Value_destruct(&pending.value);
        if (!in_place)
            *val = NULL;
    } else if (in_place) {
        **val = lend ? *store_lend(library, &pending.value) : pending.value;
    } else {
        *val = lend ? store_lend(library, &pending.value)
                    : mem_copy(&pending.value, sizeof(pending.value));
    }
    return status;
}
