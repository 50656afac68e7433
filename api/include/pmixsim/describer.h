/* An extension of PMIx_server_register_nspace for very large jobs.
 *
 * Spelt out as arrays of infos, a job's data takes some kilobytes for each rank on every node. A
 * host may instead register PMIXSIM_DESCRIBER, a PMIX_POINTER to a describer, which the library
 * calls for each reserved key as it is asked for. It must outlive the server and its clients. */
#ifndef PMIXSIM_DESCRIBER_H
#define PMIXSIM_DESCRIBER_H

#include <pmixsim/infos.h>

#define PMIXSIM_DESCRIBER "pmix.sim.describer"
/* A flag for PMIx_server_setup_application: call back before returning. A simulated daemon cannot
 * wait, and a launch that took further turns would change what a seed or a replay file leads to. */
#define PMIXSIM_ANSWER_AT_ONCE "pmix.sim.at-once"

typedef enum { REALM_SESSION, REALM_JOB, REALM_APP, REALM_NODE, REALM_PROC, REALM_COUNT } realm_t;

/* As an id: the session or the job that was registered, or the node that it was registered on. */
#define REALM_OWN UINT32_MAX

typedef struct describer {
    /* `id` is a session id, an application's number, a node id or a rank. */
    bool (*describe)(const struct describer *self, realm_t realm, uint32_t id, const char *key,
                     pmix_value_t *value);
    bool (*find_node)(const struct describer *self, const char *hostname, uint32_t *id);
    /* The n-th key that the realm may have, or NULL past the last. */
    const char *(*key_at)(realm_t realm, size_t n);
    /* For keys that depend on a get's directives, or belong to no realm. It is tried before the
     * realms are, which happens only if it gives PMIX_ERR_NOT_FOUND. May be NULL. */
    pmix_status_t (*answer)(const struct describer *self, const pmix_proc_t *proc,
                            pmix_rank_t caller, const char *key, infos_t directives,
                            pmix_value_t *value);
    /* Called once by a server, for any one of its jobs, when a process first listens for an event.
     * Until then the host may hold back what it would tell that node. May be NULL. */
    void (*listening)(void);
    /* The host's lookup neither calls back before it returns, nor uses its arguments after that.
     * The server then frees them at once: two kilobytes for each lookup that waits. */
    bool copies_lookups;
    /* A fence that succeeds on one node gives the same data to all of its nodes. A server then
     * leaves out of a fence what an earlier one over the same processes has carried. */
    bool fences_alike;
} describer_t;

#endif
