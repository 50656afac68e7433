/* A step as one process sees it: the variables that it may use, and those that it saves. */
#include "conformance/script/runner_private.h"
#include "sim/scenario/values/pattern.h"

#include <pmixsim/fnv.h>

static uint64_t hash_of(const char *name)
{
    return fnv_add_bytes(FNV_EMPTY, TEXT_KEY(name));
}

/* A process's own saved value hides one that another process has saved under that name. */
static bool variable(const scope_t *scope, const char *name, bytes_t *out)
{
    const step_view_t *view = (const step_view_t *)scope;
    const infos_t *saved = state_of(view->task)->saved;
    const char *text = saved ? infos_string(*saved, name) : NULL;
    const user_t *user = view->task->activation->runner->target->user;
    if (user && (strcmp(name, "uid") == 0 || strcmp(name, "gid") == 0)) {
        bytes_print(out, "%u", name[0] == 'u' ? user->uid : user->gid);
        return true;
    }
    if (process_variable(scope->cluster, view->job, view->task->process - view->job->first_process,
                         name, out))
        return true;
    if (!text) {
        footprint_share(USE_READ, "saved", hash_of(name));
        text = infos_string(view->task->activation->runner->saved, name);
    }
    if (text)
        bytes_print(out, "%s", text);
    else if (strcmp(name, "i") == 0)
        bytes_print(out, "%u", view->task->activation->iteration);
    return text || strcmp(name, "i") == 0;
}

step_view_t view_of(const step_task_t *task)
{
    const step_runner_t *runner = task->activation->runner;
    const cluster_job_t *job = cluster_job_of(runner->cluster, task->process);
    return (step_view_t){{.cluster = runner->cluster, .variable = variable},
                         task,
                         job->spawned && runner->placed ? &runner->placed[job->index] : job};
}

char *view_name(const step_view_t *view)
{
    return mem_format("%s:%u", view->job->nspace, view->task->process - view->job->first_process);
}

/* The loader has let through only "status", "value", "values.KEY" and "publishers.KEY". */
void view_save(step_view_t *view, const observation_t *observation)
{
    const ynode_t *saves = view->task->activation->step->save;
    process_state_t *state = state_of(view->task);
    for (size_t i = 0; saves && i < saves->count; i++) {
        const char *what = saves->items[i]->text, *dot = strchr(what, '.');
        infos_t among = what[0] == 'p' ? observation->publishers : observation->values;
        char *key =
            dot ? pattern_key(&view->scope, &(ynode_t){.text = dot + 1, .variable = true}, among)
                : NULL;
        const pmix_value_t *value = &observation->value;
        if (dot)
            value = key ? infos_find(among, key) : NULL;
        bytes_t text = {0};
        if (strcmp(what, "status") == 0)
            text.data = status_text(observation->status);
        else if (value && value->type == PMIX_STRING)
            bytes_print(&text, "%s", value->data.string ? value->data.string : "");
        else if (value && value->type != PMIX_UNDEF)
            item_print(value->type, value_item(value), &text);
        if (!state->saved)
            state->saved = NEW(infos_t);
        if (text.data) {
            infos_t *all = &view->task->activation->runner->saved;
            pmix_value_t *last = (pmix_value_t *)infos_find(*all, saves->keys[i]->text);
            footprint_agree(true, "saved", hash_of(saves->keys[i]->text), TEXT_KEY(text.data));
            if (last)
                PMIx_Value_destruct(last);
            PMIx_Value_load(last ? last : &infos_slot(all, saves->keys[i]->text)->value, text.data,
                            PMIX_STRING);
            infos_add(state->saved, saves->keys[i]->text, text.data, PMIX_STRING);
        }
        free(text.data);
        free(key);
    }
}
