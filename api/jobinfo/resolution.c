#include "api/jobinfo/resolution.h"
#include "api/jobinfo/job_data.h"

/* The elements of a key that is a comma-delimited list. The caller frees them. */
static char **list_of(const job_t *job, const char *key, infos_t qualifiers)
{
    pmix_value_t value = {0};
    job_get(job, PMIX_RANK_WILDCARD, PMIX_RANK_WILDCARD, key, qualifiers, &value);
    char **elements = value.type == PMIX_STRING ? PMIx_Argv_split(value.data.string, ',') : NULL;
    PMIx_Value_destruct(&value);
    return elements;
}

static void add_peers(resolution_t *resolution, const job_t *job)
{
    infos_t node = {0};
    infos_add(&node, PMIX_HOSTNAME, resolution->nodename, PMIX_STRING);
    char **ranks = list_of(job, PMIX_LOCAL_PEERS, node);
    infos_free(&node);
    for (char **rank = ranks; rank && *rank; rank++)
        PMIx_Load_procid(PUSH(resolution->procs, resolution->proc_count), job->nspace,
                         (pmix_rank_t)strtoul(*rank, NULL, 10));
    PMIx_Argv_free(ranks);
}

static void add_nodes(resolution_t *resolution, const job_t *job)
{
    char **names = list_of(job, PMIX_NODE_LIST, (infos_t){0});
    for (char **name = names; name && *name; name++)
        if (!map_put(&resolution->listed, TEXT_KEY(*name), resolution))
            bytes_join(&resolution->nodes, ",", *name);
    PMIx_Argv_free(names);
}

void resolution_add(resolution_t *resolution, const job_t *job)
{
    if (!resolution->nspace || strcmp(resolution->nspace, job->nspace) == 0)
        (resolution->peers ? add_peers : add_nodes)(resolution, job);
}

void resolution_take(resolution_t *resolution, pmix_value_t *value)
{
    if (resolution->peers)
        value_adopt_array(value, PMIX_PROC, resolution->procs, resolution->proc_count);
    else
        *(char **)value_make(value, PMIX_STRING) = resolution->nodes.data;
    map_clear(&resolution->listed, NULL);
}
