/* Mutants of the fabric. */
#include "conformance/tests/mutants/mutant.h"

static const char *dropped; /* the directive that the host does not get */

static pmix_status_t fabric_without(const pmix_proc_t *proc, pmix_fabric_operation_t op,
                                    const pmix_info_t *info, size_t ninfo,
                                    pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return real_host.fabric(proc, op, rest.items, rest.count, cbfunc, cbdata);
}

#define IGNORES(name, key, cases)                                                                  \
    MUTANT(fabric_ignores_the_##name, cases)                                                       \
    {                                                                                              \
        dropped = key;                                                                             \
        host->fabric = fabric_without;                                                             \
    }

IGNORES(plane, PMIX_FABRIC_PLANE, "fabric.by-plane")
IGNORES(identifier, PMIX_FABRIC_IDENTIFIER, "fabric.by-identifier")
IGNORES(vendor, PMIX_FABRIC_VENDOR, "fabric.by-vendor")
IGNORES(device_index, PMIX_FABRIC_DEVICE_INDEX, "fabric.host-device-index")
IGNORES(index, PMIX_FABRIC_INDEX, "fabric.update-names-index")

static void (*spoil)(pmix_fabric_t *fabric);

static pmix_status_t register_and_spoil(pmix_fabric_t *fabric, const pmix_info_t *info,
                                        size_t ninfo)
{
    pmix_status_t status = PMIx_Fabric_register(fabric, info, ninfo);
    if (status == PMIX_SUCCESS)
        spoil(fabric);
    return status;
}

static void lose_an_entry(pmix_fabric_t *fabric)
{
    fabric->info++;
    fabric->ninfo--;
}

static void lose_the_index(pmix_fabric_t *fabric)
{
    fabric->index = 0;
}

static void write_on_the_name(pmix_fabric_t *fabric)
{
    if (fabric->name)
        fabric->name[0] = '?';
}

#define SPOILS(how, cases)                                                                         \
    MUTANT(register_can_##how, cases)                                                              \
    {                                                                                              \
        spoil = how;                                                                               \
        api->PMIx_Fabric_register = register_and_spoil;                                            \
    }

SPOILS(lose_an_entry, "fabric.required-entries")
SPOILS(lose_the_index, "fabric.index")
SPOILS(write_on_the_name, "fabric.name")

static pmix_status_t register_hiding_errors(pmix_fabric_t *fabric, const pmix_info_t *info,
                                            size_t ninfo)
{
    PMIx_Fabric_register(fabric, info, ninfo);
    return PMIX_SUCCESS;
}

MUTANT(register_hides_the_hosts_error, "fabric.host-error")
{
    api->PMIx_Fabric_register = register_hiding_errors;
}

static pmix_status_t update_nothing(pmix_fabric_t *fabric)
{
    return PMIX_SUCCESS;
}

MUTANT(update_leaves_the_object_stale, "fabric.update-sees-change")
{
    api->PMIx_Fabric_update = update_nothing;
}

static pmix_status_t deregister_and_call_back(pmix_fabric_t *fabric, pmix_op_cbfunc_t cbfunc,
                                              void *cbdata)
{
    pmix_status_t status = PMIx_Fabric_deregister_nb(fabric, cbfunc, cbdata);
    cbfunc(PMIX_SUCCESS, cbdata);
    return status;
}

MUTANT(deregister_calls_back_though_done, "fabric.deregister-callback-once")
{
    api->PMIx_Fabric_deregister_nb = deregister_and_call_back;
}

static pmix_status_t announce_as(pmix_status_t code, const pmix_proc_t *source,
                                 pmix_data_range_t range, const pmix_info_t *info, size_t ninfo,
                                 pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (code == PMIX_FABRIC_UPDATE_PENDING)
        PMIx_Notify_event(PMIX_FABRIC_UPDATED, source, range, info, ninfo, NULL, NULL);
    return PMIx_Notify_event(code, source, range, info, ninfo, cbfunc, cbdata);
}

MUTANT(update_does_not_wait_for_the_handler, "fabric.update-waits-for-handler")
{
    api->PMIx_Notify_event = announce_as;
}

static pmix_status_t get_without_an_id(const pmix_proc_t *proc, const char *key,
                                       const pmix_info_t *info, size_t ninfo, pmix_value_t **value)
{
    pmix_status_t status = PMIx_Get(proc, key, info, ninfo, value);
    if (status == PMIX_SUCCESS && key && strcmp(key, PMIX_FABRIC_DEVICES) == 0)
        infos_in(&infos_in(*value).items->value).items->key[0] = 'x';
    return status;
}

MUTANT(a_device_has_no_id, "fabric.device-id-first")
{
    api->PMIx_Get = get_without_an_id;
}

static pmix_status_t get_of_the_own_node(const pmix_proc_t *proc, const char *key,
                                         const pmix_info_t *info, size_t ninfo,
                                         pmix_value_t **value)
{
    return PMIx_Get(NULL, key, info, ninfo, value);
}

MUTANT(every_node_has_the_callers_coordinates, "fabric.coordinates-unique")
{
    api->PMIx_Get = get_of_the_own_node;
}

static pmix_status_t register_anything(pmix_fabric_t *fabric, const pmix_info_t *directives,
                                       size_t ndirs)
{
    PMIx_Fabric_register(fabric, directives, ndirs);
    return PMIX_SUCCESS;
}

MUTANT(a_registration_for_no_fabric_succeeds, "fabric.register-whatever-there-is")
{
    api->PMIx_Fabric_register = register_anything;
}
