/* Runs the scenario on the simulator, with a table of functions that notes what the host does. */
#include "conformance/reproduce/host/recorder.h"

#include "api/core/port.h"
#include "conformance/script/verb.h"
#include "conformance/targets/target.h"
#include "sim/cluster/host_slots.h"
#include "sim/host/upcall.h"
#include "sim/world/world.h"

/* The library's functions have no argument that could carry this. */
static struct {
    recording_t *recording;
    const scenario_t *scenario;
    host_env_t **daemons; /* by node */
    map_t steps_of;       /* the step that each process is taking */
    map_t taken_once;     /* the steps that are neither repeated nor in a handler */
    map_t written;        /* those, and the repeated ones */
    map_t ending;         /* the processes that the scenario itself ends */
    infos_t passed_up;    /* the source of each event that a server has passed up, under its code */
    const step_t *last_step, *anchor;
    vtime_t anchor_began;
    const char *cause;
} recorder;

#define STEP_KEY(step) &(step), sizeof(void *)

static vtime_t now(void)
{
    return recorder.daemons[0]->now(recorder.daemons[0]);
}

static moment_t this_moment(void)
{
    return (moment_t){recorder.anchor, now() - recorder.anchor_began};
}

static uint32_t current_process(void)
{
    uint32_t process;
    world_current(&process);
    return process;
}

static uint32_t process_named(const pmix_proc_t *proc)
{
    const cluster_job_t *job = proc ? cluster_job(&recorder.scenario->cluster, proc->nspace) : NULL;
    return job && proc->rank < job->size ? job->first_process + proc->rank : NOWHERE;
}

static const step_t *step_of(uint32_t process)
{
    return process == NOWHERE ? recorder.last_step
                              : map_get(&recorder.steps_of, &process, sizeof(process));
}

recorded_upcall_t *recorder_add_upcall(const char *slot, const pmix_proc_t *requester,
                                       infos_t given)
{
    recording_t *recording = recorder.recording;
    recorded_upcall_t *upcall = *PUSH(recording->upcalls, recording->upcall_count) =
        NEW(recorded_upcall_t);
    uint32_t process = process_named(requester);
    *upcall = (recorded_upcall_t){.slot = slot,
                                  .node = current_process() - FIRST_DAEMON,
                                  .process = process,
                                  .step = step_of(process),
                                  .asked = now()};
    for (size_t i = 0; i < given.count; i++)
        infos_append(&upcall->given, &given.items[i]);
    return upcall;
}

void recorder_add_answer(recorded_upcall_t *upcall, pmix_status_t status, infos_t results)
{
    upcall->answered = true;
    upcall->status = status;
    upcall->took = now() - upcall->asked;
    upcall->answered_at = this_moment();
    for (size_t i = 0; i < results.count; i++)
        infos_append(&upcall->results, &results.items[i]);
}

bool recorder_has_query(const pmix_proc_t *requester, const char *key)
{
    uint32_t process = process_named(requester);
    for (size_t i = recorder.recording->upcall_count; i-- > 0;) {
        const recorded_upcall_t *upcall = recorder.recording->upcalls[i];
        if (upcall->as_daemon && upcall->process == process)
            return upcall->step == step_of(process) && strcmp(upcall->keys[0], key) == 0;
    }
    return false;
}

static recorded_action_t *add_action(uint32_t victim)
{
    recording_t *recording = recorder.recording;
    recorded_action_t *action = PUSH(recording->actions, recording->action_count);
    *action = (recorded_action_t){.at = this_moment(), .cause = recorder.cause, .victim = victim};
    const recorded_upcall_t *last =
        recording->upcall_count ? recording->upcalls[recording->upcall_count - 1] : NULL;
    if (victim != NOWHERE && last && !last->answered && recorder.cause &&
        strcmp(last->slot, recorder.cause) == 0)
        action->during = last;
    return action;
}

static pmix_status_t server_init(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    uint32_t process = current_process();
    if (process >= FIRST_DAEMON && !recorder.daemons[process - FIRST_DAEMON]) {
        recorder.daemons[process - FIRST_DAEMON] = daemon_current()->env;
        recorded_module_wrap(module);
    }
    return pmix_own_api.PMIx_server_init(module, info, ninfo);
}

/* Whether our host is calling, and not a step. */
static bool is_host(void)
{
    uint32_t process = current_process();
    return process >= FIRST_DAEMON && (port_on_progress_engine() || !step_of(process));
}

static pmix_status_t register_nspace(const pmix_nspace_t nspace, int local_size, pmix_info_t *info,
                                     size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    recording_t *recording = recorder.recording;
    if (is_host()) {
        recorded_job_t *job = PUSH(recording->jobs, recording->job_count);
        *job = (recorded_job_t){.node = current_process() - FIRST_DAEMON, .local_size = local_size};
        PMIx_Load_nspace(job->nspace, nspace);
        for (size_t i = 0; i < ninfo; i++)
            infos_append(&job->data, &info[i]);
    }
    return pmix_own_api.PMIx_server_register_nspace(nspace, local_size, info, ninfo, cbfunc,
                                                    cbdata);
}

static bool was_passed_up(pmix_status_t code, const pmix_proc_t *source)
{
    const char *name = PMIx_Error_string(code);
    for (size_t i = recorder.passed_up.count; i-- > 0;) {
        const pmix_info_t *event = &recorder.passed_up.items[i];
        if (PMIX_CHECK_KEY(event, name) && !item_compare(PMIX_PROC, event->value.data.proc, source))
            return true;
    }
    return false;
}

static pmix_status_t notify_event(pmix_status_t code, const pmix_proc_t *source,
                                  pmix_data_range_t range, const pmix_info_t *info, size_t ninfo,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (is_host() && source && !was_passed_up(code, source)) {
        recorded_action_t *action = add_action(NOWHERE);
        action->node = current_process() - FIRST_DAEMON;
        action->code = code;
        action->source = *source;
        action->range = range;
        for (size_t i = 0; i < ninfo; i++)
            infos_append(&action->info, &info[i]);
    }
    return pmix_own_api.PMIx_Notify_event(code, source, range, info, ninfo, cbfunc, cbdata);
}

typedef struct {
    pmix_proc_t requester;
    pmix_query_t *queries;
    size_t count;
} queries_ahead_t;

static void drop_queries(void *argument)
{
    queries_ahead_t *ahead = argument;
    items_free(PMIX_QUERY, ahead->queries, ahead->count);
    free(ahead);
}

static void ask_host(void *argument)
{
    queries_ahead_t *ahead = argument;
    recorded_module_ask(&ahead->requester, ahead->queries, ahead->count);
    drop_queries(ahead);
}

/* Another library may pass on a query that ours answers from its cache, or refuses. */
static void ask_ahead(const pmix_query_t *queries, size_t count)
{
    const cluster_t *cluster = &recorder.scenario->cluster;
    uint32_t process = current_process();
    void *copy;
    if (process >= cluster->process_count || !queries ||
        items_copy(PMIX_QUERY, &copy, queries, count) != PMIX_SUCCESS)
        return;
    const cluster_job_t *job = cluster_job_of(cluster, process);
    queries_ahead_t *ahead = NEW(queries_ahead_t);
    *ahead = (queries_ahead_t){.queries = copy, .count = count};
    PMIx_Load_procid(&ahead->requester, job->nspace, process - job->first_process);
    host_env_t *daemon = recorder.daemons[job_node_of(job, ahead->requester.rank)];
    daemon->post(daemon, ask_host, drop_queries, ahead);
    /* Otherwise the run may be over before the answer has come. */
    step_executor_t *executor = step_executor_current();
    if (!port_on_progress_engine())
        executor->ops->await_latch(executor, &(latch_t){0}, 2 * cluster->remote_latency.most + 1);
}

static pmix_status_t query_info(pmix_query_t *queries, size_t count, pmix_info_t **results,
                                size_t *nresults)
{
    ask_ahead(queries, count);
    return pmix_own_api.PMIx_Query_info(queries, count, results, nresults);
}

static pmix_status_t query_info_nb(pmix_query_t *queries, size_t count, pmix_info_cbfunc_t cbfunc,
                                   void *cbdata)
{
    ask_ahead(queries, count);
    return pmix_own_api.PMIx_Query_info_nb(queries, count, cbfunc, cbdata);
}

static void began(uint32_t process, const step_t *step)
{
    if (!map_get(&recorder.written, STEP_KEY(step)))
        return;
    map_put(&recorder.steps_of, &process, sizeof(process), (void *)step);
    recorder.last_step = step;
    if (step->kind == STEP_FAULT || VERB_OF(step->verb)->flags & VERB_EXITS)
        map_put(&recorder.ending, &process, sizeof(process), &recorder);
    if (map_remove(&recorder.taken_once, STEP_KEY(step))) {
        recorder.anchor = step;
        recorder.anchor_began = now();
    }
}

static void ended(uint32_t process)
{
    recorder.recording->loses = true;
    if (process >= recorder.scenario->cluster.process_count ||
        map_get(&recorder.ending, &process, sizeof(process)))
        return;
    const cluster_job_t *job = cluster_job_of(&recorder.scenario->cluster, process);
    uint32_t daemon = FIRST_DAEMON + job_node_of(job, process - job->first_process);
    if (!map_get(&recorder.ending, &daemon, sizeof(daemon)))
        add_action(process);
}

static void upcalled(const char *service, infos_t directives)
{
    static const char *const with_consequences[] = {"abort",    "spawn",          "connect",
                                                    "allocate", "job_control",    "monitor",
                                                    "group",    "session_control"};
    int slot = host_slot_index(service);
    const pmix_value_t *code = infos_find(directives, "code");
    if (slot >= 0)
        recorder.recording->slots |= 1ULL << slot;
    for (size_t i = 0; i < COUNT_OF(with_consequences); i++)
        if (strcmp(service, with_consequences[i]) == 0)
            recorder.cause = with_consequences[i];
    if (strcmp(service, "notify_event") == 0)
        infos_add(&recorder.passed_up, PMIx_Error_string(code->data.status),
                  infos_proc(directives, "source"), PMIX_PROC);
}

static void list_steps(const sequence_t *sequence, bool once)
{
    for (const step_t *step = sequence->items; step < sequence->items + sequence->count; step++) {
        map_put(&recorder.written, STEP_KEY(step), &recorder);
        if (once)
            map_put(&recorder.taken_once, STEP_KEY(step), &recorder);
        if (step->kind == STEP_REPEAT)
            list_steps(step->sequences, false);
        for (size_t i = 0; step->kind == STEP_PARALLEL && i < step->sequence_count; i++)
            list_steps(&step->sequences[i], once);
    }
}

recording_t *recording_make(const scenario_t *scenario, profile_t profile)
{
    static const run_watcher_t watcher = {began, ended, upcalled};
    recording_t *recording = NEW(recording_t);
    pmix_api_t api = pmix_own_api;
    outcome_t outcome = {0};
    api.PMIx_server_init = server_init;
    api.PMIx_server_register_nspace = register_nspace;
    api.PMIx_Notify_event = notify_event;
    api.PMIx_Query_info = query_info;
    api.PMIx_Query_info_nb = query_info_nb;
    memset(&recorder, 0, sizeof(recorder));
    recorder.recording = recording;
    recorder.scenario = scenario;
    recorder.daemons = mem_array(scenario->cluster.node_count, sizeof(host_env_t *));
    list_steps(&scenario->steps, true);

    target_t *target = simulator_target(
        &(simulator_options_t){.api = &api, .spell_out_jobs = true, .watcher = &watcher});
    target->run(target, scenario, &(trial_t){.profile = profile, .quiet = true}, &outcome);
    target_free(target);

    outcome_release(&outcome);
    free((void *)recorder.daemons);
    map_clear(&recorder.steps_of, NULL);
    map_clear(&recorder.taken_once, NULL);
    map_clear(&recorder.written, NULL);
    map_clear(&recorder.ending, NULL);
    infos_free(&recorder.passed_up);
    return recording;
}

bool recording_has(const recording_t *recording, const char *slot)
{
    return recording->slots >> host_slot_index(slot) & 1;
}

void recording_free(recording_t *recording)
{
    for (size_t i = 0; i < recording->upcall_count; i++) {
        infos_free(&recording->upcalls[i]->given);
        infos_free(&recording->upcalls[i]->results);
        PMIx_Argv_free(recording->upcalls[i]->keys);
        free(recording->upcalls[i]);
    }
    for (size_t i = 0; i < recording->action_count; i++)
        infos_free(&recording->actions[i].info);
    for (size_t i = 0; i < recording->job_count; i++)
        infos_free(&recording->jobs[i].data);
    free((void *)recording->upcalls);
    free(recording->actions);
    free(recording->jobs);
    free(recording);
}
