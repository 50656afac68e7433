#include "conformance/suite/pacing.h"

#include "conformance/targets/link/frame.h"

static int by_weight(const void *left, const void *right, void *weights)
{
    size_t a = *(const size_t *)left, b = *(const size_t *)right;
    const size_t *weight = weights;
    if (weight[a] != weight[b])
        return weight[a] < weight[b] ? -1 : 1;
    return (a > b) - (a < b);
}

/* The indices from the lightest to the heaviest, with equals in their own order. */
static size_t *sorted_indices(size_t *weights, size_t count)
{
    size_t *indices = mem_array(count, sizeof(size_t));
    for (size_t i = 0; i < count; i++)
        indices[i] = i;
    qsort_r(indices, count, sizeof(size_t), by_weight, weights);
    return indices;
}

static bool are_rows_of_one_case(const scenario_t *a, const scenario_t *b)
{
    return a->case_id_length == b->case_id_length && strncmp(a->id, b->id, a->case_id_length) == 0;
}

/* Which cases will hang depends on the target. But a long table tries one quick call on many
 * values, so the longest tables go last, and use the processors while the last waits run out. */
size_t *pacing_order(const case_t *const *cases, size_t count)
{
    size_t *rows = mem_array(count, sizeof(size_t));
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && are_rows_of_one_case(cases[first]->scenario, cases[end]->scenario))
            end++;
        for (size_t i = first; i < end; i++)
            rows[i] = end - first;
    }
    size_t *order = sorted_indices(rows, count);
    free(rows);
    return order;
}

static size_t processes_of(const cluster_t *cluster)
{
    if (!fits_real_target(cluster))
        return 0;
    if (cluster_has_programs(cluster))
        return SIZE_MAX;
    return (size_t)cluster->process_count + cluster->node_count;
}

size_t pacing_cases_within(const case_t *const *cases, size_t count, size_t processes)
{
    size_t *sizes = mem_array(count, sizeof(size_t)), fitting = 0;
    for (size_t i = 0; i < count; i++)
        sizes[i] = processes_of(&cases[i]->scenario->cluster);
    size_t *smallest_first = sorted_indices(sizes, count);
    for (; fitting < count && sizes[smallest_first[count - 1 - fitting]] <= processes; fitting++)
        processes -= sizes[smallest_first[count - 1 - fitting]];
    free(smallest_first);
    free(sizes);
    return fitting;
}
