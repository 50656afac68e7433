#include "conformance/generate/generated_trial.h"

#include "conformance/system/capacity.h"

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* A hang or a crash ends the run, and is the verdict whatever went wrong before it. Of other
 * findings, the later ones may only follow from the first. NULL if no step explains the verdict. */
static const json_t *blamed_finding(const json_t *result)
{
    const char *verdict = json_field(result, "verdict"), *status = "";
    if (strcmp(verdict, verdict_names[VERDICT_HANG]) == 0)
        status = "DEADLOCK";
    else if (strcmp(verdict, verdict_names[VERDICT_CRASH]) == 0)
        status = "TERMINATED";
    const json_t *finding;
    size_t i;
    json_array_foreach (json_object_get(result, "findings"), i, finding)
        if (begins_with(json_field(finding, "observed"), status))
            return finding;
    return NULL;
}

static const char *blamed_requirement(const model_step_t *step, const char *observed)
{
    for (const model_suspect_t *suspect = step->suspects; suspect && suspect->sign; suspect++)
        if (strstr(observed, suspect->sign))
            return suspect->requirement;
    return step->requirement;
}

static void note_blame(json_t *result, const generated_case_t *made, unsigned *serial)
{
    const json_t *finding = blamed_finding(result);
    const model_step_t *step =
        generated_case_line(made, json_integer_value(json_object_get(finding, "line")));
    const char *observed = json_field(finding, "observed"),
               *requirement = step ? blamed_requirement(step, observed) : NULL;
    json_object_set_new(result, "requirements", json_pack("[s*]", requirement));
    json_object_set_new(
        result, FAILURE_KIND,
        json_sprintf("%s %s %.*s", json_field(result, "verdict"), step ? requirement : "",
                     (int)strspn(observed, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"), observed));
    if (step && serial)
        *serial = step->serial;
}

json_t *generated_trial(const generated_run_t *run, const generated_case_t *made, uint64_t number,
                        FILE *trace, unsigned *serial)
{
    const unsigned failures = 1U << VERDICT_HANG | 1U << VERDICT_FAIL | 1U << VERDICT_CRASH;
    /* On the simulator, a case's number is also its schedule's seed. */
    options_t options = *run->options;
    options.seed = number;
    json_t *result = runner_run_one(&options, made->suite.cases, run->target, NULL, trace);
    if (serial)
        *serial = PLAN_ACTIONS;
    if (result_verdicts(result) & failures && !(result_verdicts(result) & 1U << VERDICT_ERROR))
        note_blame(result, made, serial);
    return result;
}

void generated_spread(const generated_run_t *run, bool in_order, tasks_t tasks, json_t *results)
{
    size_t fitting =
        run->target->self_contained ? capacity_processes() / (PLAN_PROCESSES + PLAN_NODES) : 0;
    runner_staff(run->options, run->target, in_order, fitting, &tasks);
    workers_run(&tasks, results);
}
