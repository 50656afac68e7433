/* Probes of buffers that hold much, or are used for long. */
#include "conformance/cases/data/samples.h"

static size_t size_given(const act_t *act)
{
    return (size_t)act_integer(act, PROBE_WITH, 0);
}

/* No two of them are equal, and they are of every width. */
static uint32_t *numbers(act_t *act, size_t count)
{
    uint32_t *all = probe_keep(act, count * sizeof(*all));
    for (uint32_t i = 0; i < count; i++)
        all[i] = (i + 1) * 2654435761U;
    return all;
}

static bool pack_numbers(act_t *act, pmix_data_buffer_t *buffer, size_t count)
{
    return CHECK_STATUS(
        act->api->PMIx_Data_pack(NULL, buffer, numbers(act, count), (int32_t)count, PMIX_UINT32),
        PMIX_SUCCESS);
}

static bool unpack_numbers(act_t *act, pmix_data_buffer_t *buffer, size_t count)
{
    uint32_t *came = probe_keep(act, count * sizeof(*came));
    int32_t got = (int32_t)count;
    return CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, buffer, came, &got, PMIX_UINT32),
                        PMIX_SUCCESS) &&
           CHECK((size_t)got == count, "%d of %zu values were unpacked", got, count) &&
           CHECK(memcmp(came, numbers(act, count), count * sizeof(*came)) == 0,
                 "the %zu values are not those that were packed", count);
}

PROBE(pack_many)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    size_t count = size_given(act);
    pmix_data_buffer_t buffer = {0};
    char *text = probe_keep(act, count + 1), *came = NULL;
    for (size_t i = 0; i < count; i++)
        text[i] = (char)('a' + i % 23);
    if (pack_numbers(act, &buffer, count) &&
        CHECK_STATUS(act->api->PMIx_Data_pack(NULL, &buffer, &text, 1, PMIX_STRING),
                     PMIX_SUCCESS) &&
        unpack_numbers(act, &buffer, count) &&
        CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, &buffer, &came, &(int32_t){1}, PMIX_STRING),
                     PMIX_SUCCESS))
        CHECK(came && strcmp(came, text) == 0, "the string of %zu bytes came back changed", count);
    free(came);
    PMIx_Data_buffer_destruct(&buffer);
}

/* Each round has one more value than the last, so the buffer has to grow while it is being read. */
PROBE(pack_in_rounds)
{
    enum { ROUNDS = 300 };

    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    bool well = pack_numbers(act, &buffer, 1);
    for (size_t round = 1; round < ROUNDS && well; round++)
        well = pack_numbers(act, &buffer, round + 1) && unpack_numbers(act, &buffer, round);
    if (well && unpack_numbers(act, &buffer, ROUNDS) &&
        CHECK(act->api->PMIx_Data_unpack(NULL, &buffer, &(uint32_t){0}, &(int32_t){1},
                                         PMIX_UINT32) != PMIX_SUCCESS,
              "a value was unpacked after the last") &&
        pack_numbers(act, &buffer, 2))
        unpack_numbers(act, &buffer, 2);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(move_large_payload)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    NEEDS(PMIx_Data_copy_payload);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_load);
    size_t count = size_given(act);
    pmix_data_buffer_t source = {0}, copy = {0}, loaded = {0};
    pmix_byte_object_t payload = {0};
    if (pack_numbers(act, &source, count) && pack_numbers(act, &copy, 1) &&
        CHECK_STATUS(act->api->PMIx_Data_copy_payload(&copy, &source), PMIX_SUCCESS) &&
        CHECK_STATUS(act->api->PMIx_Data_unload(&copy, &payload), PMIX_SUCCESS) &&
        CHECK_STATUS(act->api->PMIx_Data_load(&loaded, &payload), PMIX_SUCCESS) &&
        unpack_numbers(act, &loaded, 1))
        unpack_numbers(act, &loaded, count);
    PMIx_Data_buffer_destruct(&source);
    PMIx_Data_buffer_destruct(&copy);
    PMIx_Data_buffer_destruct(&loaded);
}
