#include "api/keyval/versions.h"

/* A poster that keeps replacing a value keeps moving to new logs. After this many, a reader no
 * longer holds each, but copies what it has not seen before into a log of its own. */
enum { FEW_RUNS = 8 };

typedef struct later_versions {
    data_version_t *items;
    unsigned runs;
    proc_data_t copied; /* the poster's data that the last version was copied from, if it was */
} later_versions_t;

data_version_t versions_at(const versions_t *versions, size_t n)
{
    return n ? versions->later->items[n - 1]
             : (data_version_t){versions->first, versions->first_reader, 0};
}

void versions_drop(versions_t *versions)
{
    for (size_t n = 0; n < versions->count; n++)
        counted_drop(versions_at(versions, n).proc_data.holder);
    if (versions->later) {
        counted_drop(versions->later->copied.holder);
        free(versions->later->items);
        free(versions->later);
    }
    *versions = (versions_t){.rank = versions->rank};
}

static bool has_slot(proc_data_t proc_data, const proc_data_entry_t *entry)
{
    proc_data_cursor_t cursor = proc_data_under(proc_data, entry->key);
    for (proc_data_entry_t other; proc_data_step(&cursor, &other);)
        if (proc_entry_replaces(entry, &other))
            return true;
    return false;
}

/* The last copy and what `fresh` adds to it, which the caller holds. A value that has only been
 * replaced would never be read. */
static proc_data_t copy_news(later_versions_t *later, proc_data_t copy, proc_data_t fresh)
{
    bytes_t news = {0};
    size_t from = copy.holder && later->copied.bytes == fresh.bytes ? later->copied.size : 0;
    proc_data_cursor_t cursor = proc_data_from(fresh, from < fresh.size ? from : fresh.size);
    for (proc_data_entry_t entry; proc_data_step(&cursor, &entry);)
        if (!has_slot(copy, &entry))
            bytes_add(&news, entry.start, (size_t)(entry.end - entry.start));
    counted_hold(fresh.holder);
    counted_drop(later->copied.holder);
    later->copied = fresh;
    copy = proc_log_view(proc_log_continue(copy, copy.size, news.data, news.size),
                         copy.size + news.size);
    free(news.data);
    return copy;
}

void versions_add(versions_t *versions, proc_data_t proc_data, reader_location_t reader)
{
    if (!versions->count) {
        counted_hold(proc_data.holder);
        *versions = (versions_t){
            .first = proc_data, .count = 1, .first_reader = reader, .rank = versions->rank};
        return;
    }
    data_version_t last = versions_at(versions, versions->count - 1);
    later_versions_t *later = versions->later;
    if (later && later->runs > FEW_RUNS)
        proc_data = copy_news(later,
                              later->copied.holder && last.reader == reader ? last.proc_data
                                                                            : (proc_data_t){0},
                              proc_data);
    else
        counted_hold(proc_data.holder);
    bool same = last.proc_data.bytes == proc_data.bytes && last.reader == reader;
    if (same && last.proc_data.size >= proc_data.size) {
        counted_drop(proc_data.holder);
        return;
    }
    if (!later)
        later = versions->later = NEW(later_versions_t);
    size_t count = versions->count - 1;
    *PUSH(later->items, count) =
        (data_version_t){proc_data, reader, same ? last.run : versions->count};
    later->runs += !same;
    versions->count++;
}

size_t versions_next(const versions_t *versions, size_t n, const char *key)
{
    size_t low = n + 1, high = versions->count;
    if (low == high)
        return low;
    data_version_t version = versions_at(versions, n);
    size_t until = proc_data_unchanged_until(version.proc_data, key);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        data_version_t other = versions_at(versions, middle);
        if (other.run == version.run && other.proc_data.size <= until)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void versions_list(const versions_t *versions, infos_t directives, proc_data_listing_t *listing)
{
    for (size_t n = 0; n < versions->count; n++) {
        data_version_t version = versions_at(versions, n);
        size_t from = version.run == n ? 0 : versions_at(versions, n - 1).proc_data.size;
        proc_data_list(version.proc_data, from, directives, version.reader, listing);
    }
}
