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

bool PMIx_Check_key(const char *key, const char *str)
{
    return key && str && strncmp(key, str, PMIX_MAX_KEYLEN) == 0;
}

bool PMIx_Check_reserved_key(const char *key)
{
    return key && strncmp(key, "pmix", strlen("pmix")) == 0;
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
