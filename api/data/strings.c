/* The functions that name a constant or an attribute. */
#include <pmixsim/names.h>

static const char *name_or(const constants_t *group, int64_t value, const char *unknown)
{
    const char *name = constant_name(group, value);
    return name ? name : unknown;
}

const char *PMIx_Error_string(pmix_status_t status)
{
    return name_or(&pmix_status_t_names, status, "ERROR STRING NOT FOUND");
}

const char *PMIx_Data_type_string(pmix_data_type_t type)
{
    return name_or(&pmix_data_type_t_names, type, "UNKNOWN");
}

const char *PMIx_Data_range_string(pmix_data_range_t range)
{
    return name_or(&pmix_data_range_t_names, range, "UNKNOWN");
}

const char *PMIx_Scope_string(pmix_scope_t scope)
{
    return name_or(&pmix_scope_t_names, scope, "UNKNOWN");
}

const char *PMIx_Persistence_string(pmix_persistence_t persist)
{
    return name_or(&pmix_persistence_t_names, persist, "UNKNOWN");
}

const char *PMIx_Get_attribute_name(const char *attrstring)
{
    const attribute_t *attribute = attrstring ? attribute_with_key(attrstring) : NULL;
    return attribute ? attribute->name : attrstring;
}

const char *PMIx_Get_attribute_string(const char *attribute)
{
    const attribute_t *found = attribute ? attribute_named(attribute) : NULL;
    return found ? found->key : attribute;
}
