/* The runtime of sim/program/runtime.h: what is done at the start and at the end of a run. */
#include "sim/program/preload/cycle_counter.h"
#include "sim/program/preload/exit_handlers.h"
#include "sim/program/preload/libc/clock.h"
#include "sim/program/preload/misuse.h"
#include "sim/program/preload/output.h"
#include "sim/program/preload/run/crashes.h"
#include "sim/program/preload/run/heap.h"
#include "sim/program/preload/run/tick.h"
#include "sim/program/preload/run/waits.h"
#include "sim/program/preload/sanitizer/sanitizer.h"
#include "sim/program/preload/signals.h"
#include "sim/program/preload/watchdog.h"

#include <assert.h>
#include <fcntl.h>
#include <unistd.h>
#include <unwind.h>
#include <utlist.h>

static _Unwind_Reason_Code stop_unwinding(struct _Unwind_Context *frame, void *unused)
{
    return _URC_END_OF_STACK;
}

static void open_runtime(const runtime_options_t *options)
{
    assert(!runtime.options);
    runtime = (runtime_state_t){.options = options};
    runtime.own_folder = open(".", O_PATH | O_CLOEXEC);
    /* An exception that passes through a stand-in runs our own copy of the unwinder, which makes
     * its tables only when it first walks a stack itself. */
    _Unwind_Backtrace(stop_unwinding, NULL);
    exit_watch();
    sanitizers_open();
    watchdog_start();
    crashes_catch();
    tick_start();
    clock_replace_vdso();
    cycle_counter_trap(true);
}

static int launch(const cluster_job_t *job, uint32_t job_rank, const char *const *argv)
{
    enum { RANK_SIZE = 6 << 10 }; /* about, with its library, its server's part and its stack */

    heap_expect((size_t)the_world->cluster->process_count * RANK_SIZE);
    int error = rank_launch(job, job_rank, argv);
    if (!error)
        sanitizers_follow(rank_at(job->first_process + job_rank));
    return error;
}

static void rank_free(program_rank_t *rank)
{
    LL_CONCAT(rank->progress.next, rank->ended_threads);
    for (rank_thread_t *thread = &rank->main, *next; thread; thread = next) {
        next = thread->next;
        thread_locals_free(&thread->thread_locals);
        parts_release(&thread->parts);
        /* The main thread and the progress thread are members of the rank. */
        if (thread->number > 1)
            free(thread);
    }
    /* Its argv and environment stay: the program may have given their parts to a library. */
    parts_release(&rank->parts);
    free((void *)rank->hooks);
    free(rank->folder);
    image_drop(&rank->image);
    free(rank);
}

static void finish(void)
{
    cycle_counter_trap(false);
    tick_stop();
    for (size_t i = 0; i < runtime.rank_count; i++) {
        if (!runtime.ranks[i])
            continue;
        output_finish(runtime.ranks[i]);
        misuse_check_puts(runtime.ranks[i]);
    }
}

static void close_runtime(void)
{
    for (size_t i = 0; i < runtime.rank_count; i++)
        if (runtime.ranks[i])
            rank_free(runtime.ranks[i]);
    free((void *)runtime.ranks);
    parts_release(&runtime.parts);
    close(runtime.own_folder);
    runtime = (runtime_state_t){0};
}

static uint32_t living(void)
{
    return runtime.living;
}

static const runtime_t preloaded_runtime = {.program_ops = {.launch = launch,
                                                            .on_turn = rank_on_turn,
                                                            .fetch_ahead = rank_fetch_ahead,
                                                            .catches = signals_catch,
                                                            .show = output_show,
                                                            .ending = rank_on_end,
                                                            .ambiguous = misuse_note_ambiguity},
                                            .open = open_runtime,
                                            .finish = finish,
                                            .close = close_runtime,
                                            .living = living,
                                            .each_wait = waits_tell_each};
REGISTRY_ADD(runtimes, preloaded_runtime);
