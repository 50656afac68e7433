/* Fabric objects. The library owns what an object points to, until that is updated or deregistered,
 * or the library is finalised. */
#include "api/core/call.h"
#include "api/event/client.h"
#include "api/hardware/hardware.h"

#include <utlist.h>

static const char *const attributes[] = {PMIX_FABRIC_PLANE, PMIX_FABRIC_IDENTIFIER,
                                         PMIX_FABRIC_VENDOR, NULL};
SUPPORT(PMIx_Fabric_register, ROLE_CLIENT, "fabric", attributes);
SUPPORT(PMIx_Fabric_register_nb, ROLE_CLIENT, "fabric", attributes);
SUPPORT(PMIx_Fabric_update, ROLE_CLIENT, "fabric", no_attributes);
SUPPORT(PMIx_Fabric_update_nb, ROLE_CLIENT, "fabric", no_attributes);
SUPPORT(PMIx_Fabric_deregister, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Fabric_deregister_nb, ROLE_CLIENT, NULL, no_attributes);

/* What a registered object's `module` points to. */
typedef struct fabric_registration {
    counted_t counted;
    struct fabric_registration *next;
    pmix_fabric_t *fabric; /* NULL once it has been deregistered */
    infos_t directives;    /* the caller's; once registered, they end with the index */
    infos_t info;
    blob_t *costs;
    size_t index;
} fabric_registration_t;

typedef struct {
    call_t call;
    fabric_registration_t *registration;
    pmix_fabric_operation_t operation;
} fabric_call_t;

static void destroy_registration(void *object)
{
    fabric_registration_t *registration = object;
    infos_free(&registration->directives);
    infos_free(&registration->info);
    counted_drop(registration->costs);
}

static void release_registrations(void *list)
{
    fabric_registration_t *registration, *next;
    LL_FOREACH_SAFE (*(fabric_registration_t **)list, registration, next)
        counted_drop(registration);
}

static const part_kind_t registrations_part = {sizeof(fabric_registration_t *),
                                               release_registrations};

static fabric_registration_t **registrations(library_t *library)
{
    return parts_get(&library->parts, &registrations_part);
}

/* A caller may have moved the object since. */
static fabric_registration_t *find(library_t *library, pmix_fabric_t *fabric)
{
    fabric_registration_t *registration = fabric ? *registrations(library) : NULL;
    while (registration && registration != fabric->module)
        registration = registration->next;
    if (registration)
        registration->fabric = fabric;
    return registration;
}

static void forget(library_t *library, fabric_registration_t *registration)
{
    LL_DELETE(*registrations(library), registration);
    registration->fabric = NULL;
    counted_drop(registration);
}

/* An object that is registered again gives up what it had. */
static void add_registration(library_t *library, fabric_registration_t *registration,
                             infos_t results)
{
    fabric_registration_t *old;
    int64_t index = 0;
    LL_SEARCH_SCALAR(*registrations(library), old, fabric, registration->fabric);
    if (old && old->fabric->module == old)
        forget(library, old);
    infos_integer(results, PMIX_FABRIC_INDEX, 0, INT64_MAX, &index);
    registration->index = (size_t)index;
    infos_add(&registration->directives, PMIX_FABRIC_INDEX, &registration->index, PMIX_SIZE);
    LL_APPEND(*registrations(library), registration);
    counted_hold(registration);
}

/* Takes over `results`. The host's own pointer to the cost matrix means nothing here. */
static void fill(fabric_registration_t *registration, infos_t results, blob_t *costs)
{
    infos_free(&registration->info);
    counted_drop(registration->costs);
    registration->costs = counted_hold(costs);
    for (size_t i = 0; i < results.count; i++) {
        const pmix_info_t *result = &results.items[i];
        if (!PMIX_CHECK_KEY(result, PMIX_FABRIC_COST_MATRIX) || result->value.type != PMIX_POINTER)
            infos_append(&registration->info, result);
        else if (costs)
            infos_add(&registration->info, result->key, costs->data, PMIX_POINTER);
    }
    infos_free(&results);
}

static void finish(library_t *library, call_t *call, message_t *reply)
{
    const fabric_call_t *own = (fabric_call_t *)call;
    fabric_registration_t *registration = own->registration;
    pmix_fabric_t *fabric = registration->fabric;
    if (reply->status == PMIX_SUCCESS && fabric) {
        reader_t in = message_reader(reply);
        infos_t results = read_infos(&in);
        if (own->operation == PMIX_FABRIC_REQUEST_INFO)
            add_registration(library, registration, results);
        /* A host with nothing to say has nothing new. */
        if (results.count)
            fill(registration, results, reply->shared);
        *fabric = (pmix_fabric_t){fabric->name, registration->index, registration->info.items,
                                  registration->info.count, registration};
    }
    call->callback.op(reply->status == PMIX_SUCCESS && !fabric ? PMIX_ERR_NOT_FOUND : reply->status,
                      call->cbdata);
}

static void release_call(call_t *call)
{
    counted_drop(((fabric_call_t *)call)->registration);
}

static pmix_status_t ask(library_t *library, fabric_registration_t *registration,
                         pmix_fabric_operation_t operation, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    fabric_call_t *call = (fabric_call_t *)call_new(sizeof(*call), finish, cbdata);
    message_t *message = message_new(&fabric_operation, TO_SERVER);
    call->call.callback.op = cbfunc;
    call->call.release = release_call;
    call->registration = counted_hold(registration);
    call->operation = operation;
    write_number(&message->body, operation, sizeof(uint8_t));
    write_infos(&message->body, registration->directives);
    return call_send(library, &call->call, message);
}

/* How many steps remain of the updates that events have started. */
static size_t *refreshing(library_t *library)
{
    static const part_kind_t kind = {sizeof(size_t), NULL};
    return parts_get(&library->parts, &kind);
}

/* An object whose update has failed is as it was, and so is safe to use too. */
static void refreshed(pmix_status_t status, void *library)
{
    if (!--*refreshing(library))
        event_raise_local(library, PMIX_FABRIC_UPDATED, NULL, (infos_t){0});
}

/* The program's handlers have paused its use of the objects. One that only polls is left alone. */
void fabrics_refresh(library_t *library, const notification_t *event)
{
    fabric_registration_t *registration;
    ++*refreshing(library);
    LL_FOREACH (*registrations(library), registration)
        *refreshing(library) +=
            ask(library, registration, PMIX_FABRIC_UPDATE_INFO, refreshed, library) == PMIX_SUCCESS;
    refreshed(PMIX_SUCCESS, library);
}

pmix_status_t PMIx_Fabric_register_nb(pmix_fabric_t *fabric, const pmix_info_t *directives,
                                      size_t ndirs, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!fabric)
        return PMIX_ERR_BAD_PARAM;
    if (!cbfunc)
        return PMIx_Fabric_register(fabric, directives, ndirs);
    fabric_registration_t *registration = counted_new(sizeof(*registration), destroy_registration);
    registration->fabric = fabric;
    for (size_t i = 0; directives && i < ndirs; i++)
        infos_append(&registration->directives, &directives[i]);
    pmix_status_t status = ask(library, registration, PMIX_FABRIC_REQUEST_INFO, cbfunc, cbdata);
    counted_drop(registration);
    return status;
}

pmix_status_t PMIx_Fabric_register(pmix_fabric_t *fabric, const pmix_info_t *directives,
                                   size_t ndirs)
{
    ENTER(library, NEED_LINK);
    waiter_t waiter = {0};
    return BLOCK_ON(&waiter,
                    PMIx_Fabric_register_nb(fabric, directives, ndirs, waiter_done, &waiter));
}

pmix_status_t PMIx_Fabric_update_nb(pmix_fabric_t *fabric, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!cbfunc)
        return PMIx_Fabric_update(fabric);
    if (library->server && !library->server->module.fabric)
        return PMIX_ERR_NOT_SUPPORTED;
    fabric_registration_t *registration = find(library, fabric);
    return registration ? ask(library, registration, PMIX_FABRIC_UPDATE_INFO, cbfunc, cbdata)
                        : PMIX_ERR_BAD_PARAM;
}

pmix_status_t PMIx_Fabric_update(pmix_fabric_t *fabric)
{
    ENTER(library, NEED_LINK);
    waiter_t waiter = {0};
    return BLOCK_ON(&waiter, PMIx_Fabric_update_nb(fabric, waiter_done, &waiter));
}

pmix_status_t PMIx_Fabric_deregister(pmix_fabric_t *fabric)
{
    ENTER(library, NEED_INIT);
    fabric_registration_t *registration = find(library, fabric);
    if (!registration)
        return PMIX_ERR_BAD_PARAM;
    forget(library, registration);
    *fabric = (pmix_fabric_t){.name = fabric->name, .index = SIZE_MAX};
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Fabric_deregister_nb(pmix_fabric_t *fabric, pmix_op_cbfunc_t cbfunc,
                                        void *cbdata)
{
    pmix_status_t status = PMIx_Fabric_deregister(fabric);
    return status == PMIX_SUCCESS && cbfunc ? PMIX_OPERATION_SUCCEEDED : status;
}
