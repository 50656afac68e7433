/* The names of the slots of pmix_server_module_t, by which a scenario leaves an upcall out of the
 * host's module or makes it fail. */
#ifndef SIM_CLUSTER_HOST_SLOTS_H
#define SIM_CLUSTER_HOST_SLOTS_H

/* In the order of the struct's members, and ending with NULL. */
extern const char *const host_slot_names[];

/* The place of a slot among those, whatever the case of `name`; -1 if there is none. */
int host_slot_index(const char *name);

#endif
