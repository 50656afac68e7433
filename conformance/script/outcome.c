#include "conformance/script/outcome.h"

#include "sim/cluster/cluster.h"

#include <jansson.h>
#include <pmixsim/fnv.h>
#include <pmixsim/mem.h>

const char *const verdict_names[VERDICT_COUNT + 1] = {
    "pass", "skip", "unsupported", "warn", "hang", "fail", "crash", "error", NULL};

static void finding_release(finding_t *finding)
{
    free(finding->process);
    free(finding->call);
    free(finding->expected);
    free(finding->observed);
    free(finding->why);
    free(finding->problem);
    free(finding->step);
}

void outcome_raise(outcome_t *outcome, verdict_t verdict, bool mild)
{
    if (verdict > outcome->verdict)
        outcome->verdict = verdict;
    if (verdict == VERDICT_FAIL && mild)
        outcome->mild = true;
    else if (verdict >= VERDICT_HANG)
        outcome->grave = true;
}

void outcome_add(outcome_t *outcome, verdict_t verdict, finding_t finding)
{
    outcome_raise(outcome, verdict, finding.mild);
    const uint32_t place[] = {finding.line, finding.column};
    if (verdict >= VERDICT_HANG && !map_put(&outcome->wrong_places, place, sizeof(place), outcome))
        outcome->wrong_steps++;
    if (outcome->finding_count < MAX_FINDINGS) {
        *PUSH(outcome->findings, outcome->finding_count) = finding;
    } else {
        outcome->omitted++;
        finding_release(&finding);
    }
}

void outcome_set(outcome_t *outcome, verdict_t verdict, char *reason)
{
    outcome->grave |= verdict >= VERDICT_HANG;
    if (verdict < outcome->verdict || (verdict == outcome->verdict && outcome->reason)) {
        free(reason);
        return;
    }
    free(outcome->reason);
    outcome->verdict = verdict;
    outcome->reason = reason;
}

char *outcome_prefaced(const outcome_t *outcome, char *line)
{
    if (!outcome->reason)
        return line;
    char *reason = mem_format("%s\n%s", line, outcome->reason);
    free(line);
    return reason;
}

void outcome_refuse(outcome_t *outcome, char *reason)
{
    free(outcome->reason);
    outcome->reason = reason;
    outcome->verdict = VERDICT_ERROR;
    outcome->refused = true;
}

void outcome_meet_limit(outcome_t *outcome, const char *limit)
{
    outcome_refuse(outcome, outcome_prefaced(outcome, mem_format(LIMIT_MET "%s", limit)));
}

void outcome_program_failed(outcome_t *outcome, char *who, const char *how, bool crashed)
{
    char *earlier = outcome->reason;
    outcome_raise(outcome, crashed ? VERDICT_CRASH : VERDICT_FAIL, false);
    if (outcome->failed_programs++ < MAX_FINDINGS) {
        outcome->reason =
            mem_format("%s%s%s %s", earlier ? earlier : "", earlier ? "\n" : "", who, how);
        free(earlier);
    } else {
        outcome->omitted++;
    }
    free(who);
}

bool outcome_meets_standard(const outcome_t *outcome)
{
    for (size_t i = 0; i < outcome->finding_count; i++)
        if (outcome->findings[i].by_standard != STANDARD_ALLOWS)
            return outcome->findings[i].by_standard == STANDARD_LETS_DECLINE; /* which ends it */
    /* A warning's reason only says why it is one. */
    return outcome->finding_count && !outcome->omitted &&
           (!outcome->reason || outcome->verdict == VERDICT_WARN);
}

void outcome_note_exit(outcome_t *outcome, int status)
{
    if (!outcome->has_exit_status)
        outcome->exit_status = status & UINT8_MAX;
    outcome->has_exit_status = true;
}

void outcome_digest(outcome_t *outcome, uint64_t source, const void *data, size_t size)
{
    /* The high bits are folded in, or the low bits of the sum would depend on low bits alone. */
    uint64_t hash = fnv_add(FNV_EMPTY, source);
    for (size_t i = 0; i < size; i++)
        hash = fnv_add(hash ^ hash >> 29, ((const unsigned char *)data)[i]);
    outcome->digest += fnv_add(hash, hash >> 32);
}

void outcome_release(outcome_t *outcome)
{
    for (size_t i = 0; i < outcome->finding_count; i++)
        finding_release(&outcome->findings[i]);
    free(outcome->findings);
    map_clear(&outcome->wrong_places, NULL);
    free(outcome->reason);
    free(outcome->warnings);
    json_decref(outcome->story);
    json_decref(outcome->evidence);
    *outcome = (outcome_t){0};
}
