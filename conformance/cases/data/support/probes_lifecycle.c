/* Probes of constructing, creating, loading and releasing the structures. */
#include "conformance/cases/data/samples.h"

/* Whether a field points anywhere. It is not followed, as it may be stale or never have been set.
 */
static bool has_pointer(pmix_data_type_t id, const void *item)
{
    const type_t *type = type_of(id);
    for (const field_t *field = type->fields; field && field->name; field++) {
        const void *at = (const char *)item + field->offset;
        if (field->count_offset ? *(void *const *)at != NULL : has_pointer(field->type, at))
            return true;
    }
    if (type->form == FORM_CPUSET || type->form == FORM_TOPOLOGY || type->form == FORM_REGEX2)
        return ((void *const *)item)[0] || ((void *const *)item)[1];
    return (type->form == FORM_STRING || type->form == FORM_ARGV || type->form == FORM_BYTES) &&
           *(void *const *)item;
}

static void check_initial(act_t *act, const char *function, pmix_data_type_t type, const void *item,
                          const void *wanted)
{
    if (CHECK(item && !has_pointer(type, item), "%s leaves a pointer set", function))
        sample_matches(act, &(sample_t){.type = type, .item = wanted}, function, item);
}

/* The arguments after `id` are the fields that do not start as zero. */
#define CONSTRUCTS(name, type, id, ...)                                                            \
    do {                                                                                           \
        NEEDS(PMIx_##name##_construct);                                                            \
        NEEDS(PMIx_##name##_destruct);                                                             \
        NEEDS(PMIx_##name##_create);                                                               \
        NEEDS(PMIx_##name##_free);                                                                 \
        type wanted = {__VA_ARGS__}, item, *array = act->api->PMIx_##name##_create(2);             \
        memset(&item, 1, sizeof(item));                                                            \
        act->api->PMIx_##name##_construct(&item);                                                  \
        check_initial(act, "PMIx_" #name "_construct", id, &item, &wanted);                        \
        check_initial(act, "PMIx_" #name "_create", id, array ? &array[1] : NULL, &wanted);        \
        act->api->PMIx_##name##_destruct(&item);                                                   \
        act->api->PMIx_##name##_free(array, 2);                                                    \
    } while (0)

PROBE(construct_basics)
{
    CONSTRUCTS(Value, pmix_value_t, PMIX_VALUE, 0);
    CONSTRUCTS(Info, pmix_info_t, PMIX_INFO, 0);
    CONSTRUCTS(Pdata, pmix_pdata_t, PMIX_PDATA, 0);
    CONSTRUCTS(Proc, pmix_proc_t, PMIX_PROC, .rank = PMIX_RANK_UNDEF);
    CONSTRUCTS(Proc_info, pmix_proc_info_t, PMIX_PROC_INFO, 0);
    CONSTRUCTS(App, pmix_app_t, PMIX_APP, 0);
    CONSTRUCTS(Query, pmix_query_t, PMIX_QUERY, 0);
    CONSTRUCTS(Byte_object, pmix_byte_object_t, PMIX_BYTE_OBJECT, 0);
    CONSTRUCTS(Envar, pmix_envar_t, PMIX_ENVAR, 0);
    CONSTRUCTS(Regattr, pmix_regattr_t, PMIX_REGATTR, 0);
}

PROBE(construct_hardware)
{
    CONSTRUCTS(Cpuset, pmix_cpuset_t, PMIX_PROC_CPUSET, 0);
    CONSTRUCTS(Topology, pmix_topology_t, PMIX_TOPO, 0);
    CONSTRUCTS(Geometry, pmix_geometry_t, PMIX_GEOMETRY, 0);
    CONSTRUCTS(Endpoint, pmix_endpoint_t, PMIX_ENDPOINT, 0);
    CONSTRUCTS(Device_distance, pmix_device_distance_t, PMIX_DEVICE_DIST, .mindist = UINT16_MAX,
               .maxdist = UINT16_MAX);
}

PROBE(construct_resources)
{
    CONSTRUCTS(Device, pmix_device_t, PMIX_DEVICE, 0);
    CONSTRUCTS(Resource_unit, pmix_resource_unit_t, PMIX_RESOURCE_UNIT, 0);
    CONSTRUCTS(Node_pid, pmix_node_pid_t, PMIX_NODE_PID, .nodeid = UINT32_MAX, .pid = -1);
}

PROBE(construct_regex)
{
    NEEDS(PMIx_Regex2_create);
    CONSTRUCTS(Regex2, pmix_regex2_t, PMIX_REGEX2, 0);
}

PROBE(construct_fabric)
{
    NEEDS(PMIx_Fabric_construct);
    pmix_fabric_t fabric;
    memset(&fabric, 1, sizeof(fabric));
    act->api->PMIx_Fabric_construct(&fabric);
    HOLDS(!fabric.name && !fabric.info && !fabric.ninfo && !fabric.module);
    HOLDS(fabric.index == SIZE_MAX);
}

PROBE(create_none)
{
    NEEDS(PMIx_Value_create);
    NEEDS(PMIx_Pdata_create);
    NEEDS(PMIx_Proc_create);
    NEEDS(PMIx_Proc_info_create);
    NEEDS(PMIx_App_create);
    NEEDS(PMIx_Query_create);
    NEEDS(PMIx_Byte_object_create);
    NEEDS(PMIx_Envar_create);
    NEEDS(PMIx_Coord_create);
    NEEDS(PMIx_Data_array_create);
    NEEDS(PMIx_Value_free);
    NEEDS(PMIx_Info_free);
    NEEDS(PMIx_App_release);
    NEEDS(PMIx_Query_release);
    NEEDS(PMIx_Data_array_free);
    HOLDS(!act->api->PMIx_Value_create(0) && !act->api->PMIx_Pdata_create(0) &&
          !act->api->PMIx_Proc_create(0) && !act->api->PMIx_Proc_info_create(0));
    HOLDS(!act->api->PMIx_App_create(0) && !act->api->PMIx_Query_create(0) &&
          !act->api->PMIx_Byte_object_create(0) && !act->api->PMIx_Envar_create(0));
    HOLDS(!act->api->PMIx_Coord_create(3, 0) && !act->api->PMIx_Data_array_create(0, PMIX_INT));
    act->api->PMIx_Value_free(NULL, 1);
    act->api->PMIx_Info_free(NULL, 1);
    act->api->PMIx_App_release(NULL);
    act->api->PMIx_Query_release(NULL);
    act->api->PMIx_Data_array_free(NULL);
}

#define RESETS(name, type, id)                                                                     \
    do {                                                                                           \
        NEEDS(PMIx_##name##_destruct);                                                             \
        type item;                                                                                 \
        item_copy(id, &item, sample_of(id)->item);                                                 \
        act->api->PMIx_##name##_destruct(&item);                                                   \
        CHECK(!has_pointer(id, &item), "PMIx_" #name "_destruct leaves a pointer behind");         \
    } while (0)

PROBE(destruct_resets)
{
    RESETS(App, pmix_app_t, PMIX_APP);
    RESETS(Query, pmix_query_t, PMIX_QUERY);
    RESETS(Proc_info, pmix_proc_info_t, PMIX_PROC_INFO);
    RESETS(Byte_object, pmix_byte_object_t, PMIX_BYTE_OBJECT);
    RESETS(Envar, pmix_envar_t, PMIX_ENVAR);
    RESETS(Regattr, pmix_regattr_t, PMIX_REGATTR);
    RESETS(Coord, pmix_coord_t, PMIX_COORD);
}

PROBE(destruct_foreign_topology)
{
    NEEDS(PMIx_Topology_destruct);
    int handle;
    pmix_topology_t topology = {mem_strdup("other"), &handle};
    act->api->PMIx_Topology_destruct(&topology);
    if (HOLDS(topology.source && topology.topology == &handle))
        free(topology.source);
}

PROBE(coords_created)
{
    NEEDS(PMIx_Coord_create);
    NEEDS(PMIx_Coord_free);
    pmix_coord_t *coords = act->api->PMIx_Coord_create(3, 2);
    for (size_t i = 0; i < 2; i++)
        if (!CHECK(coords && coords[i].dims == 3 && coords[i].coord && !coords[i].coord[2] &&
                       coords[i].view == PMIX_COORD_VIEW_UNDEF,
                   "element %zu does not have three zeroed dimensions", i))
            return;
    act->api->PMIx_Coord_free(coords, 2);
}

PROBE(infos_attached)
{
    NEEDS(PMIx_App_create);
    NEEDS(PMIx_Query_create);
    NEEDS(PMIx_App_info_create);
    NEEDS(PMIx_Query_qualifiers_create);
    NEEDS(PMIx_App_release);
    NEEDS(PMIx_Query_release);
    pmix_app_t *app = act->api->PMIx_App_create(1);
    pmix_query_t *query = act->api->PMIx_Query_create(1);
    act->api->PMIx_App_info_create(app, 2);
    act->api->PMIx_Query_qualifiers_create(query, 3);
    HOLDS(app->ninfo == 2 && app->info && app->info[1].value.type == PMIX_UNDEF);
    HOLDS(query->nqual == 3 && query->qualifiers && query->qualifiers[2].value.type == PMIX_UNDEF);
    act->api->PMIx_App_release(app);
    act->api->PMIx_Query_release(query);
}

PROBE(array_allocated)
{
    NEEDS(PMIx_Data_array_create);
    NEEDS(PMIx_Data_array_construct);
    NEEDS(PMIx_Data_array_destruct);
    NEEDS(PMIx_Data_array_free);
    pmix_data_array_t array = {0}, *created = act->api->PMIx_Data_array_create(3, PMIX_UINT64);
    act->api->PMIx_Data_array_construct(&array, 2, PMIX_INFO);
    HOLDS(array.type == PMIX_INFO && array.size == 2 && array.array);
    HOLDS(created && created->type == PMIX_UINT64 && created->size == 3 && created->array);
    act->api->PMIx_Data_array_destruct(&array);
    act->api->PMIx_Data_array_free(created);
}

PROBE(array_elements_constructed)
{
    NEEDS(PMIx_Data_array_construct);
    pmix_data_array_t procs = {0}, texts = {0};
    act->api->PMIx_Data_array_construct(&procs, 2, PMIX_PROC);
    act->api->PMIx_Data_array_construct(&texts, 2, PMIX_STRING);
    HOLDS(procs.array && ((pmix_proc_t *)procs.array)[1].rank == PMIX_RANK_UNDEF);
    HOLDS(texts.array && !((char **)texts.array)[1]);
    free(procs.array);
    free(texts.array);
}

PROBE(array_left_empty)
{
    NEEDS(PMIx_Data_array_init);
    NEEDS(PMIx_Data_array_construct);
    pmix_data_array_t array = {PMIX_BOOL, 1, &array};
    act->api->PMIx_Data_array_init(&array, PMIX_INT);
    HOLDS(array.type == PMIX_INT && !array.size && !array.array);
    act->api->PMIx_Data_array_construct(&array, 0, PMIX_INFO);
    HOLDS(array.type == PMIX_INFO && !array.size && !array.array);
    act->api->PMIx_Data_array_construct(&array, 2, NO_SUCH_TYPE);
    HOLDS(!array.size && !array.array);
}

PROBE(array_destructed)
{
    NEEDS(PMIx_Data_array_destruct);
    pmix_data_array_t array;
    item_copy(PMIX_DATA_ARRAY, &array, sample_of(PMIX_DATA_ARRAY)->item);
    act->api->PMIx_Data_array_destruct(&array);
    HOLDS(array.type == PMIX_UNDEF && !array.size && !array.array);
}

PROBE(envar_loaded)
{
    NEEDS(PMIx_Envar_load);
    char name[] = "PATH", value[] = "/opt/bin";
    pmix_envar_t envar = {0};
    act->api->PMIx_Envar_load(&envar, name, value, ':');
    name[0] = value[0] = '!';
    if (sample_matches(act, sample_of(PMIX_ENVAR), "PMIx_Envar_load", &envar))
        PMIx_Envar_destruct(&envar);
}

PROBE(byte_object_loaded)
{
    NEEDS(PMIx_Byte_object_load);
    char bytes[] = "abc";
    pmix_byte_object_t object = {0};
    act->api->PMIx_Byte_object_load(&object, bytes, 3);
    HOLDS(object.bytes == bytes && object.size == 3);
}

PROBE(pdata_loaded)
{
    NEEDS(PMIx_Pdata_load);
    NEEDS(PMIx_Pdata_xfer);
    const pmix_pdata_t *sample = sample_of(PMIX_PDATA)->item;
    pmix_pdata_t pdata = {0}, copy = {0};
    act->api->PMIx_Pdata_load(&pdata, &sample->proc, sample->key, sample->value.data.string,
                              PMIX_STRING);
    if (!sample_matches(act, sample_of(PMIX_PDATA), "PMIx_Pdata_load", &pdata) ||
        !HOLDS(pdata.value.data.string != sample->value.data.string))
        return;
    act->api->PMIx_Pdata_xfer(&copy, &pdata);
    scribble(PMIX_PDATA, &pdata);
    if (sample_matches(act, sample_of(PMIX_PDATA), "PMIx_Pdata_xfer", &copy))
        PMIx_Pdata_destruct(&copy);
    PMIx_Pdata_destruct(&pdata);
}

PROBE(regattr_loaded)
{
    NEEDS(PMIx_Regattr_load);
    NEEDS(PMIx_Regattr_xfer);
    pmix_regattr_t attribute = {0}, copy = {0};
    act->api->PMIx_Regattr_load(&attribute, "MY_NAME", "my.key", PMIX_BOOL, "./app");
    act->api->PMIx_Regattr_load(&attribute, NULL, NULL, PMIX_BOOL, "--fast");
    if (!sample_matches(act, sample_of(PMIX_REGATTR), "PMIx_Regattr_load", &attribute))
        return;
    act->api->PMIx_Regattr_xfer(&copy, &attribute);
    scribble(PMIX_REGATTR, &attribute);
    if (sample_matches(act, sample_of(PMIX_REGATTR), "PMIx_Regattr_xfer", &copy))
        PMIx_Regattr_destruct(&copy);
    PMIx_Regattr_destruct(&attribute);
}
