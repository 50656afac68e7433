#include "conformance/explore/search.h"

#include "conformance/explore/signature.h"
#include "conformance/run/workers.h"

#include <inttypes.h>
#include <sys/mman.h>

enum { MOST_BATCHES = 200 };

/* Until the end, schedules go by their places in the range, not by their numbers. */
typedef struct {
    const subject_t *subject;
    const search_t *search;
    uint64_t batch_size;
    _Atomic uint64_t *last; /* the last place that is still wanted; shared by the workers */
} hunt_t;

static uint64_t number_at(const search_t *search, uint64_t place)
{
    return (search->first + place) & INT64_MAX;
}

static void count_in(map_t *kinds, kind_t more)
{
    uint64_t key[] = {more.signature, more.verdict};
    kind_t *kind = map_get(kinds, key, sizeof(key));
    if (kind)
        kind->count += more.count;
    else
        map_put(kinds, key, sizeof(key), mem_copy(&more, sizeof(more)));
}

static void stop_at(const hunt_t *hunt, uint64_t place)
{
    uint64_t last = *hunt->last;
    while (place < last && !atomic_compare_exchange_weak(hunt->last, &last, place))
        continue;
}

/* Yields the batch's kinds, in the order that they first came. */
static json_t *run_batch(const void *context, size_t batch)
{
    const hunt_t *hunt = context;
    map_t kinds = {0};
    for (uint64_t place = batch * hunt->batch_size;
         place < (batch + 1) * hunt->batch_size && place <= *hunt->last; place++) {
        attempt_t attempt = attempt_numbered(hunt->subject, number_at(hunt->search, place));
        const outcome_t *outcome = &attempt.outcome;
        verdict_t verdict = outcome->refused ? VERDICT_ERROR : outcome->verdict;
        count_in(&kinds, (kind_t){outcome_signature(outcome), verdict, 1, place});
        if (verdict == VERDICT_ERROR || (attempt_failed(&attempt) && !hunt->search->keep_going))
            stop_at(hunt, place);
        attempt_release(&attempt);
    }
    json_t *list = json_array();
    const kind_t *kind;
    MAP_EACH (&kinds, kind)
        json_array_append_new(list, json_pack("[I, i, I, I]", (json_int_t)kind->signature,
                                              (int)kind->verdict, (json_int_t)kind->count,
                                              (json_int_t)kind->example));
    map_clear(&kinds, free);
    return list;
}

static json_t *lose_batch(const void *context, size_t batch, char *cause)
{
    const hunt_t *hunt = context;
    json_t *text = json_sprintf("pmixsim: the batch of schedules from %" PRIu64 " on: %s",
                                number_at(hunt->search, batch * hunt->batch_size), cause);
    free(cause);
    return text;
}

static void merge_batch(map_t *kinds, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_int_t signature = 0, count = 0, example = 0;
        int verdict = 0;
        json_unpack(json_array_get(list, i), "[I, i, I, I]", &signature, &verdict, &count,
                    &example);
        count_in(kinds, (kind_t){(uint64_t)signature, (verdict_t)verdict, (uint64_t)count,
                                 (uint64_t)example});
    }
}

static int commonest_first(const void *a, const void *b)
{
    const kind_t *one = a, *other = b;
    if (one->count != other->count)
        return one->count > other->count ? -1 : 1;
    return (one->example > other->example) - (one->example < other->example);
}

static void take_census(const search_t *search, const map_t *kinds, census_t *census)
{
    kind_t *kind;
    MAP_EACH (kinds, kind) {
        if (kind->verdict == VERDICT_ERROR || (kind->verdict >= VERDICT_HANG && !census->failed)) {
            census->failed = true;
            census->verdict = kind->verdict;
            census->failure = number_at(search, kind->example);
        }
        census->runs += kind->count;
        kind->example = number_at(search, kind->example);
        *PUSH(census->kinds, census->kind_count) = *kind;
    }
    if (census->kinds)
        qsort(census->kinds, census->kind_count, sizeof(kind_t), commonest_first);
}

char *search_run(const subject_t *subject, const search_t *search, census_t *census)
{
    hunt_t hunt = {
        subject, search, (search->runs + MOST_BATCHES - 1) / MOST_BATCHES,
        mmap(NULL, sizeof(*hunt.last), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    if (hunt.last == MAP_FAILED)
        mem_exhausted();
    *hunt.last = search->runs - 1;
    tasks_t tasks = {.count = (search->runs + hunt.batch_size - 1) / hunt.batch_size,
                     .run = run_batch,
                     .lost = lose_batch,
                     .context = &hunt,
                     .unit = "schedules",
                     .units = search->runs};
    if (search->jobs > 1)
        tasks.width = search->jobs < tasks.count ? search->jobs : tasks.count;
    json_t *batches = json_array();
    map_t kinds = {0};
    char *error = NULL;
    workers_run(&tasks, batches);
    for (size_t i = 0; i <= *hunt.last / hunt.batch_size && !error; i++) {
        error = mem_strdup(json_string_value(json_array_get(batches, i)));
        merge_batch(&kinds, json_array_get(batches, i));
    }
    *census = (census_t){0};
    take_census(search, &kinds, census);
    map_clear(&kinds, free);
    json_decref(batches);
    munmap((void *)hunt.last, sizeof(*hunt.last));
    return error;
}
