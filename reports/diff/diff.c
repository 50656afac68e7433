/* Pairs the runs, and then their cases. */
#include "reports/diff/diff.h"

#include "reports/format/document.h"
#include "reports/format/harm.h"
#include "reports/format/memory.h"

#include <string.h>

/* What two runs may have in common. */
enum { SAME_KIND = 1, SAME_NAME = 2, SAME_PROFILE = 4, SAME_VERSION = 8, SAME_SEED = 16 };

static unsigned if_equal(const json_t *a, const json_t *b, const char *member, unsigned bit)
{
    return json_equal(json_object_get(a, member), json_object_get(b, member)) ? bit : 0;
}

static unsigned likeness(const json_t *a, const json_t *b)
{
    const json_t *first = json_object_get(a, "target"), *second = json_object_get(b, "target");
    return if_equal(first, second, "kind", SAME_KIND) | if_equal(first, second, "name", SAME_NAME) |
           if_equal(first, second, "version", SAME_VERSION) |
           if_equal(a, b, "profile", SAME_PROFILE) | if_equal(a, b, "seed", SAME_SEED);
}

/* How many of the runs have that in common with `run`, and where the first of them is. One that
 * has been paired is null. */
static size_t count_alike(const json_t *runs, const json_t *run, unsigned common, size_t *first)
{
    size_t count = 0;
    for (size_t i = json_array_size(runs); i-- > 0;) {
        const json_t *other = json_array_get(runs, i);
        if (!json_is_null(other) && (likeness(run, other) & common) == common) {
            *first = i;
            count++;
        }
    }
    return count;
}

/* Gives partners to the diff's old runs, and makes them null in both arrays. Runs of one target
 * and profile go in their order; any others only if there is no choice. */
static void pair_runs(diff_t *diff, json_t *old_left, json_t *new_left)
{
    enum { SAME_RUN = SAME_KIND | SAME_NAME | SAME_PROFILE };

    static const unsigned rounds[] = {SAME_RUN | SAME_VERSION | SAME_SEED, SAME_RUN,
                                      SAME_KIND | SAME_PROFILE, SAME_KIND | SAME_NAME, 0};
    for (size_t round = 0; round < sizeof(rounds) / sizeof(rounds[0]); round++) {
        for (size_t i = 0, partner = 0, unused; i < diff->count; i++) {
            run_difference_t *run = &diff->runs[i];
            unsigned common = rounds[round];
            size_t choices = run->after ? 0 : count_alike(new_left, run->before, common, &partner);
            if (!choices ||
                ((common & SAME_RUN) != SAME_RUN &&
                 (choices > 1 || count_alike(old_left, run->before, common, &unused) > 1)))
                continue;
            run->after = json_array_get(new_left, partner);
            json_array_set_new(new_left, partner, json_null());
            json_array_set_new(old_left, i, json_null());
        }
    }
}

static int compare(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static const json_t *latest(const case_difference_t *difference)
{
    return difference->after ? difference->after : difference->before;
}

static harm_t harm_now(const case_difference_t *difference)
{
    return result_failed(difference->after) ? result_harm(difference->after) : HARMS;
}

static int by_change(const void *first, const void *second)
{
    const case_difference_t *a = first, *b = second;
    int order = compare(a->change, b->change);
    if (!order && a->change != CASE_SAME)
        order = compare(harm_now(a), harm_now(b));
    return order ? order : strverscmp(json_field(latest(a), "id"), json_field(latest(b), "id"));
}

static void pair_cases(run_difference_t *run)
{
    json_t *before = results_by_id(run->before), *after = results_by_id(run->after), *result;
    const char *id;
    run->cases = need_memory(
        calloc(json_object_size(before) + json_object_size(after) + 1, sizeof(*run->cases)));
    json_object_foreach (before, id, result) {
        run->cases[run->count++] = case_difference(result, json_object_get(after, id));
    }
    json_object_foreach (after, id, result) {
        if (!json_object_get(before, id))
            run->cases[run->count++] = case_difference(NULL, result);
    }
    qsort(run->cases, run->count, sizeof(*run->cases), by_change);
    json_decref(before);
    json_decref(after);
}

static void note_shards(json_t *notes, const char *age, const json_t *document)
{
    const json_t *shard = json_object_get(document, "shard");
    if (shard)
        json_array_append_new(notes,
                              json_sprintf("the %s run is not whole: it has %zu of %lld shards",
                                           age, json_array_size(json_object_get(shard, "parts")),
                                           json_integer_value(json_object_get(shard, "of"))));
}

static void note_cases(run_difference_t *run)
{
    size_t only_old = 0, only_new = 0, rewritten = 0;
    for (const case_difference_t *one = run->cases; one < run->cases + run->count; one++) {
        only_old += !one->after;
        only_new += !one->before;
        rewritten += case_was_changed(one->before, one->after);
    }
    if (only_old || only_new)
        json_array_append_new(run->notes,
                              json_sprintf("the selections of cases differ: %zu only in the old "
                                           "run, %zu only in the new, %zu in both",
                                           only_old, only_new, run->count - only_old - only_new));
    if (rewritten)
        json_array_append_new(run->notes, json_sprintf("the text of %zu of the cases has been "
                                                       "changed between the runs",
                                                       rewritten));
}

static void note_runs(run_difference_t *run)
{
    run->notes = json_array();
    if (!run->before || !run->after) {
        json_array_append_new(
            run->notes, json_sprintf("no %s run stands for this one", run->before ? "new" : "old"));
        return;
    }
    unsigned common = likeness(run->before, run->after);
    if (!(common & SAME_KIND))
        json_array_append_new(
            run->notes, json_sprintf("the kinds of target differ: %s, then %s",
                                     json_field(json_object_get(run->before, "target"), "kind"),
                                     json_field(json_object_get(run->after, "target"), "kind")));
    if (!(common & SAME_PROFILE))
        json_array_append_new(
            run->notes,
            json_sprintf("the profiles differ: %s, then %s; so the runs were judged by other rules",
                         json_field(run->before, "profile"), json_field(run->after, "profile")));
    if (!(common & SAME_SEED))
        json_array_append_new(
            run->notes, json_sprintf("the seeds differ: %lld, then %lld",
                                     json_integer_value(json_object_get(run->before, "seed")),
                                     json_integer_value(json_object_get(run->after, "seed"))));
    note_shards(run->notes, "old", run->before);
    note_shards(run->notes, "new", run->after);
    note_cases(run);
}

diff_t diff_new(const json_t *old_runs, const json_t *new_runs)
{
    json_t *old_left = json_copy((json_t *)old_runs), *new_left = json_copy((json_t *)new_runs),
           *document;
    diff_t diff = {.runs =
                       need_memory(calloc(json_array_size(old_runs) + json_array_size(new_runs) + 1,
                                          sizeof(run_difference_t)))};
    size_t i;
    json_array_foreach (old_runs, i, document) {
        diff.runs[diff.count++].before = document;
    }
    pair_runs(&diff, old_left, new_left);
    json_array_foreach (new_left, i, document) {
        if (!json_is_null(document))
            diff.runs[diff.count++].after = document;
    }
    for (run_difference_t *run = diff.runs; run < diff.runs + diff.count; run++) {
        pair_cases(run);
        note_runs(run);
        for (const case_difference_t *one = run->cases; one < run->cases + run->count; one++) {
            diff.totals[one->change]++;
            diff.new_failures += one->change == CASE_NEW && result_failed(one->after);
        }
    }
    json_decref(old_left);
    json_decref(new_left);
    return diff;
}

void diff_release(diff_t *diff)
{
    for (size_t i = 0; i < diff->count; i++) {
        json_decref(diff->runs[i].notes);
        free(diff->runs[i].cases);
    }
    free(diff->runs);
    *diff = (diff_t){0};
}

bool diff_has_regression(const diff_t *diff)
{
    for (case_change_t change = 0; change < CASE_CHANGES; change++)
        if (diff->totals[change] && change_is_regression(change))
            return true;
    return false;
}
