/* Output at the server: who has pulled what, and a cache of what nobody has yet. */
#include "api/core/request.h"
#include "api/iof/format.h"
#include "api/iof/iof.h"

#include <assert.h>
#include <utlist.h>

enum { DEFAULT_CACHE_SIZE = 64 << 10, CHANNEL_COUNT = 16 };

static const char *const deliver_attributes[] = {PMIX_IOF_COMPLETE,
                                                 PMIX_IOF_TAG_OUTPUT,
                                                 PMIX_IOF_RANK_OUTPUT,
                                                 PMIX_IOF_XML_OUTPUT,
                                                 PMIX_IOF_OUTPUT_RAW,
                                                 PMIX_IOF_LOCAL_OUTPUT,
                                                 NULL};
SUPPORT(PMIx_server_IOF_deliver, ROLE_SERVER, NULL, deliver_attributes);

typedef struct iof_subscription {
    struct iof_subscription *prev, *next;
    server_t *server;
    peer_t *peer;       /* NULL once it is being stopped */
    request_t *request; /* of the deregistration, or NULL */
    uint64_t id;
    pmix_iof_channel_t channels;
    pmix_proc_t *procs;
    size_t count;
    infos_t directives;
} iof_subscription_t;

typedef struct forwarded_chunk {
    struct forwarded_chunk *prev, *next;
    pmix_proc_t source;
    pmix_iof_channel_t channel;
    bytes_t bytes;
    infos_t info;
} forwarded_chunk_t;

typedef struct {
    size_t size, limit;
    bool limited; /* by a directive, and not by default */
    bool drops_oldest;
} cache_quota_t;

typedef struct {
    iof_subscription_t *subscriptions;
    forwarded_chunk_t *cache;
    cache_quota_t quotas[CHANNEL_COUNT];
    bool local_output;
} server_output_t;

static void subscription_free(server_output_t *output, iof_subscription_t *subscription)
{
    DL_DELETE(output->subscriptions, subscription);
    free(subscription->procs);
    infos_free(&subscription->directives);
    free(subscription);
}

/* A chunk that names several channels counts against the lowest. */
static cache_quota_t *quota_of(server_output_t *output, pmix_iof_channel_t channel)
{
    assert(channel);
    return &output->quotas[__builtin_ctz(channel)];
}

static void chunk_free(server_output_t *output, forwarded_chunk_t *chunk)
{
    DL_DELETE(output->cache, chunk);
    quota_of(output, chunk->channel)->size -= chunk->bytes.size;
    free(chunk->bytes.data);
    infos_free(&chunk->info);
    free(chunk);
}

static void release_output(void *part)
{
    server_output_t *output = part;
    while (output->subscriptions)
        subscription_free(output, output->subscriptions);
    while (output->cache)
        chunk_free(output, output->cache);
}

static const part_kind_t output_part = {sizeof(server_output_t), release_output};

static server_output_t *output_of(server_t *server)
{
    return parts_get(&server->parts, &output_part);
}

/* With PMIX_IOF_LOCAL_OUTPUT the server writes what it is given to its own output too. */
pmix_status_t iof_on_server_started(server_t *server, infos_t directives)
{
    if (infos_flag(directives, PMIX_IOF_LOCAL_OUTPUT))
        output_of(server)->local_output = true;
    return PMIX_SUCCESS;
}

bool iof_procs_are_valid(const pmix_proc_t *procs, size_t count)
{
    for (size_t i = 0; procs && i < count; i++)
        if (!proc_is_valid(&procs[i]) || !procs[i].nspace[0] ||
            (procs[i].rank >= PMIX_RANK_VALID && procs[i].rank != PMIX_RANK_WILDCARD))
            return false;
    return procs && count;
}

/* Drops bytes of one channel, from the end that its quota names, until they fit. */
static void trim(server_output_t *output, cache_quota_t *quota)
{
    size_t limit = quota->limited ? quota->limit : DEFAULT_CACHE_SIZE;
    forwarded_chunk_t *chunk =
        !output->cache || quota->drops_oldest ? output->cache : output->cache->prev;
    while (chunk && quota->size > limit) {
        forwarded_chunk_t *next = quota->drops_oldest ? chunk->next : chunk->prev;
        bool counts = quota_of(output, chunk->channel) == quota && chunk->bytes.size;
        size_t excess = quota->size - limit;
        if (counts && chunk->bytes.size <= excess) {
            chunk_free(output, chunk);
        } else if (counts) {
            chunk->bytes.size -= excess;
            memmove(chunk->bytes.data, chunk->bytes.data + (quota->drops_oldest ? excess : 0),
                    chunk->bytes.size);
            quota->size = limit;
        }
        chunk = next;
    }
}

static void set_quotas(server_output_t *output, const iof_subscription_t *subscription)
{
    infos_t directives = subscription->directives;
    int64_t limit = -1;
    infos_integer(directives, PMIX_IOF_CACHE_SIZE, 0, UINT32_MAX, &limit);
    for (int bit = 0; bit < CHANNEL_COUNT; bit++) {
        cache_quota_t *quota = &output->quotas[bit];
        if (!(subscription->channels >> bit & 1))
            continue;
        if (limit >= 0) {
            quota->limited = true;
            quota->limit = (size_t)limit;
        }
        quota->drops_oldest =
            infos_flag(directives, PMIX_IOF_DROP_OLDEST) ||
            (quota->drops_oldest && !infos_flag(directives, PMIX_IOF_DROP_NEWEST));
        trim(output, quota);
    }
}

/* A process is never sent its own output, which it might write out again. */
static bool send_if_wanted(const iof_subscription_t *subscription, const forwarded_chunk_t *chunk)
{
    const peer_t *peer = subscription->peer;
    bool wanted = false;
    for (size_t i = 0; i < subscription->count && !wanted; i++)
        wanted = strcmp(subscription->procs[i].nspace, chunk->source.nspace) == 0 &&
                 PMIx_Check_rank(subscription->procs[i].rank, chunk->source.rank);
    if (!wanted || !peer || !(subscription->channels & chunk->channel) ||
        peer == server_peer(subscription->server, chunk->source.nspace, chunk->source.rank))
        return false;
    message_t *message = message_new(&iof_output_operation, TO_CLIENT);
    write_number(&message->body, subscription->id, sizeof(uint64_t));
    write_item(&message->body, PMIX_PROC, &chunk->source);
    write_number(&message->body, chunk->channel, sizeof(chunk->channel));
    write_bytes(&message->body, chunk->bytes.data, chunk->bytes.size);
    write_infos(&message->body, chunk->info);
    port_send(peer->link, message, iof_output_operation.name);
    return true;
}

static void keep(server_output_t *output, const forwarded_chunk_t *given)
{
    forwarded_chunk_t *chunk = NEW(forwarded_chunk_t);
    chunk->source = given->source;
    chunk->channel = given->channel;
    bytes_add(&chunk->bytes, given->bytes.data, given->bytes.size);
    for (size_t i = 0; i < given->info.count; i++)
        infos_append(&chunk->info, &given->info.items[i]);
    DL_APPEND(output->cache, chunk);
    quota_of(output, chunk->channel)->size += chunk->bytes.size;
    trim(output, quota_of(output, chunk->channel));
}

static void write_locally(const forwarded_chunk_t *chunk)
{
    iof_source_t origin = {chunk->source, chunk->channel, false};
    bytes_t text = {0};
    iof_format(&origin, (infos_t){0}, chunk->info, chunk->bytes.data, chunk->bytes.size, &text);
    iof_write_own(&origin, (infos_t){0}, &text);
    free(text.data);
}

pmix_status_t PMIx_server_IOF_deliver(const pmix_proc_t *source, pmix_iof_channel_t channel,
                                      const pmix_byte_object_t *bo, const pmix_info_t *info,
                                      size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!source || !proc_is_valid(source) || !channel || !bo || (bo->size && !bo->bytes) ||
        bo->size >= UINT32_MAX)
        return PMIX_ERR_BAD_PARAM;
    if (!cbfunc && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    server_output_t *output = output_of(library->server);
    forwarded_chunk_t chunk = {.source = *source,
                               .channel = channel,
                               .bytes = {bo->bytes, bo->size, 0},
                               .info = INFOS(info, ninfo)};
    const iof_subscription_t *subscription;
    bool taken = false;
    if (infos_find(chunk.info, PMIX_IOF_LOCAL_OUTPUT)
            ? infos_flag(chunk.info, PMIX_IOF_LOCAL_OUTPUT)
            : output->local_output)
        write_locally(&chunk);
    DL_FOREACH (output->subscriptions, subscription)
        taken |= send_if_wanted(subscription, &chunk);
    if (!taken && (bo->size || infos_flag(chunk.info, PMIX_IOF_COMPLETE)))
        keep(output, &chunk);
    return library_finish(PMIX_SUCCESS, cbfunc, cbdata);
}

static void stopped(pmix_status_t status, void *cbdata)
{
    iof_subscription_t *subscription = cbdata;
    if (subscription->request)
        request_reply(subscription->request, status, NULL);
    subscription_free(output_of(subscription->server), subscription);
}

static void stop(iof_subscription_t *subscription)
{
    subscription->peer = NULL;
    infos_add(&subscription->directives, PMIX_IOF_STOP, NULL, PMIX_BOOL);
    pmix_status_t returned = subscription->server->module.iof_pull(
        subscription->procs, subscription->count, subscription->directives.items,
        subscription->directives.count, subscription->channels, stopped, subscription);
    if (returned != PMIX_SUCCESS)
        stopped(returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned, subscription);
}

/* The client learns that it is registered before it gets what was cached. */
static void pulled(pmix_status_t status, void *cbdata)
{
    iof_subscription_t *subscription = cbdata;
    server_output_t *output = output_of(subscription->server);
    forwarded_chunk_t *chunk, *next;
    subscription->peer = subscription->request->peer;
    request_reply(subscription->request, status, NULL);
    subscription->request = NULL;
    if (status != PMIX_SUCCESS) {
        subscription_free(output, subscription);
    } else if (!subscription->peer) {
        stop(subscription);
    } else {
        set_quotas(output, subscription);
        DL_FOREACH_SAFE (output->cache, chunk, next)
            if (send_if_wanted(subscription, chunk))
                chunk_free(output, chunk);
    }
}

static void serve_pull(request_t *request)
{
    pmix_server_iof_fn_t pull = request->server->module.iof_pull;
    iof_subscription_t *subscription = NEW(iof_subscription_t);
    subscription->server = request->server;
    subscription->request = request;
    subscription->id = read_number(&request->in, sizeof(uint64_t));
    subscription->channels =
        (pmix_iof_channel_t)read_number(&request->in, sizeof(pmix_iof_channel_t));
    subscription->procs = read_items(&request->in, PMIX_PROC, &subscription->count);
    infos_t directives = request_infos_with_user(request);
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&subscription->directives, &directives.items[i]);
    DL_APPEND(output_of(request->server)->subscriptions, subscription);
    pmix_status_t returned =
        pull ? pull(subscription->procs, subscription->count, directives.items, directives.count,
                    subscription->channels, pulled, subscription)
             : PMIX_ERR_NOT_SUPPORTED;
    if (returned != PMIX_SUCCESS)
        pulled(returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned, subscription);
}

static void serve_deregister(request_t *request)
{
    uint64_t id = read_number(&request->in, sizeof(uint64_t));
    iof_subscription_t *subscription;
    DL_FOREACH (output_of(request->server)->subscriptions, subscription) {
        if (subscription->peer == request->peer && subscription->id == id) {
            subscription->request = request;
            stop(subscription);
            return;
        }
    }
    request_reply(request, PMIX_ERR_NOT_FOUND, NULL);
}

static const char *const processed[] = {CACHE_ATTRIBUTES, FORMAT_ATTRIBUTES,
                                        PMIX_IOF_BUFFERING_SIZE, PMIX_IOF_BUFFERING_TIME, NULL};
const operation_t iof_pull_operation = {
    .name = "iof_pull", .serve = serve_pull, .processed = processed};
const operation_t iof_deregister_operation = {.name = "iof_deregister", .serve = serve_deregister};

void iof_pulls_on_departed(server_t *server, peer_t *peer)
{
    server_output_t *output = parts_find(&server->parts, &output_part);
    iof_subscription_t *subscription, *next;
    if (output)
        DL_FOREACH_SAFE (output->subscriptions, subscription, next)
            if (subscription->peer == peer) {
                footprint_extend(EXTENT_PROCESS);
                stop(subscription);
            }
}
