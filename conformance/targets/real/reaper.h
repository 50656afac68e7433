/* Ends all the processes that a run has started, however they were detached, and no other. It
 * changes a setting of the whole process, so there is one run at a time. */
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

/* From now on a descendant whose parent ends becomes our child. `earlier_children` gets those that
 * we already have, as when a shell with jobs of its own has exec'd us. */
void reaper_begin(pids_t *earlier_children);
/* Kills and reaps every other descendant, and frees `earlier_children`. */
void reaper_end(pids_t *earlier_children);
/* Whether there is such a process, and it does not descend from this one. */
bool reaper_is_outsider(pid_t pid);
/* Whether it has begun to end, and has not been reaped. */
bool reaper_is_exiting(pid_t pid);
/* The microseconds for which our descendants' threads have waited for a processor, in all. */
uint64_t reaper_runqueue_wait(void);

#endif
