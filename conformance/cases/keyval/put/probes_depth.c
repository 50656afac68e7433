/* Probes of many keys and long arrays. `with` is the count. Key "kN" of rank R holds "N of R".
 *
 * A step has a time limit, and a library may be slow with thousands of keys. So `with` may also be
 * [COUNT, PART], for the keys from PART times COUNT on. */
#include "conformance/script/probe.h"

#include <stdatomic.h>

enum { TEXT_SIZE = 32, PATIENCE = 10000000, QUIET = 200000 };

typedef struct {
    char key[TEXT_SIZE], text[TEXT_SIZE];
} key_and_text_t;

static key_and_text_t pair_of(pmix_rank_t rank, uint32_t n)
{
    key_and_text_t pair;
    snprintf(pair.key, sizeof(pair.key), "k%u", n);
    snprintf(pair.text, sizeof(pair.text), "%u of %u", n, rank);
    return pair;
}

static bool holds(const pmix_value_t *value, const key_and_text_t *pair)
{
    return value && value->type == PMIX_STRING && value->data.string &&
           strcmp(value->data.string, pair->text) == 0;
}

static const uint32_t *count_and_part(const act_t *act)
{
    size_t size = 0;
    const uint32_t *numbers = value_array(&act->arguments[PROBE_WITH], PMIX_UINT32, &size);
    return size == 2 ? numbers : NULL;
}

static uint32_t count_of(const act_t *act)
{
    const uint32_t *both = count_and_part(act);
    return both ? both[0] : (uint32_t)act_integer(act, PROBE_WITH, 0);
}

static uint32_t first_of(const act_t *act)
{
    const uint32_t *both = count_and_part(act);
    return both ? both[0] * both[1] : 0;
}

PROBE(put_many_keys)
{
    for (uint32_t n = 0; n < count_of(act); n++) {
        key_and_text_t pair = pair_of(probe_self(act).rank, first_of(act) + n);
        pmix_value_t value = {.type = PMIX_STRING, .data.string = pair.text};
        if (!CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, pair.key, &value), PMIX_SUCCESS))
            return;
    }
}

PROBE(store_many_keys)
{
    const pmix_proc_t *proc = act_item(act, PROBE_PROC);
    for (uint32_t n = 0; n < count_of(act); n++) {
        key_and_text_t pair = pair_of(proc->rank, first_of(act) + n);
        pmix_value_t value = {.type = PMIX_STRING, .data.string = pair.text};
        if (!CHECK_STATUS(act->api->PMIx_Store_internal(proc, pair.key, &value), PMIX_SUCCESS))
            return;
    }
}

PROBE(get_many_keys)
{
    const pmix_proc_t *proc = act_item(act, PROBE_PROC);
    bool right = true;
    for (uint32_t n = 0; right && n < count_of(act); n++) {
        key_and_text_t pair = pair_of(proc->rank, first_of(act) + n);
        pmix_value_t *value = NULL;
        pmix_status_t status = act->api->PMIx_Get(proc, pair.key, NULL, 0, &value);
        if (!CHECK(status == PMIX_SUCCESS, "%s gave %s", pair.key, PMIx_Error_string(status)))
            return;
        right = CHECK(holds(value, &pair), "%s is not \"%s\"", pair.key, pair.text);
        PMIx_Value_free(value, 1);
    }
}

typedef struct {
    step_executor_t *executor;
    pmix_proc_t proc;
    latch_t latch;
    atomic_uint unanswered;
} get_batch_t;

typedef struct {
    get_batch_t *batch;
    key_and_text_t pair;
    atomic_int callbacks;
    pmix_status_t status;
    bool right;
} asked_t;

static void answered(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    asked_t *asked = cbdata;
    if (asked->callbacks++)
        return;
    asked->status = status;
    asked->right = status == PMIX_SUCCESS && holds(value, &asked->pair);
    if (--asked->batch->unanswered == 0)
        probe_set_latch(asked->batch->executor, &asked->batch->latch);
}

static bool check_answer(act_t *act, const asked_t *asked)
{
    int callbacks = asked->callbacks;
    const char *key = asked->pair.key;
    return CHECK(callbacks == 1, "%d callbacks came for %s", callbacks, key) &&
           CHECK(asked->status == PMIX_SUCCESS, "%s gave %s", key,
                 PMIx_Error_string(asked->status)) &&
           CHECK(asked->right, "%s is not \"%s\"", key, asked->pair.text);
}

PROBE(get_many_at_once)
{
    uint32_t count = count_of(act);
    get_batch_t *batch = probe_keep(act, sizeof(*batch));
    asked_t *all = probe_keep(act, count * sizeof(*all));
    batch->executor = act->executor;
    batch->proc = *(const pmix_proc_t *)act_item(act, PROBE_PROC);
    batch->unanswered = count;
    for (uint32_t n = 0; n < count; n++) {
        asked_t *asked = &all[n];
        asked->batch = batch;
        asked->pair = pair_of(batch->proc.rank, first_of(act) + n);
        if (!CHECK_STATUS(
                act->api->PMIx_Get_nb(&batch->proc, asked->pair.key, NULL, 0, answered, asked),
                PMIX_SUCCESS))
            return;
    }
    probe_await(act, &batch->latch, PATIENCE);
    probe_pause(act, QUIET);
    for (uint32_t n = 0; n < count && check_answer(act, &all[n]); n++)
        continue;
}

/* Every element differs from the others, and uses all four bytes. */
static uint32_t *numbers(act_t *act, uint32_t count)
{
    uint32_t *all = probe_keep(act, count * sizeof(*all));
    for (uint32_t i = 0; i < count; i++)
        all[i] = UINT32_MAX - count - i * UINT16_MAX;
    return all;
}

PROBE(put_arrays)
{
    for (uint32_t count = count_of(act) - 1; count <= count_of(act) + 1; count++) {
        pmix_data_array_t array = {PMIX_UINT32, count, numbers(act, count)};
        pmix_value_t value = {.type = PMIX_DATA_ARRAY, .data.darray = &array};
        CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, pair_of(0, count).key, &value), PMIX_SUCCESS);
    }
}

PROBE(get_arrays)
{
    const pmix_proc_t *proc = act_item(act, PROBE_PROC);
    for (uint32_t count = count_of(act) - 1; count <= count_of(act) + 1; count++) {
        pmix_value_t *value = NULL;
        if (!CHECK_STATUS(act->api->PMIx_Get(proc, pair_of(0, count).key, NULL, 0, &value),
                          PMIX_SUCCESS))
            return;
        size_t size = 0;
        const uint32_t *got = value ? value_array(value, PMIX_UINT32, &size) : NULL;
        CHECK(got && size == count && memcmp(got, numbers(act, count), size * sizeof(*got)) == 0,
              "the array of %u numbers is not as it was put; %zu came", count, size);
        PMIx_Value_free(value, 1);
    }
}
