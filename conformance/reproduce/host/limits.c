/* What our own host does and the pieces do not. A file that needed it would blame the library. */
#include "conformance/reproduce/host/plan.h"

#include "conformance/script/verb.h"

enum { MOST_ACTIONS = 100 };

/* Directives, by their names in C. */
static const struct {
    const char *name, *what;
} beyond_host[] = {
    {"PMIX_GROUP_BOOTSTRAP", "bootstrap a group"},
    {"PMIX_GROUP_ADD_MEMBERS", "add members to a group"},
    {"PMIX_GROUP_FINAL_MEMBERSHIP_ORDER", "order a group's members"},
};

static void refuse_other_placement(const host_plan_t *plan, const recorded_job_t *registered)
{
    const cluster_job_t *job = cluster_job(plan->cluster, registered->nspace);
    if (!job)
        reproducer_refuse(plan->reproducer, "it spawns a job that it does not describe");
    else if ((uint32_t)registered->local_size != job_local_size(job, registered->node))
        reproducer_refuse(plan->reproducer, "it needs a host that places a spawned job");
}

static bool uses_rendezvous_file(const step_t *step, const void *argument)
{
    const host_plan_t *plan = argument;
    if (step->kind != STEP_CALL || !step_is(step, "contact"))
        return false;
    const ynode_t *values = step->expect[plan->reproducer->profile]->values;
    bool uses = values && (yaml_get(values, "files") || yaml_get(values, "file"));
    for (size_t i = 0; step->save && i < step->save->count; i++)
        uses |= strcmp(step->save->items[i]->text, "values.file") == 0 &&
                strstr(plan->steps, reproducer_format(plan->reproducer, "saved(\"%s\")",
                                                      step->save->keys[i]->text));
    return uses;
}

static bool pulls_from_tool(const step_t *step, const void *cluster)
{
    size_t count = 0;
    const pmix_proc_t *procs =
        step->kind == STEP_CALL && step_is(step, "iof_pull") && step->constants
            ? value_array(step->constants, PMIX_PROC, &count)
            : NULL;
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = cluster_job(cluster, procs[i].nspace);
        if (job && job->tool)
            return true;
    }
    return false;
}

/* The simulator keeps its library's own files and streams apart from those of a program. */
static void refuse_library_files(const host_plan_t *plan)
{
    const sequence_t *steps = &plan->reproducer->scenario->steps;
    if (steps_find(steps, uses_rendezvous_file, plan))
        reproducer_refuse(
            plan->reproducer,
            "it looks for a rendezvous file, which a program cannot see on the simulator");
    if ((plan_names(plan, "PMIX_IOF_PUSH_STDIN") && plan_call_of(plan, "read_input")) ||
        steps_find(steps, pulls_from_tool, plan->cluster))
        reproducer_refuse(plan->reproducer, "it forwards a tool's own streams, "
                                            "which a program cannot see on the simulator");
}

static bool spawns_several_apps(const step_t *step, const void *unused)
{
    return step->kind == STEP_CALL && (step_is(step, "spawn") || step_is(step, "spawn_nb")) &&
           yaml_count(step->arguments[0]) > 1;
}

/* All the processes of a spawned job get the `env` of its first application, and nothing else. */
static void refuse_surroundings(const host_plan_t *plan)
{
    static const char *const edits[] = {"PMIX_SET_ENVAR",    "PMIX_ADD_ENVAR",
                                        "PMIX_UNSET_ENVAR",  "PMIX_PREPEND_ENVAR",
                                        "PMIX_APPEND_ENVAR", "PMIX_FIRST_ENVAR"};
    const cluster_t *cluster = plan->cluster;
    if (!recording_has(plan->recording, "spawn"))
        return;
    bool edited = steps_find(&plan->reproducer->scenario->steps, spawns_several_apps, NULL);
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        edited |= plan_names(plan, edits[i]);
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t app = 0; app < job->app_count; app++)
            edited |= job->apps[app].env && *job->apps[app].env;
    if (edited && plan_call_of(plan, "getenv"))
        reproducer_refuse(plan->reproducer,
                          "it needs a host that puts a spawned job's environment together");
    if (plan_call_of(plan, "getcwd"))
        reproducer_refuse(plan->reproducer, "it needs a host that starts a job in another folder");
}

void refuse_beyond_host(const host_plan_t *plan)
{
    reproducer_t *reproducer = plan->reproducer;
    for (size_t i = 0; i < COUNT_OF(beyond_host); i++)
        if (plan_names(plan, beyond_host[i].name))
            reproducer_refuse(reproducer, "it needs a host that can %s", beyond_host[i].what);
    for (size_t i = 0; i < plan->recording->job_count; i++)
        refuse_other_placement(plan, &plan->recording->jobs[i]);
    refuse_library_files(plan);
    refuse_surroundings(plan);
    /* The request is granted, but only the time that a call takes would show that it holds. */
    if ((plan_names(plan, "PMIX_JOB_CTRL_PAUSE") || plan_names(plan, "PMIX_SESSION_PAUSE")) &&
        plan_names(plan, "took"))
        reproducer_refuse(reproducer, "it needs a host that can pause a process");
    if (plan->recording->action_count > MOST_ACTIONS)
        reproducer_refuse(reproducer, "its host raises more than %d events", MOST_ACTIONS);
}
