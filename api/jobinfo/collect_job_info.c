/* What one server hands another about jobs that it has not been told of.
 *
 * A job's packed data is its namespace and then its infos, as <pmixsim/wire.h> has them. */
#include "api/core/hooks.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/jobinfo.h"

SUPPORT(PMIx_server_collect_job_info, ROLE_SERVER, NULL, no_attributes);

bool job_info_write(writer_t *out, const server_t *server, const char *name)
{
    const nspace_t *nspace = server_nspace(server, name);
    if (!nspace || (!nspace->registered && !job_has_entries(nspace->job)))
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
            !job_info_write(&job, library->server, proc->nspace))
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
    if (status == PMIX_SUCCESS && !nspace->registered && !nspace->peer_count) {
        nspace->registered = true;
        hooks_registered(server, nspace);
    }
    infos_free(&data);
    return status;
}

pmix_status_t job_info_take(server_t *server, const pmix_value_t *value)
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
