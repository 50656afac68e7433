/* Reading the table of reserved keys. */
#include "sim/host/jobinfo/job_keys.h"

bool key_subject_make(const host_env_t *env, const cluster_job_t *job, uint32_t node, realm_t realm,
                      uint32_t id, key_subject_t *subject)
{
    *subject = (key_subject_t){env, env->cluster, job, realm, id, node, 0, job->size};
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

bool job_key_evaluate(const job_key_t *row, const key_subject_t *subject, pmix_value_t *value)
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

bool job_key_lookup(const host_env_t *env, const cluster_job_t *job, uint32_t node, realm_t realm,
                    uint32_t id, const char *key, pmix_value_t *value)
{
    key_subject_t subject;
    for (const job_key_t *row = job_keys; row < job_keys + job_key_count; row++)
        if (row->realms >> realm & 1 && strcmp(row->key, key) == 0)
            return key_subject_make(env, job, node, realm, id, &subject) &&
                   job_key_evaluate(row, &subject, value);
    return false;
}
