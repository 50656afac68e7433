/* Runs an unmodified program as any number of virtual processes.
 *
 * The runtime exists only in the preloaded object, inside the process of the program that it runs.
 * Its texts name places in that program by an offset in hexadecimal and the absolute path of
 * an object, between two CALL_SITE_MARKs. */
#ifndef SIM_PROGRAM_RUNTIME_H
#define SIM_PROGRAM_RUNTIME_H

#include "sim/world/world.h"

#define CALL_SITE_MARK "\001"
#define LIBRARY_ADVICE "--library runs it as real processes"

typedef enum {
    FAILURE_EXIT,   /* with another status than 0 */
    FAILURE_KILLED, /* by a signal from outside */
    FAILURE_CRASH,
    FAILURE_ENDLESS, /* the watchdog has stopped it; the run should end */
    FAILURE_FATAL,   /* a crash after which no rank can go on; the run should end */
    FAILURE_REFUSED, /* it needs what cannot be simulated; the run should end */
} program_failure_t;

/* Texts are lent for the call. */
typedef struct {
    bool tag_output, quiet;
    bool tells_places;         /* in the variables that Open MPI's mpiexec sets */
    bool exact_output;         /* a line that its rank has not ended gets no newline */
    bool shares_input;         /* it is one of several runs, which share the input: see input.h */
    unsigned watchdog_seconds; /* for which a rank may run without letting another */
    bool computes_freely;      /* that limit holds only for waiting; it may change during the run */
    bool has_default_limit;    /* then an MPI program may compute for much longer than that */
    void *observer;
    /* It has ended, by `signal` unless that is 0. Any `failure` for that follows. */
    void (*exited)(void *observer, uint32_t process, int status, int signal);
    /* "exited with status 3". */
    void (*failure)(void *observer, uint32_t process, program_failure_t failure, const char *how);
    /* It has broken a requirement that binds callers; unless `certain`, only perhaps. */
    void (*misused)(void *observer, uint32_t process, const char *requirement, bool certain,
                    const char *how);
    void (*printed)(void *observer, uint32_t process, const char *line, size_t size);
    /* The last one has ended, though a spawn may yet start more. */
    void (*all_ended)(void *observer);
} runtime_options_t;

typedef struct {
    program_ops_t program_ops; /* for the world */
    /* Call `open` before the world is made, `finish` before it is freed, and `close` after that.
     * The options must last meanwhile. */
    void (*open)(const runtime_options_t *options);
    void (*finish)(void);
    void (*close)(void);
    uint32_t (*living)(void);
    /* Nothing more is going to happen: tells what each living process waits for, and diagnoses it.
     */
    void (*each_wait)(void (*tell)(void *observer, uint32_t process, const char *wait));
} runtime_t;

/* NULL outside the preloaded object. */
const runtime_t *program_runtime(void);

/* Replaces each marked call site by its file and line, or else its offset. Takes over `text`, which
 * may be NULL. */
char *call_sites_resolve(char *text);

#endif
