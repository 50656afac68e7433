/* Messages between actors: each takes a time that the seed picks, and none overtakes another on
 * its channel. */
#ifndef SIM_ENGINE_NETWORK_H
#define SIM_ENGINE_NETWORK_H

#include "sim/engine/engine.h"

typedef struct {
    vtime_t least, most;
} latency_t;

/* One direction between one pair of endpoints. Start from {0}. */
typedef struct {
    vtime_t last_arrival;
} channel_t;

/* A delay that outlasts any message with that latency which has been sent by now. Waiting for it
 * puts something after those messages without a message of its own, which would draw on the seed
 * and so change every later choice. */
static inline vtime_t latency_outlast(latency_t latency)
{
    return latency.most + 1;
}

/* `receive` and `drop` are as for engine_after. */
void network_send(engine_t *engine, channel_t *channel, latency_t latency, actor_t *to,
                  work_fn *receive, work_fn *drop, void *message);

#endif
