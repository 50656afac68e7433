#include "sim/scenario/values/selector.h"

#include "sim/scenario/yaml/loader.h"

#include <ctype.h>
#include <sys/param.h>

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
    pmix_nspace_t nspace;
    *(char *)mempcpy(nspace, text, MIN((size_t)(colon - text), PMIX_MAX_NSLEN)) = '\0';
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

process_variable_t process_variable_named(const char *name, size_t size)
{
    static const char *const names[] = {[VARIABLE_NAMESPACE] = "namespace",
                                        [VARIABLE_NODE] = "node",
                                        [VARIABLE_RANK] = "rank",
                                        [VARIABLE_NEXT] = "next",
                                        [VARIABLE_PREV] = "prev",
                                        [VARIABLE_SIZE] = "size",
                                        [VARIABLE_UID] = "uid",
                                        [VARIABLE_GID] = "gid"};
    for (process_variable_t variable = VARIABLE_NAMESPACE; variable < COUNT_OF(names); variable++)
        if (size && *name == *names[variable] && strncmp(names[variable], name, size) == 0 &&
            !names[variable][size])
            return variable;
    return VARIABLE_OTHER;
}

uint32_t process_variable_number(const cluster_job_t *job, uint32_t rank,
                                 process_variable_t variable)
{
    switch (variable) {
    case VARIABLE_NEXT:
        return rank + 1 < job->size ? rank + 1 : 0;
    case VARIABLE_PREV:
        return (rank ? rank : job->size) - 1;
    case VARIABLE_SIZE:
        return job->size;
    case VARIABLE_UID:
        return job->user->uid;
    case VARIABLE_GID:
        return job->user->gid;
    default:
        return rank;
    }
}

void process_variable_add(const cluster_t *cluster, const cluster_job_t *job, uint32_t rank,
                          process_variable_t variable, bytes_t *out)
{
    if (variable >= VARIABLE_RANK) {
        bytes_add_number(out, process_variable_number(job, rank, variable));
        return;
    }
    const char *text =
        variable == VARIABLE_NODE ? cluster->nodes[job_node_of(job, rank)].name : job->nspace;
    bytes_add(out, TEXT_KEY(text));
}

bool process_variable(const cluster_t *cluster, const cluster_job_t *job, uint32_t rank,
                      const char *name, bytes_t *out)
{
    process_variable_t variable = process_variable_named(TEXT_KEY(name));
    if (variable != VARIABLE_OTHER)
        process_variable_add(cluster, job, rank, variable, out);
    return variable != VARIABLE_OTHER;
}
