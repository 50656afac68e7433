/* What an mpiexec command line asks of the launcher. It owns its lists, which are argvs, and
 * borrows its texts. What is not given is 0 or NULL. */
#ifndef CONFORMANCE_MPIEXEC_REQUEST_H
#define CONFORMANCE_MPIEXEC_REQUEST_H

#include "conformance/run/run_options.h"

typedef struct {
    uint64_t ranks;
    char **argv;
    char **env;   /* NAME=VALUE */
    char **hosts; /* the argument of each --host */
    const char *wdir;
} mpiexec_app_t;

/* Start from {0}. */
typedef struct {
    mpiexec_app_t *apps;
    size_t app_count;
    mpiexec_app_t defaults; /* for every application; it has no argv */
    char **parameters;      /* the variables that --mca sets, as NAME=VALUE */
    const char *hostfile, *map_by, *bind_to;
    uint64_t per_node;
    bool oversubscribe, no_oversubscribe;
} mpiexec_request_t;

/* Sets the `launch` and the `program_words` of the options, which say on which cluster. Returns
 * NULL, or what is wrong, which the caller frees. */
char *mpiexec_request_apply(const mpiexec_request_t *request, options_t *options);
void mpiexec_request_release(mpiexec_request_t *request);

#endif
