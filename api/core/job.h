/* A namespace as one server and its clients know it, and the ids of its processes. A job is
 * counted, and that server shares it with those clients. */
#ifndef API_CORE_JOB_H
#define API_CORE_JOB_H

#include <pmixsim/describer.h>

typedef struct job {
    counted_t counted;
    char *nspace;
    char *hostname;     /* of the server's node */
    struct job *parent; /* the job that spawned it, which it holds; or NULL */
    bool singleton;     /* its one process was not started by a host */
    const describer_t *describer;
    struct job_data *data; /* counted; NULL until a key is registered or inherited */
} job_t;

job_t *job_new(const char *nspace, const char *hostname) __attribute__((returns_nonnull));

/* A process as the key of a map. proc_key fills it and returns how many of its bytes count. */
typedef struct {
    pmix_rank_t rank;
    pmix_nspace_t nspace;
} proc_key_t;

size_t proc_key(proc_key_t *key, const char *nspace, pmix_rank_t rank);
/* Whether its namespace ends within the array. */
bool proc_is_valid(const pmix_proc_t *proc);

#endif
