/* Mutants of PMIx_Put, PMIx_Commit and PMIx_Store_internal. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t put_any_key(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    return PMIx_Put(scope, PMIx_Check_reserved_key(key) ? "other" : key, value);
}

MUTANT(put_takes_reserved_keys, "put.reserved-key")
{
    api->PMIx_Put = put_any_key;
}

static pmix_scope_t asked, used;

static pmix_status_t put_in_other_scope(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    return PMIx_Put(scope == asked ? used : scope, key, value);
}

#define MISTAKES(from, to, cases)                                                                  \
    MUTANT(put_takes_##from##_for_##to, cases)                                                     \
    {                                                                                              \
        asked = PMIX_##from;                                                                       \
        used = PMIX_##to;                                                                          \
        api->PMIx_Put = put_in_other_scope;                                                        \
    }

MISTAKES(LOCAL, GLOBAL, "put.scope-local-only")
MISTAKES(REMOTE, GLOBAL, "put.scope-remote-only")
MISTAKES(INTERNAL, LOCAL, "put.scope-internal-only")
MISTAKES(INTERNAL, REMOTE, "put.scope-internal-only")
MISTAKES(GLOBAL, LOCAL, "put.scope-global")
MISTAKES(GLOBAL, REMOTE, "put.scope-global")

static pmix_status_t put_with_wrong_refusal(pmix_scope_t scope, const char *key,
                                            pmix_value_t *value)
{
    pmix_status_t status = PMIx_Put(scope, key, value);
    return status == PMIX_ERR_NOT_SUPPORTED ? PMIX_ERR_BAD_PARAM : status;
}

MUTANT(put_calls_a_scope_a_bad_parameter, "put.unsupported-scope")
{
    api->PMIx_Put = put_with_wrong_refusal;
}

static pmix_status_t put_and_commit(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    pmix_status_t status = PMIx_Put(scope, key, value);
    return status == PMIX_SUCCESS ? PMIx_Commit() : status;
}

MUTANT(put_shares_at_once, "put.staged")
{
    api->PMIx_Put = put_and_commit;
}

static pmix_status_t put_damaged(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    pmix_value_t copy = *value;
    if (copy.type == PMIX_UINT64)
        copy.data.uint64 &= UINT32_MAX;
    if (copy.type == PMIX_BYTE_OBJECT)
        copy.data.bo.size = strnlen(copy.data.bo.bytes, copy.data.bo.size);
    return PMIx_Put(scope, key, &copy);
}

MUTANT(put_narrows_integers, "put.scalars*")
{
    api->PMIx_Put = put_damaged;
}

MUTANT(put_takes_bytes_for_text, "put.compounds*")
{
    api->PMIx_Put = put_damaged;
}

static pmix_status_t put_one_qualifier(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    if (infos_in(value).count < 2)
        return PMIx_Put(scope, key, value);
    pmix_data_array_t parts = {PMIX_INFO, 2, infos_in(value).items};
    return PMIx_Put(scope, key, &(pmix_value_t){.type = PMIX_DATA_ARRAY, .data.darray = &parts});
}

MUTANT(put_keeps_one_qualifier, "put.qualified-distinct")
{
    api->PMIx_Put = put_one_qualifier;
}

static pmix_value_t borrowed;

static pmix_status_t put_borrowing(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    borrowed = *value;
    return PMIX_SUCCESS;
}

static pmix_status_t commit_borrowed(void)
{
    PMIx_Put(PMIX_GLOBAL, "k", &borrowed);
    return PMIx_Commit();
}

MUTANT(put_copies_at_the_commit, "put.copies-value")
{
    api->PMIx_Put = put_borrowing;
    api->PMIx_Commit = commit_borrowed;
}

static bool committed;

static pmix_status_t commit_once(void)
{
    bool again = committed;
    committed = true;
    return again ? PMIX_SUCCESS : PMIx_Commit();
}

MUTANT(commit_works_once, "commit.accumulates")
{
    committed = false;
    api->PMIx_Commit = commit_once;
}

static pmix_status_t store_by_put(const pmix_proc_t *proc, const char *key, pmix_value_t *value)
{
    return PMIx_Put(PMIX_GLOBAL, key, value);
}

MUTANT(store_shares_its_data, "store.private")
{
    api->PMIx_Store_internal = store_by_put;
}

static pmix_status_t store_as_own(const pmix_proc_t *proc, const char *key, pmix_value_t *value)
{
    return PMIx_Store_internal(NULL, key, value);
}

MUTANT(store_ignores_the_process, "store.by-process")
{
    api->PMIx_Store_internal = store_as_own;
}

static pmix_status_t store_null_as_first(const pmix_proc_t *proc, const char *key,
                                         pmix_value_t *value)
{
    return PMIx_Store_internal(proc ? proc : &(pmix_proc_t){.nspace = "a"}, key, value);
}

MUTANT(store_takes_null_for_rank_zero, "store.null-proc")
{
    api->PMIx_Store_internal = store_null_as_first;
}
