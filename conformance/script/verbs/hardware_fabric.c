/* Verbs of the fabric. */
#include "conformance/script/verbs/hardware_fabric.h"

#include <pmixsim/map.h>

static void free_fabric(void *fabric)
{
    free(((pmix_fabric_t *)fabric)->name);
    free(fabric);
}

static void release_fabrics(void *map)
{
    map_clear(map, free_fabric);
}

pmix_fabric_t *script_fabric(step_executor_t *executor, const char *name)
{
    static const part_kind_t kind = {sizeof(map_t), release_fabrics};
    map_t *fabrics = parts_get(&executor->parts, &kind);
    const char *key = name ? name : "";
    pmix_fabric_t *fabric = map_get(fabrics, key, strlen(key) + 1);
    if (!fabric) {
        fabric = mem_copy(&(pmix_fabric_t){.name = mem_strdup(name), .index = SIZE_MAX},
                          sizeof(*fabric));
        map_put(fabrics, key, strlen(key) + 1, fabric);
    }
    return fabric;
}

static void observe_matrix(observation_t *observation, const uint16_t *costs, size_t side)
{
    pmix_data_array_t *rows = mem_array(side, sizeof(*rows));
    for (size_t i = 0; i < side; i++)
        rows[i] = (pmix_data_array_t){PMIX_UINT16, side,
                                      mem_copy(costs + i * side, side * sizeof(*costs))};
    value_adopt_array(&infos_slot(&observation->values, PMIX_FABRIC_COST_MATRIX)->value,
                      PMIX_DATA_ARRAY, rows, side);
}

void observe_fabric(observation_t *observation, const pmix_fabric_t *fabric)
{
    infos_t info = INFOS(fabric->info, fabric->ninfo);
    int64_t side = 0;
    infos_integer(info, PMIX_FABRIC_NUM_DEVICES, 1, MAX_OBSERVED_DEVICES, &side);
    for (size_t i = 0; i < info.count; i++) {
        const pmix_info_t *entry = &info.items[i];
        if (!PMIX_CHECK_KEY(entry, PMIX_FABRIC_COST_MATRIX) || entry->value.type != PMIX_POINTER)
            infos_append(&observation->values, entry);
        else if (side && entry->value.data.ptr)
            observe_matrix(observation, entry->value.data.ptr, (size_t)side);
    }
    infos_add(&observation->values, "index", &fabric->index, PMIX_SIZE);
}

enum { NAME, INFO };

static pmix_fabric_t *fabric_of(const act_t *act)
{
    return script_fabric(act->executor, act_string(act, NAME));
}

static pmix_status_t observed(act_t *act, pmix_status_t status)
{
    if (status == PMIX_SUCCESS && !act->in_callback)
        observe_fabric(act->observation, fabric_of(act));
    return status;
}

static pmix_status_t fabric_register(act_t *act)
{
    infos_t info = act_infos(act, INFO);
    return observed(act, act->api->PMIx_Fabric_register(fabric_of(act), info.items, info.count));
}

static pmix_status_t fabric_register_nb(act_t *act)
{
    infos_t info = act_infos(act, INFO);
    pending_t *pending = pending_new(act);
    return observed(
        act, pending_await(act, pending,
                           act->api->PMIx_Fabric_register_nb(fabric_of(act), info.items, info.count,
                                                             pending_op, pending)));
}

static pmix_status_t fabric_update(act_t *act)
{
    return observed(act, act->api->PMIx_Fabric_update(fabric_of(act)));
}

static pmix_status_t fabric_update_nb(act_t *act)
{
    pending_t *pending = pending_new(act);
    return observed(
        act, pending_await(act, pending,
                           act->api->PMIx_Fabric_update_nb(fabric_of(act), pending_op, pending)));
}

static pmix_status_t fabric_deregister(act_t *act)
{
    return act->api->PMIx_Fabric_deregister(fabric_of(act));
}

static pmix_status_t fabric_deregister_nb(act_t *act)
{
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Fabric_deregister_nb(fabric_of(act), pending_op, pending));
}

VERB(fabric_register, PMIx_Fabric_register, fabric_register, VERB_OPTIONAL, "fabric",
     YIELDS_KEYS(YIELD_VALUES, "index"), NAME_PARAM, INFO_PARAM);
VERB(fabric_register_nb, PMIx_Fabric_register_nb, fabric_register_nb, VERB_OPTIONAL, "fabric",
     YIELDS_KEYS(YIELD_VALUES, "index"), NAME_PARAM, INFO_PARAM);
VERB(fabric_update, PMIx_Fabric_update, fabric_update, VERB_OPTIONAL, "fabric",
     YIELDS_KEYS(YIELD_VALUES, "index"), NAME_PARAM);
VERB(fabric_update_nb, PMIx_Fabric_update_nb, fabric_update_nb, VERB_OPTIONAL, "fabric",
     YIELDS_KEYS(YIELD_VALUES, "index"), NAME_PARAM);
VERB(fabric_deregister, PMIx_Fabric_deregister, fabric_deregister, VERB_OPTIONAL, NULL, STATUS_ONLY,
     NAME_PARAM);
VERB(fabric_deregister_nb, PMIx_Fabric_deregister_nb, fabric_deregister_nb, VERB_OPTIONAL, NULL,
     STATUS_ONLY, NAME_PARAM);
