/* One process's instance of the library, and the guard at the entry of every API function. The port
 * owns the instance, which is made by the process's first call and emptied by its last finalize. */
#ifndef API_CORE_LIBRARY_H
#define API_CORE_LIBRARY_H

#include "api/core/job.h"
#include "api/core/port.h"

#include <pmix_server.h>
#include <pmixsim/parts.h>
#include <pmixsim/second.h>

typedef struct server server_t;

typedef enum { ROLE_CLIENT, ROLE_SERVER, ROLE_TOOL } role_t;

struct library {
    unsigned uses; /* initialisations that have not been finalised */
    role_t role : 8;
    bool stopped;  /* by PMIx_Progress_thread_stop */
    bool driven;   /* by its process, through PMIx_Progress */
    bool launcher; /* a tool that starts applications itself while it has no server */
    pmix_rank_t rank;
    uint32_t next_tag; /* only rises, even across a finalize, so a late reply matches no new call */
    job_t *job;        /* our namespace and its reserved keys; counted */
    port_link_t *link; /* to our server, or NULL when cut off; a server is linked to itself */
    struct call *calls;  /* those that await a reply */
    server_t *server;    /* NULL unless this process is one */
    struct store *store; /* of posted data; NULL until it is needed, and released with the parts */
    parts_t parts;       /* released by the last finalize */
};

/* Each includes those before it, except that NEED_SERVER needs no link. */
typedef enum {
    NEED_NOTHING,
    NEED_INIT,     /* else PMIX_ERR_INIT */
    NEED_PROGRESS, /* and a running progress engine, else PMIX_ERR_NOT_AVAILABLE */
    NEED_LINK,     /* and a server within reach, else PMIX_ERR_UNREACH */
    NEED_SERVER,   /* to be a running server, else PMIX_ERR_INIT */
} need_t;

/* Declares `library`, the current process's, until the end of the block. */
#define LOOK_UP(library)                                                                           \
    library_t *library __attribute__((cleanup(library_leave), unused)) = library_enter()
/* The same, and returns the documented status from the calling function if `need` is not met. */
#define ENTER(library, need)                                                                       \
    LOOK_UP(library);                                                                              \
    if (library_check(library, need) != PMIX_SUCCESS)                                              \
    return library_check(library, need)

library_t *library_enter(void) __attribute__((returns_nonnull));
void library_leave(library_t **library);
pmix_status_t library_check(const library_t *library, need_t need);
void library_self(const library_t *library, pmix_proc_t *proc);
/* Follows PMIX_EXTERNAL_PROGRESS, as the last act of an initialisation. */
void library_set_progress_mode(library_t *library, infos_t directives);
/* Returns the library to its state before initialisation, and calls nothing back. */
void library_reset(library_t *library);

/* What a blocking call waits on, having started its _nb form. It lives on the caller's stack. */
typedef struct {
    port_flag_t flag;
    pmix_status_t status;
} waiter_t;

/* A pmix_op_cbfunc_t whose `cbdata` is a waiter. Richer callbacks end by calling it. */
void waiter_done(pmix_status_t status, void *cbdata);
/* The outcome of an _nb call that returned `started`. */
pmix_status_t waiter_wait(waiter_t *waiter, pmix_status_t started, const char *call);
/* Starts an _nb call and waits for it; or gives PMIX_ERR_WOULD_BLOCK and starts nothing. */
#define BLOCK_ON(waiter, start)                                                                    \
    (port_on_progress_engine() ? PMIX_ERR_WOULD_BLOCK : waiter_wait((waiter), (start), __func__))

/* Ends an operation that has been done at once. With a callback, that is called later and the
 * result is PMIX_SUCCESS; without, the result is PMIX_OPERATION_SUCCEEDED. An error is returned. */
pmix_status_t library_finish(pmix_status_t status, pmix_op_cbfunc_t cbfunc, void *cbdata);

/* A row of the registry `support`: the attributes that one function honours. It answers
 * PMIX_QUERY_ATTRIBUTE_SUPPORT, and decides which required directives are refused. */
typedef struct {
    const char *function;
    role_t role;                   /* a client's functions are a tool's and a server's too */
    const char *upcall;            /* the slot of the host's module that serves it, or NULL */
    const char *const *attributes; /* keys, ending with NULL */
} support_t;

#define SUPPORT(function, role, upcall, attributes)                                                \
    static const support_t support_of_##function = {#function, role, upcall, attributes};          \
    REGISTRY_ADD(support, support_of_##function)
extern const char *const no_attributes[];

/* Whether a key is there and fits a pmix_key_t. */
bool key_is_valid(const char *key);

/* Whether a collective over `procs` includes this process. No procs means its namespace. */
bool procs_include_caller(const library_t *library, const pmix_proc_t *procs, size_t count);

#endif
