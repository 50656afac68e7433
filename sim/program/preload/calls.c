#include "sim/program/preload/calls.h"

#include "sim/program/preload/misuse.h"
#include "sim/program/preload/watchdog.h"

#include <ctype.h>
#include <utlist.h>

/* A block of the program's, and what it held at the call. */
typedef struct {
    const void *address;
    size_t size;
    void *copy;
    const char *what;
} loan_t;

struct pending {
    pending_t *prev, *next;
    whereabouts_t made;
    void (*cbfunc)(void);
    void *cbdata;
    loan_t *loans;
    size_t loan_count;
    bool returned, answered;
};

typedef struct {
    pending_t *list;
    map_t by_loan; /* from a lent block's address */
} pendings_t;

/* Whether any guest has lent anything, so that `free` is cheap for all others. */
static size_t loans_out;
/* While this is set, it is we who call `free`, perhaps in the middle of changing a map. */
static bool bookkeeping;

static void end_loans(pendings_t *pendings, pending_t *pending)
{
    size_t count = pending->loan_count;
    pending->loan_count = 0;
    bookkeeping = true;
    for (size_t i = 0; i < count; i++) {
        const loan_t *loan = &pending->loans[i];
        if (map_get(&pendings->by_loan, (const void *)&loan->address, sizeof(void *)) == pending)
            map_remove(&pendings->by_loan, (const void *)&loan->address, sizeof(void *));
        free(loan->copy);
    }
    bookkeeping = false;
    loans_out -= count;
}

static void pending_free(pendings_t *pendings, pending_t *pending)
{
    DL_DELETE(pendings->list, pending);
    end_loans(pendings, pending);
    free(pending->loans);
    free(pending);
}

static void release_pendings(void *part)
{
    pendings_t *pendings = part;
    while (pendings->list)
        pending_free(pendings, pendings->list);
}

static const part_kind_t pendings_part = {sizeof(pendings_t), release_pendings};

static pendings_t *own_pendings(void)
{
    return parts_get(&strand_current->guest->parts, &pendings_part);
}

size_t calls_pending(guest_t *guest)
{
    const pendings_t *pendings = parts_find(&guest->parts, &pendings_part);
    const pending_t *pending;
    size_t count = 0;
    if (pendings)
        DL_COUNT(pendings->list, pending, count);
    return count;
}

static void trace(const char *event, const char *name, const char *text)
{
    char *verb = mem_strdup(name + strlen("PMIx_"));
    for (char *at = verb; *at; at++)
        *at = (char)tolower(*at);
    world_trace(the_world, strand_current->guest->process, event, "verb", verb, "text", text, NULL);
    free(verb);
}

static void trace_status(const char *event, const char *name, pmix_status_t status)
{
    if (!world_tracing(the_world))
        return;
    const char *known = constant_short_name(&pmix_status_t_names, status);
    char *text = known && status <= 0 ? mem_strdup(known) : mem_format("%d", status);
    trace(event, name, text);
    free(text);
}

const pmix_api_t *call_begin(guest_call_t *call, const char *name, const void *site)
{
    static pmix_api_t api;
    if (!api.PMIx_Init) {
        api = pmix_own_api;
        /* A program's module may be of any layout. */
        api.PMIx_server_init = PMIx_server_init;
        api.PMIx_tool_set_server_module = PMIx_tool_set_server_module;
        world_allow_operation_succeeded(&api);
    }
    *call = (guest_call_t){.visit = visit_begin(name, site), .turn = house.turns};
    strand_t *strand = call->visit.strand;
    if (!strand) {
        fprintf(stderr,
                "pmixsim: a library calls %s before the program starts, which cannot be "
                "simulated; " LIBRARY_ADVICE "\n",
                name);
        quick_exit(2);
    }
    strand->unheeded = 0;
    call->was_in_pmix = strand->in_pmix;
    strand->in_pmix = true;
    strand->in.name = name;
    if (world_tracing(the_world))
        trace("call", name, name);
    return &api;
}

pending_t *call_expect(guest_call_t *call, void (*cbfunc)(void), void *cbdata)
{
    pending_t *pending = call->pending = NEW(pending_t);
    *pending = (pending_t){.made = call->visit.strand->in, .cbfunc = cbfunc, .cbdata = cbdata};
    DL_APPEND(own_pendings()->list, pending);
    return pending;
}

static void borrow(pending_t *pending, const void *address, size_t size, const char *what)
{
    if (!address || !size)
        return;
    *PUSH(pending->loans, pending->loan_count) =
        (loan_t){address, size, mem_copy(address, size), what};
    bookkeeping = true;
    map_put(&own_pendings()->by_loan, (const void *)&address, sizeof(address), pending);
    bookkeeping = false;
    loans_out++;
}

static void borrow_keys(pending_t *pending, char **keys, const char *what)
{
    borrow(pending, (void *)keys, (size_t)PMIx_Argv_count(keys) * sizeof(char *), what);
    for (char **key = keys; key && *key; key++)
        borrow(pending, *key, strlen(*key) + 1, what);
}

void call_borrow_keys(guest_call_t *call, char **keys)
{
    if (call->pending)
        borrow_keys(call->pending, keys, "keys");
}

void call_borrow(guest_call_t *call, const void *items, size_t count, pmix_data_type_t type)
{
    const char *what = type == PMIX_INFO    ? "info array"
                       : type == PMIX_PROC  ? "array of processes"
                       : type == PMIX_QUERY ? "queries"
                                            : "applications";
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

static void default_on(pendings_t *pendings, pending_t *pending, const char *deed, const char *what)
{
    end_loans(pendings, pending);
    misuse_report(strand_current->guest, "caller.keep-arguments", true,
                  mem_format("%s the %s of %s%s before its callback", deed, what,
                             pending->made.name, image_site(pending->made.site)));
}

STAND_IN void free(void *block)
{
    static void (*real_free)(void *block);
    if (!real_free && !bookkeeping) {
        bookkeeping = true;
        real_free = REAL(free);
        bookkeeping = false;
    }
    if (loans_out && strand_current && !bookkeeping) {
        pendings_t *pendings = parts_find(&strand_current->guest->parts, &pendings_part);
        pending_t *pending =
            pendings ? map_get(&pendings->by_loan, (void *)&block, sizeof(block)) : NULL;
        for (size_t i = 0; pending && i < pending->loan_count; i++)
            if (pending->loans[i].address == block)
                default_on(pendings, pending, "frees", pending->loans[i].what);
    }
    if (real_free)
        real_free(block);
}

void call_returned(guest_call_t *call, pmix_status_t status)
{
    strand_t *strand = call->visit.strand;
    pending_t *pending = call->pending;
    trace_status("return", strand->in.name, status);
    misuse_note_return(strand, status, pending);
    if (pending && (pending->answered || status != PMIX_SUCCESS))
        pending_free(own_pendings(), pending);
    else if (pending)
        pending->returned = true;
}

void call_end(guest_call_t *call, bool polls)
{
    strand_t *strand = call->visit.strand;
    strand->in_pmix = call->was_in_pmix;
    if (!polls)
        watchdog_note_progress();
    if (call->turn == house.turns)
        strand_leave_pmix(strand);
    else if (polls)
        watchdog_note_poll(strand, 0);
    visit_end(&call->visit);
}

/* Returns the program's callback, and puts its `cbdata` back. */
static void (*answer(void **cbdata, pmix_status_t status))(void)
{
    pending_t *pending = *cbdata;
    pendings_t *pendings = own_pendings();
    void (*cbfunc)(void) = pending->cbfunc;
    *cbdata = pending->cbdata;
    for (size_t i = 0; i < pending->loan_count; i++)
        if (memcmp(pending->loans[i].address, pending->loans[i].copy, pending->loans[i].size) != 0)
            default_on(pendings, pending, "changes", pending->loans[i].what);
    end_loans(pendings, pending);
    trace_status("callback", pending->made.name, status);
    misuse_note_callback(strand_current->guest, pending->made, status);
    pending->answered = true;
    if (pending->returned)
        pending_free(pendings, pending);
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
