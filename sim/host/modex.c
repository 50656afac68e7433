/* Direct modex: fetching one process's posted data from its node, by way of the controller.
 *
 * PMIx_server_dmodex_request answers as soon as the process has committed anything. To wait for one
 * key without polling, the process's daemon first gets that key itself, which its server holds back
 * until the commit. */
#include "sim/host/service.h"
#include "sim/host/upcall.h"

static const char *const attributes[] = {PMIX_REQUIRED_KEY, PMIX_TIMEOUT, PMIX_GET_REFRESH_CACHE,
                                         NULL};

static pmix_status_t on_direct_modex(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                     pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    errand_t *errand =
        errand_new("direct_modex", NULL, INFOS(info, ninfo), errand_finish_modex, cbdata);
    errand->callback.modex = cbfunc;
    write_item(&errand->body, PMIX_PROC, proc);
    return errand_send(errand);
}

/* At the controller: the petitions that have been passed on, by number. */
typedef struct {
    map_t petitions;
    uint64_t last;
} fetches_t;

static void release_fetches(void *part)
{
    map_clear(&((fetches_t *)part)->petitions, NULL);
}

static fetches_t *fetches_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(fetches_t), release_fetches};
    return parts_get(&controller->parts, &kind);
}

static void serve_fetch(petition_t *petition, infos_t directives)
{
    controller_t *controller = petition->controller;
    pmix_proc_t proc;
    read_item(&petition->in, PMIX_PROC, &proc);
    const cluster_job_t *job = cluster_job(controller->cluster, proc.nspace);
    if (!job || proc.rank >= job->size || !controller->jobs[job->index].living) {
        petition_reply(petition, PMIX_ERR_NOT_FOUND, NULL, NULL);
        return;
    }
    fetches_t *fetches = fetches_of(controller);
    writer_t arguments = {0};
    fetches->last++;
    map_put(&fetches->petitions, &fetches->last, sizeof(fetches->last), petition);
    write_number(&arguments, fetches->last, 8);
    write_item(&arguments, PMIX_PROC, &proc);
    write_infos(&arguments, directives);
    controller_order(controller, job_node_of(job, proc.rank), "export", &arguments, NULL);
    free(arguments.bytes.data);
}

static void serve_exported(petition_t *petition, infos_t directives)
{
    uint64_t number = read_number(&petition->in, 8);
    petition_t *fetch =
        map_remove(&fetches_of(petition->controller)->petitions, &number, sizeof(number));
    if (fetch)
        petition_reply(fetch, (pmix_status_t)read_number(&petition->in, 4), NULL,
                       petition->payload);
    petition_reply(petition, PMIX_SUCCESS, NULL, NULL);
}

/* At the daemon of the process that is asked about. */
typedef struct {
    daemon_t *daemon;
    uint64_t number;
    pmix_proc_t proc;
    char *key;
    infos_t directives;
} export_t;

static void export_free(void *object)
{
    export_t *export = object;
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
    export_t *export = argument;
    export_free(map_remove(exports_of(export->daemon), &export->number, sizeof(export->number)));
}

static void exported(pmix_status_t status, char *data, size_t size, void *cbdata)
{
    export_t *export = cbdata;
    errand_t *errand = errand_new("exported", NULL, (infos_t){0}, NULL, NULL);
    write_number(&errand->body, export->number, 8);
    write_number(&errand->body, (uint32_t)status, 4);
    errand->payload = data ? blob_new(data, size) : NULL;
    errand_send(errand);
    export->daemon->site->post(export->daemon->site, forget_export, NULL, export);
}

static void key_arrived(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    export_t *export = cbdata;
    if (status == PMIX_SUCCESS)
        status =
            export->daemon->site->api->PMIx_server_dmodex_request(&export->proc, exported, export);
    if (status != PMIX_SUCCESS)
        exported(status, NULL, 0, export);
}

static void obey_export(daemon_t *daemon, reader_t *arguments, blob_t *payload)
{
    export_t *export = NEW(export_t);
    export->daemon = daemon;
    export->number = read_number(arguments, 8);
    read_item(arguments, PMIX_PROC, &export->proc);
    infos_t given = read_infos(arguments);
    export->key = mem_strdup(infos_string(given, PMIX_REQUIRED_KEY));
    /* Qualifiers and these three decide which commit is the awaited one. */
    for (const pmix_info_t *info = given.items; info && info < given.items + given.count; info++)
        if (!PMIx_Check_reserved_key(info->key) || PMIx_Info_is_qualifier(info) ||
            PMIX_CHECK_KEY(info, PMIX_TIMEOUT) || PMIX_CHECK_KEY(info, PMIX_GET_REFRESH_CACHE) ||
            PMIX_CHECK_KEY(info, PMIX_DATA_SCOPE))
            infos_append(&export->directives, info);
    infos_free(&given);
    map_put(exports_of(daemon), &export->number, sizeof(export->number), export);
    pmix_status_t status =
        daemon->site->api->PMIx_Get_nb(&export->proc, export->key, export->directives.items,
                                       export->directives.count, key_arrived, export);
    if (status != PMIX_SUCCESS)
        exported(status, NULL, 0, export);
}

UPCALL(direct_modex, on_direct_modex, attributes);
SERVICE("direct_modex", serve_fetch, NULL);
SERVICE("exported", serve_exported, NULL);
ORDER("export", obey_export);
