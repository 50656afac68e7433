#include "sim/host/publish/datastore.h"

#include <utlist.h>

pmix_status_t publish_party_read(publish_party_t *party, const cluster_job_t *job, uint32_t rank,
                                 infos_t directives)
{
    int64_t range = PMIX_RANGE_SESSION;
    *party = (publish_party_t){.job = job, .rank = rank};
    if (!infos_integer(directives, PMIX_RANGE, 0, PMIX_RANGE_PROC_LOCAL, &range))
        return PMIX_ERR_BAD_PARAM;
    party->range = range == PMIX_RANGE_UNDEF ? PMIX_RANGE_SESSION : (pmix_data_range_t)range;
    if (range != PMIX_RANGE_CUSTOM)
        return PMIX_SUCCESS;
    party->custom = infos_proc(directives, PMIX_EVENT_CUSTOM_RANGE);
    party->custom_count = 1;
    if (!party->custom)
        party->custom = value_array(infos_find(directives, PMIX_EVENT_CUSTOM_RANGE), PMIX_PROC,
                                    &party->custom_count);
    return party->custom ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
}

/* Appends an array of any integer type, or a single integer. */
static bool read_ids(const pmix_value_t *value, uint32_t **ids, size_t *count)
{
    if (!value)
        return true;
    pmix_data_array_t list = {value->type, 1, value_item(value)};
    if (value->type == PMIX_DATA_ARRAY && value->data.darray)
        list = *value->data.darray;
    const type_t *type = type_of(list.type);
    if (list.size && (!type || (type->form != FORM_SIGNED && type->form != FORM_UNSIGNED)))
        return false;
    for (size_t i = 0; i < list.size; i++)
        *PUSH(*ids, *count) = (uint32_t)item_bits(type, (char *)list.array + i * type->size);
    return true;
}

static bool read_access(publish_terms_t *terms, infos_t directives)
{
    const pmix_value_t *uids = infos_find(directives, PMIX_ACCESS_USERIDS),
                       *gids = infos_find(directives, PMIX_ACCESS_GRPIDS);
    terms->restricted |= uids || gids;
    return read_ids(uids, &terms->uids, &terms->uid_count) &&
           read_ids(gids, &terms->gids, &terms->gid_count);
}

static void destroy_terms(void *object)
{
    publish_terms_t *terms = object;
    free((void *)terms->publisher.custom);
    free(terms->uids);
    free(terms->gids);
}

pmix_status_t publish_terms_read(publish_terms_t **made, const cluster_job_t *job, uint32_t rank,
                                 infos_t directives)
{
    publish_terms_t *terms = *made = counted_new(sizeof(*terms), destroy_terms);
    publish_party_t *publisher = &terms->publisher;
    pmix_status_t status = publish_party_read(publisher, job, rank, directives);
    if (publisher->custom)
        publisher->custom =
            mem_copy(publisher->custom, publisher->custom_count * sizeof(pmix_proc_t));
    int64_t persistence = PMIX_PERSIST_APP;
    if (!infos_integer(directives, PMIX_PERSISTENCE, 0, PMIX_PERSIST_SESSION, &persistence) ||
        !read_access(terms, directives) ||
        !read_access(terms, infos_in(infos_find(directives, PMIX_ACCESS_PERMISSIONS))))
        return PMIX_ERR_BAD_PARAM;
    terms->persistence = (pmix_persistence_t)persistence;
    return status;
}

/* Whether `other` is within the range that `party` gave. */
static bool reaches(const publish_party_t *party, const publish_party_t *other)
{
    switch (party->range) {
    case PMIX_RANGE_PROC_LOCAL:
        return party->job == other->job && party->rank == other->rank;
    case PMIX_RANGE_LOCAL:
        return job_node_of(party->job, party->rank) == job_node_of(other->job, other->rank);
    case PMIX_RANGE_NAMESPACE:
        return party->job == other->job;
    case PMIX_RANGE_SESSION:
        return party->job->session == other->job->session;
    case PMIX_RANGE_CUSTOM:
        for (size_t i = 0; i < party->custom_count; i++)
            if (strcmp(party->custom[i].nspace, other->job->nspace) == 0 &&
                PMIx_Check_rank(party->custom[i].rank, other->rank))
                return true;
        return false;
    default:
        return party->range == PMIX_RANGE_GLOBAL; /* PMIX_RANGE_RM is for the host alone */
    }
}

static bool lists(const uint32_t *ids, size_t count, uint32_t id)
{
    while (count && ids[count - 1] != id)
        count--;
    return count > 0;
}

visibility_t datastore_visibility(const datastore_t *store, const datastore_record_t *record,
                                  const publish_party_t *requester)
{
    const publish_terms_t *terms = record->terms;
    const user_t *user = requester->job->user;
    if (!reaches(&terms->publisher, requester))
        return OUTSIDE_PUBLISHED_RANGE;
    if (!reaches(requester, &terms->publisher))
        return OUTSIDE_REQUESTED_RANGE;
    if (user->uid != terms->publisher.job->user->uid &&
        !profile_has(store->profile, SWITCH_OTHER_USERS_MAY_LOOK_UP))
        return OTHER_USER;
    bool listed = lists(terms->uids, terms->uid_count, user->uid) ||
                  lists(terms->gids, terms->gid_count, user->gid);
    return terms->restricted && !listed ? NOT_LISTED : SEEN;
}

static const pmix_data_range_t widening[] = {PMIX_RANGE_LOCAL, PMIX_RANGE_NAMESPACE,
                                             PMIX_RANGE_SESSION, PMIX_RANGE_GLOBAL};

/* Widens the party's range until `other` is within it. */
static pmix_data_range_t widen(publish_party_t *party, const publish_party_t *other)
{
    size_t next = 0;
    if (reaches(party, other))
        return PMIX_RANGE_UNDEF;
    for (size_t i = 0; i < COUNT_OF(widening); i++)
        next = widening[i] == party->range ? i : next;
    while (next < COUNT_OF(widening) && !reaches(party, other))
        party->range = widening[next++];
    return party->range;
}

range_remedy_t datastore_remedy(const datastore_t *store, const datastore_record_t *record,
                                const publish_party_t *requester)
{
    publish_terms_t terms = {.publisher = record->terms->publisher,
                             .restricted = record->terms->restricted,
                             .uids = record->terms->uids,
                             .gids = record->terms->gids,
                             .uid_count = record->terms->uid_count,
                             .gid_count = record->terms->gid_count};
    publish_party_t widened = *requester;
    range_remedy_t remedy = {widen(&terms.publisher, &widened), widen(&widened, &terms.publisher),
                             SEEN};
    remedy.visibility =
        datastore_visibility(store, &(datastore_record_t){.terms = &terms}, &widened);
    return remedy;
}

datastore_record_t *datastore_under(const datastore_t *store, const char *key)
{
    return map_get(&store->by_key, TEXT_KEY(key));
}

datastore_record_t *datastore_published_by(const datastore_t *store, uint32_t process)
{
    return process < store->publisher_room ? store->by_publisher[process] : NULL;
}

void scoped_key(scoped_key_t *made, const char *key, pmix_data_range_t range,
                const publish_party_t *party)
{
    const cluster_job_t *job = party->job;
    uint32_t scope = 0;
    if (range == PMIX_RANGE_PROC_LOCAL)
        scope = job->first_process + party->rank;
    else if (range == PMIX_RANGE_LOCAL)
        scope = job_node_of(job, party->rank);
    else if (range == PMIX_RANGE_NAMESPACE)
        scope = job->index;
    else if (range == PMIX_RANGE_SESSION)
        scope = job->session;
    made->bytes[0] = (char)range;
    char *end = mempcpy(made->bytes + 1, &scope, sizeof(scope));
    end = mempcpy(end, key, strnlen(key, PMIX_MAX_KEYLEN));
    made->size = (size_t)(end - made->bytes);
}

/* A walk over the records under a key whose range may include a party: the oldest record, and then
 * those in the party's scope for each range. Within one range it goes from older to newer. */
typedef struct {
    const datastore_t *store;
    const publish_party_t *party;
    datastore_record_t *oldest, *next;
    pmix_data_range_t range;
} nearby_t;

static datastore_record_t *next_nearby(nearby_t *walk)
{
    while (walk->oldest && walk->oldest->next) {
        datastore_record_t *record = walk->next;
        if (record) {
            walk->next = record->scope_next;
            if (record != walk->oldest)
                return record;
        } else if (walk->range < PMIX_RANGE_PROC_LOCAL) {
            scoped_key_t key;
            scoped_key(&key, walk->oldest->key, ++walk->range, walk->party);
            walk->next = map_get(&walk->store->by_scope, key.bytes, key.size);
        } else {
            break;
        }
    }
    return NULL;
}

#define NEARBY_EACH(its_store, key, its_party, record)                                             \
    for (nearby_t walk_ = {its_store, its_party, (record) = datastore_under(its_store, key), NULL, \
                                                 PMIX_RANGE_UNDEF};                                \
         (record); (record) = next_nearby(&walk_))

void datastore_add_nearby(const datastore_t *store, const char *key, const publish_party_t *party,
                          datastore_records_t *records)
{
    datastore_record_t *record;
    NEARBY_EACH (store, key, party, record)
        *PUSH(records->items, records->count) = record;
}

static int by_age(const void *a, const void *b)
{
    return item_compare(PMIX_UINT64, &(*(datastore_record_t *const *)a)->serial,
                        &(*(datastore_record_t *const *)b)->serial);
}

void datastore_sort(datastore_records_t *records)
{
    size_t kept = 0;
    if (records->items)
        qsort((void *)records->items, records->count, sizeof(void *), by_age);
    for (size_t i = 0; i < records->count; i++)
        if (!kept || records->items[i] != records->items[kept - 1])
            records->items[kept++] = records->items[i];
    records->count = kept;
}

datastore_record_t *datastore_find(const datastore_t *store, const char *key,
                                   const publish_party_t *requester, bool *denied)
{
    static const unsigned char width[] = {
        [PMIX_RANGE_PROC_LOCAL] = 0, [PMIX_RANGE_CUSTOM] = 1,  [PMIX_RANGE_LOCAL] = 2,
        [PMIX_RANGE_NAMESPACE] = 3,  [PMIX_RANGE_SESSION] = 4, [PMIX_RANGE_GLOBAL] = 5};
    datastore_record_t *best = NULL, *record;
    *denied = false;
    NEARBY_EACH (store, key, requester, record) {
        visibility_t visibility = datastore_visibility(store, record, requester);
        *denied |= visibility == OTHER_USER || visibility == NOT_LISTED;
        if (visibility == SEEN &&
            (!best || width[record->terms->publisher.range] < width[best->terms->publisher.range]))
            best = record;
    }
    return best;
}

static bool same_range(const publish_party_t *a, const publish_party_t *b)
{
    if (a->range != b->range)
        return false;
    if (a->range != PMIX_RANGE_CUSTOM)
        return a->range == PMIX_RANGE_RM || reaches(a, b);
    bool same = a->custom_count == b->custom_count;
    for (size_t i = 0; same && i < a->custom_count; i++) {
        same = false;
        for (size_t j = 0; j < b->custom_count; j++)
            same |= item_compare(PMIX_PROC, &a->custom[i], &b->custom[j]) == 0;
    }
    return same;
}

const datastore_record_t *datastore_duplicate(const datastore_t *store, const char *key,
                                              const publish_terms_t *terms)
{
    datastore_record_t *record;
    footprint_use(USE_READ, "key", key, 0);
    NEARBY_EACH (store, key, &terms->publisher, record)
        if (same_range(&record->terms->publisher, &terms->publisher))
            break;
    return record;
}

/* The table grows on demand, since spawns add processes. */
static datastore_record_t **own_list(datastore_t *store, const datastore_record_t *record)
{
    const publish_party_t *publisher = &record->terms->publisher;
    uint32_t count = store->cluster->process_count;
    if (store->publisher_room < count) {
        store->by_publisher = mem_resize(store->by_publisher, count * sizeof(void *));
        memset(store->by_publisher + store->publisher_room, 0,
               (count - store->publisher_room) * sizeof(void *));
        store->publisher_room = count;
    }
    return &store->by_publisher[publisher->job->first_process + publisher->rank];
}

/* A lookup that waits for one key gets the same whether it comes before or after the first value,
 * if that stays. So it reads only the key's "changes". */
static void note_written(const char *key, bool changes)
{
    footprint_use(USE_WRITE, "key", key, 0);
    if (changes)
        footprint_use(USE_WRITE, "changes", key, 0);
}

static void set_in_scope(datastore_t *store, datastore_record_t *record, bool present)
{
    const publish_party_t *publisher = &record->terms->publisher;
    scoped_key_t key;
    scoped_key(&key, record->key, publisher->range, publisher);
    datastore_record_t *list = map_get(&store->by_scope, key.bytes, key.size);
    if (present)
        DL_APPEND2(list, record, scope_prev, scope_next);
    else
        DL_DELETE2(list, record, scope_prev, scope_next);
    if (list)
        map_put(&store->by_scope, key.bytes, key.size, list);
    else
        map_remove(&store->by_scope, key.bytes, key.size);
}

const datastore_record_t *datastore_add(datastore_t *store, const char *key,
                                        const pmix_value_t *value, publish_terms_t *terms)
{
    size_t size = strlen(key) + 1;
    datastore_record_t *record = mem_array(1, sizeof(*record) + size),
                       *list = datastore_under(store, key);
    memcpy(record->key, key, size);
    record->terms = counted_hold(terms);
    PMIx_Value_xfer(&record->value, value);
    note_written(key, list || terms->persistence == PMIX_PERSIST_FIRST_READ);
    footprint_join(&record->publisher);
    record->serial = ++store->last_serial;
    if (list)
        set_in_scope(store, record, true);
    DL_APPEND(list, record);
    map_put(&store->by_key, TEXT_KEY(key), list);
    datastore_record_t **own = own_list(store, record);
    DL_APPEND2(*own, record, own_prev, own_next);
    return record;
}

static void record_free(datastore_record_t *record)
{
    counted_drop(record->terms);
    PMIx_Value_destruct(&record->value);
    free(record);
}

void datastore_remove(datastore_t *store, datastore_record_t *record)
{
    datastore_record_t *list = datastore_under(store, record->key), **own = own_list(store, record);
    note_written(record->key, true);
    if (record->scope_prev)
        set_in_scope(store, record, false);
    DL_DELETE(list, record);
    if (list)
        map_put(&store->by_key, TEXT_KEY(record->key), list);
    else
        map_remove(&store->by_key, TEXT_KEY(record->key));
    DL_DELETE2(*own, record, own_prev, own_next);
    record_free(record);
}

static void free_list(void *list)
{
    datastore_record_t *record, *next;
    DL_FOREACH_SAFE ((datastore_record_t *)list, record, next)
        record_free(record);
}

void datastore_release(datastore_t *store)
{
    map_clear(&store->by_key, free_list);
    map_clear(&store->by_scope, NULL);
    free(store->by_publisher);
}
