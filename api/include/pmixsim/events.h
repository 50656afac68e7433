/* What the library and a host both need to know of events. */
#ifndef PMIXSIM_EVENTS_H
#define PMIXSIM_EVENTS_H

#include <pmixsim/infos.h>

/* The source of what the host itself reports. */
#define EVENT_SOURCE_HOST (&(const pmix_proc_t){.rank = PMIX_RANK_UNDEF})

/* A view of an array of processes, in which a rank may be the wildcard. */
typedef struct {
    const pmix_proc_t *items;
    size_t count;
} procs_t;

/* A directive that is one process or an array of them. None if it is absent or anything else. */
procs_t event_procs(infos_t info, const char *key);
/* Whether one of them matches the process. An empty namespace matches only itself. */
bool event_procs_have(procs_t procs, const char *nspace, pmix_rank_t rank);
/* Whether the code is one of those that a host reports only when it is asked to. */
bool event_is_environmental(pmix_status_t code);
/* A copy of those that mean something in another process. The caller frees it. */
infos_t infos_without_pointers(infos_t infos);

#endif
