/* A job's applications, and what each of them runs. What an app leaves out, it takes from its job.
 */
#include "sim/scenario/sections/section.h"

#include <unistd.h>

const yfield_t app_fields[] = {FIELD("ranks"), FIELD("command"), FIELD("name"),  FIELD("program"),
                               FIELD("env"),   FIELD("wdir"),    FIELD("nodes"), {0}};

static const ynode_t *own_or_jobs(const ynode_t *app, const ynode_t *job, const char *field)
{
    return yaml_get(app, field) ? yaml_get(app, field) : yaml_get(job, field);
}

static const char *absolute_path(loader_t *loader, const ynode_t *node)
{
    const char *path = yaml_path(loader, node);
    if (path[0] == '/')
        return path;
    char *here = loader_own(loader, free, getcwd(NULL, 0));
    if (!here)
        loader_fail(loader, node, "this path is relative, and the working folder is gone");
    return loader_format(loader, "%s/%s", here, path);
}

/* As in a shell, a name without a slash is looked for on the PATH. A program that starts in another
 * folder must be found from there too. */
static const char *const *load_program(loader_t *loader, const ynode_t *node, bool moves)
{
    if (!node)
        return NULL;
    if (!yaml_count(node))
        loader_fail(loader, node, "expected a program and its arguments, as in [./app, --fast]");
    yaml_charge(loader, node, yaml_count(node), 0);
    const char **argv = LOADER_NEW(loader, const char *, yaml_count(node) + 1);
    for (size_t i = 0; i < yaml_count(node); i++)
        argv[i] = yaml_text(loader, yaml_at(node, i), "");
    if (strchr(argv[0], '/'))
        argv[0] = (moves ? absolute_path : yaml_path)(loader, yaml_at(node, 0));
    return argv;
}

static const char **add_variables(loader_t *loader, const ynode_t *list, const char **end)
{
    yaml_charge(loader, list, yaml_count(list), 0);
    for (size_t i = 0; i < yaml_count(list); i++) {
        const ynode_t *item = yaml_at(list, i);
        if (item->text[0] == '=' || !strchr(item->text, '='))
            loader_fail(loader, item, "expected NAME=VALUE, as in env: [OMP_NUM_THREADS=1]");
        *end++ = item->text;
    }
    return end;
}

/* The job's variables, and then the app's. */
static const char *const *load_env(loader_t *loader, const ynode_t *jobs, const ynode_t *own)
{
    if (!yaml_count(jobs) && !yaml_count(own))
        return NULL;
    const char **env = LOADER_NEW(loader, const char *, yaml_count(jobs) + yaml_count(own) + 1);
    add_variables(loader, own, add_variables(loader, jobs, env));
    return env;
}

/* `node` is the job's `entry` itself if that has no `apps`. */
static app_t load_app(loader_t *loader, const ynode_t *node, const ynode_t *entry,
                      const cluster_job_t *job)
{
    const ynode_t *wdir = own_or_jobs(node, entry, "wdir");
    app_t app = {.first = job->size,
                 .size = (uint32_t)yaml_integer(loader, yaml_get(node, "ranks"), 1, MAX_RANKS, 1),
                 .program = load_program(loader, own_or_jobs(node, entry, "program"), wdir),
                 .env = load_env(loader, yaml_get(entry, "env"),
                                 node == entry ? NULL : yaml_get(node, "env")),
                 .wdir = wdir ? absolute_path(loader, wdir) : NULL};
    app.command = yaml_text(
        loader, yaml_get(node, "command"),
        yaml_text(loader, yaml_get(node, "name"), app.program ? app.program[0] : job->nspace));
    if ((app.env || app.wdir) && (!app.program || job->spawned))
        loader_fail(loader, node,
                    "\"env\" and \"wdir\" are for a program that starts with the cluster");
    return app;
}

void load_apps(loader_t *loader, const ynode_t *entry, cluster_job_t *job)
{
    const ynode_t *apps = yaml_get(entry, "apps"), *ranks = yaml_get(entry, "ranks");
    job->app_count = yaml_count(apps) ? (uint32_t)yaml_count(apps) : 1;
    if (job->app_count > MAX_JOBS)
        loader_fail(loader, apps, "a job may have at most %d apps", MAX_JOBS);
    job->apps = LOADER_NEW(loader, app_t, job->app_count);
    for (uint32_t i = 0; i < job->app_count; i++) {
        const ynode_t *app = yaml_count(apps) ? yaml_at(apps, i) : entry;
        if (app != entry)
            yaml_form(loader, app, app_fields);
        job->apps[i] = load_app(loader, app, entry, job);
        if (!job->apps[i].program != !job->apps->program)
            loader_fail(loader, app, "either all of a job's apps have a program, or none has");
        if ((job->size += job->apps[i].size) > MAX_RANKS)
            loader_fail(loader, app, "there are more than %d ranks", MAX_RANKS);
    }
    job->program = job->apps->program;
    if (ranks && yaml_integer(loader, ranks, 1, MAX_RANKS, 0) != job->size)
        loader_fail(loader, ranks, "the job's apps have %u ranks in all, not %s", job->size,
                    ranks->text);
}
