#include "conformance/script/scripted_host.h"

#include <strings.h>

enum { MAX_CALLS = 256, DEFAULT_PATIENCE = 2000000 };

typedef enum {
    CLIENT_CONNECTED,
    CLIENT_CONNECTED2,
    CLIENT_FINALIZED,
    FENCE_NB,
    DIRECT_MODEX,
    PUBLISH,
    LOOKUP,
    UNPUBLISH,
    QUERY,
    SLOT_COUNT,
    DMODEX_RESPONSE = SLOT_COUNT,
    RELEASE,
    KIND_COUNT
} kind_t;

static const char *const kind_names[KIND_COUNT] = {"client_connected",
                                                   "client_connected2",
                                                   "client_finalized",
                                                   "fence_nb",
                                                   "direct_modex",
                                                   "publish",
                                                   "lookup",
                                                   "unpublish",
                                                   "query",
                                                   "dmodex_response",
                                                   "release"};

typedef union {
    pmix_op_cbfunc_t op;
    pmix_modex_cbfunc_t modex;
    pmix_lookup_cbfunc_t lookup;
    pmix_info_cbfunc_t info;
} callback_t;

/* The library's thread fills it in and gives the cue; after that it is the steps'. */
typedef struct {
    cue_t came;
    kind_t kind;
    infos_t arguments;
    pmix_proc_t proc;
    callback_t callback;
    void *cbdata;
    pmix_byte_object_t given; /* a fence's data, until it is freed */
    bool seen, held;
} upcall_t;

typedef struct answer {
    struct answer *next;
    pmix_status_t status;
    bytes_t data;
    infos_t results;
} answer_t;

typedef struct {
    performer_t *performer;
    _Atomic pmix_status_t replies[SLOT_COUNT];
    _Atomic(answer_t *) early[SLOT_COUNT];
    answer_t *answers; /* kept, since the library may hold on to their data */
    atomic_size_t count;
    upcall_t calls[MAX_CALLS];
} host_t;

static void release_host(void *part)
{
    host_t *host = part;
    for (size_t i = 0; i < MAX_CALLS; i++) {
        infos_free(&host->calls[i].arguments);
        /* It is the host's, but released libraries may have freed it. */
        if (host->performer->frees_results)
            free(host->calls[i].given.bytes);
    }
    while (host->answers) {
        answer_t *answer = host->answers;
        host->answers = answer->next;
        free(answer->data.data);
        infos_free(&answer->results);
        free(answer);
    }
}

void *scripted_host_of(performer_t *performer)
{
    static const part_kind_t kind = {sizeof(host_t), release_host};
    host_t *host = parts_get(&performer->parts, &kind);
    if (!host->performer)
        host->performer = performer;
    return host;
}

void infos_add_hex(infos_t *infos, const char *key, const char *data, size_t size)
{
    bytes_t text = {0};
    for (size_t i = 0; data && i < size; i++)
        bytes_print(&text, "%s%02x", i ? "" : "0x", (unsigned char)data[i]);
    if (text.data)
        *(char **)value_make(&infos_slot(infos, key)->value, PMIX_STRING) = text.data;
}

/* Takes over the call's arguments. */
static bool record(host_t *host, upcall_t *call)
{
    size_t place = atomic_fetch_add(&host->count, 1);
    if (place >= MAX_CALLS) {
        infos_free(&call->arguments);
        host->performer->offence = "the host's module was called more than 256 times";
        return false;
    }
    upcall_t *kept = &host->calls[place];
    kept->kind = call->kind;
    kept->arguments = call->arguments;
    kept->proc = call->proc;
    kept->callback = call->callback;
    kept->cbdata = call->cbdata;
    kept->given = call->given;
    kept->held = call->held;
    host->performer->backstage->give(host->performer, &kept->came);
    return true;
}

static void released(void *host)
{
    record(host, &(upcall_t){.kind = RELEASE});
}

void scripted_host_response(pmix_status_t status, char *data, size_t size, void *cbdata)
{
    upcall_t call = {.kind = DMODEX_RESPONSE};
    infos_add(&call.arguments, "status", &status, PMIX_STATUS);
    infos_add_hex(&call.arguments, "data", data, size);
    record(cbdata, &call);
}

/* The requester stands as the publisher. The data is gone as soon as the callback has returned. */
static void answer_lookup(const upcall_t *call, const answer_t *answer)
{
    pmix_pdata_t *found =
        answer->results.count ? mem_array(answer->results.count, sizeof(*found)) : NULL;
    for (size_t i = 0; i < answer->results.count; i++) {
        found[i].proc = call->proc;
        PMIx_Load_key(found[i].key, answer->results.items[i].key);
        PMIx_Value_xfer(&found[i].value, &answer->results.items[i].value);
    }
    call->callback.lookup(answer->status, found, answer->results.count, call->cbdata);
    PMIx_Pdata_free(found, answer->results.count);
}

static void call_back(host_t *host, const upcall_t *call, const answer_t *answer)
{
    if (!call->callback.op)
        host->performer->offence = "a slot of the host's module was given no callback";
    else if (call->kind == FENCE_NB || call->kind == DIRECT_MODEX)
        call->callback.modex(answer->status, answer->data.data, answer->data.size, call->cbdata,
                             answer->data.size ? released : NULL, host);
    else if (call->kind == QUERY)
        call->callback.info(answer->status, answer->results.items, answer->results.count,
                            call->cbdata, answer->results.count ? released : NULL, host);
    else if (call->kind == LOOKUP)
        answer_lookup(call, answer);
    else
        call->callback.op(answer->status, call->cbdata);
}

/* The keys that are left to the host as required are listed under "required". */
static void add_directives(infos_t *arguments, infos_t directives)
{
    bytes_t required = {0};
    for (size_t i = 0; i < directives.count; i++) {
        const pmix_info_t *directive = &directives.items[i];
        infos_append(arguments, directive);
        if ((directive->flags & (PMIX_INFO_REQD | PMIX_INFO_REQD_PROCESSED)) == PMIX_INFO_REQD)
            bytes_join(&required, ",", attribute_display(directive->key));
    }
    if (required.data)
        infos_add(arguments, "required", required.data, PMIX_STRING);
    free(required.data);
}

/* `proc` and `keys` may be NULL. */
static pmix_status_t arrive(upcall_t *call, const pmix_proc_t *proc, char **keys,
                            infos_t directives)
{
    host_t *host = scripted_host_of(performer_current());
    if (proc) {
        call->proc = *proc;
        infos_add(&call->arguments, "proc", proc, PMIX_PROC);
    }
    if (keys)
        infos_add(&call->arguments, "keys",
                  &(pmix_data_array_t){PMIX_STRING, (size_t)PMIx_Argv_count(keys), keys},
                  PMIX_DATA_ARRAY);
    add_directives(&call->arguments, directives);
    pmix_status_t reply = host->replies[call->kind];
    const answer_t *early =
        reply == PMIX_SUCCESS ? atomic_exchange(&host->early[call->kind], NULL) : NULL;
    call->held = reply == PMIX_SUCCESS && !early;
    if (!record(host, call))
        return PMIX_ERR_OUT_OF_RESOURCE;
    if (early)
        call_back(host, call, early);
    return reply;
}

static pmix_status_t client_call(kind_t kind, const pmix_proc_t *proc, void *object, infos_t info,
                                 pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    upcall_t call = {.kind = kind, .callback.op = cbfunc, .cbdata = cbdata};
    if (object)
        infos_add(&call.arguments, "server_object", &(uint32_t){(uint32_t)(uintptr_t)object},
                  PMIX_UINT32);
    return arrive(&call, proc, NULL, info);
}

static pmix_status_t on_connected(const pmix_proc_t *proc, void *object, pmix_op_cbfunc_t cbfunc,
                                  void *cbdata)
{
    return client_call(CLIENT_CONNECTED, proc, object, (infos_t){0}, cbfunc, cbdata);
}

static pmix_status_t on_connected2(const pmix_proc_t *proc, void *object, pmix_info_t *info,
                                   size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return client_call(CLIENT_CONNECTED2, proc, object, INFOS(info, ninfo), cbfunc, cbdata);
}

static pmix_status_t on_finalized(const pmix_proc_t *proc, void *object, pmix_op_cbfunc_t cbfunc,
                                  void *cbdata)
{
    return client_call(CLIENT_FINALIZED, proc, object, (infos_t){0}, cbfunc, cbdata);
}

static pmix_status_t on_fence(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, char *data, size_t ndata, pmix_modex_cbfunc_t cbfunc,
                              void *cbdata)
{
    upcall_t call = {.kind = FENCE_NB, .callback.modex = cbfunc, .cbdata = cbdata};
    infos_add(&call.arguments, "procs", &(pmix_data_array_t){PMIX_PROC, nprocs, (void *)procs},
              PMIX_DATA_ARRAY);
    infos_add_hex(&call.arguments, "data", data, ndata);
    call.given = (pmix_byte_object_t){data, ndata};
    return arrive(&call, NULL, NULL, INFOS(info, ninfo));
}

static pmix_status_t on_modex(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                              pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(&(upcall_t){.kind = DIRECT_MODEX, .callback.modex = cbfunc, .cbdata = cbdata},
                  proc, NULL, INFOS(info, ninfo));
}

static pmix_status_t on_publish(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(&(upcall_t){.kind = PUBLISH, .callback.op = cbfunc, .cbdata = cbdata}, proc, NULL,
                  INFOS(info, ninfo));
}

static pmix_status_t on_lookup(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                               size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(&(upcall_t){.kind = LOOKUP, .callback.lookup = cbfunc, .cbdata = cbdata}, proc,
                  keys, INFOS(info, ninfo));
}

static pmix_status_t on_unpublish(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return arrive(&(upcall_t){.kind = UNPUBLISH, .callback.op = cbfunc, .cbdata = cbdata}, proc,
                  keys, INFOS(info, ninfo));
}

/* The keys and qualifiers of all its queries are shown together. */
static pmix_status_t on_query(pmix_proc_t *proc, pmix_query_t *queries, size_t nqueries,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    upcall_t call = {.kind = QUERY, .callback.info = cbfunc, .cbdata = cbdata};
    char **keys = NULL;
    for (size_t i = 0; queries && i < nqueries; i++) {
        for (char **key = queries[i].keys; key && *key; key++)
            PMIx_Argv_append_nosize(&keys, attribute_display(*key));
        add_directives(&call.arguments, INFOS(queries[i].qualifiers, queries[i].nqual));
    }
    pmix_status_t reply = arrive(&call, proc, keys, (infos_t){0});
    PMIx_Argv_free(keys);
    return reply;
}

static kind_t kind_named(const char *name)
{
    kind_t kind = 0;
    while (kind < KIND_COUNT && !(name && strcasecmp(name, kind_names[kind]) == 0))
        kind++;
    return kind;
}

bool scripted_host_module(act_t *act, infos_t replies, pmix_server_module_t *module)
{
    host_t *host = scripted_host_of(act->performer);
    bool has[SLOT_COUNT] = {0};
    for (size_t i = 0; i < replies.count; i++) {
        const char *slot = replies.items[i].key, *text = infos_string(replies, slot);
        const constant_t *status = text ? constant_named(&pmix_status_t_names, text) : NULL;
        kind_t kind = kind_named(slot);
        if (kind >= SLOT_COUNT || !status) {
            observe_complaint(act->observation,
                              kind >= SLOT_COUNT
                                  ? "the scenario's module cannot have the slot \"%s\""
                                  : "the scenario's module needs a status for \"%s\"",
                              slot);
            return false;
        }
        has[kind] = true;
        host->replies[kind] = (pmix_status_t)status->value;
    }
    *module =
        (pmix_server_module_t){.client_connected = has[CLIENT_CONNECTED] ? on_connected : NULL,
                               .client_connected2 = has[CLIENT_CONNECTED2] ? on_connected2 : NULL,
                               .client_finalized = has[CLIENT_FINALIZED] ? on_finalized : NULL,
                               .fence_nb = has[FENCE_NB] ? on_fence : NULL,
                               .direct_modex = has[DIRECT_MODEX] ? on_modex : NULL,
                               .publish = has[PUBLISH] ? on_publish : NULL,
                               .lookup = has[LOOKUP] ? on_lookup : NULL,
                               .unpublish = has[UNPUBLISH] ? on_unpublish : NULL,
                               .query = has[QUERY] ? on_query : NULL};
    return true;
}

/* The oldest call of a kind, or of any for KIND_COUNT, that is still held, or else still unseen. */
static upcall_t *await_call(act_t *act, kind_t kind, bool held, vtime_t patience)
{
    performer_t *performer = act->performer;
    host_t *host = scripted_host_of(performer);
    vtime_t start = performer->backstage->now(performer);
    for (upcall_t *call = host->calls; call < host->calls + MAX_CALLS; call++) {
        vtime_t spent = performer->backstage->now(performer) - start;
        if (!call->came.given &&
            (act->in_callback || spent >= patience ||
             !performer->backstage->await(performer, &call->came, patience - spent)))
            break;
        if ((kind == KIND_COUNT || kind == call->kind) && (held ? call->held : !call->seen))
            return call;
    }
    return NULL;
}

static pmix_status_t await_upcall(act_t *act)
{
    upcall_t *call = await_call(act, kind_named(act_string(act, 0)), false,
                                (vtime_t)act_integer(act, 1, DEFAULT_PATIENCE));
    if (!call)
        return PMIX_ERR_TIMEOUT;
    call->seen = true;
    for (size_t i = 0; i < call->arguments.count; i++)
        infos_append(&act->observation->values, &call->arguments.items[i]);
    return PMIx_Value_load(&act->observation->value, kind_names[call->kind], PMIX_STRING);
}

static void free_given(act_t *act, upcall_t *call)
{
    infos_t now = {0};
    infos_add_hex(&now, "data", call->given.bytes, call->given.size);
    if (now.count && strcmp(infos_string(now, "data"), infos_string(call->arguments, "data")) != 0)
        observe_complaint(act->observation, "the fence's data has changed since the upcall");
    else
        free(call->given.bytes);
    call->given = (pmix_byte_object_t){0};
    infos_free(&now);
}

static pmix_status_t answer_upcall(act_t *act)
{
    enum { SLOT, STATUS, DATA, RESULTS, EARLY, FREE };

    host_t *host = scripted_host_of(act->performer);
    kind_t kind = kind_named(act_string(act, SLOT));
    answer_t *answer = NEW(answer_t);
    *answer = (answer_t){.next = host->answers,
                         .status = (pmix_status_t)act_integer(act, STATUS, PMIX_SUCCESS)};
    host->answers = answer;
    size_t count;
    const pmix_byte_object_t *blobs = act_array(act, DATA, &count);
    for (size_t i = 0; i < count; i++)
        bytes_add(&answer->data, blobs[i].bytes, blobs[i].size);
    infos_t results = act_infos(act, RESULTS);
    for (size_t i = 0; i < results.count; i++)
        infos_append(&answer->results, &results.items[i]);
    if (act_integer(act, EARLY, false)) {
        host->early[kind] = answer;
        return PMIX_SUCCESS;
    }
    upcall_t *call = await_call(act, kind, true, DEFAULT_PATIENCE);
    if (!call)
        return PMIX_ERR_TIMEOUT;
    call->held = false;
    if (act_integer(act, FREE, false))
        free_given(act, call);
    call_back(host, call, answer);
    return PMIX_SUCCESS;
}

static const char *nth_kind(const void *unused, size_t n)
{
    return n < KIND_COUNT ? kind_names[n] : NULL;
}

static const char *nth_slot(const void *unused, size_t n)
{
    return n < SLOT_COUNT ? kind_names[n] : NULL;
}

VERB(await_upcall, PMIx_server_init, await_upcall, 0, NULL,
     {"slot", PARAM_NAME, PMIX_STRING, false, nth_kind},
     PARAM("timeout", PARAM_DURATION, PMIX_UINT64));
VERB(answer_upcall, PMIx_server_init, answer_upcall, 0, NULL,
     {"slot", PARAM_NAME, PMIX_STRING, true, nth_slot}, PARAM("status", PARAM_VALUE, PMIX_STATUS),
     PARAM("data", PARAM_ARRAY, PMIX_BYTE_OBJECT), PARAM("results", PARAM_DATA, PMIX_INFO),
     PARAM("early", PARAM_VALUE, PMIX_BOOL), PARAM("free", PARAM_VALUE, PMIX_BOOL));
