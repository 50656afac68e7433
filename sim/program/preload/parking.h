/* Parking: a thread that polls in vain is put to sleep until something happens to its rank. */
#ifndef SIM_PROGRAM_PRELOAD_PARKING_H
#define SIM_PROGRAM_PRELOAD_PARKING_H

#include "sim/program/preload/rank.h"

/* The rank has moved data, or one of its descriptors has changed, so its parked threads look again.
 * This may be called outside its turn. */
void parking_note_activity(program_rank_t *rank);
/* The current thread has asked whether a descriptor is ready, without waiting, and none was. */
void parking_note_empty_poll(rank_thread_t *thread);

#endif
