#include "sim/program/preload/sanitizer/leaks.h"

#include "sim/engine/asan.h"
#include "sim/program/preload/exit_handlers.h"
#include "sim/program/preload/open_mpi.h"
#include "sim/program/preload/sanitizer/options.h"
#include "sim/program/preload/sanitizer/reports.h"
#include "sim/program/preload/sanitizer/roots.h"
#include "sim/program/preload/stand_in.h"

#include <unwind.h>

enum {
    /* Each check reads the memory of all ranks, so more have to be asked for. */
    MOST_CHECKED_RANKS = 1024,
    ASAN_STATUS = 1,
    LEAK_STATUS = 23,
    NOT_SET = -1,
};

typedef struct {
    uintptr_t inverted; /* its address, so that this is no pointer to it */
    const program_rank_t *rank;
} owned_block_t;

static struct {
    int asked; /* the option detect_leaks */
    bool following, in_turn, bookkeeping, checking;
    map_t blocks;
} leaks;

/* What is allocated outside the ranks' turns is never a leak, and counts as a root. */
__attribute__((constructor(101))) static void disable_at_start(void)
{
    if (__lsan_disable)
        __lsan_disable();
}

static void begin_turn(rank_thread_t *thread)
{
    __lsan_enable();
    leaks.in_turn = true;
}

static void end_turn(rank_thread_t *thread)
{
    leaks.in_turn = false;
    __lsan_disable();
}

static void keep_books(bool keeping)
{
    leaks.bookkeeping = keeping;
    if (keeping)
        __lsan_disable();
    else
        __lsan_enable();
}

static _Unwind_Reason_Code look_for_open_mpi(struct _Unwind_Context *frame, void *found)
{
    *(bool *)found =
        open_mpi_has((const void *)_Unwind_GetIP(frame)); /* NOLINT(performance-no-int-to-ptr) */
    return *(bool *)found ? _URC_END_OF_STACK : _URC_NO_REASON;
}

/* Our stand-ins keep some blocks for good. So does Open MPI, about which a program can do nothing.
 */
static bool is_the_programs(const rank_thread_t *thread)
{
    bool in_open_mpi = false;
    if (!thread || (thread->in_call.name && !thread->in_pmix))
        return false;
    if (open_mpi_is_loaded())
        _Unwind_Backtrace(look_for_open_mpi, &in_open_mpi);
    return !in_open_mpi;
}

static void on_allocated(const void *block, size_t size)
{
    if (!leaks.in_turn || leaks.bookkeeping)
        return;
    keep_books(true);
    if (is_the_programs(current_thread)) {
        owned_block_t *owned = NEW(owned_block_t);
        *owned = (owned_block_t){~(uintptr_t)block, current_thread->rank};
        free(map_put(&leaks.blocks, &owned->inverted, sizeof(uintptr_t), owned));
    } else {
        __lsan_ignore_object(block);
    }
    keep_books(false);
}

static void on_freed(const void *block)
{
    if (leaks.bookkeeping)
        return;
    uintptr_t inverted = ~(uintptr_t)block;
    keep_books(true);
    free(map_remove(&leaks.blocks, &inverted, sizeof(inverted)));
    keep_books(false);
}

void leaks_open(void)
{
    if (leaks.following || !__lsan_disable)
        return;
    leaks.asked = sanitizer_option("detect_leaks", NOT_SET);
    leaks.following =
        leaks.asked && __sanitizer_install_malloc_and_free_hooks(on_allocated, on_freed);
    globals_fix_references();
}

bool leaks_are_being_checked(void)
{
    return leaks.checking;
}

/* The saved copies of what is in place are out of date, and are saved anew before they are used. */
static void forget_saved_copies(rank_thread_t *self)
{
    const image_t *image = &self->rank->image;
    for (size_t i = 0; i < image->instance_count; i++)
        if (image->instances[i])
            globals_forget_saved(&image->instances[i]->globals);
    thread_locals_free(&self->thread_locals);
    self->thread_locals = (thread_locals_t){0};
}

/* The program's own calls come here too. */
STAND_IN int __lsan_do_recoverable_leak_check(void)
{
    rank_thread_t *self = current_thread;
    if (!self || !leaks.following)
        return 0;
    bytes_t roots = {0};
    const owned_block_t *owned;
    keep_books(true);
    forget_saved_copies(self);
    roots_add_stacks(&roots);
    MAP_EACH (&leaks.blocks, owned)
        if (owned->rank != self->rank)
            bytes_add(&roots, &(uintptr_t){~owned->inverted}, sizeof(uintptr_t));
    sanitizer_reports_show(self->rank);
    leaks.checking = true;
    sanitizer_leave_rank();
    int found = roots_hide_own_stack(REAL(__lsan_do_recoverable_leak_check));
    sanitizer_return_to_rank();
    leaks.checking = false;
    /* Without leaks, it could list only the suppressions that it has used. */
    if (!found)
        sanitizer_reports_drop();
    free(roots.data);
    keep_books(false);
    return found;
}

static bool *has_been_checked(program_rank_t *rank)
{
    static const part_kind_t kind = {sizeof(bool), NULL};
    return parts_get(&rank->parts, &kind);
}

/* As for a process, only the first call checks. */
STAND_IN void __lsan_do_leak_check(void)
{
    if (!current_thread || *has_been_checked(current_thread->rank))
        return;
    program_rank_t *rank = current_thread->rank;
    *has_been_checked(rank) = true;
    fflush(NULL);
    if (!__lsan_do_recoverable_leak_check())
        return;
    int status = sanitizer_option("exitcode", UNDER_ASAN ? ASAN_STATUS : LEAK_STATUS);
    sanitizer_reports_show(rank);
    if (!status)
        return;
    runtime.options->failure(runtime.options->observer, rank->process, FAILURE_EXIT,
                             "has leaked memory, as LeakSanitizer reports");
    rank_exit_at_once(status, 0);
}

static void check_at_exit(void *unused)
{
    __lsan_do_leak_check();
}

void leaks_follow(program_rank_t *rank)
{
    static const rank_hooks_t hooks = {.begin_turn = begin_turn, .end_turn = end_turn};
    if (!leaks.following)
        return;
    /* Copies of the shared stack would hold old pointers. */
    engine_separate_stacks(the_world->engine);
    rank_add_hooks(rank, &hooks);
    if (!sanitizer_option("leak_check_at_exit", true))
        return;
    exit_handlers_add(rank, check_at_exit, NULL);
    if (leaks.asked == NOT_SET && runtime.living > MOST_CHECKED_RANKS)
        rank_report_refusal(rank->process,
                            mem_format("would be checked for leaks beside %d others, and each "
                                       "check reads the memory of all; set detect_leaks=0, or "
                                       "detect_leaks=1 to wait for that",
                                       MOST_CHECKED_RANKS));
}
