#include "reports/format/ranking.h"

#include "reports/format/document.h"
#include "reports/format/memory.h"

#include <string.h>

static int compare(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

/* No correct program meets such a failure. */
static bool is_about_misuse(const ranked_failure_t *failure)
{
    const char *statement =
        json_field(cited_requirement(failure->document, failure->result, 0), "statement");
    return strstr(statement, "BAD_PARAM") || strstr(statement, " INIT");
}

static bool was_reported(const ranked_failure_t *failure)
{
    return json_array_size(json_object_get(failure->result, "upstream")) > 0;
}

static int by_weight(const void *first, const void *second)
{
    const ranked_failure_t *a = first, *b = second;
    int order = compare(a->warned, b->warned);
    if (!order)
        order = compare(a->harm, b->harm);
    if (!order)
        order = compare(a->promiser, b->promiser);
    if (!order)
        order = compare(is_about_misuse(a), is_about_misuse(b));
    if (!order)
        order = compare(result_passes_elsewhere(b->result), result_passes_elsewhere(a->result));
    if (!order)
        order = compare(was_reported(b), was_reported(a));
    if (!order)
        order = strcmp(cited_id(a->result, 0), cited_id(b->result, 0));
    return order ? order : compare(a->order, b->order);
}

static int by_group(const void *first, const void *second)
{
    const ranked_failure_t *a = first, *b = second;
    int order = compare(a->group_order, b->group_order);
    if (!order)
        order = compare(a->case_order, b->case_order);
    return order ? order : compare(a->order, b->order);
}

/* Fills in `failures`, unless it is NULL, and returns how many there are. */
static size_t collect(const json_t *documents, bool (*wanted)(const json_t *result),
                      ranked_failure_t *failures)
{
    json_t *document, *result;
    size_t count = 0, run, i;
    json_array_foreach (documents, run, document) {
        json_array_foreach (json_object_get(document, "cases"), i, result) {
            if (!result_is_ranked(result) || (wanted && !wanted(result)))
                continue;
            if (failures)
                failures[count] = (ranked_failure_t){.document = document,
                                                     .result = result,
                                                     .run = run,
                                                     .harm = result_harm(result),
                                                     .promiser = result_promiser(document, result),
                                                     .warned = result_kind(result) == WARNED,
                                                     .order = count};
            count++;
        }
    }
    return count;
}

/* The place that the name was first given with. */
static size_t first_place(json_t *places, const char *name, size_t place)
{
    if (!json_object_get(places, name))
        json_object_set_new(places, name, json_integer((json_int_t)place));
    return (size_t)json_integer_value(json_object_get(places, name));
}

/* The failures are sorted by weight. The worst of a requirement, or of a case, draws the rest of
 * them up behind it. */
static void gather(ranked_failure_t *failures, size_t count)
{
    json_t *requirements = json_object(), *cases = json_object();
    for (size_t i = 0; i < count; i++) {
        failures[i].order = i;
        failures[i].group_order = first_place(requirements, cited_id(failures[i].result, 0), i);
        failures[i].case_order = first_place(cases, json_field(failures[i].result, "id"), i);
    }
    json_decref(requirements);
    json_decref(cases);
    qsort(failures, count, sizeof(*failures), by_group);
}

ranking_t ranking_new(const json_t *documents, bool (*wanted)(const json_t *result))
{
    size_t count = collect(documents, wanted, NULL);
    if (!count)
        return (ranking_t){0};
    ranking_t ranking = {.groups = need_memory(calloc(count, sizeof(ranked_group_t))),
                         .failures = need_memory(calloc(count, sizeof(ranked_failure_t)))};
    collect(documents, wanted, ranking.failures);
    qsort(ranking.failures, count, sizeof(ranked_failure_t), by_weight);
    gather(ranking.failures, count);
    for (size_t i = 0; i < count; i++) {
        const ranked_failure_t *failure = &ranking.failures[i];
        if (!i || failure->group_order != failure[-1].group_order)
            ranking.groups[ranking.count++] = (ranked_group_t){
                .id = cited_id(failure->result, 0),
                .requirement = cited_requirement(failure->document, failure->result, 0),
                .failures = failure};
        ranking.groups[ranking.count - 1].count++;
    }
    return ranking;
}

void ranking_release(ranking_t *ranking)
{
    free(ranking->groups);
    free(ranking->failures);
    *ranking = (ranking_t){0};
}

const char *group_heading(const ranked_group_t *group)
{
    static const char advice[] = "Advice that is not followed";
    return group->failures->warned ? advice : harms[group->failures->harm].heading;
}

size_t group_runs_of_case(const ranked_group_t *group, size_t first)
{
    size_t end = first + 1;
    while (end < group->count &&
           group->failures[end].case_order == group->failures[first].case_order)
        end++;
    return end - first;
}

failure_counts_t failure_counts(const json_t *document)
{
    failure_counts_t counts = {0};
    json_t *result;
    size_t i;
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        if (!result_failed(result) || !result_is_ranked(result))
            continue;
        promiser_t promiser = result_promiser(document, result);
        counts.by_harm[result_harm(result)][promiser]++;
        counts.by_promiser[promiser]++;
        counts.all++;
    }
    return counts;
}
