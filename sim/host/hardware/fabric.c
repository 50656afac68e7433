/* The fabric manager: it answers registrations and updates with the fabric as it is now. */
#include "sim/host/hardware/fabric.h"
#include "sim/host/event/event.h"
#include "sim/host/hardware/fabric_infos.h"
#include "sim/host/upcall.h"

static const char *const attributes[] = {
    PMIX_FABRIC_VENDOR,       PMIX_FABRIC_IDENTIFIER, PMIX_FABRIC_PLANE,       PMIX_FABRIC_INDEX,
    PMIX_FABRIC_DEVICE_INDEX, PMIX_DEVICE_ID,         PMIX_FABRIC_DEVICE_NAME, NULL};

typedef struct {
    blob_t *costs[MAX_FABRICS];  /* NULL until they are asked for, and after a change */
    map_t informed[MAX_FABRICS]; /* the processes that have been answered since the last change */
} fabric_manager_t;

static void release_manager(void *part)
{
    fabric_manager_t *manager = part;
    for (size_t i = 0; i < MAX_FABRICS; i++) {
        counted_drop(manager->costs[i]);
        map_clear(&manager->informed[i], free);
    }
}

static const part_kind_t manager_part = {sizeof(fabric_manager_t), release_manager};

/* No path leads to or from a node that is lost. NULL if the fabric has no matrix. */
static blob_t *current_costs(controller_t *controller, const fabric_t *fabric)
{
    fabric_manager_t *manager = parts_get(&controller->parts, &manager_part);
    blob_t **blob = &manager->costs[fabric->index];
    size_t side = fabric->count;
    if (*blob || !fabric->costs)
        return *blob;
    *blob = blob_new(fabric->costs, side * side * sizeof(uint16_t));
    uint16_t *costs = (uint16_t *)(void *)(*blob)->data;
    for (size_t lost = 0; lost < side; lost++)
        for (size_t i = 0; controller->nodes[fabric->nodes[lost]] != NODE_UP && i < side; i++)
            costs[lost * side + i] = costs[i * side + lost] = i == lost ? 0 : UINT16_MAX;
    return *blob;
}

/* Without a device among the directives, the adapter's place is NOWHERE. */
static pmix_status_t choose(const rm_request_t *request, infos_t directives, adapter_t *chosen)
{
    const cluster_t *cluster = request->controller->cluster;
    const fabrics_t *fabrics = cluster_fabrics(cluster);
    if (selects_adapter(directives)) {
        adapter_t *adapters;
        size_t count;
        pmix_status_t status =
            adapters_select(cluster, directives, request->node, true, &adapters, &count);
        if (count)
            *chosen = adapters[0];
        free(adapters);
        return status;
    }
    if (!fabric_selectors_are_valid(directives))
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < fabrics->count; i++) {
        *chosen = (adapter_t){&fabrics->items[i], NOWHERE};
        if (fabric_is_selected(chosen->fabric, directives))
            return PMIX_SUCCESS;
    }
    return PMIX_ERR_NOT_FOUND;
}

/* A requester that is of no job is taken for its node's daemon. */
static void remember(const rm_request_t *request, const fabric_t *fabric)
{
    fabric_manager_t *manager = parts_get(&request->controller->parts, &manager_part);
    uint32_t process = request->job ? request->process : FIRST_DAEMON + request->node;
    free(map_put(&manager->informed[fabric->index], &process, sizeof(process),
                 mem_copy(&process, sizeof(process))));
}

static void serve_fabric(rm_request_t *request, infos_t directives)
{
    controller_t *controller = request->controller;
    uint64_t operation = read_number(&request->in, sizeof(uint8_t));
    adapter_t chosen = {0};
    pmix_status_t status =
        operation == PMIX_FABRIC_REQUEST_INFO ||
                (operation == PMIX_FABRIC_UPDATE_INFO && infos_find(directives, PMIX_FABRIC_INDEX))
            ? choose(request, directives, &chosen)
            : PMIX_ERR_BAD_PARAM;
    if (status != PMIX_SUCCESS) {
        rm_request_reply(request, status, NULL, NULL);
        return;
    }
    infos_t results = {0}, device = {0};
    writer_t out = {0};
    fabric_describe(controller->cluster, chosen.fabric, &results);
    if (chosen.place != NOWHERE) {
        adapter_describe(controller->cluster, controller, chosen, &device);
        infos_nest(&results, PMIX_FABRIC_DEVICE, &device);
        infos_add(&results, PMIX_FABRIC_DEVICE_INDEX, &chosen.place, PMIX_UINT32);
    }
    write_infos(&out, results);
    remember(request, chosen.fabric);
    infos_free(&results);
    rm_request_reply(request, PMIX_SUCCESS, &out, current_costs(controller, chosen.fabric));
}

static void announce_change(controller_t *controller, const fabric_t *fabric, map_t *informed)
{
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    const uint32_t *process;
    MAP_EACH (informed, process) {
        const cluster_job_t *job = *process < FIRST_DAEMON
                                       ? cluster_job_of(controller->cluster, *process)
                                       : &controller->cluster->daemons;
        PMIx_Load_procid(PUSH(procs, count), job->nspace, *process - job->first_process);
    }
    map_clear(informed, free);
    infos_t info = {0};
    infos_add(&info, PMIX_FABRIC_INDEX, &fabric->index, PMIX_SIZE);
    if (count)
        controller_notify(controller, PMIX_FABRIC_UPDATE_PENDING, (procs_t){procs, count}, info);
    infos_free(&info);
    free(procs);
}

void fabric_report_lost_links(controller_t *controller, uint32_t node)
{
    fabric_manager_t *manager = parts_find(&controller->parts, &manager_part);
    const fabrics_t *fabrics = cluster_fabrics(controller->cluster);
    for (size_t i = 0; manager && i < fabrics->count; i++) {
        if (fabrics->items[i].places[node] == NOWHERE)
            continue;
        counted_drop(manager->costs[i]);
        manager->costs[i] = NULL;
        announce_change(controller, &fabrics->items[i], &manager->informed[i]);
    }
}

typedef struct {
    infos_t infos;
    blob_t *costs;
} fabric_results_t;

static void release_results(void *argument)
{
    fabric_results_t *results = argument;
    infos_free(&results->infos);
    counted_drop(results->costs);
    free(results);
}

/* The matrix goes as a pointer, which another library would hand on to another address space. */
static void finish_fabric(upcall_request_t *request, pmix_status_t status, reader_t *in,
                          blob_t *payload)
{
    fabric_results_t *results =
        mem_copy(&(fabric_results_t){read_infos(in), counted_hold(payload)}, sizeof(*results));
    if (payload && !request->daemon->env->quirks.foreign)
        infos_add(&results->infos, PMIX_FABRIC_COST_MATRIX, payload->data, PMIX_POINTER);
    quirks_export(&request->daemon->env->quirks, NULL, results->infos);
    request->callback.info(status, results->infos.items, results->infos.count, request->cbdata,
                           release_results, results);
}

static pmix_status_t on_fabric(const pmix_proc_t *requestor, pmix_fabric_operation_t op,
                               const pmix_info_t *directives, size_t ndirs,
                               pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("fabric", requestor, INFOS(directives, ndirs), finish_fabric, cbdata);
    request->callback.info = cbfunc;
    write_number(&request->body, op, sizeof(uint8_t));
    return upcall_request_send(request);
}

UPCALL(fabric, on_fabric, attributes);
SERVICE("fabric", serve_fabric, attributes);
