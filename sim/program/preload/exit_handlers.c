#include "sim/program/preload/exit_handlers.h"

#include "sim/program/preload/stand_in.h"

typedef struct exit_handler {
    struct exit_handler *next;
    void (*run)(void *argument);
    void (*run_with_status)(int status, void *argument); /* in its place, for on_exit */
    void *argument;
    const void *owner; /* the __dso_handle of the object that has registered it, or NULL */
} exit_handler_t;

static exit_handler_t pop(exit_handler_t **list)
{
    exit_handler_t handler = **list;
    free(*list);
    *list = handler.next;
    return handler;
}

static void release_handlers(void *list)
{
    while (*(exit_handler_t **)list)
        pop(list);
}

static const part_kind_t handlers_part = {sizeof(exit_handler_t *), release_handlers};
static const part_kind_t quick_handlers_part = {sizeof(exit_handler_t *), release_handlers};

static void copy_handlers(void *to, const void *from)
{
    exit_handler_t **end = to;
    for (const exit_handler_t *each = *(exit_handler_t *const *)from; each; each = each->next) {
        *end = mem_copy(each, sizeof(*each));
        end = &(*end)->next;
    }
}

INHERITED_PART(handlers_part, copy_handlers, NULL);

static void call(exit_handler_t handler, int status)
{
    if (handler.run_with_status)
        handler.run_with_status(status, handler.argument);
    else
        handler.run(handler.argument);
}

static void run_all(program_rank_t *rank, const part_kind_t *kind, int status)
{
    for (exit_handler_t **list = parts_find(&rank->parts, kind); list && *list;)
        call(pop(list), status);
}

void exit_handlers_run(program_rank_t *rank, int status)
{
    run_all(rank, &handlers_part, status);
}

void exit_handlers_run_quick(program_rank_t *rank)
{
    run_all(rank, &quick_handlers_part, 0);
}

static void add(program_rank_t *rank, const part_kind_t *kind, exit_handler_t handler)
{
    exit_handler_t **list = parts_get(&rank->parts, kind);
    handler.next = *list;
    *list = mem_copy(&handler, sizeof(handler));
}

void exit_handlers_add(program_rank_t *rank, void (*run)(void *argument), void *argument)
{
    add(rank, &handlers_part, (exit_handler_t){.run = run, .argument = argument});
}

/* atexit comes here too. A shared library's handlers are for the end of the real process. */
STAND_IN int __cxa_atexit(void (*run)(void *), void *argument, void *owner)
{
    if (!current_thread || (owner && !image_has(owner)))
        return REAL(__cxa_atexit)(run, argument, owner);
    add(current_thread->rank, &handlers_part,
        (exit_handler_t){.run = run, .argument = argument, .owner = owner});
    return 0;
}

STAND_IN int on_exit(void (*run)(int, void *), void *argument)
{
    if (!current_thread)
        return REAL(on_exit)(run, argument);
    add(current_thread->rank, &handlers_part,
        (exit_handler_t){.run_with_status = run, .argument = argument});
    return 0;
}

STAND_IN int __cxa_at_quick_exit(void (*run)(void *), void *owner)
{
    if (!current_thread)
        return REAL(__cxa_at_quick_exit)(run, owner);
    add(current_thread->rank, &quick_handlers_part, (exit_handler_t){.run = run});
    return 0;
}

/* An object's last destructor calls it. */
STAND_IN void __cxa_finalize(void *owner)
{
    if (!current_thread) {
        REAL(__cxa_finalize)(owner);
        return;
    }
    exit_handler_t **list = parts_get(&current_thread->rank->parts, &handlers_part);
    for (exit_handler_t **at = list; *at;) {
        if (owner && (*at)->owner != owner) {
            at = &(*at)->next;
            continue;
        }
        call(pop(at), 0);
        /* It may have changed the list. */
        at = list;
    }
}

/* pthread_atfork comes here. No rank forks, and the simulator's forks must not run a rank's code.
 */
STAND_IN int __register_atfork(void *prepare, void *parent, void *child, void *owner)
{
    if (current_thread && (!owner || image_has(owner)))
        return 0;
    return REAL(__register_atfork)(prepare, parent, child, owner);
}

static bool watching;

/* err, error and argp call the C library's own exit, which gets this far. */
static void on_real_exit(int status, void *unused)
{
    watching = false;
    if (!current_thread)
        return;
    exit_watch();
    rank_exit(status);
}

void exit_watch(void)
{
    watching = watching || REAL(on_exit)(on_real_exit, NULL) == 0;
}
