/* A guest is one rank of the program, and a strand one of its threads.
 *
 * All guests share this process's heap, files and libraries. Each has its own copy of the program's
 * globals, which is in place while any of its strands runs. */
#ifndef SIM_PROGRAM_PRELOAD_GUEST_H
#define SIM_PROGRAM_PRELOAD_GUEST_H

#include "sim/program/preload/image.h"
#include "sim/program/runtime.h"
#include "sim/world/process.h"

typedef struct guest guest_t;

/* What a strand has called, and from where. */
typedef struct {
    const char *name; /* NULL while it is in the program's own code */
    const void *site;
} whereabouts_t;

typedef struct strand {
    struct strand *next;
    guest_t *guest;
    uint32_t number; /* counted from 1 in its guest; 0 for the progress engine */
    image_copy_t thread_locals;
    int error_number;
    whereabouts_t in;
    bool in_pmix;
    const void *script_site; /* see interpreter.h */

    thread_t *sleeper; /* while it waits in strand_wait */
    const void *awaited;
    uint64_t ticket; /* of that wait: the lowest is woken first */
    bool interrupted, cancelled, ended;

    uint32_t unpaid;     /* calls that have taken no time yet */
    uint32_t unheeded;   /* those that an interpreter has made since it last waited */
    uint64_t polls, era; /* for the watchdog */
    parts_t parts;
} strand_t;

struct guest {
    uint32_t process;
    char **argv, **environment; /* it owns the second's array alone */
    char *folder;               /* NULL unless it has changed that */
    image_copy_t globals;       /* empty until it has run */

    struct {
        char *optarg;
        int optind, opterr, optopt;
    } options;

    struct {
        bool ended, has_unread;
        unsigned char unread;
    } input; /* its state of `stdin`, while it is away */

    strand_t main, progress; /* all that may still run are linked from the first */
    strand_t *departed;
    uint32_t strand_count;
    bool ended, exiting, killed;
    char *cause; /* of its crash, or NULL */
    parts_t parts;
};

typedef struct {
    const runtime_options_t *options; /* NULL between runs */
    guest_t **guests;                 /* by process; NULL for those that are none */
    size_t guest_count;
    uint32_t living;
    guest_t *resident; /* whose globals are in place */
    uint64_t turns;
    parts_t parts;
} house_t;

extern house_t house;
/* NULL while the simulator itself runs. */
extern strand_t *volatile strand_current;

/* NULL if the process is not one. */
guest_t *guest_at(uint32_t process);
/* These end the current guest. The first runs its exit handlers. */
_Noreturn void guest_exit(int status);
_Noreturn void guest_vanish(int status, int signal);
/* These end the run, too. They take over the text. */
_Noreturn void guest_give_up(program_failure_t failure, char *how);
_Noreturn void guest_refuse(const char *what);

/* In libc_exit.c, libc_signal.c and libc_thread.c. */
void exit_handlers_run(guest_t *guest);
void exit_watch(void);
bool signals_catch(uint32_t process, int signal);
void strand_run_destructors(strand_t *strand);
_Noreturn void strand_exit(void *result);

/* A call from the program to one of our functions, until the end of the block. */
typedef struct {
    strand_t *strand; /* NULL if no guest has made it */
    whereabouts_t outer;
} visit_t;

#define VISIT(visit, name)                                                                         \
    visit_t visit __attribute__((cleanup(visit_end), unused)) =                                    \
        visit_begin(name, __builtin_return_address(0))
visit_t visit_begin(const char *name, const void *site);
void visit_end(const visit_t *visit);

/* Every call takes a microsecond, paid in lumps, so that a loop that polls lets the clock move. */
void strand_charge(strand_t *strand);
/* The same, and lets others go first, perhaps; but not in the middle of some library. */
void strand_give_way(strand_t *strand);
/* The same after a PMIx call, where an interpreter gives way too. */
void strand_leave_pmix(strand_t *strand);

typedef enum { WAIT_WOKEN, WAIT_TIMED_OUT, WAIT_INTERRUPTED } wait_end_t;

/* Waits until another strand of the guest wakes `address`, which is NULL for a plain sleep. */
wait_end_t strand_wait(strand_t *strand, const void *address, vtime_t deadline);
/* Returns how many it woke. */
unsigned strands_wake(guest_t *guest, const void *address, unsigned most);
void strand_interrupt(strand_t *strand);
vtime_t strand_now(void);
/* Starts a further thread, which calls `start(argument)`. */
strand_t *strand_start(guest_t *guest, void *(*start)(void *argument), void *argument);

#endif
