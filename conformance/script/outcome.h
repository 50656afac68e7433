/* An outcome is what came of running one scenario on one target. It owns its texts and findings.
 * Its verdict only rises, so the order in which things went wrong does not decide it. */
#ifndef CONFORMANCE_SCRIPT_OUTCOME_H
#define CONFORMANCE_SCRIPT_OUTCOME_H

#include <pmixsim/map.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* When a run has several, the one furthest down this list stands. */
typedef enum {
    VERDICT_PASS,
    VERDICT_SKIP,
    VERDICT_UNSUPPORTED,
    VERDICT_WARN, /* only the runner gives it: see `mild` below */
    VERDICT_HANG,
    VERDICT_FAIL,
    VERDICT_CRASH,
    VERDICT_ERROR,
    VERDICT_COUNT
} verdict_t;

extern const char *const verdict_names[VERDICT_COUNT + 1]; /* ends with NULL */

enum { MAX_FINDINGS = 20 };

/* In the reason of an error or a skip, what the target printed follows this. */
#define OUTPUT_FOLLOWS "; the output was:\n"

/* Among a finding's problems. */
#define TOO_EARLY "it returned too early"

/* What a finding expects if it is about something that went unchecked. */
#define TO_BE_REACHED "that the run reaches this"

/* What the profile `standard` would have made of an answer that another profile forbids. */
typedef enum { STANDARD_FORBIDS, STANDARD_ALLOWS, STANDARD_LETS_DECLINE } standard_view_t;

/* One thing that went otherwise than expected. Any text may be NULL. */
typedef struct {
    const char *file; /* the scenario's */
    uint32_t line, column;
    char *process, *call, *expected, *observed;
    size_t others; /* further processes at which the same step went wrong */
    char *why;     /* lines of reasons, from the simulator */
    char *problem; /* what is wrong with what was observed: "k was not returned" */
    char *step;    /* `call`, without what differs from one process to the next */
    bool mild;     /* only a status, a time or an upcall is wrong; no data is */
    standard_view_t by_standard;
} finding_t;

/* Start from {0}. */
typedef struct {
    verdict_t verdict;
    finding_t *findings;
    size_t finding_count;
    size_t omitted; /* findings past MAX_FINDINGS */
    char *reason;   /* for a verdict that no finding explains */
    char *warnings; /* lines on misuse by programs that has not failed the run, or NULL */
    size_t failed_programs;
    bool has_exit_status; /* only if the trial is `as_mpiexec` */
    int exit_status;      /* of the first rank to fail */
    /* Whether any failure was mild, and whether any was not. A requirement's level can make a
     * warning of the first kind only. */
    bool mild, grave;
    bool refused;          /* the input is at fault: it needs what the target cannot do */
    bool adopted_openpmix; /* in place of the trial's profile, since a rank has loaded Open MPI */
    /* On the simulator with a schedule: a hash of what each process observed or printed, in no
     * order. */
    uint64_t digest;
    uint64_t elapsed;     /* on the simulator, virtual microseconds */
    struct json_t *story; /* if the trial asked for it */
    /* Of a failure on a real target: members for its result, such as `backtrace`; or NULL. */
    struct json_t *evidence;
    /* The steps that have failed, by place, those of omitted findings too; and how many they are.
     */
    map_t wrong_places;
    size_t wrong_steps;
} outcome_t;

/* Counts something that went wrong, without a finding or a reason. */
void outcome_raise(outcome_t *outcome, verdict_t verdict, bool mild);
/* Takes over the finding's texts. */
void outcome_add(outcome_t *outcome, verdict_t verdict, finding_t finding);
/* Takes over `reason`. */
void outcome_set(outcome_t *outcome, verdict_t verdict, char *reason);
/* `line`, which it takes over, and under it the reason so far. The caller frees it. */
char *outcome_prefaced(const outcome_t *outcome, char *line);
/* An error that is not the target's, whatever verdict there was. Takes over `reason`. */
void outcome_refuse(outcome_t *outcome, char *reason);
/* The run has met one of our limits, so it says nothing of the target. */
void outcome_meet_limit(outcome_t *outcome, const char *limit);
/* A program has ended badly: "app:3", "died of SIGSEGV". Takes over `who`. */
void outcome_program_failed(outcome_t *outcome, char *who, const char *how, bool crashed);
/* Whether the findings show that the case would not have failed under the profile `standard`. */
bool outcome_meets_standard(const outcome_t *outcome);
/* Only the first status is kept. */
void outcome_note_exit(outcome_t *outcome, int status);
/* Adds something that a process has observed or printed to the digest. */
void outcome_digest(outcome_t *outcome, uint64_t source, const void *data, size_t size);
void outcome_release(outcome_t *outcome);

#endif
