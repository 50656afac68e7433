/* Ending all that a run has started, however it was detached, and nothing else. */
#ifndef CONFORMANCE_TARGETS_REAL_REAPER_H
#define CONFORMANCE_TARGETS_REAL_REAPER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    pid_t *items;
    size_t count;
} pids_t;

/* From now on a descendant whose parent ends becomes our child. `strangers` gets the children that
 * we already have, as when a shell with jobs of its own has exec'd us. */
void offspring_begin(pids_t *strangers);
/* Kills and reaps every other descendant, and frees `strangers`. */
void offspring_end(pids_t *strangers);
/* Whether there is such a process, and it does not descend from this one. */
bool offspring_is_stranger(pid_t pid);
/* The microseconds for which our descendants' threads have waited for a processor, in all. */
uint64_t offspring_waited(void);

#endif
