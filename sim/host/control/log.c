/* PMIx_Log. Every channel ends in the trace, and the standard streams in the run's output as well.
 * Nothing goes to this machine's syslog or mail. */
#include "sim/cluster/log_channels.h"
#include "sim/host/control/job_log.h"
#include "sim/host/management_request.h"

#include <syslog.h>

static const char *const attributes[] = {PMIX_LOG_STDOUT,
                                         PMIX_LOG_STDERR,
                                         PMIX_LOG_SYSLOG,
                                         PMIX_LOG_LOCAL_SYSLOG,
                                         PMIX_LOG_GLOBAL_SYSLOG,
                                         PMIX_LOG_EMAIL,
                                         PMIX_LOG_JOB_RECORD,
                                         PMIX_LOG_GLOBAL_DATASTORE,
                                         PMIX_LOG_MSG,
                                         PMIX_LOG_KEY,
                                         PMIX_LOG_VAL,
                                         PMIX_LOG_SYSLOG_PRI,
                                         PMIX_LOG_ONCE,
                                         PMIX_LOG_AGG,
                                         PMIX_LOG_SOURCE,
                                         PMIX_LOG_TIMESTAMP,
                                         PMIX_LOG_GENERATE_TIMESTAMP,
                                         PMIX_LOG_TAG_OUTPUT,
                                         PMIX_LOG_TIMESTAMP_OUTPUT,
                                         PMIX_LOG_JOB_EVENTS,
                                         PMIX_LOG_COMPLETION,
                                         PMIX_LOG_PROC_TERMINATION,
                                         PMIX_LOG_PROC_ABNORMAL_TERMINATION,
                                         PMIX_USERID,
                                         PMIX_GRPID,
                                         NULL};

/* The first row for a key whose channel the cluster has decides. */
static const struct {
    const char *key;
    log_channel_t channel;
} routes[] = {{PMIX_LOG_STDOUT, LOG_TO_STDOUT},
              {PMIX_LOG_STDERR, LOG_TO_STDERR},
              {PMIX_LOG_SYSLOG, LOG_TO_GLOBAL_SYSLOG},
              {PMIX_LOG_SYSLOG, LOG_TO_LOCAL_SYSLOG},
              {PMIX_LOG_LOCAL_SYSLOG, LOG_TO_LOCAL_SYSLOG},
              {PMIX_LOG_GLOBAL_SYSLOG, LOG_TO_GLOBAL_SYSLOG},
              {PMIX_LOG_EMAIL, LOG_TO_EMAIL},
              {PMIX_LOG_JOB_RECORD, LOG_TO_JOB_RECORD},
              {PMIX_LOG_GLOBAL_DATASTORE, LOG_TO_DATASTORE},
              {PMIX_LOG_MSG, LOG_TO_JOB_RECORD},
              {PMIX_LOG_KEY, LOG_TO_JOB_RECORD}};

/* LOG_CHANNEL_COUNT if there is none. */
static log_channel_t channel_for(const cluster_t *cluster, const char *key)
{
    const unsigned *present = parts_find(&cluster->sections, &log_channels_part);
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        if (PMIx_Check_key(routes[i].key, key) && (!present || *present >> routes[i].channel & 1))
            return routes[i].channel;
    return LOG_CHANNEL_COUNT;
}

/* Whether the element only carries the message of another, such as a channel that is a flag. */
static bool is_content(infos_t data, const pmix_info_t *element)
{
    bool carried =
        infos_flag(data, PMIX_LOG_JOB_RECORD) || infos_flag(data, PMIX_LOG_GLOBAL_DATASTORE);
    return PMIX_CHECK_KEY(element, PMIX_LOG_VAL) ||
           (carried &&
            (PMIX_CHECK_KEY(element, PMIX_LOG_MSG) || PMIX_CHECK_KEY(element, PMIX_LOG_KEY)));
}

/* "key=value", or NULL. The caller frees it. */
static char *pair_in(infos_t infos)
{
    const char *key = infos_string(infos, PMIX_LOG_KEY), *value = infos_string(infos, PMIX_LOG_VAL);
    if (!key)
        return NULL;
    return mem_format("%s=%s", key, value ? value : "");
}

/* NULL if the element has no message. The caller frees it. */
static char *message_of(infos_t data, const pmix_info_t *element)
{
    const pmix_value_t *value = &element->value, *blob = PMIX_CHECK_KEY(element, PMIX_LOG_MSG)
                                                             ? value
                                                             : infos_find(data, PMIX_LOG_MSG);
    if (PMIX_CHECK_KEY(element, PMIX_LOG_EMAIL))
        return infos_string(infos_in(value), PMIX_LOG_EMAIL_ADDR)
                   ? mem_strdup(infos_string(infos_in(value), PMIX_LOG_EMAIL_MSG))
                   : NULL;
    if (PMIX_CHECK_KEY(element, PMIX_LOG_KEY))
        return pair_in(data);
    if (value->type == PMIX_STRING)
        return mem_strdup(value->data.string);
    if (blob && blob->type == PMIX_BYTE_OBJECT)
        return mem_format("%.*s", (int)blob->data.bo.size,
                          blob->data.bo.size ? blob->data.bo.bytes : "");
    return pair_in(data);
}

/* As one line of the requester's output. */
static void send_to_stream(const management_request_t *request, log_channel_t channel,
                           const char *stamp, const char *text)
{
    bytes_t line = {0};
    host_env_t *env = request->controller->env;
    if (infos_flag(request->info, PMIX_LOG_TIMESTAMP_OUTPUT))
        bytes_print(&line, "[%s] ", stamp);
    if (infos_flag(request->info, PMIX_LOG_TAG_OUTPUT))
        bytes_print(&line, "[%s] ", log_channel_names[channel]);
    bytes_print(&line, "%s%s", text, *text && text[strlen(text) - 1] == '\n' ? "" : "\n");
    env->show(env, request->rm_request->process,
              channel == LOG_TO_STDOUT ? PMIX_FWD_STDOUT_CHANNEL : PMIX_FWD_STDERR_CHANNEL,
              line.data, line.size);
    free(line.data);
}

/* What one request has delivered, for a step's `upcall` to see beside the directives. */
typedef struct {
    char **texts[LOG_CHANNEL_COUNT];
    size_t counts[LOG_CHANNEL_COUNT];
    infos_t last; /* the fields of the last entry */
} log_receipt_t;

static void note_field(log_receipt_t *receipt, const char *key, const char *text)
{
    if (text)
        infos_add(&receipt->last, key, text, PMIX_STRING);
}

/* Takes over the receipt. */
static void show_receipt(const management_request_t *request, log_receipt_t *receipt)
{
    host_env_t *env = request->controller->env;
    infos_t shown = receipt->last;
    for (size_t i = 0; i < LOG_CHANNEL_COUNT; i++) {
        char *key = mem_format("logged.%s", log_channel_names[i]);
        value_adopt_array(&infos_slot(&shown, key)->value, PMIX_STRING, receipt->texts[i],
                          receipt->counts[i]);
        free(key);
    }
    for (size_t i = 0; i < request->info.count; i++)
        infos_append(&shown, &request->info.items[i]);
    env->upcalled(env, request->rm_request->node, request->rm_request->process, "log", shown);
    infos_free(&shown);
}

/* `receipt` may be NULL. */
static void write_entry(const management_request_t *request, log_channel_t channel, infos_t mail,
                        const char *text, log_receipt_t *receipt)
{
    host_env_t *env = request->controller->env;
    const pmix_value_t *given = infos_find(request->info, PMIX_LOG_TIMESTAMP);
    const pmix_proc_t *source =
        infos_proc(request->info,
                   infos_proc(request->info, PMIX_LOG_SOURCE) ? PMIX_LOG_SOURCE : ARG_REQUESTOR);
    int64_t priority = LOG_ERR;
    infos_integer(request->info, PMIX_LOG_SYSLOG_PRI, 0, INT32_MAX, &priority);
    char *stamp = mem_format("%lld", given && given->type == PMIX_TIME
                                         ? (long long)given->data.time
                                         : (long long)host_env_date(env, env->now(env)));
    char *name = source ? mem_format("%s:%u", source->nspace, source->rank) : NULL,
         *level = mem_format("%d", (int)priority);
    bool to_syslog = channel == LOG_TO_LOCAL_SYSLOG || channel == LOG_TO_GLOBAL_SYSLOG;
    const char *shown_level = to_syslog ? level : NULL,
               *shown_stamp =
                   given || infos_flag(request->info, PMIX_LOG_GENERATE_TIMESTAMP) ? stamp : NULL,
               *to = infos_string(mail, PMIX_LOG_EMAIL_ADDR),
               *subject = infos_string(mail, PMIX_LOG_EMAIL_SUBJECT);
    if (env->trace)
        env->trace(env, "log", "channel", log_channel_names[channel], "source", name, "text", text,
                   "priority", shown_level, "timestamp", shown_stamp, "to", to, "from",
                   infos_string(mail, PMIX_LOG_EMAIL_SENDER_ADDR), "subject", subject, NULL);
    if (receipt) {
        *PUSH(receipt->texts[channel], receipt->counts[channel]) = mem_strdup(text);
        infos_free(&receipt->last);
        note_field(receipt, "logged.source", name);
        note_field(receipt, "logged.priority", shown_level);
        note_field(receipt, "logged.timestamp", shown_stamp);
        note_field(receipt, "logged.to", to);
        note_field(receipt, "logged.subject", subject);
    }
    if (channel <= LOG_TO_STDERR && request->rm_request->job)
        send_to_stream(request, channel, stamp, text);
    free(stamp);
    free(name);
    free(level);
}

static void release_pairs(void *map)
{
    map_clear(map, NULL);
}

/* Whether PMIX_LOG_AGG has let the same key and value through before. */
static bool is_duplicate(const management_request_t *request, infos_t data)
{
    static const part_kind_t kind = {sizeof(map_t), release_pairs};
    if (!infos_flag(request->info, PMIX_LOG_AGG))
        return false;
    char *pair = pair_in(infos_find(data, PMIX_LOG_KEY) ? data : request->info);
    bool seen = pair && map_put(parts_get(&request->controller->parts, &kind), TEXT_KEY(pair),
                                request->controller);
    free(pair);
    return seen;
}

/* Finds the status first, so that a request that fails logs nothing. */
static pmix_status_t check_data(management_request_t *request, infos_t data)
{
    bool some = false, all = true;
    for (const pmix_info_t *element = data.items; element < data.items + data.count; element++) {
        if (is_content(data, element))
            continue;
        bool served = channel_for(request->cluster, element->key) != LOG_CHANNEL_COUNT;
        char *text = served ? message_of(data, element) : NULL;
        bool empty = !text;
        free(text);
        if (served && empty)
            return management_refuse(request, PMIX_ERR_BAD_PARAM, "%s has no message",
                                     attribute_display(element->key));
        if (!served && PMIx_Info_is_required(element))
            return management_refuse(request, PMIX_ERR_NOT_AVAILABLE, "there is no channel %s",
                                     attribute_display(element->key));
        some |= served;
        all &= served;
    }
    if (!some)
        return management_refuse(request, PMIX_ERR_NOT_AVAILABLE, "there is no such channel");
    return all || infos_flag(request->info, PMIX_LOG_ONCE) ? PMIX_SUCCESS
                                                           : PMIX_ERR_PARTIAL_SUCCESS;
}

static pmix_status_t log_data(management_request_t *request)
{
    infos_t data = infos_in(infos_find(request->info, ARG_DATA));
    pmix_status_t status = controller_take_failure(request->controller, "log2");
    if (status != PMIX_SUCCESS)
        return status;
    status = data.count ? check_data(request, data)
                        : management_refuse(request, PMIX_ERR_BAD_PARAM, "there is no data");
    if (status != PMIX_SUCCESS && status != PMIX_ERR_PARTIAL_SUCCESS)
        return status;
    if (request->job)
        job_log_ask(request->controller, request->job, request->info);
    log_receipt_t *receipt = request->controller->env->upcalled ? &(log_receipt_t){0} : NULL;
    bool done = is_duplicate(request, data);
    for (const pmix_info_t *element = data.items; !done && element < data.items + data.count;
         element++) {
        log_channel_t channel = channel_for(request->cluster, element->key);
        if (channel == LOG_CHANNEL_COUNT || is_content(data, element))
            continue;
        char *text = message_of(data, element);
        write_entry(request, channel, infos_in(&element->value), text, receipt);
        free(text);
        done = infos_flag(request->info, PMIX_LOG_ONCE);
    }
    if (receipt)
        show_receipt(request, receipt);
    return status;
}

static void serve_log(rm_request_t *request, infos_t directives)
{
    management_serve(request, directives, log_data);
}

static pmix_status_t on_log2(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                             const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                             void *cbdata)
{
    infos_t arguments = {0};
    management_add_array(&arguments, ARG_DATA, PMIX_INFO, data, ndata);
    upcall_request_t *request = management_upcall_new("log", client, INFOS(directives, ndirs),
                                                      &arguments, upcall_finish_op, cbdata);
    request->callback.op = cbfunc;
    return upcall_request_send(request);
}

static void on_log(const pmix_proc_t *client, const pmix_info_t *data, size_t ndata,
                   const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                   void *cbdata)
{
    pmix_status_t status = on_log2(client, data, ndata, directives, ndirs, cbfunc, cbdata);
    if (status != PMIX_SUCCESS && cbfunc)
        cbfunc(status, cbdata);
}

UPCALL(log, on_log, attributes);
UPCALL(log2, on_log2, attributes);
SERVICE("log", serve_log, attributes);
