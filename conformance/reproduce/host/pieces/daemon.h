/* The host that a reproducer carries: a daemon for each node, which is one of the case's processes.
 * As in case.h, nothing is freed, and a comment here goes into the file with its definition. */
#ifndef CONFORMANCE_REPRODUCE_HOST_PIECES_DAEMON_H
#define CONFORMANCE_REPRODUCE_HOST_PIECES_DAEMON_H

#include "conformance/reproduce/pieces/case.h"

/* The namespace of the daemons. */
#define DAEMONS "pmixsim-host"

/* With this directive, the host calls back even where a release is known to go wrong then. */
#define ANSWER_LATER "pmixsim.answer_later"

enum { NOBODY = -1 };

typedef struct {
    pmix_info_t *items;
    size_t count;
} host_infos_t;

/* An upcall that the host has yet to answer. */
typedef struct host_request {
    const char *slot;
    int process; /* the one that asks, or NOBODY if the upcall does not say */
    int step;    /* that it is taking, or else the latest to have begun */
    const struct host_request *previous;
    host_infos_t info, results;
    const pmix_proc_t *procs;
    size_t nprocs;
    pmix_status_t (*decide)(struct host_request *request);
    void (*reply)(struct host_request *request, pmix_status_t status);
    void (*cbfunc)(void);
    void *cbdata;
} host_request_t;

/* These two are generated. */

pmix_status_t choose_answer(host_request_t *request);
pmix_status_t gather(host_request_t *request);

/* infos.c */

void add_info(host_infos_t *list, const char *key, pmix_value_t value);
void add_copies(host_infos_t *list, const pmix_info_t *info, size_t ninfo);
/* The last value under the key, or NULL. */
const pmix_value_t *find_info(host_infos_t list, const char *key);
bool has_flag(host_infos_t list, const char *key);
const char *find_string(host_infos_t list, const char *key);
long find_number(host_infos_t list, const char *key, long otherwise);
pmix_value_t copied_bytes(const char *data, size_t size);
void post_list(const char *name, host_infos_t list);
/* False if nothing has been posted under the name. */
bool peek_list(const char *name, host_infos_t *list);
/* Keeps the other daemons and threads out until the descriptor is closed. */
int lock_posts(void);
/* Adds to a numbered series of messages, which every daemon can read. */
void send_message(const char *series, host_infos_t message);
host_infos_t await_message(const char *series, int number);

/* processes.c */

/* Returns in each of the case's processes. It forks them, unless a launcher has started them. */
void start_processes(void);
_Noreturn void end_this_process(void);
void in_background(void *(*work)(void *), void *argument);
void nap(void);
bool is_daemon(int process);
int daemon_of(int process);
/* NOBODY if it is none of the case's. */
int process_of(const pmix_proc_t *name);
bool is_named(int process, const pmix_proc_t *procs, size_t nprocs);
char *node_folder(void);
void allow_kills(void);
void kill_processes(const char *who);

/* server.c */

bool is_release(const char *version_prefix);
/* Stops the run, without blaming the library, if a call that only sets the case up has failed. */
void need(pmix_status_t rc, const char *function);
void start_server(pmix_server_module_t *module, host_infos_t info);
/* What a server needs in order to be found by tools. */
host_infos_t tool_support(void);
/* Registers a job, and lets its processes on this node start. */
void start_job(const char *name, host_infos_t info);
void start_tools(const char *name);
/* Waits until the servers are ready, and takes the environment that this process is given. */
void await_start(void);
/* In place of what the process's host has given it. The text has one NAME=value to a line. */
void set_environment(const char *lines);
/* Whether it has ended, or been cut off, without finalizing. */
bool is_lost(int process);
void *deregister_lost_clients(void *unused);
pmix_status_t upcall_client_finalized(const pmix_proc_t *proc, void *object,
                                      pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t upcall_spawn(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                           const pmix_app_t *apps, size_t napps, pmix_spawn_cbfunc_t cbfunc,
                           void *cbdata);
void await_spawn(const char *name);
void report_launch(const char *name);
/* Has every daemon start the job, and waits until they have. */
void spawn_job(host_request_t *request, const char *name);

/* requests.c */

/* If it is not NULL, this is shown each upcall. */
extern void (*watch_upcall)(const host_request_t *request);

#define NEW_REQUEST(slot, proc, info, ninfo)                                                       \
    new_request(slot, proc, info, ninfo, (void (*)(void))cbfunc, cbdata)
host_request_t *new_request(const char *slot, const pmix_proc_t *proc, const pmix_info_t *info,
                            size_t ninfo, void (*cbfunc)(void), void *cbdata);
/* Leaves the request to a thread of its own, which decides on it and then replies. */
pmix_status_t serve(host_request_t *request, pmix_status_t (*decide)(host_request_t *),
                    void (*reply)(host_request_t *, pmix_status_t));
pmix_status_t grant(host_request_t *request);
void reply_status(host_request_t *request, pmix_status_t status);
void reply_info(host_request_t *request, pmix_status_t status);
void reply_data(host_request_t *request, pmix_status_t status);
/* Whether it is for that slot, and from one of `who`, unless that is NULL. */
bool asks(const host_request_t *request, const char *slot, const char *who);

/* How many like it the process has made before, in the same step. */
int turn_of(const host_request_t *request);
bool asks_for(const host_request_t *request, const char *first_key);
bool asks_with(const host_request_t *request, const char *key, pmix_value_t value);
/* Notes that the answer is the right one only if the library has passed this directive on. */
void rests_on(const host_request_t *request, const char *key);
void await_step(int number);
void fail_next(const char *slot, pmix_status_t status);
/* The status with which the slot is to fail this once, or PMIX_SUCCESS. */
pmix_status_t take_failure(const char *slot);
void post_upcall(const host_request_t *request);
bool was_called(const char *slot);
/* Whether any upcall has had PMIX_GROUP_NOTIFY_TERMINATION. */
bool was_asked_to_notify(void);
void forget_upcall(const char *slot);
/* What the slot was last given for this process, or else for its node; NULL if it was not called.
 */
const pmix_value_t *last_upcall(const char *slot);

/* collectives.c */

/* Why a collective cannot succeed, or PMIX_SUCCESS. */
pmix_status_t obstacle(const host_request_t *request);
/* The name under which a fact is posted. A group's own may be long, or have a slash. */
const char *about_group(const char *fact, const char *group, int process);
/* Whether the process has left the group that the collective is for. */
bool has_left(const host_request_t *request, int process);
host_request_t *among(host_request_t *request, const pmix_proc_t *procs, size_t nprocs);
/* Waits for the other nodes that take part, and adds what they were given to the request. */
pmix_status_t gather_nodes(host_request_t *request);
/* All the bytes that are in the list under the key, end to end. */
pmix_value_t joined_bytes(host_infos_t list, const char *key);

/* groups.c */

/* Whether any node, for any of its callers, has passed the flag. */
bool any_flag(host_infos_t list, const char *key);
/* What the servers say of their own parts. OpenPMIx passes a status for each caller. */
pmix_status_t local_status(const host_request_t *request);
/* Takes the status of the gathering, and yields the group's. One that `forms` gets its members. */
extern pmix_status_t (*settle_group)(host_request_t *request, pmix_status_t status, bool forms);

/* events.c */

void raise_event(pmix_status_t code, const pmix_proc_t *source, pmix_data_range_t range,
                 host_infos_t info);
/* What every event of the host's own says. */
host_infos_t event_info(void);

#endif
