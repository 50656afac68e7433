/* What a host registers, as resources, about the members of a group that formed on other nodes:
 * their jobs and their posted data. */
#include "api/group/group.h"
#include "api/jobinfo/jobinfo.h"
#include "api/keyval/modex.h"

typedef struct {
    pmix_proc_t proc;
    writer_t proc_data;
} member_data_t;

/* The array is a process, perhaps a scope, and then its values. */
static pmix_status_t take_posted(map_t *members, infos_t array, infos_t qualifiers)
{
    const pmix_proc_t *proc = array.count ? infos_proc(INFOS(array.items, 1), PMIX_PROCID) : NULL;
    int64_t scope = PMIX_GLOBAL;
    if (!proc || !proc_is_valid(proc) || proc->rank >= PMIX_RANK_VALID ||
        !infos_integer(array, PMIX_DATA_SCOPE, PMIX_LOCAL, PMIX_GLOBAL, &scope))
        return PMIX_ERR_BAD_PARAM;
    proc_key_t key;
    size_t key_size = proc_key(&key, proc->nspace, proc->rank);
    member_data_t *posted = map_get(members, &key, key_size);
    if (!posted)
        map_put(members, &key, key_size,
                posted = mem_copy(&(member_data_t){.proc = *proc}, sizeof(*posted)));
    for (const pmix_info_t *entry = array.items + 1; entry < array.items + array.count; entry++)
        if (!PMIX_CHECK_KEY(entry, PMIX_DATA_SCOPE))
            proc_data_write(&posted->proc_data, entry->key, (pmix_scope_t)scope, qualifiers,
                            &entry->value);
    return posted->proc_data.status;
}

/* Group information is qualified by its context id. An array may hold one array for each member. */
static pmix_status_t take_group_info(map_t *members, infos_t array, const pmix_value_t *context)
{
    pmix_status_t status = context ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
    if (context && (!array.count || !infos_in(&array.items[0].value).count)) {
        pmix_info_t qualifier = {PMIX_GROUP_CONTEXT_ID, PMIX_INFO_QUALIFIER, *context};
        return take_posted(members, array, (infos_t){&qualifier, 1});
    }
    for (size_t i = 0; i < array.count && status == PMIX_SUCCESS; i++)
        status = take_group_info(members, infos_in(&array.items[i].value), context);
    return status;
}

/* As commit 0, so that anything from the process itself replaces it. */
static void store_posted(server_t *server, const member_data_t *posted)
{
    writer_t exported = {0}, out = {0};
    proc_entries_export(posted->proc_data.bytes.data, posted->proc_data.bytes.size, &exported);
    modex_blob_write_entry(
        &out, posted->proc.nspace,
        (modex_entry_t){{NULL, exported.bytes.data, exported.bytes.size}, posted->proc.rank, 0});
    free(exported.bytes.data);
    modex_blob_t *blob = modex_blob_open(out.bytes.data, out.bytes.size, free, out.bytes.data);
    if (blob)
        modex_add(server, blob, 0);
}

pmix_status_t bootstrap_take(server_t *server, infos_t info, infos_t *rest)
{
    pmix_status_t status = PMIX_SUCCESS;
    map_t members = {0};
    for (size_t i = 0; i < info.count && status == PMIX_SUCCESS; i++) {
        const pmix_info_t *entry = &info.items[i];
        if (PMIX_CHECK_KEY(entry, PMIX_GROUP_JOB_INFO))
            status = job_info_take(server, &entry->value);
        else if (PMIX_CHECK_KEY(entry, PMIX_GROUP_ENDPT_DATA))
            status = take_posted(&members, infos_in(&entry->value), (infos_t){0});
        else if (PMIX_CHECK_KEY(entry, PMIX_GROUP_INFO) ||
                 PMIX_CHECK_KEY(entry, PMIX_GROUP_INFO_ARRAY))
            status = take_group_info(&members, infos_in(&entry->value),
                                     infos_find(info, PMIX_GROUP_CONTEXT_ID));
        else if (!PMIX_CHECK_KEY(entry, PMIX_GROUP_CONTEXT_ID))
            infos_append(rest, entry);
    }
    member_data_t *posted;
    MAP_EACH (&members, posted) {
        if (status == PMIX_SUCCESS)
            store_posted(server, posted);
        free(posted->proc_data.bytes.data);
    }
    map_clear(&members, free);
    return status;
}
