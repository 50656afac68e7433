/* All that the library asks of its surroundings, and what they tell it.
 *
 * The library has no global state: each process has its own library_t, which the port stores. Every
 * function here acts for the current process, and all but port_enter need one. */
#ifndef API_CORE_PORT_H
#define API_CORE_PORT_H

#include <pmixsim/infos.h>
#include <pmixsim/profile.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct library library_t;
typedef struct message message_t;
typedef struct port_link port_link_t;
typedef struct port_timer port_timer_t;
typedef void port_work_fn(void *argument);

/* Bracket every API call. port_enter yields the place where the process keeps its library. */
library_t **port_enter(void);
void port_leave(void);

profile_t port_profile(void);
const char *port_getenv(const char *name);
const char *port_hostname(void);
pid_t port_pid(void);
void port_user(uid_t *uid, gid_t *gid);

/* The node's topology and the PUs that the process is bound to. Both are read-only, and outlive it.
 */
struct hwloc_topology *port_topology(void);
const struct hwloc_bitmap_s *port_binding(void);
/* The node's devices, as <pmixsim/hardware.h> has them. The caller frees the array alone. */
struct placed_device *port_devices(size_t *count);

/* Microseconds. */
uint64_t port_now(void);
/* Runs `work` on the progress engine after `delay`. If the process ends first, runs `drop`, which
 * may be NULL. The handle is valid until either runs. */
port_timer_t *port_after(uint64_t delay, port_work_fn *work, port_work_fn *drop, void *argument);
/* Accepts NULL. Runs neither function. */
void port_cancel(port_timer_t *timer);

/* Whether the caller is the progress engine itself, which must not block. */
bool port_on_progress_engine(void);
/* A stopped engine keeps its work until it is started again. */
void port_set_progress(bool running);

typedef struct {
    void *sleeper; /* the port's */
    bool raised;
} port_flag_t;

/* Blocks until the flag is raised. False if the process has ended meanwhile: it must then unwind,
 * and none of its callbacks will run. `call` names the wait in a deadlock report. */
bool port_wait(port_flag_t *flag, const char *call);
void port_raise(port_flag_t *flag);

/* The first member of a message, and the port's own while that is on its way. */
typedef struct {
    port_link_t *to;
    const char *name;
} port_envelope_t;

/* Makes this process reachable, and returns its address, which the caller frees. */
char *port_listen(void);
/* One end of an ordered link, or NULL if nobody listens there or either process is cut off. */
port_link_t *port_connect(const char *address);
/* The link owns the message from here on. `name` is for the trace. */
void port_send(port_link_t *link, message_t *message, const char *name);
/* A hint that something will soon be sent: at depth 0 for the link, and then for its receiver. */
void port_fetch_link(const port_link_t *link, unsigned depth);
/* Gives up this end. What it has sent still arrives. */
void port_close(port_link_t *link);
/* The other end is about to close too, and need not hear that this one has. */
void port_expect_close(port_link_t *link);
/* A place for the library's own pointer, at first NULL. */
void **port_link_owner(port_link_t *link);
/* The library at the other end, if this process reads its store as shared memory; or else NULL. */
library_t *port_link_shared_library(const port_link_t *link);
/* Whether, as with OpenPMIx 4, what its node's processes have committed there counts as its own
 * cache, so that even a get with PMIX_OPTIONAL finds it. */
bool port_reads_neighbours(const port_link_t *link);
/* Who is at the other end, as the operating system would say. */
void port_link_peer(const port_link_t *link, uid_t *uid, gid_t *gid, pid_t *pid);

/* Starts applications on this node, as fork and exec would. It copies its arguments, and
 * library_children_started gets the tag. Ask first whether this process can. */
bool port_can_start_children(void);
void port_start_children(uint32_t tag, infos_t directives, const pmix_app_t *apps, size_t count);

/* A cache, by address, that all processes of a simulation share. It owns nothing: whoever adds an
 * object keeps the memory at `address` alive, and sets the entry to NULL before letting it go. */
void *port_shared_get(const void *address);
void port_shared_set(const void *address, void *object);

/* A limit of our own, which the text states, has decided a call. Whoever drives the run ends it. */
void port_meet_limit(const char *limit);

bool port_tracing(void);
/* Pairs of a name and a text, ending with NULL. A NULL text leaves its pair out. */
void port_trace(const char *event, ...) __attribute__((sentinel));

/* Called by the port, on the receiver's progress engine. */
void library_receive(library_t *library, port_link_t *link, message_t *message);
/* The other end has gone. The library still closes its own. */
void library_link_lost(library_t *library, port_link_t *link);
/* At a server: a process on its node has ended, after all that it had sent has arrived. */
void library_client_exited(library_t *library, const pmix_proc_t *proc);
/* The answer to port_start_children, and later the end of the last of them. */
void library_children_started(library_t *library, uint32_t tag, pmix_status_t status,
                              const char *nspace);
void library_children_ended(library_t *library, const char *nspace);
/* The process has ended. Closes its links and calls nothing back. Accepts NULL. */
void library_destroy(library_t *library);
/* Its callers are gone: forgets every open call and cancels its timers. */
void library_abandon(library_t *library);

/* Hints that the process will soon use these, or what its server has put in port_link_owner. The
 * library leads to its first open call and to its store, and that to its log. */
enum { FETCH_LIBRARY = 1, FETCH_CALL = 2, FETCH_STORE = 4, FETCH_LOG = 8 };

void library_fetch_ahead(const library_t *library, unsigned what);
void library_fetch_owner(const void *owner);
/* For a message that cannot be delivered. */
void message_free(message_t *message);
/* What the server is holding back for the client at the other end of `link`, as text that the
 * caller frees; NULL if nothing. */
char *library_describe_waits(port_link_t *link);

#endif
