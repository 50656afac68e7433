/* epoll. A file that changes puts its items in their queues, so a wait looks only at those. */
#include "sim/program/preload/files/files.h"

#include <sys/epoll.h>
#include <utlist.h>

enum { DEEPEST_NESTING = 5 }; /* as on Linux */

typedef struct epoll_item epoll_item_t;

typedef struct {
    open_file_t file;
    epoll_item_t *items, *queue;
} epoll_t;

/* One file in one epoll file, which owns it. It goes when either of them is closed. */
struct epoll_item {
    epoll_t *epoll;
    open_file_t *file;
    int descriptor;
    struct epoll_event event;
    bool queued, spent; /* the second by EPOLLONESHOT */
    epoll_item_t *prev, *next, *queue_prev, *queue_next, *next_of_file;
};

static uint32_t events_of(const epoll_item_t *item)
{
    return item->spent ? 0 : (uint16_t)open_file_events(item->file, (short)item->event.events);
}

static void enqueue(epoll_item_t *item)
{
    if (!item->queued)
        DL_APPEND2(item->epoll->queue, item, queue_prev, queue_next);
    item->queued = true;
}

static void dequeue(epoll_item_t *item)
{
    if (item->queued)
        DL_DELETE2(item->epoll->queue, item, queue_prev, queue_next);
    item->queued = false;
}

static void note_change(epoll_item_t *item)
{
    if (!events_of(item))
        return;
    enqueue(item);
    open_file_changed(&item->epoll->file);
}

void epoll_note_change(const open_file_t *file)
{
    for (epoll_item_t *item = file->epoll_items; item; item = item->next_of_file)
        note_change(item);
}

static void remove_item(epoll_item_t *item)
{
    dequeue(item);
    DL_DELETE(item->epoll->items, item);
    LL_DELETE2(item->file->epoll_items, item, next_of_file);
    free(item);
}

void epoll_forget(open_file_t *file)
{
    for (epoll_item_t *item = file->epoll_items, *next; item; item = next) {
        next = item->next_of_file;
        remove_item(item);
    }
}

static short poll_epoll(const open_file_t *file)
{
    for (const epoll_item_t *item = ((const epoll_t *)file)->queue; item; item = item->queue_next)
        if (events_of(item))
            return POLLIN;
    return 0;
}

static void close_epoll(open_file_t *file)
{
    for (epoll_item_t *item = ((epoll_t *)file)->items, *next; item; item = next) {
        next = item->next;
        remove_item(item);
    }
    free(file);
}

static const open_file_kind_t epoll_kind = {
    .name = "an epoll file", .poll = poll_epoll, .close = close_epoll};

STAND_IN int epoll_create1(int flags)
{
    FOR_RANK(epoll_create1, flags);
    if (flags & ~EPOLL_CLOEXEC)
        return fail_with(EINVAL);
    epoll_t *epoll = NEW(epoll_t);
    epoll->file = (open_file_t){.kind = &epoll_kind, .rank = self->rank, .flags = O_RDWR};
    return descriptor_add(&epoll->file, flags);
}

STAND_IN int epoll_create(int size)
{
    FOR_RANK(epoll_create, size);
    return size <= 0 ? fail_with(EINVAL) : epoll_create1(0);
}

/* Whether adding `added` to `epoll` would make a circle, or nest too deeply. */
static bool would_loop(const open_file_t *epoll, const open_file_t *added, int depth)
{
    if (epoll == added || depth >= DEEPEST_NESTING)
        return true;
    for (const epoll_item_t *item = epoll->epoll_items; item; item = item->next_of_file)
        if (would_loop(&item->epoll->file, added, depth + 1))
            return true;
    return false;
}

static int change_items(epoll_t *epoll, int operation, open_file_t *file, int descriptor,
                        const struct epoll_event *event)
{
    epoll_item_t *item = file->epoll_items;
    while (item && (item->epoll != epoll || item->descriptor != descriptor))
        item = item->next_of_file;
    if (operation == EPOLL_CTL_ADD) {
        if (item)
            return -EEXIST;
        if (file->kind == &epoll_kind && would_loop(&epoll->file, file, 1))
            return -ELOOP;
        item = NEW(epoll_item_t);
        *item = (epoll_item_t){.epoll = epoll, .file = file, .descriptor = descriptor};
        DL_APPEND(epoll->items, item);
        LL_PREPEND2(file->epoll_items, item, next_of_file);
    } else if (!item) {
        return -ENOENT;
    } else if (operation == EPOLL_CTL_DEL) {
        remove_item(item);
        return 0;
    }
    item->event = *event;
    item->spent = false;
    note_change(item);
    return 0;
}

STAND_IN int epoll_ctl(int descriptor, int operation, int watched, struct epoll_event *event)
{
    FOR_RANK(epoll_ctl, descriptor, operation, watched, event);
    open_file_t *epoll = descriptor_file(descriptor), *file = descriptor_file(watched);
    if (operation != EPOLL_CTL_DEL && !event)
        return fail_with(EFAULT);
    if (!epoll || !file)
        return fail_with(EBADF);
    if (!descriptor_virtual_file(watched))
        return fail_with(EPERM);
    if (epoll->kind != &epoll_kind || epoll == file || operation < EPOLL_CTL_ADD ||
        operation > EPOLL_CTL_MOD)
        return fail_with(EINVAL);
    return (int)result_of(change_items((epoll_t *)epoll, operation, file, watched, event));
}

typedef struct {
    int descriptor;
    struct epoll_event *events;
    int most;
} epoll_request_t;

/* A level-triggered item goes to the back of the queue, so that each gets its turn. */
static int take_events(epoll_t *epoll, struct epoll_event *events, int most)
{
    const epoll_item_t *first_put_back = NULL;
    int count = 0;
    while (count < most && epoll->queue != first_put_back) {
        epoll_item_t *item = epoll->queue;
        uint32_t holding = events_of(item);
        dequeue(item);
        if (!holding)
            continue;
        events[count++] = (struct epoll_event){holding, item->event.data};
        item->spent = item->event.events & EPOLLONESHOT;
        if (!(item->event.events & (EPOLLET | EPOLLONESHOT))) {
            enqueue(item);
            first_put_back = first_put_back ? first_put_back : item;
        }
    }
    return count;
}

static int scan_queue(void *argument, bool will_wait)
{
    const epoll_request_t *request = argument;
    open_file_t *file = descriptor_file(request->descriptor);
    if (!file)
        return -EBADF;
    if (file->kind != &epoll_kind || request->most <= 0)
        return -EINVAL;
    if (will_wait)
        file->polled |= POLLIN;
    return take_events((epoll_t *)file, request->events, request->most);
}

STAND_IN int epoll_pwait(int descriptor, struct epoll_event *events, int most, int timeout,
                         const sigset_t *mask)
{
    FOR_RANK(epoll_pwait, descriptor, events, most, timeout, mask);
    return poll_until_ready(scan_queue, &(epoll_request_t){descriptor, events, most},
                            poll_deadline(timeout), mask);
}

STAND_IN int epoll_wait(int descriptor, struct epoll_event *events, int most, int timeout)
{
    FOR_RANK(epoll_wait, descriptor, events, most, timeout);
    return epoll_pwait(descriptor, events, most, timeout, NULL);
}

STAND_IN int epoll_pwait2(int descriptor, struct epoll_event *events, int most,
                          const struct timespec *timeout, const sigset_t *mask)
{
    FOR_RANK(epoll_pwait2, descriptor, events, most, timeout, mask);
    if (!timeout_is_valid(timeout))
        return fail_with(EINVAL);
    return poll_until_ready(scan_queue, &(epoll_request_t){descriptor, events, most},
                            time_after(timeout), mask);
}

SYSTEM_CALL(epoll_create1, epoll_create1(INT_ARGUMENT(0)));
SYSTEM_CALL(epoll_ctl, epoll_ctl(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2), word[3]));
SYSTEM_CALL(epoll_pwait,
            epoll_pwait(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), INT_ARGUMENT(3), word[4]));
SYSTEM_CALL(epoll_pwait2,
            epoll_pwait2(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), word[3], word[4]));
#ifdef SYS_epoll_wait
SYSTEM_CALL(epoll_create, epoll_create(INT_ARGUMENT(0)));
SYSTEM_CALL(epoll_wait, epoll_wait(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), INT_ARGUMENT(3)));
#endif
