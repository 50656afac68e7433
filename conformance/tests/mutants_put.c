/* Mutants of PMIx_Put. */
#include "conformance/tests/mutant.h"

static pmix_status_t put_any_key(pmix_scope_t scope, const char *key, pmix_value_t *value)
{
    return PMIx_Put(scope, PMIx_Check_reserved_key(key) ? "other" : key, value);
}

MUTANT(put_takes_reserved_keys, "put")
{
    api->PMIx_Put = put_any_key;
}
