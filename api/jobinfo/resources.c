/* Each namespace has a copy of the list, since a pruning reaches only those registered after it. */
#include "api/jobinfo/resources.h"
#include "api/core/hooks.h"
#include "api/core/request.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/jobinfo.h"

static const char *const register_attributes[] = {PMIX_NODE_INFO_ARRAY,
                                                  PMIX_GROUP_INFO,
                                                  PMIX_GROUP_INFO_ARRAY,
                                                  PMIX_GROUP_ENDPT_DATA,
                                                  PMIX_GROUP_CONTEXT_ID,
                                                  PMIX_GROUP_JOB_INFO,
                                                  NULL};
static const char *const deregister_attributes[] = {PMIX_NODE_INFO_ARRAY, PMIX_NODEID,
                                                    PMIX_HOSTNAME, NULL};
SUPPORT(PMIx_server_register_resources, ROLE_SERVER, NULL, register_attributes);
SUPPORT(PMIx_server_deregister_resources, ROLE_SERVER, NULL, deregister_attributes);

typedef struct {
    infos_t all;
    map_t copies; /* by namespace */
} resources_t;

static void free_copy(void *copy)
{
    if (copy)
        infos_free(copy);
    free(copy);
}

static void release_resources(void *part)
{
    resources_t *resources = part;
    infos_free(&resources->all);
    map_clear(&resources->copies, free_copy);
}

static const part_kind_t resources_part = {sizeof(resources_t), release_resources};

static void append_all(infos_t *to, infos_t from)
{
    for (size_t i = 0; i < from.count; i++)
        infos_append(to, &from.items[i]);
}

static infos_t *copy_for(resources_t *resources, const nspace_t *nspace)
{
    infos_t *copy = map_get(&resources->copies, TEXT_KEY(nspace->job->nspace));
    if (!copy) {
        map_put(&resources->copies, TEXT_KEY(nspace->job->nspace), copy = NEW(infos_t));
        append_all(copy, resources->all);
    }
    return copy;
}

infos_t resources_list(server_t *server)
{
    return ((resources_t *)parts_get(&server->parts, &resources_part))->all;
}

pmix_status_t resources_add(server_t *server, infos_t info)
{
    if (!job_arrays_are_valid(info))
        return PMIX_ERR_BAD_PARAM;
    resources_t *resources = parts_get(&server->parts, &resources_part);
    const nspace_t *nspace;
    MAP_EACH (&server->nspaces, nspace) {
        infos_t *copy = copy_for(resources, nspace);
        append_all(copy, info);
        job_inherit(nspace->job, *copy);
    }
    append_all(&resources->all, info);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_server_register_resources(pmix_info_t *info, size_t ninfo,
                                             pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if ((!info && ninfo) || !job_arrays_are_valid(INFOS(info, ninfo)))
        return PMIX_ERR_BAD_PARAM;
    infos_t rest = {0};
    pmix_status_t status = hooks_take_resources(library->server, INFOS(info, ninfo), &rest);
    if (status == PMIX_SUCCESS)
        status = resources_add(library->server, rest);
    infos_free(&rest);
    return library_finish(status, cbfunc, cbdata);
}

static bool is_identifier(const pmix_info_t *entry)
{
    return PMIX_CHECK_KEY(entry, PMIX_NODEID) || PMIX_CHECK_KEY(entry, PMIX_HOSTNAME);
}

static bool same_value(const pmix_value_t *a, const pmix_value_t *b)
{
    int64_t x, y;
    return value_integer(a, &x) && value_integer(b, &y) ? x == y
                                                        : item_compare(PMIX_VALUE, a, b) == 0;
}

bool array_is_of_node(infos_t array, infos_t names)
{
    bool named = false;
    for (size_t i = 0; i < names.count; i++) {
        if (!is_identifier(&names.items[i]))
            continue;
        const pmix_value_t *own = infos_find(array, names.items[i].key);
        if (own && same_value(own, &names.items[i].value))
            return true;
        named = true;
    }
    return !named;
}

static size_t count_besides_identifiers(infos_t array)
{
    size_t count = 0;
    for (size_t i = 0; i < array.count; i++)
        count += !is_identifier(&array.items[i]);
    return count;
}

static bool is_or_holds(const pmix_info_t *element, const pmix_info_t *target)
{
    const pmix_value_t *held = infos_find(infos_in(&element->value), target->key);
    return (held && same_value(held, &target->value)) ||
           (PMIX_CHECK_KEY(element, target->key) && same_value(&element->value, &target->value));
}

static bool is_targeted(const pmix_info_t *element, infos_t request)
{
    for (size_t i = 0; i < request.count && !is_identifier(element); i++)
        if (!is_identifier(&request.items[i]) && is_or_holds(element, &request.items[i]))
            return true;
    return false;
}

/* Whether the request removes the whole entry. If it names only a part, that goes with `prune`. */
static bool removes(const pmix_info_t *request, pmix_info_t *entry, bool prune)
{
    infos_t narrowing = infos_in(&request->value), elements = infos_in(&entry->value), left = {0};
    if (!PMIX_CHECK_KEY(entry, request->key) || !array_is_of_node(elements, narrowing))
        return false;
    if (!count_besides_identifiers(narrowing))
        return true;
    for (size_t i = 0; i < elements.count; i++)
        if (!is_targeted(&elements.items[i], narrowing))
            infos_append(&left, &elements.items[i]);
    bool hit = left.count < elements.count, emptied = hit && !count_besides_identifiers(left);
    if (hit && prune) {
        PMIx_Value_destruct(&entry->value);
        value_adopt_array(&entry->value, PMIX_INFO, left.items, left.count);
    } else {
        infos_free(&left);
    }
    return emptied;
}

static void remove_entries(infos_t *list, infos_t requests, bool prune)
{
    infos_t left = {0};
    for (size_t i = 0; i < list->count; i++) {
        size_t n = 0;
        while (n < requests.count && !removes(&requests.items[n], &list->items[i], prune))
            n++;
        if (n == requests.count)
            infos_append(&left, &list->items[i]);
    }
    infos_free(list);
    *list = left;
}

pmix_status_t PMIx_server_deregister_resources(pmix_info_t *info, size_t ninfo,
                                               pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!info && ninfo)
        return PMIX_ERR_BAD_PARAM;
    resources_t *resources = parts_get(&library->server->parts, &resources_part);
    const nspace_t *nspace;
    MAP_EACH (&library->server->nspaces, nspace) {
        infos_t *copy = copy_for(resources, nspace);
        remove_entries(copy, INFOS(info, ninfo), false);
        job_inherit(nspace->job, *copy);
    }
    remove_entries(&resources->all, INFOS(info, ninfo), true);
    return library_finish(PMIX_SUCCESS, cbfunc, cbdata);
}

void resources_on_registered(server_t *server, nspace_t *nspace)
{
    resources_t *resources = parts_find(&server->parts, &resources_part);
    if (resources)
        job_inherit(nspace->job, *copy_for(resources, nspace));
}

void resources_on_deregistering(server_t *server, nspace_t *nspace)
{
    resources_t *resources = parts_find(&server->parts, &resources_part);
    if (resources)
        free_copy(map_remove(&resources->copies, TEXT_KEY(nspace->job->nspace)));
}
