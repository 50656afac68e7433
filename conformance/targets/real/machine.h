/* Finds the limits and the load of this machine, for which a real target must not be blamed. */
#ifndef CONFORMANCE_TARGETS_REAL_MACHINE_H
#define CONFORMANCE_TARGETS_REAL_MACHINE_H

#include "conformance/targets/link/loop.h"

/* Both return NULL, or what the machine lacks, which the caller frees. The first raises the soft
 * limits for a run of so many processes, each of which costs some process `descriptors_each`. */
char *machine_prepare(size_t processes, size_t descriptors_each);
/* For a run that has gone wrong, while its processes live. `output` is theirs, or NULL. */
char *machine_shortage(const char *folder, const char *output);

/* A watchdog that does not count the time in which the run's processes wait for a processor. Start
 * from {0}. */
typedef struct {
    vtime_t since, looked; /* when the silence began, and when it last looked, or 0 */
    vtime_t waited, ran;
} watchdog_t;

typedef enum { WATCHDOG_WAITING, WATCHDOG_HUNG, WATCHDOG_OVERLOADED } watchdog_state_t;

/* The run has been silent `since`. `waited` gives how long its threads have waited, in all. */
watchdog_state_t watchdog_check(watchdog_t *watchdog, vtime_t since, vtime_t now, vtime_t timeout,
                                vtime_t (*waited)(void));

#endif
