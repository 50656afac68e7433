#include "sim/host/launch/job_describer.h"

#include "sim/cluster/process_sets.h"
#include "sim/host/event/system_events.h"
#include "sim/host/query/hardware_keys.h"

static bool describe(const describer_t *describer, realm_t realm, uint32_t id, const char *key,
                     pmix_value_t *value)
{
    const job_describer_t *self = (const job_describer_t *)describer;
    return job_key_lookup(self->env, self->job, self->node, realm, id, key, value);
}

static bool find_node(const describer_t *describer, const char *hostname, uint32_t *id)
{
    *id = cluster_node(((const job_describer_t *)describer)->env->cluster, hostname);
    return *id != NOWHERE;
}

static const char *key_at(realm_t realm, size_t n)
{
    for (const job_key_t *row = job_keys; row < job_keys + job_key_count; row++)
        if (row->realms >> realm & 1 && n-- == 0)
            return row->key;
    return NULL;
}

static pmix_status_t answer(const describer_t *describer, const pmix_proc_t *proc,
                            pmix_rank_t caller, const char *key, infos_t directives,
                            pmix_value_t *value)
{
    const job_describer_t *self = (const job_describer_t *)describer;
    const cluster_t *cluster = self->env->cluster;
    const query_key_t *row = hardware_key(key);
    if (!row)
        return PMIX_ERR_NOT_FOUND;
    /* Keys that belong to no realm ignore the process, so one that does not exist is no error. */
    query_context_t query = {.cluster = cluster,
                             .job = cluster_job(cluster, proc->nspace),
                             .rank = proc->rank,
                             .node = self->node,
                             .key = key,
                             .qualifiers = directives};
    /* The Standard puts this one in the job's realm, though it is about a process. */
    if (query.job == self->job && proc->rank == PMIX_RANK_WILDCARD &&
        strcmp(key, PMIX_SWITCH_PEERS) == 0)
        query.rank = caller;
    if (query.job && !query.job->waits && query.rank < query.job->size)
        query.node = job_node_of(query.job, query.rank);
    return row->answer(&query, value);
}

job_describer_t *job_describer_new(const host_env_t *env, const cluster_job_t *job, uint32_t node)
{
    job_describer_t *self = NEW(job_describer_t);
    *self = (job_describer_t){.env = env, .job = job, .node = node};
    self->describer = (describer_t){.describe = describe,
                                    .find_node = find_node,
                                    .key_at = key_at,
                                    .answer = answer,
                                    .listening = system_events_subscribe,
                                    .copies_lookups = env->module_untouched && !env->module,
                                    .fences_alike = env->module_untouched && env->only_our_daemons};
    return self;
}

/* Our library asks the host for these, since they can change. Others have to be given them. */
static void spell_out_sets(const key_subject_t *process, infos_t *data)
{
    const process_sets_t *sets = parts_find(&process->cluster->sections, &process_sets_part);
    char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; sets && i < sets->count; i++)
        if (process_set_has(&sets->sets[i], process->job->index, process->id))
            *PUSH(names, count) = mem_strdup(sets->sets[i].name);
    if (count)
        value_adopt_array(&infos_slot(data, PMIX_PSET_NAMES)->value, PMIX_STRING, names, count);
}

/* The table starts with the keys that identify each realm's array, which have to come first. */
static void spell_out(const job_describer_t *describer, realm_t realm, uint32_t id,
                      const char *array, infos_t *data)
{
    infos_t inner = {0};
    key_subject_t subject;
    key_subject_make(describer->env, describer->job, describer->node, realm, id, &subject);
    for (const job_key_t *row = job_keys; row < job_keys + job_key_count; row++) {
        pmix_value_t value;
        if (job_key_evaluate(row, &subject, &value))
            infos_slot(array ? &inner : data, row->key)->value = value;
    }
    hardware_spell_out(&subject, array ? &inner : data);
    if (realm == REALM_PROC && describer->env->quirks.foreign)
        spell_out_sets(&subject, &inner);
    if (array)
        infos_nest(data, array, &inner);
}

void job_spell_out(const job_describer_t *describer, infos_t *data)
{
    const cluster_job_t *job = describer->job;
    spell_out(describer, REALM_SESSION, REALM_OWN, PMIX_SESSION_INFO_ARRAY, data);
    spell_out(describer, REALM_JOB, REALM_OWN, NULL, data);
    for (uint32_t app = 0; app < job->app_count; app++)
        spell_out(describer, REALM_APP, app, PMIX_APP_INFO_ARRAY, data);
    for (uint32_t node = 0; node < describer->env->cluster->node_count; node++)
        spell_out(describer, REALM_NODE, node, PMIX_NODE_INFO_ARRAY, data);
    for (uint32_t rank = 0; rank < job->size; rank++)
        spell_out(describer, REALM_PROC, rank, PMIX_PROC_INFO_ARRAY, data);
}
