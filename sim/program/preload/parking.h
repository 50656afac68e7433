/* Parking: a thread that polls in vain is put to sleep until something happens to its rank.
 *
 * One that spins inside a blocking call of MPI's is woken by activity, and now and then in case of
 * something that we cannot see. In the end it sleeps for good, which is how a deadlock shows.
 *
 * Any other may be computing between its polls. It makes them in batches, and waits after each for
 * the time that they took. Only the watchdog ends it. */
#ifndef SIM_PROGRAM_PRELOAD_PARKING_H
#define SIM_PROGRAM_PRELOAD_PARKING_H

#include "sim/program/preload/rank.h"

/* The rank has moved data, or one of its descriptors has changed, so its parked threads look again.
 * This may be called outside its turn. */
void parking_note_activity(program_rank_t *rank);
/* The current thread has asked whether a descriptor is ready, without waiting, and none was. */
void parking_note_empty_poll(rank_thread_t *thread);
/* The current thread reads a clock. */
void parking_note_clock_read(rank_thread_t *thread);

/* What a call of MPI's does when there is nothing for it yet. */
typedef enum {
    CALL_NONE,     /* the thread is in no such call */
    CALL_BLOCKING, /* it does not return */
    CALL_POLLING,  /* it returns, and has changed nothing */
    CALL_STARTING, /* it starts an operation, and returns */
} mpi_call_kind_t;

/* Around such a call. The first returns what the second needs as `outer`. */
mpi_call_kind_t parking_enter_call(rank_thread_t *thread, mpi_call_kind_t kind);
void parking_leave_call(rank_thread_t *thread, mpi_call_kind_t outer);
/* Runs one round of the library's progress engine, unless it can find nothing. Returns what that
 * does, or else 0. */
int parking_run_round(rank_thread_t *thread, int (*round)(void));

/* The current thread is about to yield, or to sleep for so long at the call of that code. True if
 * that was part of a loop that we pace, and has been seen to. */
bool parking_takes_yield(rank_thread_t *thread);
bool parking_takes_sleep(rank_thread_t *thread, vtime_t duration, const void *caller);

#endif
