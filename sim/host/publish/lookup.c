/* Lookup, and the lookups that wait. A waiting lookup is looked at again only when one of its keys
 * is published, and takes nothing until it can be answered. */
#include "sim/host/publish/publish.h"
#include "sim/host/publish/publish_trace.h"
#include "sim/host/upcall.h"

#include <utlist.h>

static const char *const attributes[] = {
    PMIX_RANGE, PMIX_WAIT, PMIX_TIMEOUT, PMIX_EVENT_CUSTOM_RANGE, PMIX_USERID, PMIX_GRPID, NULL};

typedef struct host_lookup host_lookup_t;

/* A waiting lookup's place in the queue for one key, in the scope of the lookup's range. */
typedef struct key_watch {
    struct key_watch *prev, *next;
    host_lookup_t *lookup;
} key_watch_t;

struct host_lookup {
    host_lookup_t *prev, *next; /* among those that its process waits for */
    rm_request_t *request;
    publish_party_t requester; /* owns `custom` */
    char **keys;
    size_t count, needed; /* keys, and how many of them must be seen before it is answered */
    bool one_is_enough;   /* for PMIX_SUCCESS */
    /* While it waits: the records under its keys that it needs at least, as of the publish that
     * brought the store to that serial. */
    size_t shortfall;
    uint64_t counted_to;
    uint64_t serial;
    cause_t arrival;
    key_watch_t watches[]; /* by key, while it waits */
};

typedef struct {
    map_t queues;                               /* from a scoped key to its first watch */
    size_t in_range[PMIX_RANGE_PROC_LOCAL + 1]; /* how many have each range */
    uint64_t last_serial;
    host_lookup_t **by_process; /* the first that each waits for */
    uint32_t room;              /* of that array */
} waiting_lookups_t;

static void describe(const rm_request_t *request, bytes_t *out)
{
    const host_lookup_t *lookup = request->state;
    bytes_print(out, "nobody has published");
    for (size_t i = 0, shown = 0; i < lookup->count; i++) {
        bool denied;
        if (datastore_find(controller_datastore(request->controller), lookup->keys[i],
                           &lookup->requester, &denied))
            continue;
        bytes_print(out, shown++ ? ", " : " ");
        bytes_quote(out, lookup->keys[i]);
    }
    bytes_print(out, " where it may see it");
}

static void lookup_free(host_lookup_t *lookup)
{
    free((void *)lookup->requester.custom);
    PMIx_Argv_free(lookup->keys);
    free(lookup);
}

static void release_waiting(void *part)
{
    waiting_lookups_t *waiting = part;
    map_clear(&waiting->queues, NULL);
    for (uint32_t process = 0; process < waiting->room; process++) {
        host_lookup_t *lookup, *next;
        DL_FOREACH_SAFE (waiting->by_process[process], lookup, next)
            lookup_free(lookup);
    }
    free((void *)waiting->by_process);
}

static waiting_lookups_t *waiting_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(waiting_lookups_t), release_waiting};
    return parts_get(&controller->parts, &kind);
}

static void set_watching(host_lookup_t *lookup, bool watching)
{
    const rm_request_t *request = lookup->request;
    waiting_lookups_t *waiting = waiting_of(request->controller);
    map_t *queues = &waiting->queues;
    while (waiting->room <= request->process)
        *PUSH(waiting->by_process, waiting->room) = NULL;
    if (watching) {
        DL_APPEND(waiting->by_process[request->process], lookup);
        waiting->in_range[lookup->requester.range]++;
        lookup->serial = ++waiting->last_serial;
    } else {
        DL_DELETE(waiting->by_process[request->process], lookup);
        waiting->in_range[lookup->requester.range]--;
    }
    for (size_t i = 0; i < lookup->count; i++) {
        scoped_key_t key;
        scoped_key(&key, lookup->keys[i], lookup->requester.range, &lookup->requester);
        key_watch_t *watch = &lookup->watches[i], *queue = map_get(queues, key.bytes, key.size);
        watch->lookup = lookup;
        if (watching)
            DL_APPEND(queue, watch);
        else
            DL_DELETE(queue, watch);
        if (queue)
            map_put(queues, key.bytes, key.size, queue);
        else
            map_remove(queues, key.bytes, key.size);
    }
}

static void reply_and_free(host_lookup_t *lookup, pmix_status_t status, writer_t *results)
{
    /* Only a lookup that waits has `describe`, and only that one is in the queues. */
    if (lookup->request->describe)
        set_watching(lookup, false);
    rm_request_reply(lookup->request, status, results, NULL);
    lookup_free(lookup);
}

static void trace_decisions(const host_lookup_t *lookup)
{
    controller_t *controller = lookup->request->controller;
    for (size_t i = 0; controller->env->trace && i < lookup->count; i++)
        publish_trace_search(controller, lookup->keys[i], &lookup->requester);
}

static size_t count_visible(const host_lookup_t *lookup, size_t *denied)
{
    const datastore_t *store = controller_datastore(lookup->request->controller);
    size_t visible = *denied = 0;
    for (size_t i = 0; i < lookup->count; i++) {
        bool refused;
        bool found = datastore_find(store, lookup->keys[i], &lookup->requester, &refused);
        visible += found;
        *denied += !found && refused;
    }
    return visible;
}

/* Of those that the requester sees, the one that datastore_find gives, unless the surroundings
 * choose another. */
static datastore_record_t *choose_record(const host_lookup_t *lookup, const char *key)
{
    controller_t *controller = lookup->request->controller;
    const datastore_t *store = controller_datastore(controller);
    host_env_t *env = controller->env;
    bool refused;
    datastore_record_t *usual = datastore_find(store, key, &lookup->requester, &refused);
    datastore_records_t others = {0};
    uint32_t count = 0;
    if (!usual || !env->choose_duplicate)
        return usual;
    datastore_add_nearby(store, key, &lookup->requester, &others);
    datastore_sort(&others);
    for (size_t i = 0; i < others.count; i++)
        if (others.items[i] != usual &&
            datastore_visibility(store, others.items[i], &lookup->requester) == SEEN)
            others.items[count++] = others.items[i];
    uint32_t chosen =
        count ? env->choose_duplicate(env, lookup->request->process, key, count + 1) : 0;
    datastore_record_t *record = chosen ? others.items[chosen - 1] : usual;
    if (count)
        publish_trace(controller, "datastore.take", record, &lookup->requester,
                      chosen ? "chosen" : "usual");
    free((void *)others.items);
    return record;
}

static pmix_status_t status_for(const host_lookup_t *lookup, size_t visible, size_t denied)
{
    if (visible == lookup->count || (visible && lookup->one_is_enough))
        return PMIX_SUCCESS;
    if (visible)
        return PMIX_ERR_PARTIAL_SUCCESS;
    return denied == lookup->count ? PMIX_ERR_NO_PERMISSIONS : PMIX_ERR_NOT_FOUND;
}

/* Answers if enough keys can be seen, and then frees the lookup. */
static bool try_answer(host_lookup_t *lookup)
{
    controller_t *controller = lookup->request->controller;
    for (size_t i = 0; footprint_ops && i < lookup->count; i++)
        footprint_use(USE_READ, lookup->count == 1 && lookup->needed ? "changes" : "key",
                      lookup->keys[i], 0);
    if (lookup->shortfall)
        return false;
    size_t denied, visible = count_visible(lookup, &denied);
    if (visible < lookup->needed) {
        lookup->shortfall = lookup->needed - visible;
        return false;
    }
    /* The answer follows the one of the two that has come first. */
    footprint_follow(lookup->arrival);
    trace_decisions(lookup);
    writer_t results = {0};
    write_number(&results, visible, sizeof(uint32_t));
    for (size_t i = 0; i < lookup->count; i++) {
        datastore_record_t *record = choose_record(lookup, lookup->keys[i]);
        if (!record)
            continue;
        if (!lookup->arrival)
            footprint_follow(record->publisher);
        pmix_pdata_t found = {.value = record->value};
        PMIx_Load_procid(&found.proc, record->terms->publisher.job->nspace,
                         record->terms->publisher.rank);
        PMIx_Load_key(found.key, record->key);
        write_item(&results, PMIX_PDATA, &found);
        if (record->terms->persistence == PMIX_PERSIST_FIRST_READ)
            publish_remove(controller, record, &lookup->requester, "first_read");
    }
    reply_and_free(lookup, status_for(lookup, visible, denied), &results);
    footprint_follow(0);
    return true;
}

static int by_requester(const void *a, const void *b)
{
    uint32_t one = (*(host_lookup_t *const *)a)->request->process,
             other = (*(host_lookup_t *const *)b)->request->process;
    return (one > other) - (one < other);
}

/* The lookups that wait for a key and whose range may include a publisher: a queue for each range.
 */
typedef struct {
    const key_watch_t *next[PMIX_RANGE_PROC_LOCAL + 1];
} key_queues_t;

static key_queues_t queues_for(controller_t *controller, const char *key,
                               const publish_party_t *publisher)
{
    const waiting_lookups_t *waiting = waiting_of(controller);
    key_queues_t queues = {0};
    for (size_t range = 0; range < COUNT_OF(queues.next); range++) {
        if (!waiting->in_range[range])
            continue;
        scoped_key_t scoped;
        scoped_key(&scoped, key, (pmix_data_range_t)range, publisher);
        queues.next[range] = map_get(&waiting->queues, scoped.bytes, scoped.size);
    }
    return queues;
}

/* The oldest, or NULL. An answer takes only its own lookup out of the queues. That has one watch
 * here, since it has no key twice. */
static host_lookup_t *next_waiting(key_queues_t *queues)
{
    const key_watch_t **oldest = NULL;
    for (const key_watch_t **each = queues->next; each < queues->next + COUNT_OF(queues->next);
         each++)
        if (*each && (!oldest || (*each)->lookup->serial < (*oldest)->lookup->serial))
            oldest = each;
    if (!oldest)
        return NULL;
    host_lookup_t *lookup = (*oldest)->lookup;
    *oldest = (*oldest)->next;
    return lookup;
}

/* Lookups that wait do not conflict, so their order is a choice where it counts. NULL if it does
 * not, and otherwise one that could be the first of those that can be answered. */
static host_lookup_t *choose_first_reader(controller_t *controller, const char *key,
                                          key_queues_t queues)
{
    const datastore_record_t *records = datastore_under(controller_datastore(controller), key);
    if (!records || records->prev->terms->persistence != PMIX_PERSIST_FIRST_READ)
        return NULL;
    host_lookup_t **firsts = NULL;
    uint32_t count = 0;
    for (host_lookup_t *lookup; (lookup = next_waiting(&queues));) {
        size_t denied;
        bool first = count_visible(lookup, &denied) >= lookup->needed;
        for (uint32_t i = 0; i < count; i++)
            first &= !footprint_precedes(firsts[i]->arrival, lookup->arrival);
        if (first)
            *PUSH(firsts, count) = lookup;
    }
    if (!firsts)
        return NULL;
    qsort((void *)firsts, count, sizeof(void *), by_requester);
    host_lookup_t *chosen = firsts[controller->env->choose_waiter(controller->env, count)];
    free((void *)firsts);
    return chosen;
}

/* Any of the records that the publish has brought may be for the lookup. */
static void wake(host_lookup_t *lookup, size_t brought)
{
    uint64_t serial = controller_datastore(lookup->request->controller)->last_serial;
    if (lookup->counted_to != serial)
        lookup->shortfall -= brought < lookup->shortfall ? brought : lookup->shortfall;
    lookup->counted_to = serial;
    try_answer(lookup);
}

void lookups_wake(controller_t *controller, infos_t data, const publish_party_t *publisher)
{
    const datastore_t *store = controller_datastore(controller);
    for (size_t i = 0; i < data.count; i++) {
        const char *key = data.items[i].key;
        host_lookup_t *lookup =
            footprint_ops
                ? choose_first_reader(controller, key, queues_for(controller, key, publisher))
                : NULL;
        if (lookup)
            wake(lookup, data.count);
        key_queues_t queues = queues_for(controller, key, publisher);
        /* Once a first reader has taken the value, the others have only footprints to leave. */
        while ((lookup = next_waiting(&queues)) && (footprint_ops || datastore_under(store, key)))
            wake(lookup, data.count);
    }
}

static void time_out(void *argument)
{
    host_lookup_t *lookup = argument;
    lookup->request->timer = NULL;
    trace_decisions(lookup);
    rm_request_trace(lookup->request, "datastore.timeout", NULL);
    reply_and_free(lookup, PMIX_ERR_TIMEOUT, NULL);
}

/* How many keys PMIX_WAIT asks for: 0 without it. False if it is malformed. */
static bool read_wait(host_lookup_t *lookup, infos_t directives, profile_t profile)
{
    const pmix_value_t *wait = infos_find(directives, PMIX_WAIT);
    int64_t least = 0;
    if (!wait || (wait->type == PMIX_BOOL && !wait->data.flag))
        return true;
    if (wait->type != PMIX_BOOL && wait->type != PMIX_UNDEF &&
        !infos_integer(directives, PMIX_WAIT, INT64_MIN, INT64_MAX, &least))
        return false;
    if (profile_has(profile, SWITCH_WAIT_ENDS_AT_FIRST_KEY))
        least = 1;
    else if (!profile_has(profile, SWITCH_WAIT_COUNTS_KEYS))
        least = 0;
    lookup->needed = least && (uint64_t)least < lookup->count ? (size_t)least : lookup->count;
    return true;
}

/* A key that is asked for twice counts once. Yields the number of keys that are left. */
static size_t drop_repeats(char **keys)
{
    map_t seen = {0};
    size_t count = 0;
    if (!keys || !keys[0] || !keys[1])
        return keys && keys[0];
    for (char **key = keys; *key; key++) {
        if (map_put(&seen, TEXT_KEY(*key), keys))
            free(*key);
        else
            keys[count++] = *key;
    }
    keys[count] = NULL;
    map_clear(&seen, NULL);
    return count;
}

static void serve_lookup(rm_request_t *request, infos_t directives)
{
    host_env_t *env = request->controller->env;
    char **keys;
    vtime_t timeout;
    footprint_extend(EXTENT_DECLARED);
    read_item(&request->in, TYPE_ARGV, &keys);
    size_t count = drop_repeats(keys);
    host_lookup_t *lookup = request->state =
        mem_array(1, sizeof(*lookup) + count * sizeof(key_watch_t));
    *lookup = (host_lookup_t){.request = request, .keys = keys, .count = count};
    publish_party_t *requester = &lookup->requester;
    pmix_status_t status = request->job ? publish_party_read(requester, request->job,
                                                             rm_request_rank(request), directives)
                                        : PMIX_ERR_NO_PERMISSIONS;
    if (requester->custom)
        requester->custom =
            mem_copy(requester->custom, requester->custom_count * sizeof(pmix_proc_t));
    if (!count || !read_wait(lookup, directives, env->profile) ||
        !infos_timeout(directives, &timeout))
        status = PMIX_ERR_BAD_PARAM;
    if (status != PMIX_SUCCESS) {
        reply_and_free(lookup, status, NULL);
    } else if (!try_answer(lookup)) {
        trace_decisions(lookup);
        rm_request_trace(request, "datastore.wait", NULL);
        request->describe = describe;
        lookup->one_is_enough = profile_has(env->profile, SWITCH_WAIT_ENDS_AT_FIRST_KEY);
        set_watching(lookup, true);
        footprint_join(&lookup->arrival);
        if (timeout)
            request->timer = env->after(env, timeout, time_out, lookup);
    }
}

/* A lookup whose requester is gone must not take a first-read value from the living. */
void lookups_cancel_waiting(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                            ended_t ended)
{
    const waiting_lookups_t *waiting = waiting_of(controller);
    uint32_t process = job->first_process + rank;
    host_lookup_t *lookup, *next;
    if (process < waiting->room)
        DL_FOREACH_SAFE (waiting->by_process[process], lookup, next)
            reply_and_free(lookup, PMIX_ERR_UNREACH, NULL);
}

static void finish_lookup(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                          blob_t *payload)
{
    size_t count;
    pmix_pdata_t *found = read_items(reply, PMIX_PDATA, &count);
    request->callback.lookup(status, found, count, request->cbdata);
    PMIx_Pdata_free(found, count);
}

static pmix_status_t on_lookup(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                               size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("lookup", proc, INFOS(info, ninfo), finish_lookup, cbdata);
    request->callback.lookup = cbfunc;
    request->declares = true;
    write_item(&request->body, TYPE_ARGV, &keys);
    return upcall_request_send(request);
}

UPCALL(lookup, on_lookup, attributes);
SERVICE("lookup", serve_lookup, attributes);
