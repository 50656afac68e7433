/* The reserved keys that describe a job, worked out from the cluster model on demand. One table
 * serves a library that asks for each key as it needs it, one that must be given them all, and
 * queries. The caller owns each value. */
#ifndef SIM_HOST_JOBINFO_JOB_KEYS_H
#define SIM_HOST_JOBINFO_JOB_KEYS_H

#include "sim/host/env.h"

#include <pmixsim/describer.h>

/* A session, job, application, node or process, as the table's functions see it. */
typedef struct {
    const host_env_t *env;
    const cluster_t *cluster;
    const cluster_job_t *job;
    realm_t realm;
    uint32_t id;          /* the rank, or the application's number */
    uint32_t node;        /* the process's, the node itself, or else the server's */
    uint32_t first, size; /* the ranks of the job or the application */
} key_subject_t;

/* For whom a value that takes a walk over nodes, ranks or jobs is kept, once it has been worked
 * out. Those of a session are the same for all its jobs. */
typedef enum { KEPT_FOR_NOBODY, KEPT_FOR_ALL_NODES, KEPT_FOR_ONE_NODE } key_keeping_t;

/* A row has `number` if its type is an integer, `text` if it is a string, and otherwise `other`.
 * A subject that lacks the key gets a negative number, NULL or false. */
typedef struct {
    const char *key;
    unsigned realms; /* bits */
    pmix_data_type_t type;
    int64_t (*number)(const key_subject_t *subject);
    char *(*text)(const key_subject_t *subject);
    bool (*other)(const key_subject_t *subject, pmix_value_t *value);
    key_keeping_t keeping;
} job_key_t;

enum { MOST_JOB_KEYS = 64 };

extern const job_key_t job_keys[];
extern const size_t job_key_count;

/* The subject with that id in a realm of the job, as the server on `node` sees it. False if there
 * is none. */
bool key_subject_make(const host_env_t *env, const cluster_job_t *job, uint32_t node, realm_t realm,
                      uint32_t id, key_subject_t *subject);
/* Fills the value, which the caller destructs. False if the subject lacks the key. */
bool job_key_evaluate(const job_key_t *row, const key_subject_t *subject, pmix_value_t *value);
/* Both of those, for the row that has the key. */
bool job_key_lookup(const host_env_t *env, const cluster_job_t *job, uint32_t node, realm_t realm,
                    uint32_t id, const char *key, pmix_value_t *value);

#endif
