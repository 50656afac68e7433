/* Probes of PMIx_Data_pack, PMIx_Data_unpack, PMIx_Data_copy and PMIx_Data_print. */
#include "conformance/cases/data/samples.h"

static bool pack_numbers(act_t *act, pmix_data_buffer_t *buffer, int32_t count)
{
    return CHECK_STATUS(
        act->api->PMIx_Data_pack(NULL, buffer, ((uint32_t[]){11, 22, 33}), count, PMIX_UINT32),
        PMIX_SUCCESS);
}

static void round_trip(act_t *act, const sample_t *sample)
{
    pmix_data_buffer_t buffer = {0};
    void *source, *item = probe_keep(act, type_of(sample->type)->size);
    int32_t count = 1;
    items_copy(sample->type, &source, sample->item, 1);
    pmix_status_t status = act->api->PMIx_Data_pack(NULL, &buffer, source, 1, sample->type);
    scribble(sample->type, source);
    if (sample_taken(act, sample, "PMIx_Data_pack", status) &&
        CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, item, &count, sample->type),
                     PMIX_SUCCESS) &&
        HOLDS(count == 1)) {
        sample_matches(act, sample, "PMIx_Data_unpack", item);
        item_release(sample->type, item);
    }
    items_free(sample->type, source, 1);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(pack_samples)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    EACH_SAMPLE(sample)
    {
        round_trip(act, sample);
    }
}

PROBE(pack_several)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    char *texts[] = {"one", "", "three"}, *back[3] = {0};
    uint32_t numbers[3] = {0};
    int32_t count = 3;
    pack_numbers(act, &buffer, 3);
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, texts, 3, PMIX_STRING), PMIX_SUCCESS);
    pack_numbers(act, &buffer, 1);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, numbers, &count, PMIX_UINT32),
                 PMIX_SUCCESS);
    HOLDS(count == 3 && numbers[0] == 11 && numbers[1] == 22 && numbers[2] == 33);
    count = 3;
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, back, &count, PMIX_STRING),
                 PMIX_SUCCESS);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (CHECK_TEXT(back[i], texts[i]) && HOLDS(back[i] != texts[i]))
            free(back[i]);
    count = 1;
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &numbers[2], &count, PMIX_UINT32),
                 PMIX_SUCCESS);
    HOLDS(numbers[2] == 11);
    PMIx_Data_buffer_destruct(&buffer);
}

/* Names itself as the target, since only the namespace counts. */
PROBE(pack_for_peer)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Put);
    pmix_data_buffer_t buffer = {0};
    pmix_value_t value = {.type = PMIX_BYTE_OBJECT};
    pmix_proc_t self = probe_self(act);
    CHECK_STATUS(
        act->api->PMIx_Data_pack(&self, &buffer, (void *)sample_of(PMIX_INFO)->item, 1, PMIX_INFO),
        PMIX_SUCCESS);
    if (CHECK_STATUS(act->api->PMIx_Data_unload(&buffer, &value.data.bo), PMIX_SUCCESS))
        CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, "packed", &value), PMIX_SUCCESS);
    PMIx_Value_destruct(&value);
}

PROBE(unpack_from_peer)
{
    NEEDS(PMIx_Get);
    NEEDS(PMIx_Data_load);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pmix_proc_t *peer = act_item(act, PROBE_PROC);
    pmix_value_t *value = NULL;
    pmix_info_t info = {0};
    if (!CHECK_STATUS(act->api->PMIx_Get(peer, "packed", NULL, 0, &value), PMIX_SUCCESS) ||
        !HOLDS(value && value->type == PMIX_BYTE_OBJECT))
        return;
    CHECK_STATUS(act->api->PMIx_Data_load(&buffer, &value->data.bo), PMIX_SUCCESS);
    if (CHECK_STATUS(act->api->PMIx_Data_unpack(peer, &buffer, &info, &(int32_t){1}, PMIX_INFO),
                     PMIX_SUCCESS))
        sample_matches(act, sample_of(PMIX_INFO), "PMIx_Data_unpack", &info);
    PMIx_Info_destruct(&info);
    PMIx_Data_buffer_destruct(&buffer);
    free(value);
}

PROBE(pack_null_buffer)
{
    NEEDS(PMIx_Data_pack);
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, NULL, &(uint32_t){1}, 1, PMIX_UINT32),
                 PMIX_ERR_BAD_PARAM);
}

PROBE(pack_null_source)
{
    NEEDS(PMIx_Data_pack);
    pmix_data_buffer_t buffer = {0};
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, NULL, 1, PMIX_UINT32), PMIX_ERR_BAD_PARAM);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(pack_unknown_type)
{
    NEEDS(PMIx_Data_pack);
    pmix_data_buffer_t buffer = {0};
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, &(uint64_t){1}, 1, NO_SUCH_TYPE),
                 PMIX_ERR_UNKNOWN_DATA_TYPE);
    PMIx_Data_buffer_destruct(&buffer);
}

/* Packs `depth` arrays, each inside the one before, and unpacks them. */
static pmix_status_t nest(act_t *act, size_t depth)
{
    pmix_data_array_t *arrays = probe_keep(act, depth * sizeof(*arrays)), back = {0};
    pmix_data_buffer_t buffer = {0};
    for (size_t i = 0; i + 1 < depth; i++)
        arrays[i] = (pmix_data_array_t){PMIX_DATA_ARRAY, 1, &arrays[i + 1]};
    arrays[depth - 1] = *(const pmix_data_array_t *)sample_of(PMIX_DATA_ARRAY)->item;
    pmix_status_t status = act->api->PMIx_Data_pack(NULL, &buffer, arrays, 1, PMIX_DATA_ARRAY);
    if (status == PMIX_SUCCESS)
        status = act->api->PMIx_Data_unpack(NULL, &buffer, &back, &(int32_t){1}, PMIX_DATA_ARRAY);
    if (status == PMIX_SUCCESS && HOLDS(item_compare(PMIX_DATA_ARRAY, arrays, &back) == 0))
        PMIx_Data_array_destruct(&back);
    PMIx_Data_buffer_destruct(&buffer);
    return status;
}

PROBE(pack_nested_arrays)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    CHECK_STATUS(nest(act, 90), PMIX_SUCCESS);
}

PROBE(pack_arrays_too_deep)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    CHECK(nest(act, 150) < 0, "arrays nested 150 deep were packed and unpacked");
}

PROBE(unpack_null_buffer)
{
    NEEDS(PMIx_Data_unpack);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, NULL, &(uint32_t){0}, &(int32_t){1}, PMIX_UINT32),
                 PMIX_ERR_BAD_PARAM);
}

PROBE(unpack_null_destination)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pack_numbers(act, &buffer, 1);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, NULL, &(int32_t){1}, PMIX_UINT32),
                 PMIX_ERR_BAD_PARAM);
    PMIx_Data_buffer_destruct(&buffer);
}

/* The type is also not that of the next item, which the Standard has a status for. */
PROBE(unpack_unknown_type)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pack_numbers(act, &buffer, 1);
    CHECK_STATUS(
        act->api->PMIx_Data_unpack(NULL, &buffer, &(uint64_t){0}, &(int32_t){1}, NO_SUCH_TYPE),
        PMIX_ERR_UNKNOWN_DATA_TYPE, PMIX_ERR_TYPE_MISMATCH);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(unpack_other_type)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pack_numbers(act, &buffer, 1);
    CHECK(act->api->PMIx_Data_unpack(NULL, &buffer, &(bool){false}, &(int32_t){1}, PMIX_BOOL) < 0,
          "a PMIX_UINT32 was unpacked as a PMIX_BOOL");
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(unpack_too_large)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    uint32_t *room = probe_keep(act, 2 * sizeof(uint32_t));
    size_t largest = SIZE_MAX, back = 0;
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, &largest, 1, PMIX_SIZE), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, &(uint64_t){UINT64_MAX}, 1, PMIX_UINT64),
                 PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &back, &(int32_t){1}, PMIX_SIZE),
                 PMIX_SUCCESS);
    CHECK(back == largest, "the largest size_t came back as %zu", back);
    CHECK(act->api->PMIx_Data_unpack(NULL, &buffer, room, &(int32_t){1}, PMIX_UINT32) < 0,
          "2^64 - 1 was unpacked into 32 bits");
    CHECK(room[1] == 0, "more than 32 bits were written for a PMIX_UINT32");
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(unpack_past_the_end)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    uint32_t number;
    pack_numbers(act, &buffer, 1);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT32),
                 PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT32),
                 PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(unpack_truncated)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_load);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pmix_byte_object_t payload = {0};
    char *text = "long enough that half of the payload ends inside this string", *back = NULL;
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, &text, 1, PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Data_unload(&buffer, &payload), PMIX_SUCCESS);
    payload.size /= 2;
    CHECK_STATUS(act->api->PMIx_Data_load(&buffer, &payload), PMIX_SUCCESS);
    CHECK(act->api->PMIx_Data_unpack(NULL, &buffer, &back, &(int32_t){1}, PMIX_STRING) < 0,
          "a string was unpacked from half of its payload");
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(unpack_into_too_little)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    uint32_t numbers[3] = {0};
    int32_t count = 2;
    pack_numbers(act, &buffer, 3);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, numbers, &count, PMIX_UINT32),
                 PMIX_ERR_UNPACK_INADEQUATE_SPACE);
    CHECK(numbers[2] == 0, "a third value was written where there was room for two");
    CHECK(numbers[0] == 11 && numbers[1] == 22, "the values that fit were not unpacked");
    CHECK(count == 2, "the count is %d after two values were unpacked", count);
    PMIx_Data_buffer_destruct(&buffer);
}

/* The Standard describes READ_PAST_END_OF_BUFFER as the status for fewer values than asked for. */
PROBE(unpack_into_too_much)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    uint32_t numbers[3] = {0};
    int32_t count = 3;
    pack_numbers(act, &buffer, 2);
    pmix_status_t status = act->api->PMIx_Data_unpack(NULL, &buffer, numbers, &count, PMIX_UINT32);
    if (status != PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER && CHECK_STATUS(status, PMIX_SUCCESS))
        HOLDS(count == 2 && numbers[0] == 11 && numbers[1] == 22);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(unpack_again)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pack_numbers(act, &buffer, 1);
    char *start = buffer.unpack_ptr;
    for (int round = 0; round < 2; round++) {
        uint32_t number = 0;
        CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT32),
                     PMIX_SUCCESS);
        HOLDS(number == 11);
        buffer.unpack_ptr = start;
    }
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(pack_when_stopped)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    uint32_t number = 0;
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, &number, 1, PMIX_UINT32),
                 PMIX_ERR_NOT_AVAILABLE);
    CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT32),
                 PMIX_ERR_NOT_AVAILABLE);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(copy_samples)
{
    NEEDS(PMIx_Data_copy);
    EACH_SAMPLE(sample)
    {
        void *source, *copy = NULL;
        items_copy(sample->type, &source, sample->item, 1);
        if (sample_taken(act, sample, "PMIx_Data_copy",
                         act->api->PMIx_Data_copy(&copy, source, sample->type)) &&
            CHECK(item_compare(sample->type, source, sample->item) == 0,
                  "PMIx_Data_copy changed its source")) {
            scribble(sample->type, source);
            if (HOLDS(copy != source) && sample_matches(act, sample, "PMIx_Data_copy", copy))
                items_free(sample->type, copy, 1);
        }
        items_free(sample->type, source, 1);
    }
}

PROBE(copy_null_source)
{
    NEEDS(PMIx_Data_copy);
    CHECK_STATUS(act->api->PMIx_Data_copy(&(void *){NULL}, NULL, PMIX_UINT32), PMIX_ERR_BAD_PARAM);
}

PROBE(copy_null_destination)
{
    NEEDS(PMIx_Data_copy);
    CHECK_STATUS(act->api->PMIx_Data_copy(NULL, &(uint32_t){1}, PMIX_UINT32), PMIX_ERR_BAD_PARAM);
}

PROBE(copy_unknown_type)
{
    NEEDS(PMIx_Data_copy);
    CHECK_STATUS(act->api->PMIx_Data_copy(&(void *){NULL}, &(uint64_t){1}, NO_SUCH_TYPE),
                 PMIX_ERR_UNKNOWN_DATA_TYPE);
}

/* BAD_PARAM is this function's status for a type that it does not know. */
PROBE(print_samples)
{
    NEEDS(PMIx_Data_print);
    EACH_SAMPLE(sample)
    {
        char *text = NULL;
        pmix_status_t status =
            act->api->PMIx_Data_print(&text, "> ", (void *)sample->item, sample->type);
        if (sample_taken(act, sample, "PMIx_Data_print",
                         status == PMIX_ERR_BAD_PARAM ? PMIX_ERR_UNKNOWN_DATA_TYPE : status))
            CHECK(text && strncmp(text, "> ", 2) == 0 && text[2],
                  "a %s is printed as \"%s\", with the prefix \"> \"",
                  PMIx_Data_type_string(sample->type), text ? text : "(NULL)");
        free(text);
    }
}

PROBE(print_unknown_type)
{
    NEEDS(PMIx_Data_print);
    CHECK_STATUS(act->api->PMIx_Data_print(&(char *){NULL}, "", &(uint64_t){1}, NO_SUCH_TYPE),
                 PMIX_ERR_BAD_PARAM);
}

PROBE(data_before_init)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    NEEDS(PMIx_Data_copy);
    NEEDS(PMIx_Data_print);
    NEEDS(PMIx_Data_copy_payload);
    NEEDS(PMIx_Data_load);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_embed);
    const char *which = act_string(act, PROBE_WITH);
    pmix_data_buffer_t buffer = {0}, other = {0};
    pmix_byte_object_t payload = {0};
    uint32_t number = 0;
    if (strcmp(which, "pack") == 0) {
        CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, &number, 1, PMIX_UINT32),
                     PMIX_ERR_INIT);
        CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT32),
                     PMIX_ERR_INIT);
    } else if (strcmp(which, "copy") == 0) {
        CHECK_STATUS(act->api->PMIx_Data_copy(&(void *){NULL}, &number, PMIX_UINT32),
                     PMIX_ERR_INIT);
        CHECK_STATUS(act->api->PMIx_Data_print(&(char *){NULL}, "", &number, PMIX_UINT32),
                     PMIX_ERR_INIT);
        CHECK_STATUS(act->api->PMIx_Data_copy_payload(&buffer, &other), PMIX_ERR_INIT);
    } else {
        CHECK_STATUS(act->api->PMIx_Data_load(&buffer, &payload), PMIX_ERR_INIT);
        CHECK_STATUS(act->api->PMIx_Data_unload(&buffer, &payload), PMIX_ERR_INIT);
        CHECK_STATUS(act->api->PMIx_Data_embed(&buffer, &payload), PMIX_ERR_INIT);
    }
}
