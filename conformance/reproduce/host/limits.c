/* What our own host does and the pieces do not. A file that needed it would blame the library. */
#include "conformance/reproduce/host/plan.h"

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

void refuse_beyond_host(const host_plan_t *plan)
{
    reproducer_t *reproducer = plan->reproducer;
    for (size_t i = 0; i < COUNT_OF(beyond_host); i++)
        if (plan_names(plan, beyond_host[i].name))
            reproducer_refuse(reproducer, "it needs a host that can %s", beyond_host[i].what);
    for (size_t i = 0; i < plan->recording->job_count; i++)
        refuse_other_placement(plan, &plan->recording->jobs[i]);
    if (plan->recording->action_count > MOST_ACTIONS)
        reproducer_refuse(reproducer, "its host raises more than %d events", MOST_ACTIONS);
}
