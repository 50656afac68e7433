#include "conformance/targets/link/loop.h"

#include <pmixsim/mem.h>
#include <pmixsim/second.h>
#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>
#include <utlist.h>

typedef struct loop_work {
    struct loop_work *prev, *next;
    vtime_t due;
    work_fn *work;
    void *argument;
} loop_work_t;

struct loop {
    vtime_t start;
    pthread_mutex_t lock; /* of `timers` */
    loop_work_t *timers;  /* by time */
    int wakeup;
    struct pollfd *fds;    /* a descriptor of -1 is a free place */
    loop_work_t *watchers; /* beside them */
    size_t count;
};

vtime_t loop_now(const loop_t *loop)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (vtime_t)now.tv_sec * SECOND + (vtime_t)now.tv_nsec / 1000 - loop->start;
}

static void clear_wakeup(void *loop)
{
    eventfd_read(((loop_t *)loop)->wakeup, &(eventfd_t){0});
}

loop_t *loop_new(void)
{
    loop_t *loop = NEW(loop_t);
    loop->start = loop_now(loop);
    pthread_mutex_init(&loop->lock, NULL);
    loop->wakeup = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    loop_watch(loop, loop->wakeup, clear_wakeup, loop);
    return loop;
}

void loop_free(loop_t *loop)
{
    while (loop->timers)
        loop_cancel(loop, loop->timers);
    close(loop->wakeup);
    free(loop->fds);
    free(loop->watchers);
    free(loop);
}

void *loop_after(loop_t *loop, vtime_t delay, work_fn *work, void *argument)
{
    loop_work_t *timer = NEW(loop_work_t), *later;
    pthread_mutex_lock(&loop->lock);
    *timer = (loop_work_t){.due = loop_now(loop) + delay, .work = work, .argument = argument};
    for (later = loop->timers; later && later->due <= timer->due;)
        later = later->next;
    DL_PREPEND_ELEM(loop->timers, later, timer);
    pthread_mutex_unlock(&loop->lock);
    return timer;
}

void loop_cancel(loop_t *loop, void *timer)
{
    pthread_mutex_lock(&loop->lock);
    DL_DELETE(loop->timers, (loop_work_t *)timer);
    pthread_mutex_unlock(&loop->lock);
    free(timer);
}

void loop_post(loop_t *loop, work_fn *work, void *argument)
{
    loop_after(loop, 0, work, argument);
    eventfd_write(loop->wakeup, 1);
}

void loop_watch(loop_t *loop, int fd, work_fn *work, void *argument)
{
    size_t place = 0;
    while (place < loop->count && loop->fds[place].fd >= 0)
        place++;
    if (place == loop->count) {
        loop->fds = mem_grow(loop->fds, place, sizeof(struct pollfd));
        loop->watchers = mem_grow(loop->watchers, loop->count++, sizeof(loop_work_t));
    }
    loop->fds[place] = (struct pollfd){.fd = fd, .events = POLLIN};
    loop->watchers[place] = (loop_work_t){.work = work, .argument = argument};
}

void loop_unwatch(loop_t *loop, int fd)
{
    for (size_t i = 0; i < loop->count; i++)
        if (loop->fds[i].fd == fd)
            loop->fds[i] = (struct pollfd){.fd = -1};
}

/* A copy of the first timer, due never if there is none. It is removed if it is due by `now`. */
static loop_work_t take_first(loop_t *loop, vtime_t now)
{
    pthread_mutex_lock(&loop->lock);
    loop_work_t *first = loop->timers, copy = first ? *first : (loop_work_t){.due = VTIME_FOREVER};
    if (first && first->due <= now) {
        DL_DELETE(loop->timers, first);
        free(first);
    }
    pthread_mutex_unlock(&loop->lock);
    return copy;
}

void loop_turn(loop_t *loop, vtime_t limit)
{
    vtime_t now = loop_now(loop);
    loop_work_t first;
    while ((first = take_first(loop, now)).work && first.due <= now) {
        first.work(first.argument);
        limit = 0;
    }
    if (first.due - now < limit)
        limit = first.due - now;
    struct timespec wait = {(time_t)(limit / SECOND), (long)(limit % SECOND) * 1000};
    if (ppoll(loop->fds, loop->count, &wait, NULL) <= 0)
        return;
    for (size_t i = 0; i < loop->count; i++)
        if (loop->fds[i].revents)
            loop->watchers[i].work(loop->watchers[i].argument);
}
