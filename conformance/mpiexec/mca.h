/* Open MPI's MCA parameters, which are variables such as OMPI_MCA_btl. Most are for the ranks, a
 * few steer the launcher, and some describe the network of a real machine. */
#ifndef CONFORMANCE_MPIEXEC_MCA_H
#define CONFORMANCE_MPIEXEC_MCA_H

#include "conformance/mpiexec/request.h"

/* A launcher's parameter, from the request or else from our environment; NULL if it is not set. */
const char *mca_value(const mpiexec_request_t *request, const char *name);
bool mca_is_true(const char *value);

/* Whether NAME=VALUE chooses a transport or an interface that virtual nodes lack. The ranks must
 * not get it, so that they use the simulator's. */
bool mca_needs_real_machine(const char *variable);
/* Takes all such variables out of our environment, which the ranks inherit. */
void mca_leave_real_machine(void);

#endif
