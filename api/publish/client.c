/* Publish, lookup and unpublish. The datastore is the host's, so directives pass through. */
#include "api/core/call.h"
#include "api/publish/publish.h"

#include <pmixsim/map.h>

SUPPORT(PMIx_Publish, ROLE_CLIENT, "publish", no_attributes);
SUPPORT(PMIx_Publish_nb, ROLE_CLIENT, "publish", no_attributes);
SUPPORT(PMIx_Lookup, ROLE_CLIENT, "lookup", no_attributes);
SUPPORT(PMIx_Lookup_nb, ROLE_CLIENT, "lookup", no_attributes);
SUPPORT(PMIx_Unpublish, ROLE_CLIENT, "unpublish", no_attributes);
SUPPORT(PMIx_Unpublish_nb, ROLE_CLIENT, "unpublish", no_attributes);

static bool keys_are_valid(char **keys)
{
    for (; keys && *keys; keys++)
        if (!key_is_valid(*keys))
            return false;
    return true;
}

static message_t *request_for(const operation_t *operation, char **keys, infos_t info)
{
    message_t *message = message_new(operation, TO_SERVER);
    write_item(&message->body, TYPE_ARGV, &keys);
    write_infos(&message->body, info);
    return message;
}

static pmix_status_t publish(infos_t info, pmix_op_cbfunc_t cbfunc, void *cbdata, const char *name)
{
    ENTER(library, NEED_LINK);
    if (!info.count)
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < info.count; i++)
        if (!key_is_valid(info.items[i].key))
            return PMIX_ERR_BAD_PARAM;
    return call_for_status(library, request_for(&publish_operation, NULL, info), cbfunc, cbdata,
                           name);
}

pmix_status_t PMIx_Publish(const pmix_info_t *info, size_t ninfo)
{
    return publish(INFOS(info, ninfo), NULL, NULL, __func__);
}

pmix_status_t PMIx_Publish_nb(const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                              void *cbdata)
{
    return publish(INFOS(info, ninfo), cbfunc, cbdata, __func__);
}

static pmix_status_t unpublish(char **keys, infos_t info, pmix_op_cbfunc_t cbfunc, void *cbdata,
                               const char *name)
{
    ENTER(library, NEED_LINK);
    if (!keys_are_valid(keys))
        return PMIX_ERR_BAD_PARAM;
    return call_for_status(library, request_for(&unpublish_operation, keys, info), cbfunc, cbdata,
                           name);
}

pmix_status_t PMIx_Unpublish(char **keys, const pmix_info_t *info, size_t ninfo)
{
    return unpublish(keys, INFOS(info, ninfo), NULL, NULL, __func__);
}

pmix_status_t PMIx_Unpublish_nb(char **keys, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return unpublish(keys, INFOS(info, ninfo), cbfunc, cbdata, __func__);
}

static void finish_lookup(library_t *library, call_t *call, message_t *reply)
{
    size_t count;
    reader_t in = message_reader(reply);
    pmix_pdata_t *found = read_items(&in, PMIX_PDATA, &count);
    call->callback.lookup(reply->status, found, count, call->cbdata);
    PMIx_Pdata_free(found, count);
}

pmix_status_t PMIx_Lookup_nb(char **keys, const pmix_info_t *info, size_t ninfo,
                             pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_LINK);
    if (!keys || !*keys || !keys_are_valid(keys) || !cbfunc)
        return PMIX_ERR_BAD_PARAM;
    call_t *call = call_new(sizeof(*call), finish_lookup, cbdata);
    call->callback.lookup = cbfunc;
    return call_send(library, call, request_for(&lookup_operation, keys, INFOS(info, ninfo)));
}

typedef struct {
    waiter_t waiter;
    pmix_pdata_t *data;
    size_t count;
} lookup_waiter_t;

static void looked_up(pmix_status_t status, pmix_pdata_t *found, size_t count, void *cbdata)
{
    lookup_waiter_t *pending = cbdata;
    map_t answers = {0};
    for (size_t i = 0; i < count; i++)
        map_put(&answers, TEXT_KEY(found[i].key), &found[i]);
    for (size_t i = 0; i < pending->count; i++) {
        pmix_pdata_t *slot = &pending->data[i];
        const pmix_pdata_t *answer = map_get(&answers, TEXT_KEY(slot->key));
        PMIx_Value_construct(&slot->value);
        if (answer) {
            slot->proc = answer->proc;
            PMIx_Value_xfer(&slot->value, &answer->value);
        }
    }
    map_clear(&answers, NULL);
    if (status == PMIX_ERR_PARTIAL_SUCCESS &&
        !profile_has(port_profile(), SWITCH_LOOKUP_REPORTS_PARTIAL)) {
        status = PMIX_SUCCESS;
        if (port_tracing())
            port_trace("lookup.partial", NULL);
    }
    waiter_done(status, &pending->waiter);
}

static pmix_status_t start_lookup(lookup_waiter_t *pending, const pmix_info_t *info, size_t ninfo)
{
    char **keys = mem_array(pending->count + 1, sizeof(char *));
    for (size_t i = 0; i < pending->count; i++)
        keys[i] = pending->data[i].key;
    pmix_status_t status = PMIx_Lookup_nb(keys, info, ninfo, looked_up, pending);
    free(keys);
    return status;
}

pmix_status_t PMIx_Lookup(pmix_pdata_t *data, size_t ndata, const pmix_info_t *info, size_t ninfo)
{
    ENTER(library, NEED_LINK);
    if (!data || !ndata)
        return PMIX_ERR_BAD_PARAM;
    lookup_waiter_t pending = {.data = data, .count = ndata};
    return BLOCK_ON(&pending.waiter, start_lookup(&pending, info, ninfo));
}
