/* An inventory is one PMIX_NODE_INFO_ARRAY for each node. One that is delivered is kept among the
 * resources, so every job can read it. */
#include "api/core/server.h"
#include "api/jobinfo/realms.h"
#include "api/jobinfo/resources.h"

#include <pmixsim/hardware.h>

static const char *const attributes[] = {PMIX_HOSTNAME, PMIX_NODEID, NULL};
SUPPORT(PMIx_server_collect_inventory, ROLE_SERVER, NULL, attributes);
SUPPORT(PMIx_server_deliver_inventory, ROLE_SERVER, NULL, attributes);

typedef struct {
    infos_t nodes;
    pmix_info_cbfunc_t cbfunc;
    void *cbdata;
} inventory_reply_t;

static void free_reply(void *reply)
{
    infos_free(&((inventory_reply_t *)reply)->nodes);
    free(reply);
}

static void deliver(void *argument)
{
    inventory_reply_t *reply = argument;
    reply->cbfunc(PMIX_SUCCESS, reply->nodes.items, reply->nodes.count, reply->cbdata, free_reply,
                  reply);
}

/* Each is a PMIX_FABRIC_DEVICE, the only array that the documents have for a device. */
static void add_devices(infos_t *node, const char *hostname)
{
    size_t count;
    placed_device_t *devices = port_devices(&count);
    for (size_t i = 0; i < count; i++) {
        infos_t device = {0};
        infos_add(&device, PMIX_FABRIC_DEVICE_NAME, devices[i].name, PMIX_STRING);
        *(char **)value_make(&infos_slot(&device, PMIX_DEVICE_ID)->value, PMIX_STRING) =
            device_uuid(hostname, devices[i].name);
        infos_add(&device, PMIX_DEVICE_TYPE, &devices[i].type, PMIX_DEVTYPE);
        infos_nest(node, PMIX_FABRIC_DEVICE, &device);
    }
    free(devices);
}

static infos_t collect(server_t *server, infos_t directives)
{
    infos_t nodes = {0}, own = {0}, registered = resources_list(server);
    bool gateway = infos_flag(server->settings, PMIX_SERVER_GATEWAY);
    infos_add(&own, PMIX_HOSTNAME, server->hostname, PMIX_STRING);
    add_devices(&own, server->hostname);
    for (size_t i = 0; i < registered.count; i++) {
        infos_t array = infos_in(&registered.items[i].value);
        if (realm_of_array(&registered.items[i]) != REALM_NODE)
            continue;
        if (array_is_of_node(array, INFOS(own.items, 1))) {
            for (size_t n = 0; n < array.count; n++)
                if (!PMIX_CHECK_KEY(&array.items[n], PMIX_HOSTNAME))
                    infos_append(&own, &array.items[n]);
        } else if (gateway && array_is_of_node(array, directives)) {
            infos_append(&nodes, &registered.items[i]);
        }
    }
    /* An id cannot rule out a node that has none, so it labels that node. */
    if (!infos_find(own, PMIX_NODEID) && infos_find(directives, PMIX_NODEID) &&
        !infos_find(directives, PMIX_HOSTNAME) && !nodes.count)
        PMIx_Value_xfer(&infos_slot(&own, PMIX_NODEID)->value, infos_find(directives, PMIX_NODEID));
    if (array_is_of_node(own, directives))
        infos_nest(&nodes, PMIX_NODE_INFO_ARRAY, &own);
    infos_free(&own);
    return nodes;
}

pmix_status_t PMIx_server_collect_inventory(pmix_info_t *directives, size_t ndirs,
                                            pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!cbfunc || (!directives && ndirs))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(INFOS(directives, ndirs), attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    inventory_reply_t reply = {collect(library->server, INFOS(directives, ndirs)), cbfunc, cbdata};
    port_after(0, deliver, free_reply, mem_copy(&reply, sizeof(reply)));
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_server_deliver_inventory(pmix_info_t *info, size_t ninfo,
                                            pmix_info_t *directives, size_t ndirs,
                                            pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_SERVER);
    infos_t nodes = {0}, loose = {0}, labels = INFOS(directives, ndirs);
    if ((!info && ninfo) || (!directives && ndirs))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(labels, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    for (size_t i = 0; i < ninfo; i++)
        infos_append(realm_of_array(&info[i]) == REALM_NODE ? &nodes : &loose, &info[i]);
    /* What is in no array belongs to the node that the directives name, or else to this one. */
    for (const char *const *key = attributes; loose.count && *key; key++)
        if (infos_find(labels, *key) && !infos_find(loose, *key))
            PMIx_Value_xfer(&infos_slot(&loose, *key)->value, infos_find(labels, *key));
    if (loose.count)
        infos_nest(&nodes, PMIX_NODE_INFO_ARRAY, &loose);
    pmix_status_t status = resources_add(library->server, nodes);
    infos_free(&nodes);
    return library_finish(status, cbfunc, cbdata);
}
