/* The section `steps`. Every argument is built once here, so that mistakes show before the run. */
#include "sim/scenario/load_step.h"
#include "sim/scenario/values/template.h"

#include <strings.h>

#define CALL_FIELDS                                                                                \
    FIELD("by"), FIELD_OF("expect", expect_fields), FIELD("note"), FIELD("background"),            \
        FIELD_OF("retry", retry_fields), FIELD("save"), FIELD("required"),                         \
        FIELD("allow_unreached"), PROFILES_FIELD

enum { DEFAULT_RETRY_EVERY = 100000, DEFAULT_RETRY_FOR = 10000000 }; /* microseconds */

static const yfield_t retry_fields[] = {FIELD("while"), FIELD("every"), FIELD("for"), {0}};

typedef struct {
    scope_t scope;
    loader_t *loader;
    const vocabulary_t *vocabulary;
    scenario_t *scenario;
    const step_t *step; /* that is being checked */
    map_t saved;        /* the names that earlier steps save */
    unsigned repeats;   /* that the step is inside */
    bool used_unknown;  /* a variable whose value is known only when the step runs */
    bool as_last;       /* stand in for the step's last process, not its first */
} step_walk_t;

/* Gives a variable a value for the check of an argument: that of one of the step's processes, or 0
 * where only the run can tell. */
static bool placeholder_variable(const scope_t *scope, const char *name, bytes_t *out)
{
    step_walk_t *walk = CONTAINER_OF(scope, step_walk_t, scope);
    const step_t *step = walk->step;
    const rank_run_t *run =
        step->by_count ? &step->by[walk->as_last ? step->by_count - 1 : 0] : NULL;
    const cluster_job_t *job = run ? run->job : &scope->cluster->jobs[0];
    uint32_t rank = 0;
    if (run)
        rank = walk->as_last ? run->first + run->count - 1 : run->first;
    if (process_variable(scope->cluster, job, rank, name, out)) {
        /* Without `by`, the processes that are alive then may be any of them. */
        walk->used_unknown |= !run && scope->cluster->job_count > 1;
        return true;
    }
    if (!map_get(&walk->saved, TEXT_KEY(name)) && !(walk->repeats && strcmp(name, "i") == 0))
        return false;
    walk->used_unknown = true;
    bytes_print(out, "0");
    return true;
}

void load_checked(loader_t *loader, scope_t *scope, bool valid)
{
    step_walk_t *walk = CONTAINER_OF(scope, step_walk_t, scope);
    if (!valid && !(walk->used_unknown && scope->error_at->variable &&
                    !strstr(scope->error, "unknown variable")))
        loader_fail(loader, scope->error_at, "%s", scope->error);
    walk->used_unknown = false;
}

static void release_constants(void *values)
{
    for (size_t i = 0; i < MAX_PARAMETERS; i++)
        PMIx_Value_destruct((pmix_value_t *)values + i);
}

static uint64_t load_sequence(step_walk_t *walk, const ynode_t *node, sequence_t *sequence);

static void free_callback_steps(void *scenario)
{
    free((void *)((scenario_t *)scenario)->callback_steps);
}

static void load_callback_steps(step_walk_t *walk, const ynode_t *node, step_t *step)
{
    scenario_t *scenario = walk->scenario;
    step->sequences = LOADER_NEW(walk->loader, sequence_t, 1);
    load_sequence(walk, node, step->sequences);
    walk->step = step;
    for (step_t *callback_step = step->sequences->items;
         callback_step < step->sequences->items + step->sequences->count; callback_step++) {
        if (callback_step->kind != STEP_CALL || callback_step->by_count ||
            callback_step->background || callback_step->retry_every ||
            callback_step->expect[0]->outcome_count)
            loader_fail(walk->loader, callback_step->source,
                        "a callback can only make calls, in its own process and without waiting");
        if (!scenario->callback_step_count)
            loader_own(walk->loader, free_callback_steps, scenario);
        callback_step->number = (uint32_t)scenario->callback_step_count;
        scenario->callback_steps = mem_grow((void *)scenario->callback_steps,
                                            scenario->callback_step_count, sizeof(void *));
        scenario->callback_steps[scenario->callback_step_count++] = callback_step;
    }
}

static void check_argument(step_walk_t *walk, step_t *step, size_t index)
{
    const parameter_t *parameter = &step->verb->parameters[index];
    const ynode_t *node = step->arguments[index];
    pmix_value_t *value = &step->constants[index];
    if (parameter->kind == PARAM_STEPS)
        load_callback_steps(walk, node, step);
    /* An argument with variables is built for the step's first process and for its last, and then
     * dropped. One without is kept for all of them. */
    for (int pass = 0; pass <= node->variable; pass++) {
        walk->as_last = pass;
        load_checked(walk->loader, &walk->scope, step_argument(&walk->scope, step, index, value));
        if (node->variable)
            PMIx_Value_destruct(value);
    }
    walk->as_last = false;
    if (parameter->kind != PARAM_NAME)
        return;
    const char *name;
    for (size_t n = 0; (name = parameter->names(NULL, n)); n++)
        if (strcmp(name, node->text) == 0)
            return;
    loader_unknown(walk->loader, node, parameter->name, node->text, parameter->names, NULL);
}

void verb_fields(const verb_spec_t *verb, yfield_t fields[MAX_PARAMETERS + 2])
{
    for (const parameter_t *each = verb->parameters;
         each < verb->parameters + MAX_PARAMETERS && each->name; each++)
        *fields++ = (yfield_t){.name = each->name, .steps = each->kind == PARAM_STEPS};
    *fields++ = (yfield_t)FIELD("required");
    *fields = (yfield_t){0};
}

static void load_arguments(step_walk_t *walk, step_t *step)
{
    loader_t *loader = walk->loader;
    const parameter_t *parameters = step->verb->parameters;
    yfield_t fields[MAX_PARAMETERS + 2];
    bool directed = false,
         bare = step->call->kind != NODE_MAP && !yaml_is_empty(step->call) && parameters[0].name;
    verb_fields(step->verb, fields);
    if (!bare)
        yaml_form(loader, step->call, fields);
    step->required = yaml_get(step->call, "required") ? yaml_get(step->call, "required")
                                                      : yaml_get(step->source, "required");
    step->constants =
        loader_own(loader, release_constants, LOADER_NEW(loader, pmix_value_t, MAX_PARAMETERS));
    for (size_t i = 0; i < MAX_PARAMETERS && parameters[i].name; i++) {
        step->arguments[i] = bare && i == 0 ? step->call : yaml_get(step->call, fields[i].name);
        if (!step->arguments[i] && parameters[i].needed)
            loader_fail(loader, step->call, "%s needs \"%s\"", step->verb->name, fields[i].name);
        if (step->arguments[i])
            check_argument(walk, step, i);
        directed |= step->arguments[i] && parameters[i].kind == PARAM_DIRECTIVES;
    }
    if (yaml_count(step->required) && !directed)
        loader_fail(loader, step->required, "there are no directives here to mark as required");
}

static void load_save(step_walk_t *walk, step_t *step)
{
    const ynode_t *save = step->save = yaml_get(step->source, "save");
    if (save && save->kind != NODE_MAP)
        loader_fail(walk->loader, save, "expected a map here, as in {port: values.service}");
    for (size_t i = 0; save && i < save->count; i++) {
        const char *what = yaml_text(walk->loader, save->items[i], ""), *name = save->keys[i]->text;
        bytes_t ignored = {0};
        bool taken =
            strcmp(name, "i") == 0 ||
            process_variable(walk->scope.cluster, walk->scope.cluster->jobs, 0, name, &ignored);
        free(ignored.data);
        if (taken)
            loader_fail(walk->loader, save->keys[i], "${%s} already has a meaning", name);
        if (strcmp(what, "value") != 0 && strcmp(what, "status") != 0 &&
            strncmp(what, "values.", strlen("values.")) != 0 &&
            strncmp(what, "publishers.", strlen("publishers.")) != 0)
            loader_fail(
                walk->loader, save->items[i],
                "cannot save \"%.80s\"; it can be value, status, values.KEY or publishers.KEY",
                what);
        map_put(&walk->saved, TEXT_KEY(name), walk);
        walk->scenario->saves = true;
    }
}

static void load_call(step_walk_t *walk, const ynode_t *verb, step_t *step)
{
    loader_t *loader = walk->loader;
    const ynode_t *retry = yaml_get(step->source, "retry");
    yaml_form(loader, step->source, (const yfield_t[]){CALL_FIELDS, FIELD(verb->text), {0}});
    step->call = yaml_get(step->source, verb->text);
    load_by(loader, yaml_get(step->source, "by"), walk->scope.cluster, step);
    for (size_t i = 0; i < step->by_count; i++)
        walk->scenario->directs_host |= step->by[i].job == &walk->scope.cluster->daemons;
    walk->scenario->plays_host |= strcmp(step->verb->name, "server_init") == 0;
    templates_make(loader, step->source);
    load_arguments(walk, step);
    walk->scenario->watches_upcalls |= load_expectations(loader, &walk->scope, step);
    walk->scenario->watches_clock |= retry != NULL;
    for (size_t i = 0; i < PROFILE_COUNT; i++)
        walk->scenario->watches_clock |=
            step->expect[i]->least || step->expect[i]->most != VTIME_FOREVER;
    if (retry) {
        yaml_form(loader, retry, retry_fields);
        step->retry_while = load_statuses(loader, yaml_need(loader, retry, "while"));
        step->retry_every = yaml_duration(loader, yaml_get(retry, "every"), DEFAULT_RETRY_EVERY);
        step->retry_for = yaml_duration(loader, yaml_get(retry, "for"), DEFAULT_RETRY_FOR);
        if (!step->retry_every || step->retry_for / step->retry_every > MAX_STEPS)
            loader_fail(loader, retry, "this could retry more than %d times", MAX_STEPS);
    }
    load_save(walk, step);
}

/* Each of these returns how many steps it stands for. */
static uint64_t load_sleep(step_walk_t *walk, const ynode_t *node, step_t *step)
{
    YAML_FIELDS(walk->loader, step->source, "sleep", "note");
    step->duration = yaml_duration(walk->loader, node, 0);
    return 1;
}

static uint64_t load_fault_step(step_walk_t *walk, const ynode_t *node, step_t *step)
{
    YAML_FIELDS(walk->loader, step->source, "fault", "note", "allow_unreached");
    walk->scenario->directs_host |= load_fault(walk->loader, node, walk->scope.cluster, step);
    return 1;
}

static uint64_t load_parallel(step_walk_t *walk, const ynode_t *node, step_t *step)
{
    uint64_t total = 1;
    YAML_FIELDS(walk->loader, step->source, "parallel", "note", "background", "allow_unreached");
    if (node->kind != NODE_MAP)
        loader_fail(walk->loader, node,
                    "expected named lists of steps here, as in {a: [...], b: [...]}");
    step->sequences = LOADER_NEW(walk->loader, sequence_t, node->count);
    for (; step->sequence_count < node->count; step->sequence_count++) {
        step->sequences[step->sequence_count].name = node->keys[step->sequence_count]->text;
        total += load_sequence(walk, node->items[step->sequence_count],
                               &step->sequences[step->sequence_count]);
    }
    step->times = 1;
    return total;
}

static uint64_t load_repeat(step_walk_t *walk, const ynode_t *node, step_t *step)
{
    YAML_FIELDS(walk->loader, step->source, "repeat", "steps", "note", "background",
                "allow_unreached");
    step->times = (uint32_t)yaml_integer(walk->loader, node, 0, MAX_STEPS, 0);
    step->sequences = LOADER_NEW(walk->loader, sequence_t, 1);
    step->sequence_count = 1;
    walk->repeats++;
    uint64_t each =
        load_sequence(walk, yaml_need(walk->loader, step->source, "steps"), step->sequences);
    walk->repeats--;
    return (each ? each : 1) * step->times;
}

static const struct {
    yfield_t field;
    uint64_t (*load)(step_walk_t *walk, const ynode_t *node, step_t *step);
} harness_steps[] = {
    [STEP_SLEEP] = {FIELD("sleep"), load_sleep},
    [STEP_FAULT] = {FIELD_OF("fault", fault_fields), load_fault_step},
    [STEP_PARALLEL] = {{.name = "parallel", .steps = true, .named = true}, load_parallel},
    [STEP_REPEAT] = {FIELD("repeat"), load_repeat}};

static const yfield_t call_fields[] = {CALL_FIELDS, {.name = "steps", .steps = true}};

/* The words of a step are numbered: the harness's own steps, then the fields of a call, then the
 * verbs. STEP_CALL, which is 0, has no row among the first. */
enum {
    FIRST_FIELD = COUNT_OF(harness_steps) - 1,
    FIRST_VERB = FIRST_FIELD + COUNT_OF(call_fields)
};

const yfield_t *step_field(size_t n)
{
    if (n < FIRST_FIELD)
        return &harness_steps[n + 1].field;
    return n < FIRST_VERB ? &call_fields[n - FIRST_FIELD] : NULL;
}

/* Every word that may start a line of a step. */
static const char *nth_word(const void *vocabulary, size_t n)
{
    if (n < FIRST_VERB)
        return step_field(n)->name;
    const verb_spec_t *verb = ((const vocabulary_t *)vocabulary)->nth(n - FIRST_VERB);
    return verb ? verb->name : NULL;
}

/* Sets the step's kind and verb from the one key that is not a common field, and returns it. */
static const ynode_t *find_verb(step_walk_t *walk, step_t *step)
{
    const ynode_t *node = step->source, *found = NULL;
    for (size_t i = 0; i < node->count; i++) {
        const char *text = node->keys[i]->text, *word;
        size_t n = 0;
        if (strncasecmp(text, "PMIx_", strlen("PMIx_")) == 0)
            text += strlen("PMIx_");
        while ((word = nth_word(walk->vocabulary, n)) && strcasecmp(word, text) != 0)
            n++;
        if (!word)
            loader_unknown(walk->loader, node->keys[i], found ? "field" : "verb or field", text,
                           nth_word, walk->vocabulary);
        if (n >= FIRST_FIELD && n < FIRST_VERB)
            continue;
        if (found)
            loader_fail(walk->loader, node->keys[i],
                        "a step does one thing, and this one has both %s and %s", found->text,
                        text);
        found = node->keys[i];
        if (n < FIRST_FIELD)
            step->kind = (step_kind_t)(n + 1);
        else
            step->verb = walk->vocabulary->nth(n - FIRST_VERB);
    }
    if (!found)
        loader_fail(walk->loader, node, "the step has no verb, such as put, get or sleep");
    return found;
}

static uint64_t load_sequence(step_walk_t *walk, const ynode_t *node, sequence_t *sequence)
{
    uint64_t total = 0;
    sequence->items = LOADER_NEW(walk->loader, step_t, yaml_count(node));
    for (; sequence->count < yaml_count(node); sequence->count++) {
        step_t *step = &sequence->items[sequence->count];
        walk->step = step;
        step->source = yaml_at(node, sequence->count);
        if (step->source->kind != NODE_MAP)
            loader_fail(walk->loader, step->source,
                        "a step is a map with a verb, as in \"commit: {}\"");
        const ynode_t *verb = find_verb(walk, step);
        step->background = yaml_bool(walk->loader, yaml_get(step->source, "background"), false);
        step->allows_unreached =
            yaml_bool(walk->loader, yaml_get(step->source, "allow_unreached"), false);
        if (step->kind == STEP_CALL) {
            load_call(walk, verb, step);
            total++;
        } else {
            total += harness_steps[step->kind].load(walk, yaml_get(step->source, verb->text), step);
        }
        if (total > MAX_STEPS)
            loader_fail(walk->loader, step->source,
                        "with repeats counted out, there are more than %d steps", MAX_STEPS);
    }
    return total;
}

static void release_walk(void *object)
{
    step_walk_t *walk = object;
    map_clear(&walk->saved, NULL);
    free(walk->scope.error);
}

void load_steps(loader_t *loader, const ynode_t *node, const vocabulary_t *vocabulary,
                scenario_t *scenario)
{
    step_walk_t *walk = loader_own(loader, release_walk, LOADER_NEW(loader, step_walk_t, 1));
    *walk = (step_walk_t){.scope = {.cluster = &scenario->cluster,
                                    .variable = placeholder_variable,
                                    .loader = loader},
                          .loader = loader,
                          .vocabulary = vocabulary,
                          .scenario = scenario};
    load_sequence(walk, node, &scenario->steps);
}
