/* The PMIx client API. */
#ifndef PMIX_H
#define PMIX_H

#include <pmix/data.h>
#include <pmix/init.h>
#include <pmix/publish.h>
#include <pmix/query.h>
#include <pmix/sharing.h>
#include <pmix_common.h>

#endif
