/* The start and the end of a rank's threads. A thread's record stays after its end, so that it can
 * be joined. */
#ifndef SIM_PROGRAM_PRELOAD_RANK_THREAD_H
#define SIM_PROGRAM_PRELOAD_RANK_THREAD_H

#include "sim/engine/float_env.h"
#include "sim/program/preload/rank.h"

#include <pthread.h>

enum {
    DEFAULT_STACK_SIZE = 8 << 20,
    THREAD_NAME_SIZE = 16,
    KEY_DESTRUCTOR_ROUNDS = 4, /* as PTHREAD_DESTRUCTOR_ITERATIONS */
};

/* What has to be destroyed when its thread ends. */
typedef struct {
    void (*run)(void *object);
    void *object;
} thread_object_t;

/* What a signal's handler does to the wait that a thread is in. */
typedef enum {
    SIGNAL_ENDS_SLEEP,                  /* it ends only a wait for no address */
    SIGNAL_INTERRUPTS,                  /* as for poll */
    SIGNAL_INTERRUPTS_UNLESS_RESTARTED, /* as for read, by the handler's SA_RESTART */
} signal_effect_t;

typedef struct {
    void *(*start)(void *argument);
    void *argument, *result;
    rank_thread_t *creator; /* NULL unless it comes from pthread_create */
    stack_span_t stack;     /* of a further thread, as large as it asked for */
    float_env_t first_float_env;
    char name[THREAD_NAME_SIZE]; /* empty for the program's */
    bool detached, handles_signal;

    uint64_t blocked_signals, awaited_signals; /* see signals.h */
    signal_effect_t signal_effect;             /* whoever waits sets it, and puts it back */

    thread_object_t *thread_locals; /* C++'s, oldest first */
    size_t thread_local_count;
    thread_object_t *keyed; /* by the index of the key */
    size_t keyed_count;
} thread_data_t;

/* For a thread of the current rank. Its id is its address; but the main threads of interpreters all
 * have the same, since one may begin as a copy of another. */
pthread_t rank_thread_id(rank_thread_t *thread);
rank_thread_t *rank_thread_of(pthread_t id);

thread_data_t *rank_thread_data(rank_thread_t *thread);
/* Starts a further thread, which calls `start(argument)`. If there is no room for its stack, that
 * is reported as a refusal, and the result is NULL. */
rank_thread_t *rank_thread_start(program_rank_t *rank, void *(*start)(void *argument),
                                 void *argument, size_t stack_size);
stack_span_t rank_thread_stack(rank_thread_t *thread);
/* Destroys its C++ thread_locals, as exit does. */
void rank_thread_run_destructors(rank_thread_t *thread);
/* Ends the current thread, as a return from its function does. */
_Noreturn void rank_thread_exit(void *result);

#endif
