/* A namespace's reserved keys, as a host registered them with one server. The job owns them, so
 * that server and its clients share them.
 *
 * A key is looked for among what was registered, then asked of the host's describer, then derived
 * from the node and process maps, and last looked for among what all jobs inherit. */
#ifndef API_JOBINFO_JOB_DATA_H
#define API_JOBINFO_JOB_DATA_H

#include "api/core/job.h"

#include <pmixsim/map.h>

typedef struct job_data {
    counted_t counted;
    map_t realms;     /* from a realm and an id to the infos_t registered for them */
    map_t inherited;  /* the same, for what belongs to no namespace */
    map_t node_ids;   /* from a host name to the id that an array gave with it */
    map_t unnumbered; /* the same, with ids of our own for nodes that were only named */
    uint32_t unnumbered_count;
    struct layout *layout; /* from the maps; NULL without them */
} job_data_t;

/* The job's data, to add to. It is made on first use. */
job_data_t *job_data_of(job_t *job) __attribute__((returns_nonnull));

/* Adds to the job's data. A later value of a key replaces an earlier one. It passes over the
 * arrays of other jobs, and adds nothing if it fails. */
pmix_status_t job_register(job_t *job, infos_t info);
/* Whether every array among them, at any depth, says properly whom it describes. */
bool job_arrays_are_valid(infos_t info);
/* Replaces what the job inherits. */
void job_inherit(job_t *job, infos_t info);
/* All of the job's own data, in a form that job_register takes. The caller frees it. */
infos_t job_export(const job_t *job);
/* Whether anything has been registered in any realm. */
bool job_has_entries(const job_t *job);
/* The job-level entries that were registered, or inherited, in their order. */
infos_t job_entries(const job_t *job, bool inherited);
/* False if the job's data knows no node of that name. */
bool job_find_node(const job_t *job, const char *hostname, uint32_t *id);

/* One key of one session, job, application, node or process. */
bool job_value(const job_t *job, realm_t realm, uint32_t id, const char *key, pmix_value_t *value);
/* As job_value, for an integer; `otherwise` if there is none. */
uint32_t job_number(const job_t *job, realm_t realm, uint32_t id, const char *key,
                    uint32_t otherwise);
/* A get about `rank`, made by the rank `caller` of the same job (or PMIX_RANK_WILDCARD), with the
 * realm chosen by the rules for reserved keys. A NULL key gives what job_list does. */
bool job_get(const job_t *job, pmix_rank_t rank, pmix_rank_t caller, const char *key,
             infos_t directives, pmix_value_t *value);
/* Appends the keys that `all` lacks of the realm that the directives name; or else of the process,
 * or for a wildcard of the job. */
void job_list(const job_t *job, pmix_rank_t rank, pmix_rank_t caller, infos_t directives,
              infos_t *all);
/* The realm that a get's directives ask for, or REALM_COUNT. */
realm_t realm_directed(infos_t directives);
/* Whether the rank was placed on the server's node. False if the job's data does not say. */
bool job_rank_is_local(const job_t *job, pmix_rank_t rank);

#endif
