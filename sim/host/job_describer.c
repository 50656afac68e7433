/* Serving the table of reserved keys: on demand, or all at once. */
#include "sim/cluster/process_sets.h"
#include "sim/host/bulletins.h"
#include "sim/host/hardware_keys.h"

static bool make_subject(const job_describer_t *self, realm_t realm, uint32_t id,
                         subject_t *subject)
{
    const cluster_job_t *job = self->job;
    *subject = (subject_t){self->env, self->env->cluster, job, realm, id, self->node, 0, job->size};
    if (realm == REALM_PROC) {
        if (id >= job->size)
            return false;
        subject->node = job_node_of(job, id);
    } else if (realm == REALM_APP) {
        if (id >= job->app_count)
            return false;
        subject->first = job->apps[id].first;
        subject->size = job->apps[id].size;
    } else if (realm == REALM_NODE && id != REALM_OWN) {
        subject->node = id;
    }
    return subject->node < subject->cluster->node_count;
}

static bool evaluate(const job_key_t *row, const subject_t *subject, pmix_value_t *value)
{
    if (!(row->realms >> subject->realm & 1))
        return false;
    if (row->other)
        return row->other(subject, value);
    int64_t number = row->number ? row->number(subject) : -1;
    char *text = row->text ? row->text(subject) : NULL;
    if (number >= 0)
        item_set_bits(type_of(row->type), value_make(value, row->type), (uint64_t)number);
    else if (text)
        *(char **)value_make(value, PMIX_STRING) = text;
    return number >= 0 || text;
}

static bool describe(const describer_t *describer, realm_t realm, uint32_t id, const char *key,
                     pmix_value_t *value)
{
    subject_t subject;
    for (const job_key_t *row = job_keys; row < job_keys + job_key_count; row++)
        if (row->realms >> realm & 1 && strcmp(row->key, key) == 0)
            return make_subject((const job_describer_t *)describer, realm, id, &subject) &&
                   evaluate(row, &subject, value);
    return false;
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

void job_describer_init(job_describer_t *describer, const host_env_t *env, const cluster_job_t *job,
                        uint32_t node)
{
    *describer = (job_describer_t){{describe, find_node, key_at, hardware_answer, bulletins_request,
                                    env->module_untouched && !env->module},
                                   env,
                                   job,
                                   node};
}

/* Our library asks the host for these, since they can change. Others have to be given them. */
static void spell_out_sets(const subject_t *process, infos_t *data)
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
    subject_t subject;
    make_subject(describer, realm, id, &subject);
    for (const job_key_t *row = job_keys; row < job_keys + job_key_count; row++) {
        pmix_value_t value;
        if (evaluate(row, &subject, &value))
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
