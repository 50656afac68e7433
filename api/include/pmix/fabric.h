/* The fabric. */
#ifndef PMIX_FABRIC_H
#define PMIX_FABRIC_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
