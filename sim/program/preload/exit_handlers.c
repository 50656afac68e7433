#include "sim/program/preload/exit_handlers.h"

typedef struct exit_handler {
    struct exit_handler *next;
    void (*run)(void *argument);
    void *argument;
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

void exit_handlers_run(program_rank_t *rank)
{
    for (exit_handler_t **list = parts_find(&rank->parts, &handlers_part); list && *list;) {
        exit_handler_t handler = pop(list);
        handler.run(handler.argument);
    }
}

void exit_handlers_add(program_rank_t *rank, void (*run)(void *argument), void *argument)
{
    exit_handler_t **list = parts_get(&rank->parts, &handlers_part);
    *list = mem_copy(&(exit_handler_t){*list, run, argument}, sizeof(exit_handler_t));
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
    watching = watching || on_exit(on_real_exit, NULL) == 0;
}
