#include "sim/scenario/values/selector.h"

#include "sim/scenario/yaml/loader.h"

#include <ctype.h>

static const char *nth_job(const void *names, size_t n)
{
    const cluster_t *cluster = names;
    return n < cluster->job_count ? cluster->jobs[n].nspace : NULL;
}

static bool parse_rank(const char **at, unsigned long long *rank)
{
    *at += strspn(*at, " ");
    if (!isdigit((unsigned char)**at))
        return false;
    *rank = strtoull(*at, (char **)at, 10);
    return true;
}

static char *parse_ranks(const cluster_job_t *job, const char *text, rank_run_t **runs,
                         size_t *count)
{
    for (const char *at = text;; at++) {
        unsigned long long first = 0, last;
        bool valid = parse_rank(&at, &first);
        last = first;
        if (valid && *at == '-') {
            at++;
            valid = parse_rank(&at, &last) && last >= first;
        }
        if (!valid || (*at && *at != ','))
            return mem_format("bad ranks \"%.80s\"; write them as in %s:0, %s:0-3,7 or %s:*", text,
                              job->nspace, job->nspace, job->nspace);
        if (last >= job->size)
            return mem_format("unknown rank %llu: %s has ranks 0 to %u", last, job->nspace,
                              job->size - 1);
        *PUSH(*runs, *count) =
            (rank_run_t){job, (pmix_rank_t)first, (uint32_t)(last - first + 1), false};
        if (!*at)
            return NULL;
    }
}

char *selector_parse(const cluster_t *cluster, const char *text, rank_run_t **runs, size_t *count)
{
    const char *colon = strchrnul(text, ':');
    pmix_nspace_t nspace = {0};
    memcpy(nspace, text, colon - text < PMIX_MAX_NSLEN ? (size_t)(colon - text) : PMIX_MAX_NSLEN);
    const cluster_job_t *job =
        strcmp(nspace, HOST_NSPACE) == 0 ? &cluster->daemons : cluster_job(cluster, nspace);
    if (!job && !*colon && cluster_node(cluster, text) != NOWHERE) {
        *PUSH(*runs, *count) =
            (rank_run_t){&cluster->daemons, cluster_node(cluster, text), 1, false};
        return NULL;
    }
    if (!job)
        return unknown_name("namespace", nspace, nth_job, cluster);
    const constant_t *special = *colon && isalpha((unsigned char)colon[1])
                                    ? constant_named(&pmix_rank_t_names, colon + 1)
                                    : NULL;
    if (*colon && strcmp(colon, ":*") != 0 && !special)
        return parse_ranks(job, colon + 1, runs, count);
    *PUSH(*runs, *count) =
        (rank_run_t){job, special ? (pmix_rank_t)special->value : PMIX_RANK_WILDCARD, 1, false};
    return NULL;
}

bool process_variable(const cluster_t *cluster, const cluster_job_t *job, uint32_t rank,
                      const char *name, bytes_t *out)
{
    const struct {
        const char *name;
        uint32_t value;
    } numbers[] = {{"rank", rank},
                   {"next", (rank + 1) % job->size},
                   {"prev", (rank + job->size - 1) % job->size},
                   {"size", job->size},
                   {"uid", job->user->uid},
                   {"gid", job->user->gid}};

    const char *text = NULL;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (strcmp(name, numbers[i].name) != 0)
            continue;
        bytes_add_number(out, numbers[i].value);
        return true;
    }
    if (strcmp(name, "namespace") == 0)
        text = job->nspace;
    if (!text && strcmp(name, "node") == 0)
        text = cluster->nodes[job_node_of(job, rank)].name;
    if (text)
        bytes_add(out, text, strlen(text));
    return text != NULL;
}
