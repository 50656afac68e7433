/* The query key about the devices of the requester's node. */
#include "sim/cluster/devices.h"
#include "sim/host/query/qualifier.h"

static pmix_status_t devices(const query_context_t *query, pmix_value_t *value)
{
    int64_t types = PMIX_DEVTYPE_UNKNOWN;
    size_t count;
    if (!qualifier_mask(query, PMIX_DEVICE_TYPE, PMIX_DEVTYPE, &types))
        return PMIX_ERR_BAD_PARAM;
    pmix_device_t *found =
        node_devices(query->cluster, query->node, (pmix_device_type_t)types, &count);
    if (!count)
        return PMIX_ERR_NOT_FOUND;
    value_adopt_array(value, PMIX_DEVICE, found, count);
    return PMIX_SUCCESS;
}

static const char *const by_type[] = {PMIX_DEVICE_TYPE, NULL};

QUERY_KEY(PMIX_QUERY_DEVICES, devices, by_type);
