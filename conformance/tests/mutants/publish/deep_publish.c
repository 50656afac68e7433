/* Libraries whose publish, lookup or unpublish goes wrong only after a while, past a size, or in
 * one form. */
#include "conformance/tests/mutants/mutant.h"

/* A counter of one byte for the entries of a call. */
static pmix_status_t publish_counting_in_a_byte(const pmix_info_t *info, size_t ninfo)
{
    return real_api.PMIx_Publish(info, ninfo > UINT8_MAX ? UINT8_MAX : ninfo);
}

DEEP_MUTANT(publish_takes_255_keys_at_most, "publish.many-keys/257")
{
    api->PMIx_Publish = publish_counting_in_a_byte;
}

static pmix_status_t publish_nb_cutting_strings(const pmix_info_t *info, size_t ninfo,
                                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t copy = mutant_without(info, ninfo, "");
    for (pmix_info_t *entry = copy.items; entry < copy.items + copy.count; entry++)
        if (entry->value.type == PMIX_STRING && strlen(entry->value.data.string) > UINT16_MAX)
            entry->value.data.string =
                memcpy(mutant_keep(UINT16_MAX + 1), entry->value.data.string, UINT16_MAX);
    return real_api.PMIx_Publish_nb(copy.items, copy.count, cbfunc, cbdata);
}

DEEP_MUTANT(publish_nb_cuts_a_string_at_65535_bytes, "publish.sizes/nb")
{
    api->PMIx_Publish_nb = publish_nb_cutting_strings;
}

static pmix_status_t publish_with_short_arrays(const pmix_proc_t *proc, const pmix_info_t *info,
                                               size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    for (size_t i = 0; i < ninfo; i++)
        if (info[i].value.type == PMIX_DATA_ARRAY && info[i].value.data.darray->type == PMIX_UINT32)
            info[i].value.data.darray->size &= UINT16_MAX;
    return real_host.publish(proc, info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(server_keeps_an_arrays_length_in_16_bits, "publish.long-array/65537")
{
    host->publish = publish_with_short_arrays;
}

/* The directives of the last call are left in a buffer that the next one uses. */
static pmix_status_t publish_keeping_persistence(const pmix_info_t *info, size_t ninfo)
{
    pmix_info_t *last = MUTANT_STATE(pmix_info_t), *all = mutant_keep((ninfo + 1) * sizeof(*all));
    size_t count = ninfo;
    memcpy(all, info, ninfo * sizeof(*all));
    if (last->key[0] && !infos_find(INFOS(info, ninfo), PMIX_PERSISTENCE))
        all[count++] = *last;
    for (size_t i = 0; i < ninfo; i++)
        if (PMIX_CHECK_KEY(&info[i], PMIX_PERSISTENCE))
            *last = info[i];
    return real_api.PMIx_Publish(all, count);
}

DEEP_MUTANT(publish_inherits_the_last_persistence, "publish.directives-forgotten/blocking")
{
    api->PMIx_Publish = publish_keeping_persistence;
}

static pmix_status_t publish_repeating_its_error(const pmix_info_t *info, size_t ninfo)
{
    pmix_status_t *error = MUTANT_STATE(pmix_status_t);
    if (*error == PMIX_SUCCESS)
        *error = real_api.PMIx_Publish(info, ninfo);
    return *error;
}

DEEP_MUTANT(publish_stays_failed_after_a_duplicate, "publish.after-duplicate/blocking")
{
    api->PMIx_Publish = publish_repeating_its_error;
}

static pmix_status_t lookup_remembering_misses(pmix_pdata_t *data, size_t ndata,
                                               const pmix_info_t *info, size_t ninfo)
{
    char *missed = *MUTANT_STATE(pmix_key_t);
    if (ndata == 1 && PMIx_Check_key(missed, data->key))
        return PMIX_ERR_NOT_FOUND;
    pmix_status_t status = real_api.PMIx_Lookup(data, ndata, info, ninfo);
    if (status == PMIX_ERR_NOT_FOUND)
        PMIx_Load_key(missed, data->key);
    return status;
}

DEEP_MUTANT(lookup_caches_that_a_key_was_not_found, "lookup.after-not-found/blocking")
{
    api->PMIx_Lookup = lookup_remembering_misses;
}

static pmix_status_t lookup_nb_waiting_eight_times(char **keys, const pmix_info_t *info,
                                                   size_t ninfo, pmix_lookup_cbfunc_t cbfunc,
                                                   void *cbdata)
{
    infos_t given = INFOS(info, ninfo);
    if (infos_find(given, PMIX_WAIT) && ++*MUTANT_STATE(unsigned) > 8)
        given = mutant_without(info, ninfo, PMIX_WAIT);
    return real_api.PMIx_Lookup_nb(keys, given.items, given.count, cbfunc, cbdata);
}

DEEP_MUTANT(ninth_waiting_lookup_nb_does_not_wait, "lookup.many-waits/12 lookup.wait-rounds/nb")
{
    api->PMIx_Lookup_nb = lookup_nb_waiting_eight_times;
}

static pmix_status_t lookup_keeping_its_deadline(pmix_pdata_t *data, size_t ndata,
                                                 const pmix_info_t *info, size_t ninfo)
{
    bool *expired = MUTANT_STATE(bool);
    if (*expired && infos_find(INFOS(info, ninfo), PMIX_TIMEOUT))
        return PMIX_ERR_TIMEOUT;
    pmix_status_t status = real_api.PMIx_Lookup(data, ndata, info, ninfo);
    *expired |= status == PMIX_ERR_TIMEOUT;
    return status;
}

DEEP_MUTANT(lookup_times_out_at_once_after_a_timeout, "lookup.after-timeout/blocking")
{
    api->PMIx_Lookup = lookup_keeping_its_deadline;
}

static pmix_status_t lookup_with_a_wrapping_tag(pmix_pdata_t *data, size_t ndata,
                                                const pmix_info_t *info, size_t ninfo)
{
    if (++*MUTANT_STATE(uint8_t) == 0)
        return PMIX_ERR_NOT_FOUND;
    return real_api.PMIx_Lookup(data, ndata, info, ninfo);
}

DEEP_MUTANT(lookup_loses_its_256th_answer, "lookup.repeated/blocking")
{
    api->PMIx_Lookup = lookup_with_a_wrapping_tag;
}

static pmix_status_t lookup_with_short_keys(const pmix_proc_t *proc, char **keys,
                                            const pmix_info_t *info, size_t ninfo,
                                            pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    for (char **key = keys; *key; key++)
        (*key)[strnlen(*key, UINT8_MAX)] = '\0';
    return real_host.lookup(proc, keys, info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(server_cuts_a_lookups_key_at_255_bytes, "publish.long-keys/256")
{
    host->lookup = lookup_with_short_keys;
}

static pmix_status_t unpublish_nb_sixteen(char **keys, const pmix_info_t *info, size_t ninfo,
                                          pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    enum { ROOM = 16 };

    if (PMIx_Argv_count(keys) > ROOM)
        keys = memcpy(mutant_keep((ROOM + 1) * sizeof(*keys)), keys, ROOM * sizeof(*keys));
    return real_api.PMIx_Unpublish_nb(keys, info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(unpublish_nb_removes_sixteen_keys_at_most, "unpublish.some-of-many/nb")
{
    api->PMIx_Unpublish_nb = unpublish_nb_sixteen;
}

/* It believes that nothing is left after it has once removed everything. */
static pmix_status_t unpublish_all_once(char **keys, const pmix_info_t *info, size_t ninfo)
{
    if (!keys && ++*MUTANT_STATE(unsigned) > 1)
        return PMIX_SUCCESS;
    return real_api.PMIx_Unpublish(keys, info, ninfo);
}

DEEP_MUTANT(second_unpublish_of_everything_removes_nothing, "unpublish.all-rounds/blocking")
{
    api->PMIx_Unpublish = unpublish_all_once;
}
