#include "api/core/proc_list.h"
#include "api/core/port_interned.h"

static void empty(void *object)
{
    proc_list_t *list = object;
    free((void *)list->procs.items);
    if (list->set != list)
        counted_drop(list->set);
}

static int by_nspace(const pmix_proc_t *a, const pmix_proc_t *b)
{
    return strncmp(a->nspace, b->nspace, PMIX_MAX_NSLEN);
}

/* As runs of ranks that follow one another. */
static void write_key(writer_t *key, procs_t procs)
{
    for (size_t first = 0, end; first < procs.count; first = end) {
        const pmix_proc_t *start = &procs.items[first];
        end = first + 1;
        while (end < procs.count && procs.items[end].rank == start->rank + (end - first) &&
               by_nspace(start, &procs.items[end]) == 0)
            end++;
        write_bytes(key, start->nspace, strnlen(start->nspace, PMIX_MAX_NSLEN));
        write_number(key, start->rank, sizeof(start->rank));
        write_number(key, end - first, sizeof(uint32_t));
    }
}

proc_list_t *proc_list_of(procs_t procs)
{
    static const intern_kind_t kind = {sizeof(proc_list_t), empty};
    writer_t key = {0};
    bool is_new;
    write_key(&key, procs);
    proc_list_t *list = intern(port_interned(), &kind, &key, &is_new);
    if (!is_new)
        return list;
    pmix_proc_t *items = procs.count ? mem_array(procs.count, sizeof(*items)) : NULL;
    list->procs = (procs_t){items, procs.count};
    list->array = (pmix_data_array_t){PMIX_PROC, procs.count, items};
    list->names_ranks = true;
    for (size_t i = 0; i < procs.count; i++) {
        pmix_rank_t rank = procs.items[i].rank;
        PMIx_Load_procid(&items[i], procs.items[i].nspace, rank);
        list->names_ranks &=
            items[i].nspace[0] && (rank < PMIX_RANK_VALID || rank == PMIX_RANK_WILDCARD);
    }
    return list;
}

static int by_proc(const void *a, const void *b)
{
    const pmix_proc_t *one = a, *other = b;
    int order = by_nspace(one, other);
    return order ? order : (one->rank > other->rank) - (one->rank < other->rank);
}

static int by_match(const void *a, const void *b)
{
    const pmix_proc_t *one = a, *other = b;
    return PMIx_Check_rank(one->rank, other->rank) ? by_nspace(one, other) : by_proc(one, other);
}

proc_list_t *proc_list_set(proc_list_t *list)
{
    if (list->set)
        return list->set;
    size_t count = list->procs.count, kept = 0;
    pmix_proc_t *procs = mem_copy(list->procs.items, count * sizeof(*procs));
    qsort(procs, count, sizeof(*procs), by_proc);
    for (size_t i = 0; i < count; i++) {
        if (kept && procs[kept - 1].rank == PMIX_RANK_WILDCARD &&
            by_nspace(&procs[kept - 1], &procs[i]) == 0)
            continue;
        while (kept && by_match(&procs[kept - 1], &procs[i]) == 0)
            kept--;
        procs[kept++] = procs[i];
    }
    proc_list_t *set = proc_list_of((procs_t){procs, kept});
    free(procs);
    /* A list does not hold itself. */
    list->set = set->set = set;
    if (set == list)
        counted_drop(set);
    return list->set;
}

bool proc_list_has(proc_list_t *list, const char *nspace, pmix_rank_t rank)
{
    procs_t set = proc_list_set(list)->procs;
    pmix_proc_t wanted;
    PMIx_Load_procid(&wanted, nspace, rank);
    return set.count && bsearch(&wanted, set.items, set.count, sizeof(wanted), by_match);
}

bool proc_list_includes_caller(proc_list_t *list, const library_t *library)
{
    return !list->procs.count ||
           (list->names_ranks && proc_list_has(list, library->job->nspace, library->rank));
}
