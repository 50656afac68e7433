/* Probes of the fabric: its objects between calls, and rules across several devices. */
#include "conformance/script/probe.h"
#include "conformance/script/verbs/hardware_fabric.h"

#include <fnmatch.h>

enum { PATIENCE = 5000000 };

/* A library is only advised to ask its host, and may know a fabric of its own. The cases' fabrics
 * are all called "fast" or "slow". */
PROBE(fabric_is_the_hosts)
{
    pmix_fabric_t *fabric = script_fabric(act->executor, "trial");
    NEEDS(PMIx_Fabric_register);
    NEEDS(PMIx_Fabric_deregister);
    if (act->api->PMIx_Fabric_register(fabric, NULL, 0) != PMIX_SUCCESS)
        return;
    const char *name = infos_string(INFOS(fabric->info, fabric->ninfo), PMIX_FABRIC_IDENTIFIER);
    if (name && strcmp(name, "fast") != 0 && strcmp(name, "slow") != 0)
        probe_decline(act, "the library answers from a fabric of its own");
    act->api->PMIx_Fabric_deregister(fabric);
}

/* It is given the status with which the object "own" was registered. A target need have no fabric.
 */
PROBE(own_fabric_is_described)
{
    static const struct {
        const char *key;
        pmix_data_type_t type;
    } required[] = {{PMIX_FABRIC_VENDOR, PMIX_STRING},
                    {PMIX_FABRIC_IDENTIFIER, PMIX_STRING},
                    {PMIX_FABRIC_NUM_DEVICES, PMIX_SIZE}};

    const pmix_fabric_t *fabric = script_fabric(act->executor, "own");
    pmix_status_t status = *(const pmix_status_t *)act_item(act, PROBE_WITH);
    for (size_t i = 0; i < COUNT_OF(required); i++) {
        const pmix_value_t *entry = infos_find(INFOS(fabric->info, fabric->ninfo), required[i].key);
        if (!CHECK(status != PMIX_SUCCESS || (entry && entry->type == required[i].type),
                   "the registration gave SUCCESS, and the object has no %s of type %s",
                   attribute_display(required[i].key), PMIx_Data_type_string(required[i].type)))
            return;
    }
}

/* Takes the status of an earlier wait for FABRIC_UPDATED. */
PROBE(fabric_was_updated)
{
    if (*(const pmix_status_t *)act_item(act, PROBE_WITH) != PMIX_SUCCESS)
        SKIP("the library does not take its host's event for the alert that starts an update");
}

/* What the object that `with` names holds now. */
PROBE(fabric_contents)
{
    observe_fabric(act->observation, script_fabric(act->executor, act_string(act, PROBE_WITH)));
}

PROBE(fabric_keeps_its_name)
{
    const char *name = act_string(act, PROBE_WITH),
               *kept = script_fabric(act->executor, name)->name;
    CHECK(kept && strcmp(kept, name) == 0, "the name was changed");
}

/* A handler that returns without completing. */
typedef struct {
    step_executor_t *executor;
    latch_t latch;
    pmix_event_notification_cbfunc_fn_t complete;
    void *cbdata;
    pmix_status_t code;
    pmix_info_t info;
} hold_t;

static const part_kind_t hold_part = {sizeof(hold_t), NULL};

static void hold_on(size_t ref, pmix_status_t code, const pmix_proc_t *source, pmix_info_t *info,
                    size_t ninfo, pmix_info_t *results, size_t nresults,
                    pmix_event_notification_cbfunc_fn_t complete, void *cbdata)
{
    const pmix_value_t *object = infos_find(INFOS(info, ninfo), PMIX_EVENT_RETURN_OBJECT);
    hold_t *hold = object ? object->data.ptr : NULL;
    if (!hold)
        return;
    hold->complete = complete;
    hold->cbdata = cbdata;
    probe_set_latch(hold->executor, &hold->latch);
}

PROBE(fabric_handler_holds_on)
{
    hold_t *hold = parts_get(&act->executor->parts, &hold_part);
    hold->executor = act->executor;
    hold->code = PMIX_FABRIC_UPDATE_PENDING;
    PMIx_Info_load(&hold->info, PMIX_EVENT_RETURN_OBJECT, hold, PMIX_POINTER);
    NEEDS(PMIx_Register_event_handler);
    pmix_status_t reference =
        act->api->PMIx_Register_event_handler(&hold->code, 1, &hold->info, 1, hold_on, NULL, NULL);
    CHECK(reference >= 0, "registering the handler gave %s", PMIx_Error_string(reference));
}

PROBE(fabric_handler_lets_go)
{
    hold_t *hold = parts_get(&act->executor->parts, &hold_part);
    if (CHECK(probe_await(act, &hold->latch, PATIENCE),
              "the handler was not called with its object") &&
        hold->complete)
        hold->complete(PMIX_SUCCESS, NULL, 0, NULL, NULL, hold->cbdata);
}

/* A key of the rank's node. NULL if it is not there. The caller frees it. */
static pmix_value_t *get_of(act_t *act, pmix_rank_t rank, const char *key)
{
    pmix_proc_t proc = probe_self(act);
    pmix_value_t *hostname = NULL, *value = NULL;
    proc.rank = rank;
    if (act->api->PMIx_Get(&proc, PMIX_HOSTNAME, NULL, 0, &hostname) != PMIX_SUCCESS)
        return NULL;
    infos_t node = {0};
    infos_add(&node, PMIX_NODE_INFO, NULL, PMIX_BOOL);
    PMIx_Value_xfer(&infos_slot(&node, PMIX_HOSTNAME)->value, hostname);
    proc.rank = PMIX_RANK_WILDCARD;
    pmix_status_t status = act->api->PMIx_Get(&proc, key, node.items, node.count, &value);
    infos_free(&node);
    PMIx_Value_free(hostname, 1);
    return status == PMIX_SUCCESS ? value : NULL;
}

#define HEX2 "[[:xdigit:]][[:xdigit:]]"

static void check_device(act_t *act, infos_t device)
{
    static const char *const texts[] = {PMIX_DEVICE_ID, PMIX_FABRIC_DEVICE_NAME,
                                        PMIX_FABRIC_DEVICE_VENDOR, PMIX_FABRIC_DEVICE_BUS_TYPE};
    const char *pci = infos_string(device, PMIX_FABRIC_DEVICE_PCI_DEVID);
    CHECK(device.count && PMIX_CHECK_KEY(device.items, PMIX_DEVICE_ID),
          "a device's first entry is not its DEVICE_ID");
    CHECK(infos_find(device, PMIX_HOSTNAME) || infos_find(device, PMIX_NODEID),
          "a device has neither a HOSTNAME nor a NODEID");
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        CHECK(infos_string(device, texts[i]), "a device has no %s", attribute_display(texts[i]));
    CHECK(!pci || fnmatch(HEX2 HEX2 ":" HEX2 ":" HEX2 ":" HEX2, pci, 0) == 0,
          "the PCI id \"%s\" is malformed", pci);
}

PROBE(fabric_devices_are_described)
{
    pmix_value_t *value = get_of(act, act->executor->rank, PMIX_FABRIC_DEVICES);
    if (!CHECK(value, "the FABRIC_DEVICES that the host gave were not found"))
        return;
    infos_t devices = infos_in(value);
    CHECK(devices.count, "FABRIC_DEVICES is not an array of infos");
    for (size_t i = 0; i < devices.count; i++) {
        infos_t device = infos_in(&devices.items[i].value);
        const char *pci = infos_string(device, PMIX_FABRIC_DEVICE_PCI_DEVID);
        check_device(act, device);
        for (size_t n = 0; pci && n < i; n++) {
            const char *other =
                infos_string(infos_in(&devices.items[n].value), PMIX_FABRIC_DEVICE_PCI_DEVID);
            CHECK(!other || strcmp(pci, other) != 0, "the PCI id \"%s\" is repeated", pci);
        }
    }
    PMIx_Value_free(value, 1);
}

static void check_apart(act_t *act, const pmix_geometry_t *one, const pmix_geometry_t *other)
{
    for (size_t i = 0; one->fabric == other->fabric && i < one->ncoords; i++)
        for (size_t n = 0; n < other->ncoords; n++)
            CHECK(item_compare(PMIX_COORD, &one->coordinates[i], &other->coordinates[n]) != 0,
                  "%s and %s have the same coordinate", one->uuid, other->uuid);
}

/* Each rank is on a node of its own, and compares that with the nodes of the ranks before it. */
PROBE(fabric_coordinates_are_unique)
{
    size_t count, others;
    pmix_value_t *own = get_of(act, act->executor->rank, PMIX_FABRIC_COORDINATES);
    if (!CHECK(own, "the FABRIC_COORDINATES that the host gave were not found"))
        return;
    const pmix_geometry_t *mine = value_array(own, PMIX_GEOMETRY, &count);
    CHECK(count, "FABRIC_COORDINATES is not an array of geometries");
    for (pmix_rank_t rank = 0; rank < act->executor->rank; rank++) {
        pmix_value_t *value = get_of(act, rank, PMIX_FABRIC_COORDINATES);
        const pmix_geometry_t *theirs = value_array(value, PMIX_GEOMETRY, &others);
        for (size_t i = 0; i < count; i++)
            for (size_t n = 0; n < others; n++)
                check_apart(act, &mine[i], &theirs[n]);
        PMIx_Value_free(value, 1);
    }
    PMIx_Value_free(own, 1);
}
