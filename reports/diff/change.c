#include "reports/diff/change.h"

#include "reports/format/document.h"
#include "reports/format/harm.h"

#include <string.h>

const case_change_info_t case_changes[CASE_CHANGES] = {
    [CASE_WORSE] = {"worse", "WORSE", "Worse"},
    [CASE_LOST] = {"lost", "LOST", "Lost"},
    [CASE_CHANGED] = {"changed", "CHANGED", "Changed"},
    [CASE_BETTER] = {"better", "BETTER", "Better"},
    [CASE_NEW] = {"new", "NEW", "New"},
    [CASE_SAME] = {"same", "SAME", "The same"}};

bool change_is_regression(case_change_t change)
{
    return change == CASE_WORSE || change == CASE_LOST;
}

static bool is_judged(result_kind_t kind)
{
    return kind != SKIPPED && kind != IN_ERROR;
}

/* The two differ. */
static case_change_t change_of_verdict(result_kind_t before, result_kind_t after)
{
    if (is_judged(before) && !is_judged(after))
        return CASE_LOST;
    if (!is_judged(after))
        return after == IN_ERROR ? CASE_WORSE : CASE_CHANGED;
    if (!is_judged(before))
        return after == PASSED ? CASE_BETTER : CASE_NEW;
    /* To give up what it did with only a warning is a loss, and to give up what failed is no gain.
     */
    if (after == UNSUPPORTED)
        return before == PASSED || before == WARNED ? CASE_WORSE : CASE_CHANGED;
    if (before == UNSUPPORTED && after == WARNED)
        return CASE_CHANGED;
    return result_kinds[after].severity > result_kinds[before].severity ? CASE_WORSE : CASE_BETTER;
}

/* A bit for each verdict that its repeats gave. */
static unsigned verdicts_of(const json_t *result)
{
    unsigned verdicts = 1U << result_kind(result);
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        if (json_object_get(json_object_get(result, "flaky"), result_kinds[kind].name))
            verdicts |= 1U << kind;
    return verdicts;
}

/* One entry of an expectation file lists both a pass and the other verdict. */
static bool is_known_to_vary(const json_t *before, const json_t *after)
{
    return (result_kind(before) == PASSED || result_kind(after) == PASSED) &&
           json_is_true(json_object_get(before, "expected")) &&
           json_is_true(json_object_get(after, "expected")) && *json_field(before, "known") &&
           strcmp(json_field(before, "known"), json_field(after, "known")) == 0;
}

static void set_change(case_difference_t *difference, case_change_t change, const char *why)
{
    difference->change = change;
    difference->why = why;
}

static void compare_verdicts(case_difference_t *difference)
{
    const json_t *before = difference->before, *after = difference->after;
    difference->change = change_of_verdict(result_kind(before), result_kind(after));
    if (difference->change == CASE_LOST)
        return;
    if (verdicts_of(before) & 1U << result_kind(after))
        set_change(difference, CASE_CHANGED, "it was flaky, and gave this verdict too");
    else if (is_known_to_vary(before, after))
        set_change(difference, CASE_CHANGED, "the expectation file lists it as flaky");
}

static json_int_t wrong_steps(const json_t *result)
{
    return json_integer_value(json_object_get(result, "wrong_steps"));
}

static void compare_failures(case_difference_t *difference)
{
    const json_t *before = difference->before, *after = difference->after;
    const json_t *was = json_object_get(before, "observed"),
                 *now = json_object_get(after, "observed");
    bool differs = was && now && !json_equal(was, now);
    /* A release that did not count the steps did not word its messages as harm.h needs, either. */
    bool counted = wrong_steps(before) && wrong_steps(after);
    bool measurable = counted && result_failed(after) && !result_is_flaky(before) &&
                      !result_is_flaky(after) && !case_was_changed(before, after);
    bool grave = harm_is_grave(result_harm(after));
    if (measurable && differs && grave != harm_is_grave(result_harm(before)))
        set_change(difference, grave ? CASE_WORSE : CASE_BETTER,
                   grave ? "it does more harm" : "it does less harm");
    else if (counted && wrong_steps(after) > wrong_steps(before))
        set_change(difference, measurable ? CASE_WORSE : CASE_CHANGED, "it fails at more steps");
    else if (differs)
        set_change(difference, CASE_CHANGED, "it fails in another way");
    else if (counted && wrong_steps(after) < wrong_steps(before))
        set_change(difference, CASE_CHANGED, "it fails at fewer steps");
    else if (verdicts_of(before) != verdicts_of(after))
        set_change(difference, CASE_CHANGED, "its repeats give other verdicts");
}

case_difference_t case_difference(const json_t *before, const json_t *after)
{
    case_difference_t difference = {before, after, CASE_SAME, ""};
    if (!before || !after)
        difference.change = after ? CASE_NEW : CASE_LOST;
    else if (result_kind(before) != result_kind(after))
        compare_verdicts(&difference);
    else
        compare_failures(&difference);
    if (difference.change == CASE_SAME &&
        !*json_field(before, "warnings") != !*json_field(after, "warnings"))
        set_change(&difference, CASE_CHANGED,
                   *json_field(after, "warnings") ? "it has warnings now"
                                                  : "its warnings are gone");
    return difference;
}
