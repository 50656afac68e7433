#include "conformance/explore/search.h"

#include "conformance/explore/signature.h"
#include "conformance/run/workers.h"

#include <assert.h>
#include <inttypes.h>
#include <sys/mman.h>

/* Batches are cut by the number of runs alone, and merged in order, so the number of workers cannot
 * change what is found. */
enum { MOST_BATCHES = 200 };

/* Until the end, schedules go by their places in the range, not by their numbers. */
typedef struct {
    const attempt_subject_t *subject;
    const search_plan_t *search;
    uint64_t batch_size;
    _Atomic uint64_t *last; /* the last place that is still wanted; shared by the workers */
} search_state_t;

static uint64_t number_at(const search_plan_t *search, uint64_t place)
{
    return (search->first + place) & INT64_MAX;
}

static void count_in(map_t *tallies, schedule_tally_t more)
{
    uint64_t key[] = {more.signature, more.verdict};
    schedule_tally_t *tally = map_get(tallies, key, sizeof(key));
    if (tally)
        tally->count += more.count;
    else
        map_put(tallies, key, sizeof(key), mem_copy(&more, sizeof(more)));
}

/* Only ever lowers the last place, so every schedule before the first failure is run. */
static void stop_at(const search_state_t *state, uint64_t place)
{
    uint64_t last = *state->last;
    while (place < last && !atomic_compare_exchange_weak(state->last, &last, place))
        continue;
}

/* Yields the batch's tallies, in the order that they first came. */
static json_t *run_batch(const void *context, size_t batch)
{
    const search_state_t *state = context;
    map_t tallies = {0};
    for (uint64_t place = batch * state->batch_size;
         place < (batch + 1) * state->batch_size && place <= *state->last; place++) {
        attempt_t attempt = attempt_numbered(state->subject, number_at(state->search, place));
        const outcome_t *outcome = &attempt.outcome;
        verdict_t verdict = counted_verdict(outcome);
        count_in(&tallies, (schedule_tally_t){outcome_signature(outcome), verdict, 1, place});
        if (verdict == VERDICT_ERROR || (attempt_failed(&attempt) && !state->search->keep_going))
            stop_at(state, place);
        attempt_release(&attempt);
    }
    json_t *list = json_array();
    const schedule_tally_t *tally;
    MAP_EACH (&tallies, tally)
        json_array_append_new(list, json_pack("[I, i, I, I]", (json_int_t)tally->signature,
                                              (int)tally->verdict, (json_int_t)tally->count,
                                              (json_int_t)tally->example));
    map_clear(&tallies, free);
    return list;
}

static json_t *lose_batch(const void *context, size_t batch, char *cause)
{
    const search_state_t *state = context;
    json_t *text = json_sprintf("pmixsim: the batch of schedules from %" PRIu64 " on: %s",
                                number_at(state->search, batch * state->batch_size), cause);
    free(cause);
    return text;
}

static void merge_batch(map_t *tallies, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_int_t signature = 0, count = 0, example = 0;
        int verdict = 0;
        json_unpack(json_array_get(list, i), "[I, i, I, I]", &signature, &verdict, &count,
                    &example);
        count_in(tallies, (schedule_tally_t){(uint64_t)signature, (verdict_t)verdict,
                                             (uint64_t)count, (uint64_t)example});
    }
}

static int commonest_first(const void *a, const void *b)
{
    const schedule_tally_t *one = a, *other = b;
    if (one->count != other->count)
        return one->count > other->count ? -1 : 1;
    return (one->example > other->example) - (one->example < other->example);
}

static void sum_up(const search_plan_t *search, const map_t *tallies, search_result_t *found)
{
    schedule_tally_t *tally;
    MAP_EACH (tallies, tally) {
        if (tally->verdict == VERDICT_ERROR || (tally->verdict >= VERDICT_HANG && !found->failed)) {
            found->failed = true;
            found->verdict = tally->verdict;
            found->failure = number_at(search, tally->example);
        }
        found->runs += tally->count;
        tally->example = number_at(search, tally->example);
        *PUSH(found->tallies, found->tally_count) = *tally;
    }
    if (found->tallies)
        qsort(found->tallies, found->tally_count, sizeof(schedule_tally_t), commonest_first);
}

char *search_run(const attempt_subject_t *subject, const search_plan_t *search,
                 search_result_t *found)
{
    assert(search->runs > 0);
    search_state_t state = {
        subject, search, (search->runs + MOST_BATCHES - 1) / MOST_BATCHES,
        mmap(NULL, sizeof(*state.last), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    if (state.last == MAP_FAILED)
        mem_exhausted();
    *state.last = search->runs - 1;
    tasks_t tasks = {.count = (search->runs + state.batch_size - 1) / state.batch_size,
                     .run = run_batch,
                     .lost = lose_batch,
                     .context = &state,
                     .unit = "schedules",
                     .units = search->runs};
    if (search->jobs > 1)
        tasks.width = search->jobs < tasks.count ? search->jobs : tasks.count;
    json_t *batches = json_array();
    map_t tallies = {0};
    char *error = NULL;
    workers_run(&tasks, batches);
    for (size_t i = 0; i <= *state.last / state.batch_size && !error; i++) {
        error = mem_strdup(json_string_value(json_array_get(batches, i)));
        merge_batch(&tallies, json_array_get(batches, i));
    }
    *found = (search_result_t){0};
    sum_up(search, &tallies, found);
    map_clear(&tallies, free);
    json_decref(batches);
    munmap((void *)state.last, sizeof(*state.last));
    return error;
}
