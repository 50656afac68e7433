/* A list of processes, of which the simulation has one copy however many ranks name it. It is
 * counted and does not change, and equal lists have the same address. */
#ifndef API_CORE_PROC_LIST_H
#define API_CORE_PROC_LIST_H

#include "api/core/library.h"

#include <pmixsim/events.h>
#include <pmixsim/intern.h>

typedef struct proc_list {
    interned_t interned;
    procs_t procs;
    pmix_data_array_t array; /* the same, for a value to point to */
    bool names_ranks;        /* each has a namespace, and a valid rank or the wildcard */
    struct proc_list *set;   /* private */
} proc_list_t;

/* A reference to the list of those processes, in that order. */
proc_list_t *proc_list_of(procs_t procs) __attribute__((returns_nonnull));
/* The same processes sorted, without repeats and the ranks that a wildcard covers. It lasts as long
 * as `list`. */
proc_list_t *proc_list_set(proc_list_t *list) __attribute__((returns_nonnull));
/* As event_procs_have, by a binary search. */
bool proc_list_has(proc_list_t *list, const char *nspace, pmix_rank_t rank);
/* As procs_include_caller. */
bool proc_list_includes_caller(proc_list_t *list, const library_t *library);

#endif
