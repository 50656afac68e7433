#include "conformance/reproduce/reproducer.h"

#include "conformance/reproduce/host/host.h"
#include "conformance/reproduce/layout.h"
#include "conformance/reproduce/matcher.h"
#include "conformance/reproduce/opening.h"
#include "conformance/reproduce/process_set.h"
#include "conformance/reproduce/source/source.h"
#include "conformance/reproduce/steps.h"
#include "conformance/targets/target.h"

#include <pmixsim/second.h>

enum {
    MAX_PROCESSES = 1000, /* they are real */
    MAX_WRITTEN_STEPS = 10000,
    BASE_PATIENCE = 10, /* seconds that a call may take beyond the scenario's own waits */
};

void reproducer_refuse(reproducer_t *reproducer, const char *format, ...)
{
    const ynode_t *at = reproducer->at;
    if (reproducer->refusal)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *why = mem_vformat(format, arguments);
    va_end(arguments);
    reproducer->refusal =
        at ? mem_format("%s:%u:%u: %s", at->file, at->line, at->column, why) : mem_strdup(why);
    free(why);
}

void reproducer_want_host(reproducer_t *reproducer)
{
    reproducer->wants_host = true;
}

const char *reproducer_keep(reproducer_t *reproducer, char *text)
{
    return loader_own(&reproducer->memory, free, text);
}

const char *reproducer_format(reproducer_t *reproducer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    return reproducer_keep(reproducer, text);
}

uint32_t reproducer_process_count(const reproducer_t *reproducer)
{
    return reproducer->cluster->process_count +
           (reproducer->hosted ? reproducer->cluster->node_count : 0);
}

uint32_t reproducer_step_number(const reproducer_t *reproducer, const step_t *step)
{
    uintptr_t key = (uintptr_t)step;
    return *(const uint32_t *)map_get(&reproducer->numbers, &key, sizeof(key));
}

/* What is learnt of the steps before any is written. */
typedef struct {
    reproducer_t *reproducer;
    uint32_t count;
} step_survey_t;

static void survey_step(const step_t *step, void *argument)
{
    step_survey_t *survey = argument;
    reproducer_t *reproducer = survey->reproducer;
    uintptr_t key = (uintptr_t)step;
    uint32_t *number = LOADER_NEW(&reproducer->memory, uint32_t, 1);
    *number = ++survey->count;
    map_put(&reproducer->numbers, &key, sizeof(key), number);
    if (step->kind == STEP_CALL)
        matcher_note_keys(reproducer, step);
}

static double waits_of_call(const reproducer_t *reproducer, const step_t *step)
{
    double waits = (double)(step->retry_for + step->expect[reproducer->profile]->least);
    for (size_t i = 0; step->constants && i < MAX_PARAMETERS && step->verb->parameters[i].name;
         i++) {
        const pmix_value_t *argument = &step->constants[i];
        uint64_t timeout = 0;
        if (step->verb->parameters[i].kind == PARAM_DURATION && argument->type)
            waits += (double)argument->data.uint64;
        if (infos_timeout(infos_in(argument), &timeout))
            waits += (double)timeout;
    }
    return waits;
}

/* In microseconds. A call in the background may last for all of them. */
static double waits_of(const reproducer_t *reproducer, const sequence_t *steps)
{
    double waits = 0;
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        waits += step->kind == STEP_CALL ? waits_of_call(reproducer, step) : (double)step->duration;
        for (size_t i = 0; i < step->sequence_count; i++)
            waits += waits_of(reproducer, &step->sequences[i]) *
                     (step->kind == STEP_REPEAT ? step->times : 1);
    }
    return waits;
}

static void check_limits(reproducer_t *reproducer, uint32_t step_count)
{
    const cluster_t *cluster = reproducer->cluster;
    if (cluster_has_programs(cluster))
        reproducer_refuse(reproducer, "it runs a program, which is its own reproducer");
    if (cluster->process_count + cluster->node_count > MAX_PROCESSES)
        reproducer_refuse(
            reproducer, "it has more than %d processes and nodes, and each would be a real process",
            MAX_PROCESSES);
    if (step_count > MAX_WRITTEN_STEPS)
        reproducer_refuse(reproducer, "it has more than %d steps; a repeat counts once",
                          MAX_WRITTEN_STEPS);
}

static void write_definitions(reproducer_t *reproducer, bool alone)
{
    const sequence_t *steps = &reproducer->scenario->steps;
    step_survey_t survey = {.reproducer = reproducer};
    steps_each(steps, survey_step, &survey);
    check_limits(reproducer, survey.count);
    if (reproducer->refusal)
        return;
    if (!reproducer->hosted && host_is_needed(reproducer)) {
        reproducer_want_host(reproducer);
        return;
    }
    double patience = BASE_PATIENCE + waits_of(reproducer, steps) / SECOND;
    processes_write(reproducer);
    bytes_print(
        &reproducer->definitions,
        "static const int step_count = %u;\n\n"
        "/* A call that takes more seconds than this hangs. */\nstatic const unsigned patience = "
        "%.0f;\n\n",
        survey.count, patience < INT32_MAX ? patience : INT32_MAX);
    steps_write(reproducer, alone);
    if (reproducer->hosted)
        host_write(reproducer);
    else
        bytes_print(&reproducer->definitions, "int main(void)\n{\n%s();\nsteps();\nreturn 0;\n}\n",
                    alone ? "start_launched" : "join_launched");
}

/* A file checks only what its run comes to, so it would pass where such a scenario fails. NULL if
 * the simulator reaches everything. */
static char *find_unreached(const scenario_t *scenario, profile_t profile)
{
    outcome_t outcome = {0};
    target_t *simulator = simulator_target(&(simulator_options_t){0});
    simulator->run(simulator, scenario, &(trial_t){.profile = profile, .quiet = true}, &outcome);
    target_free(simulator);
    const finding_t *first = outcome.finding_count ? outcome.findings : NULL;
    char *why = NULL;
    if (first && first->expected && strcmp(first->expected, TO_BE_REACHED) == 0)
        why = mem_format("%s:%u:%u: %s", first->file, first->line, first->column, first->observed);
    else if (!first && (outcome.verdict == VERDICT_FAIL || outcome.verdict == VERDICT_ERROR))
        why = mem_strdup(outcome.reason);
    outcome_release(&outcome);
    return why;
}

static void release(reproducer_t *reproducer)
{
    parts_release(&reproducer->parts);
    loader_release(&reproducer->memory);
    map_clear(&reproducer->numbers, NULL);
    map_clear(&reproducer->own_keys, NULL);
    free(reproducer->definitions.data);
    free(reproducer->stand_ins);
    free(reproducer->refusal);
}

/* The forms of a file, from the shortest. */
typedef enum { FILE_ALONE, FILE_LAUNCHED, FILE_HOSTED } file_form_t;

/* NULL, with no reason, if the case needs a longer form. */
static char *write_in_form(reproducer_t *reproducer, file_form_t form, const char *path, char **why)
{
    reproducer->hosted = form == FILE_HOSTED;
    write_definitions(reproducer, form == FILE_ALONE);
    if (reproducer->wants_host && !reproducer->hosted)
        return NULL;
    if ((*why = mem_strdup(reproducer->refusal)))
        return NULL;
    char *code = source_complete(
        reproducer_keep(reproducer, layout_code(reproducer->definitions.data)), why);
    /* Saves, outcomes, branches and the like rest on what `join` sets up. */
    bool shares =
        code && (strstr(code, " *folder;") || strstr(code, " *marks,") || strstr(code, " *due,"));
    char *file = code && !(shares && form == FILE_ALONE)
                     ? mem_format("%s%s", c_opening(reproducer, path, code), code)
                     : NULL;
    free(code);
    return file;
}

char *reproducer_write(const case_t *subject, profile_t profile, const char *path, char **why)
{
    const cluster_t *cluster = &subject->scenario->cluster;
    char *file = NULL;
    *why = NULL;
    for (file_form_t form = cluster->process_count == 1 ? FILE_ALONE : FILE_LAUNCHED;
         !file && !*why; form++) {
        reproducer_t reproducer = {.subject = subject,
                                   .scenario = subject->scenario,
                                   .cluster = cluster,
                                   .profile = profile};
        file = write_in_form(&reproducer, form, path, why);
        release(&reproducer);
    }
    if (file && (*why = find_unreached(subject->scenario, profile))) {
        free(file);
        return NULL;
    }
    return file;
}
