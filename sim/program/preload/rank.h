/* The ranks of the program, and their threads.
 *
 * All ranks share this process's heap. Each has its own image of the program and its
 * libraries, which is in place while any of its threads runs. The threads are fibers of the engine,
 * so only one runs at a time, until it waits or gives way. The runtime owns the ranks and their
 * threads, and keeps those that have ended until the run is closed. */
#ifndef SIM_PROGRAM_PRELOAD_RANK_H
#define SIM_PROGRAM_PRELOAD_RANK_H

#include "sim/program/preload/image/image.h"
#include "sim/program/preload/image/start_record.h"
#include "sim/program/runtime.h"
#include "sim/world/process.h"

typedef struct program_rank program_rank_t;

/* What a thread has called, and from where. */
typedef struct {
    const char *name; /* NULL while it is in the program's own code */
    const void *call_site;
} program_call_t;

/* What a thread has done since anything last happened in the run: see watchdog.h. */
typedef struct {
    uint64_t progress_count; /* of the run, when this record began */
    uint64_t waits, polls;
    double seconds; /* on the processor */
    bool reads_clock;
} watched_thread_t;

typedef struct rank_thread {
    struct rank_thread *next;
    program_rank_t *rank;
    uint32_t number; /* counted from 1 in its rank; 0 for the progress engine */
    thread_locals_t thread_locals;
    int error_number;
    program_call_t in_call;
    int owner_id; /* in the mutexes that it holds; 0 until it has held one */
    bool in_pmix;
    const char *mpi_call;         /* the name of the one that it is in, or NULL */
    const void *script_call_site; /* see interpreter.h */

    thread_t *sleeper; /* while it waits in rank_thread_wait */
    const void *awaited;
    uint64_t ticket; /* of that wait: the lowest is woken first */
    bool interrupted, cancelled, ended;

    uint32_t uncharged_calls;   /* calls that have taken no time yet */
    uint32_t interpreter_calls; /* those that an interpreter has made since it last waited */
    watched_thread_t watched;
    parts_t parts;
} rank_thread_t;

/* How something that a rank has begun to use follows that rank. Any member may be NULL. None runs
 * as the rank: `current_thread` is NULL in the first two, and may be another rank's in `ended`. */
typedef struct {
    void (*begin_turn)(rank_thread_t *thread);
    void (*end_turn)(rank_thread_t *thread);
    void (*ended)(program_rank_t *rank);
} rank_hooks_t;

/* Those of the C library and libm that a program may read and write. */
typedef struct {
    char *invocation_name, *invocation_short_name, *optarg;
    int optind, opterr, optopt, signgam;
    int error_one_per_line;
    unsigned error_message_count;
    void (*error_print_progname)(void);
} libc_variables_t;

struct program_rank {
    uint32_t process;
    char **argv, **environment; /* the second is NULL until its first turn */
    char *folder;               /* NULL unless it has changed that */
    image_t image;

    libc_variables_t variables; /* while another rank is in place */

    struct {
        bool ended, has_unread;
        unsigned char unread;
        bool failed[3];     /* the error flag of each standard stream */
        FILE *variables[3]; /* `stdin` and the others, which it may assign; NULL at first */
    } input;                /* its state of `stdin` and of the others, between its turns */

    /* `progress` runs the callbacks. All that may still run are linked from `main`, with `progress`
     * second. */
    rank_thread_t main, progress;
    rank_thread_t *ended_threads;
    uint32_t thread_count;
    vtime_t clock_floor; /* see rank_now */
    uint64_t cycles;     /* what it last read from the time stamp counter */
    bool ended, exiting, killed;
    char *cause; /* of its crash, or NULL */
    const rank_hooks_t **hooks;
    size_t hook_count;
    parts_t parts;
};

typedef struct {
    const runtime_options_t *options; /* NULL between runs */
    program_rank_t **ranks;           /* by process; NULL for those that are none */
    size_t rank_count;
    uint32_t living;
    program_rank_t *swapped_in;       /* whose globals are in place */
    const program_rank_t *fetched[2]; /* by the last calls of rank_fetch_ahead */
    uint64_t turns;                   /* that threads have begun */
    uint64_t polls;                   /* that have not ended a turn */
    int own_folder;                   /* a descriptor of the simulator's working folder */
    parts_t parts;
} runtime_state_t;

extern runtime_state_t runtime;
/* NULL while the simulator itself runs. */
extern rank_thread_t *volatile current_thread;

/* NULL if the process is not one. */
program_rank_t *rank_at(uint32_t process);
uint32_t node_of_process(uint32_t process);
const user_t *user_of_process(uint32_t process);
/* That of the current thread's rank. */
const user_t *current_user(void);
/* Adding the same hooks again does nothing. They are called in the order of adding, but `end_turn`
 * in the reverse. So a rank pays only for what it uses. */
void rank_add_hooks(program_rank_t *rank, const rank_hooks_t *hooks);
/* Runs what comes before `main`, as that rank. */
void rank_construct(program_rank_t *rank);
/* These end the current rank. The first runs its exit handlers. */
_Noreturn void rank_exit(int status);
_Noreturn void rank_exit_at_once(int status, int signal);
/* These end the run, too. They take over the text. */
_Noreturn void rank_stop_run(program_failure_t failure, char *how);
_Noreturn void rank_refuse(const char *what);
/* The rank uses a symbol that nothing defines. */
_Noreturn void rank_refuse_symbol(const char *name, const void *call_site);

/* Reports FAILURE_REFUSED for a process, from outside its turn. It takes over the text. */
void rank_report_refusal(uint32_t process, char *how);

/* As `launch`, `on_turn`, `fetch_ahead` and `ending` in program_ops_t. */
int rank_launch(const cluster_job_t *job, uint32_t job_rank, const char *const *argv);
void rank_on_turn(actor_t *actor, void *owner, bool beginning);
void rank_fetch_ahead(uint32_t process);
void rank_on_end(uint32_t process, int status, int signal);
/* Frees the globals of a rank that has ended. */
void rank_drop_globals(program_rank_t *rank);

/* A call from the program to one of our functions, until the end of the block. */
typedef struct {
    rank_thread_t *thread; /* NULL if no rank has made it */
    program_call_t outer;
} intercept_t;

#define INTERCEPT(intercept, name)                                                                 \
    intercept_t intercept __attribute__((cleanup(intercept_end), unused)) =                        \
        intercept_begin(name, __builtin_return_address(0))
intercept_t intercept_begin(const char *name, const void *call_site);
void intercept_end(const intercept_t *intercept);

/* As image_call_site, for where the program has made the call that the current thread is in. It may
 * unwind the stack, so it is for reports. */
const char *rank_thread_call_site(const rank_thread_t *thread);

/* Every call takes a microsecond, so that a loop that polls lets the clock move. The thread waits
 * for many calls at once. */
void rank_thread_charge(rank_thread_t *thread);
/* The same, and lets others go first, perhaps; but not in the middle of some library. */
void rank_thread_give_way(rank_thread_t *thread);
/* The same after a PMIx call, where an interpreter gives way too. */
void rank_thread_leave_pmix(rank_thread_t *thread);

typedef enum { WAIT_WOKEN, WAIT_TIMED_OUT, WAIT_INTERRUPTED } wait_end_t;

/* Waits until another thread of the rank wakes `address`, which is NULL for a plain sleep. */
wait_end_t rank_thread_wait(rank_thread_t *thread, const void *address, vtime_t deadline);
/* The same, but the watchdog does not hear of it. */
wait_end_t rank_thread_block(rank_thread_t *thread, const void *address, vtime_t deadline);
/* Returns how many it woke. */
unsigned rank_wake_threads(program_rank_t *rank, const void *address, unsigned most);
void rank_thread_interrupt(rank_thread_t *thread);
vtime_t virtual_now(void);
/* What the rank's clocks show. That is ahead of virtual_now while the rank has spent time that it
 * has not yet waited for. */
vtime_t rank_now(const program_rank_t *rank);
/* Charges a read of a clock where the thread cannot wait, by letting the rank's clocks run ahead.
 */
void rank_advance_clock(program_rank_t *rank);

#endif
