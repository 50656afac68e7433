/* A rank's open files: real ones, and its pipes, sockets, event counters and the like, which the
 * kernel never sees.
 *
 * A descriptor names an open file, and several may name the same one. A kind of file says only what
 * it can do at once. Waiting, O_NONBLOCK, duplicates, poll, select and epoll are the same for all.
 */
#ifndef SIM_PROGRAM_PRELOAD_FILES_DESCRIPTOR_H
#define SIM_PROGRAM_PRELOAD_FILES_DESCRIPTOR_H

#include "sim/program/preload/rank.h"

#include <poll.h>
#include <sys/socket.h>

typedef struct open_file open_file_t;

/* Those that can fail return a negative errno, which is -EAGAIN where the caller may wait. */
typedef struct {
    const char *name; /* "a pipe" */
    mode_t type;      /* as fstat gives it: S_IFIFO, S_IFSOCK or 0 */
    /* The events of poll that hold now. */
    short (*poll)(const open_file_t *file);
    /* These may be NULL. `flags` are those of recv and send. A write may take only a part. */
    ssize_t (*read)(open_file_t *file, struct msghdr *message, int flags);
    ssize_t (*write)(open_file_t *file, const struct msghdr *message, int flags);
    int (*ioctl)(open_file_t *file, unsigned long request, void *argument);
    /* Its last descriptor has been closed, or its rank has ended, and no call waits on it. This
     * frees it. It may run outside the rank's turn, and when the world is ending or gone. */
    void (*close)(open_file_t *file);
} open_file_kind_t;

/* The first member of each kind's own structure. Set the first three members, and zero the rest. */
struct open_file {
    const open_file_kind_t *kind;
    program_rank_t *rank;
    int flags;                           /* as F_GETFL gives them */
    vtime_t read_timeout, write_timeout; /* as SO_RCVTIMEO and SO_SNDTIMEO; 0 for none */

    unsigned references;
    ino_t inode;
    short awaited, polled; /* the events that threads wait for, on it alone and among others */
    struct epoll_item *epoll_items;
    struct locked_file *locked; /* NULL unless it may own a lock */
    open_file_t *prev, *next;   /* among its rank's */
};

/* These are for the current rank. The first gives the file a descriptor, or else closes it and
 * returns -1 with errno set. */
int descriptor_add(open_file_t *file, bool close_on_exec);
/* NULL unless a rank is running, and has that descriptor. */
open_file_t *descriptor_file(int descriptor);

/* A kind calls this whenever what `poll` gives may have changed, or more data has come. It may do
 * so outside the rank's turn. */
void open_file_changed(open_file_t *file);
/* Waits for POLLIN or POLLOUT, or an error or a hang-up. Returns 0, or -EINTR; or -EAGAIN
 * at its timeout, and at once if the file does not block; or -EBADF if another thread has closed
 * the file, which is then gone. */
int open_file_await(open_file_t *file, short events);
/* As recvmsg and sendmsg: they wait if the file and the flags say so, raise SIGPIPE, and set
 * errno. */
ssize_t open_file_read(open_file_t *file, struct msghdr *message, int flags);
ssize_t open_file_write(open_file_t *file, const struct msghdr *message, int flags);

#endif
