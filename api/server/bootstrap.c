#include "api/server/bootstrap.h"

#include "api/server/modex.h"

SUPPORT(PMIx_server_collect_job_info, ROLE_SERVER, NULL, no_attributes);

bool bootstrap_write_job(writer_t *out, const server_t *server, const char *name)
{
    const nspace_t *nspace = server_nspace(server, name);
    if (!nspace || (!nspace->registered && !nspace->job->realms.entries))
        return false;
    infos_t data = job_export(nspace->job);
    write_string(out, nspace->job->nspace);
    write_infos(out, data);
    infos_free(&data);
    return true;
}

pmix_status_t PMIx_server_collect_job_info(pmix_proc_t *procs, size_t nprocs,
                                           pmix_data_buffer_t *dbuf)
{
    ENTER(library, NEED_SERVER);
    if (!procs || !nprocs || !dbuf)
        return PMIX_ERR_BAD_PARAM;
    pmix_status_t status = PMIX_SUCCESS;
    map_t seen = {0};
    bool any = false;
    for (pmix_proc_t *proc = procs; proc < procs + nprocs && status == PMIX_SUCCESS; proc++) {
        writer_t job = {0};
        if (map_put(&seen, proc->nspace, strnlen(proc->nspace, PMIX_MAX_NSLEN), proc) ||
            !bootstrap_write_job(&job, library->server, proc->nspace))
            continue;
        any = true;
        status =
            job.status != PMIX_SUCCESS
                ? job.status
                : PMIx_Data_pack(NULL, dbuf, &(pmix_byte_object_t){job.bytes.data, job.bytes.size},
                                 1, PMIX_BYTE_OBJECT);
        free(job.bytes.data);
    }
    map_clear(&seen, NULL);
    return any ? status : PMIX_ERR_NOT_FOUND;
}

/* What the host has registered itself stands. */
static pmix_status_t take_job(server_t *server, pmix_byte_object_t packed)
{
    reader_t in = reader_on(packed.bytes, packed.size);
    const char *name = read_string(&in);
    infos_t data = read_infos(&in);
    pmix_status_t status =
        in.status == PMIX_SUCCESS && name && name[0] ? PMIX_SUCCESS : PMIX_ERR_UNPACK_FAILURE;
    nspace_t *nspace = status == PMIX_SUCCESS ? server_add_nspace(server, name) : NULL;
    if (nspace && !nspace->registered)
        status = job_register(nspace->job, data);
    /* With no client here, nothing more is going to be said of it. */
    if (status == PMIX_SUCCESS && !nspace->registered && !nspace->peers.entries) {
        nspace->registered = true;
        TELL_WATCHERS(registered, server, nspace);
    }
    infos_free(&data);
    return status;
}

/* The bytes are those of a buffer that PMIx_server_collect_job_info has filled. */
static pmix_status_t take_jobs(server_t *server, const pmix_value_t *value)
{
    if (value->type != PMIX_BYTE_OBJECT || !value->data.bo.bytes)
        return PMIX_ERR_BAD_PARAM;
    char *bytes = value->data.bo.bytes;
    size_t size = value->data.bo.size;
    pmix_data_buffer_t buffer = {bytes, bytes + size, bytes, size, size};
    pmix_status_t status = PMIX_SUCCESS;
    while (status == PMIX_SUCCESS && buffer.unpack_ptr < buffer.pack_ptr) {
        pmix_byte_object_t job = {0};
        status = PMIx_Data_unpack(NULL, &buffer, &job, &(int32_t){1}, PMIX_BYTE_OBJECT);
        if (status == PMIX_SUCCESS)
            status = take_job(server, job);
        free(job.bytes);
    }
    return status;
}

typedef struct {
    pmix_proc_t proc;
    writer_t card;
} posted_t;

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
    posted_t *posted = map_get(members, &key, key_size);
    if (!posted)
        map_put(members, &key, key_size,
                posted = mem_copy(&(posted_t){.proc = *proc}, sizeof(*posted)));
    for (const pmix_info_t *entry = array.items + 1; entry < array.items + array.count; entry++)
        if (!PMIX_CHECK_KEY(entry, PMIX_DATA_SCOPE))
            card_write(&posted->card, entry->key, (pmix_scope_t)scope, qualifiers, &entry->value);
    return posted->card.status;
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
static void deal(server_t *server, const posted_t *posted)
{
    nspace_t nspace = {.job = job_new(posted->proc.nspace, server->hostname)};
    peer_t peer = {.nspace = &nspace,
                   .rank = posted->proc.rank,
                   .card = blob_new(posted->card.bytes.data, posted->card.bytes.size)};
    writer_t out = {0};
    deck_write(&out, &peer);
    deck_t *deck = deck_open(out.bytes.data, out.bytes.size, free, out.bytes.data);
    if (deck)
        modex_add(server, deck);
    counted_drop(peer.card);
    counted_drop(nspace.job);
}

pmix_status_t bootstrap_take(server_t *server, infos_t info, infos_t *rest)
{
    pmix_status_t status = PMIX_SUCCESS;
    map_t members = {0};
    for (size_t i = 0; i < info.count && status == PMIX_SUCCESS; i++) {
        const pmix_info_t *entry = &info.items[i];
        if (PMIX_CHECK_KEY(entry, PMIX_GROUP_JOB_INFO))
            status = take_jobs(server, &entry->value);
        else if (PMIX_CHECK_KEY(entry, PMIX_GROUP_ENDPT_DATA))
            status = take_posted(&members, infos_in(&entry->value), (infos_t){0});
        else if (PMIX_CHECK_KEY(entry, PMIX_GROUP_INFO) ||
                 PMIX_CHECK_KEY(entry, PMIX_GROUP_INFO_ARRAY))
            status = take_group_info(&members, infos_in(&entry->value),
                                     infos_find(info, PMIX_GROUP_CONTEXT_ID));
        else if (!PMIX_CHECK_KEY(entry, PMIX_GROUP_CONTEXT_ID))
            infos_append(rest, entry);
    }
    posted_t *posted;
    MAP_EACH (&members, posted) {
        if (status == PMIX_SUCCESS)
            deal(server, posted);
        free(posted->card.bytes.data);
    }
    map_clear(&members, free);
    return status;
}
