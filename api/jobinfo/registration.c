/* What a host tells its server before it starts a job, and after the job has ended. */
#include "api/core/hooks.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/jobinfo.h"

static const char *const nspace_attributes[] = {PMIX_REGISTER_NODATA,
                                                PMIX_SESSION_INFO_ARRAY,
                                                PMIX_JOB_INFO_ARRAY,
                                                PMIX_APP_INFO_ARRAY,
                                                PMIX_NODE_INFO_ARRAY,
                                                PMIX_PROC_INFO_ARRAY,
                                                PMIX_NODE_MAP,
                                                PMIX_PROC_MAP,
                                                PMIX_NODE_MAP_RAW,
                                                PMIX_PROC_MAP_RAW,
                                                NULL};
SUPPORT(PMIx_server_register_nspace, ROLE_SERVER, NULL, nspace_attributes);
SUPPORT(PMIx_server_deregister_nspace, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_server_register_client, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_server_deregister_client, ROLE_SERVER, NULL, no_attributes);

/* A session's array may describe other jobs besides the one that is being registered. */
static pmix_status_t register_other_jobs(server_t *server, const nspace_t *own, infos_t info)
{
    pmix_status_t status = PMIX_SUCCESS;
    for (size_t i = 0; i < info.count && status == PMIX_SUCCESS; i++) {
        infos_t inner = infos_in(&info.items[i].value);
        const char *name = infos_string(inner, PMIX_NSPACE);
        if (PMIX_CHECK_KEY(&info.items[i], PMIX_SESSION_INFO_ARRAY))
            status = register_other_jobs(server, own, inner);
        else if (PMIX_CHECK_KEY(&info.items[i], PMIX_JOB_INFO_ARRAY) && name && name[0] &&
                 server_nspace(server, name) != own)
            status = job_register(server_add_nspace(server, name)->job, inner);
    }
    return status;
}

pmix_status_t PMIx_server_register_nspace(const pmix_nspace_t nspace, int nlocalprocs,
                                          pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                          void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!nspace || !nspace[0] || strnlen(nspace, PMIX_MAX_NSLEN + 1) > PMIX_MAX_NSLEN ||
        nlocalprocs < 0)
        return PMIX_ERR_BAD_PARAM;
    nspace_t *entry = server_add_nspace(library->server, nspace);
    infos_t data =
        infos_flag(INFOS(info, ninfo), PMIX_REGISTER_NODATA) ? (infos_t){0} : INFOS(info, ninfo);
    pmix_status_t status = job_register(entry->job, data);
    if (status == PMIX_SUCCESS)
        status = register_other_jobs(library->server, entry, data);
    if (status == PMIX_SUCCESS) {
        entry->registered = true;
        entry->local_count = (size_t)nlocalprocs;
        hooks_registered(library->server, entry);
    }
    return library_finish(status, cbfunc, cbdata);
}

/* For the two functions that return nothing. */
static bool may_deregister(const library_t *library, bool valid, pmix_op_cbfunc_t cbfunc,
                           void *cbdata)
{
    pmix_status_t status = library_check(library, NEED_SERVER);
    if (status == PMIX_SUCCESS && !valid)
        status = PMIX_ERR_BAD_PARAM;
    if (status == PMIX_SUCCESS)
        library_finish(status, cbfunc, cbdata);
    else if (cbfunc && status != PMIX_ERR_NOT_AVAILABLE)
        cbfunc(status, cbdata);
    return status == PMIX_SUCCESS;
}

void PMIx_server_deregister_nspace(const pmix_nspace_t nspace, pmix_op_cbfunc_t cbfunc,
                                   void *cbdata)
{
    LOOK_UP(library);
    if (!may_deregister(library, nspace != NULL, cbfunc, cbdata) || !nspace)
        return;
    server_t *server = library->server;
    nspace_t *entry = server_nspace(server, nspace);
    peer_t *peer;
    if (!entry || entry == server->self->nspace)
        return;
    PEERS_EACH (entry, peer)
        if (peer->link)
            peer_depart(server, peer, true);
    hooks_deregistering(server, entry);
    server->recent = NULL;
    nspace_free(map_remove(&server->nspaces, TEXT_KEY(entry->job->nspace)));
}

pmix_status_t PMIx_server_register_client(const pmix_proc_t *proc, uid_t uid, gid_t gid,
                                          void *server_object, pmix_op_cbfunc_t cbfunc,
                                          void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!proc || !proc->nspace[0] || !proc_is_valid(proc) || proc->rank >= PMIX_RANK_VALID)
        return PMIX_ERR_BAD_PARAM;
    peer_t *peer = server_add_peer(library->server, proc->nspace, proc->rank);
    peer->uid = uid;
    peer->gid = gid;
    peer->host_object = server_object;
    return library_finish(PMIX_SUCCESS, cbfunc, cbdata);
}

void PMIx_server_deregister_client(const pmix_proc_t *proc, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    LOOK_UP(library);
    if (!may_deregister(library, proc != NULL, cbfunc, cbdata) || !proc)
        return;
    peer_t *peer = server_peer(library->server, proc->nspace, proc->rank);
    if (!peer || peer->is_host)
        return;
    /* The entry stays, empty, so that collectives stop waiting for it; no user can match it. */
    counted_drop(peer->committed);
    peer->committed = NULL;
    peer->uid = (uid_t)-1;
    peer_depart(library->server, peer, true);
}

bool nspace_has_local(const nspace_t *nspace, pmix_rank_t rank)
{
    /* A host that describes its jobs registers just the ranks that it places here. */
    bool all_registered = nspace->job->describer && nspace->peer_count >= nspace->local_count;
    return nspace_peer(nspace, rank) || (!all_registered && job_rank_is_local(nspace->job, rank));
}

void nspace_register_single(nspace_t *nspace)
{
    pmix_info_t size;
    PMIx_Info_load(&size, PMIX_JOB_SIZE, &(uint32_t){1}, PMIX_UINT32);
    job_register(nspace->job, (infos_t){&size, 1});
    nspace->registered = true;
    nspace->local_count = 1;
}

/* The singleton started the server, so it is the server's own user. */
pmix_status_t singleton_on_server_started(server_t *server, infos_t directives)
{
    const char *text = infos_string(directives, PMIX_SINGLETON);
    pmix_proc_t proc;
    if (text && singleton_parse(text, &proc)) {
        LOOK_UP(library);
        peer_t *peer = server_add_peer(server, proc.nspace, proc.rank);
        port_link_peer(library->link, &peer->uid, &peer->gid, &(pid_t){0});
        nspace_register_single(peer->nspace);
    }
    return PMIX_SUCCESS;
}
