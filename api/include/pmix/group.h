/* Groups of processes. */
#ifndef PMIX_GROUP_H
#define PMIX_GROUP_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
