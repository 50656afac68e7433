#include "sim/host/hardware_keys.h"

REGISTRY_DECLARE(query_keys);

static const query_key_t *row_of(const char *key)
{
    static const char *const prefixes[] = {"pmix.fab",         "pmix.strg.",
                                           PMIX_SWITCH_PEERS,  PMIX_DEVICE_DISTANCES,
                                           PMIX_CPUSET_BITMAP, PMIX_LOCAL_CPUSETS};
    const query_key_t *row;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (strncmp(key, prefixes[i], strlen(prefixes[i])) != 0)
            continue;
        REGISTRY_EACH (query_keys, row)
            if (strcmp(row->key, key) == 0)
                return row;
    }
    return NULL;
}

pmix_status_t question_process(const question_t *question, query_target_t *process)
{
    pmix_status_t status = query_target(question, BY_JOB | BY_RANK, process);
    if (status != PMIX_SUCCESS)
        return status;
    if (!process->job)
        *process = (query_target_t){.job = question->job, .rank = question->rank};
    if (!process->job || process->job->waits || process->rank >= process->job->size)
        return PMIX_ERR_NOT_FOUND;
    process->node = job_node_of(process->job, process->rank);
    return PMIX_SUCCESS;
}

/* Keys that belong to no realm ignore the process, so one that does not exist is no error here. */
pmix_status_t hardware_answer(const describer_t *describer, const pmix_proc_t *proc,
                              pmix_rank_t caller, const char *key, infos_t directives,
                              pmix_value_t *value)
{
    const job_describer_t *self = (const job_describer_t *)describer;
    const query_key_t *row = row_of(key);
    if (!row)
        return PMIX_ERR_NOT_FOUND;
    question_t question = {.cluster = self->env->cluster,
                           .job = cluster_job(self->env->cluster, proc->nspace),
                           .rank = proc->rank,
                           .node = self->node,
                           .key = key,
                           .qualifiers = directives};
    /* The Standard puts this one in the job's realm, though it is about a process. */
    if (question.job == self->job && proc->rank == PMIX_RANK_WILDCARD &&
        strcmp(key, PMIX_SWITCH_PEERS) == 0)
        question.rank = caller;
    if (question.job && !question.job->waits && question.rank < question.job->size)
        question.node = job_node_of(question.job, question.rank);
    return row->answer(&question, value);
}

void hardware_spell_out(const subject_t *subject, infos_t *data)
{
    static const struct {
        realm_t realm;
        const char *key;
    } spelt[] = {{REALM_JOB, PMIX_FABRIC_VENDOR},    {REALM_JOB, PMIX_FABRIC_IDENTIFIER},
                 {REALM_JOB, PMIX_FABRIC_INDEX},     {REALM_JOB, PMIX_FABRIC_NUM_DEVICES},
                 {REALM_JOB, PMIX_FABRIC_GROUPS},    {REALM_JOB, PMIX_FABRIC_PLANE},
                 {REALM_JOB, PMIX_FABRIC_SWITCH},    {REALM_JOB, PMIX_FABRIC_DIMS},
                 {REALM_JOB, PMIX_FABRIC_SHAPE},     {REALM_JOB, PMIX_FABRIC_SHAPE_STRING},
                 {REALM_NODE, PMIX_FABRIC_DEVICES},  {REALM_NODE, PMIX_FABRIC_COORDINATES},
                 {REALM_PROC, PMIX_FABRIC_ENDPT},    {REALM_PROC, PMIX_SWITCH_PEERS},
                 {REALM_PROC, PMIX_DEVICE_DISTANCES}};

    question_t question = {.cluster = subject->cluster,
                           .job = subject->job,
                           .rank = subject->id,
                           .node = subject->node};
    for (size_t i = 0; i < COUNT_OF(spelt); i++) {
        pmix_value_t value;
        question.key = spelt[i].key;
        if (spelt[i].realm == subject->realm &&
            row_of(question.key)->answer(&question, &value) == PMIX_SUCCESS)
            infos_slot(data, question.key)->value = value;
    }
}
