#include "sim/host/query/hardware_keys.h"

REGISTRY_DECLARE(query_keys);

const query_key_t *hardware_key(const char *key)
{
    /* Every get of a reserved key comes here, so most are turned away before the registry is
     * searched. */
    static const char *const prefixes[] = {"pmix.fab",         "pmix.strg.",
                                           PMIX_SWITCH_PEERS,  PMIX_DEVICE_DISTANCES,
                                           PMIX_CPUSET_BITMAP, PMIX_LOCAL_CPUSETS};
    const query_key_t *row;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (strncmp(key, prefixes[i], strlen(prefixes[i])) != 0)
            continue;
        REGISTRY_EACH (query_keys, row)
            if (strcmp(row->key, key) == 0)
                return row;
    }
    return NULL;
}

void hardware_spell_out(const key_subject_t *subject, infos_t *data)
{
    static const struct {
        realm_t realm;
        const char *key;
    } spelt[] = {{REALM_JOB, PMIX_FABRIC_VENDOR},    {REALM_JOB, PMIX_FABRIC_IDENTIFIER},
                 {REALM_JOB, PMIX_FABRIC_INDEX},     {REALM_JOB, PMIX_FABRIC_NUM_DEVICES},
                 {REALM_JOB, PMIX_FABRIC_GROUPS},    {REALM_JOB, PMIX_FABRIC_PLANE},
                 {REALM_JOB, PMIX_FABRIC_SWITCH},    {REALM_JOB, PMIX_FABRIC_DIMS},
                 {REALM_JOB, PMIX_FABRIC_SHAPE},     {REALM_JOB, PMIX_FABRIC_SHAPE_STRING},
                 {REALM_NODE, PMIX_FABRIC_DEVICES},  {REALM_NODE, PMIX_FABRIC_COORDINATES},
                 {REALM_PROC, PMIX_FABRIC_ENDPT},    {REALM_PROC, PMIX_SWITCH_PEERS},
                 {REALM_PROC, PMIX_DEVICE_DISTANCES}};

    query_context_t query = {.cluster = subject->cluster,
                             .job = subject->job,
                             .rank = subject->id,
                             .node = subject->node};
    for (size_t i = 0; i < COUNT_OF(spelt); i++) {
        pmix_value_t value;
        query.key = spelt[i].key;
        if (spelt[i].realm == subject->realm &&
            hardware_key(query.key)->answer(&query, &value) == PMIX_SUCCESS)
            infos_slot(data, query.key)->value = value;
    }
}
