/* The PMIx server API. */
#ifndef PMIX_SERVER_H
#define PMIX_SERVER_H

#include <pmix.h>
#include <pmix/server.h>

#endif
