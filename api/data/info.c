/* The support functions of pmix_info_t. */
#include <pmixsim/types.h>

pmix_status_t PMIx_Info_load(pmix_info_t *info, const char *key, const void *data,
                             pmix_data_type_t type)
{
    if (!info || !key)
        return PMIX_ERR_BAD_PARAM;
    PMIx_Load_key(info->key, key);
    info->flags = 0;
    return PMIx_Value_load(&info->value, data, type);
}

pmix_status_t PMIx_Info_xfer(pmix_info_t *dest, const pmix_info_t *src)
{
    if (!dest || !src)
        return PMIX_ERR_BAD_PARAM;
    if (dest != src && !PMIx_Info_is_persistent(src))
        return item_copy(PMIX_INFO, dest, src);
    *dest = *src;
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Info_get_size(const pmix_info_t *val, size_t *size)
{
    pmix_status_t status = PMIx_Value_get_size(val ? &val->value : NULL, size);
    if (val && status == PMIX_SUCCESS)
        *size += sizeof(*val) + strnlen(val->key, PMIX_MAX_KEYLEN) + 1;
    return status;
}

#define FLAG(setter, getter, bit)                                                                  \
    void setter(pmix_info_t *p)                                                                    \
    {                                                                                              \
        if (p)                                                                                     \
            p->flags |= (bit);                                                                     \
    }                                                                                              \
    bool getter(const pmix_info_t *p)                                                              \
    {                                                                                              \
        return p && (p->flags & (bit));                                                            \
    }

FLAG(PMIx_Info_required, PMIx_Info_is_required, PMIX_INFO_REQD)
FLAG(PMIx_Info_set_end, PMIx_Info_is_end, PMIX_INFO_ARRAY_END)
FLAG(PMIx_Info_processed, PMIx_Info_was_processed, PMIX_INFO_REQD_PROCESSED)
FLAG(PMIx_Info_qualifier, PMIx_Info_is_qualifier, PMIX_INFO_QUALIFIER)
FLAG(PMIx_Info_persistent, PMIx_Info_is_persistent, PMIX_INFO_PERSISTENT)

void PMIx_Info_optional(pmix_info_t *p)
{
    if (p)
        p->flags &= ~(pmix_info_directives_t)PMIX_INFO_REQD;
}

bool PMIx_Info_is_optional(const pmix_info_t *p)
{
    return !PMIx_Info_is_required(p);
}
