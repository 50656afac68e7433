#include "conformance/mpiexec/request.h"

#include "conformance/mpiexec/mapper.h"
#include "conformance/mpiexec/mca.h"
#include "conformance/run/program_job.h"
#include "sim/program/executable.h"

#include <unistd.h>

/* As Open MPI does, looks from the application's folder, and there after the PATH. The caller frees
 * it. */
static char *command_of(const char *typed, const char *wdir)
{
    bool has_folder = strchr(typed, '/');
    char *on_path = has_folder ? NULL : executable_find(typed),
         *there = mem_format("%s/%s", wdir ? wdir : ".", typed);
    bool is_there =
        typed[0] != '/' && !on_path && (wdir || !has_folder) && access(there, F_OK) == 0;
    free(on_path);
    if (is_there)
        return there;
    free(there);
    return mem_strdup(typed);
}

static void add_variables(const options_t *options, json_t *object, char *const *variables)
{
    for (; variables && *variables; variables++) {
        if (options_choose_simulator(options) && mca_needs_real_machine(*variables))
            continue;
        if (!json_object_get(object, "env"))
            json_object_set_new(object, "env", json_array());
        json_array_append_new(json_object_get(object, "env"), json_string_nocheck(*variables));
    }
}

/* So that a replay file finds the folder from anywhere. */
static json_t *folder_json(const char *wdir)
{
    char *real = realpath(wdir, NULL);
    json_t *folder = json_string_nocheck(real ? real : wdir);
    free(real);
    return folder;
}

static json_t *app_json(const options_t *options, const mpiexec_app_t *app,
                        const mpiexec_app_t *defaults)
{
    const char *wdir = app->wdir ? app->wdir : defaults->wdir;
    json_t *program = program_job_words(app->argv),
           *object = json_pack("{s:o}", "program", program);
    char *command = command_of(app->argv[0], wdir);
    json_array_set_new(program, 0, json_string_nocheck(command));
    free(command);
    if (wdir)
        json_object_set_new(object, "wdir", folder_json(wdir));
    add_variables(options, object, app->env);
    return object;
}

char *mpiexec_request_apply(const mpiexec_request_t *request, options_t *options)
{
    json_t *apps = json_array(), *job = json_pack("{s:o}", "apps", apps);
    for (size_t i = 0; i < request->app_count; i++)
        json_array_append_new(apps, app_json(options, &request->apps[i], &request->defaults));
    add_variables(options, job, request->defaults.env);
    add_variables(options, job, request->parameters);
    options->program_words = PMIx_Argv_copy(request->apps->argv);
    options->launch = json_pack("{s:o, s:b}", "job", job, "mpiexec", true);
    return mapper_place(request, options, options->launch);
}

static void release_app(mpiexec_app_t *app)
{
    PMIx_Argv_free(app->argv);
    PMIx_Argv_free(app->env);
    PMIx_Argv_free(app->hosts);
}

void mpiexec_request_release(mpiexec_request_t *request)
{
    for (size_t i = 0; i < request->app_count; i++)
        release_app(&request->apps[i]);
    release_app(&request->defaults);
    PMIx_Argv_free(request->parameters);
    free(request->apps);
}
