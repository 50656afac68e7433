/* What a group is at one moment. A roster is counted, and does not change once it has been passed
 * on, so a server shares one among all its clients. */
#ifndef API_GROUP_MEMBERSHIP_H
#define API_GROUP_MEMBERSHIP_H

#include "api/keyval/modex_blob.h"

#include <pmixsim/events.h>

typedef struct {
    counted_t counted;
    pmix_proc_t *procs; /* in order of rank in the group; a wildcard takes as many as its job has */
    uint32_t *sizes;    /* of each of those; 0 for a job whose size is not known */
    size_t count;
    infos_t facts; /* its context id, PMIX_GROUP_OPTIONAL, and who led it or was absent */
    deck_t *deck;  /* what the members contributed, or NULL */
} roster_t;

roster_t *roster_new(void) __attribute__((returns_nonnull));
void roster_add(roster_t *roster, const pmix_proc_t *proc, uint32_t size);
/* Takes from `info` those that are facts. */
void roster_note(roster_t *roster, infos_t info);
/* A new roster, in which the processes that came after the missing one move up. */
roster_t *roster_without(const roster_t *roster, const pmix_proc_t *proc)
    __attribute__((returns_nonnull));
procs_t roster_procs(const roster_t *roster);
bool roster_has(const roster_t *roster, const pmix_proc_t *proc);
/* Finds a member by its rank in the group. */
bool roster_member(const roster_t *roster, pmix_rank_t rank, pmix_proc_t *proc);

#endif
