/* What a group is at one moment. A membership is counted, and does not change once it has been
 * passed on, so a server shares one among all its clients. */
#ifndef API_GROUP_MEMBERSHIP_H
#define API_GROUP_MEMBERSHIP_H

#include "api/event/event.h"
#include "api/keyval/modex_blob.h"

/* A wildcard among the members takes as many ranks as its job has. */
typedef struct {
    size_t place;  /* in the list */
    uint32_t size; /* 0 if it is not known */
} member_job_t;

typedef struct {
    interned_t interned;
    proc_list_t *list;  /* in order of rank in the group */
    member_job_t *jobs; /* in the same order */
    size_t job_count;
    infos_t facts; /* its context id, PMIX_GROUP_OPTIONAL, and who led it or was absent */
    modex_blob_t *contributions; /* what the members contributed, or NULL */
} membership_t;

/* `server` knows the sizes of jobs. If it is NULL, a wildcard counts as one. */
membership_t *membership_new(procs_t procs, const server_t *server)
    __attribute__((returns_nonnull));
/* The one that an event of completion describes, which all who hear it share. */
membership_t *membership_announced(const notification_t *event) __attribute__((returns_nonnull));
/* Takes from `info` those that are facts. */
void membership_note(membership_t *membership, infos_t info);
/* A membership in which the processes that came after the missing ones have moved up. */
membership_t *membership_without(const membership_t *membership, procs_t missing)
    __attribute__((returns_nonnull));

procs_t membership_procs(const membership_t *membership);
bool membership_has(const membership_t *membership, const pmix_proc_t *proc);
/* Finds a member by its rank in the group. */
bool membership_member(const membership_t *membership, pmix_rank_t rank, pmix_proc_t *proc);

#endif
