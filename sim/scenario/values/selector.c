#include "sim/scenario/values/selector.h"

#include "sim/scenario/yaml/loader.h"

#include <ctype.h>
#include <limits.h>
#include <sys/param.h>

static const char *nth_job(const void *names, size_t n)
{
    const cluster_t *cluster = names;
    return n < cluster->job_count ? cluster->jobs[n].nspace : NULL;
}

static bool parse_rank(const char **at, unsigned long long *rank)
{
    while (**at == ' ')
        ++*at;
    if (!isdigit((unsigned char)**at))
        return false;
    /* Each rank reads its neighbours' numbers here, and strtoull would be a third of that. */
    for (*rank = 0; isdigit((unsigned char)**at); ++*at)
        *rank = *rank > (ULLONG_MAX - 9) / 10 ? ULLONG_MAX : *rank * 10 + (unsigned)(**at - '0');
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

/* Most names differ in their first two letters, which saves the call. */
static inline bool is(const char *name, const char *word)
{
    return name[0] == word[0] && name[1] == word[1] && strcmp(name, word) == 0;
}

bool process_variable(const cluster_t *cluster, const cluster_job_t *job, uint32_t rank,
                      const char *name, bytes_t *out)
{
    uint32_t number = 0;
    const char *text = NULL;
    if (is(name, "rank"))
        number = rank;
    else if (is(name, "next"))
        number = rank + 1 < job->size ? rank + 1 : 0;
    else if (is(name, "prev"))
        number = (rank ? rank : job->size) - 1;
    else if (is(name, "node"))
        text = cluster->nodes[job_node_of(job, rank)].name;
    else if (is(name, "namespace"))
        text = job->nspace;
    else if (is(name, "size"))
        number = job->size;
    else if (is(name, "uid"))
        number = job->user->uid;
    else if (is(name, "gid"))
        number = job->user->gid;
    else
        return false;
    if (text)
        bytes_add(out, TEXT_KEY(text));
    else
        bytes_add_number(out, number);
    return true;
}
