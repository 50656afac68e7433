#include "conformance/explore/every_outcome.h"

#include "conformance/explore/contrast.h"
#include "conformance/targets/remarks.h"

#include <inttypes.h>

/* Each takes a run with a trace. */
enum { MOST_CONTRASTED = 200 };

const found_outcome_t *every_outcome_failure(const exhaustive_result_t *found)
{
    const found_outcome_t *failure = NULL;
    for (size_t i = 0; i < found->outcome_count; i++) {
        verdict_t verdict = found->outcomes[i].verdict;
        if (verdict == VERDICT_ERROR || (verdict >= VERDICT_HANG && !failure))
            failure = &found->outcomes[i];
    }
    return failure;
}

static json_t *outcome_json(const attempt_subject_t *subject, const found_outcome_t *outcome)
{
    json_t *entry = json_pack("{s:s, s:I}", "verdict", verdict_names[outcome->verdict], "count",
                              (json_int_t)outcome->count);
    if (outcome->verdict != VERDICT_PASS)
        json_object_set_new(
            entry, "message",
            schedule_message(subject, (known_schedule_t){.given = &outcome->example}));
    return entry;
}

json_t *every_outcome_json(const attempt_subject_t *subject, const exhaustive_result_t *found)
{
    json_t *outcomes = json_array();
    known_schedule_t schedules[MOST_CONTRASTED];
    size_t count = 0;
    uint64_t failed = 0;
    for (size_t i = 0; i < found->outcome_count; i++) {
        const found_outcome_t *outcome = &found->outcomes[i];
        json_array_append_new(outcomes, outcome_json(subject, outcome));
        failed += outcome->verdict >= VERDICT_HANG ? outcome->count : 0;
        if (count < MOST_CONTRASTED)
            schedules[count++] = (known_schedule_t){.given = &outcome->example};
    }
    json_t *differences = count > 1 ? contrast(subject, schedules, count) : NULL;
    for (size_t i = 0; differences && i < count; i++)
        json_object_set(json_array_get(outcomes, i), "differences", json_array_get(differences, i));
    json_decref(differences);
    return json_pack("{s:b, s:I, s:I, s:I, s:o}", "exhaustive", true, "runs",
                     (json_int_t)found->runs, "failed", (json_int_t)failed, "distinct",
                     (json_int_t)found->outcome_count, "outcomes", outcomes);
}

static json_t *why_stopped(const exhaustive_result_t *found)
{
    static const char *const causes[] = {[STOPPED_AT_LIMIT] = "at its limit of runs",
                                         [STOPPED_BY_SIGNAL] = "when it was interrupted",
                                         [STOPPED_BY_OUTCOMES] = "at its limit of outcomes",
                                         [STOPPED_BY_ERROR] = "at a run that could not be judged"};
    return json_sprintf("%" PRIu64
                        " order%s that it knew of, and any that %s to: the search stopped %s",
                        found->open, found->open == 1 ? "" : "s",
                        found->open == 1 ? "this leads" : "these lead", causes[found->stopped]);
}

void every_outcome_note_extent(const exhaustive_result_t *found, json_t *exploration,
                               outcome_t *outcome)
{
    json_t *left = json_array();
    if (found->stopped)
        json_array_append_new(left, why_stopped(found));
    if (found->left_out & LEFT_MPI)
        json_array_append_new(left, json_string("the other orders of a run that uses Open MPI, "
                                                "whose threads poll for as long as they are let"));
    if (found->left_out & LEFT_LONG)
        json_array_append_new(left,
                              json_sprintf("the other orders of a run that takes over %d turns, or "
                                           "has over %d races or %d choices",
                                           MOST_ORDERED_TURNS, MOST_REVERSALS, MOST_OPEN_CHOICES));
    if (found->left_out & LEFT_WIDE)
        json_array_append_new(
            left, json_sprintf("the other orders of a run in which over %d tasks wait at once",
                               MOST_ORDERED_TASKS));
    if (found->left_out & LEFT_UNREPEATABLE)
        json_array_append_new(
            left, json_string("the orders after a run that died, or did not repeat an earlier one; "
                              "it may depend on something that is not simulated, such as a file"));
    json_object_set_new(exploration, "complete", json_boolean(exhaustive_is_complete(found)));
    if (json_array_size(left))
        json_object_set(exploration, "left_out", left);
    bytes_t warnings = {0};
    if (outcome->warnings)
        bytes_print(&warnings, "%s", outcome->warnings);
    for (size_t i = 0; i < json_array_size(left); i++)
        bytes_print(&warnings, "%s" WARNING_LABEL "left out: %s", warnings.size ? "\n" : "",
                    json_string_value(json_array_get(left, i)));
    free(outcome->warnings);
    outcome->warnings = warnings.data;
    json_decref(left);
}
