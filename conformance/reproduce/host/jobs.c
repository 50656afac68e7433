/* How the daemons start the jobs. A job is always registered with its size and its maps. The rest
 * of what our host registers is added only as far as the case names it. */
#include "conformance/reproduce/host/plan.h"

/* The piece start_job gives these to the job itself. */
static const char *const placement_keys[] = {PMIX_JOB_SIZE, PMIX_LOCAL_SIZE, PMIX_LOCAL_PEERS,
                                             PMIX_NODE_MAP, PMIX_PROC_MAP,   NULL};
/* These say what an array is about. */
static const char *const identifying_keys[] = {PMIX_RANK,   PMIX_SESSION_ID, PMIX_APPNUM,
                                               PMIX_NODEID, PMIX_HOSTNAME,   NULL};
/* A library acts on these by itself. */
static const char *const spawn_keys[] = {PMIX_SPAWNED,
                                         PMIX_PARENT_ID,
                                         PMIX_DEBUG_STOP_IN_INIT,
                                         PMIX_DEBUG_STOP_IN_APP,
                                         PMIX_DEBUG_TARGET,
                                         PMIX_LAUNCH_DIRECTIVES,
                                         NULL};
static const char *const folder_keys[] = {PMIX_TMPDIR, PMIX_NSDIR, PMIX_PROCDIR, NULL};

/* Functions that read a key without naming it. */
static const struct {
    const char *function, *key;
} implied_keys[] = {
    {"PMIx_Compute_distances", PMIX_CPUSET}, {"PMIx_Compute_distances_nb", PMIX_CPUSET},
    {"PMIx_Get_cpuset", PMIX_CPUSET},        {"PMIx_Resolve_peers", PMIX_LOCAL_PEERS},
    {"PMIx_Resolve_nodes", PMIX_NODE_LIST},
};

static bool is_wanted(const host_plan_t *plan, const char *key)
{
    for (size_t i = 0; i < COUNT_OF(implied_keys); i++)
        if (strcmp(implied_keys[i].key, key) == 0 && plan_names(plan, implied_keys[i].function))
            return true;
    bool reads = plan_names(plan, "PMIx_Get") || plan_names(plan, "PMIx_Get_nb") ||
                 plan_names(plan, "PMIx_Query_info") || plan_names(plan, "PMIx_Query_info_nb");
    return reads && plan_names(plan, attribute_display(key));
}

static bool is_realm(const pmix_info_t *info)
{
    return PMIX_CHECK_KEY(info, PMIX_SESSION_INFO_ARRAY) ||
           PMIX_CHECK_KEY(info, PMIX_APP_INFO_ARRAY) ||
           PMIX_CHECK_KEY(info, PMIX_NODE_INFO_ARRAY) || PMIX_CHECK_KEY(info, PMIX_PROC_INFO_ARRAY);
}

static bool wants_realms(const host_plan_t *plan, infos_t data)
{
    for (const pmix_info_t *info = data.items; info < data.items + data.count; info++) {
        infos_t inner = is_realm(info) ? infos_in(&info->value) : (infos_t){0};
        for (size_t i = 0; i < inner.count; i++)
            if (is_wanted(plan, inner.items[i].key))
                return true;
    }
    return false;
}

static bool has_sessions(const cluster_t *cluster)
{
    bool found = false;
    for (uint32_t job = 0; job < cluster->job_count; job++)
        found |= cluster->jobs[job].session != cluster->jobs->session;
    return found;
}

static const char *c_job_value(reproducer_t *reproducer, const pmix_info_t *info)
{
    return argv_has(folder_keys, info->key) ? "string(node_folder())"
                                            : c_item(reproducer, PMIX_VALUE, &info->value);
}

static const char *c_realm(const host_plan_t *plan, infos_t realm)
{
    reproducer_t *reproducer = plan->reproducer;
    const char *entries = "";
    size_t count = 0;
    for (const pmix_info_t *info = realm.items; info < realm.items + realm.count; info++) {
        if (!argv_has(identifying_keys, info->key) && !is_wanted(plan, info->key))
            continue;
        entries = reproducer_format(reproducer, "%s, entry(%s, %s)", entries,
                                    c_key(reproducer, info->key), c_job_value(reproducer, info));
        count++;
    }
    return reproducer_format(reproducer, "array(PMIX_INFO, LIST(pmix_info_t%s), %zu)", entries,
                             count);
}

static const char *c_job_data(const host_plan_t *plan, infos_t data)
{
    reproducer_t *reproducer = plan->reproducer;
    bytes_t text = {0};
    bool realms = wants_realms(plan, data);
    for (const pmix_info_t *info = data.items; info < data.items + data.count; info++) {
        const char *value = NULL;
        if (is_realm(info))
            value = realms ? c_realm(plan, infos_in(&info->value)) : NULL;
        else if ((PMIX_CHECK_KEY(info, PMIX_SESSION_ID) &&
                  (realms || has_sessions(plan->cluster))) ||
                 argv_has(spawn_keys, info->key) ||
                 (!argv_has(placement_keys, info->key) && is_wanted(plan, info->key)))
            value = c_job_value(reproducer, info);
        if (value)
            bytes_print(&text, "add_info(&info, %s, %s);\n", c_key(reproducer, info->key), value);
    }
    return reproducer_keep(reproducer, bytes_take(&text));
}

static const recorded_job_t *registration_on(const host_plan_t *plan, const cluster_job_t *job,
                                             uint32_t node)
{
    const recording_t *recording = plan->recording;
    for (size_t i = 0; i < recording->job_count; i++)
        if (recording->jobs[i].node == node && strcmp(recording->jobs[i].nspace, job->nspace) == 0)
            return &recording->jobs[i];
    return NULL;
}

const recorded_job_t *plan_registration(const host_plan_t *plan, const cluster_job_t *job)
{
    return registration_on(plan, job, 0);
}

/* Once, if every node is told the same. */
static const char *c_data_by_node(const host_plan_t *plan, const cluster_job_t *job)
{
    reproducer_t *reproducer = plan->reproducer;
    const char *first = c_job_data(plan, plan_registration(plan, job)->data), *each = "";
    bool same = true;
    for (uint32_t node = 0; node < plan->cluster->node_count; node++) {
        const recorded_job_t *registered = registration_on(plan, job, node);
        const char *own = registered ? c_job_data(plan, registered->data) : first;
        same &= strcmp(own, first) == 0;
        each = reproducer_format(reproducer, "%sif (is_among(me, %s)) {\n%s}\n", each,
                                 c_process(reproducer, FIRST_DAEMON + node), own);
    }
    return same ? first : each;
}

static const char *c_start_job(const host_plan_t *plan, const cluster_job_t *job)
{
    reproducer_t *reproducer = plan->reproducer;
    const char *name = c_string(reproducer, job->nspace);
    if (job->tool && !job->spawned)
        return reproducer_format(reproducer, "start_tools(%s);\n", name);
    const char *data = c_data_by_node(plan, job);
    if (!*data)
        return reproducer_format(reproducer, "start_job(%s, (host_infos_t){0});\n", name);
    bytes_print(&reproducer->definitions,
                "\nstatic host_infos_t data_of_job_%u(void)\n{\nhost_infos_t info = {0};\n%sreturn "
                "info;\n}\n",
                job->index, data);
    return reproducer_format(reproducer, "start_job(%s, data_of_job_%u());\n", name, job->index);
}

static const char *c_await_spawn(const host_plan_t *plan, const cluster_job_t *job)
{
    reproducer_t *reproducer = plan->reproducer;
    const char *name = c_string(reproducer, job->nspace), *start = c_start_job(plan, job);
    const char *forward = "";
    if (plan_call_of(plan, "write_output"))
        forward = reproducer_format(reproducer,
                                    "forward_output(proc(%s, PMIX_RANK_WILDCARD), 1, "
                                    "PMIX_FWD_STDOUT_CHANNEL | PMIX_FWD_STDERR_CHANNEL);\n",
                                    name);
    bytes_print(&reproducer->definitions,
                "\nstatic void *launch_job_%u(void *unused)\n{\nawait_spawn(%s);\n%s%s"
                "report_launch(%s);\nreturn NULL;\n}\n",
                job->index, name, start, forward, name);
    return reproducer_format(reproducer, "in_background(launch_job_%u, NULL);\n", job->index);
}

const char *c_start_jobs(host_plan_t *plan)
{
    const cluster_t *cluster = plan->cluster;
    bytes_t text = {0};
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (plan_registration(plan, job))
            bytes_print(&text, "%s",
                        job->spawned ? c_await_spawn(plan, job) : c_start_job(plan, job));
    return reproducer_keep(plan->reproducer, bytes_take(&text));
}
