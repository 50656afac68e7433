#include "sim/host/launch/environment.h"

#include "sim/cluster/growth.h"
#include "sim/host/jobinfo/job_keys.h"

#include <inttypes.h>

/* NULL if it is not set. */
static char **entry_of(char **environment, const char *name)
{
    for (char **entry = environment; entry && *entry; entry++)
        if (strncmp(*entry, name, strlen(name)) == 0 && (*entry)[strlen(name)] == '=')
            return entry;
    return NULL;
}

static void set_all(char **entries, char ***environment)
{
    for (char **entry = entries; entry && *entry; entry++) {
        char *name = mem_strdup(*entry), *value = name;
        strsep(&value, "=");
        PMIx_Setenv(name, value ? value : "", true, environment);
        free(name);
    }
}

static void unset(const char *name, char **environment)
{
    char **entry = entry_of(environment, name);
    if (!entry)
        return;
    free(*entry);
    memmove(entry, entry + 1, (size_t)PMIx_Argv_count(entry) * sizeof(char *));
}

/* The value, and then the other elements of `old`. */
static char *put_first(const pmix_envar_t *envar, const char *old)
{
    bytes_t list = {0};
    char **elements = PMIx_Argv_split(old, envar->separator);
    bytes_print(&list, "%s", envar->value);
    for (char **element = elements; element && *element; element++)
        if (strcmp(*element, envar->value) != 0)
            bytes_print(&list, "%c%s", envar->separator, *element);
    PMIx_Argv_free(elements);
    return bytes_take(&list);
}

/* The variable's new value, which the caller frees; NULL if the directive leaves it alone. */
static char *edited(const pmix_info_t *directive, const pmix_envar_t *envar, const char *old)
{
    const char separator[] = {envar->separator, '\0'};
    if (PMIX_CHECK_KEY(directive, PMIX_PREPEND_ENVAR))
        return old ? mem_format("%s%s%s", envar->value, separator, old) : mem_strdup(envar->value);
    if (PMIX_CHECK_KEY(directive, PMIX_APPEND_ENVAR))
        return old ? mem_format("%s%s%s", old, separator, envar->value) : mem_strdup(envar->value);
    if (PMIX_CHECK_KEY(directive, PMIX_FIRST_ENVAR))
        return old && envar->separator ? put_first(envar, old) : mem_strdup(envar->value);
    return PMIX_CHECK_KEY(directive, PMIX_SET_ENVAR) ||
                   (PMIX_CHECK_KEY(directive, PMIX_ADD_ENVAR) && !old)
               ? mem_strdup(envar->value)
               : NULL;
}

static void apply(infos_t directives, char ***environment)
{
    for (size_t i = 0; i < directives.count; i++) {
        const pmix_info_t *directive = &directives.items[i];
        const pmix_value_t *value = &directive->value;
        if (PMIX_CHECK_KEY(directive, PMIX_UNSET_ENVAR) && value->type == PMIX_STRING &&
            value->data.string)
            unset(value->data.string, *environment);
        if (value->type != PMIX_ENVAR || !value->data.envar.envar)
            continue;
        pmix_envar_t envar = value->data.envar;
        envar.value = envar.value ? envar.value : "";
        char **old = entry_of(*environment, envar.envar),
             *text = edited(directive, &envar, old ? *old + strlen(envar.envar) + 1 : NULL);
        if (text)
            PMIx_Setenv(envar.envar, text, true, environment);
        free(text);
    }
}

/* A spawned job inherits what the scenario has set for the process that it descends from. */
static void set_described(const cluster_t *cluster, const cluster_job_t *job, uint32_t rank,
                          char ***environment)
{
    for (uint32_t left = cluster->job_count; left && job && job->origin; left--) {
        rank = job->origin->parent.rank;
        job = cluster_job(cluster, job->origin->parent.nspace);
    }
    if (job && rank < job->size)
        set_all((char **)job->apps[job_app_of(job, rank)].env, environment);
}

char **environment_for(const host_env_t *env, const cluster_job_t *job, uint32_t rank,
                       char **inherited, char **added)
{
    uint32_t number = job_app_of(job, rank);
    set_described(env->cluster, job, rank, &inherited);
    if (job->origin) {
        const pmix_app_t *app = &job->origin->apps[number];
        set_all(app->env, &inherited);
        apply(job->origin->directives, &inherited);
        apply(INFOS(app->info, app->ninfo), &inherited);
    }
    if (job->origin || job->apps[number].wdir)
        PMIx_Setenv("PWD", working_folder_of(env, job, number), true, &inherited);
    if (!inherited)
        return added;
    set_all(added, &inherited);
    PMIx_Argv_free(added);
    return inherited;
}

void environment_add_place(const host_env_t *env, const cluster_job_t *job, uint32_t rank,
                           char ***environment)
{
    static const struct {
        const char *name, *key;
        realm_t realm;
    } variables[] = {{"OMPI_COMM_WORLD_SIZE", PMIX_JOB_SIZE, REALM_JOB},
                     {"OMPI_COMM_WORLD_RANK", PMIX_RANK, REALM_PROC},
                     {"OMPI_COMM_WORLD_LOCAL_SIZE", PMIX_LOCAL_SIZE, REALM_JOB},
                     {"OMPI_COMM_WORLD_LOCAL_RANK", PMIX_LOCAL_RANK, REALM_PROC},
                     {"OMPI_COMM_WORLD_NODE_RANK", PMIX_NODE_RANK, REALM_PROC},
                     {"OMPI_NUM_APP_CTX", PMIX_JOB_NUM_APPS, REALM_JOB},
                     {"OMPI_UNIVERSE_SIZE", PMIX_UNIV_SIZE, REALM_SESSION}};

    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        pmix_value_t value = {0};
        int64_t number;
        if (!job_key_lookup(env, job, job_node_of(job, rank), variables[i].realm,
                            variables[i].realm == REALM_PROC ? rank : REALM_OWN, variables[i].key,
                            &value) ||
            !value_integer(&value, &number))
            continue;
        char *text = mem_format("%" PRId64, number);
        PMIx_Setenv(variables[i].name, text, true, environment);
        free(text);
    }
}
