/* Lookup, and the lookups that wait. A waiting lookup is looked at again only when one of its keys
 * is published, and takes nothing until it can be answered. */
#include "sim/host/publish/publish.h"
#include "sim/host/publish/publish_trace.h"
#include "sim/host/upcall.h"

#include <utlist.h>

static const char *const attributes[] = {
    PMIX_RANGE, PMIX_WAIT, PMIX_TIMEOUT, PMIX_EVENT_CUSTOM_RANGE, PMIX_USERID, PMIX_GRPID, NULL};

typedef struct lookup lookup_t;

/* A waiting lookup's place in the queue for one key. */
typedef struct watch {
    struct watch *prev, *next;
    lookup_t *lookup;
} watch_t;

struct lookup {
    lookup_t *prev, *next; /* among those that its process waits for */
    petition_t *petition;
    party_t requester; /* owns `custom` */
    char **keys;
    size_t count, needed;
    watch_t watches[]; /* by key, while it waits */
};

typedef struct {
    map_t queues;          /* from a key to its first watch */
    lookup_t **by_process; /* the first that each waits for */
    uint32_t room;         /* of that array */
} waiting_t;

static void describe(const petition_t *petition, bytes_t *out)
{
    const lookup_t *lookup = petition->state;
    bytes_print(out, "nobody has published");
    for (size_t i = 0, shown = 0; i < lookup->count; i++) {
        bool denied;
        if (datastore_find(controller_datastore(petition->controller), lookup->keys[i],
                           &lookup->requester, &denied))
            continue;
        bytes_print(out, shown++ ? ", " : " ");
        bytes_quote(out, lookup->keys[i]);
    }
    bytes_print(out, " where it may see it");
}

static void lookup_free(lookup_t *lookup)
{
    free((void *)lookup->requester.custom);
    PMIx_Argv_free(lookup->keys);
    free(lookup);
}

static void release_waiting(void *part)
{
    waiting_t *waiting = part;
    map_clear(&waiting->queues, NULL);
    for (uint32_t process = 0; process < waiting->room; process++) {
        lookup_t *lookup, *next;
        DL_FOREACH_SAFE (waiting->by_process[process], lookup, next)
            lookup_free(lookup);
    }
    free((void *)waiting->by_process);
}

static waiting_t *waiting_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(waiting_t), release_waiting};
    return parts_get(&controller->parts, &kind);
}

static void set_watching(lookup_t *lookup, bool watching)
{
    const petition_t *petition = lookup->petition;
    waiting_t *waiting = waiting_of(petition->controller);
    map_t *queues = &waiting->queues;
    while (waiting->room <= petition->process)
        *PUSH(waiting->by_process, waiting->room) = NULL;
    if (watching)
        DL_APPEND(waiting->by_process[petition->process], lookup);
    else
        DL_DELETE(waiting->by_process[petition->process], lookup);
    for (size_t i = 0; i < lookup->count; i++) {
        watch_t *watch = &lookup->watches[i], *queue = map_get(queues, TEXT_KEY(lookup->keys[i]));
        watch->lookup = lookup;
        if (watching)
            DL_APPEND(queue, watch);
        else
            DL_DELETE(queue, watch);
        if (queue)
            map_put(queues, TEXT_KEY(lookup->keys[i]), queue);
        else
            map_remove(queues, TEXT_KEY(lookup->keys[i]));
    }
}

static void finish(lookup_t *lookup, pmix_status_t status, writer_t *results)
{
    if (lookup->petition->describe)
        set_watching(lookup, false);
    petition_reply(lookup->petition, status, results, NULL);
    lookup_free(lookup);
}

static void trace_decisions(const lookup_t *lookup)
{
    controller_t *controller = lookup->petition->controller;
    for (size_t i = 0; controller->env->trace && i < lookup->count; i++)
        publish_trace_search(controller, lookup->keys[i], &lookup->requester);
}

static size_t count_visible(const lookup_t *lookup, size_t *denied)
{
    const datastore_t *store = controller_datastore(lookup->petition->controller);
    size_t visible = *denied = 0;
    for (size_t i = 0; i < lookup->count; i++) {
        bool refused;
        bool found = datastore_find(store, lookup->keys[i], &lookup->requester, &refused);
        visible += found;
        *denied += !found && refused;
    }
    return visible;
}

/* Of those that the requester sees, the datastore's favourite, unless the site chooses another. */
static record_t *pick(const lookup_t *lookup, const char *key)
{
    controller_t *controller = lookup->petition->controller;
    const datastore_t *store = controller_datastore(controller);
    host_env_t *env = controller->env;
    bool refused;
    record_t *usual = datastore_find(store, key, &lookup->requester, &refused), **others = NULL;
    uint32_t count = 0;
    for (record_t *record = usual && env->choose_duplicate ? datastore_under(store, key) : NULL;
         record; record = record->next)
        if (record != usual && datastore_sight(store, record, &lookup->requester) == SEEN)
            *PUSH(others, count) = record;
    uint32_t chosen =
        count ? env->choose_duplicate(env, lookup->petition->process, key, count + 1) : 0;
    record_t *record = chosen ? others[chosen - 1] : usual;
    if (count)
        publish_trace(controller, "datastore.take", record, &lookup->requester,
                      chosen ? "chosen" : "usual");
    free((void *)others);
    return record;
}

/* Answers if enough keys can be seen. */
static bool try_answer(lookup_t *lookup)
{
    controller_t *controller = lookup->petition->controller;
    size_t denied, visible = count_visible(lookup, &denied);
    if (visible < lookup->needed)
        return false;
    trace_decisions(lookup);
    writer_t results = {0};
    write_number(&results, visible, 4);
    for (size_t i = 0; i < lookup->count; i++) {
        record_t *record = pick(lookup, lookup->keys[i]);
        if (!record)
            continue;
        pmix_pdata_t found = {.value = record->value};
        PMIx_Load_procid(&found.proc, record->terms->publisher.job->nspace,
                         record->terms->publisher.rank);
        PMIx_Load_key(found.key, record->key);
        write_item(&results, PMIX_PDATA, &found);
        if (record->terms->persistence == PMIX_PERSIST_FIRST_READ)
            publish_remove(controller, record, &lookup->requester, "first_read");
    }
    finish(lookup,
           visible == lookup->count  ? PMIX_SUCCESS
           : visible                 ? PMIX_ERR_PARTIAL_SUCCESS
           : denied == lookup->count ? PMIX_ERR_NO_PERMISSIONS
                                     : PMIX_ERR_NOT_FOUND,
           &results);
    return true;
}

void lookups_wake(controller_t *controller, const char *key)
{
    watch_t *watch, *next;
    DL_FOREACH_SAFE ((watch_t *)map_get(&waiting_of(controller)->queues, TEXT_KEY(key)), watch,
                     next)
        try_answer(watch->lookup);
}

static void time_out(void *argument)
{
    lookup_t *lookup = argument;
    lookup->petition->timer = NULL;
    trace_decisions(lookup);
    petition_trace(lookup->petition, "datastore.timeout", NULL);
    finish(lookup, PMIX_ERR_TIMEOUT, NULL);
}

/* How many keys PMIX_WAIT asks for: 0 without it. False if it is malformed. */
static bool read_wait(lookup_t *lookup, infos_t directives, profile_t profile)
{
    const pmix_value_t *wait = infos_find(directives, PMIX_WAIT);
    int64_t least = 0;
    if (!wait || (wait->type == PMIX_BOOL && !wait->data.flag))
        return true;
    if (wait->type != PMIX_BOOL && wait->type != PMIX_UNDEF &&
        !infos_integer(directives, PMIX_WAIT, INT64_MIN, INT64_MAX, &least))
        return false;
    bool counts =
        least && profile_has(profile, SWITCH_WAIT_COUNTS_KEYS) && (uint64_t)least < lookup->count;
    lookup->needed = counts ? (size_t)least : lookup->count;
    return true;
}

/* A key that is asked for twice counts once. */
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

static void serve_lookup(petition_t *petition, infos_t directives)
{
    host_env_t *env = petition->controller->env;
    char **keys;
    vtime_t timeout;
    read_item(&petition->in, TYPE_ARGV, &keys);
    size_t count = drop_repeats(keys);
    lookup_t *lookup = petition->state = mem_array(1, sizeof(*lookup) + count * sizeof(watch_t));
    *lookup = (lookup_t){.petition = petition, .keys = keys, .count = count};
    party_t *requester = &lookup->requester;
    pmix_status_t status =
        petition->job ? party_read(requester, petition->job, petition_rank(petition), directives)
                      : PMIX_ERR_NO_PERMISSIONS;
    if (requester->custom)
        requester->custom =
            mem_copy(requester->custom, requester->custom_count * sizeof(pmix_proc_t));
    if (!count || !read_wait(lookup, directives, env->profile) ||
        !infos_timeout(directives, &timeout))
        status = PMIX_ERR_BAD_PARAM;
    if (status != PMIX_SUCCESS) {
        finish(lookup, status, NULL);
    } else if (!try_answer(lookup)) {
        trace_decisions(lookup);
        petition_trace(petition, "datastore.wait", NULL);
        petition->describe = describe;
        set_watching(lookup, true);
        if (timeout)
            petition->timer = env->after(env, timeout, time_out, lookup);
    }
}

/* A lookup whose requester is gone must not take a first-read value from the living. */
void lookups_cancel_waiting(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                            ended_t ended)
{
    const waiting_t *waiting = waiting_of(controller);
    uint32_t process = job->first_process + rank;
    lookup_t *lookup, *next;
    if (process < waiting->room)
        DL_FOREACH_SAFE (waiting->by_process[process], lookup, next)
            finish(lookup, PMIX_ERR_UNREACH, NULL);
}

static void looked_up(errand_t *errand, pmix_status_t status, reader_t *reply, blob_t *payload)
{
    size_t count;
    pmix_pdata_t *found = read_items(reply, PMIX_PDATA, &count);
    errand->callback.lookup(status, found, count, errand->cbdata);
    PMIx_Pdata_free(found, count);
}

static pmix_status_t on_lookup(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                               size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    errand_t *errand = errand_new("lookup", proc, INFOS(info, ninfo), looked_up, cbdata);
    errand->callback.lookup = cbfunc;
    write_item(&errand->body, TYPE_ARGV, &keys);
    return errand_send(errand);
}

UPCALL(lookup, on_lookup, attributes);
SERVICE("lookup", serve_lookup, attributes);
