/* Direct modex: fetching one process's posted data from its node, by way of the controller.
 *
 * PMIx_server_dmodex_request answers as soon as the process has committed anything. To wait for one
 * key without polling, the process's daemon first gets that key itself, which its server holds back
 * until the commit. OpenPMIx answers its own host NOT_FOUND instead, so there the controller asks
 * again until the key comes, the time runs out or the process ends. */
#include "sim/host/keyval/modex.h"
#include "sim/host/service.h"
#include "sim/host/upcall.h"

enum { LOOK_AGAIN = SECOND / 50 };

static const char *const attributes[] = {PMIX_REQUIRED_KEY, PMIX_TIMEOUT, PMIX_GET_REFRESH_CACHE,
                                         NULL};

static pmix_status_t on_direct_modex(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                     pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("direct_modex", NULL, INFOS(info, ninfo), upcall_finish_modex, cbdata);
    request->callback.modex = cbfunc;
    write_item(&request->body, PMIX_PROC, proc);
    return upcall_request_send(request);
}

/* At the controller: the requests that have been passed on, by number. */
typedef struct {
    map_t pending;
    uint64_t last;
} modex_fetches_t;

typedef struct {
    rm_request_t *request;
    writer_t command;
    uint64_t number;
    uint32_t node, process;
    vtime_t deadline; /* 0 for none */
    bool last_look;   /* the poster had ended when its daemon was asked */
} modex_fetch_t;

static void fetch_free(void *object)
{
    modex_fetch_t *fetch = object;
    free(fetch->command.bytes.data);
    free(fetch);
}

static void release_fetches(void *part)
{
    map_clear(&((modex_fetches_t *)part)->pending, fetch_free);
}

static modex_fetches_t *fetches_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(modex_fetches_t), release_fetches};
    return parts_get(&controller->parts, &kind);
}

static void ask_for_export(void *argument)
{
    modex_fetch_t *fetch = argument;
    controller_t *controller = fetch->request->controller;
    fetch->request->timer = NULL;
    fetch->last_look = controller->processes[fetch->process].ended;
    controller_command(controller, fetch->node, "export", &fetch->command, NULL);
}

static void serve_fetch(rm_request_t *request, infos_t directives)
{
    controller_t *controller = request->controller;
    pmix_proc_t proc;
    read_item(&request->in, PMIX_PROC, &proc);
    const cluster_job_t *job = cluster_job(controller->cluster, proc.nspace);
    if (!job || proc.rank >= job->size || !controller->jobs[job->index].living) {
        rm_request_reply(request, PMIX_ERR_NOT_FOUND, NULL, NULL);
        return;
    }
    if (controller->nodes[job_node_of(job, proc.rank)] != NODE_UP) {
        rm_request_reply(request, PMIX_ERR_UNREACH, NULL, NULL);
        return;
    }
    modex_fetches_t *fetches = fetches_of(controller);
    modex_fetch_t *fetch = NEW(modex_fetch_t);
    fetch->request = request;
    fetch->node = job_node_of(job, proc.rank);
    fetch->process = job->first_process + proc.rank;
    vtime_t timeout;
    if (infos_timeout(directives, &timeout) && timeout)
        fetch->deadline = controller->env->now(controller->env) + timeout;
    fetch->number = ++fetches->last;
    map_put(&fetches->pending, &fetches->last, sizeof(fetches->last), fetch);
    write_number(&fetch->command, fetches->last, sizeof(uint64_t));
    write_item(&fetch->command, PMIX_PROC, &proc);
    write_infos(&fetch->command, directives);
    ask_for_export(fetch);
}

static void serve_exported(rm_request_t *request, infos_t directives)
{
    host_env_t *env = request->controller->env;
    map_t *pending = &fetches_of(request->controller)->pending;
    uint64_t number = read_number(&request->in, sizeof(uint64_t));
    pmix_status_t status = (pmix_status_t)read_number(&request->in, sizeof(uint32_t));
    modex_fetch_t *fetch = map_get(pending, &number, sizeof(number));
    if (fetch && fetch->request->timer)
        fetch = NULL; /* it has had the answer to its last command */
    bool may_come = fetch && read_number(&request->in, sizeof(uint8_t)) && !fetch->last_look;
    if (may_come && (!fetch->deadline || env->now(env) < fetch->deadline)) {
        fetch->request->timer = env->after(env, LOOK_AGAIN, ask_for_export, fetch);
    } else if (fetch) {
        rm_request_reply(fetch->request, may_come ? PMIX_ERR_TIMEOUT : status, NULL,
                         request->payload);
        fetch_free(map_remove(pending, &number, sizeof(number)));
    }
    rm_request_reply(request, PMIX_SUCCESS, NULL, NULL);
}

void modex_fail_fetches(controller_t *controller, uint32_t node)
{
    map_t *pending = &fetches_of(controller)->pending;
    modex_fetch_t *fetch;
    MAP_EACH (pending, fetch) {
        if (fetch->node != node)
            continue;
        rm_request_reply(fetch->request, PMIX_ERR_UNREACH, NULL, NULL);
        fetch_free(map_remove(pending, &fetch->number, sizeof(fetch->number)));
    }
}

/* At the daemon of the process that is asked about. */
typedef struct {
    daemon_t *daemon;
    uint64_t number;
    pmix_proc_t proc;
    char *key;
    infos_t directives;
    bool polled; /* the key is awaited, but this server will not hold the get back */
} modex_export_request_t;

static void export_free(void *object)
{
    modex_export_request_t *export = object;
    infos_free(&export->directives);
    free(export->key);
    free(export);
}

static void release_exports(void *map)
{
    map_clear(map, export_free);
}

static map_t *exports_of(daemon_t *daemon)
{
    static const part_kind_t kind = {sizeof(map_t), release_exports};
    return parts_get(&daemon->parts, &kind);
}

static void forget_export(void *argument)
{
    modex_export_request_t *export = argument;
    footprint_extend(EXTENT_NOTHING);
    export_free(map_remove(exports_of(export->daemon), &export->number, sizeof(export->number)));
}

static void exported(pmix_status_t status, char *data, size_t size, void *cbdata)
{
    modex_export_request_t *export = cbdata;
    upcall_request_t *request = upcall_request_new("exported", NULL, (infos_t){0}, NULL, NULL);
    write_number(&request->body, export->number, sizeof(uint64_t));
    write_number(&request->body, (uint32_t)status, sizeof(uint32_t));
    write_number(&request->body, export->polled && status == PMIX_ERR_NOT_FOUND, sizeof(uint8_t));
    request->payload = data ? blob_new(data, size) : NULL;
    upcall_request_send(request);
    export->daemon->env->post(export->daemon->env, forget_export, NULL, export);
}

static void key_arrived(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    modex_export_request_t *export = cbdata;
    if (status == PMIX_ERR_NOT_FOUND && export->key &&
        infos_flag(export->directives, PMIX_GET_REFRESH_CACHE)) {
        /* A refresh brings the other values all the same, if the process has any. */
        free(export->key);
        export->key = NULL;
        status =
            export->daemon->env->api->PMIx_Get_nb(&export->proc, NULL, export->directives.items,
                                                  export->directives.count, key_arrived, export);
    } else if (status == PMIX_SUCCESS)
        status =
            export->daemon->env->api->PMIx_server_dmodex_request(&export->proc, exported, export);
    if (status != PMIX_SUCCESS)
        exported(status, NULL, 0, export);
}

static void start_export(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    modex_export_request_t *export = NEW(modex_export_request_t);
    export->daemon = daemon;
    export->number = read_number(arguments, sizeof(uint64_t));
    read_item(arguments, PMIX_PROC, &export->proc);
    infos_t given = read_infos(arguments);
    export->key = mem_strdup(infos_string(given, PMIX_REQUIRED_KEY));
    bool waits = !daemon->env->quirks.host_get_fails_fast;
    export->polled = !waits && export->key && !PMIx_Check_reserved_key(export->key) &&
                     !infos_flag(given, PMIX_GET_REFRESH_CACHE);
    /* Qualifiers and these three decide which commit is the awaited one. A server that does not
     * wait has no use for the two that end a wait. */
    for (const pmix_info_t *info = given.items; info && info < given.items + given.count; info++)
        if (!PMIx_Check_reserved_key(info->key) || PMIx_Info_is_qualifier(info) ||
            PMIX_CHECK_KEY(info, PMIX_DATA_SCOPE) ||
            (waits &&
             (PMIX_CHECK_KEY(info, PMIX_TIMEOUT) || PMIX_CHECK_KEY(info, PMIX_GET_REFRESH_CACHE))))
            infos_append(&export->directives, info);
    infos_free(&given);
    map_put(exports_of(daemon), &export->number, sizeof(export->number), export);
    pmix_status_t status =
        daemon->env->api->PMIx_Get_nb(&export->proc, export->key, export->directives.items,
                                      export->directives.count, key_arrived, export);
    if (status != PMIX_SUCCESS)
        exported(status, NULL, 0, export);
}

UPCALL(direct_modex, on_direct_modex, attributes);
SERVICE("direct_modex", serve_fetch, NULL);
SERVICE("exported", serve_exported, NULL);
DAEMON_COMMAND("export", start_export);
