/* Query keys about process sets and groups. A set is within a range if one of its members is. */
#include "sim/host/group/group_table.h"
#include "sim/host/group/process_sets.h"
#include "sim/host/query/query_target.h"

static bool run_in_range(const query_context_t *query, const member_run_t *run, int64_t range)
{
    const cluster_job_t *job = &query->cluster->jobs[run->job];
    switch (range) {
    case PMIX_RANGE_PROC_LOCAL:
        return job == query->job && query->rank - run->first < run->count;
    case PMIX_RANGE_LOCAL:
        for (uint32_t i = 0; i < job_local_size(job, query->node); i++)
            if (job_rank_on(job, query->node, i) - run->first < run->count)
                return true;
        return false;
    case PMIX_RANGE_NAMESPACE:
        return job == query->job;
    case PMIX_RANGE_UNDEF:
    case PMIX_RANGE_SESSION:
        return !query->job || job->session == query->job->session;
    default:
        return true;
    }
}

static bool set_in_range(const query_context_t *query, const process_set_t *set, int64_t range)
{
    for (size_t i = 0; i < set->run_count; i++)
        if (run_in_range(query, &set->runs[i], range))
            return true;
    return false;
}

typedef struct {
    const process_set_t **sets;
    size_t count;
} set_list_t;

static bool is_about_sets(const query_context_t *query)
{
    static const char *const keys[] = {PMIX_QUERY_NUM_PSETS, PMIX_QUERY_PSET_NAMES,
                                       PMIX_QUERY_PSET_MEMBERSHIP, PMIX_PSET_NAMES, NULL};
    return argv_has(keys, query->key);
}

/* The process sets or the groups, whichever the key is about: all, or at least those that have the
 * `member`. The caller frees the array. */
static set_list_t sets_for(const query_context_t *query, const query_target_t *member)
{
    set_list_t list = {0};
    const host_group_t *group;
    if (is_about_sets(query)) {
        const process_sets_t *sets = controller_process_sets(query->controller);
        for (size_t i = 0; i < sets->count; i++)
            *PUSH(list.sets, list.count) = &sets->sets[i];
    } else if (!member) {
        MAP_EACH (controller_groups(query->controller), group)
            *PUSH(list.sets, list.count) = &group->members;
    } else if (member->job) {
        WATCHES_EACH (controller_group_watches(query->controller), member->job, member->rank, group)
            *PUSH(list.sets, list.count) = &group->members;
    }
    return list;
}

static pmix_status_t find_names(const query_context_t *query, pmix_value_t *value)
{
    int64_t range = PMIX_RANGE_SESSION;
    if (!infos_integer(query->qualifiers, PMIX_RANGE, 0, PMIX_RANGE_PROC_LOCAL, &range) ||
        range == PMIX_RANGE_CUSTOM)
        return PMIX_ERR_BAD_PARAM;
    set_list_t list = sets_for(query, NULL);
    char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++)
        if (set_in_range(query, list.sets[i], range))
            *PUSH(names, count) = mem_strdup(list.sets[i]->name);
    free(list.sets);
    /* That there are none is an answer. */
    value_adopt_array(value, PMIX_STRING, names, count);
    return PMIX_SUCCESS;
}

static pmix_status_t in_form_of_profile(const query_context_t *query, pmix_status_t status,
                                        pmix_value_t *names)
{
    if (status == PMIX_SUCCESS &&
        profile_has(query->controller->env->profile, SWITCH_SET_NAMES_ARE_ONE_STRING))
        value_join_strings(names);
    return status;
}

static pmix_status_t list_names(const query_context_t *query, pmix_value_t *value)
{
    pmix_status_t status = in_form_of_profile(query, find_names(query, value), value);
    /* PRRTE has an empty string for no groups, but a NULL one for no sets. */
    if (value->type == PMIX_STRING && !value->data.string[0] &&
        strcmp(query->key, PMIX_QUERY_PSET_NAMES) == 0) {
        free(value->data.string);
        value->data.string = NULL;
    }
    return status;
}

static pmix_status_t count_names(const query_context_t *query, pmix_value_t *value)
{
    pmix_value_t names = {0};
    size_t count;
    if (find_names(query, &names) == PMIX_ERR_BAD_PARAM)
        return PMIX_ERR_BAD_PARAM;
    value_array(&names, PMIX_STRING, &count);
    PMIx_Value_destruct(&names);
    return value_set(value, PMIX_SIZE, &count);
}

static pmix_status_t membership(const query_context_t *query, pmix_value_t *value)
{
    bool of_set = strcmp(query->key, PMIX_QUERY_PSET_MEMBERSHIP) == 0;
    const char *name = infos_string(query->qualifiers, of_set ? PMIX_PSET_NAME : PMIX_GROUP_ID);
    if (!name)
        return PMIX_ERR_BAD_PARAM;
    const host_group_t *group = host_group(query->controller, name);
    const process_set_t *set = group ? &group->members : NULL;
    if (of_set)
        set = process_sets_find(controller_process_sets(query->controller), name);
    size_t count = 0;
    pmix_proc_t *procs = set ? process_set_procs(set, query->cluster, &count) : NULL;
    return give_array(value, PMIX_PROC, procs, count);
}

/* Those that one process is in: the requester, unless the qualifiers name another. */
static pmix_status_t names_of_member(const query_context_t *query, pmix_value_t *value)
{
    query_target_t target;
    pmix_status_t status = query_target(query, BY_JOB | BY_RANK, &target);
    if (status != PMIX_SUCCESS)
        return status;
    if (!target.job)
        target = (query_target_t){.job = query->job, .rank = query->rank};
    set_list_t list = sets_for(query, &target);
    char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; target.job && i < list.count; i++)
        if (process_set_has(list.sets[i], target.job->index, target.rank))
            *PUSH(names, count) = mem_strdup(list.sets[i]->name);
    free(list.sets);
    return give_array(value, PMIX_STRING, names, count);
}

static pmix_status_t sets_of_member(const query_context_t *query, pmix_value_t *value)
{
    return in_form_of_profile(query, names_of_member(query, value), value);
}

static const char *const by_range[] = {PMIX_RANGE, NULL};
static const char *const by_name[] = {PMIX_PSET_NAME, NULL};
static const char *const by_group[] = {PMIX_GROUP_ID, NULL};
static const char *const by_process[] = {PMIX_PROCID, PMIX_NSPACE, PMIX_RANK, NULL};

QUERY_KEY(PMIX_QUERY_NUM_PSETS, count_names, by_range);
QUERY_KEY(PMIX_QUERY_PSET_NAMES, list_names, by_range);
QUERY_KEY(PMIX_QUERY_PSET_MEMBERSHIP, membership, by_name);
QUERY_KEY(PMIX_PSET_NAMES, sets_of_member, by_process);
QUERY_KEY(PMIX_QUERY_NUM_GROUPS, count_names, by_range);
QUERY_KEY(PMIX_QUERY_GROUP_NAMES, list_names, by_range);
QUERY_KEY(PMIX_QUERY_GROUP_MEMBERSHIP, membership, by_group);
QUERY_KEY(PMIX_GROUP_NAMES, names_of_member, by_process);
