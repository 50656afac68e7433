#include "conformance/targets/remarks.h"

#include "conformance/script/outcome.h"

#include <pmixsim/mem.h>

/* The processes of which one thing is to be said. */
typedef struct {
    char *text;
    uint32_t *processes;
    size_t count;
} remark_t;

void remark(map_t *remarks, uint32_t process, const char *text)
{
    remark_t *entry = map_get(remarks, TEXT_KEY(text));
    if (!entry) {
        map_put(remarks, TEXT_KEY(text), entry = NEW(remark_t));
        entry->text = mem_strdup(text);
    }
    *PUSH(entry->processes, entry->count) = process;
}

static void remark_free(void *entry)
{
    free(((remark_t *)entry)->text);
    free(((remark_t *)entry)->processes);
    free(entry);
}

static int by_number(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* "app:0-3,7". */
static void name_processes(const cluster_t *cluster, remark_t *entry, bytes_t *out)
{
    const cluster_job_t *named = NULL;
    qsort(entry->processes, entry->count, sizeof(uint32_t), by_number);
    for (size_t i = 0; i < entry->count; i++) {
        const cluster_job_t *job = cluster_job_of(cluster, entry->processes[i]);
        uint32_t first = entry->processes[i], last = first;
        while (i + 1 < entry->count && entry->processes[i + 1] <= last + 1 &&
               entry->processes[i + 1] < job->first_process + job->size)
            last = entry->processes[++i];
        if (job == named)
            bytes_print(out, ",");
        else
            bytes_print(out, "%s%s:", named ? ", " : "", job->nspace);
        bytes_print(out, first < last ? "%u-%u" : "%u", first - job->first_process,
                    last - job->first_process);
        named = job;
    }
}

void remarks_write(const cluster_t *cluster, map_t *remarks, const char *label, char **text)
{
    bytes_t out = {0};
    remark_t *entry;
    size_t count = 0;
    if (*text)
        bytes_print(&out, "%s", *text);
    MAP_EACH (remarks, entry) {
        if (count++ >= MAX_FINDINGS)
            continue;
        bytes_print(&out, "%s%s", out.size ? "\n" : "", label);
        name_processes(cluster, entry, &out);
        bytes_print(&out, " %s", entry->text);
    }
    if (count > MAX_FINDINGS)
        bytes_print(&out, "\n%sand %zu more", label, count - MAX_FINDINGS);
    map_clear(remarks, remark_free);
    free(*text);
    *text = out.data;
}
