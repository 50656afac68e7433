/* Holds what a call gave against its step's expectation, and records the findings. */
#include "conformance/script/runner_private.h"
#include "conformance/script/verb.h"

/* A step that goes wrong everywhere is shown for this many of its processes. */
enum { PROCESSES_SHOWN = 3 };

bool finding_is_shown(const activation_t *activation)
{
    return activation->wrong < PROCESSES_SHOWN;
}

/* Completes a finding that has its `observed`, `problem` and `mild`, and takes over its texts. */
static void record(step_view_t *view, verdict_t verdict, finding_t finding)
{
    activation_t *activation = view->task->activation;
    step_runner_t *runner = activation->runner;
    outcome_t *outcome = runner->outcome;
    const step_t *step = activation->step;
    const expectation_t *expectation = step->expect[runner->profile];
    if (runner->target->trace) {
        char *expected = expectation_text(&view->scope, expectation);
        runner->target->trace(runner->target, view->task->process, "mismatch", step, expected);
        free(expected);
    }
    if (finding_is_shown(activation)) {
        size_t before = outcome->finding_count;
        finding.file = step->source->file;
        finding.line = step->source->line;
        finding.column = step->source->column;
        finding.process = view_name(view);
        finding.call = call_text(&view->scope, step);
        finding.step = step_text(runner->cluster, step);
        finding.expected = expectation_text(&view->scope, expectation);
        outcome_add(outcome, verdict, finding);
        activation->finding = outcome->finding_count > before ? outcome->finding_count : 0;
    } else {
        outcome_raise(outcome, verdict, finding.mild);
        *(activation->finding ? &outcome->findings[activation->finding - 1].others
                              : &outcome->omitted) += 1;
        free(finding.observed);
        free(finding.problem);
    }
    activation->wrong++;
}

void finding_add(step_view_t *view, verdict_t verdict, char *observed)
{
    record(view, verdict, (finding_t){.observed = observed});
}

/* Our host has all that a case asks for. Under it, what only a host may leave out was lost by the
 * library. A scenario of the user's own means just what it says. */
static bool heeds_unsupported(const step_runner_t *runner, const expectation_t *expectation)
{
    return runner->target->foreign_host || expectation->library_may_decline ||
           !runner->scenario->requirements;
}

/* Whether an observation that does not hold is a refusal of something optional, and no failure. */
static bool is_declined(const step_runner_t *runner, const step_t *step,
                        const expectation_t *expectation, const observation_t *observation)
{
    pmix_status_t status = observation->status;
    if (observation->complaint || expectation->mandatory || status == STATUS_DEADLOCK)
        return false;
    if (status == PMIX_ERR_NOT_SUPPORTED)
        return statuses_have(expectation->unsupported, status) ||
               (runner->target->may_decline && VERB_OF(step->verb)->flags & VERB_OPTIONAL);
    if (!heeds_unsupported(runner, expectation))
        return false;
    /* The right status with the wrong data is a wrong answer, which ANY does not cover. */
    if (statuses_have(expectation->statuses, status))
        return lists_exactly(expectation->unsupported, status);
    return statuses_have(expectation->unsupported, status);
}

static standard_view_t judge_by_standard(step_view_t *view, const observation_t *observation,
                                         const infos_t *upcall)
{
    const activation_t *activation = view->task->activation;
    const expectation_t *standard = activation->step->expect[PROFILE_STANDARD];
    if (standard == activation->step->expect[activation->runner->profile] ||
        standard->outcome_count)
        return STANDARD_FORBIDS;
    if (judge_holds(&view->scope, standard, observation, upcall))
        return STANDARD_ALLOWS;
    return is_declined(activation->runner, activation->step, standard, observation)
               ? STANDARD_LETS_DECLINE
               : STANDARD_FORBIDS;
}

void view_judge(step_view_t *view, const observation_t *observation, verdict_t verdict,
                const char *detail)
{
    activation_t *activation = view->task->activation;
    step_runner_t *runner = activation->runner;
    const expectation_t *expectation = activation->step->expect[runner->profile];
    const infos_t *upcall = expectation->upcall ? upcall_of(view, false) : NULL;
    bool declined = observation->declined && !observation->complaint;
    /* A step with `outcomes` is judged as a whole, in tally_close. */
    if (activation->tally && !declined) {
        bool fits = false;
        for (size_t i = 0; i < expectation->outcome_count; i++)
            fits |= statuses_have(expectation->outcomes[i].statuses, observation->status);
        if (fits || (verdict == VERDICT_FAIL &&
                     !is_declined(runner, activation->step, expectation, observation))) {
            char *name = view_name(view);
            tally_add(activation->tally, &view->scope, expectation, name, observation);
            free(name);
            reach_note_judged(view, observation);
            return;
        }
    } else if (!declined && judge_holds(&view->scope, expectation, observation, upcall)) {
        reach_note_judged(view, observation);
        return;
    }
    if (declined || (verdict != VERDICT_CRASH &&
                     is_declined(runner, activation->step, expectation, observation)))
        verdict = declined && observation->unfit ? VERDICT_SKIP : VERDICT_UNSUPPORTED;
    finding_t finding = {.mild = verdict == VERDICT_FAIL && !runner->outcome->grave &&
                                 judge_is_mild(&view->scope, expectation, observation,
                                               !runner->target->foreign_host)};
    if (verdict != VERDICT_CRASH)
        finding.by_standard = judge_by_standard(view, observation, upcall);
    if (finding_is_shown(activation)) {
        char *text = declined ? mem_strdup(observation->declined)
                              : observation_text(observation, expectation, upcall);
        finding.observed = detail ? mem_format("%s: %s", text, detail) : mem_strdup(text);
        free(text);
        if (verdict == VERDICT_FAIL)
            finding.problem = problem_text(&view->scope, expectation, observation, upcall);
    }
    record(view, verdict, finding);
    runner->wasted += observation->elapsed;
    bool too_long = runner->scenario->patience && runner->wasted > runner->scenario->patience;
    /* What follows would only fail for want of this. */
    if (verdict == VERDICT_SKIP || verdict == VERDICT_UNSUPPORTED || verdict == VERDICT_CRASH ||
        too_long)
        step_runner_halt(runner);
}

void tally_close(activation_t *activation)
{
    step_runner_t *runner = activation->runner;
    const step_t *step = activation->step;
    const expectation_t *expectation = step->expect[runner->profile];
    if (activation->wrong || activation->excused || runner->phase == PHASE_FINISHED ||
        tally_holds(activation->tally, expectation))
        return;
    scope_t scope = {.cluster = runner->cluster};
    bool declined = lists_exactly(expectation->unsupported, STATUS_ANY) &&
                    heeds_unsupported(runner, expectation);
    outcome_add(runner->outcome, declined ? VERDICT_UNSUPPORTED : VERDICT_FAIL,
                (finding_t){.file = step->source->file,
                            .line = step->source->line,
                            .column = step->source->column,
                            .process = mem_format("%u processes", activation->tally->total),
                            .call = call_text(&scope, step),
                            .step = step_text(runner->cluster, step),
                            .expected = expectation_text(&scope, expectation),
                            .observed = bytes_take(&activation->tally->seen)});
    free(scope.error);
    if (declined)
        step_runner_halt(runner);
}
