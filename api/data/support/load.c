/* Filling the smaller structures. */
#include <pmixsim/types.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): the object comes to own the bytes */
void PMIx_Byte_object_load(pmix_byte_object_t *b, char *d, size_t sz)
{
    if (b)
        *b = (pmix_byte_object_t){d, sz};
}

void PMIx_Envar_load(pmix_envar_t *e, char *var, char *value, char separator)
{
    if (!e)
        return;
    if (var)
        e->envar = mem_strdup(var);
    if (value)
        e->value = mem_strdup(value);
    e->separator = separator;
}

void PMIx_Pdata_load(pmix_pdata_t *dest, const pmix_proc_t *p, const char *key, const void *data,
                     pmix_data_type_t type)
{
    if (!dest)
        return;
    pmix_pdata_t loaded = {0};
    PMIx_Xfer_procid(&loaded.proc, p);
    PMIx_Load_key(loaded.key, key);
    PMIx_Value_load(&loaded.value, data, type);
    *dest = loaded;
}

void PMIx_Pdata_xfer(pmix_pdata_t *dest, pmix_pdata_t *src)
{
    if (dest && src && dest != src)
        item_copy(PMIX_PDATA, dest, src);
}

void PMIx_Regattr_load(pmix_regattr_t *info, const char *name, const char *key,
                       pmix_data_type_t type, const char *description)
{
    if (!info)
        return;
    if (name) {
        char *old = info->name;
        info->name = mem_strdup(name);
        free(old);
    }
    if (key)
        PMIx_Load_key(info->string, key);
    info->type = type;
    if (description)
        PMIx_Argv_append_nosize(&info->description, description);
}

void PMIx_Regattr_xfer(pmix_regattr_t *dest, const pmix_regattr_t *src)
{
    if (dest && src && dest != src)
        item_copy(PMIX_REGATTR, dest, src);
}
