/* Hosts with their slots, as launchers take them: in a list such as "big:4,n[1-2]:2,login", or in a
 * host file. A name may come more than once, and what that means is for the visitor to say. */
#ifndef SIM_CLUSTER_HOSTS_H
#define SIM_CLUSTER_HOSTS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;          /* lasts only for the visit */
    uint32_t slots, max_slots; /* 0 if not given */
} listed_host_t;

/* Returns NULL, or what is wrong, which ends the walk. */
typedef char *host_visit_fn(void *context, const listed_host_t *host);

/* Each returns NULL, or what is wrong, which the caller frees. */
char *hosts_walk_list(const char *list, host_visit_fn *visit, void *context);
/* The message begins with the path, and any line's number. */
char *hosts_walk_file(const char *path, host_visit_fn *visit, void *context);

#endif
