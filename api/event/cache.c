#include "api/event/cache.h"

/* An event is listed under its code and under any code: for the one process or job that its range
 * names, or else for everybody, who has the empty namespace. */
typedef struct {
    int64_t code;
    pmix_rank_t rank;
    pmix_nspace_t nspace;
} list_key_t;

#define ANY_CODE INT64_MAX

/* Yields the size of the key. */
static size_t list_key(list_key_t *key, const pmix_status_t *code, const char *nspace,
                       pmix_rank_t rank)
{
    size_t length = strnlen(nspace, PMIX_MAX_NSLEN);
    key->code = code ? *code : ANY_CODE;
    key->rank = rank;
    memcpy(key->nspace, nspace, length);
    return offsetof(list_key_t, nspace) + length;
}

static void free_places(void *places)
{
    free(((event_places_t *)places)->items);
    free(places);
}

static void release_cache(void *part)
{
    event_cache_t *cache = part;
    while (cache->count)
        counted_drop(cache->events[--cache->count]);
    free((void *)cache->events);
    map_clear(&cache->places, free_places);
}

event_cache_t *event_cache_of(server_t *server)
{
    static const part_kind_t kind = {sizeof(event_cache_t), release_cache};
    return parts_get(&server->parts, &kind);
}

void event_cache_add(event_cache_t *cache, notification_t *event)
{
    const char *nspace = event->range == PMIX_RANGE_NAMESPACE ? event->source.nspace : "";
    pmix_rank_t rank = PMIX_RANK_WILDCARD;
    if (event->audience && event->audience->procs.count == 1) {
        nspace = event->audience->procs.items->nspace;
        rank = event->audience->procs.items->rank;
    }
    const pmix_status_t *const codes[] = {&event->code, NULL};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        list_key_t key;
        size_t size = list_key(&key, codes[i], nspace, rank);
        event_places_t *places = map_get(&cache->places, &key, size);
        if (!places)
            map_put(&cache->places, &key, size, places = NEW(event_places_t));
        *PUSH(places->items, places->count) = cache->count;
    }
    *PUSH(cache->events, cache->count) = counted_hold(event);
}

static void find_under(const event_cache_t *cache, const pmix_status_t *code, const char *nspace,
                       pmix_rank_t rank, size_t first, event_places_t *found)
{
    list_key_t key;
    const event_places_t *places =
        map_get(&cache->places, &key, list_key(&key, code, nspace, rank));
    for (size_t i = places ? places->count : 0; i > 0 && places->items[i - 1] >= first; i--)
        *PUSH(found->items, found->count) = places->items[i - 1];
}

void event_cache_find(const event_cache_t *cache, const peer_t *peer, const pmix_status_t *code,
                      size_t first, event_places_t *found)
{
    const char *nspace = peer->nspace->job->nspace;
    find_under(cache, code, "", PMIX_RANK_WILDCARD, first, found);
    find_under(cache, code, nspace, PMIX_RANK_WILDCARD, first, found);
    find_under(cache, code, nspace, peer->rank, first, found);
}
