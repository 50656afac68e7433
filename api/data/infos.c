#include <pmixsim/infos.h>
#include <pmixsim/second.h>

const pmix_value_t *infos_find(infos_t infos, const char *key)
{
    for (size_t i = infos.count; i-- > 0;)
        if (strncmp(infos.items[i].key, key, PMIX_MAX_KEYLEN) == 0)
            return &infos.items[i].value;
    return NULL;
}

bool infos_flag(infos_t infos, const char *key)
{
    /* A reproducer runs this on other libraries, whose PMIx_Value_true does not take NULL. */
    const pmix_value_t *value = infos.count ? infos_find(infos, key) : NULL;
    return value && PMIx_Value_true(value) == PMIX_BOOL_TRUE;
}

const char *infos_string(infos_t infos, const char *key)
{
    const pmix_value_t *value = infos_find(infos, key);
    return value && value->type == PMIX_STRING ? value->data.string : NULL;
}

const pmix_proc_t *infos_proc(infos_t infos, const char *key)
{
    const pmix_value_t *value = infos_find(infos, key);
    return value && value->type == PMIX_PROC ? value->data.proc : NULL;
}

bool infos_integer(infos_t infos, const char *key, int64_t least, int64_t most, int64_t *number)
{
    const pmix_value_t *value = infos_find(infos, key);
    int64_t read;
    if (!value)
        return true;
    if (!value_integer(value, &read) || read < least || read > most)
        return false;
    *number = read;
    return true;
}

bool infos_timeout(infos_t infos, uint64_t *microseconds)
{
    int64_t seconds = 0;
    bool valid = infos_integer(infos, PMIX_TIMEOUT, 0, INT32_MAX, &seconds);
    *microseconds = (uint64_t)seconds * SECOND;
    return valid;
}

bool infos_understood(infos_t infos, const char *const *known)
{
    for (size_t i = 0; i < infos.count; i++) {
        const pmix_info_t *info = &infos.items[i];
        if (!(info->flags & PMIX_INFO_REQD) ||
            (info->flags & (PMIX_INFO_REQD_PROCESSED | PMIX_INFO_QUALIFIER)))
            continue;
        const char *const *key = known;
        while (*key && !PMIx_Check_key(info->key, *key))
            key++;
        if (!*key)
            return false;
    }
    return true;
}

infos_t infos_in(const pmix_value_t *value)
{
    infos_t infos;
    infos.items = value_array(value, PMIX_INFO, &infos.count);
    return infos;
}

pmix_info_t *infos_slot(infos_t *infos, const char *key)
{
    pmix_info_t *info = PUSH(infos->items, infos->count);
    memcpy(info->key, key, strnlen(key, PMIX_MAX_KEYLEN));
    return info;
}

void infos_add(infos_t *infos, const char *key, const void *data, pmix_data_type_t type)
{
    PMIx_Value_load(&infos_slot(infos, key)->value, data, type);
}

void infos_append(infos_t *infos, const pmix_info_t *info)
{
    item_copy(PMIX_INFO, PUSH(infos->items, infos->count), info);
}

void infos_borrow(infos_t *infos, const pmix_info_t *info)
{
    pmix_info_t *entry = PUSH(infos->items, infos->count);
    *entry = *info;
    entry->flags |= PMIX_INFO_PERSISTENT;
}

pmix_value_t *infos_replace(infos_t *infos, const char *key)
{
    const pmix_value_t *value = infos_find(*infos, key);
    if (!value)
        return &infos_slot(infos, key)->value;
    pmix_info_t *entry = CONTAINER_OF(value, pmix_info_t, value);
    if (!(entry->flags & PMIX_INFO_PERSISTENT))
        PMIx_Value_destruct(&entry->value);
    entry->flags &= ~(pmix_info_directives_t)PMIX_INFO_PERSISTENT;
    return memset(&entry->value, 0, sizeof(entry->value));
}

void infos_nest(infos_t *infos, const char *key, infos_t *inner)
{
    value_adopt_array(&infos_slot(infos, key)->value, PMIX_INFO, inner->items, inner->count);
    *inner = (infos_t){0};
}

void infos_free(infos_t *infos)
{
    if (infos->items)
        items_free(PMIX_INFO, infos->items, infos->count);
    *infos = (infos_t){0};
}
