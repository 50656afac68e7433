/* Query keys about process sets. A set is within a range if one of its members is. */
#include "sim/host/process_sets.h"
#include "sim/host/qualifier.h"

static bool run_in_range(const question_t *question, const member_run_t *run, int64_t range)
{
    const cluster_job_t *job = &question->cluster->jobs[run->job];
    switch (range) {
    case PMIX_RANGE_PROC_LOCAL:
        return job == question->job && question->rank - run->first < run->count;
    case PMIX_RANGE_LOCAL:
        for (uint32_t i = 0; i < job_local_size(job, question->node); i++)
            if (job_rank_on(job, question->node, i) - run->first < run->count)
                return true;
        return false;
    case PMIX_RANGE_NAMESPACE:
        return job == question->job;
    case PMIX_RANGE_UNDEF:
    case PMIX_RANGE_SESSION:
        return !question->job || job->session == question->job->session;
    default:
        return true;
    }
}

static bool set_in_range(const question_t *question, const process_set_t *set, int64_t range)
{
    for (size_t i = 0; i < set->run_count; i++)
        if (run_in_range(question, &set->runs[i], range))
            return true;
    return false;
}

static pmix_status_t list_sets(const question_t *question, pmix_value_t *value)
{
    const process_sets_t *sets = controller_process_sets(question->controller);
    int64_t range = PMIX_RANGE_SESSION;
    if (!infos_integer(question->qualifiers, PMIX_RANGE, 0, PMIX_RANGE_PROC_LOCAL, &range) ||
        range == PMIX_RANGE_CUSTOM)
        return PMIX_ERR_BAD_PARAM;
    char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < sets->count; i++)
        if (set_in_range(question, &sets->sets[i], range))
            *PUSH(names, count) = mem_strdup(sets->sets[i].name);
    if (strcmp(question->key, PMIX_QUERY_PSET_NAMES) == 0)
        return give_array(value, PMIX_STRING, names, count);
    items_free(PMIX_STRING, names, count);
    return sets->count ? value_set(value, PMIX_SIZE, &count) : PMIX_ERR_NOT_FOUND;
}

static pmix_status_t membership(const question_t *question, pmix_value_t *value)
{
    const char *name = infos_string(question->qualifiers, PMIX_PSET_NAME);
    if (!name)
        return PMIX_ERR_BAD_PARAM;
    const process_set_t *set =
        process_sets_find(controller_process_sets(question->controller), name);
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    for (size_t i = 0; set && i < set->run_count; i++)
        for (uint32_t n = 0; n < set->runs[i].count; n++)
            PMIx_Load_procid(PUSH(procs, count), question->cluster->jobs[set->runs[i].job].nspace,
                             set->runs[i].first + n);
    return give_array(value, PMIX_PROC, procs, count);
}

static const char *const by_range[] = {PMIX_RANGE, NULL};
static const char *const by_name[] = {PMIX_PSET_NAME, NULL};

QUERY_KEY(PMIX_QUERY_NUM_PSETS, list_sets, by_range);
QUERY_KEY(PMIX_QUERY_PSET_NAMES, list_sets, by_range);
QUERY_KEY(PMIX_QUERY_PSET_MEMBERSHIP, membership, by_name);
