#include "api/keyval/proc_log.h"

#include <pmixsim/map.h>
#include <sys/param.h>
#include <utlist.h>

/* A first log has room for the few short values that most processes put. */
enum { FIRST_CAPACITY = 72, SHORT_BYTES = 512, FEW_ENTRIES = 16 };

/* The places of one slot's entries, in order. */
typedef struct proc_log_slot {
    struct proc_log_slot *next; /* of the same key */
    size_t *places;
    size_t count;
} proc_log_slot_t;

typedef struct proc_log_index {
    map_t slots;    /* the first of each key */
    size_t indexed; /* bytes of the log */
} proc_log_index_t;

struct proc_log {
    counted_t counted;
    proc_log_index_t *index; /* NULL until the log is long, and is searched */
    size_t size;
    size_t capacity : 63;
    size_t all_exported : 1; /* no entry is PMIX_LOCAL or PMIX_INTERNAL */
    char bytes[];
};

static void free_slots(void *first)
{
    proc_log_slot_t *slot, *next;
    LL_FOREACH_SAFE ((proc_log_slot_t *)first, slot, next) {
        free(slot->places);
        free(slot);
    }
}

static void destroy_log(void *object)
{
    proc_log_t *log = object;
    if (!log->index)
        return;
    map_clear(&log->index->slots, free_slots);
    free(log->index);
}

/* The room is not cleared, so it takes no memory until it is used. */
static proc_log_t *log_new(size_t capacity)
{
    proc_log_t *log = mem_block(sizeof(*log) + capacity);
    *log = (proc_log_t){.counted = {1, destroy_log}, .capacity = capacity, .all_exported = true};
    return log;
}

/* NULL if the view is of something else. */
static proc_log_t *log_of(proc_data_t proc_data)
{
    const counted_t *holder = proc_data.holder;
    return holder && holder->destroy == destroy_log ? proc_data.holder : NULL;
}

proc_data_t proc_log_view(proc_log_t *log, size_t size)
{
    return (proc_data_t){log, log ? log->bytes : NULL, size};
}

size_t proc_log_size(const proc_log_t *log)
{
    return log ? log->size : 0;
}

static void add_bytes(proc_log_t *log, const char *bytes, size_t size)
{
    if (size)
        memcpy(log->bytes + log->size, bytes, size);
    log->size += size;
}

static void add_entry(proc_log_t *log, const proc_data_entry_t *entry)
{
    log->all_exported &= entry->scope != PMIX_LOCAL && entry->scope != PMIX_INTERNAL;
    add_bytes(log, entry->start, (size_t)(entry->end - entry->start));
}

/* With as much room again, so that each byte is copied only a few times on average. */
static proc_log_t *compacted(proc_log_t *full, const proc_data_entry_t *fresh, size_t *mark)
{
    proc_data_cursor_t first = proc_data_from(proc_log_view(full, full->size), 0), cursor = first;
    const char *marked = full->bytes + *mark;
    size_t size = (size_t)(fresh->end - fresh->start);
    proc_data_entry_t entry;
    while (proc_data_step(&cursor, &entry))
        size += proc_entry_replaces(fresh, &entry) ? 0 : (size_t)(entry.end - entry.start);
    proc_log_t *log = log_new(MAX(2 * size, FIRST_CAPACITY));
    *mark = 0;
    for (cursor = first; proc_data_step(&cursor, &entry);) {
        if (!proc_entry_replaces(fresh, &entry))
            add_entry(log, &entry);
        if (entry.start < marked)
            *mark = log->size;
    }
    counted_drop(full);
    return log;
}

void proc_log_append(proc_log_t **log, const bytes_t *packed, size_t *mark)
{
    proc_data_entry_t fresh;
    reader_t in = reader_on(packed->data, packed->size);
    if (!proc_entry_read(&in, &fresh))
        return;
    if (!*log)
        *log = log_new(MAX(packed->size, FIRST_CAPACITY));
    else if ((*log)->size + packed->size > (*log)->capacity)
        *log = compacted(*log, &fresh, mark);
    add_entry(*log, &fresh);
}

proc_log_t *proc_log_continue(proc_data_t base, size_t kept, const char *more, size_t size)
{
    proc_log_t *log = log_of(base);
    size_t known = log ? MIN(log->size - kept, size) : 0;
    if (log && kept + size <= log->capacity &&
        (!known || memcmp(log->bytes + kept, more, known) == 0)) {
        counted_hold(log);
    } else {
        log = log_new(2 * (kept + size));
        add_bytes(log, base.bytes, kept);
        known = 0;
    }
    log->all_exported = false;
    if (size > known)
        add_bytes(log, more + known, size - known);
    return log;
}

void proc_data_export(proc_data_t proc_data, size_t from, writer_t *out)
{
    const proc_log_t *log = log_of(proc_data);
    if (log && log->all_exported)
        bytes_add(&out->bytes, proc_data.bytes + from, proc_data.size - from);
    else if (proc_data.size > from)
        proc_entries_export(proc_data.bytes + from, proc_data.size - from, out);
}

bool proc_data_is_long(proc_data_t proc_data)
{
    if (proc_data.size <= SHORT_BYTES)
        return false;
    reader_t in = reader_on(proc_data.bytes, proc_data.size);
    size_t count = 0;
    for (proc_data_entry_t entry; count <= FEW_ENTRIES && proc_entry_read(&in, &entry);)
        count++;
    return count > FEW_ENTRIES;
}

static proc_data_entry_t entry_at(const proc_log_t *log, size_t place)
{
    proc_data_entry_t entry = {0};
    reader_t in = reader_on(log->bytes + place, log->size - place);
    proc_entry_read(&in, &entry);
    return entry;
}

/* NULL if the index has not got to that slot. */
static proc_log_slot_t *slot_of(const proc_log_t *log, const proc_data_entry_t *entry)
{
    proc_log_slot_t *slot = map_get(&log->index->slots, TEXT_KEY(entry->key));
    for (; slot; slot = slot->next) {
        proc_data_entry_t first = entry_at(log, slot->places[0]);
        if (proc_entry_replaces(entry, &first))
            break;
    }
    return slot;
}

/* One that covers the view, or NULL if the view is to be read through. */
static const proc_log_index_t *index_of(proc_data_t proc_data, size_t size)
{
    proc_log_t *log = size > SHORT_BYTES ? log_of(proc_data) : NULL;
    if (!log || (!log->index && !proc_data_is_long(proc_log_view(log, size))))
        return NULL;
    proc_log_index_t *index = log->index = log->index ? log->index : NEW(proc_log_index_t);
    reader_t in = reader_on(log->bytes + index->indexed, size - MIN(size, index->indexed));
    for (proc_data_entry_t entry; proc_entry_read(&in, &entry);) {
        proc_log_slot_t *slot = slot_of(log, &entry);
        if (!slot) {
            slot = NEW(proc_log_slot_t);
            slot->next = map_put(&index->slots, TEXT_KEY(entry.key), slot);
        }
        *PUSH(slot->places, slot->count) = index->indexed;
        index->indexed = (size_t)(entry.end - log->bytes);
    }
    return index;
}

/* How many of the slot's entries begin before that place. */
static size_t count_before(const proc_log_slot_t *slot, size_t place)
{
    size_t low = 0, high = slot->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (slot->places[middle] < place)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

proc_data_cursor_t proc_data_from(proc_data_t proc_data, size_t from)
{
    proc_data_cursor_t cursor = {.proc_data = proc_data,
                                 .in = reader_on(proc_data.bytes, proc_data.size),
                                 .index = index_of(proc_data, proc_data.size)};
    read_raw(&cursor.in, from);
    return cursor;
}

proc_data_cursor_t proc_data_under(proc_data_t proc_data, const char *key)
{
    proc_data_cursor_t cursor = proc_data_from(proc_data, 0);
    cursor.key = key;
    if (cursor.index)
        cursor.slot = map_get(&cursor.index->slots, TEXT_KEY(key));
    return cursor;
}

/* Of the entry that the cursor has just read. */
static bool is_replaced(const proc_data_cursor_t *cursor, const proc_data_entry_t *entry)
{
    if (cursor->index) {
        const proc_log_t *log = cursor->proc_data.holder;
        const proc_log_slot_t *slot = slot_of(log, entry);
        return log->bytes + slot->places[count_before(slot, cursor->proc_data.size) - 1] !=
               entry->start;
    }
    reader_t rest = cursor->in;
    for (proc_data_entry_t later; proc_entry_read(&rest, &later);)
        if (proc_entry_replaces(&later, entry))
            return true;
    return false;
}

bool proc_data_step(proc_data_cursor_t *cursor, proc_data_entry_t *entry)
{
    if (!cursor->index || !cursor->key) {
        while (proc_entry_read(&cursor->in, entry))
            if ((!cursor->key || strcmp(entry->key, cursor->key) == 0) &&
                !is_replaced(cursor, entry))
                return true;
        return false;
    }
    while (cursor->slot) {
        const proc_log_slot_t *slot = cursor->slot;
        size_t count = count_before(slot, cursor->proc_data.size);
        cursor->slot = slot->next;
        if (!count)
            continue;
        *entry = entry_at(cursor->proc_data.holder, slot->places[count - 1]);
        return true;
    }
    return false;
}

size_t proc_data_unchanged_until(proc_data_t proc_data, const char *key)
{
    const proc_log_t *log = log_of(proc_data);
    const proc_log_index_t *index = log ? index_of(proc_data, log->size) : NULL;
    if (!index)
        return proc_data.size;
    size_t until = log->size;
    for (const proc_log_slot_t *slot = map_get(&index->slots, TEXT_KEY(key)); slot;
         slot = slot->next) {
        size_t count = count_before(slot, proc_data.size);
        if (count < slot->count)
            until = MIN(until, slot->places[count]);
    }
    return until;
}
