#include "sim/program/preload/calls.h"

#include "sim/program/preload/misuse.h"
#include "sim/program/preload/open_mpi.h"
#include "sim/program/preload/watchdog.h"

#include <utlist.h>

/* A block of the program's, and what it held at the call. */
typedef struct {
    const void *address;
    size_t size;
    void *copy;
    const char *what;
} borrowed_block_t;

struct owed_callback {
    owed_callback_t *prev, *next;
    program_call_t made;
    void (*cbfunc)(void);
    void *cbdata;
    borrowed_block_t *loans;
    size_t loan_count;
    bool returned, answered;
};

typedef struct {
    owed_callback_t *list;
    map_t by_loan; /* from a lent block's address */
} owed_callbacks_t;

/* Whether any rank has lent anything, so that `free` is cheap for all others. */
static size_t loans_out;
/* While this is set, it is we who call `free`, perhaps in the middle of changing a map. */
static bool bookkeeping;

static void end_loans(owed_callbacks_t *all_owed, owed_callback_t *pending)
{
    size_t count = pending->loan_count;
    pending->loan_count = 0;
    bookkeeping = true;
    for (size_t i = 0; i < count; i++) {
        const borrowed_block_t *loan = &pending->loans[i];
        if (map_get(&all_owed->by_loan, (const void *)&loan->address, sizeof(void *)) == pending)
            map_remove(&all_owed->by_loan, (const void *)&loan->address, sizeof(void *));
        free(loan->copy);
    }
    bookkeeping = false;
    loans_out -= count;
}

static void pending_free(owed_callbacks_t *all_owed, owed_callback_t *pending)
{
    DL_DELETE(all_owed->list, pending);
    end_loans(all_owed, pending);
    free(pending->loans);
    free(pending);
}

static void release_owed(void *part)
{
    owed_callbacks_t *all_owed = part;
    while (all_owed->list)
        pending_free(all_owed, all_owed->list);
}

static const part_kind_t owed_part = {sizeof(owed_callbacks_t), release_owed};

static owed_callbacks_t *own_owed_callbacks(void)
{
    return parts_get(&current_thread->rank->parts, &owed_part);
}

size_t calls_pending(program_rank_t *rank)
{
    const owed_callbacks_t *all_owed = parts_find(&rank->parts, &owed_part);
    const owed_callback_t *pending;
    size_t count = 0;
    if (all_owed)
        DL_COUNT(all_owed->list, pending, count);
    return count;
}

static void trace_status(const char *event, const char *name, pmix_status_t status)
{
    if (!world_tracing(the_world))
        return;
    const char *known = constant_short_name(&pmix_status_t_names, status);
    char *text = known && status <= 0 ? mem_strdup(known) : mem_format("%d", status);
    call_trace(event, name, text, NULL);
    free(text);
}

/* A report may name the call long after it has returned, when its stack has gone. Of Open MPI's
 * many calls, that holds only for the one that a missing finalize points to. */
static void name_known_caller(rank_thread_t *thread)
{
    const void *call_site = thread->in_call.call_site;
    if (!image_has_source(call_site) && image_has(call_site) &&
        (!open_mpi_has(call_site) || strcmp(thread->in_call.name, "PMIx_Init") == 0))
        thread->in_call.call_site = image_caller();
}

const pmix_api_t *call_begin(wrapped_call_t *call, const char *name, const void *call_site)
{
    static pmix_api_t api;
    if (!api.PMIx_Init) {
        api = pmix_own_api;
        /* A program's module may be of any layout. */
        api.PMIx_server_init = PMIx_server_init;
        api.PMIx_tool_set_server_module = PMIx_tool_set_server_module;
        world_allow_operation_succeeded(&api);
    }
    *call = (wrapped_call_t){.intercept = intercept_begin(name, call_site), .turn = runtime.turns};
    rank_thread_t *thread = call->intercept.thread;
    if (!thread) {
        fprintf(stderr,
                "pmixsim: a library calls %s before the program starts, which cannot be "
                "simulated; " LIBRARY_ADVICE "\n",
                name);
        quick_exit(2);
    }
    thread->interpreter_calls = 0;
    call->was_in_pmix = thread->in_pmix;
    thread->in_pmix = true;
    call->float_env = float_env_swap(FLOAT_ENV_DEFAULT);
    thread->in_call.name = name;
    name_known_caller(thread);
    call->is_traced = world_tracing(the_world);
    return &api;
}

owed_callback_t *call_expect(wrapped_call_t *call, void (*cbfunc)(void), void *cbdata)
{
    owed_callback_t *pending = call->pending = NEW(owed_callback_t);
    *pending = (owed_callback_t){
        .made = call->intercept.thread->in_call, .cbfunc = cbfunc, .cbdata = cbdata};
    DL_APPEND(own_owed_callbacks()->list, pending);
    return pending;
}

static void borrow(owed_callback_t *pending, const void *address, size_t size, const char *what)
{
    if (!address || !size)
        return;
    *PUSH(pending->loans, pending->loan_count) =
        (borrowed_block_t){address, size, mem_copy(address, size), what};
    bookkeeping = true;
    map_put(&own_owed_callbacks()->by_loan, (const void *)&address, sizeof(address), pending);
    bookkeeping = false;
    loans_out++;
}

static void borrow_keys(owed_callback_t *pending, char **keys, const char *what)
{
    borrow(pending, (void *)keys, (size_t)PMIx_Argv_count(keys) * sizeof(char *), what);
    for (char **key = keys; key && *key; key++)
        borrow(pending, *key, strlen(*key) + 1, what);
}

void call_borrow_keys(wrapped_call_t *call, char **keys)
{
    if (call->pending)
        borrow_keys(call->pending, keys, "keys");
}

static const char *array_name(pmix_data_type_t type)
{
    switch (type) {
    case PMIX_INFO:
        return "info array";
    case PMIX_PROC:
        return "array of processes";
    case PMIX_QUERY:
        return "queries";
    default:
        return "applications";
    }
}

void call_borrow(wrapped_call_t *call, const void *items, size_t count, pmix_data_type_t type)
{
    const char *what = array_name(type);
    if (!call->pending || !items)
        return;
    borrow(call->pending, items, count * type_of(type)->size, what);
    for (size_t i = 0; type == PMIX_INFO && i < count; i++) {
        const pmix_value_t *value = &((const pmix_info_t *)items)[i].value;
        if (value->type == PMIX_STRING && value->data.string)
            borrow(call->pending, value->data.string, strlen(value->data.string) + 1, what);
    }
    for (size_t i = 0; type == PMIX_QUERY && i < count; i++)
        borrow_keys(call->pending, ((const pmix_query_t *)items)[i].keys, what);
}

static void report_misused_argument(owed_callbacks_t *all_owed, owed_callback_t *pending,
                                    const char *verb, const char *what)
{
    end_loans(all_owed, pending);
    misuse_report(current_thread->rank, "caller.keep-arguments", true,
                  mem_format("%s the %s of %s%s before its callback", verb, what,
                             pending->made.name, image_call_site(pending->made.call_site)));
}

/* It notices a block that is freed before the callback of the call that it was given to. dlsym may
 * itself call free, and that block is then left alone. */
STAND_IN void free(void *block)
{
    static void (*real_free)(void *block);
    if (!real_free && !bookkeeping) {
        bookkeeping = true;
        real_free = REAL(free);
        bookkeeping = false;
    }
    if (loans_out && current_thread && !bookkeeping) {
        owed_callbacks_t *all_owed = parts_find(&current_thread->rank->parts, &owed_part);
        owed_callback_t *pending =
            all_owed ? map_get(&all_owed->by_loan, (void *)&block, sizeof(block)) : NULL;
        for (size_t i = 0; pending && i < pending->loan_count; i++)
            if (pending->loans[i].address == block)
                report_misused_argument(all_owed, pending, "frees", pending->loans[i].what);
    }
    if (real_free)
        real_free(block);
}

void call_returned(wrapped_call_t *call, pmix_status_t status)
{
    rank_thread_t *thread = call->intercept.thread;
    owed_callback_t *pending = call->pending;
    trace_status("return", thread->in_call.name, status);
    misuse_note_return(thread, status, pending);
    /* The record goes when both the return and the callback have come, in either order, or when no
     * callback is due. */
    if (pending && (pending->answered || status != PMIX_SUCCESS))
        pending_free(own_owed_callbacks(), pending);
    else if (pending)
        pending->returned = true;
}

void call_end(wrapped_call_t *call, bool polls)
{
    rank_thread_t *thread = call->intercept.thread;
    thread->in_pmix = call->was_in_pmix;
    if (!polls)
        watchdog_note_progress();
    /* A call that has waited has let the others run already. */
    if (call->turn == runtime.turns)
        rank_thread_leave_pmix(thread);
    else if (polls)
        watchdog_note_poll(thread, 0);
    float_env_swap(call->float_env);
    intercept_end(&call->intercept);
}

/* Returns the program's callback, and puts its `cbdata` back. */
static void (*answer(void **cbdata, pmix_status_t status))(void)
{
    owed_callback_t *pending = *cbdata;
    owed_callbacks_t *all_owed = own_owed_callbacks();
    void (*cbfunc)(void) = pending->cbfunc;
    *cbdata = pending->cbdata;
    for (size_t i = 0; i < pending->loan_count; i++)
        if (memcmp(pending->loans[i].address, pending->loans[i].copy, pending->loans[i].size) != 0)
            report_misused_argument(all_owed, pending, "changes", pending->loans[i].what);
    end_loans(all_owed, pending);
    trace_status("callback", pending->made.name, status);
    misuse_note_callback(current_thread->rank, pending->made, status);
    pending->answered = true;
    if (pending->returned)
        pending_free(all_owed, pending);
    return cbfunc;
}

#define DEFINE_RELAY(type, arguments, ...)                                                         \
    void relay_##type(pmix_status_t status, __VA_ARGS__)                                           \
    {                                                                                              \
        type cbfunc = (type)answer(&cbdata, status);                                               \
        cbfunc arguments;                                                                          \
    }

DEFINE_RELAY(pmix_op_cbfunc_t, (status, cbdata), void *cbdata)
DEFINE_RELAY(pmix_info_cbfunc_t, (status, info, count, cbdata, release, data), pmix_info_t *info,
             size_t count, void *cbdata, pmix_release_cbfunc_t release, void *data)
DEFINE_RELAY(pmix_value_cbfunc_t, (status, value, cbdata), pmix_value_t *value, void *cbdata)
DEFINE_RELAY(pmix_lookup_cbfunc_t, (status, data, count, cbdata), pmix_pdata_t *data, size_t count,
             void *cbdata)
DEFINE_RELAY(pmix_spawn_cbfunc_t, (status, nspace, cbdata), pmix_nspace_t nspace, void *cbdata)
DEFINE_RELAY(pmix_hdlr_reg_cbfunc_t, (status, id, cbdata), size_t id, void *cbdata)
DEFINE_RELAY(pmix_credential_cbfunc_t, (status, credential, info, count, cbdata),
             pmix_byte_object_t *credential, pmix_info_t *info, size_t count, void *cbdata)
DEFINE_RELAY(pmix_validation_cbfunc_t, (status, info, count, cbdata), pmix_info_t *info,
             size_t count, void *cbdata)
DEFINE_RELAY(pmix_device_dist_cbfunc_t, (status, distances, count, cbdata, release, data),
             pmix_device_distance_t *distances, size_t count, void *cbdata,
             pmix_release_cbfunc_t release, void *data)
DEFINE_RELAY(pmix_dmodex_response_fn_t, (status, data, size, cbdata), char *data, size_t size,
             void *cbdata)
DEFINE_RELAY(pmix_setup_application_cbfunc_t, (status, info, count, cbdata, done, data),
             pmix_info_t *info, size_t count, void *cbdata, pmix_op_cbfunc_t done, void *data)
