/* Libraries whose gets go wrong only when repeated, past a count, or in one form. */
#include "conformance/tests/mutants/mutant.h"

typedef struct {
    size_t calls;
    bool timed_out;
    pmix_key_t key; /* that was missed, or asked for first */
} get_history_t;

#define HISTORY MUTANT_STATE(get_history_t)

/* The directives with one more, in place of any that has its key. */
static infos_t with(const pmix_info_t *info, size_t ninfo, const char *key, const void *data,
                    pmix_data_type_t type)
{
    infos_t all = mutant_without(info, ninfo, key);
    PMIx_Info_load(&all.items[all.count++], key, data, type);
    return all;
}

static pmix_status_t get_with_a_short_timeout(const pmix_proc_t *proc, const char *key,
                                              const pmix_info_t *info, size_t ninfo,
                                              pmix_value_t **value)
{
    infos_t all = infos_find(INFOS(info, ninfo), PMIX_TIMEOUT)
                      ? INFOS(info, ninfo)
                      : with(info, ninfo, PMIX_TIMEOUT, &(int){2}, PMIX_INT);
    return real_api.PMIx_Get(proc, key, all.items, all.count, value);
}

DEEP_MUTANT(get_waits_two_seconds_at_most, "get.long-wait/blocking")
{
    api->PMIx_Get = get_with_a_short_timeout;
}

static pmix_status_t get_with_spent_timer(const pmix_proc_t *proc, const char *key,
                                          const pmix_info_t *info, size_t ninfo,
                                          pmix_value_t **value)
{
    if (HISTORY->timed_out)
        return PMIX_ERR_TIMEOUT;
    pmix_status_t status = real_api.PMIx_Get(proc, key, info, ninfo, value);
    HISTORY->timed_out = status == PMIX_ERR_TIMEOUT;
    return status;
}

DEEP_MUTANT(get_after_a_timeout_times_out_at_once, "get.after-timeout/blocking")
{
    api->PMIx_Get = get_with_spent_timer;
}

static pmix_status_t get_remembering_misses(const pmix_proc_t *proc, const char *key,
                                            const pmix_info_t *info, size_t ninfo,
                                            pmix_value_t **value)
{
    if (key && strcmp(key, HISTORY->key) == 0)
        return PMIX_ERR_NOT_FOUND;
    pmix_status_t status = real_api.PMIx_Get(proc, key, info, ninfo, value);
    if (status == PMIX_ERR_NOT_FOUND)
        PMIx_Load_key(HISTORY->key, key);
    return status;
}

DEEP_MUTANT(get_caches_a_miss, "get.after-miss/optional-same-node")
{
    api->PMIx_Get = get_remembering_misses;
}

static pmix_status_t get_nb_waiting_once(const pmix_proc_t *proc, const char *key,
                                         const pmix_info_t *info, size_t ninfo,
                                         pmix_value_cbfunc_t cbfunc, void *cbdata)
{
    infos_t all = HISTORY->calls++ ? with(info, ninfo, PMIX_IMMEDIATE, &(bool){true}, PMIX_BOOL)
                                   : INFOS(info, ninfo);
    return real_api.PMIx_Get_nb(proc, key, all.items, all.count, cbfunc, cbdata);
}

DEEP_MUTANT(second_get_nb_does_not_wait, "get.waits-for-each-peer/nb")
{
    api->PMIx_Get_nb = get_nb_waiting_once;
}

static pmix_status_t get_nb_with_8_bit_tags(const pmix_proc_t *proc, const char *key,
                                            const pmix_info_t *info, size_t ninfo,
                                            pmix_value_cbfunc_t cbfunc, void *cbdata)
{
    if (HISTORY->calls++ == 0)
        PMIx_Load_key(HISTORY->key, key);
    return real_api.PMIx_Get_nb(proc, HISTORY->calls == 257 ? HISTORY->key : key, info, ninfo,
                                cbfunc, cbdata);
}

DEEP_MUTANT(get_nb_257_has_the_answer_of_the_first, "get.many-pending")
{
    api->PMIx_Get_nb = get_nb_with_8_bit_tags;
}

static pmix_status_t get_refreshing_thrice(const pmix_proc_t *proc, const char *key,
                                           const pmix_info_t *info, size_t ninfo,
                                           pmix_value_t **value)
{
    bool tired = infos_flag(INFOS(info, ninfo), PMIX_GET_REFRESH_CACHE) && ++HISTORY->calls > 3;
    infos_t all = tired ? mutant_without(info, ninfo, PMIX_GET_REFRESH_CACHE) : INFOS(info, ninfo);
    return real_api.PMIx_Get(proc, key, all.items, all.count, value);
}

DEEP_MUTANT(fourth_refresh_does_nothing, "get.refresh-rounds/other-node-blocking")
{
    api->PMIx_Get = get_refreshing_thrice;
}

typedef struct {
    pmix_value_cbfunc_t cbfunc;
    void *cbdata;
} get_relay_t;

static void relay_one_page(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    enum { PAGE = 4096 };

    const get_relay_t *relay = cbdata;
    if (value && value->type == PMIX_BYTE_OBJECT && value->data.bo.size > PAGE)
        value->data.bo.size = PAGE;
    relay->cbfunc(status, value, relay->cbdata);
}

static pmix_status_t get_nb_one_page(const pmix_proc_t *proc, const char *key,
                                     const pmix_info_t *info, size_t ninfo,
                                     pmix_value_cbfunc_t cbfunc, void *cbdata)
{
    get_relay_t *relay = mutant_keep(sizeof(*relay));
    *relay = (get_relay_t){cbfunc, cbdata};
    return real_api.PMIx_Get_nb(proc, key, info, ninfo, relay_one_page, relay);
}

DEEP_MUTANT(get_nb_gives_4096_bytes_at_most, "put.byte-sizes/4096-same-node")
{
    api->PMIx_Get_nb = get_nb_one_page;
}
