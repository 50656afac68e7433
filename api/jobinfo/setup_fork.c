/* The environment of a client that is about to start. */
#include "api/core/core.h"
#include "api/core/server.h"
#include "api/jobinfo/job_data.h"

SUPPORT(PMIx_server_setup_fork, ROLE_SERVER, NULL, no_attributes);

/* The place of a variable, or NULL. */
static char **find_variable(char **env, const char *name)
{
    size_t length = strlen(name);
    for (; env && *env; env++)
        if (strncmp(*env, name, length) == 0 && (*env)[length] == '=')
            return env;
    return NULL;
}

static void unset(char **env, const char *name)
{
    char **place = name ? find_variable(env, name) : NULL;
    if (!place)
        return;
    free(*place);
    memmove(place, place + 1, (size_t)(PMIx_Argv_count(place + 1) + 1) * sizeof(char *));
}

static void extend(char ***env, const pmix_envar_t *envar, bool in_front)
{
    char **place = find_variable(*env, envar->envar);
    const char *old = place ? *place + strlen(envar->envar) + 1 : "";
    char *joined = mem_format("%s%.*s%s", in_front ? envar->value : old, old[0] != '\0',
                              &envar->separator, in_front ? old : envar->value);
    PMIx_Setenv(envar->envar, joined, true, env);
    free(joined);
}

static void apply(infos_t entries, char ***env)
{
    for (size_t i = 0; i < entries.count; i++) {
        const pmix_info_t *entry = &entries.items[i];
        const pmix_envar_t *envar =
            entry->value.type == PMIX_ENVAR ? &entry->value.data.envar : NULL;
        if (PMIX_CHECK_KEY(entry, PMIX_UNSET_ENVAR))
            unset(*env, envar ? envar->envar : infos_string(INFOS(entry, 1), entry->key));
        else if (!envar || !envar->envar || !envar->value)
            continue;
        else if (PMIX_CHECK_KEY(entry, PMIX_SET_ENVAR) || PMIX_CHECK_KEY(entry, PMIX_ADD_ENVAR))
            PMIx_Setenv(envar->envar, envar->value, PMIX_CHECK_KEY(entry, PMIX_SET_ENVAR), env);
        else if (PMIX_CHECK_KEY(entry, PMIX_PREPEND_ENVAR) ||
                 PMIX_CHECK_KEY(entry, PMIX_APPEND_ENVAR))
            extend(env, envar, PMIX_CHECK_KEY(entry, PMIX_PREPEND_ENVAR));
    }
}

pmix_status_t PMIx_server_setup_fork(const pmix_proc_t *proc, char ***env)
{
    static const char *const folders[][2] = {{PMIX_SERVER_TMPDIR, "PMIX_SERVER_TMPDIR"},
                                             {PMIX_SYSTEM_TMPDIR, "PMIX_SYSTEM_TMPDIR"}};
    ENTER(library, NEED_SERVER);
    if (!proc || !env || !proc_is_valid(proc))
        return PMIX_ERR_BAD_PARAM;
    const nspace_t *nspace = server_nspace(library->server, proc->nspace);
    if (nspace) {
        apply(job_entries(nspace->job, true), env);
        apply(job_entries(nspace->job, false), env);
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *folder = infos_string(library->server->settings, folders[i][0]);
        if (folder)
            PMIx_Setenv(folders[i][1], folder, true, env);
    }
    char digits[NUMBER_TEXT_SIZE];
    PMIx_Setenv(ENV_NAMESPACE, proc->nspace, true, env);
    PMIx_Setenv(ENV_RANK, number_text(digits, proc->rank), true, env);
    return PMIx_Setenv(ENV_SERVER, library->server->address, true, env);
}
