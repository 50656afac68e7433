/* What a family needs on the daemon's side: its upcalls, their requests to the controller, and the
 * commands that come from there.
 *
 * An upcall may come on the library's own thread. It copies its arguments into a request and sends
 * that; nothing else of the daemon may be touched there. The daemon then owns the request, and
 * frees it after `finish` has run. */
#ifndef SIM_HOST_UPCALL_H
#define SIM_HOST_UPCALL_H

#include "sim/host/daemon.h"

struct daemon {
    host_env_t *env;
    uint32_t node;
    vtime_t started; /* set before any upcall, which may read it */
    pmix_server_module_t module;
    map_t requests; /* that await a reply, by ticket */
    uint32_t last_ticket;
    map_t jobs;    /* a local_job_t for each that it has launched, by index */
    parts_t parts; /* each family's own state, which it makes on first use */
    /* No job has come since daemon_report_finalizes. */
    bool all_report_finalizes;
};

/* A row of the registry `upcalls`: a slot of the module, and the directives that it honours. */
typedef struct {
    const char *slot;
    size_t offset;
    void (*function)(void);
    const char *const *attributes; /* keys, ending with NULL */
} upcall_t;

#define UPCALL(slot, function, attributes)                                                         \
    _Static_assert(__builtin_types_compatible_p(__typeof__(&(function)),                           \
                                                __typeof__(((pmix_server_module_t *)0)->slot)),    \
                   #slot);                                                                         \
    static const upcall_t upcall_##slot = {#slot, offsetof(pmix_server_module_t, slot),            \
                                           (void (*)(void))(function), attributes};                \
    REGISTRY_ADD(upcalls, upcall_##slot)

typedef struct upcall_request upcall_request_t;

/* Runs on the daemon's loop with the controller's reply. `payload` may be NULL. */
typedef void upcall_finish_fn(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                              blob_t *payload);

struct upcall_request {
    daemon_t *daemon;
    writer_t body;   /* append the arguments here */
    blob_t *payload; /* bulk data, which the request owns; may be NULL */
    upcall_finish_fn *finish;
    bool declares; /* `finish` does its footprint */

    union {
        pmix_op_cbfunc_t op;
        pmix_modex_cbfunc_t modex;
        pmix_lookup_cbfunc_t lookup;
        pmix_info_cbfunc_t info;
        void (*other)(void);
    } callback;

    void *cbdata;
};

/* For the controller's `service`, on behalf of `requester`, which may be NULL. Without `finish`
 * there is no reply. */
upcall_request_t *upcall_request_new(const char *service, const pmix_proc_t *requester,
                                     infos_t directives, upcall_finish_fn *finish, void *cbdata)
    __attribute__((returns_nonnull));
/* Takes over the request. The result is the upcall's to return. */
pmix_status_t upcall_request_send(upcall_request_t *request);
/* For a reply that is a status; a payload of bytes; and an array of infos. */
upcall_finish_fn upcall_finish_op, upcall_finish_modex, upcall_finish_info;

/* A row of the registry `daemon_commands`: something that the controller tells daemons to do. It
 * runs on the daemon's loop, and has no reply. */
typedef struct {
    const char *name;
    void (*run)(daemon_t *daemon, reader_t *arguments, blob_t *payload);
} daemon_command_t;

#define DAEMON_COMMAND(name, run)                                                                  \
    static const daemon_command_t daemon_command_##run = {name, run};                              \
    REGISTRY_ADD(daemon_commands, daemon_command_##run)

/* Frees the requests that await a reply, as the daemon goes. */
void upcall_requests_discard(daemon_t *daemon);

/* Initialises the server, with `extra` after our own directives, and registers our attributes. */
pmix_status_t daemon_init_server(daemon_t *daemon, infos_t extra);

#endif
