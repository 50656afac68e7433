/* Decides how many ranks each application has, and on which nodes, as Open MPI's mpiexec would. */
#ifndef CONFORMANCE_MPIEXEC_MAPPER_H
#define CONFORMANCE_MPIEXEC_MAPPER_H

#include "conformance/mpiexec/request.h"

/* Adds the sizes, the nodes and the binding to a `launch` (run_options.h) that has an app for each
 * of the request's. Returns NULL, or what is wrong, which the caller frees. */
char *mapper_place(const mpiexec_request_t *request, const options_t *options, json_t *launch);

#endif
