/* The locks that ranks hold on files. To the kernel all ranks are one process, so it is left out.
 * The run owns the table. */
#ifndef SIM_PROGRAM_PRELOAD_FILES_LOCK_TABLE_H
#define SIM_PROGRAM_PRELOAD_FILES_LOCK_TABLE_H

#include "sim/program/preload/files/descriptor.h"

#define END_OF_ANY_FILE INT64_MAX

typedef struct {
    /* The locks of flock and those of fcntl never meet. */
    bool by_flock;
    short type;        /* F_RDLCK, F_WRLCK or F_UNLCK */
    off_t first, last; /* bytes */
    program_rank_t *rank;
    open_file_t *file; /* its owner; NULL for a POSIX lock, whose owner is the rank */
    pid_t pid;
} file_lock_t;

/* These take an open descriptor of the current rank. The first gives a lock that stands in the way,
 * or NULL. */
const file_lock_t *lock_table_conflict(int descriptor, const file_lock_t *lock);
/* Takes, changes or gives up a lock. Returns 0, -EAGAIN, -EINTR or -EDEADLK. */
int lock_table_set(int descriptor, const file_lock_t *lock, bool wait);

/* The rank closes a descriptor, which ends its POSIX locks on that file. */
void lock_table_note_close(int descriptor);
/* An open file is about to go, and its locks with it. */
void lock_table_forget(open_file_t *file);

#endif
