/* The start and the end of a rank's threads. A thread's record stays after its end, so that it can
 * be joined. */
#ifndef SIM_PROGRAM_PRELOAD_RANK_THREAD_H
#define SIM_PROGRAM_PRELOAD_RANK_THREAD_H

#include "sim/program/preload/rank.h"

#include <pthread.h>

/* What has to be destroyed when its thread ends. */
typedef struct {
    void (*run)(void *object);
    void *object;
    pthread_key_t key; /* or 0 for the destructor of a C++ thread_local */
} thread_object_t;

typedef struct {
    void *(*start)(void *argument);
    void *argument, *result;
    thread_object_t *objects;
    size_t count;
} thread_data_t;

thread_data_t *rank_thread_data(rank_thread_t *thread);
/* Starts a further thread, which calls `start(argument)`. */
rank_thread_t *rank_thread_start(program_rank_t *rank, void *(*start)(void *argument),
                                 void *argument);
/* Destroys its C++ thread_locals, as exit does. */
void rank_thread_run_destructors(rank_thread_t *thread);
/* Ends the current thread, as pthread_exit does. */
_Noreturn void rank_thread_exit(void *result);

#endif
