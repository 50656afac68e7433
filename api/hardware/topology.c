/* The node's topology, bindings and device distances. The port has all that they need, so no call
 * here waits for the server. */
#include "api/core/call.h"
#include "api/hardware/hardware.h"

#include <pmixsim/hardware.h>

static const char *const distance_attributes[] = {PMIX_DEVICE_DISTANCES, PMIX_DEVICE_TYPE,
                                                  PMIX_DEVICE_ID, NULL};
SUPPORT(PMIx_Load_topology, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Get_relative_locality, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Parse_cpuset_string, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Get_cpuset, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Compute_distances, ROLE_CLIENT, NULL, distance_attributes);
SUPPORT(PMIx_Compute_distances_nb, ROLE_CLIENT, NULL, distance_attributes);

pmix_status_t PMIx_Load_topology(pmix_topology_t *topo)
{
    ENTER(library, NEED_PROGRESS);
    if (!topo)
        return PMIX_ERR_BAD_PARAM;
    if (!source_is_hwloc(topo->source))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!topo->source)
        topo->source = (char *)lent_source;
    topo->topology = library_topology(library);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Get_relative_locality(const char *locality1, const char *locality2,
                                         pmix_locality_t *locality)
{
    ENTER(library, NEED_INIT);
    return locality ? locality_shared(locality1, locality2, locality) : PMIX_ERR_BAD_PARAM;
}

/* Takes over the bitmap. A source that the caller has set stays. */
static pmix_status_t fill_cpuset(pmix_cpuset_t *cpuset, hwloc_bitmap_t bitmap)
{
    if (!source_is_hwloc(cpuset->source)) {
        hwloc_bitmap_free(bitmap);
        return PMIX_ERR_NOT_SUPPORTED;
    }
    if (!cpuset->source)
        cpuset->source = mem_strdup(HWLOC_SOURCE);
    cpuset->bitmap = bitmap;
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Parse_cpuset_string(const char *cpuset_string, pmix_cpuset_t *cpuset)
{
    ENTER(library, NEED_INIT);
    const char *colon = cpuset_string ? strchr(cpuset_string, ':') : NULL;
    if (!colon || !cpuset)
        return PMIX_ERR_BAD_PARAM;
    if (!source_is_hwloc(cpuset_string))
        return PMIX_ERR_NOT_SUPPORTED;
    hwloc_bitmap_t bitmap = mem_checked(hwloc_bitmap_alloc());
    if (bitmap_read(bitmap, colon + 1))
        return fill_cpuset(cpuset, bitmap);
    hwloc_bitmap_free(bitmap);
    return PMIX_ERR_BAD_PARAM;
}

/* A virtual process's threads are all bound alike. */
pmix_status_t PMIx_Get_cpuset(pmix_cpuset_t *cpuset, pmix_bind_envelope_t ref)
{
    ENTER(library, NEED_INIT);
    if (!cpuset || (ref != PMIX_CPUBIND_PROCESS && ref != PMIX_CPUBIND_THREAD))
        return PMIX_ERR_BAD_PARAM;
    return fill_cpuset(cpuset, mem_checked(hwloc_bitmap_dup(port_binding())));
}

/* A structure that was constructed and never filled counts as left out. */
static pmix_status_t compute(const library_t *library, const pmix_topology_t *topo,
                             const pmix_cpuset_t *cpuset, infos_t directives, pmix_value_t *value)
{
    if (!infos_understood(directives, distance_attributes) ||
        (topo && !source_is_hwloc(topo->source)) || (cpuset && !source_is_hwloc(cpuset->source)))
        return PMIX_ERR_NOT_SUPPORTED;
    machine_t machine = {topo && topo->topology ? topo->topology : library_topology(library),
                         port_hostname(), NULL, 0};
    if (machine.topology == port_topology()) {
        machine.devices = port_devices(&machine.device_count);
    } else {
        const char *name =
            hwloc_obj_get_info_by_name(hwloc_get_root_obj(machine.topology), "HostName");
        machine.hostname = name ? name : machine.hostname;
        machine.devices = topology_devices(machine.topology, &machine.device_count);
    }
    pmix_status_t status = device_distances(
        &machine, cpuset && cpuset->bitmap ? cpuset->bitmap : port_binding(), directives, value);
    free(machine.devices);
    return status;
}

pmix_status_t PMIx_Compute_distances(pmix_topology_t *topo, pmix_cpuset_t *cpuset,
                                     pmix_info_t *info, size_t ninfo,
                                     pmix_device_distance_t **distances, size_t *ndist)
{
    if (distances)
        *distances = NULL;
    if (ndist)
        *ndist = 0;
    ENTER(library, NEED_PROGRESS);
    pmix_value_t value;
    pmix_status_t status = distances && ndist
                               ? compute(library, topo, cpuset, INFOS(info, ninfo), &value)
                               : PMIX_ERR_BAD_PARAM;
    if (status == PMIX_SUCCESS) {
        *distances = value_array(&value, PMIX_DEVICE_DIST, ndist);
        free(value.data.darray);
    }
    return status;
}

static void release_distances(void *value)
{
    PMIx_Value_free(value, 1);
}

static void finish_distances(library_t *library, call_t *call, message_t *reply)
{
    pmix_value_t *value = NEW(pmix_value_t);
    reader_t in = message_reader(reply);
    size_t count;
    read_item(&in, PMIX_VALUE, value);
    pmix_device_distance_t *distances = value_array(value, PMIX_DEVICE_DIST, &count);
    ((pmix_device_dist_cbfunc_t)call->callback.other)(reply->status, distances, count, call->cbdata,
                                                      release_distances, value);
}

pmix_status_t PMIx_Compute_distances_nb(pmix_topology_t *topo, pmix_cpuset_t *cpuset,
                                        pmix_info_t *info, size_t ninfo,
                                        pmix_device_dist_cbfunc_t cbfunc, void *cbdata)
{
    static const operation_t operation = {.name = "distances"};
    ENTER(library, NEED_PROGRESS);
    pmix_value_t value = {0};
    pmix_status_t status =
        cbfunc ? compute(library, topo, cpuset, INFOS(info, ninfo), &value) : PMIX_ERR_BAD_PARAM;
    if (status != PMIX_SUCCESS && status != PMIX_ERR_NOT_FOUND)
        return status;
    call_t *call = call_new(sizeof(*call), finish_distances, cbdata);
    message_t *reply = message_new(&operation, REPLY);
    call->callback.other = (void (*)(void))cbfunc;
    reply->status = status;
    write_item(&reply->body, PMIX_VALUE, &value);
    PMIx_Value_destruct(&value);
    return call_answer(library, call, reply);
}
