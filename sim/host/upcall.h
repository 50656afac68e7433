/* The daemon's side of a family: its upcalls, and their errands to the controller.
 *
 * An upcall may come on the library's own thread. It packs its arguments into an errand and sends
 * that; nothing else of the daemon may be touched there. */
#ifndef SIM_HOST_UPCALL_H
#define SIM_HOST_UPCALL_H

#include "sim/host/daemon.h"

struct daemon {
    host_env_t *env;
    uint32_t node;
    vtime_t started; /* set before any upcall, which may read it */
    pmix_server_module_t module;
    map_t errands; /* that await a reply, by ticket */
    uint32_t last_ticket;
    map_t jobs;    /* a local_job_t for each that it has launched, by index */
    parts_t parts; /* each family's own state, which it makes on first use */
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

typedef struct errand errand_t;

/* Runs on the daemon's loop with the controller's reply. `payload` may be NULL. */
typedef void errand_finish_fn(errand_t *errand, pmix_status_t status, reader_t *reply,
                              blob_t *payload);

struct errand {
    daemon_t *daemon;
    writer_t body;   /* append the arguments here */
    blob_t *payload; /* bulk data, which the errand owns; may be NULL */
    errand_finish_fn *finish;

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
errand_t *errand_new(const char *service, const pmix_proc_t *requester, infos_t directives,
                     errand_finish_fn *finish, void *cbdata) __attribute__((returns_nonnull));
/* Takes over the errand. The result is the upcall's to return. */
pmix_status_t errand_send(errand_t *errand);
/* For a reply that is a status; a payload of bytes; and an array of infos. */
errand_finish_fn errand_finish_op, errand_finish_modex, errand_finish_info;

/* A row of the registry `orders`: something that the controller tells daemons to do. */
typedef struct {
    const char *name;
    void (*obey)(daemon_t *daemon, reader_t *arguments, blob_t *payload);
} order_t;

#define ORDER(name, obey)                                                                          \
    static const order_t order_##obey = {name, obey};                                              \
    REGISTRY_ADD(orders, order_##obey)

/* Frees the requests that await a reply, as the daemon goes. */
void errands_free(daemon_t *daemon);

/* Initialises the server, with `extra` after our own directives, and registers our attributes. */
pmix_status_t daemon_init_server(daemon_t *daemon, infos_t extra);

#endif
