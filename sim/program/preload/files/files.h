/* What the modules of this folder share, beyond descriptor.h. Unless a function takes a rank, it is
 * for the current one. */
#ifndef SIM_PROGRAM_PRELOAD_FILES_FILES_H
#define SIM_PROGRAM_PRELOAD_FILES_FILES_H

#include "sim/program/preload/descriptor_table.h"
#include "sim/program/preload/files/descriptor.h"
#include "sim/program/preload/libc/libc.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <unistd.h>

/* The last argument of open, fcntl or ioctl. Whatever its type, it is passed as a word. */
#define WORD_AFTER(last)                                                                           \
    ({                                                                                             \
        va_list arguments;                                                                         \
        va_start(arguments, last);                                                                 \
        void *word = va_arg(arguments, void *);                                                    \
        va_end(arguments);                                                                         \
        word;                                                                                      \
    })

/* The C library's end for a program whose buffer is smaller than it says. */
_Noreturn void __chk_fail(void);

/* From a result or a negative errno to what the C library gives. */
static inline ssize_t result_of(ssize_t result)
{
    return result < 0 ? fail_with((int)-result) : result;
}

/* descriptor.c */

descriptor_table_t *descriptor_own_table(void);
/* NULL unless a rank is running, and has that descriptor. */
descriptor_t *descriptor_entry(int descriptor);
/* NULL also if it is a real file. */
open_file_t *descriptor_virtual_file(int descriptor);
/* The lowest free number from `lowest` on; or -1, with errno set, at the rank's limit. */
int descriptor_find_free(int lowest);
/* Makes the number name the entry's file, and closes what it named. */
void descriptor_set(int descriptor, descriptor_t entry);
/* False if it was not open. */
bool descriptor_close(int descriptor);
/* Gives up a reference. False if it was the last, and the file is gone. */
bool open_file_drop(open_file_t *file);

/* standard.c */

extern const open_file_kind_t standard_stream_kind;
open_file_t *standard_stream_new(program_rank_t *rank, int descriptor);

/* open_file.c */

/* Waits until a file's change wakes `address`. Returns 0, -EINTR, or -EAGAIN at the deadline. The
 * caller follows it with pthread_testcancel, once it holds nothing. A wait that `restarts` goes on
 * after a handler that has SA_RESTART. */
int files_wait(const void *address, vtime_t deadline, bool restarts);
/* Those of the events that hold, with an error or a hang-up, which are never left out. */
short open_file_events(const open_file_t *file, short events);
/* The `close` of a kind that holds nothing. */
void open_file_free(open_file_t *file);
size_t message_size(const struct msghdr *message);
/* These copy `size` bytes, or as many as the message has, and return that count. The first
 * skips `offset` bytes of the message. */
size_t message_fill(const struct msghdr *message, size_t offset, const void *data, size_t size);
size_t message_copy(const struct msghdr *message, void *data, size_t size);

/* random_device.c */

bool random_device_is_named(const char *path);
/* As open. */
int random_device_open(int flags);

/* real_file.c */

/* Takes what the kernel gave for a new descriptor, and ends the run if it has too few left. */
void real_file_check_room(int real);
/* A descriptor for a file without a name, as tmpfile makes; or -1. */
int real_file_open_temporary(void);

/* streams.c */

/* The descriptor now names this one of the kernel's, or none if that is -1. */
void streams_follow(int descriptor, int real);
/* Whether it has a stream that cannot follow it to a virtual file. */
bool streams_need_real(int descriptor);
/* Whether a rank is running, and this is a standard stream, or one of its on a virtual file. */
bool stream_is_virtual(FILE *file);

/* locks.c */

/* The commands of fcntl that take a struct flock, for an open descriptor. */
int locks_control(int descriptor, int command, struct flock *range);

/* pipe.c */

/* As F_GETPIPE_SZ and F_SETPIPE_SZ, but with a negative errno. */
int pipe_capacity(const open_file_t *file);
int pipe_resize(open_file_t *file, unsigned least);

/* epoll.c */

void epoll_note_change(const open_file_t *file);
/* Takes it out of every epoll file. */
void epoll_forget(open_file_t *file);

/* poll.c */

/* Returns how many files are ready, or a negative errno. If the caller will wait, it marks what it
 * looks for in each file's `polled`. */
typedef int poll_scan_t(void *request, bool will_wait);
/* Scans until something is ready, with that mask of signals unless it is NULL. Returns as poll. */
int poll_until_ready(poll_scan_t *scan, void *request, vtime_t deadline, const sigset_t *mask);
/* The deadline of a wait of so many milliseconds, which is for ever if they are negative. */
vtime_t poll_deadline(int milliseconds);
bool timeout_is_valid(const struct timespec *timeout);

#endif
