/* The support functions, where the documents leave a choice and with bad input. The cases
 * `support.*` hold them to the documents. */
#include "api/tests/generate.h"
#include "api/tests/unit.h"

#include <float.h>
#include <math.h>
#include <unistd.h>

#define VALUE(id, member, content) (&(pmix_value_t){.type = (id), .data.member = (content)})

TEST(every_status_has_a_name_that_leads_back_to_it)
{
    for (size_t i = 0; i < pmix_status_t_names.count; i++) {
        const constant_t *status = &pmix_status_t_names.items[i];
        assert_int_equal(PMIx_Error_code(status->name), status->value);
        assert_int_equal(PMIx_Error_code(PMIx_Error_string((pmix_status_t)status->value)),
                         status->value);
    }
    assert_string_equal(PMIx_Error_string(PMIX_ERR_NOT_FOUND), "PMIX_ERR_NOT_FOUND");
    assert_int_equal(PMIx_Error_code(NULL), INT32_MIN);
}

TEST(every_attribute_has_a_key_that_leads_back_to_a_name_of_it)
{
    for (const attribute_t *one = attribute_table; one < attribute_table + attribute_count; one++) {
        assert_string_equal(PMIx_Get_attribute_string(one->name), one->key);
        const char *name = PMIx_Get_attribute_name(one->key);
        assert_memory_equal(name, "PMIX_", 5);
        assert_string_equal(PMIx_Get_attribute_string(name), one->key);
    }
    assert_string_equal(PMIx_Get_attribute_string("timeout"), "timeout");
    assert_true(!PMIx_Get_attribute_string(NULL) && !PMIx_Get_attribute_name(NULL));
}

/* Constants have the same text only if they have the same value, and only `unnamed` has the
 * fallback. */
#define ASSERT_NAMES_ALL(function, type, unnamed)                                                  \
    for (const constant_t *a = type##_names.items; a < type##_names.items + type##_names.count;    \
         a++) {                                                                                    \
        const char *text = function((type)a->value);                                               \
        assert_int_equal(strcmp(text, function((type)111)) == 0, a->value == (unnamed));           \
        for (const constant_t *b = type##_names.items; b < a; b++)                                 \
            assert_int_equal(strcmp(text, function((type)b->value)) == 0, a->value == b->value);   \
    }

TEST(every_constant_has_a_text_of_its_own)
{
    ASSERT_NAMES_ALL(PMIx_Alloc_directive_string, pmix_alloc_directive_t, PMIX_ALLOC_EXTERNAL)
    ASSERT_NAMES_ALL(PMIx_Alloc_inheritance_string, pmix_alloc_inheritance_t, -1)
    ASSERT_NAMES_ALL(PMIx_Data_range_string, pmix_data_range_t, -1)
    ASSERT_NAMES_ALL(PMIx_Data_type_string, pmix_data_type_t, PMIX_DATA_TYPE_MAX)
    ASSERT_NAMES_ALL(PMIx_Device_type_string, pmix_device_type_t, PMIX_DEVTYPE_UNKNOWN)
    ASSERT_NAMES_ALL(PMIx_Group_operation_string, pmix_group_operation_t, -1)
    ASSERT_NAMES_ALL(PMIx_Job_state_string, pmix_job_state_t, -1)
    ASSERT_NAMES_ALL(PMIx_Link_state_string, pmix_link_state_t, PMIX_LINK_STATE_UNKNOWN)
    ASSERT_NAMES_ALL(PMIx_Persistence_string, pmix_persistence_t, -1)
    ASSERT_NAMES_ALL(PMIx_Proc_state_string, pmix_proc_state_t, -1)
    ASSERT_NAMES_ALL(PMIx_Resource_block_directive_string, pmix_resource_block_directive_t,
                     PMIX_RESOURCE_BLOCK_EXTERNAL)
    ASSERT_NAMES_ALL(PMIx_Scope_string, pmix_scope_t, -1)
    ASSERT_NAMES_ALL(PMIx_Value_comparison_string, pmix_value_cmp_t, -1)
    assert_string_equal(PMIx_IOF_channel_string(PMIX_FWD_ALL_CHANNELS),
                        "STDIN STDOUT STDERR STDDIAG ");
}

static void assert_text_and_free(char *text, const char *wanted)
{
    assert_non_null(text);
    assert_string_equal(text, wanted);
    free(text);
}

TEST(structures_are_rendered_with_type_and_flags)
{
    pmix_info_t info = {"key", PMIX_INFO_REQD | PMIX_INFO_PERSISTENT, *VALUE(PMIX_INT8, int8, -3)};
    assert_text_and_free(PMIx_Info_string(&info), "key: PMIX_INT8 -3 (REQUIRED:PERSISTENT)\n");
    assert_text_and_free(PMIx_Info_directives_string(PMIX_INFO_DIR_RESERVED), "UNSPECIFIED");
    assert_text_and_free(PMIx_Proc_string(&(pmix_proc_t){"job", 7}), "job:7");
    assert_text_and_free(PMIx_Resource_unit_string(&(pmix_resource_unit_t){PMIX_DEVTYPE_GPU, 2}),
                         "TYPE: GPU COUNT: 2");
    info.value.type = PMIX_KVAL;
    assert_null(PMIx_App_string(&(pmix_app_t){.info = &info, .ninfo = 1}));
    assert_true(!PMIx_App_string(NULL) && !PMIx_Proc_string(NULL) &&
                !PMIx_Resource_unit_string(NULL));
}

TEST(a_number_converts_up_to_the_last_that_fits)
{
    union {
        int8_t int8;
        int64_t int64;
        uint64_t uint64;
        float real;
    } out;

    assert_int_equal(PMIx_Value_get_number(VALUE(PMIX_INT, integer, -128), &out, PMIX_INT8),
                     PMIX_SUCCESS);
    assert_true(out.int8 == -128);
    assert_int_equal(PMIx_Value_get_number(VALUE(PMIX_UINT64, uint64, INT64_MAX), &out, PMIX_INT64),
                     PMIX_SUCCESS);
    assert_true(out.int64 == INT64_MAX);
    assert_int_equal(PMIx_Value_get_number(VALUE(PMIX_SIZE, size, SIZE_MAX), &out, PMIX_UINT64),
                     PMIX_SUCCESS);
    assert_true(out.uint64 == SIZE_MAX);
    assert_int_equal(PMIx_Value_get_number(VALUE(PMIX_FLOAT, fval, FLT_MAX), &out, PMIX_FLOAT),
                     PMIX_SUCCESS);

    const struct {
        pmix_value_t *value;
        pmix_data_type_t type;
    } too_large[] = {{VALUE(PMIX_INT, integer, -129), PMIX_INT8},
                     {VALUE(PMIX_INT, integer, 128), PMIX_INT8},
                     {VALUE(PMIX_INT, integer, 256), PMIX_UINT8},
                     {VALUE(PMIX_UINT64, uint64, (uint64_t)INT64_MAX + 1), PMIX_INT64},
                     {VALUE(PMIX_DOUBLE, dval, 0x1p64), PMIX_UINT64},
                     {VALUE(PMIX_DOUBLE, dval, NAN), PMIX_INT},
                     {VALUE(PMIX_DOUBLE, dval, DBL_MAX), PMIX_FLOAT},
                     {VALUE(PMIX_DOUBLE, dval, -DBL_MAX), PMIX_FLOAT}};

    for (size_t i = 0; i < COUNT_OF(too_large); i++)
        assert_int_equal(PMIx_Value_get_number(too_large[i].value, &out, too_large[i].type),
                         PMIX_ERR_LOST_PRECISION);
    assert_true(out.real == FLT_MAX);
    assert_int_equal(PMIx_Value_get_number(VALUE(PMIX_POINTER, ptr, &out), &out, PMIX_UINT64),
                     PMIX_ERR_BAD_PARAM);
}

TEST(a_size_counts_all_that_a_value_points_to)
{
    pmix_info_t info = {"key", 0, *VALUE(PMIX_STRING, string, "four")};
    pmix_query_t query = {(char *[]){"ab", NULL}, &info, 1};
    pmix_data_array_t array = {PMIX_QUERY, 1, &query};
    size_t size;
    assert_int_equal(PMIx_Value_get_size(VALUE(PMIX_DATA_ARRAY, darray, &array), &size),
                     PMIX_SUCCESS);
    assert_int_equal(size, sizeof(pmix_value_t) + sizeof(array) + sizeof(query) +
                               2 * sizeof(char *) + sizeof("ab") + sizeof(info) + sizeof("four"));
}

TEST(values_that_cannot_be_ordered_say_why)
{
    int one, other;
    assert_int_equal(
        PMIx_Value_compare(VALUE(PMIX_DATA_ARRAY, darray, &(pmix_data_array_t){.type = PMIX_INT}),
                           VALUE(PMIX_DATA_ARRAY, darray, &(pmix_data_array_t){.type = PMIX_BOOL})),
        PMIX_VALUE_INCOMPATIBLE_OBJECTS);
    assert_int_equal(PMIx_Value_compare(VALUE(400, size, 0), VALUE(400, size, 0)),
                     PMIX_VALUE_COMPARISON_NOT_AVAIL);
    assert_int_equal(PMIx_Value_compare(NULL, VALUE(PMIX_INT, integer, 0)),
                     PMIX_VALUE_INCOMPATIBLE_OBJECTS);
    assert_int_not_equal(
        PMIx_Value_compare(VALUE(PMIX_PROC_CPUSET, cpuset, (&(pmix_cpuset_t){"other", &one})),
                           VALUE(PMIX_PROC_CPUSET, cpuset, (&(pmix_cpuset_t){"other", &other}))),
        PMIX_EQUAL);
}

TEST(a_map_is_loaded_by_its_identifier)
{
    static const char map[] = "pmix:\0n[1-2]";
    pmix_value_t value;
    assert_int_equal(PMIx_Value_load(&value, map, PMIX_REGEX), PMIX_SUCCESS);
    assert_int_equal(value.data.bo.size, sizeof(map));
    assert_memory_equal(value.data.bo.bytes, map, sizeof(map));
    PMIx_Value_destruct(&value);
    assert_int_equal(PMIx_Value_load(&value, "blob:", PMIX_REGEX), PMIX_ERR_NOT_SUPPORTED);
}

TEST(an_unknown_type_leaves_nothing_to_release)
{
    pmix_value_t value = *VALUE(PMIX_STRING, string, "stale");
    pmix_data_array_t array = {400, 1, &value};
    assert_int_equal(PMIx_Value_load(&value, &array, TYPE_ARGV), PMIX_ERR_UNKNOWN_DATA_TYPE);
    assert_int_equal(value.type, PMIX_UNDEF);
    assert_int_equal(PMIx_Value_load(&value, &array, PMIX_DATA_ARRAY), PMIX_ERR_UNKNOWN_DATA_TYPE);
    assert_int_equal(PMIx_Value_xfer(&value, VALUE(PMIX_DATA_ARRAY, darray, &array)), PMIX_ERROR);
    assert_int_equal(value.type, PMIX_UNDEF);
}

TEST(a_transfer_to_itself_changes_nothing)
{
    pmix_info_t info;
    PMIx_Info_load(&info, "key", "text", PMIX_STRING);
    assert_int_equal(PMIx_Info_xfer(&info, &info), PMIX_SUCCESS);
    assert_int_equal(PMIx_Value_xfer(&info.value, &info.value), PMIX_SUCCESS);
    assert_string_equal(info.value.data.string, "text");
    PMIx_Info_destruct(&info);
}

TEST(a_count_beyond_memory_gives_null)
{
    pmix_data_array_t array;
    pmix_app_t app = {0};
    assert_true(!PMIx_Info_create(SIZE_MAX) && !PMIx_Coord_create(SIZE_MAX, 2));
    PMIx_Data_array_construct(&array, SIZE_MAX, PMIX_PROC);
    PMIx_App_info_create(&app, SIZE_MAX);
    assert_true(!array.size && !array.array && !app.ninfo && !app.info);
}

TEST(freeing_no_infos_does_nothing)
{
    pmix_info_t info = {.key = "on the stack"};
    PMIx_Info_free(&info, 0);
    assert_string_equal(info.key, "on the stack");
}

TEST(a_list_refuses_bad_entries_and_stays_as_it_was)
{
    char key[PMIX_MAX_KEYLEN + 2] = {0};
    pmix_info_t unknown = {"a", 0, {.type = 400}};
    pmix_data_array_t array;
    void *list = PMIx_Info_list_start(), *next = list;
    assert_true(!PMIx_Info_list_get_info(list, NULL, &next) && !next);
    memset(key, 'k', PMIX_MAX_KEYLEN + 1);
    assert_int_equal(PMIx_Info_list_add(list, "a", "1", PMIX_STRING), PMIX_SUCCESS);
    assert_int_equal(PMIx_Info_list_add(list, key, NULL, PMIX_BOOL), PMIX_ERR_BAD_PARAM);
    assert_int_equal(PMIx_Info_list_prepend(list, NULL, NULL, PMIX_BOOL), PMIX_ERR_BAD_PARAM);
    assert_int_equal(PMIx_Info_list_add_value(list, key, &unknown.value), PMIX_ERR_BAD_PARAM);
    assert_int_equal(PMIx_Info_list_add_value(list, "b", NULL), PMIX_ERR_BAD_PARAM);
    assert_int_equal(PMIx_Info_list_xfer(list, NULL), PMIX_ERR_BAD_PARAM);
    assert_int_equal(PMIx_Info_list_insert(list, NULL), PMIX_ERR_BAD_PARAM);
    assert_int_equal(PMIx_Info_list_xfer_unique(list, &unknown, true), PMIX_ERR_UNKNOWN_DATA_TYPE);
    assert_int_equal(PMIx_Info_list_get_size(list), 1);
    assert_string_equal(PMIx_Info_list_get_info(list, NULL, NULL)->value.data.string, "1");
    assert_int_equal(PMIx_Info_list_insert(list, &unknown), PMIX_SUCCESS);
    assert_int_equal(PMIx_Info_list_convert(list, &array), PMIX_ERR_UNKNOWN_DATA_TYPE);
    assert_null(array.array);
    PMIx_Info_list_release(list);
}

TEST(a_list_owns_the_value_that_replaces_a_borrowed_one)
{
    pmix_info_t borrowed = {"a", PMIX_INFO_REQD | PMIX_INFO_ARRAY_END,
                            *VALUE(PMIX_STRING, string, "static")};
    pmix_data_array_t array;
    void *list = PMIx_Info_list_start();
    PMIx_Info_list_insert(list, &borrowed);
    PMIx_Info_list_add(list, "b", NULL, PMIX_BOOL);
    assert_int_equal(PMIx_Info_list_add_unique(list, "a", "new", PMIX_STRING, true), PMIX_SUCCESS);
    assert_int_equal(PMIx_Info_list_convert(list, &array), PMIX_SUCCESS);
    PMIx_Info_list_release(list);
    assert_string_equal(((pmix_info_t *)array.array)->value.data.string, "new");
    assert_int_equal(((pmix_info_t *)array.array)->flags, PMIX_INFO_REQD);
    PMIx_Data_array_destruct(&array);
}

TEST(a_multicluster_name_may_fill_the_namespace)
{
    pmix_nspace_t joined, cluster = {0}, nspace = "n";
    memset(cluster, 'c', PMIX_MAX_NSLEN - 2);
    PMIx_Multicluster_nspace_construct(joined, cluster, nspace);
    assert_int_equal(strlen(joined), PMIX_MAX_NSLEN);
    PMIx_Multicluster_nspace_construct(joined, cluster, (pmix_nspace_t){"nn"});
    assert_string_equal(joined, "");
    PMIx_Multicluster_nspace_parse((pmix_nspace_t){"plain"}, cluster, nspace);
    assert_true(strcmp(cluster, "plain") == 0 && !*nspace);
}

TEST(null_is_refused_by_what_has_a_result)
{
    pmix_info_t info = {.value.type = PMIX_INT};
    char **argv = NULL;
    size_t size;
    const pmix_status_t statuses[] = {PMIx_Argv_append_nosize(NULL, "a"),
                                      PMIx_Argv_append_unique_nosize(&argv, NULL),
                                      PMIx_Argv_append_unique_nosize(NULL, "a"),
                                      PMIx_Argv_prepend_nosize(NULL, "a"),
                                      PMIx_Argv_prepend_nosize(&argv, NULL),
                                      PMIx_Setenv(NULL, "a", true, &argv),
                                      PMIx_Setenv("a=b", "c", true, &environ),
                                      PMIx_Value_load(NULL, NULL, PMIX_BOOL),
                                      PMIx_Value_xfer(NULL, &info.value),
                                      PMIx_Value_xfer(&info.value, NULL),
                                      PMIx_Value_get_size(NULL, &size),
                                      PMIx_Value_get_size(&info.value, NULL),
                                      PMIx_Value_get_number(NULL, &size, PMIX_SIZE),
                                      PMIx_Value_get_number(&info.value, NULL, PMIX_SIZE),
                                      PMIx_Info_load(NULL, "a", NULL, PMIX_BOOL),
                                      PMIx_Info_get_size(NULL, &size),
                                      PMIx_Info_get_size(&info, NULL),
                                      PMIx_Info_list_add(NULL, "a", NULL, PMIX_BOOL),
                                      PMIx_Info_list_add_value(NULL, "a", &info.value),
                                      PMIx_Info_list_xfer(NULL, &info),
                                      PMIx_Info_list_insert(NULL, &info)};
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], PMIX_ERR_BAD_PARAM);
    assert_true(!argv && !PMIx_Info_list_get_size(NULL) &&
                !PMIx_Info_list_get_info(NULL, NULL, NULL));
    assert_true(PMIx_Info_true(NULL) == PMIX_NON_BOOL && PMIx_Value_true(NULL) == PMIX_NON_BOOL);
    assert_false(PMIx_Info_is_end(NULL) || PMIx_Check_key(NULL, "a") ||
                 PMIx_Check_reserved_key(NULL) || PMIx_Check_procid(NULL, NULL));
    assert_true(PMIx_Procid_invalid(NULL) && PMIx_Nspace_invalid(NULL));
}

TEST(null_is_ignored_by_what_has_no_result)
{
    pmix_proc_t proc = {"job", 1};
    pmix_pdata_t pdata = {.key = "key"};
    pmix_regattr_t attribute = {.string = "key"};
    pmix_envar_t envar = {0};
    char *bytes = "stale";
    size_t size = 1;
    PMIx_Value_construct(NULL);
    PMIx_Info_destruct(NULL);
    PMIx_Info_required(NULL);
    PMIx_Info_optional(NULL);
    PMIx_Info_list_release(NULL);
    PMIx_Fabric_construct(NULL);
    PMIx_App_info_create(NULL, 1);
    PMIx_Query_qualifiers_create(NULL, 1);
    PMIx_Data_array_construct(NULL, 1, PMIX_INT);
    PMIx_Data_buffer_release(NULL);
    PMIx_Data_buffer_load(NULL, NULL, 0);
    PMIx_Data_buffer_unload(NULL, NULL, NULL);
    PMIx_Byte_object_load(NULL, NULL, 0);
    PMIx_Envar_load(NULL, "a", "b", ':');
    PMIx_Pdata_load(NULL, &proc, "a", NULL, PMIX_BOOL);
    PMIx_Regattr_load(NULL, "a", "b", PMIX_BOOL, "c");
    PMIx_Load_key(NULL, "a");
    PMIx_Load_procid(NULL, "a", 1);
    PMIx_Multicluster_nspace_parse(NULL, NULL, NULL);
    PMIx_Xfer_procid(&proc, NULL);
    PMIx_Pdata_xfer(&pdata, NULL);
    PMIx_Regattr_xfer(&attribute, NULL);
    PMIx_Regattr_load(&attribute, NULL, NULL, PMIX_INT, NULL);
    PMIx_Envar_load(&envar, NULL, NULL, ';');
    PMIx_Data_buffer_unload(NULL, &bytes, &size);
    assert_true(proc.rank == 1 && *pdata.key == 'k' && *attribute.string == 'k' &&
                !attribute.description);
    assert_true(!envar.envar && envar.separator == ';' && !bytes && !size);
    PMIx_Multicluster_nspace_construct(proc.nspace, NULL, NULL);
    assert_string_equal(proc.nspace, "");
}
