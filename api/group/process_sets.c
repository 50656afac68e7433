#include "api/group/process_sets.h"
#include "api/core/request.h"
#include "api/event/server.h"

#include <pmixsim/events.h>

SUPPORT(PMIx_server_define_process_set, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_server_delete_process_set, ROLE_SERVER, NULL, no_attributes);

/* A set is kept as the infos of the event that announces it. */
static void free_set(void *set)
{
    if (set)
        infos_free(set);
    free(set);
}

static void release_sets(void *map)
{
    map_clear(map, free_set);
}

static const part_kind_t sets_part = {sizeof(map_t), release_sets};

pmix_status_t PMIx_server_define_process_set(const pmix_proc_t *members, size_t nmembers,
                                             const char *pset_name)
{
    ENTER(library, NEED_SERVER);
    if (!pset_name || !*pset_name || !members || !nmembers)
        return PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < nmembers; i++)
        if (!proc_is_valid(&members[i]))
            return PMIX_ERR_BAD_PARAM;
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    infos_t *set = NEW(infos_t);
    infos_add(set, PMIX_PSET_NAME, pset_name, PMIX_STRING);
    infos_add(set, PMIX_PSET_MEMBERS, &(pmix_data_array_t){PMIX_PROC, nmembers, (void *)members},
              PMIX_DATA_ARRAY);
    free_set(map_put(parts_get(&library->server->parts, &sets_part), TEXT_KEY(pset_name), set));
    server_raise(library->server, PMIX_PROCESS_SET_DEFINE, NULL, PMIX_RANGE_LOCAL, *set);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_server_delete_process_set(char *pset_name)
{
    ENTER(library, NEED_SERVER);
    if (!pset_name || !*pset_name)
        return PMIX_ERR_BAD_PARAM;
    if (port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    infos_t info = {0};
    infos_add(&info, PMIX_PSET_NAME, pset_name, PMIX_STRING);
    server_raise(library->server, PMIX_PROCESS_SET_DELETE, NULL, PMIX_RANGE_LOCAL, info);
    infos_free(&info);
    free_set(map_remove(parts_get(&library->server->parts, &sets_part), TEXT_KEY(pset_name)));
    return PMIX_SUCCESS;
}

void defined_sets_widen(server_t *server, pmix_query_t *query)
{
    if (parts_find(&server->parts, &sets_part) && ARGV_HAS(query->keys, PMIX_QUERY_NUM_PSETS))
        PMIx_Argv_append_unique_nosize(&query->keys, PMIX_QUERY_PSET_NAMES);
}

/* An argv of the names that the host gave for `key`, in a string or an array, and then ours: all,
 * or those with `member`. */
static char **all_names(const map_t *sets, infos_t answers, const char *key,
                        const pmix_proc_t *member)
{
    size_t count;
    char **listed = value_array(infos_find(answers, key), PMIX_STRING, &count);
    char **names = PMIx_Argv_split(infos_string(answers, key), ',');
    const infos_t *set;
    for (size_t i = 0; i < count; i++)
        PMIx_Argv_append_nosize(&names, listed[i]);
    MAP_EACH (sets, set)
        if (!member ||
            event_procs_have(event_procs(*set, PMIX_PSET_MEMBERS), member->nspace, member->rank))
            PMIx_Argv_append_unique_nosize(&names, infos_string(*set, PMIX_PSET_NAME));
    return names;
}

/* Takes over the names. */
static bool give_names(infos_t *answers, const char *key, char **names)
{
    if (!names)
        return false;
    pmix_value_t *value = infos_replace(answers, key);
    value_adopt_array(value, PMIX_STRING, names, (size_t)PMIx_Argv_count(names));
    if (profile_has(port_profile(), SWITCH_SET_NAMES_ARE_ONE_STRING))
        value_join_strings(value);
    return true;
}

static pmix_proc_t subject_of(const request_t *request, infos_t qualifiers)
{
    pmix_proc_t proc = {0};
    int64_t rank = PMIX_RANK_UNDEF;
    infos_integer(qualifiers, PMIX_RANK, 0, UINT32_MAX, &rank);
    if (infos_proc(qualifiers, PMIX_PROCID))
        proc = *infos_proc(qualifiers, PMIX_PROCID);
    else if (infos_string(qualifiers, PMIX_NSPACE))
        PMIx_Load_procid(&proc, infos_string(qualifiers, PMIX_NSPACE), (pmix_rank_t)rank);
    else if (request->peer)
        peer_proc(request->peer, &proc);
    return proc;
}

bool defined_sets_answer(const request_t *request, const pmix_query_t *query, infos_t *answers)
{
    const map_t *sets = parts_find(&request->server->parts, &sets_part);
    infos_t qualifiers = INFOS(query->qualifiers, query->nqual);
    if (!sets || infos_flag(qualifiers, PMIX_QUERY_SUPPORTED_QUALIFIERS))
        return false;
    const char *name = infos_string(qualifiers, PMIX_PSET_NAME);
    const infos_t *named = name ? map_get(sets, TEXT_KEY(name)) : NULL;
    pmix_proc_t subject = subject_of(request, qualifiers);
    bool changed = ARGV_HAS(query->keys, PMIX_QUERY_NUM_PSETS);
    if (changed) {
        char **names = all_names(sets, *answers, PMIX_QUERY_PSET_NAMES, NULL);
        value_set(infos_replace(answers, PMIX_QUERY_NUM_PSETS), PMIX_SIZE,
                  &(size_t){(size_t)PMIx_Argv_count(names)});
        PMIx_Argv_free(names);
    }
    if (ARGV_HAS(query->keys, PMIX_QUERY_PSET_NAMES))
        changed |= give_names(answers, PMIX_QUERY_PSET_NAMES,
                              all_names(sets, *answers, PMIX_QUERY_PSET_NAMES, NULL));
    if (ARGV_HAS(query->keys, PMIX_PSET_NAMES))
        changed |= give_names(answers, PMIX_PSET_NAMES,
                              all_names(sets, *answers, PMIX_PSET_NAMES, &subject));
    if (named && ARGV_HAS(query->keys, PMIX_QUERY_PSET_MEMBERSHIP)) {
        PMIx_Value_xfer(infos_replace(answers, PMIX_QUERY_PSET_MEMBERSHIP),
                        infos_find(*named, PMIX_PSET_MEMBERS));
        changed = true;
    }
    return changed;
}
