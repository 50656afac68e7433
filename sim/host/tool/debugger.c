#include "sim/host/tool/debugger.h"

#include "sim/host/event/event.h"

#include <pmixsim/debugger.h>

static const pmix_value_t *directive_of(const job_origin_t *origin, size_t app, const char *key)
{
    return infos_find(origin_directives(origin, app, key), key);
}

static bool is_daemons(const job_origin_t *origin, size_t app)
{
    return infos_flag(origin_directives(origin, app, PMIX_DEBUGGER_DAEMONS), PMIX_DEBUGGER_DAEMONS);
}

static void restate(job_origin_t *origin, const char *key, const char *as)
{
    pmix_value_t copy;
    if (directive_of(origin, 0, key) &&
        PMIx_Value_xfer(&copy, directive_of(origin, 0, key)) == PMIX_SUCCESS)
        infos_slot(&origin->directives, as)->value = copy;
}

pmix_status_t debugger_prepare(job_origin_t *origin)
{
    size_t daemons = 0;
    for (size_t app = 0; app < origin->app_count; app++) {
        const pmix_value_t *on_exec = directive_of(origin, app, PMIX_DEBUG_STOP_ON_EXEC);
        if (on_exec && (on_exec->type != PMIX_BOOL || on_exec->data.flag))
            return PMIX_ERR_NOT_SUPPORTED;
        daemons += is_daemons(origin, app);
    }
    if (!daemons)
        return PMIX_SUCCESS;
    /* Daemons beside other applications would have to be a job of their own. */
    if (origin->app_count > 1)
        return PMIX_ERR_NOT_SUPPORTED;
    const pmix_proc_t *given =
        infos_proc(origin_directives(origin, 0, PMIX_DEBUG_TARGET), PMIX_DEBUG_TARGET);
    if (!given)
        return PMIX_ERR_BAD_PARAM;
    pmix_proc_t target = *given;
    infos_add(&origin->directives, PMIX_COLOCATE_PROCS, &(pmix_data_array_t){PMIX_PROC, 1, &target},
              PMIX_DATA_ARRAY);
    restate(origin, PMIX_DEBUG_DAEMONS_PER_PROC, PMIX_COLOCATE_NPERPROC);
    restate(origin, PMIX_DEBUG_DAEMONS_PER_NODE, PMIX_COLOCATE_NPERNODE);
    origin->apps[0].maxprocs = 0;
    return PMIX_SUCCESS;
}

static bool stops(const cluster_job_t *job, const char *key, uint32_t rank)
{
    uint32_t app = job_app_of(job, rank);
    return !is_daemons(job->origin, app) && stop_selects(directive_of(job->origin, app, key), rank);
}

static uint32_t count_stops(const cluster_job_t *job, const char *key)
{
    uint32_t count = 0;
    bool asked = false;
    for (size_t app = 0; job->origin && app < job->origin->app_count; app++)
        asked |= directive_of(job->origin, app, key) != NULL;
    for (uint32_t rank = 0; asked && rank < job->size; rank++)
        count += stops(job, key, rank);
    return count;
}

/* True for the whole job, or else the ranks. One rank stands alone, since OpenPMIx takes no array.
 */
bool debugger_describe_stops(const cluster_job_t *job, const char *key, pmix_value_t *value)
{
    uint32_t count = count_stops(job, key);
    if (!count || count == job->size)
        return count && value_set(value, PMIX_BOOL, &(bool){true}) == PMIX_SUCCESS;
    pmix_rank_t *ranks = mem_array(count, sizeof(*ranks)), *next = ranks;
    for (uint32_t rank = 0; rank < job->size; rank++)
        if (stops(job, key, rank))
            *next++ = rank;
    if (count == 1)
        value_set(value, PMIX_PROC_RANK, ranks);
    else
        value_set(value, PMIX_DATA_ARRAY, &(pmix_data_array_t){PMIX_PROC_RANK, count, ranks});
    free(ranks);
    return true;
}

bool debugger_copy_directive(const cluster_job_t *job, const char *key, pmix_value_t *value)
{
    const pmix_value_t *given = job->origin ? directive_of(job->origin, 0, key) : NULL;
    return given && PMIx_Value_xfer(value, given) == PMIX_SUCCESS;
}

/* The ranks of one job that have not yet reached one kind of stop. */
typedef struct {
    uint32_t missing;
    bool arrived[];
} stop_arrivals_t;

static void release_arrivals(void *map)
{
    map_clear(map, free);
}

static void notify_debugger(controller_t *controller, const cluster_job_t *job,
                            const char *breakpoint)
{
    infos_t info = {0};
    pmix_proc_t all;
    PMIx_Load_procid(&all, job->nspace, PMIX_RANK_WILDCARD);
    if (!profile_has(controller->env->profile, SWITCH_READY_FOR_DEBUG_AFFECTS_NOBODY))
        infos_add(&info, PMIX_EVENT_AFFECTED_PROC, &all, PMIX_PROC);
    infos_add(&info, PMIX_NSPACE, job->nspace, PMIX_STRING);
    infos_add(&info, PMIX_EVENT_NON_DEFAULT, NULL, PMIX_BOOL);
    if (breakpoint)
        infos_add(&info, PMIX_BREAKPOINT, breakpoint, PMIX_STRING);
    controller_notify(controller, PMIX_READY_FOR_DEBUG, (procs_t){&job->origin->parent, 1}, info);
    infos_free(&info);
}

static bool arrive(stop_arrivals_t *arrivals, const cluster_job_t *job, const char *key,
                   uint32_t rank)
{
    if (!stops(job, key, rank) || arrivals->arrived[rank])
        return false;
    arrivals->missing--;
    return arrivals->arrived[rank] = true;
}

/* Some servers report once for all their ranks, without saying which node they are. Any that has
 * not reported will do, since only the last report counts. */
static bool node_arrives(stop_arrivals_t *arrivals, const cluster_job_t *job, const char *key)
{
    bool any = false;
    for (uint32_t place = 0; place < job->used_nodes && !any; place++)
        for (uint32_t i = 0; i < job_local_size(job, job->nodes[place]); i++)
            any |= arrive(arrivals, job, key, job_rank_on(job, job->nodes[place], i));
    return any;
}

/* A rank that is to stop in its initialisation gets there first, whatever it calls the place. */
void debugger_count_ready(controller_t *controller, const pmix_proc_t *source, infos_t info)
{
    static const part_kind_t kind = {sizeof(map_t), release_arrivals};
    static const char *const keys[] = {PMIX_DEBUG_STOP_IN_INIT, PMIX_DEBUG_STOP_IN_APP};
    const cluster_job_t *job = cluster_job(controller->cluster, source->nspace);
    map_t *all = parts_get(&controller->parts, &kind);
    for (uint32_t i = 0; job && job->origin && i < COUNT_OF(keys); i++) {
        uint32_t key[] = {job->index, i};
        stop_arrivals_t *arrivals = map_get(all, key, sizeof(key));
        if (!arrivals) {
            map_put(all, key, sizeof(key), arrivals = mem_array(1, sizeof(*arrivals) + job->size));
            arrivals->missing = count_stops(job, keys[i]);
        }
        if (!(source->rank < job->size ? arrive(arrivals, job, keys[i], source->rank)
                                       : node_arrives(arrivals, job, keys[i])))
            continue;
        if (!arrivals->missing)
            notify_debugger(controller, job,
                            i ? infos_string(info, PMIX_BREAKPOINT) : BREAKPOINT_IN_INIT);
        return;
    }
}
