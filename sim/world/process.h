/* The inside of a world, shared by the files that implement the library's port and the host's
 * surroundings. A sim_process_t is anything that runs: a rank, a node's daemon, the controller, or
 * whoever drives the run. The world owns them all, and keeps those that have ended, so a pointer to
 * one stays valid as long as the world. */
#ifndef SIM_WORLD_PROCESS_H
#define SIM_WORLD_PROCESS_H

#include "api/core/port.h"
#include "sim/host/controller.h"
#include "sim/host/daemon.h"
#include "sim/world/world.h"

#include <pmixsim/footprint.h>

typedef enum {
    SIM_PROCESS_RANK,
    SIM_PROCESS_DAEMON,
    SIM_PROCESS_CONTROLLER,
    SIM_PROCESS_DRIVER
} sim_process_kind_t;

typedef struct {
    actor_t actor;
    uint32_t index; /* of the process or the node */
    sim_process_kind_t kind : 8;
    bool cut_off;          /* from its server, for good */
    bool listening : 1;    /* others may connect to it */
    bool shares_store : 1; /* see port_reads_neighbours */
    bool shares_environment : 1;
    uint8_t
        own_place; /* in a shared environment, of the variable that has `own_value`, from 1; or 0 */
    library_t *library;
    char **environment;
    char own_value[8];
    port_link_t *links;
} sim_process_t;

/* A daemon or the controller. */
typedef struct {
    sim_process_t process;
    host_env_t env;
    daemon_t *daemon;
    channel_t up, down; /* to the controller, and from it */
    vtime_t side; /* 0, or else the same for the nodes that a partition has cut off together */
} host_process_t;

struct world {
    world_options_t options;
    engine_t *engine;
    cluster_t *cluster;        /* the run's copy */
    sim_process_t **processes; /* by job, and then by rank; NULL until it is first needed */
    host_process_t *daemons;   /* by node */
    host_process_t controller_process;
    controller_t *controller;
    sim_process_t driver;
    sim_process_t *acting;          /* stands in for the engine's current actor, if not NULL */
    sim_process_t *external_caller; /* whose calls come from outside the engine, or NULL */
    port_flag_t *awaited;           /* by that caller, who runs the engine meanwhile */
    map_t shared;                   /* see port_shared_get */
    parts_t parts;                  /* released when everything in it has ended */
    size_t traced;                  /* events */
    void (*on_node_lost)(void);     /* or NULL */
    bool only_our_daemons;          /* as in host_env_t */
    bool links_used;                /* since memory was last fetched ahead */
    bool ending;
};

/* The world that exists, or NULL: there is one at a time. */
extern world_t *the_world;

/* Never NULL: outside the engine it is the external caller, or else the driver. */
sim_process_t *sim_process_current(void);
/* A daemon too, by its number as a process. */
sim_process_t *world_process(world_t *world, uint32_t process) __attribute__((returns_nonnull));
/* The caller frees it. */
char *sim_process_name(const sim_process_t *sim_process);
uint32_t sim_process_node(const sim_process_t *sim_process);
pid_t sim_process_pid(const sim_process_t *sim_process);
/* As world_trace. */
void sim_process_trace(const sim_process_t *sim_process, const char *event, va_list fields);

/* Takes over the argv, which may be NULL. */
void sim_process_set_environment(sim_process_t *sim_process, char **environment);
/* From now on its environment is only read, and only by port_getenv. */
void sim_process_share_environment(sim_process_t *sim_process);

/* Declares a use of its `cut_off` and `listening`. */
static inline void sim_process_use_reach(const sim_process_t *sim_process, thing_use_t use)
{
    footprint_share(use, "reach", sim_process->actor.id);
}

/* Tells a launcher if that process was the last of the children that it has started itself. */
void local_launches_note_end(world_t *world, uint32_t process);

/* Stops it for good, and tells nobody. */
void sim_process_halt(world_t *world, sim_process_t *sim_process);

void host_process_init(world_t *world, host_process_t *host_process, sim_process_kind_t kind,
                       uint32_t index);
/* For engine_options_t. */
void inject_fault(actor_t *actor, uint32_t fault);
/* Breaks each of the process's links; both ends are told. */
void links_sever(sim_process_t *sim_process);
/* Closes the ends that its library never took. */
void links_release(sim_process_t *sim_process);
/* A hint that it will soon use its first link: at depth 0 for the link, and then for its far end's
 * owner. */
void links_fetch_ahead(const sim_process_t *sim_process, unsigned depth);
/* The other end of its first link, or NULL. */
port_link_t *links_far_end(const sim_process_t *sim_process);

/* For a program that was started directly, outside any world: see singleton.c. */
void singleton_enter(void);
void singleton_leave(void);

#endif
