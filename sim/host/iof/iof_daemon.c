/* The daemon's side of forwarding. */
#include "sim/cluster/growth.h"
#include "sim/host/iof/iof.h"
#include "sim/host/upcall.h"

static const char *const pull_attributes[] = {
    PMIX_IOF_COPY,        PMIX_IOF_REDIRECT,    PMIX_IOF_STOP, PMIX_IOF_CACHE_SIZE,
    PMIX_IOF_DROP_OLDEST, PMIX_IOF_DROP_NEWEST, NULL};
static const char *const push_attributes[] = {PMIX_IOF_COMPLETE, NULL};

static bool keeps_input(const cluster_job_t *job, pmix_rank_t rank)
{
    int64_t reader;
    const pmix_value_t *asked =
        job->origin ? infos_find(job->origin->directives, PMIX_FWD_STDIN) : NULL;
    if (asked && asked->type != PMIX_BOOL && value_integer(asked, &reader))
        return reader == PMIX_RANK_WILDCARD || reader == rank || job->size == 1;
    return !job->origin || infos_flag(job->origin->directives, PMIX_FWD_STDIN);
}

/* Only root and a job's own user may read its output, or write its input. */
static pmix_status_t check_access(const pmix_proc_t *procs, size_t count,
                                  pmix_iof_channel_t channels, infos_t directives)
{
    host_env_t *env = daemon_current()->env;
    int64_t requester = 0;
    if (!env->feed)
        return PMIX_ERR_NOT_SUPPORTED;
    infos_integer(directives, PMIX_USERID, 0, UINT32_MAX, &requester);
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = cluster_job(env->cluster, procs[i].nspace);
        uid_t uid;
        gid_t gid;
        if (!job || job->waits ||
            (procs[i].rank >= job->size && procs[i].rank != PMIX_RANK_WILDCARD))
            return PMIX_ERR_NOT_FOUND;
        env->identify(env, job->user, &uid, &gid);
        if (requester && uid != requester)
            return PMIX_ERR_NO_PERMISSIONS;
        if (channels == PMIX_FWD_STDIN_CHANNEL
                ? !keeps_input(job, procs[i].rank)
                : channels & OUTPUT_CHANNELS & ~iof_kept_channels(job, env->profile))
            return PMIX_ERR_IOF_FAILURE;
    }
    return count ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
}

/* A stop is always granted. OpenPMIx names no processes and no channels in one, and does its own
 * filtering afterwards. */
static pmix_status_t check_pull(const pmix_proc_t *procs, size_t count, pmix_iof_channel_t channels,
                                infos_t directives)
{
    if (infos_flag(directives, PMIX_IOF_STOP))
        return PMIX_SUCCESS;
    /* Our own library sees to the other directives itself. */
    if (channels & PMIX_FWD_STDIN_CHANNEL ||
        (daemon_current()->env->quirks.foreign && !infos_understood(directives, pull_attributes)))
        return PMIX_ERR_NOT_SUPPORTED;
    return check_access(procs, count, channels, directives);
}

static pmix_status_t on_pull(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *directives,
                             size_t ndirs, pmix_iof_channel_t channels, pmix_op_cbfunc_t cbfunc,
                             void *cbdata)
{
    pmix_status_t status = check_pull(procs, nprocs, channels, INFOS(directives, ndirs));
    if (status != PMIX_SUCCESS)
        return status;
    bool later = !daemon_current()->env->quirks.pull_at_once ||
                 infos_find(INFOS(directives, ndirs), ANSWER_LATER);
    upcall_request_t *request = upcall_request_new("iof_pull", NULL, INFOS(directives, ndirs),
                                                   later ? upcall_finish_op : NULL, cbdata);
    request->callback.op = cbfunc;
    write_number(&request->body, channels, sizeof(channels));
    write_items(&request->body, PMIX_PROC, procs, nprocs);
    status = upcall_request_send(request);
    return status == PMIX_SUCCESS && !later ? PMIX_OPERATION_SUCCEEDED : status;
}

static pmix_status_t on_push(const pmix_proc_t *source, const pmix_proc_t *targets, size_t ntargets,
                             const pmix_info_t *directives, size_t ndirs,
                             const pmix_byte_object_t *bo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    pmix_status_t status =
        check_access(targets, ntargets, PMIX_FWD_STDIN_CHANNEL, INFOS(directives, ndirs));
    if (status != PMIX_SUCCESS)
        return status;
    upcall_request_t *request = upcall_request_new("push_stdin", source, INFOS(directives, ndirs),
                                                   upcall_finish_op, cbdata);
    request->callback.op = cbfunc;
    request->payload = bo && bo->size ? blob_new(bo->bytes, bo->size) : NULL;
    write_items(&request->body, PMIX_PROC, targets, ntargets);
    return upcall_request_send(request);
}

UPCALL(iof_pull, on_pull, pull_attributes);
UPCALL(push_stdin, on_push, push_attributes);

void daemon_process_wrote(daemon_t *daemon, uint32_t process, pmix_iof_channel_t channel,
                          const char *data, size_t size)
{
    upcall_request_t *request = upcall_request_new("output", NULL, (infos_t){0}, NULL, NULL);
    request->payload = blob_new(data, size);
    write_number(&request->body, process, sizeof(uint32_t));
    write_number(&request->body, channel, sizeof(channel));
    upcall_request_send(request);
}

/* What the library may use until it calls back. The daemon frees those for which it never does. */
typedef struct {
    daemon_t *daemon;
    pmix_proc_t source;
    blob_t *payload;
    pmix_byte_object_t bytes;
    pmix_info_t info[2];
} iof_delivery_t;

static void delivery_free(void *delivery)
{
    counted_drop(((iof_delivery_t *)delivery)->payload);
    free(delivery);
}

static void release_deliveries(void *map)
{
    map_clear(map, delivery_free);
}

static map_t *deliveries_of(daemon_t *daemon)
{
    static const part_kind_t kind = {sizeof(map_t), release_deliveries};
    return parts_get(&daemon->parts, &kind);
}

static void forget_delivery(void *delivery)
{
    delivery_free(map_remove(deliveries_of(((iof_delivery_t *)delivery)->daemon), &delivery,
                             sizeof(delivery)));
}

static void delivered(pmix_status_t status, void *delivery)
{
    host_env_t *env = daemon_current()->env;
    env->post(env, forget_delivery, NULL, delivery);
}

/* Without a payload, the channel has closed. */
static void deliver(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    uint32_t process = (uint32_t)read_number(arguments, sizeof(uint32_t));
    pmix_iof_channel_t channel = (pmix_iof_channel_t)read_number(arguments, sizeof(channel));
    const cluster_job_t *job = cluster_job_of(daemon->env->cluster, process);
    iof_delivery_t *delivery = NEW(iof_delivery_t);
    delivery->daemon = daemon;
    delivery->payload = counted_hold(payload);
    if (payload)
        delivery->bytes = (pmix_byte_object_t){payload->data, payload->size};
    PMIx_Load_procid(&delivery->source, job->nspace, process - job->first_process);
    PMIx_Info_load(&delivery->info[0], PMIX_IOF_LOCAL_OUTPUT, &(bool){false}, PMIX_BOOL);
    PMIx_Info_load(&delivery->info[1], PMIX_IOF_COMPLETE, NULL, PMIX_BOOL);
    map_put(deliveries_of(daemon), &delivery, sizeof(void *), delivery);
    __typeof__(PMIx_server_IOF_deliver) *pass_on = daemon->env->api->PMIx_server_IOF_deliver;
    size_t info_count = payload ? 1 : 2; /* PMIX_IOF_COMPLETE goes only with a close */
    if (!pass_on || pass_on(&delivery->source, channel, &delivery->bytes, delivery->info,
                            info_count, delivered, delivery) != PMIX_SUCCESS)
        forget_delivery(delivery);
}

static void feed(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    daemon->env->feed(daemon->env, (uint32_t)read_number(arguments, sizeof(uint32_t)),
                      payload ? payload->data : NULL, payload ? payload->size : 0);
}

DAEMON_COMMAND("deliver_output", deliver);
DAEMON_COMMAND("feed_input", feed);
