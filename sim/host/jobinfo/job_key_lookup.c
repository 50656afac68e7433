/* Reading the table of reserved keys. */
#include "sim/host/jobinfo/job_keys.h"

#include <pthread.h>

/* Values hold until a job is next placed. */
typedef struct {
    map_t values;
    uint32_t placements;
} kept_values_t;

static const job_key_t *sorted_rows[MOST_JOB_KEYS];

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

static bool work_out(const job_key_t *row, const key_subject_t *subject, pmix_value_t *value)
{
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

static void free_value(void *value)
{
    PMIx_Value_free(value, 1);
}

static void release_kept(void *part)
{
    map_clear(&((kept_values_t *)part)->values, free_value);
}

bool job_key_evaluate(const job_key_t *row, const key_subject_t *subject, pmix_value_t *value)
{
    static const part_kind_t kind = {sizeof(kept_values_t), release_kept};
    if (!(row->realms >> subject->realm & 1))
        return false;
    if (row->keeping == KEPT_FOR_NOBODY || !subject->env->shared)
        return work_out(row, subject, value);
    kept_values_t *kept = parts_get(subject->env->shared, &kind);
    if (kept->placements != subject->cluster->placements)
        release_kept(kept);
    kept->placements = subject->cluster->placements;
    const uint32_t key[] = {(uint32_t)(row - job_keys), subject->realm,
                            subject->realm == REALM_SESSION ? subject->job->session
                                                            : subject->job->index,
                            subject->realm == REALM_APP ? subject->id : 0,
                            row->keeping == KEPT_FOR_ONE_NODE ? subject->node : 0};
    const pmix_value_t *known = map_get(&kept->values, key, sizeof(key));
    if (!known && work_out(row, subject, value))
        map_put(&kept->values, key, sizeof(key), (void *)(known = mem_copy(value, sizeof(*value))));
    return known && PMIx_Value_xfer(value, known) == PMIX_SUCCESS;
}

static int by_key(const void *key, const void *row)
{
    return strcmp(key, (*(const job_key_t *const *)row)->key);
}

static int in_order(const void *row, const void *other)
{
    return by_key((*(const job_key_t *const *)row)->key, other);
}

static void sort_rows(void)
{
    for (size_t i = 0; i < job_key_count; i++)
        sorted_rows[i] = &job_keys[i];
    qsort((void *)sorted_rows, job_key_count, sizeof(void *), in_order);
}

bool job_key_lookup(const host_env_t *env, const cluster_job_t *job, uint32_t node, realm_t realm,
                    uint32_t id, const char *key, pmix_value_t *value)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    key_subject_t subject;
    pthread_once(&once, sort_rows);
    const job_key_t *const *row =
        bsearch(key, (void *)sorted_rows, job_key_count, sizeof(void *), by_key);
    return row && (*row)->realms >> realm & 1 &&
           key_subject_make(env, job, node, realm, id, &subject) &&
           job_key_evaluate(*row, &subject, value);
}
