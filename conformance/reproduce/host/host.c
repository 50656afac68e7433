#include "conformance/reproduce/host/host.h"

bool host_is_needed(const reproducer_t *reproducer)
{
    const scenario_t *scenario = reproducer->scenario;
    return scenario->watches_upcalls || scenario->directs_host || scenario->plays_host ||
           scenario->describes_resources || scenario->cluster.job_count > 1 ||
           scenario->cluster.node_count > 1 || scenario->cluster.jobs->tool;
}

const char *host_fault(reproducer_t *reproducer, const step_t *fault)
{
    reproducer_want_host(reproducer);
    return "";
}

const char *host_upcall(reproducer_t *reproducer, const step_t *step, const char **before)
{
    return "NULL";
}

void host_write(reproducer_t *reproducer)
{
    reproducer_refuse(reproducer, "it needs a host");
}
