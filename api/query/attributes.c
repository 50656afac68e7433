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

static void release_registered(void *map)
{
    map_clear(map, free);
}

/* From a slot of the host's module to the attributes that the host registered for it. */
static map_t *registered(server_t *server)
{
    static const part_kind_t kind = {sizeof(map_t), release_registered};
    return parts_get(&server->parts, &kind);
}

/* An argv in one block, since every server of a large cluster keeps hundreds of these strings. */
static char **packed_copy(char *const *argv)
{
    size_t count = 0, size = sizeof(char *);
    for (; argv && argv[count]; count++)
        size += sizeof(char *) + strlen(argv[count]) + 1;
    char **copy = mem_block(size), *text = (char *)(copy + count + 1);
    for (size_t i = 0; i < count; i++)
        text = stpcpy(copy[i] = text, argv[i]) + 1;
    copy[count] = NULL;
    return copy;
}

pmix_status_t PMIx_Register_attributes(char *function, char **attrs)
{
    ENTER(library, NEED_SERVER);
    if (!function)
        return PMIX_ERR_BAD_PARAM;
    if (map_get(registered(library->server), TEXT_KEY(function)))
        return PMIX_ERR_REPEAT_ATTR_REGISTRATION;
    map_put(registered(library->server), TEXT_KEY(function), packed_copy(attrs));
    return PMIX_SUCCESS;
}

/* NULL if the level does not have the function. */
static const char *const *supported(server_t *server, const support_t *support,
                                    const support_level_t *level)
{
    if (level->host)
        return support->upcall ? map_get(registered(server), TEXT_KEY(support->upcall)) : NULL;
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
