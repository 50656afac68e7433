#include "sim/host/watches.h"

#include <pmixsim/types.h>
#include <sys/param.h>
#include <utlist.h>

typedef struct {
    uint32_t job, rank; /* NOWHERE for all */
} subject_t;

typedef struct watch_entry {
    struct watch_entry *prev, *next; /* of one subject */
    struct watch_entry *earlier;     /* of one watch */
    subject_t subject;
    uint64_t serial;
} watch_entry_t;

struct watch {
    watches_t *watches;
    void *owner;
    uint64_t serial;
    watch_entry_t *latest;
};

watch_t *watch_new(watches_t *watches, void *owner)
{
    watch_t *watch = NEW(watch_t);
    *watch = (watch_t){.watches = watches, .owner = owner, .serial = ++watches->last_serial};
    map_put(&watches->by_serial, &watch->serial, sizeof(watch->serial), watch);
    return watch;
}

static watch_entry_t *entries_for(const watches_t *watches, subject_t subject)
{
    return map_get(&watches->by_subject, &subject, sizeof(subject));
}

static void add_subject(watch_t *watch, subject_t subject)
{
    watch_entry_t *list = entries_for(watch->watches, subject), *entry = NEW(watch_entry_t);
    *entry = (watch_entry_t){.earlier = watch->latest, .subject = subject, .serial = watch->serial};
    watch->latest = entry;
    DL_APPEND(list, entry);
    map_put(&watch->watches->by_subject, &subject, sizeof(subject), list);
}

void watch_ranks(watch_t *watch, const cluster_job_t *job, uint32_t first, uint32_t count)
{
    if (count == job->size)
        add_subject(watch, (subject_t){job->index, NOWHERE});
    else
        for (uint32_t rank = first; rank < first + count; rank++)
            add_subject(watch, (subject_t){job->index, rank});
}

void watch_spans(watch_t *watch, const cluster_t *cluster, spans_t spans)
{
    for (size_t i = 0; i < spans.count; i++) {
        for (uint32_t process = spans.items[i].first; process < spans.items[i].end;) {
            const cluster_job_t *job = cluster_job_of(cluster, process);
            uint32_t end = MIN(spans.items[i].end, job->first_process + job->size);
            watch_ranks(watch, job, process - job->first_process, end - process);
            process = end;
        }
    }
}

void watch_end(watch_t *watch)
{
    if (!watch)
        return;
    map_t *subjects = &watch->watches->by_subject;
    for (watch_entry_t *entry = watch->latest, *earlier; entry; entry = earlier) {
        watch_entry_t *list = entries_for(watch->watches, entry->subject);
        earlier = entry->earlier;
        DL_DELETE(list, entry);
        if (list)
            map_put(subjects, &entry->subject, sizeof(subject_t), list);
        else
            map_remove(subjects, &entry->subject, sizeof(subject_t));
        free(entry);
    }
    map_remove(&watch->watches->by_serial, &watch->serial, sizeof(watch->serial));
    free(watch);
}

static int by_serial(const void *a, const void *b)
{
    return item_compare(PMIX_UINT64, a, b);
}

watch_walk_t watches_of(const watches_t *watches, const cluster_job_t *job, uint32_t rank)
{
    const subject_t subjects[] = {{job->index, rank}, {job->index, NOWHERE}};
    watch_walk_t walk = {.watches = watches};
    const watch_entry_t *entry;
    for (size_t i = 0; i < COUNT_OF(subjects); i++)
        DL_FOREACH (entries_for(watches, subjects[i]), entry)
            *PUSH(walk.serials, walk.count) = entry->serial;
    if (walk.serials)
        qsort(walk.serials, walk.count, sizeof(uint64_t), by_serial);
    return walk;
}

void *watch_step(watch_walk_t *walk)
{
    while (walk->done < walk->count) {
        const uint64_t *serial = &walk->serials[walk->done++];
        const watch_t *watch = map_get(&walk->watches->by_serial, serial, sizeof(*serial));
        if (watch && (serial == walk->serials || serial[-1] != *serial))
            return watch->owner;
    }
    free(walk->serials);
    return NULL;
}
