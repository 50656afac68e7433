#include "conformance/suite/levels.h"

bool levels_apply(const case_t *one, profile_t profile)
{
    for (size_t i = 0; profile == PROFILE_STANDARD && i < one->requirement_count; i++)
        if (one->requirements[i]->outside_standard)
            return false;
    return true;
}

static bool rests_on_standard(const case_t *one)
{
    bool any = !one->requirement_count;
    for (size_t i = 0; i < one->requirement_count; i++)
        any |= strstr(one->requirements[i]->source, "Standard") != NULL;
    return any;
}

/* Why the case is only advice to this target, or NULL. A "may" is not: its case accepts every legal
 * way of doing without. */
static const char *only_advice(const case_t *one, const target_t *target, profile_t profile)
{
    if (profile == PROFILE_STANDARD && !rests_on_standard(one))
        return "only the manual asks for this";
    /* Our host has taken the advice to hosts, and the library has undone that. */
    if (target->our_host && !case_binds(one, BINDS_LIBRARY))
        return NULL;
    return case_level(one) == LEVEL_SHOULD ? "the documents say only \"should\"" : NULL;
}

void levels_weigh(const case_t *one, const target_t *target, profile_t profile, outcome_t *outcome)
{
    if (outcome->verdict != VERDICT_FAIL || !outcome->mild || outcome->grave)
        return;
    const char *why = only_advice(one, target, profile);
    if (!why)
        return;
    char *reason =
        outcome_prefaced(outcome, mem_format("%s, so this fails the run only under --strict", why));
    free(outcome->reason);
    outcome->reason = reason;
    outcome->verdict = VERDICT_WARN;
}
