#include "conformance/cases/data/samples.h"

#define SAMPLE_OF(type, ...)                                                                       \
    &(const type)                                                                                  \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define SAMPLE_TEXT(text)                                                                          \
    {                                                                                              \
        .type = PMIX_STRING, .data.string = (text)                                                 \
    }
#define SAMPLE_PROC                                                                                \
    {                                                                                              \
        "some.job", 7                                                                              \
    }

static char *arguments[] = {"./app", "--fast", NULL}, *environment[] = {"A=1", NULL};
static uint32_t position[] = {3, 1, 4};
static pmix_info_t infos[] = {{"first", PMIX_INFO_REQD, SAMPLE_TEXT("one")},
                              {"second", 0, {.type = PMIX_UINT16, .data.uint16 = 2}}};
static pmix_data_array_t info_array = {PMIX_INFO, 2, infos};
static pmix_info_t outer[] = {{"inner", 0, {.type = PMIX_DATA_ARRAY, .data.darray = &info_array}}};
static pmix_coord_t coords[] = {{PMIX_COORD_LOGICAL_VIEW, position, 3},
                                {PMIX_COORD_PHYSICAL_VIEW, position, 2}};

/* Nothing writes to these or to what they point to. */
static const sample_t samples[] = {
    {"numbers", PMIX_BOOL, SAMPLE_OF(bool, true)},
    {"numbers", PMIX_BYTE, SAMPLE_OF(uint8_t, 0xa5)},
    {"numbers", PMIX_SIZE, SAMPLE_OF(size_t, SIZE_MAX - 1)},
    {"numbers", PMIX_PID, SAMPLE_OF(pid_t, 4000000)},
    {"numbers", PMIX_INT, SAMPLE_OF(int, -123456789)},
    {"numbers", PMIX_INT8, SAMPLE_OF(int8_t, INT8_MIN)},
    {"numbers", PMIX_INT16, SAMPLE_OF(int16_t, -12345)},
    {"numbers", PMIX_INT32, SAMPLE_OF(int32_t, INT32_MIN + 1)},
    {"numbers", PMIX_INT64, SAMPLE_OF(int64_t, INT64_MIN + 2)},
    {"numbers", PMIX_UINT, SAMPLE_OF(unsigned, 4000000001U)},
    {"numbers", PMIX_UINT8, SAMPLE_OF(uint8_t, 254)},
    {"numbers", PMIX_UINT16, SAMPLE_OF(uint16_t, 0xfe01)},
    {"numbers", PMIX_UINT32, SAMPLE_OF(uint32_t, 0xfedc0123)},
    {"numbers", PMIX_UINT64, SAMPLE_OF(uint64_t, 0xfedcba9876543210)},
    /* A type of no fixed size may lose precision, so these need little. */
    {"numbers", PMIX_FLOAT, SAMPLE_OF(float, -1.5F)},
    {"numbers", PMIX_DOUBLE, SAMPLE_OF(double, 1024.25)},
    {"numbers", PMIX_TIMEVAL, SAMPLE_OF(struct timeval, 1700000000, 999999)},
    {"numbers", PMIX_TIME, SAMPLE_OF(time_t, 1700000001)},
    {"constants", PMIX_STATUS, SAMPLE_OF(pmix_status_t, PMIX_ERR_TIMEOUT)},
    {"constants", PMIX_PROC_RANK, SAMPLE_OF(pmix_rank_t, PMIX_RANK_WILDCARD)},
    {"constants", PMIX_PERSIST, SAMPLE_OF(pmix_persistence_t, PMIX_PERSIST_SESSION)},
    {"constants", PMIX_SCOPE, SAMPLE_OF(pmix_scope_t, PMIX_REMOTE)},
    {"constants", PMIX_DATA_RANGE, SAMPLE_OF(pmix_data_range_t, PMIX_RANGE_GLOBAL)},
    {"constants", PMIX_PROC_STATE, SAMPLE_OF(pmix_proc_state_t, PMIX_PROC_STATE_ABORTED)},
    {"constants", PMIX_ALLOC_DIRECTIVE, SAMPLE_OF(pmix_alloc_directive_t, PMIX_ALLOC_EXTEND)},
    {"states", PMIX_JOB_STATE, SAMPLE_OF(pmix_job_state_t, PMIX_JOB_STATE_RUNNING)},
    {"states", PMIX_LINK_STATE, SAMPLE_OF(pmix_link_state_t, PMIX_LINK_UP)},
    {"states", PMIX_DEVTYPE, SAMPLE_OF(pmix_device_type_t, PMIX_DEVTYPE_GPU)},
    {"states", PMIX_LOCTYPE, SAMPLE_OF(pmix_locality_t, PMIX_LOCALITY_SHARE_NODE)},
    {"flags", PMIX_INFO_DIRECTIVES, SAMPLE_OF(pmix_info_directives_t, PMIX_INFO_REQD)},
    {"flags", PMIX_DATA_TYPE, SAMPLE_OF(pmix_data_type_t, PMIX_PROC)},
    {"flags", PMIX_IOF_CHANNEL, SAMPLE_OF(pmix_iof_channel_t, PMIX_FWD_STDERR_CHANNEL)},
    {"storage", PMIX_STOR_MEDIUM, SAMPLE_OF(pmix_storage_medium_t, PMIX_STORAGE_MEDIUM_SSD)},
    {"storage", PMIX_STOR_ACCESS,
     SAMPLE_OF(pmix_storage_accessibility_t, PMIX_STORAGE_ACCESSIBILITY_RACK)},
    {"storage", PMIX_STOR_PERSIST,
     SAMPLE_OF(pmix_storage_persistence_t, PMIX_STORAGE_PERSISTENCE_JOB)},
    {"storage", PMIX_STOR_ACCESS_TYPE,
     SAMPLE_OF(pmix_storage_access_type_t, PMIX_STORAGE_ACCESS_RDWR)},
    {"string", PMIX_STRING, &(char *const){"two words"}},
    {"bytes", PMIX_BYTE_OBJECT, SAMPLE_OF(pmix_byte_object_t, "a\0b\xff", 4)},
    {"proc", PMIX_PROC, SAMPLE_OF(pmix_proc_t, "some.job", 7)},
    {"proc-info", PMIX_PROC_INFO,
     SAMPLE_OF(pmix_proc_info_t, SAMPLE_PROC, "node7", "./app", 4242, 3,
               PMIX_PROC_STATE_TERM_NON_ZERO)},
    {"value", PMIX_VALUE, &(const pmix_value_t)SAMPLE_TEXT("held")},
    {"info", PMIX_INFO, infos},
    {"pdata", PMIX_PDATA, SAMPLE_OF(pmix_pdata_t, SAMPLE_PROC, "port", SAMPLE_TEXT("tcp://here"))},
    {"app", PMIX_APP, SAMPLE_OF(pmix_app_t, "./app", arguments, environment, "/work", 4, infos, 2)},
    {"query", PMIX_QUERY, SAMPLE_OF(pmix_query_t, arguments, infos, 2)},
    {"array", PMIX_DATA_ARRAY, SAMPLE_OF(pmix_data_array_t, PMIX_UINT32, 3, position)},
    {"array", PMIX_DATA_ARRAY, SAMPLE_OF(pmix_data_array_t, PMIX_STRING, 2, arguments)},
    {"array", PMIX_DATA_ARRAY, SAMPLE_OF(pmix_data_array_t, PMIX_INFO, 1, outer)},
    {"envar", PMIX_ENVAR, SAMPLE_OF(pmix_envar_t, "PATH", "/opt/bin", ':')},
    {"regattr", PMIX_REGATTR, SAMPLE_OF(pmix_regattr_t, "MY_NAME", "my.key", PMIX_BOOL, arguments)},
    {"coord", PMIX_COORD, coords},
    {"geometry", PMIX_GEOMETRY, SAMPLE_OF(pmix_geometry_t, 2, "uuid", "hsn0", coords, 2)},
    {"distance", PMIX_DEVICE_DIST,
     SAMPLE_OF(pmix_device_distance_t, "uuid", "hsn0", PMIX_DEVTYPE_NETWORK, 2, 9)},
    {"endpoint", PMIX_ENDPOINT, SAMPLE_OF(pmix_endpoint_t, "uuid", "hsn0", {"\1\0\2", 3})},
    {"resources", PMIX_DEVICE, SAMPLE_OF(pmix_device_t, "uuid", "gpu0", PMIX_DEVTYPE_GPU)},
    {"resources", PMIX_RESOURCE_UNIT, SAMPLE_OF(pmix_resource_unit_t, PMIX_DEVTYPE_GPU, 8)},
    {"resources", PMIX_NODE_PID, SAMPLE_OF(pmix_node_pid_t, "node7", 7, 4242)},
};

const sample_t *sample_next(act_t *act, const sample_t *previous)
{
    const char *group = act_string(act, PROBE_WITH);
    for (const sample_t *sample = previous ? previous + 1 : samples;
         group && sample < samples + COUNT_OF(samples); sample++)
        if (strcmp(sample->group, group) == 0)
            return sample;
    CHECK(previous != NULL, "the case names no group of samples");
    return NULL;
}

const sample_t *sample_of(pmix_data_type_t type)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        if (samples[i].type == type)
            return &samples[i];
    return NULL;
}

static bool can_be_packed(act_t *act, const sample_t *sample)
{
    pmix_data_buffer_t buffer = {0};
    bool packed = act->api->PMIx_Data_pack &&
                  act->api->PMIx_Data_pack(NULL, &buffer, (void *)sample->item, 1, sample->type) ==
                      PMIX_SUCCESS;
    PMIx_Data_buffer_destruct(&buffer);
    return packed;
}

bool sample_taken(act_t *act, const sample_t *sample, const char *function, pmix_status_t status)
{
    const char *type = PMIx_Data_type_string(sample->type);
    if (status != PMIX_ERR_UNKNOWN_DATA_TYPE && status != PMIX_ERR_NOT_SUPPORTED)
        return CHECK(status == PMIX_SUCCESS, "%s of a %s gave %s", function, type,
                     PMIx_Error_string(status));
    if (status == PMIX_ERR_UNKNOWN_DATA_TYPE &&
        strncmp(function, "PMIx_Data_", strlen("PMIx_Data_")) == 0 && can_be_packed(act, sample))
        return CHECK(false, "%s does not know %s, though the library packs it", function, type);
    char *why = mem_format("%s does not know %s", function, type);
    probe_decline(act, why);
    free(why);
    return false;
}

bool sample_matches(act_t *act, const sample_t *sample, const char *function, const void *item)
{
    bool same = item_compare(sample->type, sample->item, item) == 0;
    if (same && sample->type == PMIX_INFO && PMIx_Info_is_required(sample->item))
        return CHECK(PMIx_Info_is_required(item), "%s lost an info's PMIX_INFO_REQD", function);
    bytes_t came = {0}, wanted = {0};
    item_print(sample->type, item, &came);
    item_print(sample->type, sample->item, &wanted);
    CHECK(same, "%s of a %s gave %s, not %s", function, PMIx_Data_type_string(sample->type),
          came.data, wanted.data);
    free(came.data);
    free(wanted.data);
    return same;
}

static void scribble_all(pmix_data_type_t type, char *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        scribble(type, items + i * type_of(type)->size);
}

void scribble(pmix_data_type_t id, void *item)
{
    const type_t *type = type_of(id);
    const pmix_data_array_t *array = item;
    if (type->form == FORM_STRING || type->form == FORM_BYTES)
        **(char **)item = '!';
    else if (type->form == FORM_CHARS)
        *(char *)item = '!';
    else if (type->form == FORM_ARGV)
        scribble(PMIX_STRING, *(char ***)item);
    else if (type->form == FORM_VALUE)
        scribble(((pmix_value_t *)item)->type, value_item(item));
    else if (type->form == FORM_ARRAY)
        scribble_all(array->type, array->array, array->size);
    else if (id == PMIX_UINT32)
        ++*(uint32_t *)item;
    for (const field_t *field = type->fields; field && field->name; field++) {
        void *at = (char *)item + field->offset;
        if (field->count_offset)
            scribble_all(field->type, *(char **)at,
                         *(size_t *)((char *)item + field->count_offset));
        else
            scribble(field->type, at);
    }
}

bool check_text(act_t *act, const char *text, const char *wanted, const char *what,
                const char *file, int line)
{
    const char *function = strstr(what, "PMIx_");
    return probe_check(act, text && strcmp(text, wanted) == 0, file, line,
                       "%s is \"%s\", not \"%s\"", function ? function : what,
                       text ? text : "(NULL)", wanted);
}

bool holds_text(const pmix_value_t *value, const char *text)
{
    return value->type == PMIX_STRING && value->data.string &&
           strcmp(value->data.string, text) == 0;
}
