/* Starting, joining and ending processes. */
#ifndef PMIX_PROCESS_H
#define PMIX_PROCESS_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
