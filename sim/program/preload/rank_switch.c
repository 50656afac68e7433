/* Switching between the simulator and a rank's thread. What belongs to the thread is put in place
 * for each of its turns. Its rank's globals can be large, so they stay in place until another rank
 * runs. */
#include "sim/program/preload/rank.h"

#include "sim/program/preload/image/late_libraries.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/output.h"

#include <assert.h>
#include <errno.h>
#include <error.h>
#include <getopt.h>
#include <unistd.h>

/* The simulator's own, while a rank has its turn. */
static char **own_environment;

static bool sets_same(const char *entry, const char *other)
{
    while (*entry == *other && *entry && *entry != '=') {
        entry++;
        other++;
    }
    return *entry == *other;
}

/* Ours, with what the host has added. The virtual working folder is nothing to a real program. It
 * follows the arguments in one array, as the kernel has it. */
static void make_environment(program_rank_t *rank)
{
    char **added = world_process(the_world, rank->process)->environment;
    size_t count = 0, own_count = (size_t)PMIx_Argv_count(environ),
           before = (size_t)PMIx_Argv_count(rank->argv) + 1,
           most = before + own_count + (size_t)PMIx_Argv_count(added) + 1;
    rank->argv = mem_resize((void *)rank->argv, most * sizeof(char *));
    char **all = rank->environment = rank->argv + before;
    for (char **entry = added; entry && *entry; entry++)
        if (rank->folder || !sets_same(*entry, "PWD="))
            all[count++] = *entry;
    for (size_t i = 0, first = count; i < own_count; i++) {
        size_t same = 0;
        while (same < first && !sets_same(all[same], environ[i]))
            same++;
        if (same == first)
            all[count++] = environ[i];
    }
    all[count] = NULL;
}

static libc_variables_t libc_variables(void)
{
    return (libc_variables_t){program_invocation_name,
                              program_invocation_short_name,
                              optarg,
                              optind,
                              opterr,
                              optopt,
                              libm_signgam ? *libm_signgam : 0,
                              error_one_per_line,
                              error_message_count,
                              error_print_progname};
}

static void set_libc_variables(const libc_variables_t *variables)
{
    program_invocation_name = variables->invocation_name;
    program_invocation_short_name = variables->invocation_short_name;
    optarg = variables->optarg;
    optind = variables->optind;
    opterr = variables->opterr;
    optopt = variables->optopt;
    error_one_per_line = variables->error_one_per_line;
    error_message_count = variables->error_message_count;
    error_print_progname = variables->error_print_progname;
    if (libm_signgam)
        *libm_signgam = variables->signgam;
}

static void swap_in(program_rank_t *rank)
{
    if (runtime.swapped_in)
        runtime.swapped_in->variables = libc_variables();
    if (!rank->environment)
        make_environment(rank);
    interpreting = interpreter_is(rank->image.program);
    /* interpreter_main chooses an interpreter's first image. */
    if (rank->image.scope || !interpreting)
        image_put_in_place(&rank->image);
    set_libc_variables(&rank->variables);
    runtime.swapped_in = rank;
}

void rank_drop_globals(program_rank_t *rank)
{
    if (runtime.swapped_in == rank)
        runtime.swapped_in = NULL;
    image_drop(&rank->image);
}

static void begin_turn(rank_thread_t *thread)
{
    assert(!current_thread);
    program_rank_t *rank = thread->rank;
    if (runtime.swapped_in != rank)
        swap_in(rank);
    thread_locals_load(&rank->image, &thread->thread_locals);
    if (rank->folder && chdir(rank->folder) != 0)
        rank_report_refusal(
            rank->process, mem_strdup("has lost its working folder, which was removed or renamed"));
    own_environment = environ;
    environ = rank->environment;
    output_lend_streams(true);
    output_restore_input(rank);
    for (size_t i = 0; i < rank->hook_count; i++)
        if (rank->hooks[i]->begin_turn)
            rank->hooks[i]->begin_turn(thread);
    runtime.turns++;
    program_begin_turn(rank->image.program);
    /* These come last, and first in end_turn: the calls in between may change errno, and the
     * stand-ins must pass them on to the C library. */
    errno = thread->error_number;
    current_thread = thread;
}

static void end_turn(rank_thread_t *thread)
{
    program_rank_t *rank = thread->rank;
    current_thread = NULL;
    thread->error_number = errno;
    program_end_turn(rank->image.program);
    for (size_t i = rank->hook_count; i-- > 0;)
        if (rank->hooks[i]->end_turn)
            rank->hooks[i]->end_turn(thread);
    output_save_input(rank);
    output_lend_streams(false);
    rank->environment = environ;
    environ = own_environment;
    if (rank->folder && fchdir(runtime.own_folder) != 0)
        rank_report_refusal(rank->process,
                            mem_strdup("has changed its working folder, and there is no way back"));
    thread_locals_save(&rank->image, &thread->thread_locals);
    if (rank->ended)
        rank_drop_globals(rank);
}

void rank_on_turn(actor_t *actor, void *owner, bool beginning)
{
    rank_thread_t *thread = owner ? owner : &rank_at(actor->id)->progress;
    if (beginning)
        begin_turn(thread);
    else
        end_turn(thread);
}

/* Each hint follows one more pointer for the ranks of the hints before it. */
void rank_fetch_ahead(uint32_t process)
{
    enum { CACHE_LINE = 64 };

    const program_rank_t *rank = rank_at(process), *earlier = runtime.fetched[0],
                         *earliest = runtime.fetched[1];
    if (!rank)
        return;
    for (size_t at = 0; at < sizeof(*rank); at += CACHE_LINE)
        __builtin_prefetch((const char *)rank + at);
    if (earlier) {
        __builtin_prefetch((const void *)earlier->image.instances);
        __builtin_prefetch(earlier->parts.first);
    }
    if (earliest && earliest->image.instance_count)
        __builtin_prefetch(earliest->image.instances[0]);
    runtime.fetched[1] = earlier;
    runtime.fetched[0] = rank;
}
