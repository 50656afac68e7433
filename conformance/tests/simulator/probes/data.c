/* The probes of data.yaml: what the PMIx_Data functions and PMIx_Value_unload do where the
 * documents leave a choice. */
#include "api/tests/generate.h"
#include "conformance/cases/data/samples.h"

PROBE(a_mismatch_has_the_profiles_status_and_consumes_nothing)
{
    pmix_data_buffer_t buffer = {0};
    int number = 5;
    int32_t count = 2;
    PMIx_Data_pack(&(pmix_proc_t){"unheard.of", 0}, &buffer, &number, 1, PMIX_INT);
    CHECK_STATUS(PMIx_Data_unpack(NULL, &buffer, &number, &count, PMIX_INT32),
                 act->executor->profile == PROFILE_STANDARD ? PMIX_ERR_TYPE_MISMATCH
                                                            : PMIX_ERR_UNKNOWN_DATA_TYPE);
    HOLDS(count == 0);
    count = 2;
    CHECK_STATUS(PMIx_Data_unpack(NULL, &buffer, &number, &count, PMIX_INT), PMIX_SUCCESS);
    HOLDS(count == 1);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(zero_counts_are_runs_and_negative_ones_are_refused)
{
    pmix_data_buffer_t buffer = {0};
    char *text = "dropped";
    int32_t count = 1;
    CHECK_STATUS(PMIx_Data_pack(NULL, &buffer, &text, -1, PMIX_STRING), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Data_pack(NULL, &buffer, &text, 0, PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Data_pack(NULL, &buffer, &text, 1, PMIX_STRING), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Data_unpack(NULL, &buffer, &text, &(int32_t){-1}, PMIX_STRING),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Data_unpack(NULL, &buffer, &text, NULL, PMIX_STRING), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Data_unpack(NULL, &buffer, &text, &count, PMIX_STRING), PMIX_SUCCESS);
    HOLDS(count == 0);
    CHECK_STATUS(PMIx_Data_unpack(NULL, &buffer, &text, &count, PMIX_STRING),
                 PMIX_ERR_UNPACK_INADEQUATE_SPACE);
    HOLDS(buffer.unpack_ptr == buffer.pack_ptr);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(a_buffer_can_be_its_own_source)
{
    pmix_data_buffer_t buffer = {0};
    uint8_t number = 7;
    PMIx_Data_pack(NULL, &buffer, &number, 1, PMIX_UINT8);
    size_t size = buffer.bytes_used;
    CHECK_STATUS(PMIx_Data_copy_payload(&buffer, &buffer), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Data_copy_payload(&buffer, &(pmix_data_buffer_t){0}), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Data_copy_payload(NULL, &buffer), PMIX_ERR_BAD_PARAM);
    HOLDS(buffer.bytes_used == 2 * size);
    CHECK_STATUS(PMIx_Data_embed(&buffer, &(pmix_byte_object_t){buffer.base_ptr + size, size}),
                 PMIX_SUCCESS);
    number = 0;
    CHECK_STATUS(PMIx_Data_unpack(NULL, &buffer, &number, &(int32_t){1}, PMIX_UINT8), PMIX_SUCCESS);
    HOLDS(number == 7 && buffer.bytes_used == size);
    PMIx_Data_buffer_destruct(&buffer);
}

static void check_printed(act_t *act, void *source, pmix_data_type_t type, const char *wanted)
{
    char *text = NULL;
    CHECK_STATUS(PMIx_Data_print(&text, NULL, source, type), PMIX_SUCCESS);
    CHECK_TEXT(text, wanted);
    free(text);
}

PROBE(strings_maps_and_pointers_are_given_as_themselves)
{
    char map[] = "raw:\0n1";
    void *copy = NULL;
    CHECK_STATUS(PMIx_Data_copy(&copy, "text", PMIX_STRING), PMIX_SUCCESS);
    check_printed(act, copy, PMIX_STRING, "PMIX_STRING \"text\"");
    free(copy);
    CHECK_STATUS(PMIx_Data_copy(&copy, map, PMIX_REGEX), PMIX_SUCCESS);
    HOLDS(memcmp(copy, map, sizeof(map)) == 0);
    check_printed(act, copy, PMIX_REGEX, "PMIX_REGEX \"raw:\"");
    free(copy);
    CHECK_STATUS(PMIx_Data_copy(&copy, "blob:", PMIX_REGEX), PMIX_ERR_NOT_SUPPORTED);
    CHECK_STATUS(PMIx_Data_copy(&copy, map, PMIX_POINTER), PMIX_SUCCESS);
    HOLDS(copy == map);
    check_printed(act, NULL, PMIX_POINTER, "PMIX_POINTER 0");
    check_printed(act, NULL, PMIX_PROC, "PMIX_PROC null");
    CHECK_STATUS(PMIx_Data_print(NULL, "", map, PMIX_STRING), PMIX_ERR_BAD_PARAM);
}

PROBE(every_other_type_is_copied_printed_and_unloaded)
{
    for (pmix_data_type_t id = 0; id != TYPE_KEY; id++) {
        if (!public_type(id) || id == PMIX_STRING || id == PMIX_REGEX || id == PMIX_POINTER)
            continue;
        pmix_value_t value;
        void *copy = NULL, *unloaded = NULL;
        size_t size = 0;
        generate(&(unsigned){id}, id, value_make(&value, id), 5);
        CHECK_STATUS(PMIx_Data_copy(&copy, value_item(&value), id), PMIX_SUCCESS);
        CHECK_STATUS(PMIx_Value_unload(&value, &unloaded, &size), PMIX_SUCCESS);
        HOLDS(size == type_of(id)->size && item_compare(id, unloaded, value_item(&value)) == 0);
        char *text = PMIx_Value_string(&value);
        PMIx_Value_destruct(&value);
        check_printed(act, copy, id, text);
        free(text);
        items_free(id, copy, 1);
        items_free(id, unloaded, 1);
    }
}

PROBE(only_the_standard_has_a_number_unloaded_into_new_memory)
{
    pmix_value_t value = {.type = PMIX_INT, .data.integer = 5};
    int storage = 0;
    void *data = &storage;
    size_t size;
    pmix_status_t status;
    PMIX_VALUE_UNLOAD(status, &value, &data, &size);
    HOLDS(status == PMIX_SUCCESS && *(int *)data == 5);
    HOLDS((data != &storage) == (act->executor->profile == PROFILE_STANDARD));
    if (data != &storage)
        free(data);
    CHECK_STATUS(PMIx_Value_unload(NULL, &data, &size), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Value_unload(&value, NULL, &size), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Value_unload(&value, &data, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Value_unload(&(pmix_value_t){0}, &data, &size), PMIX_ERR_UNKNOWN_DATA_TYPE);
    CHECK_STATUS(PMIx_Value_unload(&(pmix_value_t){.type = PMIX_STRING}, &data, &size),
                 PMIX_SUCCESS);
    HOLDS(!data && !size);
    CHECK_STATUS(PMIx_Value_unload(&(pmix_value_t){.type = PMIX_PROC}, &data, &size), PMIX_SUCCESS);
    HOLDS(!data && !size);
}

PROBE(compression_starts_at_4096_bytes)
{
    uint8_t *zeroes = probe_keep(act, 4096), *out = NULL;
    size_t size;
    HOLDS(!PMIx_Data_compress(zeroes, 4095, &out, &size));
    HOLDS(!PMIx_Data_compress(zeroes, 4096, NULL, &size) &&
          !PMIx_Data_compress(zeroes, 4096, &out, NULL));
    HOLDS(!PMIx_Data_decompress(zeroes, 4096, &out, &size) &&
          !PMIx_Data_decompress(zeroes, 0, &out, &size));
    HOLDS(PMIx_Data_compress(zeroes, 4096, &out, &size));
    free(out);
}
