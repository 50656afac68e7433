/* The PMIx client API. */
#ifndef PMIX_H
#define PMIX_H

#include <pmix/data.h>
#include <pmix/event.h>
#include <pmix/fabric.h>
#include <pmix/group.h>
#include <pmix/init.h>
#include <pmix/job.h>
#include <pmix/process.h>
#include <pmix/publish.h>
#include <pmix/query.h>
#include <pmix/security.h>
#include <pmix/sharing.h>
#include <pmix/tools.h>
#include <pmix/topology.h>
#include <pmix_common.h>

#endif
