/* Allocations, job control, monitoring and logging. */
#ifndef PMIX_JOB_H
#define PMIX_JOB_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
