/* Holds what a call gave against its step's expectation, and records the findings. */
#include "conformance/script/company.h"
#include "conformance/script/verb.h"

/* A step that goes wrong everywhere is shown for this many of its processes. */
enum { PROCESSES_SHOWN = 3 };

bool finding_is_shown(const activation_t *activation)
{
    return activation->wrong < PROCESSES_SHOWN;
}

void finding_add(view_t *view, verdict_t verdict, char *observed)
{
    activation_t *activation = view->task->activation;
    outcome_t *outcome = activation->conductor->outcome;
    const step_t *step = activation->step;
    stage_t *stage = activation->conductor->stage;
    if (stage->trace) {
        char *expected =
            expectation_text(&view->scope, step->expect[activation->conductor->profile]);
        stage->trace(stage, view->task->process, "mismatch", step, expected);
        free(expected);
    }
    if (finding_is_shown(activation)) {
        size_t before = outcome->finding_count;
        outcome_add(outcome, verdict,
                    (finding_t){step->source->file, step->source->line, step->source->column,
                                view_name(view), call_text(&view->scope, step),
                                expectation_text(&view->scope,
                                                 step->expect[activation->conductor->profile]),
                                observed, 0, NULL});
        activation->finding = outcome->finding_count > before ? outcome->finding_count : 0;
    } else {
        if (verdict > outcome->verdict)
            outcome->verdict = verdict;
        *(activation->finding ? &outcome->findings[activation->finding - 1].others
                              : &outcome->omitted) += 1;
        free(observed);
    }
    activation->wrong++;
}

static bool is_declined(const conductor_t *conductor, const step_t *step,
                        const observation_t *observation)
{
    const expectation_t *expectation = step->expect[conductor->profile];
    if (observation->complaint || expectation->mandatory)
        return false;
    if (statuses_have(expectation->unsupported, observation->status))
        return true;
    return observation->status == PMIX_ERR_NOT_SUPPORTED && conductor->stage->may_decline &&
           VERB_OF(step->verb)->flags & VERB_OPTIONAL;
}

void view_judge(view_t *view, const observation_t *observation, verdict_t verdict,
                const char *detail)
{
    activation_t *activation = view->task->activation;
    conductor_t *conductor = activation->conductor;
    const expectation_t *expectation = activation->step->expect[conductor->profile];
    const infos_t *upcall = upcall_of(view, false);
    bool declined = observation->declined && !observation->complaint;
    if (activation->tally && !declined) {
        bool fits = false;
        for (size_t i = 0; i < expectation->outcome_count; i++)
            fits |= statuses_have(expectation->outcomes[i].statuses, observation->status);
        if (fits ||
            (verdict == VERDICT_FAIL && !is_declined(conductor, activation->step, observation))) {
            char *name = view_name(view);
            tally_add(activation->tally, &view->scope, expectation, name, observation);
            free(name);
            return;
        }
    } else if (!declined && judge_holds(&view->scope, expectation, observation, upcall)) {
        return;
    }
    char *text = !finding_is_shown(activation) ? NULL
                 : declined                    ? mem_strdup(observation->declined)
                                               : observation_text(observation, expectation, upcall);
    if (declined ||
        (verdict != VERDICT_CRASH && is_declined(conductor, activation->step, observation)))
        verdict = VERDICT_UNSUPPORTED;
    finding_add(view, verdict,
                text && detail ? mem_format("%s: %s", text, detail) : mem_strdup(text));
    free(text);
    /* What follows would only fail for want of this. */
    if (verdict == VERDICT_UNSUPPORTED || verdict == VERDICT_CRASH)
        conductor_halt(conductor);
}

void tally_close(activation_t *activation)
{
    conductor_t *conductor = activation->conductor;
    const step_t *step = activation->step;
    const expectation_t *expectation = step->expect[conductor->profile];
    if (activation->wrong || activation->excused || conductor->phase == FINISHED ||
        tally_holds(activation->tally, expectation))
        return;
    scope_t scope = {.cluster = conductor->cluster};
    bool declined = statuses_have(expectation->unsupported, STATUS_ANY);
    outcome_add(conductor->outcome, declined ? VERDICT_UNSUPPORTED : VERDICT_FAIL,
                (finding_t){step->source->file, step->source->line, step->source->column,
                            mem_format("%u processes", activation->tally->total),
                            call_text(&scope, step), expectation_text(&scope, expectation),
                            bytes_take(&activation->tally->seen), 0, NULL});
    free(scope.error);
    if (declined)
        conductor_halt(conductor);
}
