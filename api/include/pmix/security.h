/* Credentials. */
#ifndef PMIX_SECURITY_H
#define PMIX_SECURITY_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
