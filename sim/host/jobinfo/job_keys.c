/* The table of reserved keys. */
#include "sim/host/jobinfo/job_keys.h"

#include "sim/host/jobinfo/working_folder.h"
#include "sim/host/tool/debugger.h"

static const node_t *node_of(const key_subject_t *s)
{
    return &s->cluster->nodes[s->node];
}

static bool in_session(const key_subject_t *s, const cluster_job_t *job)
{
    return job->session == s->job->session && !job->waits;
}

/* How many of the subject's ranks are on a node; for a session, of all its jobs. */
static uint32_t ranks_on(const key_subject_t *s, uint32_t node)
{
    uint32_t count = 0;
    if (s->realm == REALM_SESSION) {
        for (const cluster_job_t *job = s->cluster->jobs;
             job < s->cluster->jobs + s->cluster->job_count; job++)
            count += in_session(s, job) ? job_local_size(job, node) : 0;
        return count;
    }
    if (s->size == s->job->size)
        return job_local_size(s->job, node);
    for (uint32_t i = 0; i < job_local_size(s->job, node); i++)
        count += job_rank_on(s->job, node, i) - s->first < s->size;
    return count;
}

static bool is_allocated(const key_subject_t *s, uint32_t node)
{
    for (const cluster_job_t *job = s->cluster->jobs;
         job < s->cluster->jobs + s->cluster->job_count; job++)
        if ((s->realm == REALM_SESSION ? in_session(s, job) : job == s->job) &&
            job->places[node] != NOWHERE)
            return true;
    return false;
}

/* Counts the subject's nodes, allocated or in use, and lists them unless `names` is NULL. */
static uint32_t walk_nodes(const key_subject_t *s, bool allocated, bytes_t *names)
{
    bool whole = s->realm == REALM_SESSION;
    uint32_t count = 0;
    for (uint32_t i = 0; i < (whole ? s->cluster->node_count : s->job->node_count); i++) {
        uint32_t node = whole ? i : s->job->nodes[i];
        if (allocated ? !is_allocated(s, node) : !ranks_on(s, node))
            continue;
        count++;
        if (names)
            bytes_join(names, ",", s->cluster->nodes[node].name);
    }
    return count;
}

static char *list_nodes(const key_subject_t *s, bool allocated)
{
    bytes_t names = {0};
    walk_nodes(s, allocated, &names);
    return bytes_take(&names);
}

static void list_ranks(const key_subject_t *s, uint32_t node, bytes_t *out)
{
    const char *separator = "";
    for (uint32_t i = 0; i < job_local_size(s->job, node); i++) {
        uint32_t rank = job_rank_on(s->job, node, i);
        if (rank - s->first >= s->size)
            continue;
        bytes_add(out, TEXT_KEY(separator));
        bytes_add_number(out, rank);
        separator = ",";
    }
}

static char *raw_proc_map(const key_subject_t *s)
{
    bytes_t map = {0};
    for (uint32_t place = 0; place < s->job->used_nodes; place++) {
        if (!ranks_on(s, s->job->nodes[place]))
            continue;
        if (map.size)
            bytes_add(&map, ";", 1);
        list_ranks(s, s->job->nodes[place], &map);
    }
    return bytes_take(&map);
}

/* Takes over `raw`. */
static char *encode(pmix_status_t (*generate)(const char *, char **), char *raw)
{
    char *encoded = NULL;
    if (generate && generate(raw, &encoded) != PMIX_SUCCESS)
        encoded = NULL;
    free(raw);
    return encoded;
}

static char *local_peers(const key_subject_t *s)
{
    bytes_t ranks = {0};
    list_ranks(s, s->node, &ranks);
    return ranks.data;
}

static int64_t session_slots(const key_subject_t *s)
{
    int64_t slots = 0;
    for (uint32_t node = 0; node < s->cluster->node_count; node++)
        slots += is_allocated(s, node) ? node_slots(&s->cluster->nodes[node]) : 0;
    return slots;
}

static topology_t *topology_of(const key_subject_t *s)
{
    return topology_load(node_of(s)->kind->topology, NULL);
}

/* Unlike node_slots, this does not stretch to fit the ranks. */
static uint32_t nominal_slots(const key_subject_t *s)
{
    uint32_t slots = node_of(s)->kind->slots;
    return slots ? slots : topology_cores(topology_of(s));
}

static char *cpuset_of(const key_subject_t *s, uint32_t rank)
{
    return topology_cpuset(topology_of(s), s->job->binding, job_node_rank(s->job, rank));
}

static int64_t package_rank(const key_subject_t *s)
{
    uint32_t node_rank = job_node_rank(s->job, s->id);
    int package = topology_package(topology_of(s), s->job->binding, node_rank);
    int64_t before = 0;
    for (uint32_t other = node_rank - job_local_rank(s->job, s->id); other < node_rank; other++)
        before += topology_package(topology_of(s), s->job->binding, other) == package;
    return package < 0 ? -1 : before;
}

static bool local_procs(const key_subject_t *s, pmix_value_t *value)
{
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    for (const cluster_job_t *job = s->cluster->jobs;
         job < s->cluster->jobs + s->cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && !job->tool && i < job_local_size(job, s->node); i++)
            PMIx_Load_procid(PUSH(procs, count), job->nspace, job_rank_on(job, s->node, i));
    if (count)
        value_adopt_array(value, PMIX_PROC, procs, count);
    return count > 0;
}

static int64_t node_size(const key_subject_t *s)
{
    int64_t size = node_of(s)->rank_count;
    for (const cluster_job_t *job = s->cluster->jobs;
         job < s->cluster->jobs + s->cluster->job_count; job++)
        size += job->origin ? job_local_size(job, s->node) : 0;
    return size;
}

static bool parent_id(const key_subject_t *s, pmix_value_t *value)
{
    return s->job->origin && value_set(value, PMIX_PROC, &s->job->origin->parent) == PMIX_SUCCESS;
}

static bool stop_in_init(const key_subject_t *s, pmix_value_t *value)
{
    return debugger_describe_stops(s->job, PMIX_DEBUG_STOP_IN_INIT, value);
}

static bool stop_in_app(const key_subject_t *s, pmix_value_t *value)
{
    return debugger_describe_stops(s->job, PMIX_DEBUG_STOP_IN_APP, value);
}

static bool debug_target(const key_subject_t *s, pmix_value_t *value)
{
    return debugger_copy_directive(s->job, PMIX_DEBUG_TARGET, value);
}

static bool launch_directives(const key_subject_t *s, pmix_value_t *value)
{
    return debugger_copy_directive(s->job, PMIX_LAUNCH_DIRECTIVES, value);
}

/* Each defines a function for the table from an expression in `s`, the subject. */
#define DEFINE_NUMBER(name, expression)                                                            \
    static int64_t name(const key_subject_t *s)                                                    \
    {                                                                                              \
        return (expression);                                                                       \
    }
#define DEFINE_TEXT(name, expression)                                                              \
    static char *name(const key_subject_t *s)                                                      \
    {                                                                                              \
        return (expression);                                                                       \
    }

/* clang-format off */
DEFINE_NUMBER(own_id, s->id)
DEFINE_NUMBER(session_id, s->job->session)
DEFINE_NUMBER(app_number, s->realm == REALM_APP ? s->id : job_app_of(s->job, s->id))
DEFINE_NUMBER(node_id, s->node)
DEFINE_NUMBER(size, s->size)
DEFINE_NUMBER(first_rank, s->first)
DEFINE_NUMBER(most_procs, s->realm == REALM_SESSION ? session_slots(s) : s->size)
DEFINE_NUMBER(app_count, s->job->app_count)
DEFINE_NUMBER(offset, s->job->first_global_rank)
DEFINE_NUMBER(used_nodes, walk_nodes(s, false, NULL))
DEFINE_NUMBER(allocated_nodes, walk_nodes(s, true, NULL))
DEFINE_NUMBER(local_size, ranks_on(s, s->node))
DEFINE_NUMBER(local_leader, ranks_on(s, s->node) ? (int64_t)job_rank_on(s->job, s->node, 0) : -1)
DEFINE_NUMBER(spawned, s->job->origin ? 1 : -1)
DEFINE_NUMBER(node_memory, (int64_t)node_of(s)->kind->memory)
DEFINE_NUMBER(oversubscribed, ranks_on(s, s->node) > nominal_slots(s))
DEFINE_NUMBER(global_rank, s->job->first_global_rank + s->id)
DEFINE_NUMBER(app_rank, s->id - s->job->apps[job_app_of(s->job, s->id)].first)
DEFINE_NUMBER(local_rank, job_local_rank(s->job, s->id))
DEFINE_NUMBER(node_rank, job_node_rank(s->job, s->id))
DEFINE_NUMBER(zero, 0)
DEFINE_TEXT(cluster_name, mem_strdup(s->cluster->name))
DEFINE_TEXT(manager_name, mem_strdup("pmixsim"))
DEFINE_TEXT(manager_version, mem_strdup(PMIXSIM_VERSION))
DEFINE_TEXT(server_nspace, mem_strdup(HOST_NSPACE))
DEFINE_TEXT(nspace, mem_strdup(s->job->nspace))
DEFINE_TEXT(job_id, job_identifier(s->job))
DEFINE_TEXT(command_line, job_command_line(s->job))
DEFINE_TEXT(hostname, mem_strdup(node_of(s)->name))
DEFINE_TEXT(node_list, list_nodes(s, false))
DEFINE_TEXT(allocated_list, list_nodes(s, true))
DEFINE_TEXT(node_map, encode(s->env->api->PMIx_generate_regex, list_nodes(s, false)))
DEFINE_TEXT(proc_map, encode(s->env->api->PMIx_generate_ppn, raw_proc_map(s)))
DEFINE_TEXT(app_command, mem_strdup(s->job->apps[s->id].command))
DEFINE_TEXT(node_folder, mem_strdup(s->env->folder))
DEFINE_TEXT(own_folder, job_folder(s->env->folder, s->job, s->realm == REALM_PROC ? s->id : NOWHERE))
DEFINE_TEXT(working_folder, mem_strdup(working_folder_of(s->env, s->job, s->id)))
DEFINE_TEXT(cpuset, cpuset_of(s, s->id))
DEFINE_TEXT(locality, topology_locality(topology_of(s), s->job->binding, job_node_rank(s->job, s->id)))

enum {
    SESSION = 1 << REALM_SESSION, JOB = 1 << REALM_JOB, APP = 1 << REALM_APP,
    NODE = 1 << REALM_NODE, PROC = 1 << REALM_PROC
};

/* The first five rows identify a realm's array, and have to come first in it. */
const job_key_t job_keys[] = {
    {PMIX_RANK,                PROC,                PMIX_PROC_RANK, .number = own_id},
    {PMIX_SESSION_ID,          SESSION | JOB,       PMIX_UINT32,    .number = session_id},
    {PMIX_APPNUM,              APP | PROC,          PMIX_UINT32,    .number = app_number},
    {PMIX_NODEID,              NODE | PROC,         PMIX_UINT32,    .number = node_id},
    {PMIX_HOSTNAME,            NODE | PROC,         PMIX_STRING,    .text = hostname},

    {PMIX_UNIV_SIZE,           SESSION,             PMIX_UINT32,    .number = session_slots, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_CLUSTER_ID,          SESSION,             PMIX_STRING,    .text = cluster_name},
    {PMIX_RM_NAME,             SESSION,             PMIX_STRING,    .text = manager_name},
    {PMIX_RM_VERSION,          SESSION,             PMIX_STRING,    .text = manager_version},
    {PMIX_MAX_PROCS,           SESSION | JOB | APP, PMIX_UINT32,    .number = most_procs, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_NUM_SLOTS,           SESSION | JOB | APP, PMIX_UINT32,    .number = most_procs, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_NUM_NODES,           SESSION | JOB | APP, PMIX_UINT32,    .number = used_nodes, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_NODE_LIST,           SESSION | JOB | APP, PMIX_STRING,    .text = node_list, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_NUM_ALLOCATED_NODES, SESSION | JOB,       PMIX_UINT32,    .number = allocated_nodes, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_ALLOCATED_NODELIST,  SESSION | JOB,       PMIX_STRING,    .text = allocated_list, .keeping = KEPT_FOR_ALL_NODES},

    {PMIX_NSPACE,              JOB,                 PMIX_STRING,    .text = nspace},
    {PMIX_JOBID,               JOB,                 PMIX_STRING,    .text = job_id},
    {PMIX_JOB_SIZE,            JOB,                 PMIX_UINT32,    .number = size},
    {PMIX_JOB_NUM_APPS,        JOB,                 PMIX_UINT32,    .number = app_count},
    {PMIX_NPROC_OFFSET,        JOB,                 PMIX_PROC_RANK, .number = offset},
    {PMIX_CMD_LINE,            JOB,                 PMIX_STRING,    .text = command_line, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_SERVER_NSPACE,       JOB,                 PMIX_STRING,    .text = server_nspace},
    {PMIX_SERVER_RANK,         JOB,                 PMIX_PROC_RANK, .number = node_id},
    {PMIX_NODE_MAP,            JOB | APP,           PMIX_STRING,    .text = node_map, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_PROC_MAP,            JOB | APP,           PMIX_STRING,    .text = proc_map, .keeping = KEPT_FOR_ALL_NODES},
    {PMIX_LOCAL_SIZE,          JOB | APP | NODE,    PMIX_UINT32,    .number = local_size, .keeping = KEPT_FOR_ONE_NODE},
    {PMIX_LOCAL_PEERS,         JOB | NODE,          PMIX_STRING,    .text = local_peers, .keeping = KEPT_FOR_ONE_NODE},
    {PMIX_LOCALLDR,            JOB | NODE,          PMIX_PROC_RANK, .number = local_leader},

    {PMIX_APP_SIZE,            APP,                 PMIX_UINT32,    .number = size},
    {PMIX_APPLDR,              APP,                 PMIX_PROC_RANK, .number = first_rank},
    {PMIX_APP_ARGV,            APP,                 PMIX_STRING,    .text = app_command},

    {PMIX_HOSTNAME_ALIASES,    NODE,                PMIX_STRING,    .text = hostname},
    {PMIX_NODE_SIZE,           NODE,                PMIX_UINT32,    .number = node_size, .keeping = KEPT_FOR_ONE_NODE},
    {PMIX_AVAIL_PHYS_MEMORY,   NODE,                PMIX_UINT64,    .number = node_memory},
    {PMIX_NODE_OVERSUBSCRIBED, NODE,                PMIX_BOOL,      .number = oversubscribed},
    {PMIX_LOCAL_PROCS,         NODE,                PMIX_DATA_ARRAY, .other = local_procs},

    {PMIX_GLOBAL_RANK,         PROC,                PMIX_PROC_RANK, .number = global_rank},
    {PMIX_APP_RANK,            PROC,                PMIX_PROC_RANK, .number = app_rank},
    {PMIX_LOCAL_RANK,          PROC,                PMIX_UINT16,    .number = local_rank},
    {PMIX_NODE_RANK,           PROC,                PMIX_UINT16,    .number = node_rank},
    {PMIX_PACKAGE_RANK,        PROC,                PMIX_UINT16,    .number = package_rank},
    {PMIX_REINCARNATION,       PROC,                PMIX_UINT32,    .number = zero},
    {PMIX_SPAWNED,             JOB | PROC,          PMIX_BOOL,      .number = spawned},
    {PMIX_PARENT_ID,           JOB | PROC,          PMIX_PROC,      .other = parent_id},
    {PMIX_TMPDIR,              SESSION | JOB,       PMIX_STRING,    .text = node_folder},
    {PMIX_NSDIR,               JOB,                 PMIX_STRING,    .text = own_folder},
    {PMIX_PROCDIR,             PROC,                PMIX_STRING,    .text = own_folder},
    {PMIX_WDIR,                APP,                 PMIX_STRING,    .text = working_folder},
    {PMIX_CPUSET,              PROC,                PMIX_STRING,    .text = cpuset},
    {PMIX_LOCALITY_STRING,     PROC,                PMIX_STRING,    .text = locality},

    {PMIX_DEBUG_STOP_IN_INIT,  JOB,                 PMIX_UNDEF,     .other = stop_in_init},
    {PMIX_DEBUG_STOP_IN_APP,   JOB,                 PMIX_UNDEF,     .other = stop_in_app},
    {PMIX_DEBUG_TARGET,        JOB,                 PMIX_PROC,      .other = debug_target},
    {PMIX_LAUNCH_DIRECTIVES,   JOB,                 PMIX_DATA_ARRAY, .other = launch_directives},
};
/* clang-format on */
const size_t job_key_count = COUNT_OF(job_keys);

_Static_assert(COUNT_OF(job_keys) <= MOST_JOB_KEYS, "the sorted table has room");
