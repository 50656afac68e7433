/* A step as one process sees it: the variables that it may use, and those that it saves. */
#include "conformance/script/runner_private.h"
#include "sim/scenario/values/pattern.h"

#include <pmixsim/fnv.h>

static uint64_t hash_of(const char *name)
{
    return fnv_add_bytes(FNV_EMPTY, TEXT_KEY(name));
}

/* The key of what a process has saved; or for NOWHERE, of what was saved last under that name. */
static bytes_t saved_key(uint32_t process, const char *name)
{
    bytes_t key = {0};
    bytes_add(&key, &process, sizeof(process));
    bytes_add(&key, TEXT_KEY(name));
    return key;
}

static const char *saved_text(const step_runner_t *runner, uint32_t process, const char *name)
{
    if (!runner->saved.entries)
        return NULL;
    bytes_t key = saved_key(process, name);
    const char *text = map_get(&runner->saved, key.data, key.size);
    free(key.data);
    return text;
}

static void save_text(step_runner_t *runner, uint32_t process, const char *name, const char *text)
{
    bytes_t key = saved_key(process, name);
    free(map_put(&runner->saved, key.data, key.size, mem_strdup(text)));
    free(key.data);
}

/* A process's own saved value hides one that another process has saved under that name. */
static bool variable(const scope_t *scope, const char *name, bytes_t *out)
{
    const step_view_t *view = (const step_view_t *)scope;
    const step_runner_t *runner = view->task->activation->runner;
    const user_t *user = runner->target->user;
    if (user && (strcmp(name, "uid") == 0 || strcmp(name, "gid") == 0)) {
        bytes_add_number(out, name[0] == 'u' ? user->uid : user->gid);
        return true;
    }
    if (process_variable(scope->cluster, scope->job, scope->rank, name, out))
        return true;
    const char *text = saved_text(runner, view->task->process, name);
    if (!text) {
        footprint_share(USE_READ, "saved", hash_of(name));
        text = saved_text(runner, NOWHERE, name);
    }
    if (text)
        bytes_add(out, TEXT_KEY(text));
    else if (strcmp(name, "i") == 0)
        bytes_add_number(out, view->task->activation->iteration);
    return text || strcmp(name, "i") == 0;
}

step_view_t view_of(const step_task_t *task)
{
    const step_runner_t *runner = task->activation->runner;
    const cluster_job_t *job = cluster_job_of(runner->cluster, task->process);
    if (job->spawned && runner->placed)
        job = &runner->placed[job->index];
    return (step_view_t){{.cluster = runner->cluster,
                          .job = job,
                          .rank = task->process - job->first_process,
                          .variable = variable},
                         task,
                         job};
}

char *view_name(const step_view_t *view)
{
    return mem_format("%s:%u", view->job->nspace, view->task->process - view->job->first_process);
}

/* The loader has let through only "status", "value", "values.KEY" and "publishers.KEY". */
void view_save(step_view_t *view, const observation_t *observation)
{
    const ynode_t *saves = view->task->activation->step->save;
    step_runner_t *runner = view->task->activation->runner;
    keyed_infos_t values = {.infos = observation->values},
                  publishers = {.infos = observation->publishers};
    for (size_t i = 0; i < saves->count; i++) {
        const char *what = saves->items[i]->text, *dot = strchr(what, '.');
        const pmix_value_t *value = &observation->value;
        if (dot) {
            const pmix_info_t *info =
                pattern_find(&view->scope, &(ynode_t){.text = dot + 1, .variable = true},
                             what[0] == 'p' ? &publishers : &values, NULL);
            value = info ? &info->value : NULL;
        }
        bytes_t text = {0};
        if (strcmp(what, "status") == 0)
            text.data = status_text(observation->status);
        else if (value && value->type == PMIX_STRING)
            bytes_print(&text, "%s", value->data.string ? value->data.string : "");
        else if (value && value->type != PMIX_UNDEF)
            item_print(value->type, value_item(value), &text);
        if (text.data) {
            footprint_agree(true, "saved", hash_of(saves->keys[i]->text), TEXT_KEY(text.data));
            save_text(runner, NOWHERE, saves->keys[i]->text, text.data);
            save_text(runner, view->task->process, saves->keys[i]->text, text.data);
        }
        free(text.data);
    }
    keyed_infos_release(&values);
    keyed_infos_release(&publishers);
}
