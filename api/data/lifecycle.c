/* Construct, destruct, create and free, for each structure of the API. */
#include <pmixsim/types.h>

#include <strings.h>

/* The structures that do not start as zeroes. */
static const void *const initial[TYPE_KEY] = {
    [PMIX_PROC] = &(const pmix_proc_t)PMIX_PROC_STATIC_INIT,
    [PMIX_DEVICE_DIST] = &(const pmix_device_distance_t)PMIX_DEVICE_DIST_STATIC_INIT,
    [PMIX_NODE_PID] = &(const pmix_node_pid_t)PMIX_NODE_PID_STATIC_INIT,
};

static void construct(pmix_data_type_t id, void *item)
{
    if (item && initial[id])
        memcpy(item, initial[id], type_of(id)->size);
    else if (item)
        memset(item, 0, type_of(id)->size);
}

static bool belongs_to_caller(pmix_data_type_t id, const void *item)
{
    if (id == PMIX_INFO)
        return PMIx_Info_is_persistent(item);
    if (id != PMIX_TOPO)
        return false;
    const char *source = ((const pmix_topology_t *)item)->source;
    return !source || strncasecmp(source, "hwloc", strlen("hwloc")) != 0;
}

static void destruct(pmix_data_type_t id, void *item)
{
    if (!item || belongs_to_caller(id, item))
        return;
    items_release(id, item, 1);
    construct(id, item);
}

/* The count is the caller's, so running out of memory is its to handle. */
static void *allocate(size_t count, size_t size)
{
    return count && count <= PTRDIFF_MAX / size ? calloc(count, size) : NULL;
}

static void *create(pmix_data_type_t id, size_t count)
{
    const type_t *type = public_type(id);
    char *items = type ? allocate(count, type->size) : NULL;
    for (size_t i = 0; items && initial[id] && i < count; i++)
        construct(id, items + i * type->size);
    if (items && id == PMIX_INFO)
        PMIx_Info_set_end((pmix_info_t *)items + count - 1);
    return items;
}

/* What a count of 0 does to an array: the manual says it for each structure. */
typedef enum { ZERO_FREES, ZERO_KEEPS } zero_count_t;

static void free_array(pmix_data_type_t id, void *items, size_t count, zero_count_t zero)
{
    if (!items || (!count && zero == ZERO_KEEPS))
        return;
    for (size_t i = 0; i < count; i++)
        destruct(id, (char *)items + i * type_of(id)->size);
    free(items);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type */
#define WITHOUT_CREATE(name, type, id, zero)                                                       \
    void PMIx_##name##_construct(type *p)                                                          \
    {                                                                                              \
        construct(id, p);                                                                          \
    }                                                                                              \
    void PMIx_##name##_destruct(type *p)                                                           \
    {                                                                                              \
        destruct(id, p);                                                                           \
    }                                                                                              \
    void PMIx_##name##_free(type *p, size_t n)                                                     \
    {                                                                                              \
        free_array(id, p, n, zero);                                                                \
    }
#define LIFECYCLE(name, type, id, zero)                                                            \
    WITHOUT_CREATE(name, type, id, zero)                                                           \
    type *PMIx_##name##_create(size_t n)                                                           \
    {                                                                                              \
        return create(id, n);                                                                      \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

LIFECYCLE(App, pmix_app_t, PMIX_APP, ZERO_KEEPS)
LIFECYCLE(Byte_object, pmix_byte_object_t, PMIX_BYTE_OBJECT, ZERO_FREES)
WITHOUT_CREATE(Coord, pmix_coord_t, PMIX_COORD, ZERO_FREES)
LIFECYCLE(Cpuset, pmix_cpuset_t, PMIX_PROC_CPUSET, ZERO_FREES)
LIFECYCLE(Device, pmix_device_t, PMIX_DEVICE, ZERO_FREES)
LIFECYCLE(Device_distance, pmix_device_distance_t, PMIX_DEVICE_DIST, ZERO_FREES)
LIFECYCLE(Disk_stats, pmix_disk_stats_t, PMIX_DISK_STATS, ZERO_FREES)
LIFECYCLE(Endpoint, pmix_endpoint_t, PMIX_ENDPOINT, ZERO_FREES)
LIFECYCLE(Envar, pmix_envar_t, PMIX_ENVAR, ZERO_FREES)
LIFECYCLE(Geometry, pmix_geometry_t, PMIX_GEOMETRY, ZERO_FREES)
LIFECYCLE(Info, pmix_info_t, PMIX_INFO, ZERO_KEEPS)
LIFECYCLE(Net_stats, pmix_net_stats_t, PMIX_NET_STATS, ZERO_FREES)
LIFECYCLE(Node_pid, pmix_node_pid_t, PMIX_NODE_PID, ZERO_FREES)
LIFECYCLE(Node_stats, pmix_node_stats_t, PMIX_NODE_STATS, ZERO_FREES)
LIFECYCLE(Pdata, pmix_pdata_t, PMIX_PDATA, ZERO_KEEPS)
LIFECYCLE(Proc, pmix_proc_t, PMIX_PROC, ZERO_KEEPS)
LIFECYCLE(Proc_info, pmix_proc_info_t, PMIX_PROC_INFO, ZERO_KEEPS)
LIFECYCLE(Proc_stats, pmix_proc_stats_t, PMIX_PROC_STATS, ZERO_FREES)
LIFECYCLE(Query, pmix_query_t, PMIX_QUERY, ZERO_KEEPS)
LIFECYCLE(Regattr, pmix_regattr_t, PMIX_REGATTR, ZERO_KEEPS)
LIFECYCLE(Regex2, pmix_regex2_t, PMIX_REGEX2, ZERO_FREES)
LIFECYCLE(Resource_unit, pmix_resource_unit_t, PMIX_RESOURCE_UNIT, ZERO_FREES)
LIFECYCLE(Topology, pmix_topology_t, PMIX_TOPO, ZERO_FREES)
LIFECYCLE(Value, pmix_value_t, PMIX_VALUE, ZERO_FREES)

pmix_coord_t *PMIx_Coord_create(size_t dims, size_t number)
{
    pmix_coord_t *coords = create(PMIX_COORD, number);
    for (size_t i = 0; coords && dims && i < number; i++) {
        coords[i].dims = dims;
        coords[i].coord = allocate(dims, sizeof(uint32_t));
        if (!coords[i].coord) {
            PMIx_Coord_free(coords, i);
            return NULL;
        }
    }
    return coords;
}

void PMIx_Fabric_construct(pmix_fabric_t *p)
{
    if (p)
        *p = (pmix_fabric_t)PMIX_FABRIC_STATIC_INIT;
}

void PMIx_App_info_create(pmix_app_t *p, size_t n)
{
    if (!p)
        return;
    p->info = PMIx_Info_create(n);
    p->ninfo = p->info ? n : 0;
}

void PMIx_App_release(pmix_app_t *p)
{
    PMIx_App_free(p, 1);
}

void PMIx_Query_qualifiers_create(pmix_query_t *p, size_t n)
{
    if (!p)
        return;
    p->qualifiers = PMIx_Info_create(n);
    p->nqual = p->qualifiers ? n : 0;
}

void PMIx_Query_release(pmix_query_t *p)
{
    PMIx_Query_free(p, 1);
}

void PMIx_Data_array_init(pmix_data_array_t *p, pmix_data_type_t type)
{
    PMIx_Data_array_construct(p, 0, type);
}

void PMIx_Data_array_construct(pmix_data_array_t *p, size_t n, pmix_data_type_t type)
{
    if (!p)
        return;
    p->type = type;
    p->array = create(type, n);
    p->size = p->array ? n : 0;
}

pmix_data_array_t *PMIx_Data_array_create(size_t n, pmix_data_type_t type)
{
    pmix_data_array_t *array = create(PMIX_DATA_ARRAY, n ? 1 : 0);
    PMIx_Data_array_construct(array, n, type);
    return array;
}

void PMIx_Data_array_destruct(pmix_data_array_t *p)
{
    destruct(PMIX_DATA_ARRAY, p);
}

void PMIx_Data_array_free(pmix_data_array_t *p)
{
    items_free(PMIX_DATA_ARRAY, p, 1);
}

void PMIx_Data_buffer_construct(pmix_data_buffer_t *p)
{
    construct(PMIX_DATA_BUFFER, p);
}

void PMIx_Data_buffer_destruct(pmix_data_buffer_t *p)
{
    destruct(PMIX_DATA_BUFFER, p);
}

pmix_data_buffer_t *PMIx_Data_buffer_create(void)
{
    return create(PMIX_DATA_BUFFER, 1);
}

void PMIx_Data_buffer_release(pmix_data_buffer_t *p)
{
    items_free(PMIX_DATA_BUFFER, p, 1);
}
