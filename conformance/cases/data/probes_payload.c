/* Probes of moving, copying and compressing the payload of a buffer. */
#include "conformance/cases/data/samples.h"

static void put_in(act_t *act, pmix_data_buffer_t *buffer, uint32_t number)
{
    CHECK_STATUS(act->api->PMIx_Data_pack(NULL, buffer, &number, 1, PMIX_UINT32), PMIX_SUCCESS);
}

static void take_out(act_t *act, pmix_data_buffer_t *buffer, uint32_t wanted)
{
    uint32_t number = 0;
    if (CHECK_STATUS(act->api->PMIx_Data_unpack(NULL, buffer, &number, &(int32_t){1}, PMIX_UINT32),
                     PMIX_SUCCESS))
        CHECK(number == wanted, "the buffer's next number is %u, not %u", number, wanted);
}

/* Checks that nothing is left to unpack, and releases the buffer. */
static void finish(act_t *act, pmix_data_buffer_t *buffer)
{
    uint32_t number = 0;
    pmix_status_t status =
        act->api->PMIx_Data_unpack(NULL, buffer, &number, &(int32_t){1}, PMIX_UINT32);
    CHECK(status < 0, "the buffer still holds the number %u", number);
    PMIx_Data_buffer_destruct(buffer);
}

static pmix_byte_object_t payload_of(act_t *act, uint32_t number)
{
    pmix_data_buffer_t buffer = {0};
    pmix_byte_object_t payload = {0};
    put_in(act, &buffer, number);
    CHECK_STATUS(act->api->PMIx_Data_unload(&buffer, &payload), PMIX_SUCCESS);
    return payload;
}

static bool is_empty(const pmix_data_buffer_t *buffer)
{
    return !buffer->base_ptr && !buffer->pack_ptr && !buffer->unpack_ptr && !buffer->bytes_used;
}

PROBE(copy_payload_appends)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_copy_payload);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t to = {0}, from = {0};
    put_in(act, &to, 1);
    put_in(act, &from, 2);
    CHECK_STATUS(act->api->PMIx_Data_copy_payload(&to, &from), PMIX_SUCCESS);
    take_out(act, &from, 2);
    finish(act, &from);
    take_out(act, &to, 1);
    take_out(act, &to, 2);
    finish(act, &to);
}

PROBE(copy_payload_of_the_rest)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    NEEDS(PMIx_Data_copy_payload);
    pmix_data_buffer_t to = {0}, from = {0};
    put_in(act, &from, 1);
    put_in(act, &from, 2);
    take_out(act, &from, 1);
    CHECK_STATUS(act->api->PMIx_Data_copy_payload(&to, &from), PMIX_SUCCESS);
    take_out(act, &to, 2);
    finish(act, &to);
    PMIx_Data_buffer_destruct(&from);
}

PROBE(copy_payload_of_null)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_copy_payload);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t to = {0};
    put_in(act, &to, 1);
    CHECK_STATUS(act->api->PMIx_Data_copy_payload(&to, NULL), PMIX_SUCCESS);
    take_out(act, &to, 1);
    finish(act, &to);
}

PROBE(load_replaces)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_load);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pmix_byte_object_t payload = payload_of(act, 2);
    put_in(act, &buffer, 1);
    CHECK_STATUS(act->api->PMIx_Data_load(&buffer, &payload), PMIX_SUCCESS);
    HOLDS(!payload.bytes && !payload.size);
    take_out(act, &buffer, 2);
    finish(act, &buffer);
}

PROBE(load_null_buffer)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_load);
    pmix_byte_object_t payload = payload_of(act, 1);
    if (CHECK_STATUS(act->api->PMIx_Data_load(NULL, &payload), PMIX_ERR_BAD_PARAM))
        free(payload.bytes);
}

PROBE(load_null_payload)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_load);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    put_in(act, &buffer, 1);
    CHECK_STATUS(act->api->PMIx_Data_load(&buffer, NULL), PMIX_SUCCESS);
    finish(act, &buffer);
}

PROBE(unload_the_rest)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_load);
    pmix_data_buffer_t buffer = {0};
    pmix_byte_object_t payload = {0};
    put_in(act, &buffer, 1);
    put_in(act, &buffer, 2);
    take_out(act, &buffer, 1);
    CHECK_STATUS(act->api->PMIx_Data_unload(&buffer, &payload), PMIX_SUCCESS);
    if (!HOLDS(is_empty(&buffer)))
        return;
    CHECK_STATUS(act->api->PMIx_Data_load(&buffer, &payload), PMIX_SUCCESS);
    take_out(act, &buffer, 2);
    finish(act, &buffer);
}

PROBE(unload_nothing)
{
    NEEDS(PMIx_Data_unload);
    pmix_byte_object_t payload = {"stale", 5};
    CHECK_STATUS(act->api->PMIx_Data_unload(&(pmix_data_buffer_t){0}, &payload), PMIX_SUCCESS);
    HOLDS(!payload.bytes && !payload.size);
}

PROBE(unload_null)
{
    NEEDS(PMIx_Data_unload);
    CHECK_STATUS(act->api->PMIx_Data_unload(NULL, &(pmix_byte_object_t){0}), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Data_unload(&(pmix_data_buffer_t){0}, NULL), PMIX_ERR_BAD_PARAM);
}

PROBE(embed_replaces)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_embed);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pmix_byte_object_t payload = payload_of(act, 2), before = payload;
    put_in(act, &buffer, 1);
    CHECK_STATUS(act->api->PMIx_Data_embed(&buffer, &payload), PMIX_SUCCESS);
    HOLDS(payload.bytes == before.bytes && payload.size == before.size);
    take_out(act, &buffer, 2);
    if (buffer.base_ptr != before.bytes)
        free(before.bytes);
    finish(act, &buffer);
}

PROBE(embed_copies)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_embed);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    pmix_byte_object_t payload = payload_of(act, 2);
    CHECK_STATUS(act->api->PMIx_Data_embed(&buffer, &payload), PMIX_SUCCESS);
    if (HOLDS(payload.bytes && buffer.base_ptr != payload.bytes))
        free(memset(payload.bytes, 0xff, payload.size));
    take_out(act, &buffer, 2);
    finish(act, &buffer);
}

PROBE(embed_null_buffer)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unload);
    NEEDS(PMIx_Data_embed);
    pmix_byte_object_t payload = payload_of(act, 1);
    CHECK_STATUS(act->api->PMIx_Data_embed(NULL, &payload), PMIX_ERR_BAD_PARAM);
    free(payload.bytes);
}

PROBE(embed_null_payload)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_embed);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    put_in(act, &buffer, 1);
    if (profile_has(act->executor->profile, SWITCH_EMBED_NEEDS_PAYLOAD))
        CHECK_STATUS(act->api->PMIx_Data_embed(&buffer, NULL), PMIX_ERR_BAD_PARAM);
    else if (CHECK_STATUS(act->api->PMIx_Data_embed(&buffer, NULL), PMIX_SUCCESS))
        finish(act, &buffer);
    PMIx_Data_buffer_destruct(&buffer);
}

PROBE(buffer_life)
{
    NEEDS(PMIx_Data_buffer_create);
    NEEDS(PMIx_Data_buffer_construct);
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_unpack);
    NEEDS(PMIx_Data_buffer_release);
    NEEDS(PMIx_Data_buffer_destruct);
    pmix_data_buffer_t buffer, *created = act->api->PMIx_Data_buffer_create();
    memset(&buffer, 0xff, sizeof(buffer));
    act->api->PMIx_Data_buffer_construct(&buffer);
    if (!HOLDS(is_empty(&buffer)) || !HOLDS(created && is_empty(created)))
        return;
    put_in(act, created, 1);
    take_out(act, created, 1);
    act->api->PMIx_Data_buffer_release(created);
    put_in(act, &buffer, 1);
    act->api->PMIx_Data_buffer_destruct(&buffer);
    HOLDS(is_empty(&buffer) && !buffer.bytes_allocated);
}

PROBE(buffer_load_and_unload)
{
    NEEDS(PMIx_Data_pack);
    NEEDS(PMIx_Data_buffer_unload);
    NEEDS(PMIx_Data_buffer_load);
    NEEDS(PMIx_Data_unpack);
    pmix_data_buffer_t buffer = {0};
    char *bytes = NULL;
    size_t size = 0;
    put_in(act, &buffer, 5);
    act->api->PMIx_Data_buffer_unload(&buffer, &bytes, &size);
    if (!HOLDS(bytes && size && is_empty(&buffer)))
        return;
    act->api->PMIx_Data_buffer_load(&buffer, bytes, size);
    CHECK(buffer.base_ptr == bytes, "the buffer holds a copy of the bytes that it was given");
    take_out(act, &buffer, 5);
    finish(act, &buffer);
}

enum { LARGE = 16384, SMALL = 1024 };

static uint8_t *pattern(act_t *act, size_t size)
{
    uint8_t *bytes = probe_keep(act, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(i % 7);
    return bytes;
}

PROBE(compress_and_back)
{
    NEEDS(PMIx_Data_compress);
    NEEDS(PMIx_Data_decompress);
    uint8_t *plain = pattern(act, LARGE), *packed = NULL, *back = NULL;
    size_t size = 0, back_size = 0;
    if (!act->api->PMIx_Data_compress(plain, LARGE, &packed, &size))
        DECLINE("PMIx_Data_compress did not compress a repeating pattern");
    CHECK(memcmp(plain, pattern(act, LARGE), LARGE) == 0, "PMIx_Data_compress changed its input");
    if (HOLDS(packed && size < LARGE) &&
        HOLDS(act->api->PMIx_Data_decompress(packed, size, &back, &back_size)))
        CHECK(back && back_size == LARGE && memcmp(back, plain, LARGE) == 0,
              "other bytes came back: %zu of %d", back_size, LARGE);
    free(packed);
    free(back);
}

PROBE(compress_noise)
{
    NEEDS(PMIx_Data_compress);
    uint8_t *noise = probe_keep(act, LARGE / 2), *packed = NULL;
    uint64_t state = 1;
    size_t size = 0;
    for (size_t i = 0; i < LARGE / 2; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        noise[i] = (uint8_t)(state >> 56);
    }
    bool compressed = act->api->PMIx_Data_compress(noise, LARGE / 2, &packed, &size);
    CHECK(!compressed || size < LARGE / 2, "%d bytes were compressed to %zu", LARGE / 2, size);
    if (compressed)
        free(packed);
}

PROBE(compress_little)
{
    NEEDS(PMIx_Data_compress);
    HOLDS(!act->api->PMIx_Data_compress(pattern(act, SMALL), SMALL, &(uint8_t *){NULL},
                                        &(size_t){0}));
}

PROBE(compress_null)
{
    NEEDS(PMIx_Data_compress);
    NEEDS(PMIx_Data_decompress);
    HOLDS(!act->api->PMIx_Data_compress(NULL, LARGE, &(uint8_t *){NULL}, &(size_t){0}));
    HOLDS(!act->api->PMIx_Data_decompress(NULL, LARGE, &(uint8_t *){NULL}, &(size_t){0}));
}

PROBE(compress_before_init)
{
    NEEDS(PMIx_Data_compress);
    HOLDS(!act->api->PMIx_Data_compress(pattern(act, LARGE), LARGE, &(uint8_t *){NULL},
                                        &(size_t){0}));
}
