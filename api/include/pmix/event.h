/* Raising events, and handling them. */
#ifndef PMIX_EVENT_H
#define PMIX_EVENT_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
