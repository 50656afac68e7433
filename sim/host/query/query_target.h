/* The job, process, node and session that a query's qualifiers name. Every key reads them here, so
 * that all refuse the same mistakes alike. */
#ifndef SIM_HOST_QUERY_QUERY_TARGET_H
#define SIM_HOST_QUERY_QUERY_TARGET_H

#include "sim/host/query/qualifier.h"

typedef struct {
    const cluster_job_t *job; /* NULL if none is named */
    pmix_rank_t rank;         /* PMIX_RANK_UNDEF if none is named; it may be the wildcard */
    uint32_t node;            /* NOWHERE if none is named */
    int64_t session;          /* negative if none is named */
} query_target_t;

enum { BY_JOB = 1, BY_RANK = 2, BY_NODE = 4, BY_SESSION = 8 };

/* Reads the qualifiers whose BY_ bits are in `kinds`. PMIX_ERR_BAD_PARAM if one is malformed, and
 * PMIX_ERR_NOT_FOUND if it names what does not exist. */
pmix_status_t query_target(const query_context_t *query, unsigned kinds, query_target_t *target);
/* The process that the qualifiers name, or else the requester, and its node. */
pmix_status_t query_process(const query_context_t *query, query_target_t *process);
/* Whether the job has been launched, and is among those that the target allows. */
bool target_has_job(const query_target_t *target, const cluster_job_t *job);
/* The answer to a reserved key that has no row of its own, as PMIx_Get would find it. */
extern const query_key_t reserved_query_key;
bool is_reserved_query_key(const char *key);

#endif
