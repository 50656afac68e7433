/* What a request's attributes ask of the scheduler. */
#include "sim/host/scheduler/alloc_request.h"

#include <ctype.h>

enum { MEBIBYTE = 1 << 20 };

/* "months:days:hours:minutes:seconds", of which any leading fields may be left out. */
static bool parse_time(const char *text, int64_t *seconds)
{
    /* Days in a month, hours in a day, minutes in an hour and seconds in a minute. */
    static const int64_t per_next[] = {30, 24, 60, 60};
    size_t colons = 0;
    for (const char *at = text; *at; at++)
        colons += *at == ':';
    if (colons > COUNT_OF(per_next))
        return false;
    for (*seconds = 0;; colons--) {
        char *end;
        unsigned long long field = strtoull(text, &end, 10);
        if (!isdigit((unsigned char)*text) || field > UINT32_MAX || *end != (colons ? ':' : '\0'))
            return false;
        *seconds += (int64_t)field;
        if (!colons)
            return *seconds <= UINT32_MAX;
        *seconds *= per_next[COUNT_OF(per_next) - colons];
        text = end + 1;
    }
}

bool alloc_request_read_time(infos_t info, const char *key, vtime_t *time)
{
    const char *text = infos_string(info, key);
    int64_t seconds = 0;
    bool valid =
        text ? parse_time(text, &seconds) : infos_integer(info, key, 0, UINT32_MAX, &seconds);
    *time = valid ? (vtime_t)seconds * SECOND : 0;
    return valid;
}

static pmix_status_t read_blocks(management_request_t *request, infos_t info, demand_t *demand)
{
    const char *name = infos_string(info, PMIX_ALLOC_RES_BLOCK);
    int64_t count = 1;
    if (!infos_integer(info, PMIX_ALLOC_NUM_BLOCKS, 0, INT64_MAX, &count) ||
        (!name &&
         (infos_find(info, PMIX_ALLOC_NUM_BLOCKS) || infos_find(info, PMIX_ALLOC_RES_BLOCK))))
        return management_refuse(request, PMIX_ERR_BAD_PARAM, "blocks need a name and a count");
    if (!name)
        return PMIX_SUCCESS;
    const resource_block_t *block = scheduler_block(controller_scheduler(request->controller),
                                                    management_session(request), name);
    if (!block)
        return management_refuse(request, PMIX_ERR_NOT_FOUND, "there is no resource block \"%s\"",
                                 name);
    for (size_t i = 0; i < block->unit_count; i++) {
        uint64_t total;
        demand_add(demand, block->units[i].type,
                   __builtin_mul_overflow(block->units[i].count, count, &total) ? UINT64_MAX
                                                                                : total);
    }
    return PMIX_SUCCESS;
}

pmix_status_t alloc_request_read(management_request_t *request, infos_t info,
                                 alloc_request_t *alloc_request)
{
    demand_t *demand = &alloc_request->demand;
    const pmix_value_t *memory = infos_find(info, PMIX_ALLOC_MEM_SIZE);
    const float most_mebibytes = 1e12F; /* so that the bytes fit 64 bits */
    int64_t nodes = 0, cpus = 0;
    if (!infos_integer(info, PMIX_ALLOC_NUM_NODES, 0, INT64_MAX, &nodes) ||
        !infos_integer(info, PMIX_ALLOC_NUM_CPUS, 0, INT64_MAX, &cpus))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "a number of nodes or CPUs is not a count");
    if (!alloc_request_read_time(info, PMIX_ALLOC_TIME, &alloc_request->time))
        return management_refuse(
            request, PMIX_ERR_BAD_PARAM,
            "PMIX_ALLOC_TIME is neither seconds nor months:days:hours:minutes:seconds");
    if (memory && (memory->type != PMIX_FLOAT ||
                   !(memory->data.fval >= 0 && memory->data.fval < most_mebibytes)))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "PMIX_ALLOC_MEM_SIZE is not an amount of memory");
    if ((infos_find(info, PMIX_ALLOC_NODE_LIST) &&
         !node_list_read(request->cluster, infos_string(info, PMIX_ALLOC_NODE_LIST),
                         &demand->named)) ||
        (infos_find(info, PMIX_ALLOC_EXCLUDE) &&
         !node_list_read(request->cluster, infos_string(info, PMIX_ALLOC_EXCLUDE),
                         &demand->excluded)))
        return management_refuse(request, PMIX_ERR_BAD_PARAM,
                                 "a list of nodes names what is not a node");
    demand->node_memory = memory ? (uint64_t)((double)memory->data.fval * MEBIBYTE) : 0;
    demand_add(demand, PMIX_DEVTYPE_NODE, (uint64_t)nodes);
    demand_add(demand, PMIX_DEVTYPE_HWT, (uint64_t)cpus);
    return read_blocks(request, info, demand);
}
