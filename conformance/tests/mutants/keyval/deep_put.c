/* Libraries whose puts, commits and stores go wrong only past a size or a count, or after another
 * call. */
#include "conformance/tests/mutants/mutant.h"

typedef struct {
    size_t puts, commits, bytes, last_length;
    bool staged, stuck, fenced, refused;
} put_history_t;

#define HISTORY MUTANT_STATE(put_history_t)

static pmix_status_t fence_noted(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                 size_t ninfo)
{
    HISTORY->fenced = true;
    return real_api.PMIx_Fence(procs, nprocs, info, ninfo);
}

static char *first_of(const char *text, size_t most)
{
    return strncpy(mutant_keep(most + 1), text, most);
}

static pmix_status_t put_short_string(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    pmix_value_t cut = *value;
    if (value->type == PMIX_STRING)
        cut.data.string = first_of(value->data.string, UINT8_MAX);
    return real_api.PMIx_Put(scope, key, &cut);
}

DEEP_MUTANT(put_cuts_a_string_at_255, "put.string-sizes/255-same-node")
{
    api->PMIx_Put = put_short_string;
}

static pmix_status_t put_short_key(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    return real_api.PMIx_Put(scope, first_of(key, UINT8_MAX), value);
}

static pmix_status_t get_short_key(const pmix_proc_t *proc, const char *key,
                                   const pmix_info_t *info, size_t ninfo, pmix_value_t **value)
{
    return real_api.PMIx_Get(proc, first_of(key, UINT8_MAX), info, ninfo, value);
}

DEEP_MUTANT(keys_differ_only_in_255_characters, "put.key-lengths/255")
{
    api->PMIx_Put = put_short_key;
    api->PMIx_Get = get_short_key;
}

static pmix_status_t put_sized_in_16_bits(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    pmix_value_t cut = *value;
    if (value->type == PMIX_BYTE_OBJECT)
        cut.data.bo.size = (uint16_t)value->data.bo.size;
    return real_api.PMIx_Put(scope, key, &cut);
}

DEEP_MUTANT(put_sizes_bytes_in_16_bits, "put.byte-sizes/65536-same-node")
{
    api->PMIx_Put = put_sized_in_16_bits;
}

static pmix_status_t put_short_array(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    enum { MOST = 4096 };

    if (value->type != PMIX_DATA_ARRAY || value->data.darray->size <= MOST)
        return real_api.PMIx_Put(scope, key, value);
    pmix_data_array_t cut = {value->data.darray->type, MOST, value->data.darray->array};
    return real_api.PMIx_Put(scope, key, &(pmix_value_t){PMIX_DATA_ARRAY, .data.darray = &cut});
}

DEEP_MUTANT(put_cuts_an_array_at_4096, "put.array-sizes/4096")
{
    api->PMIx_Put = put_short_array;
}

static pmix_status_t put_in_a_full_table(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    return real_api.PMIx_Put(scope, ++HISTORY->puts > 4096 ? "k0" : key, value);
}

DEEP_MUTANT(put_wraps_round_after_4096_keys, "put.thousands-of-keys")
{
    api->PMIx_Put = put_in_a_full_table;
}

static pmix_status_t put_globally_after_a_fence(pmix_scope_t scope, const char *key,
                                                pmix_value_t *value)
{
    return real_api.PMIx_Put(HISTORY->fenced ? PMIX_GLOBAL : scope, key, value);
}

DEEP_MUTANT(put_forgets_its_scope_after_a_fence, "put.scopes-in-rounds")
{
    api->PMIx_Put = put_globally_after_a_fence;
    api->PMIx_Fence = fence_noted;
}

static pmix_status_t put_with_stale_error(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    pmix_status_t status = real_api.PMIx_Put(
        scope, key, HISTORY->refused ? &(pmix_value_t){.type = PMIX_BOOL} : value);
    HISTORY->refused = status != PMIX_SUCCESS;
    return status;
}

DEEP_MUTANT(put_after_a_refusal_loses_its_value, "put.after-refusal")
{
    api->PMIx_Put = put_with_stale_error;
}

static pmix_status_t put_only_growing(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    size_t length = value->type == PMIX_STRING ? strlen(value->data.string) : 0;
    if (HISTORY->last_length > UINT8_MAX && length < HISTORY->last_length)
        return PMIX_SUCCESS;
    HISTORY->last_length = length;
    return real_api.PMIx_Put(scope, key, value);
}

DEEP_MUTANT(a_long_value_is_not_replaced_by_a_shorter, "put.replaces-often")
{
    api->PMIx_Put = put_only_growing;
}

static pmix_status_t commit_until_a_limit(void)
{
    return ++HISTORY->commits > 8 ? PMIX_SUCCESS : real_api.PMIx_Commit();
}

DEEP_MUTANT(ninth_commit_sends_nothing, "commit.last-of-many/same-node")
{
    api->PMIx_Commit = commit_until_a_limit;
}

static pmix_status_t put_noted(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    HISTORY->staged = true;
    return real_api.PMIx_Put(scope, key, value);
}

static pmix_status_t commit_stuck_when_empty(void)
{
    HISTORY->stuck |= !HISTORY->staged;
    HISTORY->staged = false;
    return HISTORY->stuck ? PMIX_SUCCESS : real_api.PMIx_Commit();
}

DEEP_MUTANT(no_commit_follows_an_empty_one, "commit.after-empty")
{
    api->PMIx_Put = put_noted;
    api->PMIx_Commit = commit_stuck_when_empty;
}

static pmix_status_t put_in_a_small_buffer(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    pmix_value_t cut = *value;
    if (value->type == PMIX_STRING && (HISTORY->bytes += strlen(value->data.string)) > UINT16_MAX)
        cut.data.string = "";
    return real_api.PMIx_Put(scope, key, &cut);
}

DEEP_MUTANT(a_commit_holds_64_kib_of_strings, "commit.large-total/same-node")
{
    api->PMIx_Put = put_in_a_small_buffer;
}

static pmix_status_t store_once(const pmix_proc_t *proc, const char *key, pmix_value_t *value)
{
    pmix_info_t optional = {PMIX_OPTIONAL, .value = {PMIX_BOOL, .data.flag = true}};
    pmix_value_t *earlier = NULL;
    if (real_api.PMIx_Get(proc, key, &optional, 1, &earlier) != PMIX_SUCCESS)
        return real_api.PMIx_Store_internal(proc, key, value);
    PMIx_Value_free(earlier, 1);
    return PMIX_SUCCESS;
}

DEEP_MUTANT(a_second_store_keeps_the_first_value, "store.replaced/own")
{
    api->PMIx_Store_internal = store_once;
}

static pmix_status_t store_ranked_in_8_bits(const pmix_proc_t *proc, const char *key,
                                            pmix_value_t *value)
{
    pmix_proc_t cut = proc ? *proc : (pmix_proc_t){0};
    cut.rank = (uint8_t)cut.rank;
    return real_api.PMIx_Store_internal(proc ? &cut : NULL, key, value);
}

DEEP_MUTANT(store_keeps_8_bits_of_a_rank, "store.many-processes")
{
    api->PMIx_Store_internal = store_ranked_in_8_bits;
}

static pmix_status_t store_leaking(const pmix_proc_t *proc, const char *key, pmix_value_t *value)
{
    if (HISTORY->fenced)
        real_api.PMIx_Put(PMIX_GLOBAL, key, value);
    return real_api.PMIx_Store_internal(proc, key, value);
}

DEEP_MUTANT(store_after_a_fence_is_shared, "store.through-exchanges")
{
    api->PMIx_Store_internal = store_leaking;
    api->PMIx_Fence = fence_noted;
}
