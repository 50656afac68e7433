#include "conformance/reproduce/host/host.h"

#include "conformance/reproduce/host/plan.h"
#include "conformance/reproduce/host/topology.h"
#include "conformance/reproduce/source/source.h"
#include "conformance/script/verb.h"
#include "conformance/targets/real/launcher.h"
#include "sim/cluster/fabric.h"
#include "sim/host/tool/tool.h"

/* A launcher may end a whole job when it loses a process. */
static bool may_end_process(const step_t *step, const void *unused)
{
    return step->kind == STEP_FAULT ||
           (step->kind == STEP_CALL &&
            (VERB_OF(step->verb)->flags & (VERB_EXITS | VERB_ENDS_OTHERS) ||
             step_is(step, "job_control")));
}

bool host_is_needed(const reproducer_t *reproducer)
{
    const scenario_t *scenario = reproducer->scenario;
    const cluster_t *cluster = reproducer->cluster;
    return launcher_skip_reason(&(real_options_t){.launcher = "mpirun"}, scenario) ||
           scenario->plays_host || cluster->node_count > 1 || cluster->job_count > 1 ||
           cluster->jobs->app_count > 1 || steps_find(&scenario->steps, may_end_process, NULL);
}

/* The names of the processes that a fault hits, with spaces between them. */
static const char *victims_of(reproducer_t *reproducer, const step_t *fault)
{
    const cluster_t *cluster = reproducer->cluster;
    bytes_t names = {0};
    for (const rank_run_t *run = fault->by; run < fault->by + fault->by_count; run++) {
        bool whole = run->first == PMIX_RANK_WILDCARD;
        uint32_t first = whole ? 0 : run->first, end = whole ? run->job->size : first + run->count;
        for (uint32_t rank = first; rank < end; rank++) {
            bool is_node = run->job == &cluster->daemons;
            for (uint32_t process = 0; process < cluster->process_count; process++) {
                const cluster_job_t *job = cluster_job_of(cluster, process);
                uint32_t own = process - job->first_process;
                if (is_node ? job_node_of(job, own) == rank : job == run->job && own == rank)
                    bytes_join(&names, " ",
                               reproducer_keep(reproducer, process_name(cluster, process)));
            }
            if (is_node)
                bytes_join(&names, " ", cluster->nodes[rank].name);
        }
    }
    return reproducer_keep(reproducer, bytes_take(&names));
}

const char *host_fault(reproducer_t *reproducer, const step_t *fault)
{
    const cluster_t *cluster = reproducer->cluster;
    const char *statements, *victims = "";
    uint32_t node = 0;
    if (fault->fault == FAULT_FAIL) {
        statements = reproducer_format(reproducer, "fail_next(\"%s\", %s);\n", fault->slot,
                                       c_status(reproducer, fault->status));
    } else if (fault->fault == FAULT_KILL || fault->fault == FAULT_NODE_DOWN) {
        victims = victims_of(reproducer, fault);
        statements =
            reproducer_format(reproducer, "kill_processes(%s);\n", c_string(reproducer, victims));
    } else if (fault->fault == FAULT_DISCONNECT) {
        return reproducer_format(reproducer, "if (step(%u, %s, 0)) {\ncut_off(%s);\n}\n",
                                 reproducer_step_number(reproducer, fault),
                                 c_string(reproducer, HOST_NSPACE),
                                 c_string(reproducer, victims_of(reproducer, fault)));
    } else {
        reproducer_refuse(reproducer, "nodes on one machine cannot be cut off from each other");
        return "";
    }
    while (node < cluster->node_count && strstr(victims, cluster->nodes[node].name))
        node++;
    if (node == cluster->node_count) {
        reproducer_refuse(reproducer, "no daemon would be left to inflict the fault");
        return "";
    }
    return reproducer_format(reproducer, "if (step(%u, %s, 0)) {\n%s}\n",
                             reproducer_step_number(reproducer, fault),
                             c_process(reproducer, FIRST_DAEMON + node), statements);
}

const char *host_upcall(reproducer_t *reproducer, const step_t *step, const char **before)
{
    const char *slot = VERB_OF(step->verb)->upcall;
    const ynode_t *expected = step->expect[reproducer->profile]->upcall;
    for (size_t i = 0; expected->kind == NODE_MAP && i < expected->count; i++)
        if (strncmp(expected->keys[i]->text, "logged.", strlen("logged.")) == 0)
            reproducer_refuse(reproducer, "it looks at what pmixsim's own host has logged");
    *before = reproducer_format(reproducer, "forget_upcall(\"%s\");\n", slot ? slot : "");
    return reproducer_format(reproducer, "last_upcall(\"%s\")", slot ? slot : "");
}

/* Whether the case starts its own servers, and has no use for ours. */
static bool serves_itself(const host_plan_t *plan)
{
    const cluster_t *cluster = plan->cluster;
    bool itself = plan_call_of(plan, "environment") && !plan->reproducer->scenario->directs_host &&
                  !plan->recording->slots;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        itself &= !job->init && !job->tool;
    return itself;
}

static const char *c_services(host_plan_t *plan)
{
    bool several = plan->cluster->node_count > 1;
    bytes_t text = {0};
    if (plan_offers(plan, "direct_modex"))
        bytes_print(&text, "in_background(serve_fetches, NULL);\n");
    if (plan_offers(plan, "notify_event") && several)
        bytes_print(&text, "watch_event = share_event;\nin_background(relay_events, NULL);\n");
    if (plan->recording->loses)
        bytes_print(&text, "in_background(deregister_lost_clients, NULL);\n");
    if (plan_offers(plan, "group") &&
        (plan->recording->loses || plan_names(plan, "PMIX_GROUP_OPTIONAL") ||
         plan_names(plan, "PMIX_GROUP_LEADER")))
        bytes_print(&text, "settle_group = settle_among_survivors;\n");
    if (plan_offers(plan, "group") && plan_names(plan, "PMIX_GROUP_OPTIONAL") &&
        profile_has(plan->reproducer->profile, SWITCH_GROUP_REPORTS_PARTIAL))
        bytes_print(&text, "status_of_partial_group = PMIX_ERR_PARTIAL_SUCCESS;\n");
    if (plan_offers(plan, "group") && plan->recording->loses &&
        plan_names(plan, "PMIX_GROUP_NOTIFY_TERMINATION") &&
        profile_has(plan->reproducer->profile, SWITCH_NOTIFIED_CONSTRUCT_SURVIVES))
        bytes_print(&text, "notified_construct_survives = true;\n");
    bytes_print(&text, "%s", c_start_actions(plan));
    if (plan_offers(plan, "fence_nb") || plan_offers(plan, "connect") ||
        plan_offers(plan, "disconnect") || plan_offers(plan, "group"))
        bytes_print(&plan->reproducer->definitions,
                    "\nstatic pmix_status_t gather(host_request_t *request)\n{\nreturn "
                    "%s(request);\n}\n",
                    several ? "gather_nodes" : "gather_alone");
    return reproducer_keep(plan->reproducer, bytes_take(&text));
}

static void define_daemon(host_plan_t *plan)
{
    plan_slots(plan);
    define_answers(plan);
    const char *jobs = c_start_jobs(plan), *services = c_services(plan);
    bytes_print(&plan->reproducer->definitions,
                "\nstatic void start_daemon(void)\n{\nstatic pmix_server_module_t module = %s;\n"
                "%sstart_server(&module, %s);\n%s%s}\n",
                c_module(plan), plan->watches ? "watch_upcall = post_upcall;\n" : "",
                cluster_has_tools(plan->cluster) ? "tool_support()" : "(host_infos_t){0}", jobs,
                services);
}

/* What every process does before any of them starts a server. */
static void add_surroundings(const host_plan_t *plan, bytes_t *out)
{
    reproducer_t *reproducer = plan->reproducer;
    const cluster_t *cluster = plan->cluster;
    if (plan->kills || plan_names(plan, "kill_processes"))
        bytes_print(out, "allow_kills();\n");
    if (plan_offers(plan, "log") || plan_offers(plan, "log2"))
        bytes_print(out, "/* Nothing is to reach this machine's syslog or mail. */\n"
                         "setenv(\"PMIX_MCA_plog\", \"^syslog,smtp\", true);\n");
    if (cluster_fabrics(cluster)->count)
        bytes_print(out,
                    "/* OpenPMIx's server aborts if a job's keys outgrow its shared memory. */\n"
                    "setenv(\"PMIX_MCA_gds_shmem2_segment_size_multiplier\", \"16\", false);\n");
    if (plan_names(plan, "PMIx_Load_topology") || plan_names(plan, "PMIx_Get_cpuset") ||
        strstr(plan->steps, "PMIx_Compute_distances") ||
        strstr(plan->steps, "PMIx_server_generate_"))
        host_impose_topology(reproducer, out);
    if (cluster_has_tools(cluster) && plan_call_of(plan, "read_input"))
        bytes_print(out, "take_pushed_input();\n");
    if (cluster_has_tools(cluster) && plan_call_of(plan, "write_output"))
        bytes_print(out, "capture_output();\n");
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (!plan_registration(plan, job))
            bytes_print(out,
                        "/* This job is never spawned. */\n"
                        "if (is_among(me, %s)) {\nend_this_process();\n}\n",
                        c_string(reproducer, job->nspace));
}

static void define_main(host_plan_t *plan)
{
    bytes_t *out = &plan->reproducer->definitions;
    bool has_daemons = !serves_itself(plan);
    if (has_daemons)
        define_daemon(plan);
    bytes_print(out, "\nint main(void)\n{\nstart_processes();\n");
    add_surroundings(plan, out);
    if (has_daemons)
        bytes_print(out, "if (is_daemon(me)) {\nstart_daemon();\n}\nawait_start();\n");
    else
        bytes_print(out, "set_environment(text(\"TMPDIR=%%s\", folder));\n");
    bytes_print(out, "steps();\nend_this_process();\n}\n");
}

void host_write(reproducer_t *reproducer)
{
    enum { MOST_PROCESSES = 256 };

    if (reproducer_process_count(reproducer) > MOST_PROCESSES)
        reproducer_refuse(reproducer, "it has more than %d processes", MOST_PROCESSES);
    if (reproducer->refusal)
        return;
    char *why, *steps = source_complete(reproducer->definitions.data, &why);
    if (!steps) {
        reproducer_refuse(reproducer, "%s", why);
        free(why);
        return;
    }
    recording_t *recording = recording_make(reproducer->scenario, reproducer->profile);
    host_plan_t plan = {.reproducer = reproducer,
                        .cluster = reproducer->cluster,
                        .recording = recording,
                        .steps = steps};
    refuse_beyond_host(&plan);
    define_main(&plan);
    recording_free(recording);
    free(steps);
}
