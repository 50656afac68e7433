#include "sim/program/preload/parking.h"

#include "sim/program/preload/watchdog.h"

void parking_note_activity(program_rank_t *rank)
{
    watchdog_note_progress();
}

void parking_note_empty_poll(rank_thread_t *thread)
{
    rank_thread_charge(thread);
}
