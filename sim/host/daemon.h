/* The resource manager on one node: it hosts a PMIx server, starts the node's processes, and passes
 * their requests to the controller. Its caller owns it, and starts it with daemon_start of
 * launch/launch.h. Unless a function says otherwise, it is called on the daemon's loop. */
#ifndef SIM_HOST_DAEMON_H
#define SIM_HOST_DAEMON_H

#include "sim/host/env.h"

typedef struct daemon daemon_t;

/* Supplied by the surroundings, since upcalls carry no context. Callable on any thread. */
daemon_t *daemon_current(void);

daemon_t *daemon_new(host_env_t *env, uint32_t node);
/* Our upcalls, less those that `empty_slots` names as in cluster_t. */
pmix_server_module_t daemon_module(uint64_t empty_slots);

/* The library must not call the daemon after this. Accepts NULL. */
void daemon_free(daemon_t *daemon);
/* A message from the controller. `payload` may be NULL. */
void daemon_receive(daemon_t *daemon, blob_t *head, blob_t *payload);

/* Linux gives no process a pid as high as this. */
enum { REAL_PID_LIMIT = 1 << 22 };

typedef enum { CLIENT_NEW, CLIENT_CONNECTED, CLIENT_FINALIZED } client_state_t;

/* What its server has told it of one of its processes. */
client_state_t daemon_client_state(daemon_t *daemon, uint32_t process);
/* One of its processes has ended, by `signal` unless that is 0. */
void daemon_process_ended(daemon_t *daemon, uint32_t process, int exit_code, int signal);
/* One of its processes lives on, cut off from the server. */
void daemon_process_cut_off(daemon_t *daemon, uint32_t process);

/* For the trace: the service, command or reply that a message is. It points into `head`. */
const char *host_message_name(const blob_t *head, bool to_controller);

#endif
