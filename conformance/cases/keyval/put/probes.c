/* Probes of what PMIx_Put and PMIx_Store_internal take: keys, scopes and the caller's memory. */
#include "conformance/script/probe.h"

#include <sys/mman.h>

enum { LARGE = 1 << 20 };

#define TEXT_VALUE(text) (&(pmix_value_t){.type = PMIX_STRING, .data.string = (text)})

static char *kept_text(act_t *act, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(probe_keep(act, size), text, size);
}

static char *key_of_length(act_t *act, size_t length)
{
    return memset(probe_keep(act, length + 1), 'k', length);
}

static void check_own(act_t *act, const char *key, const char *text)
{
    pmix_proc_t self = probe_self(act);
    pmix_value_t *value = NULL;
    if (!CHECK_STATUS(act->api->PMIx_Get(&self, key, NULL, 0, &value), PMIX_SUCCESS))
        return;
    CHECK(value && value->type == PMIX_STRING && value->data.string &&
              strcmp(value->data.string, text) == 0,
          "the value is not \"%s\"", text);
    PMIx_Value_free(value, 1);
}

PROBE(put_then_overwrite)
{
    char *text = kept_text(act, "before");
    CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, "k", TEXT_VALUE(text)), PMIX_SUCCESS);
    text[0] = '!';
}

PROBE(put_array_then_overwrite)
{
    char **texts = probe_keep(act, sizeof(*texts));
    pmix_data_array_t *array = probe_keep(act, sizeof(*array));
    texts[0] = kept_text(act, "before");
    *array = (pmix_data_array_t){PMIX_STRING, 1, texts};
    pmix_value_t value = {.type = PMIX_DATA_ARRAY, .data.darray = array};
    CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, "k", &value), PMIX_SUCCESS);
    texts[0][0] = '!';
}

PROBE(put_longest_keys)
{
    char *first = key_of_length(act, PMIX_MAX_KEYLEN), *second = kept_text(act, first);
    second[PMIX_MAX_KEYLEN - 1] = '2';
    if (!CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, first, TEXT_VALUE("first")), PMIX_SUCCESS) ||
        !CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, second, TEXT_VALUE("second")), PMIX_SUCCESS))
        return;
    CHECK_STATUS(act->api->PMIx_Commit(), PMIX_SUCCESS);
    check_own(act, first, "first");
    check_own(act, second, "second");
}

PROBE(put_long_key)
{
    char *key = key_of_length(act, PMIX_MAX_KEYLEN + 1);
    CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, key, TEXT_VALUE("v")), PMIX_ERR_BAD_PARAM);
}

PROBE(put_null_key)
{
    CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, NULL, TEXT_VALUE("v")), PMIX_ERR_BAD_PARAM);
}

/* An implementation may have scopes of its own, so success is legal too. */
PROBE(put_unknown_scopes)
{
    CHECK_STATUS(act->api->PMIx_Put(200, "k", TEXT_VALUE("v")), PMIX_ERR_NOT_SUPPORTED,
                 PMIX_SUCCESS);
    CHECK_STATUS(act->api->PMIx_Put(PMIX_SCOPE_UNDEF, "k", TEXT_VALUE("v")), PMIX_ERR_NOT_SUPPORTED,
                 PMIX_SUCCESS);
}

/* Every byte value occurs, and no block of 256 repeats its neighbour. */
static char *large_bytes(act_t *act)
{
    char *bytes = probe_keep(act, LARGE);
    for (size_t i = 0; i < LARGE; i++)
        bytes[i] = (char)(i + i / 257);
    return bytes;
}

PROBE(put_large_value)
{
    pmix_value_t value = {.type = PMIX_BYTE_OBJECT, .data.bo = {large_bytes(act), LARGE}};
    CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, "k", &value), PMIX_SUCCESS);
}

PROBE(get_large_value)
{
    pmix_value_t *value = NULL;
    if (!CHECK_STATUS(act->api->PMIx_Get(act_item(act, PROBE_PROC), "k", NULL, 0, &value),
                      PMIX_SUCCESS))
        return;
    CHECK(value && value->type == PMIX_BYTE_OBJECT && value->data.bo.size == LARGE &&
              memcmp(value->data.bo.bytes, large_bytes(act), LARGE) == 0,
          "the bytes differ from those that were put");
    PMIx_Value_free(value, 1);
}

PROBE(store_then_overwrite)
{
    char *text = kept_text(act, "before");
    pmix_proc_t self = probe_self(act);
    CHECK_STATUS(act->api->PMIx_Store_internal(&self, "k", TEXT_VALUE(text)), PMIX_SUCCESS);
    text[0] = '!';
}

PROBE(store_null_key)
{
    pmix_proc_t self = probe_self(act);
    CHECK_STATUS(act->api->PMIx_Store_internal(&self, NULL, TEXT_VALUE("v")), PMIX_ERR_BAD_PARAM);
}

PROBE(store_long_keys)
{
    pmix_proc_t self = probe_self(act);
    char *key = key_of_length(act, PMIX_MAX_KEYLEN + 1);
    CHECK_STATUS(act->api->PMIx_Store_internal(&self, key, TEXT_VALUE("w")), PMIX_ERR_BAD_PARAM);
    if (CHECK_STATUS(act->api->PMIx_Store_internal(&self, key + 1, TEXT_VALUE("v")), PMIX_SUCCESS))
        check_own(act, key + 1, "v");
}

/* Pages that are only ever read cost nothing, so the value is real and no copy of it can be. */
PROBE(store_more_than_memory)
{
    size_t size = (size_t)1 << (sizeof(size_t) * 5 + 3);
    void *copy = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (copy != MAP_FAILED) {
        munmap(copy, size);
        SKIP("this machine promises any amount of memory");
    }
    char *zeros = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (zeros == MAP_FAILED)
        SKIP("this machine limits the address space");
    pmix_proc_t self = probe_self(act);
    pmix_value_t value = {.type = PMIX_BYTE_OBJECT, .data.bo = {zeros, size}};
    CHECK_STATUS(act->api->PMIx_Store_internal(&self, "k", &value), PMIX_ERR_NOMEM);
    munmap(zeros, size);
}
