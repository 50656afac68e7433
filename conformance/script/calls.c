/* Sees each process through its calls: arguments, retries, saved values and judgement. */
#include "conformance/script/company.h"
#include "conformance/script/verb.h"
#include "sim/scenario/pattern.h"

#include <utlist.h>

/* A step that goes wrong everywhere is shown for this many of its processes. */
enum { PROCESSES_SHOWN = 3 };

#define ABORTED "the launcher ended the job when one of its processes failed"

typedef struct {
    scope_t scope;
    const task_t *task;
    const cluster_job_t *job;
} view_t;

static player_t *player_of(const task_t *task)
{
    return player_at(task->activation->conductor, task->process);
}

static bool variable(const scope_t *scope, const char *name, bytes_t *out)
{
    const view_t *view = (const view_t *)scope;
    const infos_t *saved = player_of(view->task)->saved;
    const char *text = saved ? infos_string(*saved, name) : NULL;
    if (!text)
        text = infos_string(view->task->activation->conductor->saved, name);
    const user_t *user = view->task->activation->conductor->stage->user;
    if (user && (strcmp(name, "uid") == 0 || strcmp(name, "gid") == 0)) {
        bytes_print(out, "%u", name[0] == 'u' ? user->uid : user->gid);
        return true;
    }
    if (process_variable(scope->cluster, view->job, view->task->process - view->job->first_process,
                         name, out))
        return true;
    if (text)
        bytes_print(out, "%s", text);
    else if (strcmp(name, "i") == 0)
        bytes_print(out, "%u", view->task->activation->iteration);
    return text || strcmp(name, "i") == 0;
}

/* The caller frees the scope's error. */
static view_t view_of(const task_t *task)
{
    const conductor_t *conductor = task->activation->conductor;
    const cluster_job_t *job = cluster_job_of(conductor->cluster, task->process);
    return (view_t){{.cluster = conductor->cluster, .variable = variable},
                    task,
                    job->spawned && conductor->placed ? &conductor->placed[job->index] : job};
}

static char *name_of(const view_t *view)
{
    return mem_format("%s:%u", view->job->nspace, view->task->process - view->job->first_process);
}

static bool is_shown(const activation_t *activation)
{
    return activation->wrong < PROCESSES_SHOWN;
}

/* Takes over `observed`, which may be NULL if the finding is not going to be shown. */
static void find(view_t *view, verdict_t verdict, char *observed)
{
    activation_t *activation = view->task->activation;
    outcome_t *outcome = activation->conductor->outcome;
    const step_t *step = activation->step;
    if (is_shown(activation)) {
        size_t before = outcome->finding_count;
        outcome_add(outcome, verdict,
                    (finding_t){step->source->file, step->source->line, step->source->column,
                                name_of(view), call_text(&view->scope, step),
                                expectation_text(&view->scope,
                                                 step->expect[activation->conductor->profile]),
                                observed, 0});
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

static void trace(view_t *view, const char *event, char *text)
{
    stage_t *stage = view->task->activation->conductor->stage;
    stage->trace(stage, view->task->process, event, view->task->activation->step, text);
    free(text);
}

static size_t parameter_count(const verb_spec_t *verb)
{
    size_t count = 0;
    while (count < MAX_PARAMETERS && verb->parameters[count].name)
        count++;
    return count;
}

static void release_arguments(task_t *task)
{
    const step_t *step = task->step;
    for (size_t i = 0; task->arguments && i < parameter_count(step->verb); i++)
        if (step->arguments[i] && step->arguments[i]->variable)
            PMIx_Value_destruct(&task->arguments[i]);
    free(task->arguments);
    task->arguments = NULL;
}

static bool build_arguments(view_t *view, task_t *task)
{
    const step_t *step = task->activation->step;
    bool valid = true;
    if (task->arguments || !step->call || !step->call->variable)
        return true;
    task->arguments = mem_copy(step->constants, parameter_count(step->verb) * sizeof(pmix_value_t));
    for (size_t i = 0; valid && i < parameter_count(step->verb); i++)
        if (step->arguments[i] && step->arguments[i]->variable)
            valid = step_argument(&view->scope, step, i, &task->arguments[i]);
    return valid;
}

typedef struct {
    uint32_t node, process;
    char slot[24];
} upcall_key_t;

static void free_infos(void *infos)
{
    if (infos)
        infos_free(infos);
    free(infos);
}

static upcall_key_t upcall_key(uint32_t node, uint32_t process, const char *slot)
{
    upcall_key_t key = {node, process, {0}};
    snprintf(key.slot, sizeof(key.slot), "%s", slot ? slot : "");
    return key;
}

void conductor_upcalled(conductor_t *conductor, uint32_t node, uint32_t process, const char *slot,
                        infos_t directives)
{
    upcall_key_t key = upcall_key(node, process, slot);
    infos_t *copy = NEW(infos_t);
    for (size_t i = 0; i < directives.count; i++)
        infos_append(copy, &directives.items[i]);
    free_infos(map_put(&conductor->upcalls, &key, sizeof(key), copy));
}

/* The last upcall for this process, or else for its node. With `forget`, drops both. */
static const infos_t *upcall_of(const view_t *view, bool forget)
{
    conductor_t *conductor = view->task->activation->conductor;
    const step_t *step = view->task->activation->step;
    const infos_t *found = NULL;
    for (int whole_node = 0; step->expect[conductor->profile]->upcall && !found && whole_node < 2;
         whole_node++) {
        upcall_key_t key =
            upcall_key(job_node_of(view->job, view->task->process - view->job->first_process),
                       whole_node ? NOWHERE : view->task->process, VERB_OF(step->verb)->upcall);
        if (forget)
            free_infos(map_remove(&conductor->upcalls, &key, sizeof(key)));
        else
            found = map_get(&conductor->upcalls, &key, sizeof(key));
    }
    return found;
}

static void attempt(void *argument);

static void complete(task_t *task)
{
    activation_t *activation = task->activation;
    player_t *player = player_of(task);
    bool issued = task->issued;
    player->tasks = task->next;
    release_arguments(task);
    free(task);
    if (player->tasks)
        activation->conductor->stage->after(activation->conductor->stage, 0, attempt,
                                            player->tasks);
    if (!issued)
        activation_issued(activation);
    activation_finished(activation);
}

static void save(view_t *view, const observation_t *observation)
{
    const ynode_t *saves = view->task->activation->step->save;
    player_t *player = player_of(view->task);
    for (size_t i = 0; saves && i < saves->count; i++) {
        const char *what = saves->items[i]->text, *dot = strchr(what, '.');
        infos_t among = what[0] == 'p' ? observation->publishers : observation->values;
        char *key =
            dot ? pattern_key(&view->scope, &(ynode_t){.text = dot + 1, .variable = true}, among)
                : NULL;
        const pmix_value_t *value = !dot  ? &observation->value
                                    : key ? infos_find(among, key)
                                          : NULL;
        bytes_t text = {0};
        if (strcmp(what, "status") == 0)
            text.data = status_text(observation->status);
        else if (value && value->type == PMIX_STRING)
            bytes_print(&text, "%s", value->data.string ? value->data.string : "");
        else if (value && value->type != PMIX_UNDEF)
            item_print(value->type, value_item(value), &text);
        if (!player->saved)
            player->saved = NEW(infos_t);
        if (text.data) {
            infos_t *all = &view->task->activation->conductor->saved;
            pmix_value_t *last = (pmix_value_t *)infos_find(*all, saves->keys[i]->text);
            if (last)
                PMIx_Value_destruct(last);
            PMIx_Value_load(last ? last : &infos_slot(all, saves->keys[i]->text)->value, text.data,
                            PMIX_STRING);
            infos_add(player->saved, saves->keys[i]->text, text.data, PMIX_STRING);
        }
        free(text.data);
        free(key);
    }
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

/* `detail` is added to what was observed, and may be NULL. `verdict` is that of a mismatch. */
static void judge(view_t *view, const observation_t *observation, verdict_t verdict,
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
            char *name = name_of(view);
            tally_add(activation->tally, &view->scope, expectation, name, observation);
            free(name);
            return;
        }
    } else if (!declined && judge_holds(&view->scope, expectation, observation, upcall)) {
        return;
    }
    char *text = !is_shown(activation) ? NULL
                 : declined            ? mem_strdup(observation->declined)
                                       : observation_text(observation, expectation, upcall);
    if (declined ||
        (verdict != VERDICT_CRASH && is_declined(conductor, activation->step, observation)))
        verdict = VERDICT_UNSUPPORTED;
    find(view, verdict, text && detail ? mem_format("%s: %s", text, detail) : mem_strdup(text));
    free(text);
    /* What follows would only fail for want of this. */
    if (verdict == VERDICT_UNSUPPORTED || verdict == VERDICT_CRASH)
        conductor_halt(conductor);
}

static void conclude(task_t *task, const observation_t *observation, verdict_t verdict,
                     const char *detail)
{
    view_t view = view_of(task);
    judge(&view, observation, verdict, detail);
    save(&view, observation);
    free(view.scope.error);
    complete(task);
}

static void attempt(void *argument)
{
    task_t *task = argument;
    conductor_t *conductor = task->activation->conductor;
    const step_t *step = task->activation->step;
    const player_t *player = player_of(task);
    if (conductor->phase == FINISHED || player->unborn)
        return;
    view_t view = view_of(task);
    if (player->aborted) {
        conclude(task, &(observation_t){.status = STATUS_TERMINATED}, VERDICT_UNSUPPORTED, ABORTED);
    } else if (player->ended && task->issued && !step->expect[conductor->profile]->source) {
        complete(task); /* killed between two tries */
    } else if (player->ended || player->stuck) {
        conclude(task,
                 &(observation_t){.status = player->ended ? STATUS_TERMINATED : STATUS_DEADLOCK},
                 VERDICT_FAIL,
                 player->ended ? "the process had already ended"
                               : "the process is stuck in an earlier call");
    } else if (!build_arguments(&view, task)) {
        find(&view, VERDICT_FAIL, mem_format("the call could not be made: %s", view.scope.error));
        complete(task);
    } else {
        if (!task->issued)
            task->first_tried = conductor->stage->now(conductor->stage);
        task->calling = true;
        upcall_of(&view, true);
        conductor->stage->perform(conductor->stage, task->process, step->verb,
                                  task->arguments ? task->arguments : step->constants);
    }
    free(view.scope.error);
}

void task_add(activation_t *activation, uint32_t process)
{
    task_t *task =
        mem_copy(&(task_t){.activation = activation, .step = activation->step, .process = process},
                 sizeof(*task));
    player_t *player = player_of(task);
    activation->unissued++;
    activation->unfinished++;
    LL_APPEND(player->tasks, task);
    if (player->tasks == task)
        attempt(task);
}

void task_wake(conductor_t *conductor, activation_t *opening, uint32_t process)
{
    player_t *player = player_at(conductor, process);
    task_t *waiting = player->tasks;
    player->tasks = NULL;
    if (opening)
        task_add(opening, process);
    LL_CONCAT(player->tasks, waiting);
    player->unborn = false;
    if (player->tasks)
        attempt(player->tasks);
}

void conductor_aside(conductor_t *conductor, uint32_t process, uint32_t number,
                     const observation_t *observation)
{
    if (conductor->phase == FINISHED || number >= conductor->scenario->aside_count)
        return;
    activation_t activation = {.conductor = conductor, .step = conductor->scenario->asides[number]};
    task_t task = {.activation = &activation, .step = activation.step, .process = process};
    view_t view = view_of(&task);
    if (conductor->stage->trace) {
        trace(&view, "call", call_text(&view.scope, task.step));
        trace(&view, "return", observation_text(observation, NULL, NULL));
    }
    judge(&view, observation, VERDICT_FAIL, NULL);
    save(&view, observation);
    free(view.scope.error);
}

void conductor_issued(conductor_t *conductor, uint32_t process)
{
    task_t *task = player_at(conductor, process)->tasks;
    if (!task || conductor->phase == FINISHED)
        return;
    if (conductor->stage->trace) {
        view_t view = view_of(task);
        trace(&view, "call", call_text(&view.scope, task->activation->step));
        free(view.scope.error);
    }
    if (task->issued)
        return;
    task->issued = true;
    activation_issued(task->activation);
}

void conductor_returned(conductor_t *conductor, uint32_t process, const observation_t *observation)
{
    player_t *player = player_at(conductor, process);
    task_t *task = player->tasks;
    if (!task || !task->calling || player->stuck || player->ended || conductor->phase == FINISHED)
        return;
    const step_t *step = task->activation->step;
    unsigned flags = observation->status == PMIX_SUCCESS && !observation->declined
                         ? VERB_OF(step->verb)->flags
                         : 0;
    task->calling = false;
    player->uses += (flags & VERB_INITIALISES) != 0;
    player->uses -= player->uses && (flags & VERB_FINALISES || step == &conductor->closing);
    player->stopped = (player->stopped && player->uses) || flags & VERB_STOPS_PROGRESS;
    if (conductor->stage->trace) {
        view_t view = view_of(task);
        trace(&view, "return", observation_text(observation, NULL, NULL));
    }
    vtime_t spent = conductor->stage->now(conductor->stage) - task->first_tried;
    if (statuses_have(step->retry_while, observation->status) && !observation->complaint &&
        spent + step->retry_every <= step->retry_for) {
        conductor->stage->after(conductor->stage, step->retry_every, attempt, task);
        return;
    }
    observation_t whole = *observation;
    if (step->retry_while.count)
        whole.elapsed = spent;
    conclude(task, &whole, VERDICT_FAIL, NULL);
}

void conductor_ended(conductor_t *conductor, uint32_t process, const char *how)
{
    player_t *player = player_at(conductor, process);
    task_t *task = player && player->tasks && player->tasks->calling ? player->tasks : NULL;
    if (!player || player->ended || conductor->phase == FINISHED)
        return;
    player->ended = true;
    /* Its launch has failed, so steps no longer wait for it. */
    if (player->unborn && !how)
        task_wake(conductor, NULL, process);
    if (task && VERB_OF(task->activation->step->verb)->flags & VERB_EXITS) {
        bool expects_end = statuses_have(
            task->activation->step->expect[conductor->profile]->statuses, STATUS_TERMINATED);
        conclude(task, &(observation_t){.status = expects_end ? STATUS_TERMINATED : PMIX_SUCCESS},
                 VERDICT_FAIL, NULL);
    } else if (task && !how && !task->activation->step->expect[conductor->profile]->source) {
        complete(task);
    } else if (task) {
        conclude(task, &(observation_t){.status = STATUS_TERMINATED},
                 how ? VERDICT_CRASH : VERDICT_FAIL, how);
    } else if (how) {
        const cluster_job_t *job = cluster_job_of(conductor->cluster, process);
        outcome_set(
            conductor->outcome, VERDICT_CRASH,
            mem_format("%s:%u %s between calls", job->nspace, process - job->first_process, how));
        conductor_halt(conductor);
    }
}

void conductor_aborted(conductor_t *conductor, uint32_t process)
{
    player_t *player = player_at(conductor, process);
    if (player->ended || conductor->phase == FINISHED)
        return;
    player->ended = player->aborted = true;
    if (player->tasks && player->tasks->step == &conductor->closing)
        complete(player->tasks);
    else if (player->tasks && player->tasks->calling)
        attempt(player->tasks);
}

void conductor_stalled(conductor_t *conductor)
{
    /* All are judged before any step is let finish, since that starts the next. */
    uint32_t *stuck = NULL;
    size_t count = 0, findings = conductor->outcome->finding_count + conductor->outcome->omitted;
    for (uint32_t index = 0; index < conductor->player_count; index++) {
        player_t *player = &conductor->players[index];
        uint32_t process = process_at(conductor, index);
        if (!player->tasks || !(player->tasks->calling || player->unborn))
            continue;
        view_t view = view_of(player->tasks);
        char *awaited = player->unborn ? mem_strdup("its job to be spawned")
                        : conductor->stage->describe_wait && is_shown(player->tasks->activation)
                            ? conductor->stage->describe_wait(conductor->stage, process)
                            : NULL;
        char *detail = awaited ? mem_format("it waits for %s", awaited)
                               : mem_strdup("the call did not return");
        player->stuck = true;
        if (conductor->stage->trace)
            trace(&view, "deadlock", mem_strdup(detail));
        judge(&view,
              &(observation_t){.status = STATUS_DEADLOCK,
                               .elapsed = conductor->stage->now(conductor->stage) -
                                          player->tasks->first_tried},
              VERDICT_HANG, detail);
        player->unborn = false;
        *PUSH(stuck, count) = index;
        free(view.scope.error);
        free(awaited);
        free(detail);
    }
    if (!count)
        outcome_set(conductor->outcome, VERDICT_ERROR,
                    mem_strdup("the run stopped with no call under way"));
    if (!count || conductor->outcome->finding_count + conductor->outcome->omitted > findings)
        conductor_halt(conductor);
    for (size_t i = 0; i < count && conductor->phase != FINISHED; i++) {
        /* The call still has its arguments, so they stay until the end. */
        task_t *task = conductor->players[stuck[i]].tasks;
        task_t *keeper = mem_copy(&(task_t){.next = conductor->abandoned,
                                            .step = task->activation->step,
                                            .arguments = task->arguments},
                                  sizeof(*keeper));
        conductor->abandoned = keeper;
        task->arguments = NULL;
        complete(task);
    }
    free(stuck);
}

void tally_close(activation_t *activation)
{
    conductor_t *conductor = activation->conductor;
    const step_t *step = activation->step;
    const expectation_t *expectation = step->expect[conductor->profile];
    if (activation->wrong || conductor->phase == FINISHED ||
        tally_holds(activation->tally, expectation))
        return;
    scope_t scope = {.cluster = conductor->cluster};
    bool declined = statuses_have(expectation->unsupported, STATUS_ANY);
    outcome_add(conductor->outcome, declined ? VERDICT_UNSUPPORTED : VERDICT_FAIL,
                (finding_t){step->source->file, step->source->line, step->source->column,
                            mem_format("%u processes", activation->tally->total),
                            call_text(&scope, step), expectation_text(&scope, expectation),
                            bytes_take(&activation->tally->seen), 0});
    free(scope.error);
    if (declined)
        conductor_halt(conductor);
}

static void free_list(task_t *task)
{
    while (task) {
        task_t *next = task->next;
        release_arguments(task);
        free(task);
        task = next;
    }
}

void tasks_free(conductor_t *conductor)
{
    for (uint32_t process = 0; process < conductor->player_count; process++) {
        free_list(conductor->players[process].tasks);
        free_infos(conductor->players[process].saved);
    }
    free_list(conductor->abandoned);
    infos_free(&conductor->saved);
    map_clear(&conductor->upcalls, free_infos);
}
