#include "conformance/generate/model/model.h"

#include <pmixsim/fnv.h>

enum {
    MOST_LONG_WAITS = 2,
    /* Just past what a small table, and a counter of one byte, can hold. */
    FEW_ROUNDS = 12,
    MANY_ROUNDS = 260
};

static void place(model_t *model, unsigned index)
{
    const plan_job_t *job = &model->plan->jobs[index];
    unsigned nodes[PLAN_NODES] = {0}, count = 0;
    EACH_BIT (node, job->nodes)
        nodes[count++] = node;
    for (unsigned rank = 0; count && rank < job->size; rank++) {
        model->job_of[job->first + rank] = index;
        model->node_of[job->first + rank] =
            nodes[job->cyclic ? rank % count : rank * count / job->size];
        model->living |= BIT(job->first + rank);
    }
}

void model_begin(model_t *model, const plan_t *plan)
{
    *model = (model_t){.plan = plan};
    for (unsigned job = 0; job < PLAN_JOBS; job++)
        place(model, job);
}

void model_finish(model_t *model)
{
    for (size_t i = 0; i < model->later.steps.count; i++)
        *PUSH(model->steps.items, model->steps.count) = model->later.steps.items[i];
    free(model->later.steps.items);
    memset(&model->later, 0, sizeof(model->later));
}

bool model_take(model_t *model, const plan_action_t *action)
{
    model->action = action;
    if (!action->take(model, action))
        return false;
    if (model->later.processes && model->later.linger-- == 0)
        model_finish(model);
    return true;
}

void model_release(model_t *model)
{
    for (size_t i = 0; i < model->owned_count; i++)
        free(model->owned[i]);
    free((void *)model->owned);
    free(model->steps.items);
    free(model->later.steps.items);
}

void *model_keep(model_t *model, size_t size)
{
    return *PUSH(model->owned, model->owned_count) = mem_array(1, size);
}

const char *model_text(model_t *model, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    *PUSH(model->owned, model->owned_count) = text;
    return text;
}

unsigned action_choice(const model_t *model, unsigned salt, unsigned count)
{
    /* The low bits of such a hash depend on the low bits of its input alone. */
    enum { LOW_BITS = 24 };

    uint64_t hash = fnv_add(fnv_add(fnv_add(FNV_EMPTY, salt), model->action->choice), salt);
    return (unsigned)((hash >> LOW_BITS) % count);
}

bool model_is_idle(const model_t *model, bits_t processes)
{
    return processes && !(processes & (~model->living | model->later.processes));
}

bits_t model_idle_members(const model_t *model)
{
    return model->action->members & model->living & ~model->later.processes;
}

static unsigned place_of(const model_t *model, within_t range, unsigned process)
{
    const unsigned places[WITHIN_COUNT] = {[WITHIN_PROCESS] = process,
                                           [WITHIN_NODE] = model->node_of[process],
                                           [WITHIN_NAMESPACE] = model->job_of[process],
                                           [WITHIN_SESSION] =
                                               model->plan->jobs[model->job_of[process]].session};
    return places[range];
}

bits_t model_within(const model_t *model, within_t range, unsigned origin)
{
    bits_t inside = 0;
    for (const plan_job_t *job = model->plan->jobs; job < model->plan->jobs + PLAN_JOBS; job++)
        for (unsigned process = job->first; process < job->first + job->size; process++)
            if (place_of(model, range, process) == place_of(model, range, origin))
                inside |= BIT(process);
    return inside;
}

bool model_spend_long_wait(model_t *model)
{
    if (model->long_waits == MOST_LONG_WAITS)
        return false;
    model->long_waits++;
    return true;
}

static void write_step(model_t *model, const char *text, const char *requirement,
                       const model_suspect_t *suspects)
{
    model_steps_t *steps = model->later.open ? &model->later.steps : &model->steps;
    *PUSH(steps->items, steps->count) =
        (model_step_t){text, requirement, suspects, model->action->serial, model->repeating};
}

void model_write_text(model_t *model, const char *requirement, const char *text)
{
    write_step(model, text, requirement, NULL);
}

void entry_add(bytes_t *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *entry = mem_vformat(format, arguments);
    va_end(arguments);
    bytes_join(text, ", ", entry);
    free(entry);
}

model_call_t call_of_action(model_t *model, const char *verb, bits_t by, const char *requirement)
{
    model_call_t call = {
        .verb = verb, .requirement = requirement, .by = by, .nb = action_has(model, TRAIT_NB)};
    /* They come first, so that those which matter are the ones that a short count loses. */
    if (action_has(model, TRAIT_CROWDED))
        entry_add(&call.info, "\"example.hint${n=1..300}\": x");
    if (action_has(model, TRAIT_TIMEOUT) && !action_has(model, TRAIT_EXPIRES))
        entry_add(&call.info, "timeout: 600");
    return call;
}

void call_require(model_call_t *call, const char *directive, const char *value)
{
    entry_add(&call->info, "%s: %s", directive, value);
    entry_add(&call->required, "%s", directive);
}

void call_expect_expiry(model_call_t *call, const char *status)
{
    call_require(call, "timeout", "1");
    entry_add(&call->expect, "status: %s, elapsed: 500ms..1h", status);
    call->decisive = true;
}

void call_expect_waiting(model_call_t *call)
{
    entry_add(&call->expect, "elapsed: 10ms..1h");
    call->background = call->decisive = true;
}

static void write_copy(model_t *model, const model_call_t *call)
{
    bytes_t step = {0}, arguments = {0};
    if (call->arguments.size)
        entry_add(&arguments, "%s", call->arguments.data);
    if (call->info.size)
        entry_add(&arguments, "info: {%s}", call->info.data);
    if (call->required.size)
        entry_add(&arguments, "required: [%s]", call->required.data);
    entry_add(&step, "by: %s, %s%s: {%s}",
              bits_count(call->by) > 1 ? model_processes(model, call->by)
                                       : model_process(model, bits_first(call->by)),
              call->verb, call->nb ? "_nb" : "", arguments.size ? arguments.data : "");
    if (call->background)
        entry_add(&step, "background: true");
    if (call->expect.size)
        entry_add(&step, "expect: {%s}", call->expect.data);
    if (call->beside.size)
        entry_add(&step, "%s", call->beside.data);
    write_step(model, model_text(model, "{%s}", step.data), call->requirement, call->suspects);
    model->checks += call->decisive;
    free(step.data);
    free(arguments.data);
}

void model_write(model_t *model, model_call_t *call)
{
    write_copy(model, call);
    free(call->arguments.data);
    free(call->info.data);
    free(call->required.data);
    free(call->expect.data);
    free(call->beside.data);
}

void model_begin_repeat(model_t *model)
{
    if (!action_has(model, TRAIT_REPEATED))
        return;
    int rounds = action_choice(model, TRAIT_REPEATED, 2) ? FEW_ROUNDS : MANY_ROUNDS;
    model_write_text(model, NULL, model_text(model, "repeat: %d", rounds));
    model->repeating = true;
    model->repeats++;
}

void model_end_repeat(model_t *model)
{
    model->repeating = false;
}

void model_write_repeated(model_t *model, model_call_t *call)
{
    model_begin_repeat(model);
    model_write(model, call);
    model_end_repeat(model);
}

void model_begin_later(model_t *model, bits_t involved)
{
    bool pauses = model_may_defer(model);
    model->later.processes |= involved;
    model->later.linger = model->action->linger;
    model->later.open = true;
    if (!pauses)
        return;
    bool slow = action_has(model, TRAIT_SLOW) && model_spend_long_wait(model);
    model_write_text(model, NULL, slow ? "sleep: 2200ms" : "sleep: 20ms");
}

void model_end_later(model_t *model, bits_t waiting)
{
    /* A process does one thing at a time, so any call of its own waits for the one before. */
    model_write(model, &(model_call_t){.verb = "initialized", .by = waiting});
    model->later.open = false;
}

void model_write_collective(model_t *model, model_call_t *call, const char *waits)
{
    bits_t members = call->by;
    if (!action_has(model, TRAIT_LATE) || bits_count(members) == 1 || !model_may_defer(model)) {
        model_write(model, call);
        return;
    }
    bits_t late =
        BIT(members & BIT(model->action->peer) ? model->action->peer : bits_first(members));
    model_call_t early = *call;
    early.by = members & ~late;
    early.requirement = waits;
    early.expect = (bytes_t){0};
    if (call->expect.size)
        entry_add(&early.expect, "%s", call->expect.data);
    call_expect_waiting(&early);
    write_copy(model, &early);
    free(early.expect.data);
    model_begin_later(model, members);
    call->by = late;
    model_write(model, call);
    model_end_later(model, early.by);
}
