#include "api/query/attributes.h"
#include "api/core/server.h"

SUPPORT(PMIx_Register_attributes, ROLE_SERVER, NULL, no_attributes);
REGISTRY_DECLARE(support);

typedef struct {
    const char *attributes_key, *functions_key;
    bool host;
    role_t role;
} support_level_t;

static const support_level_t levels[] = {
    {PMIX_CLIENT_ATTRIBUTES, PMIX_CLIENT_FUNCTIONS, false, ROLE_CLIENT},
    {PMIX_SERVER_ATTRIBUTES, PMIX_SERVER_FUNCTIONS, false, ROLE_SERVER},
    {PMIX_TOOL_ATTRIBUTES, PMIX_TOOL_FUNCTIONS, false, ROLE_TOOL},
    {PMIX_HOST_ATTRIBUTES, PMIX_HOST_FUNCTIONS, true, ROLE_CLIENT},
};

/* What a host has registered for a slot of its module. */
typedef struct {
    size_t place;
    char *function;
    char **attributes;
} registration_t;

/* A cluster's servers are mostly given the same, in the same order. So they share one table, of
 * which each has a beginning. */
typedef struct {
    counted_t counted;
    map_t by_function;
    registration_t **items;
    size_t count;
} registration_table_t;

typedef struct {
    registration_table_t *table;
    size_t count;
} registered_t;

static void release_registered(void *part)
{
    counted_drop(((registered_t *)part)->table);
}

static const part_kind_t registered_part = {sizeof(registered_t), release_registered};

static void destroy_table(void *object)
{
    registration_table_t *table = object;
    if (port_shared_get(&registered_part) == table)
        port_shared_set(&registered_part, NULL);
    for (size_t i = 0; i < table->count; i++) {
        free(table->items[i]->function);
        PMIx_Argv_free(table->items[i]->attributes);
        free(table->items[i]);
    }
    map_clear(&table->by_function, NULL);
    free((void *)table->items);
}

static void table_add(registration_table_t *table, const char *function, char **attributes)
{
    registration_t *added =
        mem_copy(&(registration_t){table->count, mem_strdup(function),
                                   PMIx_Argv_copy(attributes ? attributes : (char *[]){NULL})},
                 sizeof(*added));
    *PUSH(table->items, table->count) = added;
    map_put(&table->by_function, TEXT_KEY(function), added);
}

/* Gives the server a table that has no more than it has registered itself. */
static void leave_table(registered_t *registered)
{
    registration_table_t *own = counted_new(sizeof(*own), destroy_table);
    for (size_t i = 0; i < registered->count; i++)
        table_add(own, registered->table->items[i]->function,
                  registered->table->items[i]->attributes);
    counted_drop(registered->table);
    registered->table = own;
    port_shared_set(&registered_part, own);
}

static bool is_same(const registration_t *registration, const char *function, char **attributes)
{
    char **own = registration->attributes;
    for (; *own && attributes && *attributes && strcmp(*own, *attributes) == 0; own++)
        attributes++;
    return !*own && !(attributes && *attributes) && strcmp(registration->function, function) == 0;
}

/* NULL if the host has registered nothing for it. */
static const char *const *registered_for(server_t *server, const char *function)
{
    const registered_t *registered = parts_find(&server->parts, &registered_part);
    const registration_t *found =
        registered ? map_get(&registered->table->by_function, TEXT_KEY(function)) : NULL;
    return found && found->place < registered->count ? (const char *const *)found->attributes
                                                     : NULL;
}

pmix_status_t PMIx_Register_attributes(char *function, char **attrs)
{
    ENTER(library, NEED_SERVER);
    if (!function)
        return PMIX_ERR_BAD_PARAM;
    if (registered_for(library->server, function))
        return PMIX_ERR_REPEAT_ATTR_REGISTRATION;
    registered_t *registered = parts_get(&library->server->parts, &registered_part);
    if (!registered->table)
        registered->table = counted_hold(port_shared_get(&registered_part));
    if (!registered->table ||
        (registered->count < registered->table->count &&
         !is_same(registered->table->items[registered->count], function, attrs)))
        leave_table(registered);
    if (registered->count++ == registered->table->count)
        table_add(registered->table, function, attrs);
    return PMIX_SUCCESS;
}

/* NULL if the level does not have the function. */
static const char *const *supported(server_t *server, const support_t *support,
                                    const support_level_t *level)
{
    if (level->host)
        return support->upcall ? registered_for(server, support->upcall) : NULL;
    return support->role == level->role || support->role == ROLE_CLIENT ? support->attributes
                                                                        : NULL;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_functions(server_t *server, const support_level_t *level, infos_t *answers)
{
    const support_t *support;
    char **names = NULL;
    REGISTRY_EACH (support, support)
        if (supported(server, support, level))
            PMIx_Argv_append_nosize(&names, support->function);
    if (names)
        qsort(names, (size_t)PMIx_Argv_count(names), sizeof(char *), by_text);
    *(char **)value_make(&infos_slot(answers, level->functions_key)->value, PMIX_STRING) =
        PMIx_Argv_join(names, ',');
    PMIx_Argv_free(names);
}

/* Leaves the value PMIX_UNDEF if there are none. Hosts register attributes by name or by key. */
static void list_attributes(const char *const *attributes, pmix_value_t *value)
{
    pmix_regattr_t *list = NULL;
    size_t count = 0;
    for (; attributes && *attributes; attributes++) {
        const attribute_t *known = attribute_with_key(PMIx_Get_attribute_string(*attributes));
        pmix_regattr_t *entry = PUSH(list, count);
        entry->name = mem_strdup(known ? known->name : *attributes);
        PMIx_Load_key(entry->string, known ? known->key : *attributes);
        entry->type = known ? known->type : PMIX_UNDEF;
    }
    if (count)
        value_adopt_array(value, PMIX_REGATTR, list, count);
}

void attributes_report(server_t *server, const pmix_query_t *query, infos_t *answers)
{
    infos_t qualifiers = INFOS(query->qualifiers, query->nqual);
    bool any_level = false;
    for (const support_level_t *level = levels; level < levels + COUNT_OF(levels); level++) {
        any_level |= infos_find(qualifiers, level->attributes_key) ||
                     infos_flag(qualifiers, level->functions_key);
        if (infos_flag(qualifiers, level->functions_key))
            list_functions(server, level, answers);
    }
    for (char **function = query->keys + 1; *function; function++) {
        const support_t *support;
        REGISTRY_EACH (support, support) {
            infos_t by_level = {0};
            if (strcmp(support->function, *function) != 0)
                continue;
            for (const support_level_t *level = levels; level < levels + COUNT_OF(levels); level++)
                if (!any_level || (infos_flag(qualifiers, level->attributes_key) &&
                                   !infos_flag(qualifiers, level->functions_key)))
                    list_attributes(supported(server, support, level),
                                    &infos_slot(&by_level, level->attributes_key)->value);
            if (by_level.count)
                infos_nest(answers, *function, &by_level);
        }
    }
}
