/* Topologies, cpusets and distances. */
#ifndef PMIX_TOPOLOGY_H
#define PMIX_TOPOLOGY_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
