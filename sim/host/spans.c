#include "sim/host/spans.h"

#include <pmixsim/types.h>

static int by_first(const void *a, const void *b)
{
    return item_compare(PMIX_UINT32, &((const process_span_t *)a)->first,
                        &((const process_span_t *)b)->first);
}

bool spans_of_procs(const cluster_t *cluster, const pmix_proc_t *procs, size_t count,
                    spans_t *spans)
{
    process_span_t *items = mem_array(count, sizeof(process_span_t));
    *spans = (spans_t){0};
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = cluster_job(cluster, procs[i].nspace);
        bool whole = procs[i].rank == PMIX_RANK_WILDCARD;
        if (!job || job->waits || (!whole && procs[i].rank >= job->size)) {
            free(items);
            return false;
        }
        items[i].first = job->first_process + (whole ? 0 : procs[i].rank);
        items[i].end = items[i].first + (whole ? job->size : 1);
    }
    qsort(items, count, sizeof(process_span_t), by_first);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (!kept || items[i].first > items[kept - 1].end)
            items[kept++] = items[i];
        else if (items[i].end > items[kept - 1].end)
            items[kept - 1].end = items[i].end;
    }
    *spans = (spans_t){items, kept};
    return true;
}

spans_t spans_of_job(const cluster_job_t *job)
{
    process_span_t all = {job->first_process, job->first_process + job->size};
    return (spans_t){mem_copy(&all, sizeof(all)), 1};
}

static int by_overlap(const void *a, const void *b)
{
    const process_span_t *left = a, *right = b;
    return left->end <= right->first ? -1 : left->first >= right->end;
}

bool spans_have(spans_t spans, uint32_t process)
{
    return bsearch(&(process_span_t){process, process + 1}, spans.items, spans.count,
                   sizeof(process_span_t), by_overlap);
}

bool spans_touch(spans_t spans, const cluster_job_t *job)
{
    return bsearch(&(process_span_t){job->first_process, job->first_process + job->size},
                   spans.items, spans.count, sizeof(process_span_t), by_overlap);
}

bool spans_equal(spans_t a, spans_t b)
{
    return a.count == b.count && memcmp(a.items, b.items, a.count * sizeof(process_span_t)) == 0;
}

pmix_proc_t *spans_to_procs(const cluster_t *cluster, spans_t spans, size_t *count)
{
    pmix_proc_t *procs = NULL;
    *count = 0;
    for (const process_span_t *span = spans.items; span < spans.items + spans.count; span++) {
        for (uint32_t process = span->first; process < span->end;) {
            const cluster_job_t *job = cluster_job_of(cluster, process);
            bool whole = process == job->first_process && process + job->size <= span->end;
            PMIx_Load_procid(PUSH(procs, *count), job->nspace,
                             whole ? PMIX_RANK_WILDCARD : process - job->first_process);
            process += whole ? job->size : 1;
        }
    }
    return procs;
}
