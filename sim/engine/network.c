#include "sim/engine/network.h"

#include "sim/engine/engine_private.h"

void network_send(engine_t *engine, channel_t *channel, latency_t latency, actor_t *to,
                  work_fn *receive, work_fn *drop, void *message)
{
    if (engine->ordering) {
        engine_order_event(engine, engine_new_event(engine, to, receive, drop, message), latency,
                           channel);
        channel->last_arrival = engine->now + latency.least + 1;
        return;
    }
    vtime_t now = engine->now, spread = latency.most - latency.least;
    vtime_t arrival = now + latency.least;
    if (spread)
        arrival += engine_choose(engine, CHOICE_LATENCY,
                                 spread < UINT32_MAX ? (uint32_t)spread + 1 : UINT32_MAX);
    if (arrival > channel->last_arrival)
        channel->last_arrival = arrival;
    engine_after(engine, to, channel->last_arrival - now, receive, drop, message);
}
