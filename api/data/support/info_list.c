/* The opaque list from which callers build an array of infos. A call that fails changes nothing. */
#include <pmixsim/types.h>

typedef struct info_node {
    struct info_node *next;
    pmix_info_t info;
} info_node_t;

typedef struct {
    info_node_t *first, *last;
    size_t count;
} info_list_t;

typedef enum { APPEND, PREPEND, UNLESS_PRESENT, REPLACE } insert_mode_t;

static info_node_t *find(const info_list_t *list, const char *key)
{
    info_node_t *entry = list->first;
    while (entry && !PMIx_Check_key(entry->info.key, key))
        entry = entry->next;
    return entry;
}

/* Takes over an info that has been filled with the status `filled`. */
static pmix_status_t place(info_list_t *list, pmix_info_t *info, pmix_status_t filled,
                           insert_mode_t mode)
{
    if (filled != PMIX_SUCCESS)
        return filled;
    info_node_t *entry = mode >= UNLESS_PRESENT ? find(list, info->key) : NULL;
    if (entry && mode == UNLESS_PRESENT) {
        PMIx_Info_destruct(info);
    } else if (entry) {
        pmix_info_directives_t flags = entry->info.flags;
        item_release(PMIX_INFO, &entry->info);
        entry->info = *info;
        entry->info.flags = flags & ~(pmix_info_directives_t)PMIX_INFO_PERSISTENT;
    } else {
        info_node_t **link = mode == PREPEND || !list->last ? &list->first : &list->last->next;
        *link = entry = mem_copy(&(info_node_t){*link, *info}, sizeof(info_node_t));
        if (!entry->next)
            list->last = entry;
        list->count++;
    }
    return PMIX_SUCCESS;
}

static bool fits(const char *key)
{
    return key && strnlen(key, PMIX_MAX_KEYLEN + 1) <= PMIX_MAX_KEYLEN;
}

static pmix_status_t add_data(info_list_t *list, const char *key, const void *data,
                              pmix_data_type_t type, insert_mode_t mode)
{
    pmix_info_t info;
    if (!list || !fits(key))
        return PMIX_ERR_BAD_PARAM;
    return place(list, &info, PMIx_Info_load(&info, key, data, type), mode);
}

static pmix_status_t add_value(info_list_t *list, const char *key, const pmix_value_t *value,
                               insert_mode_t mode)
{
    pmix_info_t info = {0};
    if (!list || !fits(key))
        return PMIX_ERR_BAD_PARAM;
    PMIx_Load_key(info.key, key);
    return place(list, &info, PMIx_Value_xfer(&info.value, value), mode);
}

static pmix_status_t add_info(info_list_t *list, const pmix_info_t *source, insert_mode_t mode)
{
    pmix_info_t info;
    if (!list || !source)
        return PMIX_ERR_BAD_PARAM;
    return place(list, &info, item_copy(PMIX_INFO, &info, source), mode);
}

void *PMIx_Info_list_start(void)
{
    return NEW(info_list_t);
}

pmix_status_t PMIx_Info_list_add(void *ptr, const char *key, const void *value,
                                 pmix_data_type_t type)
{
    return add_data(ptr, key, value, type, APPEND);
}

pmix_status_t PMIx_Info_list_prepend(void *ptr, const char *key, const void *value,
                                     pmix_data_type_t type)
{
    return add_data(ptr, key, value, type, PREPEND);
}

pmix_status_t PMIx_Info_list_add_unique(void *ptr, const char *key, const void *value,
                                        pmix_data_type_t type, bool overwrite)
{
    return add_data(ptr, key, value, type, overwrite ? REPLACE : UNLESS_PRESENT);
}

pmix_status_t PMIx_Info_list_add_value(void *ptr, const char *key, const pmix_value_t *value)
{
    return add_value(ptr, key, value, APPEND);
}

pmix_status_t PMIx_Info_list_add_value_unique(void *ptr, const char *key, const pmix_value_t *value,
                                              bool overwrite)
{
    return add_value(ptr, key, value, overwrite ? REPLACE : UNLESS_PRESENT);
}

pmix_status_t PMIx_Info_list_xfer(void *ptr, const pmix_info_t *info)
{
    return add_info(ptr, info, APPEND);
}

pmix_status_t PMIx_Info_list_xfer_unique(void *ptr, const pmix_info_t *info, bool overwrite)
{
    return add_info(ptr, info, overwrite ? REPLACE : UNLESS_PRESENT);
}

pmix_status_t PMIx_Info_list_insert(void *ptr, pmix_info_t *info)
{
    if (!ptr || !info)
        return PMIX_ERR_BAD_PARAM;
    pmix_info_t borrowed = *info;
    PMIx_Info_persistent(&borrowed);
    return place(ptr, &borrowed, PMIX_SUCCESS, APPEND);
}

size_t PMIx_Info_list_get_size(void *ptr)
{
    return ptr ? ((info_list_t *)ptr)->count : 0;
}

pmix_info_t *PMIx_Info_list_get_info(void *ptr, void *prev, void **next)
{
    info_node_t *entry = prev || !ptr ? prev : ((info_list_t *)ptr)->first;
    if (next)
        *next = entry ? entry->next : NULL;
    return entry ? &entry->info : NULL;
}

pmix_status_t PMIx_Info_list_convert(void *ptr, pmix_data_array_t *par)
{
    const info_list_t *list = ptr;
    if (!list || !par)
        return PMIX_ERR_BAD_PARAM;
    PMIx_Data_array_init(par, PMIX_INFO);
    if (!list->count)
        return PMIX_ERR_EMPTY;
    pmix_info_t *infos = mem_array(list->count, sizeof(*infos)), *info = infos;
    for (const info_node_t *entry = list->first; entry; entry = entry->next, info++) {
        pmix_status_t status = item_copy(PMIX_INFO, info, &entry->info);
        if (status != PMIX_SUCCESS) {
            PMIx_Info_free(infos, list->count);
            return status;
        }
        /* An entry may have been the last of another array. */
        if (entry->next)
            info->flags &= ~(pmix_info_directives_t)PMIX_INFO_ARRAY_END;
    }
    *par = (pmix_data_array_t){PMIX_INFO, list->count, infos};
    return PMIX_SUCCESS;
}

void PMIx_Info_list_release(void *ptr)
{
    for (info_node_t *next, *entry = ptr ? ((info_list_t *)ptr)->first : NULL; entry;
         entry = next) {
        next = entry->next;
        PMIx_Info_destruct(&entry->info);
        free(entry);
    }
    free(ptr);
}
