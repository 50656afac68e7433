/* Fence, connect and disconnect, and how the nodes meet in any collective. */
#include "conformance/reproduce/host/pieces/daemon.h"

static unsigned hash_of(const char *content)
{
    enum { MULTIPLIER = 31 };

    unsigned hash = 0;
    for (; *content; content++)
        hash = hash * MULTIPLIER + (unsigned char)*content;
    return hash;
}

const char *about_group(const char *fact, const char *group, int process)
{
    return text("%s.%u.%d", fact, hash_of(group), process);
}

bool has_left(const host_request_t *request, int process)
{
    const char *group = find_string(request->info, PMIX_GROUP_ID);
    return group && peek(about_group("left", group, process), NULL);
}

static bool is_absent(const host_request_t *request, int process)
{
    return is_named(process, request->procs, request->nprocs) &&
           (is_lost(process) || has_left(request, process));
}

pmix_status_t obstacle(const host_request_t *request)
{
    for (size_t i = 0; i < request->info.count; i++) {
        const pmix_info_t *info = &request->info.items[i];
        if ((info->flags & (PMIX_INFO_REQD | PMIX_INFO_REQD_PROCESSED)) == PMIX_INFO_REQD &&
            strncmp(info->key, "pmix", strlen("pmix")) != 0)
            return PMIX_ERR_NOT_SUPPORTED;
    }
    for (size_t i = 0; i < request->nprocs; i++) {
        pmix_rank_t rank = request->procs[i].rank;
        if (process_of(proc(request->procs[i].nspace, rank == PMIX_RANK_WILDCARD ? 0 : rank)) ==
            NOBODY)
            return PMIX_ERR_NOT_FOUND;
    }
    /* A group's collective waits for the survivors. */
    if (strcmp(request->slot, "group") == 0 || has_flag(request->info, PMIX_GROUP_FT_COLLECTIVE))
        return PMIX_SUCCESS;
    for (int i = 0; i < process_count; i++)
        if (is_absent(request, i))
            return is_lost(i) ? PMIX_ERR_PROC_TERM_WO_SYNC : PMIX_GROUP_LEFT;
    return (pmix_status_t)find_number(request->info, PMIX_LOCAL_COLLECTIVE_STATUS, PMIX_SUCCESS);
}

/* The same on every node, for the same call among the same processes. */
static unsigned signature(const host_request_t *request)
{
    const char *operation = find_string(request->info, "operation"), *call = request->slot;
    for (int i = 0; !operation && i < process_count; i++)
        call = text("%s%d", call, is_named(i, request->procs, request->nprocs));
    return hash_of(operation ? operation : call);
}

/* Adds this node's share to the oldest such collective that lacks it, and yields its name. */
static const char *arrive(const host_request_t *request)
{
    int lock = lock_posts(), round = 0;
    const char *name;
    do
        name = text("collective.%u.%d", signature(request), round++);
    while (peek(name, NULL) || peek(text("%s.%d", name, me), NULL));
    post_list(text("%s.%d", name, me), request->info);
    close(lock);
    return name;
}

static bool all_have_arrived(const host_request_t *request, const char *name)
{
    for (int i = 0; i < process_count; i++)
        if (is_named(i, request->procs, request->nprocs) && !is_absent(request, i) &&
            !peek(text("%s.%d", name, daemon_of(i)), NULL))
            return false;
    return true;
}

pmix_status_t gather_nodes(host_request_t *request)
{
    const char *name = arrive(request);
    double timeout = (double)find_number(request->info, PMIX_TIMEOUT, 0), started = now();
    /* Servers wait out an optional construct's time themselves. */
    if (timeout && has_flag(request->info, PMIX_GROUP_OPTIONAL))
        timeout++;
    /* The first node to see that it is over posts its status, under its name. */
    while (!peek(name, NULL)) {
        int lock = lock_posts();
        pmix_status_t status = obstacle(request);
        bool complete = all_have_arrived(request, name);
        if (status == PMIX_SUCCESS && !complete && timeout && now() > started + timeout)
            status = PMIX_ERR_TIMEOUT;
        if (!peek(name, NULL) && (complete || status != PMIX_SUCCESS))
            post(name, &(pmix_status_t){status ? status : take_failure(request->slot)},
                 sizeof(status));
        close(lock);
        nap();
    }
    request->info = (host_infos_t){0};
    for (int i = 0; i < process_count; i++)
        peek_list(text("%s.%d", name, i), &request->info);
    return *(pmix_status_t *)peek(name, NULL);
}

/* There are no other nodes to wait for. */
pmix_status_t gather_alone(host_request_t *request)
{
    pmix_status_t status = obstacle(request);
    return status == PMIX_SUCCESS ? take_failure(request->slot) : status;
}

pmix_value_t joined_bytes(host_infos_t list, const char *key)
{
    pmix_value_t joined = {.type = PMIX_BYTE_OBJECT};
    FILE *stream = open_memstream(&joined.data.bo.bytes, &joined.data.bo.size);
    for (const pmix_info_t *info = list.items; info && info < list.items + list.count; info++)
        if (strcmp(info->key, key) == 0 && info->value.type == PMIX_BYTE_OBJECT &&
            info->value.data.bo.size)
            fwrite(info->value.data.bo.bytes, 1, info->value.data.bo.size, stream);
    fclose(stream);
    return joined;
}

host_request_t *among(host_request_t *request, const pmix_proc_t *procs, size_t nprocs)
{
    request->procs = nprocs ? keep(procs, nprocs * sizeof(*procs)) : NULL;
    request->nprocs = nprocs;
    return request;
}

pmix_status_t upcall_fence_nb(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, char *data, size_t ndata, pmix_modex_cbfunc_t cbfunc,
                              void *cbdata)
{
    host_request_t *request = among(NEW_REQUEST("fence_nb", NULL, info, ninfo), procs, nprocs);
    add_info(&request->info, "data", copied_bytes(data, data ? ndata : 0));
    return serve(request, gather, reply_data);
}

/* Where this node keeps whether the processes are connected. */
static const char *connection(const host_request_t *request)
{
    host_request_t as_connect = *request;
    as_connect.slot = "connect";
    return text("connected.%u.%d", signature(&as_connect), me);
}

static pmix_status_t make_connection(host_request_t *request)
{
    pmix_status_t status = gather(request);
    if (status == PMIX_SUCCESS)
        post(connection(request), &(bool){true}, sizeof(bool));
    return status;
}

pmix_status_t upcall_connect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                             size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return serve(among(NEW_REQUEST("connect", NULL, info, ninfo), procs, nprocs), make_connection,
                 reply_status);
}

static pmix_status_t end_connection(host_request_t *request)
{
    const bool *connected = peek(connection(request), NULL);
    pmix_status_t status = connected && *connected ? gather(request) : PMIX_ERR_INVALID_OPERATION;
    if (status == PMIX_SUCCESS)
        post(connection(request), &(bool){false}, sizeof(bool));
    return status;
}

pmix_status_t upcall_disconnect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return serve(among(NEW_REQUEST("disconnect", NULL, info, ninfo), procs, nprocs), end_connection,
                 reply_status);
}
