/* Runs each macro of api/abi/macros.tsv. */
#include "api/tests/generate.h"
#include "api/tests/unit.h"

/* Constructs, destructs, creates and frees, each time around generated contents: ASan sees a leak.
 */
#define LIFE(NAME, type, id, ...)                                                                  \
    TEST(life_of_##NAME)                                                                           \
    {                                                                                              \
        unsigned seed = 1;                                                                         \
        type item, wanted = {__VA_ARGS__}, *array;                                                 \
        memset(&item, 1, sizeof(item));                                                            \
        PMIX_##NAME##_CONSTRUCT(&item);                                                            \
        assert_int_equal(item_compare(id, &item, &wanted), 0);                                     \
        generate(&seed, id, &item, 4);                                                             \
        assert_int_not_equal(item_compare(id, &item, &wanted), 0);                                 \
        PMIX_##NAME##_DESTRUCT(&item);                                                             \
        assert_int_equal(item_compare(id, &item, &wanted), 0);                                     \
        PMIX_##NAME##_CREATE(array, 2);                                                            \
        assert_int_equal(item_compare(id, &array[1], &wanted), 0);                                 \
        generate(&seed, id, &array[1], 4);                                                         \
        PMIX_##NAME##_FREE(array, 2);                                                              \
        assert_null(array);                                                                        \
    }

LIFE(APP, pmix_app_t, PMIX_APP, 0)
LIFE(BYTE_OBJECT, pmix_byte_object_t, PMIX_BYTE_OBJECT, 0)
LIFE(CPUSET, pmix_cpuset_t, PMIX_PROC_CPUSET, 0)
LIFE(DEVICE, pmix_device_t, PMIX_DEVICE, 0)
LIFE(DEVICE_DIST, pmix_device_distance_t, PMIX_DEVICE_DIST, .mindist = UINT16_MAX,
     .maxdist = UINT16_MAX)
LIFE(DISK_STATS, pmix_disk_stats_t, PMIX_DISK_STATS, 0)
LIFE(ENDPOINT, pmix_endpoint_t, PMIX_ENDPOINT, 0)
LIFE(ENVAR, pmix_envar_t, PMIX_ENVAR, 0)
LIFE(GEOMETRY, pmix_geometry_t, PMIX_GEOMETRY, 0)
LIFE(INFO, pmix_info_t, PMIX_INFO, 0)
LIFE(NET_STATS, pmix_net_stats_t, PMIX_NET_STATS, 0)
LIFE(NODE_STATS, pmix_node_stats_t, PMIX_NODE_STATS, 0)
LIFE(PDATA, pmix_pdata_t, PMIX_PDATA, 0)
LIFE(PROC, pmix_proc_t, PMIX_PROC, .rank = PMIX_RANK_UNDEF)
LIFE(PROC_INFO, pmix_proc_info_t, PMIX_PROC_INFO, 0)
LIFE(PROC_STATS, pmix_proc_stats_t, PMIX_PROC_STATS, 0)
LIFE(QUERY, pmix_query_t, PMIX_QUERY, 0)
LIFE(REGATTR, pmix_regattr_t, PMIX_REGATTR, 0)
LIFE(RESOURCE_UNIT, pmix_resource_unit_t, PMIX_RESOURCE_UNIT, 0)
LIFE(TOPOLOGY, pmix_topology_t, PMIX_TOPO, 0)
LIFE(VALUE, pmix_value_t, PMIX_VALUE, 0)

#define RELEASES(NAME, type, id)                                                                   \
    do {                                                                                           \
        type *item = generate_items(&(unsigned){1}, id, 1, 4);                                     \
        PMIX_##NAME##_RELEASE(item);                                                               \
        assert_null(item);                                                                         \
    } while (0)

TEST(a_released_pointer_is_null)
{
    RELEASES(APP, pmix_app_t, PMIX_APP);
    RELEASES(DATA_BUFFER, pmix_data_buffer_t, PMIX_DATA_BUFFER);
    RELEASES(DISK_STATS, pmix_disk_stats_t, PMIX_DISK_STATS);
    RELEASES(NET_STATS, pmix_net_stats_t, PMIX_NET_STATS);
    RELEASES(NODE_STATS, pmix_node_stats_t, PMIX_NODE_STATS);
    RELEASES(PDATA, pmix_pdata_t, PMIX_PDATA);
    RELEASES(PROC, pmix_proc_t, PMIX_PROC);
    RELEASES(PROC_INFO, pmix_proc_info_t, PMIX_PROC_INFO);
    RELEASES(PROC_STATS, pmix_proc_stats_t, PMIX_PROC_STATS);
    RELEASES(QUERY, pmix_query_t, PMIX_QUERY);
    RELEASES(VALUE, pmix_value_t, PMIX_VALUE);
}

#define STARTS(NAME, type, id, ...)                                                                \
    assert_int_equal(item_compare(id, &(type)PMIX_##NAME##_STATIC_INIT, &(type){__VA_ARGS__}), 0)

TEST(static_initialisers_give_the_documented_fields)
{
    STARTS(APP, pmix_app_t, PMIX_APP, 0);
    STARTS(BYTE_OBJECT, pmix_byte_object_t, PMIX_BYTE_OBJECT, 0);
    STARTS(COORD, pmix_coord_t, PMIX_COORD, 0);
    STARTS(CPUSET, pmix_cpuset_t, PMIX_PROC_CPUSET, 0);
    STARTS(DATA_ARRAY, pmix_data_array_t, PMIX_DATA_ARRAY, 0);
    STARTS(DATA_BUFFER, pmix_data_buffer_t, PMIX_DATA_BUFFER, 0);
    STARTS(DEVICE, pmix_device_t, PMIX_DEVICE, 0);
    STARTS(DEVICE_DIST, pmix_device_distance_t, PMIX_DEVICE_DIST, .mindist = UINT16_MAX,
           .maxdist = UINT16_MAX);
    STARTS(DISK_STATS, pmix_disk_stats_t, PMIX_DISK_STATS, 0);
    STARTS(ENDPOINT, pmix_endpoint_t, PMIX_ENDPOINT, 0);
    STARTS(ENVAR, pmix_envar_t, PMIX_ENVAR, 0);
    STARTS(GEOMETRY, pmix_geometry_t, PMIX_GEOMETRY, 0);
    STARTS(INFO, pmix_info_t, PMIX_INFO, 0);
    STARTS(LOOKUP, pmix_pdata_t, PMIX_PDATA, .proc.rank = PMIX_RANK_UNDEF);
    STARTS(NET_STATS, pmix_net_stats_t, PMIX_NET_STATS, 0);
    STARTS(NODE_PID, pmix_node_pid_t, PMIX_NODE_PID, .nodeid = UINT32_MAX, .pid = -1);
    STARTS(NODE_STATS, pmix_node_stats_t, PMIX_NODE_STATS, 0);
    STARTS(PDATA, pmix_pdata_t, PMIX_PDATA, .proc.rank = PMIX_RANK_UNDEF);
    STARTS(PROC, pmix_proc_t, PMIX_PROC, .rank = PMIX_RANK_UNDEF);
    STARTS(PROC_INFO, pmix_proc_info_t, PMIX_PROC_INFO, .proc.rank = PMIX_RANK_UNDEF);
    STARTS(PROC_STATS, pmix_proc_stats_t, PMIX_PROC_STATS, .proc.rank = PMIX_RANK_UNDEF);
    STARTS(QUERY, pmix_query_t, PMIX_QUERY, 0);
    STARTS(REGATTR, pmix_regattr_t, PMIX_REGATTR, 0);
    STARTS(REGEX2, pmix_regex2_t, PMIX_REGEX2, 0);
    STARTS(RESOURCE_UNIT, pmix_resource_unit_t, PMIX_RESOURCE_UNIT, 0);
    STARTS(TOPOLOGY, pmix_topology_t, PMIX_TOPO, 0);
    STARTS(VALUE, pmix_value_t, PMIX_VALUE, 0);
    pmix_fabric_t fabric = PMIX_FABRIC_STATIC_INIT, constructed = {.ninfo = 1};
    PMIX_FABRIC_CONSTRUCT(&constructed);
    assert_true(fabric.index == SIZE_MAX && constructed.index == SIZE_MAX && !constructed.ninfo);
}

static void assert_text_and_free(char *text, const char *wanted)
{
    assert_string_equal(text, wanted);
    free(text);
}

TEST(argv_macros_build_and_take_apart)
{
    char **argv, **copy, *text;
    pmix_status_t status[4];
    int count;
    PMIX_ARGV_SPLIT(argv, "b,,c", ',');
    PMIX_ARGV_PREPEND(status[0], argv, "a");
    PMIX_ARGV_APPEND(status[1], argv, "a");
    PMIX_ARGV_APPEND_UNIQUE(status[2], &argv, "b");
    PMIX_SETENV(status[3], "X", "1", &argv);
    assert_int_equal(status[0] | status[1] | status[2] | status[3], PMIX_SUCCESS);
    PMIX_ARGV_COPY(copy, argv);
    PMIX_ARGV_FREE(argv);
    PMIX_ARGV_COUNT(count, copy);
    PMIX_ARGV_JOIN(text, copy, ' ');
    assert_true(!argv && count == 5);
    assert_text_and_free(text, "a b c a X=1");
    PMIX_ARGV_FREE(copy);
}

TEST(the_old_argv_names_still_work)
{
    char **argv = pmix_argv_split("b,,c", ','), **empties = pmix_argv_split_with_empty("b,,c", ',');
    assert_int_equal(pmix_argv_prepend_nosize(&argv, "a"), PMIX_SUCCESS);
    assert_int_equal(pmix_argv_append_nosize(&argv, "a"), PMIX_SUCCESS);
    assert_int_equal(pmix_argv_append_unique_nosize(&argv, "b"), PMIX_SUCCESS);
    assert_int_equal(pmix_setenv("X", "1", false, &argv), PMIX_SUCCESS);
    char **copy = pmix_argv_copy(argv);
    assert_int_equal(pmix_argv_count(empties), 3);
    assert_text_and_free(pmix_argv_join(copy, ' '), "a b c a X=1");
    pmix_argv_free(argv);
    pmix_argv_free(empties);
    pmix_argv_free(copy);
}

TEST(identity_macros_load_and_match)
{
    pmix_proc_t one, two, three;
    pmix_info_t info;
    pmix_nspace_t joined, cluster;
    PMIX_LOAD_KEY(info.key, PMIX_TIMEOUT);
    assert_true(PMIX_CHECK_KEY(&info, PMIX_TIMEOUT) && PMIX_CHECK_RESERVED_KEY(info.key));
    PMIX_LOAD_PROCID(&one, "job", 1);
    PMIX_PROC_LOAD(&two, "job", PMIX_RANK_WILDCARD);
    assert_true(PMIX_CHECK_PROCID(&one, &two) && PMIX_CHECK_RANK(one.rank, two.rank));
    assert_true(PMIX_RANK_IS_VALID(one.rank) && !PMIX_RANK_IS_VALID(two.rank));
    PMIX_PROCID_XFER(&two, &one);
    PMIX_XFER_PROCID(&three, &two);
    assert_true(three.rank == 1 && PMIX_CHECK_NSPACE(three.nspace, "job") &&
                !PMIX_PROCID_INVALID(&three));
    PMIX_LOAD_NSPACE(two.nspace, NULL);
    assert_true(PMIX_NSPACE_INVALID(two.nspace));
    PMIX_MULTICLUSTER_NSPACE_CONSTRUCT(joined, (pmix_nspace_t){"east"}, one.nspace);
    PMIX_MULTICLUSTER_NSPACE_PARSE(joined, cluster, two.nspace);
    assert_string_equal(cluster, "east");
    assert_string_equal(two.nspace, "job");
}

TEST(flag_macros_set_and_test)
{
    pmix_info_t info = PMIX_INFO_STATIC_INIT;
    PMIX_INFO_REQUIRED(&info);
    assert_true(PMIX_INFO_IS_REQUIRED(&info) && !PMIX_INFO_IS_OPTIONAL(&info));
    PMIX_INFO_OPTIONAL(&info);
    PMIX_INFO_PROCESSED(&info);
    assert_true(PMIX_INFO_WAS_PROCESSED(&info) && info.flags == PMIX_INFO_REQD_PROCESSED);
    PMIX_INFO_SET_END(&info);
    assert_true(PMIX_INFO_IS_END(&info) && !PMIX_INFO_IS_QUALIFIER(&info));
    PMIX_INFO_SET_QUALIFIER(&info);
    assert_true(PMIX_INFO_IS_QUALIFIER(&info) && !PMIX_INFO_IS_PERSISTENT(&info));
    PMIX_INFO_SET_PERSISTENT(&info);
    assert_true(PMIX_INFO_IS_PERSISTENT(&info));
    assert_true(PMIX_INFO_TRUE(&info) && PMIX_CHECK_TRUE(&info.value));
    info.value.type = PMIX_INT;
    assert_true(!PMIX_INFO_TRUE(&info) && PMIX_CHECK_BOOL(&info.value) == PMIX_NON_BOOL);
}

TEST(list_macros_build_an_array)
{
    pmix_status_t status[5];
    pmix_data_array_t array;
    pmix_info_t info, copy;
    void *list;
    PMIX_INFO_LOAD(&info, "c", "3", PMIX_STRING);
    PMIX_INFO_XFER(&copy, &info);
    PMIX_INFO_LIST_START(list);
    PMIX_INFO_LIST_ADD(status[0], list, "b", "2", PMIX_STRING);
    PMIX_INFO_LIST_PREPEND(status[1], list, "a", "1", PMIX_STRING);
    PMIX_INFO_LIST_XFER(status[2], list, &info);
    PMIX_INFO_LIST_INSERT(status[3], list, &copy);
    PMIX_INFO_LIST_CONVERT(status[4], list, &array);
    PMIX_INFO_LIST_RELEASE(list);
    PMIX_INFO_DESTRUCT(&info);
    PMIX_INFO_DESTRUCT(&copy);
    assert_int_equal(status[0] | status[1] | status[2] | status[3] | status[4], PMIX_SUCCESS);
    assert_text_and_free(
        value_text(&(pmix_value_t){.type = PMIX_DATA_ARRAY, .data.darray = &array}),
        "{a: \"1\", b: \"2\", c: \"3\", c: \"3\"}");
    PMIX_DATA_ARRAY_DESTRUCT(&array);
}

TEST(transferring_a_value_allocates_a_missing_destination)
{
    pmix_value_t value, direct, *copy = NULL, *given = &direct;
    pmix_status_t status[3];
    PMIX_VALUE_LOAD(&value, &(int){-7}, PMIX_INT);
    PMIX_VALUE_XFER(status[0], copy, &value);
    PMIX_VALUE_XFER_DIRECT(status[1], &direct, copy);
    assert_true(copy->data.integer == -7 && direct.data.integer == -7);
    value.data.integer = 8;
    PMIX_VALUE_XFER(status[2], given, &value);
    assert_true(given == &direct && direct.data.integer == 8);
    assert_int_equal(status[0] | status[1] | status[2], PMIX_SUCCESS);
    PMIX_VALUE_RELEASE(copy);
}

TEST(a_number_is_asked_for_by_data_type_or_by_c_type)
{
    pmix_value_t value = {.type = PMIX_INT16, .data.int16 = -7};
    pmix_status_t status;
    long number = 0;
    uint64_t large = 0;
    PMIX_VALUE_GET_NUMBER(status, &value, number, PMIX_INT32);
    assert_true(status == PMIX_ERR_BAD_PARAM && number == 0);
    PMIX_VALUE_GET_NUMBER(status, &value, number, PMIX_INT16);
    assert_true(status == PMIX_SUCCESS && number == -7);
    value = (pmix_value_t){.type = PMIX_DOUBLE, .data.dval = 2.5};
    PMIX_VALUE_GET_NUMBER(status, &value, number, long);
    assert_true(status == PMIX_SUCCESS && number == 2);
    value = (pmix_value_t){.type = PMIX_SIZE, .data.size = SIZE_MAX};
    PMIX_VALUE_GET_NUMBER(status, &value, large, uint64_t);
    assert_true(status == PMIX_SUCCESS && large == SIZE_MAX);
    value.type = PMIX_STRING;
    PMIX_VALUE_GET_NUMBER(status, &value, large, uint64_t);
    assert_int_equal(status, PMIX_ERR_BAD_PARAM);
}

TEST(bytes_move_between_objects_and_buffers)
{
    pmix_data_buffer_t buffer, *created;
    pmix_byte_object_t object;
    char *bytes = mem_strdup("abc"), *original = bytes;
    size_t size = 3;
    PMIX_DATA_BUFFER_CONSTRUCT(&buffer);
    PMIX_DATA_BUFFER_CREATE(created);
    PMIX_BYTE_OBJECT_LOAD(&object, bytes, size);
    assert_true(!bytes && !size && object.bytes == original);
    PMIX_DATA_BUFFER_LOAD(created, object.bytes, object.size);
    PMIX_DATA_BUFFER_UNLOAD(created, bytes, size);
    assert_true(bytes == original && size == 3 && !created->base_ptr);
    PMIX_DATA_BUFFER_LOAD(&buffer, bytes, size);
    PMIX_DATA_BUFFER_DESTRUCT(&buffer);
    assert_null(buffer.base_ptr);
    PMIX_DATA_BUFFER_RELEASE(created);
}

TEST(macros_with_counts_allocate_that_many)
{
    pmix_data_array_t array, *created;
    pmix_coord_t coord = {.dims = 1}, *coords;
    pmix_app_t app = PMIX_APP_STATIC_INIT;
    pmix_query_t query = PMIX_QUERY_STATIC_INIT;
    PMIX_DATA_ARRAY_INIT(&array, PMIX_INT);
    assert_true(array.type == PMIX_INT && !array.array);
    PMIX_DATA_ARRAY_CONSTRUCT(&array, 2, PMIX_PROC);
    PMIX_DATA_ARRAY_CREATE(created, 3, PMIX_INT);
    PMIX_COORD_CONSTRUCT(&coord);
    PMIX_COORD_CREATE(coords, 2, 5);
    PMIX_APP_INFO_CREATE(&app, 4);
    PMIX_QUERY_QUALIFIERS_CREATE(&query, 6);
    assert_true(array.size == 2 && created->size == 3 && !coord.dims && coords[1].dims == 5);
    assert_true(app.ninfo == 4 && query.nqual == 6);
    PMIX_COORD_DESTRUCT(&coords[1]);
    assert_null(coords[1].coord);
    PMIX_COORD_FREE(coords, 2);
    PMIX_DATA_ARRAY_FREE(created);
    assert_true(!coords && !created);
    PMIX_DATA_ARRAY_DESTRUCT(&array);
    PMIX_APP_DESTRUCT(&app);
    PMIX_QUERY_DESTRUCT(&query);
}

TEST(load_macros_fill_their_structures)
{
    pmix_envar_t envar = PMIX_ENVAR_STATIC_INIT;
    pmix_pdata_t pdata, pdata_copy;
    pmix_regattr_t attribute = PMIX_REGATTR_STATIC_INIT, attribute_copy;
    PMIX_ENVAR_LOAD(&envar, "A", "b", ':');
    PMIX_PDATA_LOAD(&pdata, (&(pmix_proc_t){"job", 1}), "key", &(int){5}, PMIX_INT);
    PMIX_PDATA_XFER(&pdata_copy, &pdata);
    PMIX_REGATTR_LOAD(&attribute, "NAME", "key", PMIX_BOOL, "text");
    PMIX_REGATTR_XFER(&attribute_copy, &attribute);
    assert_true(*envar.envar == 'A' && *envar.value == 'b' && envar.separator == ':');
    assert_true(pdata_copy.proc.rank == 1 && pdata_copy.value.data.integer == 5);
    assert_string_equal(attribute_copy.description[0], "text");
    PMIX_ENVAR_DESTRUCT(&envar);
    PMIX_REGATTR_DESTRUCT(&attribute);
    PMIX_REGATTR_DESTRUCT(&attribute_copy);
}

TEST(system_events_lie_between_their_bounds)
{
    assert_true(PMIX_SYSTEM_EVENT(PMIX_EVENT_SYS_BASE) && PMIX_SYSTEM_EVENT(PMIX_EVENT_NODE_DOWN));
    assert_true(PMIX_SYSTEM_EVENT(PMIX_EVENT_SYS_OTHER));
    assert_false(PMIX_SYSTEM_EVENT(PMIX_EVENT_SYS_BASE + 1) ||
                 PMIX_SYSTEM_EVENT(PMIX_EVENT_SYS_OTHER - 1));
}
