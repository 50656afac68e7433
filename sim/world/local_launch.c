/* The children of a launcher that has no server. Only a daemon can start a process on a virtual
 * node, so the launcher's own does that for it, as for a spawn that names this node alone. */
#include "sim/host/event/process_events.h"
#include "sim/host/upcall.h"
#include "sim/world/process.h"

#include <utlist.h>

typedef struct local_launch {
    struct local_launch *next;
    sim_process_t *launcher;
    uint32_t tag;
    infos_t directives;
    pmix_app_t *apps;
    size_t app_count;
    pmix_status_t status;
    pmix_nspace_t nspace;
    uint32_t living; /* of its processes, once the launcher has been answered */
} local_launch_t;

static void release_launches(void *list)
{
    local_launch_t *launch, *next;
    LL_FOREACH_SAFE (*(local_launch_t **)list, launch, next) {
        infos_free(&launch->directives);
        PMIx_App_free(launch->apps, launch->app_count);
        free(launch);
    }
}

static const part_kind_t launches_part = {sizeof(local_launch_t *), release_launches};

static void tell_end(void *argument)
{
    const local_launch_t *launch = argument;
    library_children_ended(launch->launcher->library, launch->nspace);
}

static void tell_start(void *argument)
{
    local_launch_t *launch = argument;
    const cluster_job_t *job =
        launch->status == PMIX_SUCCESS ? cluster_job(the_world->cluster, launch->nspace) : NULL;
    for (uint32_t rank = 0; job && rank < job->size; rank++)
        launch->living += !world_process(the_world, job->first_process + rank)->actor.closed;
    if (job && !launch->living)
        port_after(0, tell_end, NULL, launch);
    library_children_started(launch->launcher->library, launch->tag, launch->status,
                             launch->nspace);
}

static void after_in_launcher(local_launch_t *launch, work_fn *work)
{
    if (!launch->launcher->actor.closed)
        engine_after(the_world->engine, &launch->launcher->actor, 0, work, NULL, launch);
}

static void spawned(pmix_status_t status, pmix_nspace_t nspace, void *argument)
{
    local_launch_t *launch = argument;
    footprint_extend(EXTENT_WORLD);
    launch->status = status;
    PMIx_Load_nspace(launch->nspace, nspace);
    after_in_launcher(launch, tell_start);
}

static void spawn_in_daemon(void *argument)
{
    local_launch_t *launch = argument;
    pmix_proc_t parent = process_identity(the_world->cluster, launch->launcher->index);
    pmix_status_t status =
        daemon_module(0).spawn(&parent, launch->directives.items, launch->directives.count,
                               launch->apps, launch->app_count, spawned, launch);
    if (status != PMIX_SUCCESS)
        spawned(status, (pmix_nspace_t){0}, launch);
}

bool port_can_start_children(void)
{
    const sim_process_t *launcher = sim_process_current();
    return launcher->kind == SIM_PROCESS_RANK &&
           the_world->daemons[sim_process_node(launcher)].daemon;
}

void port_start_children(uint32_t tag, infos_t directives, const pmix_app_t *apps, size_t count)
{
    local_launch_t **list = parts_get(&the_world->parts, &launches_part),
                   *launch = NEW(local_launch_t);
    *launch = (local_launch_t){.launcher = sim_process_current(), .tag = tag};
    LL_PREPEND(*list, launch);
    /* The first value of a key counts. */
    infos_add(&launch->directives, PMIX_HOST, port_hostname(), PMIX_STRING);
    infos_add(&launch->directives, PMIX_MAPBY, "slot:oversubscribe", PMIX_STRING);
    infos_add(&launch->directives, PMIX_REQUESTOR_IS_TOOL, &(bool){false}, PMIX_BOOL);
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&launch->directives, &directives.items[i]);
    if (items_copy(PMIX_APP, (void **)&launch->apps, apps, count) == PMIX_SUCCESS)
        launch->app_count = count;
    engine_after(the_world->engine,
                 &the_world->daemons[sim_process_node(launch->launcher)].process.actor, 0,
                 spawn_in_daemon, NULL, launch);
}

void local_launches_note_end(world_t *world, uint32_t process)
{
    local_launch_t *const *list = parts_find(&world->parts, &launches_part);
    if (list)
        footprint_share(USE_WRITE, "launches", 0);
    for (local_launch_t *launch = list ? *list : NULL; launch; launch = launch->next)
        if (launch->living &&
            strcmp(launch->nspace, cluster_job_of(world->cluster, process)->nspace) == 0 &&
            --launch->living == 0)
            after_in_launcher(launch, tell_end);
}
