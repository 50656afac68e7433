/* Holds what came of a call against what its step expects, and puts both into words. It keeps no
 * state and decides no verdict. A variable that cannot be filled in leaves an error in the scope,
 * which the caller frees. */
#ifndef CONFORMANCE_SCRIPT_JUDGE_H
#define CONFORMANCE_SCRIPT_JUDGE_H

#include "conformance/script/step_executor.h"

/* `upcall` is what the host was last given for this call, or NULL. Outcomes are not looked at. */
bool judge_holds(scope_t *scope, const expectation_t *expectation, const observation_t *observation,
                 const infos_t *upcall);
/* Whether an observation without a complaint holds by its status alone. */
bool expects_only_status(const expectation_t *expectation);

/* By its own name, not as ANY or ANY_ERROR. */
bool lists_exactly(statuses_t statuses, pmix_status_t status);
/* Where a step allows an error beside success, only success has to bring the values. */
bool owes_data(const expectation_t *expectation, pmix_status_t status);

/* Of an observation that does not hold: whether no data is wrong or lost, but only a status, a
 * time or the upcall. With `data_exists` the host is known to supply what the step asks for, so an
 * error in its place is a loss. */
bool judge_is_mild(scope_t *scope, const expectation_t *expectation,
                   const observation_t *observation, bool data_exists);

/* The processes of one step, counted by which of its outcomes each fits. Start from {0}. */
typedef struct {
    uint32_t by_fit[1 << MAX_OUTCOMES]; /* by the set of outcomes, with a bit for each */
    bytes_t seen;                       /* the first few, in words */
    uint32_t total;
} outcome_tally_t;

void tally_add(outcome_tally_t *tally, scope_t *scope, const expectation_t *expectation,
               const char *process, const observation_t *observation);
/* Whether the processes can be shared out among the outcomes, in the numbers asked for. */
bool tally_holds(const outcome_tally_t *tally, const expectation_t *expectation);

/* The caller frees each. */
char *expectation_text(scope_t *scope, const expectation_t *expectation);
/* With an expectation, it also says what only that makes interesting, such as the time taken. */
char *infos_text(infos_t infos);
char *observation_text(const observation_t *observation, const expectation_t *expectation,
                       const infos_t *upcall);
/* "k was not returned"; NULL if the status or the observation's complaint says it all. */
char *problem_text(scope_t *scope, const expectation_t *expectation,
                   const observation_t *observation, const infos_t *upcall);
/* "lookup {keys: [port]}" */
char *call_text(scope_t *scope, const step_t *step);
/* A call, a fault or the head of a repeat as it is written, whichever process takes it. */
char *step_text(const cluster_t *cluster, const step_t *step);

#endif
