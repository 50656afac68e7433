/* Keys, namespaces and process ids: loading and matching them. */
#include <pmix_common.h>

static void load(char *to, size_t size, const char *text)
{
    if (!to)
        return;
    size_t length = text ? strnlen(text, size - 1) : 0;
    if (length)
        memmove(to, text, length);
    memset(to + length, 0, size - length);
}

void PMIx_Load_key(pmix_key_t key, const char *src)
{
    load(key, sizeof(pmix_key_t), src);
}

void PMIx_Load_nspace(pmix_nspace_t nspace, const char *str)
{
    load(nspace, sizeof(pmix_nspace_t), str);
}

void PMIx_Load_procid(pmix_proc_t *p, const char *ns, pmix_rank_t rk)
{
    if (!p)
        return;
    load(p->nspace, sizeof(p->nspace), ns);
    p->rank = rk;
}

void PMIx_Proc_load(pmix_proc_t *p, const char *nspace, pmix_rank_t rank)
{
    PMIx_Load_procid(p, nspace, rank);
}

void PMIx_Xfer_procid(pmix_proc_t *dst, const pmix_proc_t *src)
{
    if (dst && src)
        *dst = *src;
}

void PMIx_Multicluster_nspace_construct(pmix_nspace_t target, pmix_nspace_t cluster,
                                        pmix_nspace_t nspace)
{
    pmix_nspace_t joined;
    bool fits = cluster && nspace &&
                snprintf(joined, sizeof(joined), "%.*s:%.*s", PMIX_MAX_NSLEN, cluster,
                         PMIX_MAX_NSLEN, nspace) <= PMIX_MAX_NSLEN;
    PMIx_Load_nspace(target, fits ? joined : NULL);
}

void PMIx_Multicluster_nspace_parse(pmix_nspace_t target, pmix_nspace_t cluster,
                                    pmix_nspace_t nspace)
{
    pmix_nspace_t copy;
    char *rest = copy;
    PMIx_Load_nspace(copy, target);
    PMIx_Load_nspace(cluster, strsep(&rest, ":"));
    PMIx_Load_nspace(nspace, rest);
}

bool PMIx_Nspace_invalid(const char *nspace)
{
    return !nspace || !*nspace;
}

bool PMIx_Procid_invalid(const pmix_proc_t *p)
{
    return !p || PMIx_Nspace_invalid(p->nspace) || p->rank == PMIX_RANK_INVALID;
}

bool PMIx_Rank_valid(pmix_rank_t a)
{
    return a < PMIX_RANK_VALID;
}

bool PMIx_Check_key(const char *key, const char *str)
{
    return key && str && strncmp(key, str, PMIX_MAX_KEYLEN) == 0;
}

bool PMIx_Check_reserved_key(const char *key)
{
    return key && key[0] == 'p' && strncmp(key, "pmix", strlen("pmix")) == 0;
}

bool PMIx_Check_nspace(const char *key1, const char *key2)
{
    return !key1 || !key2 || !*key1 || !*key2 || strncmp(key1, key2, PMIX_MAX_NSLEN) == 0;
}

bool PMIx_Check_rank(pmix_rank_t a, pmix_rank_t b)
{
    return a == b || a == PMIX_RANK_WILDCARD || b == PMIX_RANK_WILDCARD;
}

bool PMIx_Check_procid(const pmix_proc_t *a, const pmix_proc_t *b)
{
    return a && b && PMIx_Check_nspace(a->nspace, b->nspace) && PMIx_Check_rank(a->rank, b->rank);
}
