/* What a tool calls, and the forwarding of input and output. */
#ifndef PMIX_TOOLS_H
#define PMIX_TOOLS_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
