#include "api/jobinfo/realms.h"
#include "api/jobinfo/job_data.h"

const realm_keys_t realm_keys[REALM_COUNT] = {
    [REALM_SESSION] = {PMIX_SESSION_INFO_ARRAY, PMIX_SESSION_ID, PMIX_SESSION_INFO},
    [REALM_JOB] = {PMIX_JOB_INFO_ARRAY, NULL, PMIX_JOB_INFO},
    [REALM_APP] = {PMIX_APP_INFO_ARRAY, PMIX_APPNUM, PMIX_APP_INFO},
    [REALM_NODE] = {PMIX_NODE_INFO_ARRAY, PMIX_NODEID, PMIX_NODE_INFO},
    [REALM_PROC] = {PMIX_PROC_INFO_ARRAY, PMIX_RANK, PMIX_PROC_INFO_KEY},
};

realm_t realm_of_array(const pmix_info_t *entry)
{
    realm_t realm = 0;
    while (realm < REALM_COUNT && !PMIX_CHECK_KEY(entry, realm_keys[realm].array))
        realm++;
    return realm;
}

bool key_has_no_realm(const char *key)
{
    static const char *const fabric[] = {
        PMIX_FABRIC_COST_MATRIX, PMIX_FABRIC_GROUPS,       PMIX_FABRIC_PLANE,
        PMIX_FABRIC_SWITCH,      PMIX_FABRIC_VENDOR,       PMIX_FABRIC_IDENTIFIER,
        PMIX_FABRIC_INDEX,       PMIX_FABRIC_NUM_DEVICES,  PMIX_FABRIC_DIMS,
        PMIX_FABRIC_SHAPE,       PMIX_FABRIC_SHAPE_STRING, NULL};
    return argv_has(fabric, key);
}

bool realm_takes_lone_key(realm_t realm, const char *key)
{
    static const char *const session[] = {PMIX_SESSION_ID,
                                          PMIX_UNIV_SIZE,
                                          PMIX_CLUSTER_ID,
                                          PMIX_RM_NAME,
                                          PMIX_RM_VERSION,
                                          PMIX_SERVER_HOSTNAME,
                                          NULL};
    static const char *const app[] = {PMIX_APPNUM,        PMIX_APP_SIZE, PMIX_APPLDR,
                                      PMIX_WDIR,          PMIX_APP_ARGV, PMIX_APP_MAP_TYPE,
                                      PMIX_APP_MAP_REGEX, NULL};
    static const char *const node[] = {PMIX_NODEID,
                                       PMIX_HOSTNAME,
                                       PMIX_HOSTNAME_ALIASES,
                                       PMIX_LOCAL_SIZE,
                                       PMIX_NODE_SIZE,
                                       PMIX_LOCALLDR,
                                       PMIX_LOCAL_PEERS,
                                       PMIX_NODE_OVERSUBSCRIBED,
                                       PMIX_TMPDIR,
                                       PMIX_NSDIR,
                                       PMIX_LOCAL_PROCS,
                                       PMIX_LOCAL_CPUSETS,
                                       PMIX_AVAIL_PHYS_MEMORY,
                                       NULL};
    static const char *const *const lone[REALM_COUNT] = {
        [REALM_SESSION] = session, [REALM_APP] = app, [REALM_NODE] = node};
    return argv_has(lone[realm], key);
}

bool realm_misses_rank(const char *key, pmix_rank_t rank, infos_t directives)
{
    static const char *const of_process[] = {PMIX_NODEID, PMIX_APPNUM, NULL};
    static const char *const of_job[] = {PMIX_JOB_SIZE,
                                         PMIX_MAX_PROCS,
                                         PMIX_NUM_SLOTS,
                                         PMIX_NUM_NODES,
                                         PMIX_NODE_LIST,
                                         PMIX_NUM_ALLOCATED_NODES,
                                         PMIX_ALLOCATED_NODELIST,

                                         PMIX_JOBID,
                                         PMIX_JOB_NUM_APPS,
                                         PMIX_NPROC_OFFSET,
                                         PMIX_CMD_LINE,
                                         PMIX_NSDIR,
                                         NULL};
    if (!argv_has(rank < PMIX_RANK_VALID ? of_job : of_process, key))
        return false;
    for (realm_t realm = 0; realm < REALM_COUNT; realm++)
        if (realm_keys[realm].id && infos_find(directives, realm_keys[realm].id))
            return false;
    return realm_directed(directives) == REALM_COUNT && !infos_find(directives, PMIX_HOSTNAME);
}

#define PLACE(realm, id) (const uint32_t[]){realm, id}, 2 * sizeof(uint32_t)

infos_t realms_find(const map_t *realms, realm_t realm, uint32_t id)
{
    const realm_file_t *file = map_get(realms, PLACE(realm, id));
    return file ? file->infos : (infos_t){0};
}

void realms_add(map_t *realms, realm_t realm, uint32_t id, const pmix_info_t *entry)
{
    realm_file_t *file = map_get(realms, PLACE(realm, id));
    if (!file) {
        file = mem_copy(&(realm_file_t){.realm = realm, .id = id}, sizeof(*file));
        map_put(realms, PLACE(realm, id), file);
    }
    infos_append(&file->infos, entry);
}

static void free_file(void *file)
{
    infos_free(&((realm_file_t *)file)->infos);
    free(file);
}

void realms_clear(map_t *realms)
{
    map_clear(realms, free_file);
}
