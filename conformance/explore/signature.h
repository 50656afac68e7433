/* These hashes tell whether two outcomes, or two scenarios, are the same. */
#ifndef CONFORMANCE_EXPLORE_SIGNATURE_H
#define CONFORMANCE_EXPLORE_SIGNATURE_H

#include "conformance/script/outcome.h"
#include "sim/scenario/scenario.h"

/* A run that was refused counts as an error, whatever verdict it had reached. */
static inline verdict_t counted_verdict(const outcome_t *outcome)
{
    return outcome->refused ? VERDICT_ERROR : outcome->verdict;
}

/* Passes are the same if their processes observed the same. Other outcomes are the same if they
 * have one verdict and the same complaints, whatever their order, their number, and the times,
 * addresses and ranks in them. */
uint64_t outcome_signature(const outcome_t *outcome);

/* Of the scenario's text and its cluster files, less layout, comments, quotes, the letter case of
 * fields, and the fields that only describe it. Replay files store it, so it must never change. */
uint64_t scenario_fingerprint(const scenario_t *scenario);
/* The same, of its cluster files alone. */
uint64_t cluster_fingerprint(const scenario_t *scenario);

#endif
