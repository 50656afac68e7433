/* Posting data: PMIx_Put, PMIx_Store_internal and PMIx_Commit. */
#include "api/core/call.h"
#include "api/jobinfo/job_data.h"
#include "api/keyval/keyval.h"
#include "api/keyval/store.h"

static const char *const put_attributes[] = {PMIX_QUALIFIED_VALUE, NULL};
SUPPORT(PMIx_Put, ROLE_CLIENT, NULL, put_attributes);
SUPPORT(PMIx_Store_internal, ROLE_CLIENT, NULL, no_attributes);
SUPPORT(PMIx_Commit, ROLE_CLIENT, NULL, no_attributes);

/* Whether the caller has a value of this reserved key from its host, which no put replaces. */
static bool host_has_given(const library_t *library, const char *key)
{
    const describer_t *host = library->job->describer;
    pmix_proc_t self;
    pmix_value_t value = {0};
    library_self(library, &self);
    bool given =
        (host && host->answer &&
         host->answer(host, &self, library->rank, key, (infos_t){0}, &value) == PMIX_SUCCESS) ||
        job_get(library->job, library->rank, library->rank, key, (infos_t){0}, &value);
    PMIx_Value_destruct(&value);
    return given;
}

static pmix_status_t refuse(const char *key, const char *why, pmix_status_t status)
{
    if (port_tracing())
        port_trace("put.refuse", "key", key, "why", why, NULL);
    return status;
}

pmix_status_t PMIx_Put(pmix_scope_t scope, const char *key, pmix_value_t *val)
{
    ENTER(library, NEED_PROGRESS);
    infos_t qualifiers = {0};
    if (!key_is_valid(key) || !val)
        return PMIX_ERR_BAD_PARAM;
    if (strcmp(key, PMIX_QUALIFIED_VALUE) == 0) {
        infos_t parts = infos_in(val);
        if (!parts.count)
            return PMIX_ERR_BAD_PARAM;
        key = parts.items[0].key;
        val = &parts.items[0].value;
        qualifiers = INFOS(parts.items + 1, parts.count - 1);
    }
    if (!key_is_valid(key))
        return PMIX_ERR_BAD_PARAM;
    bool reserved = PMIx_Check_reserved_key(key);
    if (reserved && !profile_has(port_profile(), SWITCH_PUT_TAKES_RESERVED))
        return refuse(key, "reserved", PMIX_ERR_BAD_PARAM);
    if (scope < PMIX_LOCAL || scope > PMIX_INTERNAL)
        return refuse(key, "scope", PMIX_ERR_NOT_SUPPORTED);
    if (reserved && host_has_given(library, key))
        return refuse(key, "given", PMIX_SUCCESS);
    return store_put(library, NULL, key, scope, qualifiers, val);
}

pmix_status_t PMIx_Store_internal(const pmix_proc_t *proc, const char *key, pmix_value_t *val)
{
    ENTER(library, NEED_PROGRESS);
    if (!key_is_valid(key) || !val || (proc && !proc_is_valid(proc)))
        return PMIX_ERR_BAD_PARAM;
    if (PMIx_Check_reserved_key(key) &&
        !profile_has(port_profile(), SWITCH_STORE_INTERNAL_TAKES_RESERVED))
        return refuse(key, "reserved", PMIX_ERR_BAD_PARAM);
    return store_put(library, proc, key, PMIX_INTERNAL, (infos_t){0}, val);
}

message_t *commit_message(library_t *library)
{
    message_t *message = message_new(&commit_operation, TO_SERVER);
    proc_data_t own = store_commit(library);
    message->shared = counted_hold(own.holder);
    message->shared_size = own.size;
    return message;
}

pmix_status_t PMIx_Commit(void)
{
    ENTER(library, NEED_PROGRESS);
    if (!library->link)
        return library->job->singleton ? PMIX_SUCCESS : PMIX_ERR_UNREACH;
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    return call_for_status(library, commit_message(library), NULL, NULL, __func__);
}
