/* The PMIx tool API. */
#ifndef PMIX_TOOL_H
#define PMIX_TOOL_H

#include <pmix_server.h>

#endif
