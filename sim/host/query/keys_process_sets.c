/* Query keys about process sets and groups. A set is within a range if one of its members is. */
#include "sim/host/group/group_table.h"
#include "sim/host/group/process_sets.h"
#include "sim/host/query/query_target.h"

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

typedef struct {
    const process_set_t **sets;
    size_t count;
} view_t;

/* The process sets or the groups, whichever the key is about. The caller frees the array. */
static view_t view_for(const question_t *question)
{
    static const char *const of_sets[] = {PMIX_QUERY_NUM_PSETS, PMIX_QUERY_PSET_NAMES,
                                          PMIX_QUERY_PSET_MEMBERSHIP, PMIX_PSET_NAMES};
    view_t view = {0};
    for (size_t key = 0; key < COUNT_OF(of_sets); key++) {
        if (strcmp(question->key, of_sets[key]) != 0)
            continue;
        const process_sets_t *sets = controller_process_sets(question->controller);
        for (size_t i = 0; i < sets->count; i++)
            *PUSH(view.sets, view.count) = &sets->sets[i];
        return view;
    }
    const host_group_t *group;
    MAP_EACH (controller_groups(question->controller), group)
        *PUSH(view.sets, view.count) = &group->members;
    return view;
}

static pmix_status_t list_names(const question_t *question, pmix_value_t *value)
{
    int64_t range = PMIX_RANGE_SESSION;
    if (!infos_integer(question->qualifiers, PMIX_RANGE, 0, PMIX_RANGE_PROC_LOCAL, &range) ||
        range == PMIX_RANGE_CUSTOM)
        return PMIX_ERR_BAD_PARAM;
    view_t view = view_for(question);
    char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < view.count; i++)
        if (set_in_range(question, view.sets[i], range))
            *PUSH(names, count) = mem_strdup(view.sets[i]->name);
    free(view.sets);
    /* That there are none is an answer. */
    value_adopt_array(value, PMIX_STRING, names, count);
    return PMIX_SUCCESS;
}

static pmix_status_t count_names(const question_t *question, pmix_value_t *value)
{
    pmix_value_t names = {0};
    size_t count;
    if (list_names(question, &names) == PMIX_ERR_BAD_PARAM)
        return PMIX_ERR_BAD_PARAM;
    value_array(&names, PMIX_STRING, &count);
    PMIx_Value_destruct(&names);
    return value_set(value, PMIX_SIZE, &count);
}

static pmix_status_t membership(const question_t *question, pmix_value_t *value)
{
    bool of_set = strcmp(question->key, PMIX_QUERY_PSET_MEMBERSHIP) == 0;
    const char *name = infos_string(question->qualifiers, of_set ? PMIX_PSET_NAME : PMIX_GROUP_ID);
    if (!name)
        return PMIX_ERR_BAD_PARAM;
    view_t view = view_for(question);
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    for (size_t i = 0; i < view.count && !procs; i++)
        if (strcmp(view.sets[i]->name, name) == 0)
            procs = process_set_procs(view.sets[i], question->cluster, &count);
    free(view.sets);
    return give_array(value, PMIX_PROC, procs, count);
}

/* Those that one process is in: the requester, unless the qualifiers name another. */
static pmix_status_t names_of_member(const question_t *question, pmix_value_t *value)
{
    query_target_t target;
    pmix_status_t status = query_target(question, BY_JOB | BY_RANK, &target);
    if (status != PMIX_SUCCESS)
        return status;
    if (!target.job)
        target = (query_target_t){.job = question->job, .rank = question->rank};
    view_t view = view_for(question);
    char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; target.job && i < view.count; i++)
        if (process_set_has(view.sets[i], target.job->index, target.rank))
            *PUSH(names, count) = mem_strdup(view.sets[i]->name);
    free(view.sets);
    return give_array(value, PMIX_STRING, names, count);
}

static const char *const by_range[] = {PMIX_RANGE, NULL};
static const char *const by_name[] = {PMIX_PSET_NAME, NULL};
static const char *const by_group[] = {PMIX_GROUP_ID, NULL};
static const char *const by_process[] = {PMIX_PROCID, PMIX_NSPACE, PMIX_RANK, NULL};

QUERY_KEY(PMIX_QUERY_NUM_PSETS, count_names, by_range);
QUERY_KEY(PMIX_QUERY_PSET_NAMES, list_names, by_range);
QUERY_KEY(PMIX_QUERY_PSET_MEMBERSHIP, membership, by_name);
QUERY_KEY(PMIX_PSET_NAMES, names_of_member, by_process);
QUERY_KEY(PMIX_QUERY_NUM_GROUPS, count_names, by_range);
QUERY_KEY(PMIX_QUERY_GROUP_NAMES, list_names, by_range);
QUERY_KEY(PMIX_QUERY_GROUP_MEMBERSHIP, membership, by_group);
QUERY_KEY(PMIX_GROUP_NAMES, names_of_member, by_process);
