/* Types, constants and support functions that clients, servers and tools share. */
#ifndef PMIX_COMMON_H
#define PMIX_COMMON_H

#include <pmix/attributes.h>
#include <pmix/callbacks.h>
#include <pmix/constants.h>
#include <pmix/macros.h>
#include <pmix/support.h>
#include <pmix/types.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#endif
