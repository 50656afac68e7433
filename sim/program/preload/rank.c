/* The ways in which a rank ends. */
#include "sim/program/preload/rank.h"

#include "sim/program/preload/exit_handlers.h"
#include "sim/program/preload/misuse.h"
#include "sim/program/preload/output.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/watchdog.h"

#include <assert.h>

runtime_state_t runtime;
rank_thread_t *volatile current_thread;

program_rank_t *rank_at(uint32_t process)
{
    return process < runtime.rank_count ? runtime.ranks[process] : NULL;
}

uint32_t node_of_process(uint32_t process)
{
    start_note_identity();
    return sim_process_node(world_process(the_world, process));
}

const user_t *user_of_process(uint32_t process)
{
    return cluster_job_of(the_world->cluster, process)->user;
}

const user_t *current_user(void)
{
    return user_of_process(current_thread->rank->process);
}

void rank_add_hooks(program_rank_t *rank, const rank_hooks_t *hooks)
{
    for (size_t i = 0; i < rank->hook_count; i++)
        if (rank->hooks[i] == hooks)
            return;
    *PUSH(rank->hooks, rank->hook_count) = hooks;
}

static void report_failure(const program_rank_t *rank, program_failure_t failure, char *how)
{
    runtime.options->failure(runtime.options->observer, rank->process, failure, how);
    free(how);
}

static void report_end(program_rank_t *rank, int status, int signal)
{
    if (signal) {
        const char *name = sigabbrev_np(signal) ? sigabbrev_np(signal) : "RT";
        if (rank->cause)
            report_failure(rank, FAILURE_CRASH, mem_format("died of SIG%s%s", name, rank->cause));
        else
            report_failure(rank, FAILURE_KILLED, mem_format("was killed by SIG%s", name));
    } else if (status) {
        report_failure(rank, rank->cause ? FAILURE_CRASH : FAILURE_EXIT,
                       mem_format("exited with status %d", status));
    }
    if (rank->cause || status)
        misuse_explain_failure(rank);
}

void rank_on_end(uint32_t process, int status, int signal)
{
    program_rank_t *rank = rank_at(process);
    rank->ended = true;
    rank->killed = signal;
    for (size_t i = 0; i < rank->hook_count; i++)
        if (rank->hooks[i]->ended)
            rank->hooks[i]->ended(rank);
    output_finish(rank);
    runtime.options->exited(runtime.options->observer, process, status, signal);
    report_end(rank, status, signal);
    watchdog_note_progress();
    /* A rank that ends itself is still running on its globals, which go at the end of its turn. */
    if (!current_thread || current_thread->rank != rank)
        rank_drop_globals(rank);
    assert(runtime.living);
    if (!--runtime.living)
        runtime.options->all_ended(runtime.options->observer);
}

void rank_exit_at_once(int status, int signal)
{
    program_rank_t *rank = current_thread->rank;
    status &= 0xff; /* all that a parent would see */
    if (!signal && !status)
        misuse_check_exit(rank);
    world_end_process(the_world, rank->process, status, signal);
    engine_quit(the_world->engine);
}

void rank_exit(int status)
{
    program_rank_t *rank = current_thread->rank;
    rank_thread_run_destructors(current_thread);
    exit_handlers_run(rank, status);
    fflush(NULL);
    rank_exit_at_once(status, 0);
}

void rank_report_refusal(uint32_t process, char *how)
{
    runtime.options->failure(runtime.options->observer, process, FAILURE_REFUSED, how);
    free(how);
}

void rank_stop_run(program_failure_t failure, char *how)
{
    report_failure(current_thread->rank, failure, how);
    engine_quit(the_world->engine);
}

void rank_refuse(const char *what)
{
    rank_stop_run(FAILURE_REFUSED, mem_format("%s%s, which cannot be simulated; " LIBRARY_ADVICE,
                                              what, rank_thread_call_site(current_thread)));
}

void rank_refuse_symbol(const char *name, const void *call_site)
{
    rank_stop_run(FAILURE_REFUSED,
                  mem_format("uses %s%s, which %s; " LIBRARY_ADVICE, name,
                             image_call_site(call_site), binding_why_missing(name)));
}
