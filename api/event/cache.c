#include "api/event/cache.h"

static void release_cache(void *part)
{
    event_cache_t *cache = part;
    while (cache->count)
        counted_drop(cache->events[--cache->count].event);
    free(cache->events);
    map_clear(&cache->latest, free);
}

event_cache_t *event_cache_of(server_t *server)
{
    static const part_kind_t kind = {sizeof(event_cache_t), release_cache};
    return parts_get(&server->parts, &kind);
}

void event_cache_add(event_cache_t *cache, notification_t *event)
{
    size_t *latest = map_get(&cache->latest, &event->code, sizeof(event->code));
    if (!latest) {
        latest = mem_copy(&(size_t){NO_PLACE}, sizeof(*latest));
        map_put(&cache->latest, &event->code, sizeof(event->code), latest);
    }
    *PUSH(cache->events, cache->count) = (cached_event_t){counted_hold(event), *latest};
    *latest = cache->count - 1;
}

size_t event_cache_latest(const event_cache_t *cache, pmix_status_t code)
{
    const size_t *latest = map_get(&cache->latest, &code, sizeof(code));
    return latest ? *latest : NO_PLACE;
}
