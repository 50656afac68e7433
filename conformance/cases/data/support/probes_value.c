/* Probes of the support functions of pmix_value_t. */
#include "conformance/cases/data/samples.h"

#define VALUE(id, member, content) (&(pmix_value_t){.type = (id), .data.member = (content)})
#define TEXT(text) VALUE(PMIX_STRING, string, text)

/* Checks a value that `function` has made from `source`, and releases both. */
static void check_copy(act_t *act, const sample_t *sample, const char *function,
                       pmix_status_t status, pmix_value_t *source, pmix_value_t *copy)
{
    if (sample_taken(act, sample, function, status) &&
        CHECK(copy->type == sample->type, "%s of a %s gave a %s", function,
              PMIx_Data_type_string(sample->type), PMIx_Data_type_string(copy->type))) {
        scribble(PMIX_VALUE, source);
        if (sample_matches(act, sample, function, value_item(copy)))
            PMIx_Value_destruct(copy);
    }
    PMIx_Value_destruct(source);
}

PROBE(value_load_samples)
{
    NEEDS(PMIx_Value_load);
    EACH_SAMPLE(sample)
    {
        pmix_value_t source, copy = {0};
        value_set(&source, sample->type, sample->item);
        const void *data = sample->type == PMIX_STRING ? source.data.string : value_item(&source);
        check_copy(act, sample, "PMIx_Value_load",
                   act->api->PMIx_Value_load(&copy, data, sample->type), &source, &copy);
    }
}

PROBE(value_xfer_samples)
{
    NEEDS(PMIx_Value_xfer);
    EACH_SAMPLE(sample)
    {
        pmix_value_t source, copy = {0};
        value_set(&source, sample->type, sample->item);
        pmix_status_t status = act->api->PMIx_Value_xfer(&copy, &source);
        /* The manual gives PMIX_ERROR for a type that the function does not support. */
        check_copy(act, sample, "PMIx_Value_xfer",
                   status == PMIX_ERROR ? PMIX_ERR_NOT_SUPPORTED : status, &source, &copy);
    }
}

PROBE(value_xfer_unknown_type)
{
    NEEDS(PMIx_Value_xfer);
    CHECK_STATUS(act->api->PMIx_Value_xfer(&(pmix_value_t){0}, VALUE(NO_SUCH_TYPE, size, 1)),
                 PMIX_ERROR, PMIX_ERR_UNKNOWN_DATA_TYPE);
}

PROBE(value_load_null)
{
    NEEDS(PMIx_Value_load);
    pmix_value_t value = {.data.uint32 = 9};
    CHECK_STATUS(act->api->PMIx_Value_load(&value, NULL, PMIX_UINT32), PMIX_SUCCESS);
    HOLDS(value.type == PMIX_UINT32 && value.data.uint32 == 0);
    CHECK_STATUS(act->api->PMIx_Value_load(&value, NULL, PMIX_BOOL), PMIX_SUCCESS);
    HOLDS(value.type == PMIX_BOOL && value.data.flag);
}

PROBE(value_unload_string)
{
    NEEDS(PMIx_Value_unload);
    pmix_value_t *value = TEXT("text");
    void *data = NULL;
    size_t size = 0;
    CHECK_STATUS(act->api->PMIx_Value_unload(value, &data, &size), PMIX_SUCCESS);
    HOLDS(holds_text(value, "text"));
    /* The Standard does not say whether the size counts the NUL. */
    HOLDS(size == 4 || (size == 5 && act->executor->profile == PROFILE_STANDARD));
    if (CHECK_TEXT(data, "text") && HOLDS(data != value->data.string))
        free(data);
}

PROBE(value_unload_number)
{
    NEEDS(PMIx_Value_unload);
    uint32_t storage = 0;
    void *data = &storage;
    size_t size = 0;
    CHECK_STATUS(act->api->PMIx_Value_unload(VALUE(PMIX_UINT32, uint32, 1234), &data, &size),
                 PMIX_SUCCESS);
    HOLDS(data && *(uint32_t *)data == 1234 && size == sizeof(storage));
    /* That the memory is new is only advice in the Standard, so the caller's is always accepted. */
    if (data != &storage && CHECK(profile_has(act->executor->profile, SWITCH_UNLOAD_ALLOCATES),
                                  "the number is not in the caller's storage"))
        free(data);
}

PROBE(value_unload_structure)
{
    NEEDS(PMIx_Value_unload);
    const sample_t *sample = sample_of(PMIX_BYTE_OBJECT);
    pmix_value_t value;
    void *data = NULL;
    size_t size = 0;
    value_set(&value, sample->type, sample->item);
    if (CHECK_STATUS(act->api->PMIx_Value_unload(&value, &data, &size), PMIX_SUCCESS) &&
        CHECK(size == sizeof(pmix_byte_object_t),
              "the size is %zu, not that of a pmix_byte_object_t", size)) {
        scribble(PMIX_VALUE, &value);
        if (sample_matches(act, sample, "PMIx_Value_unload", data))
            PMIx_Byte_object_free(data, 1);
    }
    PMIx_Value_destruct(&value);
}

/* A comparison need not be available for every type. */
PROBE(value_compare_samples)
{
    NEEDS(PMIx_Value_compare);
    EACH_SAMPLE(sample)
    {
        pmix_value_t one, other;
        value_set(&one, sample->type, sample->item);
        value_set(&other, sample->type, sample->item);
        pmix_value_cmp_t same = act->api->PMIx_Value_compare(&one, &other);
        const char *type = PMIx_Data_type_string(sample->type);
        scribble(PMIX_VALUE, &other);
        if (same == PMIX_VALUE_COMPARISON_NOT_AVAIL)
            sample_taken(act, sample, "PMIx_Value_compare", PMIX_ERR_NOT_SUPPORTED);
        else if (CHECK(same == PMIX_EQUAL, "two equal values of %s do not compare as equal",
                       type) &&
                 item_compare(PMIX_VALUE, &one, &other))
            CHECK(act->api->PMIx_Value_compare(&one, &other) != PMIX_EQUAL,
                  "two different values of %s compare as equal", type);
        PMIx_Value_destruct(&one);
        PMIx_Value_destruct(&other);
    }
}

PROBE(value_compare_order)
{
    NEEDS(PMIx_Value_compare);
    HOLDS(act->api->PMIx_Value_compare(VALUE(PMIX_INT32, int32, 1), VALUE(PMIX_INT32, int32, -1)) ==
          PMIX_VALUE1_GREATER);
    HOLDS(act->api->PMIx_Value_compare(VALUE(PMIX_UINT64, uint64, 1),
                                       VALUE(PMIX_UINT64, uint64, 2)) == PMIX_VALUE2_GREATER);
    HOLDS(act->api->PMIx_Value_compare(TEXT("b"), TEXT("a")) == PMIX_VALUE1_GREATER);
}

PROBE(value_compare_types)
{
    NEEDS(PMIx_Value_compare);
    HOLDS(act->api->PMIx_Value_compare(VALUE(PMIX_INT32, int32, 1),
                                       VALUE(PMIX_UINT32, uint32, 1)) == PMIX_VALUE_TYPE_DIFFERENT);
}

PROBE(value_truth)
{
    NEEDS(PMIx_Value_true);
    HOLDS(act->api->PMIx_Value_true(&(pmix_value_t){.type = PMIX_UNDEF}) == PMIX_BOOL_TRUE);
    HOLDS(act->api->PMIx_Value_true(VALUE(PMIX_BOOL, flag, true)) == PMIX_BOOL_TRUE);
    HOLDS(act->api->PMIx_Value_true(VALUE(PMIX_BOOL, flag, false)) == PMIX_BOOL_FALSE);
    HOLDS(act->api->PMIx_Value_true(VALUE(PMIX_INT, integer, 1)) == PMIX_NON_BOOL);
}

PROBE(value_truth_of_text)
{
    NEEDS(PMIx_Value_true);
    static char *const yes[] = {"", " ", "7", "yes", "TRUE", "y", "T", "enable"},
                       *const no[] = {"0", "No", "false", "n", "F", "disable"};
    for (size_t i = 0; i < COUNT_OF(yes); i++)
        CHECK(act->api->PMIx_Value_true(TEXT(yes[i])) == PMIX_BOOL_TRUE, "\"%s\" is not true",
              yes[i]);
    for (size_t i = 0; i < COUNT_OF(no); i++)
        CHECK(act->api->PMIx_Value_true(TEXT(no[i])) == PMIX_BOOL_FALSE, "\"%s\" is not false",
              no[i]);
    HOLDS(act->api->PMIx_Value_true(TEXT(NULL)) == PMIX_BOOL_TRUE);
    HOLDS(act->api->PMIx_Value_true(TEXT("maybe")) == PMIX_NON_BOOL);
}

PROBE(number_converted)
{
    NEEDS(PMIx_Value_get_number);
    int8_t small = 0;
    uint32_t same = 0;
    double real = 0;
    CHECK_STATUS(
        act->api->PMIx_Value_get_number(VALUE(PMIX_UINT32, uint32, 70000), &same, PMIX_UINT32),
        PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Value_get_number(VALUE(PMIX_INT32, int32, -100), &small, PMIX_INT8),
                 PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Value_get_number(VALUE(PMIX_UINT16, uint16, 3), &real, PMIX_DOUBLE),
                 PMIX_SUCCESS);
    HOLDS(same == 70000 && small == -100 && real == 3);
}

PROBE(number_of_other_kind)
{
    NEEDS(PMIx_Value_get_number);
    uint64_t number;
    CHECK_STATUS(act->api->PMIx_Value_get_number(TEXT("7"), &number, PMIX_UINT64),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        act->api->PMIx_Value_get_number(VALUE(PMIX_UINT32, uint32, 7), &number, PMIX_STRING),
        PMIX_ERR_BAD_PARAM);
}

PROBE(number_changes_sign)
{
    NEEDS(PMIx_Value_get_number);
    CHECK_STATUS(
        act->api->PMIx_Value_get_number(VALUE(PMIX_INT32, int32, -1), &(uint32_t){0}, PMIX_UINT32),
        PMIX_ERR_CHANGE_SIGN);
}

PROBE(number_from_real)
{
    NEEDS(PMIx_Value_get_number);
    int8_t number = 0;
    CHECK_STATUS(
        act->api->PMIx_Value_get_number(VALUE(PMIX_DOUBLE, dval, 99.75), &number, PMIX_INT8),
        PMIX_SUCCESS);
    HOLDS(number == 99);
    CHECK_STATUS(
        act->api->PMIx_Value_get_number(VALUE(PMIX_DOUBLE, dval, 1000.0), &number, PMIX_INT8),
        PMIX_ERR_LOST_PRECISION);
}

static void check_size(act_t *act, const pmix_value_t *value, size_t payload)
{
    size_t size = 0;
    if (CHECK_STATUS(act->api->PMIx_Value_get_size(value, &size), PMIX_SUCCESS))
        CHECK(size == sizeof(*value) + payload, "the size of a %s is %zu, not %zu",
              PMIx_Data_type_string(value->type), size, sizeof(*value) + payload);
}

PROBE(value_size)
{
    NEEDS(PMIx_Value_get_size);
    check_size(act, VALUE(PMIX_INT32, int32, 1), sizeof(int32_t));
    check_size(act, TEXT("four"), sizeof("four"));
    check_size(act, VALUE(PMIX_BYTE_OBJECT, bo, ((pmix_byte_object_t){"abc", 3})),
               sizeof(pmix_byte_object_t) + 3);
}

PROBE(value_size_of_unknown_type)
{
    NEEDS(PMIx_Value_get_size);
    CHECK_STATUS(act->api->PMIx_Value_get_size(&(pmix_value_t){.type = PMIX_UNDEF}, &(size_t){0}),
                 PMIX_ERR_UNKNOWN_DATA_TYPE);
    CHECK_STATUS(act->api->PMIx_Value_get_size(VALUE(NO_SUCH_TYPE, size, 0), &(size_t){0}),
                 PMIX_ERR_UNKNOWN_DATA_TYPE);
}

static void on_missing(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    if (status != PMIX_SUCCESS && value)
        observe_complaint(observation, "the callback got a value with %s",
                          PMIx_Error_string(status));
    pending_close(cbdata, status);
}

PROBE(value_callback_without_data)
{
    NEEDS(PMIx_Get_nb);
    pmix_proc_t *self = probe_keep(act, sizeof(*self));
    pmix_info_t *optional = probe_keep(act, sizeof(*optional));
    pending_t *pending = pending_new(act);
    *self = probe_self(act);
    PMIx_Info_load(optional, PMIX_OPTIONAL, NULL, PMIX_BOOL);
    HOLDS(pending_await(act, pending,
                        act->api->PMIx_Get_nb(self, "absent", optional, 1, on_missing, pending)) <
          0);
}
