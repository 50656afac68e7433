#include "sim/engine/network.h"

void network_send(engine_t *engine, channel_t *channel, latency_t latency, actor_t *to,
                  work_fn *receive, work_fn *drop, void *message)
{
    vtime_t now = engine_now(engine), spread = latency.most - latency.least;
    vtime_t arrival = now + latency.least +
                      engine_choose(engine, CHOICE_LATENCY,
                                    spread < UINT32_MAX ? (uint32_t)spread + 1 : UINT32_MAX);
    if (arrival > channel->last_arrival)
        channel->last_arrival = arrival;
    engine_after(engine, to, channel->last_arrival - now, receive, drop, message);
}
