/* Probes of PMIX_QUERY_ATTRIBUTE_SUPPORT. Each takes the query's qualifiers as `with`. */
#include "conformance/script/probe.h"

static const char *const levels[] = {PMIX_CLIENT_ATTRIBUTES, PMIX_SERVER_ATTRIBUTES,
                                     PMIX_TOOL_ATTRIBUTES, PMIX_HOST_ATTRIBUTES};

static infos_t qualifiers_of(const act_t *act)
{
    return infos_in(&act->arguments[PROBE_WITH]);
}

/* The documents name no key for the list, so it is the first string at any depth. */
static const char *first_text(infos_t results)
{
    const char *text = NULL;
    for (size_t i = 0; i < results.count && !text; i++) {
        const pmix_value_t *value = &results.items[i].value;
        if (!PMIX_CHECK_KEY(&results.items[i], PMIX_QUERY_QUALIFIERS))
            text = value->type == PMIX_STRING ? value->data.string : first_text(infos_in(value));
    }
    return text;
}

static bool lists_functions(act_t *act, infos_t qualifiers)
{
    pmix_query_t query = {(char *[]){PMIX_QUERY_ATTRIBUTE_SUPPORT, NULL}, qualifiers.items,
                          qualifiers.count};
    infos_t results = {0};
    bool listed =
        act->api->PMIx_Query_info(&query, 1, &results.items, &results.count) == PMIX_SUCCESS &&
        first_text(results);
    infos_free(&results);
    return listed;
}

/* A library need not know the key, but one that answers it alone, with the qualifiers `control`,
 * cannot decline it when the names of functions follow. */
static bool ask(act_t *act, char **keys, infos_t control, infos_t *results)
{
    pmix_query_t query = {keys, qualifiers_of(act).items, qualifiers_of(act).count};
    pmix_status_t status = act->api->PMIx_Query_info(&query, 1, &results->items, &results->count);
    if (status != PMIX_ERR_NOT_FOUND && status != PMIX_ERR_NOT_SUPPORTED)
        return CHECK_STATUS(status, PMIX_SUCCESS, PMIX_ERR_PARTIAL_SUCCESS);
    if (CHECK(!lists_functions(act, control),
              "the key is answered alone, and gives %s when functions are named after it",
              PMIx_Error_string(status)))
        probe_decline(act, "attribute support is not reported");
    return false;
}

/* A function may have one entry for all its levels, or one for each. */
static const pmix_value_t *listing(infos_t results, const char *function, const char *level)
{
    const pmix_value_t *list = NULL;
    for (size_t i = 0; i < results.count && !list; i++) {
        infos_t inner = infos_in(&results.items[i].value);
        if (PMIX_CHECK_KEY(&results.items[i], PMIX_QUERY_RESULTS))
            list = listing(inner, function, level);
        else if (PMIX_CHECK_KEY(&results.items[i], function))
            list = infos_find(inner, level);
    }
    return list;
}

static bool lists_attributes(const pmix_value_t *list)
{
    return list->type == PMIX_UNDEF || (list->type == PMIX_DATA_ARRAY && list->data.darray &&
                                        list->data.darray->type == PMIX_REGATTR);
}

PROBE(query_support_levels)
{
    NEEDS(PMIx_Query_info);
    char *keys[] = {PMIX_QUERY_ATTRIBUTE_SUPPORT, "PMIx_Get", "PMIx_Fence", NULL};
    infos_t results = {0}, qualifiers = qualifiers_of(act);
    pmix_info_t control;
    PMIx_Info_load(&control, PMIX_CLIENT_FUNCTIONS, &(bool){true}, PMIX_BOOL);
    if (!ask(act, keys, (infos_t){&control, 1}, &results))
        return;
    for (char **function = keys + 1; *function; function++) {
        for (size_t i = 0; i < COUNT_OF(levels); i++) {
            const pmix_value_t *list = listing(results, *function, levels[i]);
            if (qualifiers.count && !infos_flag(qualifiers, levels[i]))
                CHECK(!list, "%s has %s, which was not asked for", *function, levels[i]);
            else
                CHECK(list && lists_attributes(list),
                      "%s has no pmix_regattr_t array or PMIX_UNDEF under %s", *function,
                      levels[i]);
        }
    }
    infos_free(&results);
}

PROBE(query_support_functions)
{
    NEEDS(PMIx_Query_info);
    infos_t results = {0};
    if (!ask(act, (char *[]){PMIX_QUERY_ATTRIBUTE_SUPPORT, "PMIx_Get", NULL}, qualifiers_of(act),
             &results))
        return;
    const char *list = first_text(results);
    CHECK(list, "no list of functions came back");
    if (list && infos_flag(qualifiers_of(act), PMIX_CLIENT_FUNCTIONS))
        CHECK(strstr(list, "PMIx_Get") && strchr(list, ','), "the client's functions are \"%s\"",
              list);
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        CHECK(!listing(results, "PMIx_Get", levels[i]), "%s came as well", levels[i]);
    infos_free(&results);
}
