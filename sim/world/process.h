/* The inside of a world, shared by the files that implement the library's port and the host's
 * sites. A resident is anything that runs: a job's process, a node's daemon, or the controller. */
#ifndef SIM_WORLD_PROCESS_H
#define SIM_WORLD_PROCESS_H

#include "api/core/port.h"
#include "sim/host/controller.h"
#include "sim/host/daemon.h"
#include "sim/world/world.h"

typedef enum {
    SIM_PROCESS_RANK,
    RESIDENT_DAEMON,
    RESIDENT_CONTROLLER,
    RESIDENT_DRIVER
} resident_kind_t;

typedef struct {
    actor_t actor;
    resident_kind_t kind;
    uint32_t index; /* of the process or the node */
    bool cut_off, listening;
    library_t *library;
    char **environment;
    port_link_t *links;
} sim_process_t;

/* A daemon or the controller. */
typedef struct {
    sim_process_t resident;
    host_env_t env;
    daemon_t *daemon;
    channel_t up, down; /* to the controller, and from it */
} station_t;

struct world {
    world_options_t options;
    engine_t *engine;
    cluster_t *cluster;        /* the run's copy */
    sim_process_t **processes; /* by job, and then by rank; NULL until it is first needed */
    station_t *nodes;
    station_t head;
    controller_t *controller;
    sim_process_t driver;
    sim_process_t *acting;   /* stands in for the engine's current actor, if not NULL */
    sim_process_t *outsider; /* whose calls come from outside the engine, or NULL */
    port_flag_t *awaited;    /* by that caller, who runs the engine meanwhile */
    map_t shared;
    parts_t parts; /* released when everything in it has ended */
    size_t traced; /* events */
    bool ending;
};

/* The world that exists, or NULL: there is one at a time. */
extern world_t *the_world;

sim_process_t *sim_process_current(void);
/* A daemon too, by its number as a process. */
sim_process_t *world_resident(world_t *world, uint32_t process) __attribute__((returns_nonnull));
/* The caller frees it. */
char *resident_name(const sim_process_t *resident);
uint32_t resident_node(const sim_process_t *resident);
pid_t resident_pid(const sim_process_t *resident);
/* As world_trace. */
void resident_trace(const sim_process_t *resident, const char *event, va_list fields);

void station_init(world_t *world, station_t *station, resident_kind_t kind, uint32_t index);
/* For engine_options_t. */
void inject_fault(actor_t *actor, uint32_t fault);
/* Breaks each of the resident's links; both ends are told. */
void links_sever(sim_process_t *resident);
/* Closes the ends that its library never took. */
void links_release(sim_process_t *resident);
/* A hint that it will soon use its first link. */
void links_fetch_ahead(const sim_process_t *resident);
/* The other end of its first link, or NULL. */
port_link_t *links_far_end(const sim_process_t *resident);

/* For a program that was started directly, outside any world: see singleton.c. */
void singleton_enter(void);
void singleton_leave(void);

#endif
