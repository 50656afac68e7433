/* Query keys about the host itself: its servers, and what it offers. */
#include "sim/cluster/host_slots.h"
#include "sim/host/jobinfo/job_keys.h"
#include "sim/host/query/query_target.h"
#include "sim/host/upcall.h"

#include <time.h>

REGISTRY_DECLARE(query_keys);
REGISTRY_DECLARE(upcalls);

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static pmix_status_t supported_keys(const query_context_t *query, pmix_value_t *value)
{
    const char **keys = NULL;
    size_t count = 0;
    const query_key_t *row;
    REGISTRY_EACH (query_keys, row)
        *PUSH(keys, count) = row->key;
    for (size_t i = 0; i < job_key_count; i++)
        if (is_reserved_query_key(job_keys[i].key))
            *PUSH(keys, count) = job_keys[i].key;
    if (count)
        qsort(keys, count, sizeof(*keys), by_text);
    bytes_t list = {0};
    for (size_t i = 0; i < count; i++)
        if (!i || strcmp(keys[i], keys[i - 1]) != 0)
            bytes_join(&list, ",", keys[i]);
    free(keys);
    return give_list(value, &list);
}

/* NULL if the host leaves the slot empty. */
static const upcall_t *offered(const query_context_t *query, const char *slot)
{
    const upcall_t *upcall;
    REGISTRY_EACH (upcalls, upcall)
        if (strcmp(upcall->slot, slot) == 0 &&
            !(query->cluster->empty_slots >> host_slot_index(slot) & 1))
            return upcall;
    return NULL;
}

static pmix_status_t spawn_attributes(const query_context_t *query, pmix_value_t *value)
{
    bool all = strcmp(query->key, PMIX_QUERY_SPAWN_SUPPORT) == 0;
    const upcall_t *spawn = offered(query, "spawn");
    bytes_t list = {0};
    for (const char *const *key = spawn ? spawn->attributes : NULL; key && *key; key++)
        if (all || strstr(attribute_display(*key), "_DEBUG") || strcmp(*key, PMIX_COSPAWN_APP) == 0)
            bytes_join(&list, ",", *key);
    return give_list(value, &list);
}

/* Slots that the library calls of its own accord, rather than for an operation that was asked for.
 */
static bool is_housekeeping(const char *slot)
{
    return strstr(slot, "_connected") || strcmp(slot, "client_finalized") == 0 ||
           strcmp(slot, "listener") == 0;
}

static pmix_status_t authorizations(const query_context_t *query, pmix_value_t *value)
{
    char **names = NULL;
    size_t count = 0;
    for (const char *const *slot = host_slot_names; *slot; slot++)
        if (offered(query, *slot) && !is_housekeeping(*slot))
            *PUSH(names, count) = mem_strdup(*slot);
    return give_array(value, PMIX_STRING, names, count);
}

/* A node has one server. Its start is given in UTC, so that a run is the same anywhere. */
static pmix_status_t available_servers(const query_context_t *query, pmix_value_t *value)
{
    /* It comes from another process, and asctime_r has room for four digits of a year. */
    time_t seconds = (time_t)(uint32_t)query->server_start;
    char start[sizeof("Thu Jan  1 00:00:00 1970\n")];
    infos_t about = {0}, servers = {0};
    infos_add(&about, PMIX_NSPACE, HOST_NSPACE, PMIX_STRING);
    infos_add(&about, PMIX_RANK, &query->node, PMIX_PROC_RANK);
    infos_add(&about, PMIX_SERVER_HOSTNAME, query->cluster->nodes[query->node].name, PMIX_STRING);
    infos_add(&about, PMIX_SERVER_START_TIME, asctime_r(gmtime_r(&seconds, &(struct tm){0}), start),
              PMIX_STRING);
    infos_nest(&servers, PMIX_SERVER_INFO_ARRAY, &about);
    return give_infos(value, servers);
}

QUERY_KEY(PMIX_QUERY_SUPPORTED_KEYS, supported_keys, NULL);
QUERY_KEY(PMIX_QUERY_SPAWN_SUPPORT, spawn_attributes, NULL);
QUERY_KEY(PMIX_QUERY_DEBUG_SUPPORT, spawn_attributes, NULL);
QUERY_KEY(PMIX_QUERY_AUTHORIZATIONS, authorizations, NULL);
QUERY_KEY(PMIX_QUERY_AVAIL_SERVERS, available_servers, NULL);
