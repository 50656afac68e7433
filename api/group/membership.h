/* What a group is at one moment. A membership is counted, and does not change once it has been
 * passed on, so a server shares one among all its clients. */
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
    modex_blob_t *contributions; /* what the members contributed, or NULL */
} membership_t;

membership_t *membership_new(void) __attribute__((returns_nonnull));
void membership_add(membership_t *membership, const pmix_proc_t *proc, uint32_t size);
/* Takes from `info` those that are facts. */
void membership_note(membership_t *membership, infos_t info);
/* A new membership, in which the processes that came after the missing one move up. */
membership_t *membership_without(const membership_t *membership, const pmix_proc_t *proc)
    __attribute__((returns_nonnull));
procs_t membership_procs(const membership_t *membership);
bool membership_has(const membership_t *membership, const pmix_proc_t *proc);
/* Finds a member by its rank in the group. */
bool membership_member(const membership_t *membership, pmix_rank_t rank, pmix_proc_t *proc);

#endif
