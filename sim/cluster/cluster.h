/* The machine and the jobs that a scenario describes. It does not change while they run, and
 * whoever built it owns its memory. */
#ifndef SIM_CLUSTER_CLUSTER_H
#define SIM_CLUSTER_CLUSTER_H

#include "sim/cluster/topology.h"
#include "sim/engine/network.h"

#include <pmixsim/map.h>
#include <pmixsim/parts.h>

/* Comes before a limit of our own in a message. */
#define LIMIT_MET "the run has met a limit of pmixsim: "

#define NOWHERE UINT32_MAX
/* The namespace of the host's daemons, whose ranks are their nodes' indexes. */
#define HOST_NSPACE "pmixsim-host"

/* As a process, a node's daemon has this number plus the node's index. */
enum { FIRST_DAEMON = 1 << 30 };

/* In a scenario with more ranks than this, messages within a node take no time unless `network`
 * gives a `local_latency`. That is for speed: a request and its reply are then both made while the
 * process's memory is still in the cache. */
enum { MOST_RANKS_WITH_LOCAL_LATENCY = 512 };

/* The most that a scenario may describe. */
enum {
    MAX_RANKS = 4000000,
    MAX_NODES = 100000,
    MAX_RANKS_PER_NODE = 65536, /* a local rank is 16 bits wide */
    MAX_JOBS = 1000,
};

_Static_assert((int)MAX_RANKS < FIRST_DAEMON, "no rank has the number of a daemon");

/* What the nodes of one entry of `nodes` have in common. */
typedef struct {
    const char *topology; /* for topology_load */
    uint32_t slots;       /* 0 if any number of ranks may share the node */
    uint64_t memory;      /* bytes */
    bool described;       /* the scenario gave it more than a name */
} node_kind_t;

typedef struct {
    const char *name;
    const node_kind_t *kind;
    uint32_t rank_count; /* of all jobs */
} node_t;

typedef struct {
    const char *name;
    uint32_t uid, gid;
} user_t;

typedef struct {
    const char *command;
    uint32_t first, size;       /* its ranks */
    const char *const *program; /* an argv, or NULL if its processes take steps */
    const char *const *env;     /* NAME=VALUE, of which the last for a name stands; may be NULL */
    const char *wdir;           /* the absolute path of the folder that it starts in, or NULL */
} app_t;

typedef enum { PLACE_BLOCK, PLACE_CYCLIC } placement_t;

/* Where each rank is, for a job that a spawn or counts have placed. */
typedef struct {
    uint32_t *places, *local_ranks; /* by rank */
    uint32_t *ranks, *starts;       /* the ranks place by place, and where each place's begin */
} rank_map_t;

/* A `place` is an index into a job's own list of nodes. */
typedef struct cluster_job {
    const char *nspace;
    uint32_t index;
    uint32_t size;
    uint32_t first_process; /* processes are numbered through all jobs */
    uint32_t session;
    uint32_t first_global_rank; /* within the session */
    const user_t *user;
    app_t *apps;
    uint32_t app_count;
    /* The job's share of the cluster. Only the first `used_nodes` of them hold a rank. */
    uint32_t *nodes;
    uint32_t node_count, used_nodes;
    uint32_t *first_node_rank; /* by place in `nodes` */
    uint32_t *places;          /* from a node's index to its place in `nodes`, or NOWHERE */
    placement_t placement;
    const rank_map_t *map;           /* stands in for `placement`, unless it is NULL */
    const struct job_origin *origin; /* NULL until a spawn has placed it */
    binding_t binding;
    const char *const *program; /* the first among its apps, or NULL */
    bool oversubscribes;   /* it, and what it spawns, may have more ranks on a node than slots */
    bool init;             /* its processes are initialised before their first step */
    bool spawned;          /* PMIx_Spawn starts it */
    bool waits;            /* and has not done so yet */
    bool allows_unreached; /* its program need not be spawned */
    bool aborts;           /* when one of its processes fails */
    bool tool;             /* its processes are not clients, and find their servers themselves */
} cluster_job_t;

typedef struct cluster {
    const char *name;
    node_t *nodes;
    uint32_t node_count;
    map_t nodes_by_name;
    user_t *users;
    uint32_t user_count;
    cluster_job_t *jobs;
    uint32_t job_count;
    map_t jobs_by_name;
    /* The last of `jobs`, which spawns have added. The map lacks them, since upcalls read it on
     * other threads. */
    const cluster_job_t *added;
    uint32_t added_count;
    uint32_t placements; /* of jobs, by spawns */
    uint32_t process_count;
    cluster_job_t daemons; /* as a job that steps can name; it is not among `jobs` */
    latency_t local_latency,
        remote_latency;         /* within a node, and between a node and the controller */
    bool too_large_for_latency; /* so `local_latency` is 0, though the scenario has not said so */
    uint64_t empty_slots;       /* bits of the host's module, by host_slot_index */
    parts_t sections;           /* what further sections of the scenario describe */
} cluster_t;

/* NOWHERE or NULL if there is none. */
uint32_t cluster_node(const cluster_t *cluster, const char *name);
const cluster_job_t *cluster_job(const cluster_t *cluster, const char *nspace);
const cluster_job_t *cluster_job_of(const cluster_t *cluster, uint32_t process);
/* "app:3". The caller frees it. */
char *process_name(const cluster_t *cluster, uint32_t process);
/* What a node offers: its `slots`, or else its cores or its ranks, whichever are more. */
uint32_t node_slots(const node_t *node);

/* Gives the job a map, from the node of each rank. Its nodes become those that hold a rank, in the
 * order of their first ranks, with room to add the others. `allocate` gives zeroed memory. */
void job_map_ranks(cluster_job_t *job, const cluster_t *cluster, const uint32_t *nodes,
                   void *(*allocate)(void *owner, size_t count, size_t size), void *owner);
/* The index, in the cluster, of the rank's node. */
uint32_t job_node_of(const cluster_job_t *job, uint32_t rank);
uint32_t job_local_rank(const cluster_job_t *job, uint32_t rank);
uint32_t job_node_rank(const cluster_job_t *job, uint32_t rank);
uint32_t job_app_of(const cluster_job_t *job, uint32_t rank);
/* Its applications' commands, and its PMIX_JOBID. The caller frees them. */
char *job_command_line(const cluster_job_t *job);
char *job_identifier(const cluster_job_t *job);
/* The temporary folder of a rank, or for NOWHERE of the job, below its node's. The caller frees it.
 */
char *job_folder(const char *node_folder, const cluster_job_t *job, uint32_t rank);
bool cluster_has_programs(const cluster_t *cluster);
/* How many of the job's ranks are on a node, and the one that has a local rank there. */
uint32_t job_local_size(const cluster_job_t *job, uint32_t node);
uint32_t job_rank_on(const cluster_job_t *job, uint32_t node, uint32_t local_rank);

#endif
