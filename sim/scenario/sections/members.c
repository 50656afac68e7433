#include "sim/scenario/sections/members.h"

#include "sim/scenario/values/selector.h"

static int by_place(const void *left, const void *right)
{
    const member_run_t *a = left, *b = right;
    return a->job != b->job ? (a->job > b->job) - (a->job < b->job)
                            : (a->first > b->first) - (a->first < b->first);
}

static void free_runs(void *runs)
{
    free(*(rank_run_t **)runs);
}

const member_run_t *load_members(loader_t *loader, const ynode_t *node, const cluster_t *cluster,
                                 size_t *count)
{
    rank_run_t **runs = loader_own(loader, free_runs, LOADER_NEW(loader, rank_run_t *, 1));
    *count = 0;
    for (size_t i = 0; i < yaml_count(node); i++) {
        const ynode_t *item = yaml_at(node, i);
        char *problem = selector_parse(cluster, yaml_text(loader, item, ""), runs, count);
        if (problem)
            loader_fail(loader, item, "%s", (char *)loader_own(loader, free, problem));
        if (*count > MAX_RANKS)
            loader_fail(loader, node, "more processes are named here than there can be");
        rank_run_t *last = &(*runs)[*count - 1];
        if (last->job == &cluster->daemons)
            loader_fail(loader, item, "this is a node, not a process of a job");
        if (last->first == PMIX_RANK_WILDCARD)
            *last = (rank_run_t){last->job, 0, last->job->size, true};
        if (last->first >= last->job->size)
            loader_fail(loader, item, "this special rank names no process");
    }
    if (!*count)
        loader_fail(loader, node, "no process is named here");
    loader_charge(loader, node, *count * (sizeof(rank_run_t) + 2 * sizeof(member_run_t)));
    member_run_t *members = LOADER_NEW(loader, member_run_t, *count);
    for (size_t i = 0; i < *count; i++)
        members[i] = (member_run_t){(*runs)[i].job->index, (*runs)[i].first, (*runs)[i].count};
    qsort(members, *count, sizeof(*members), by_place);
    for (size_t i = 1; i < *count; i++)
        if (members[i].job == members[i - 1].job &&
            members[i].first - members[i - 1].first < members[i - 1].count)
            loader_fail(loader, node, "process %s:%u is repeated",
                        cluster->jobs[members[i].job].nspace, members[i].first);
    return members;
}
