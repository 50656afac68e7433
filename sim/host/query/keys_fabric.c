/* The keys of the fabric. PMIx_Get has them too, so they must do without the controller. */
#include "sim/host/hardware/fabric_infos.h"
#include "sim/host/query/query_target.h"

#include <pmixsim/wire.h>

/* The Standard's string for PMIX_FABRIC_COORDINATES, which the ABI does not have. */
#define STANDARD_COORDINATES "pmix.fab.coords"

/* The fabrics that the qualifiers select, in order of priority. */
static pmix_status_t select_fabrics(const query_context_t *query,
                                    const fabric_t *found[MAX_FABRICS], size_t *count)
{
    const fabrics_t *fabrics = cluster_fabrics(query->cluster);
    *count = 0;
    if (!fabric_selectors_are_valid(query->qualifiers))
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < fabrics->count; i++)
        if (fabric_is_selected(&fabrics->items[i], query->qualifiers))
            found[(*count)++] = &fabrics->items[i];
    return *count ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND;
}

/* Frees the infos. */
static pmix_status_t give_entry(infos_t *infos, const char *key, pmix_value_t *value)
{
    const pmix_value_t *found = infos_find(*infos, key);
    pmix_status_t status = found ? PMIx_Value_xfer(value, found) : PMIX_ERR_NOT_FOUND;
    infos_free(infos);
    return status;
}

static pmix_status_t entry_of(const query_context_t *query, const fabric_t *fabric,
                              pmix_value_t *value)
{
    infos_t infos = {0};
    fabric_describe(query->cluster, fabric, &infos);
    return give_entry(&infos, query->key, value);
}

static pmix_status_t of_fabric(const query_context_t *query, pmix_value_t *value)
{
    const fabric_t *found[MAX_FABRICS];
    size_t count;
    pmix_status_t status = select_fabrics(query, found, &count);
    return count ? entry_of(query, found[0], value) : status;
}

/* A pointer is of use only where the host shares the caller's memory. */
static pmix_status_t cost_matrix(const query_context_t *query, pmix_value_t *value)
{
    const fabric_t *found[MAX_FABRICS];
    size_t count;
    pmix_status_t status = select_fabrics(query, found, &count);
    if (!count)
        return status;
    return found[0]->costs && (!query->controller || query->controller->env->takes_describer)
               ? PMIx_Value_load(value, found[0]->costs, PMIX_POINTER)
               : PMIX_ERR_NOT_FOUND;
}

/* Unless a plane is named: a number for each plane, or a pair of the plane and its shape. */
static pmix_status_t by_plane(const query_context_t *query, pmix_value_t *value)
{
    const fabric_t *found[MAX_FABRICS];
    size_t count;
    pmix_status_t status = select_fabrics(query, found, &count);
    if (!count || infos_find(query->qualifiers, PMIX_FABRIC_PLANE))
        return count ? entry_of(query, found[0], value) : status;
    if (strcmp(query->key, PMIX_FABRIC_DIMS) == 0) {
        uint32_t *dimensions = mem_array(count, sizeof(uint32_t));
        for (size_t i = 0; i < count; i++)
            dimensions[i] = FABRIC_DIMENSIONS;
        return give_array(value, PMIX_UINT32, dimensions, count);
    }
    infos_t planes = {0};
    for (size_t i = 0; i < count; i++) {
        infos_t pair = {0};
        infos_add(&pair, PMIX_FABRIC_PLANE, found[i]->plane, PMIX_STRING);
        entry_of(query, found[i], &infos_slot(&pair, query->key)->value);
        infos_nest(&planes, query->key, &pair);
    }
    return give_infos(value, planes);
}

static pmix_status_t list_names(const query_context_t *query, pmix_value_t *value)
{
    const fabric_t *found[MAX_FABRICS];
    char **names = NULL;
    size_t count, named = 0;
    pmix_status_t status = select_fabrics(query, found, &count);
    bool planes = strcmp(query->key, PMIX_FABRIC_PLANE) == 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t last = planes ? 0 : fabric_switch_of(found[i], found[i]->count - 1);
        for (uint32_t n = 0; n <= last; n++)
            *PUSH(names, named) =
                planes ? mem_strdup(found[i]->plane) : fabric_switch_name(found[i], n);
    }
    return count ? give_array(value, PMIX_STRING, names, named) : status;
}

static pmix_status_t select_on_node(const query_context_t *query, adapter_t **adapters,
                                    size_t *count)
{
    query_target_t target;
    pmix_status_t status = query_target(query, BY_NODE, &target);
    *adapters = NULL;
    *count = 0;
    if (status != PMIX_SUCCESS)
        return status;
    return adapters_select(query->cluster, query->qualifiers,
                           target.node == NOWHERE ? query->node : target.node,
                           target.node == NOWHERE, adapters, count);
}

static pmix_status_t devices(const query_context_t *query, pmix_value_t *value)
{
    adapter_t *adapters;
    size_t count;
    infos_t all = {0};
    pmix_status_t status = select_on_node(query, &adapters, &count);
    for (size_t i = 0; i < count; i++) {
        infos_t one = {0};
        adapter_describe(query->cluster, query->controller, adapters[i], &one);
        infos_nest(&all, PMIX_FABRIC_DEVICE, &one);
    }
    free(adapters);
    return count ? give_infos(value, all) : status;
}

/* The first device that is selected: the whole of it, or one of its entries. */
static pmix_status_t of_device(const query_context_t *query, pmix_value_t *value)
{
    adapter_t *adapters;
    size_t count;
    infos_t one = {0};
    pmix_status_t status = select_on_node(query, &adapters, &count);
    if (!count)
        return status;
    adapter_describe(query->cluster, query->controller, adapters[0], &one);
    free(adapters);
    return strcmp(query->key, PMIX_FABRIC_DEVICE) == 0 ? give_infos(value, one)
                                                       : give_entry(&one, query->key, value);
}

static pmix_status_t coordinates(const query_context_t *query, pmix_value_t *value)
{
    adapter_t *adapters;
    size_t count, made = 0;
    pmix_geometry_t *geometries = NULL;
    pmix_status_t status = select_on_node(query, &adapters, &count);
    for (size_t i = 0; i < count; i++)
        adapter_locate(query->cluster, adapters[i], PUSH(geometries, made));
    free(adapters);
    return count ? give_array(value, PMIX_GEOMETRY, geometries, count) : status;
}

static pmix_status_t select_for_process(const query_context_t *query, query_target_t *process,
                                        adapter_t **adapters, size_t *count)
{
    pmix_status_t status = query_process(query, process);
    *adapters = NULL;
    *count = 0;
    return status != PMIX_SUCCESS ? status
                                  : adapters_select(query->cluster, query->qualifiers,
                                                    process->node, false, adapters, count);
}

/* An endpoint is the fabric's index, the device's index in it, and the process's node rank. */
static pmix_status_t endpoints(const query_context_t *query, pmix_value_t *value)
{
    query_target_t process;
    adapter_t *adapters;
    size_t count, made = 0;
    pmix_endpoint_t *all = NULL;
    pmix_status_t status = select_for_process(query, &process, &adapters, &count);
    for (size_t i = 0; i < count; i++) {
        writer_t out = {0};
        write_number(&out, adapters[i].fabric->index, sizeof(uint16_t));
        write_number(&out, adapters[i].place, sizeof(uint32_t));
        write_number(&out, job_node_rank(process.job, process.rank), sizeof(uint16_t));
        *PUSH(all, made) = (pmix_endpoint_t){adapter_uuid(query->cluster, adapters[i]),
                                             mem_strdup(adapters[i].fabric->device),
                                             {out.bytes.data, out.bytes.size}};
    }
    free(adapters);
    return count ? give_array(value, PMIX_ENDPOINT, all, count) : status;
}

static char *ranks_on_switch(const cluster_job_t *job, adapter_t adapter)
{
    const fabric_t *fabric = adapter.fabric;
    uint32_t number = fabric_switch_of(fabric, adapter.place);
    bytes_t ranks = {0};
    for (uint32_t place = number * fabric->nodes_per_switch;
         place < fabric->count && fabric_switch_of(fabric, place) == number; place++)
        for (uint32_t i = 0; i < job_local_size(job, fabric->nodes[place]); i++)
            bytes_print(&ranks, "%s%u", ranks.size ? "," : "",
                        job_rank_on(job, fabric->nodes[place], i));
    return bytes_take(&ranks);
}

/* The documents name no key for the list of ranks, so it has that of the whole. */
static pmix_status_t switch_peers(const query_context_t *query, pmix_value_t *value)
{
    query_target_t process;
    adapter_t *adapters;
    size_t count;
    infos_t all = {0};
    pmix_status_t status = select_for_process(query, &process, &adapters, &count);
    for (size_t i = 0; i < count; i++) {
        const fabric_t *fabric = adapters[i].fabric;
        const char *const keys[] = {PMIX_DEVICE_ID, PMIX_FABRIC_SWITCH, PMIX_SWITCH_PEERS};
        char *texts[] = {adapter_uuid(query->cluster, adapters[i]),
                         fabric_switch_name(fabric, fabric_switch_of(fabric, adapters[i].place)),
                         ranks_on_switch(process.job, adapters[i])};
        infos_t one = {0};
        for (size_t n = 0; n < COUNT_OF(keys); n++)
            *(char **)value_make(&infos_slot(&one, keys[n])->value, PMIX_STRING) = texts[n];
        infos_nest(&all, PMIX_SWITCH_PEERS, &one);
    }
    free(adapters);
    return count ? give_infos(value, all) : status;
}

#define WHICH_FABRIC                                                                               \
    PMIX_FABRIC_INDEX, PMIX_FABRIC_PLANE, PMIX_FABRIC_IDENTIFIER, PMIX_FABRIC_VENDOR
#define WHICH_DEVICE                                                                               \
    PMIX_DEVICE_ID, PMIX_FABRIC_DEVICE_NAME, PMIX_FABRIC_DEVICE_INDEX, PMIX_FABRIC_SWITCH
static const char *const by_fabric[] = {WHICH_FABRIC, NULL};
static const char *const by_device[] = {WHICH_FABRIC, WHICH_DEVICE, PMIX_HOSTNAME, PMIX_NODEID,
                                        NULL};
static const char *const by_process[] = {WHICH_FABRIC, WHICH_DEVICE, PMIX_PROCID,
                                         PMIX_NSPACE,  PMIX_RANK,    NULL};

QUERY_KEY(PMIX_FABRIC_VENDOR, of_fabric, by_fabric);
QUERY_KEY(PMIX_FABRIC_IDENTIFIER, of_fabric, by_fabric);
QUERY_KEY(PMIX_FABRIC_INDEX, of_fabric, by_fabric);
QUERY_KEY(PMIX_FABRIC_NUM_DEVICES, of_fabric, by_fabric);
QUERY_KEY(PMIX_FABRIC_GROUPS, of_fabric, by_fabric);
QUERY_KEY(PMIX_FABRIC_COST_MATRIX, cost_matrix, by_fabric);
QUERY_KEY(PMIX_FABRIC_DIMS, by_plane, by_fabric);
QUERY_KEY(PMIX_FABRIC_SHAPE, by_plane, by_fabric);
QUERY_KEY(PMIX_FABRIC_SHAPE_STRING, by_plane, by_fabric);
QUERY_KEY(PMIX_FABRIC_PLANE, list_names, by_fabric);
QUERY_KEY(PMIX_FABRIC_SWITCH, list_names, by_fabric);
QUERY_KEY(PMIX_FABRIC_DEVICES, devices, by_device);
QUERY_KEY(PMIX_FABRIC_COORDINATES, coordinates, by_device);
QUERY_KEY(STANDARD_COORDINATES, coordinates, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_INDEX, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_NAME, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_VENDOR, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_VENDORID, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_BUS_TYPE, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_PCI_DEVID, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_DRIVER, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_FIRMWARE, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_ADDRESS, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_MTU, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_SPEED, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_STATE, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_DEVICE_TYPE, of_device, by_device);
QUERY_KEY(PMIX_FABRIC_ENDPT, endpoints, by_process);
QUERY_KEY(PMIX_SWITCH_PEERS, switch_peers, by_process);
