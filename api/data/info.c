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
    return dest && src ? item_copy(PMIX_INFO, dest, src) : PMIX_ERR_BAD_PARAM;
}

pmix_boolean_t PMIx_Info_true(const pmix_info_t *p)
{
    return PMIx_Value_true(p ? &p->value : NULL);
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
FLAG(PMIx_Info_qualifier, PMIx_Info_is_qualifier, PMIX_INFO_QUALIFIER)
