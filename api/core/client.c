/* Connecting to the server, and leaving it. */
#include "api/core/call.h"
#include "api/core/core.h"
#include "api/core/hooks.h"

static const char *const init_attributes[] = {PMIX_EXTERNAL_PROGRESS, PMIX_DEBUG_STOP_IN_INIT,
                                              NULL};
static const char *const finalize_attributes[] = {PMIX_EMBED_BARRIER, NULL};
static const char *const stop_attributes[] = {PMIX_PROGRESS_THREAD_FLUSH, NULL};
SUPPORT(PMIx_Init, ROLE_CLIENT, "client_connected2", init_attributes);
SUPPORT(PMIx_Initialized, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Get_version, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Finalize, ROLE_CLIENT, "client_finalized", finalize_attributes);
SUPPORT(PMIx_Progress_thread_stop, ROLE_CLIENT, NULL, stop_attributes);

static void finish_hello(library_t *library, call_t *call, message_t *reply)
{
    if (reply->status == PMIX_SUCCESS)
        library->job = counted_hold(reply->shared);
    waiter_done(reply->status, call->cbdata);
}

static pmix_status_t send_hello(library_t *library, waiter_t *waiter)
{
    const char *address = port_getenv(ENV_SERVER), *nspace = port_getenv(ENV_NAMESPACE),
               *rank = port_getenv(ENV_RANK);
    /* Nobody launched it, so it is a singleton with no server. */
    if (!address && !nspace && !rank) {
        library->job = job_new("singleton", port_hostname());
        library->job->singleton = true;
        return PMIX_OPERATION_SUCCEEDED;
    }
    if (!address || !nspace || !rank || !(library->link = port_connect(address)))
        return PMIX_ERR_UNREACH;
    library->rank = (pmix_rank_t)strtoul(rank, NULL, 10);
    message_t *message = message_new(&hello_operation, TO_SERVER);
    write_string(&message->body, nspace);
    write_number(&message->body, library->rank, sizeof(pmix_rank_t));
    return call_send(library, call_new(sizeof(call_t), finish_hello, waiter), message);
}

/* What holds for the whole process. Each library in it has a programming model of its own. */
static const char *const settings[] = {
    PMIX_TCP_URI,           PMIX_TCP_REPORT_URI,       PMIX_TCP_IF_INCLUDE,   PMIX_TCP_IF_EXCLUDE,
    PMIX_TCP_IPV4_PORT,     PMIX_TCP_IPV6_PORT,        PMIX_TCP_DISABLE_IPV4, PMIX_TCP_DISABLE_IPV6,
    PMIX_USOCK_DISABLE,     PMIX_SOCKET_MODE,          PMIX_SINGLE_LISTENER,  PMIX_GDS_MODULE,
    PMIX_EXTERNAL_PROGRESS, PMIX_BIND_PROGRESS_THREAD, PMIX_BIND_REQUIRED};

static void release_recorded(void *recorded)
{
    infos_free(recorded);
}

/* Remembers the settings among the directives; or none, if one contradicts an earlier call. */
static bool record_settings(library_t *library, infos_t directives)
{
    static const part_kind_t kind = {sizeof(infos_t), release_recorded};
    if (!directives.count)
        return true;
    infos_t *recorded = parts_get(&library->parts, &kind);
    for (const pmix_info_t *old = recorded->items; old && old < recorded->items + recorded->count;
         old++) {
        const pmix_value_t *given = infos_find(directives, old->key);
        if (given && (old->value.type == PMIX_BOOL || old->value.type == PMIX_UNDEF
                          ? infos_flag(directives, old->key) != infos_flag(*recorded, old->key)
                          : item_compare(PMIX_VALUE, given, &old->value) != 0))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        const pmix_value_t *given = infos_find(directives, settings[i]);
        if (given && !infos_find(*recorded, settings[i]))
            PMIx_Value_xfer(&infos_slot(recorded, settings[i])->value, given);
    }
    return true;
}

pmix_status_t PMIx_Init(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo)
{
    LOOK_UP(library);
    if (!infos_understood(INFOS(info, ninfo), init_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!library->uses) {
        /* Another thread is half way through its own PMIx_Init or PMIx_Finalize. */
        if (library->link || library->job)
            return PMIX_ERR_INIT;
        waiter_t waiter = {0};
        pmix_status_t status = BLOCK_ON(&waiter, send_hello(library, &waiter));
        if (status != PMIX_SUCCESS) {
            library_reset(library);
            return status;
        }
    }
    if (!record_settings(library, INFOS(info, ninfo)))
        return PMIX_ERR_BAD_PARAM;
    if (!library->uses++) {
        pmix_status_t status = hooks_first_init(library, __func__);
        if (status != PMIX_SUCCESS) {
            library_reset(library);
            return status;
        }
        library_set_progress_mode(library, INFOS(info, ninfo));
    }
    library_self(library, proc);
    hooks_init(library, INFOS(info, ninfo));
    return PMIX_SUCCESS;
}

int PMIx_Initialized(void)
{
    LOOK_UP(library);
    return library->uses > 0;
}

const char *PMIx_Get_version(void)
{
    return "pmixsim " PMIXSIM_VERSION " (PMIx Standard: 5.0)";
}

/* Calls that are still open get their one callback before the library goes. */
static void finish_goodbye(library_t *library, call_t *call, message_t *reply)
{
    calls_fail(library, PMIX_ERR_UNREACH);
    waiter_done(reply->status, call->cbdata);
}

static pmix_status_t send_goodbye(library_t *library, waiter_t *waiter)
{
    call_t *call = call_new(sizeof(call_t), finish_goodbye, waiter);
    if (library->link)
        return call_send(library, call, message_new(&goodbye_operation, TO_SERVER));
    return call_answer(library, call, message_new(&goodbye_operation, REPLY));
}

pmix_status_t PMIx_Finalize(const pmix_info_t *info, size_t ninfo)
{
    ENTER(library, NEED_INIT);
    if (!infos_understood(INFOS(info, ninfo), finalize_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (library->uses > 1) {
        library->uses--;
        return PMIX_SUCCESS;
    }
    if (library->role != ROLE_CLIENT)
        return PMIX_ERR_INIT;
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    library->stopped = false;
    port_set_progress(true);
    pmix_status_t prepared = hooks_finalize(library, INFOS(info, ninfo));
    waiter_t waiter = {0};
    /* From here new calls give PMIX_ERR_INIT, and no handler or hook sees an event. */
    library->uses = 0;
    pmix_status_t status = BLOCK_ON(&waiter, send_goodbye(library, &waiter));
    library_reset(library);
    return prepared != PMIX_SUCCESS ? prepared : status;
}

void PMIx_Progress_thread_stop(const pmix_info_t *info, size_t ninfo)
{
    LOOK_UP(library);
    infos_t directives = INFOS(info, ninfo);
    /* Our one engine has no name, so a named thread is never active. */
    if (library_check(library, NEED_PROGRESS) != PMIX_SUCCESS ||
        infos_string(directives, PMIX_PROGRESS_THREAD_NAME))
        return;
    if (!infos_find(directives, PMIX_PROGRESS_THREAD_FLUSH) ||
        infos_flag(directives, PMIX_PROGRESS_THREAD_FLUSH)) {
        waiter_t waiter = {0};
        (void)BLOCK_ON(&waiter, library_finish(PMIX_SUCCESS, waiter_done, &waiter));
    }
    library->stopped = true;
    port_set_progress(false);
}
