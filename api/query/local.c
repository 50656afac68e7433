#include "api/query/local.h"
#include "api/core/request.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/resolution.h"

typedef struct {
    const server_t *server;
    infos_t qualifiers;
    const char *named; /* the namespace that the qualifiers give, or NULL */
} local_query_t;

static const char *const library_keys[] = {PMIX_QUERY_ATTRIBUTE_SUPPORT,
                                           PMIX_QUERY_PROVISIONAL_ABI_VERSION,
                                           PMIX_QUERY_STABLE_ABI_VERSION, PMIX_SERVER_URI};

static bool is_about_this_node(const local_query_t *asked)
{
    const char *node = infos_string(asked->qualifiers, PMIX_HOSTNAME);
    return node ? strcmp(node, asked->server->hostname) == 0
                : !infos_find(asked->qualifiers, PMIX_NODEID);
}

static bool namespaces(const local_query_t *asked, pmix_value_t *value)
{
    bytes_t list = {0};
    const nspace_t *nspace;
    MAP_EACH (&asked->server->nspaces, nspace)
        if (nspace->registered)
            bytes_join(&list, ",", nspace->job->nspace);
    *(char **)value_make(value, PMIX_STRING) = bytes_take(&list);
    return true;
}

static bool resolve(const local_query_t *asked, bool peers, pmix_value_t *value)
{
    const char *node = infos_string(asked->qualifiers, PMIX_HOSTNAME);
    resolution_t resolution = {
        .peers = peers, .nodename = node ? node : asked->server->hostname, .nspace = asked->named};
    const nspace_t *nspace;
    if (asked->named && !server_nspace(asked->server, asked->named))
        return false;
    MAP_EACH (&asked->server->nspaces, nspace)
        if (nspace->registered)
            resolution_add(&resolution, nspace->job);
    resolution_take(&resolution, value);
    return true;
}

static bool resolve_peers(const local_query_t *asked, pmix_value_t *value)
{
    return resolve(asked, true, value);
}

static bool resolve_nodes(const local_query_t *asked, pmix_value_t *value)
{
    return resolve(asked, false, value);
}

/* A server sees a process only through its connection, so it knows no exit code. */
static pmix_proc_state_t state_of(const peer_t *peer)
{
    if (!peer || !peer->pid)
        return PMIX_PROC_STATE_UNDEF;
    if (peer->link)
        return PMIX_PROC_STATE_CONNECTED;
    return peer->lost ? PMIX_PROC_STATE_TERM_WO_SYNC : PMIX_PROC_STATE_UNDEF;
}

static void describe_process(const server_t *server, const pmix_proc_t *proc, pmix_proc_info_t *row)
{
    const peer_t *peer = server_peer(server, proc->nspace, proc->rank);
    pmix_value_t command = {0};
    job_get(server_nspace(server, proc->nspace)->job, proc->rank, proc->rank, PMIX_APP_ARGV,
            (infos_t){0}, &command);
    row->proc = *proc;
    row->hostname = mem_strdup(server->hostname);
    if (command.type == PMIX_STRING && command.data.string)
        row->executable_name =
            mem_format("%.*s", (int)strcspn(command.data.string, " "), command.data.string);
    row->pid = peer ? peer->pid : 0;
    row->state = state_of(peer);
    PMIx_Value_destruct(&command);
}

static bool local_table(const local_query_t *asked, pmix_value_t *value)
{
    pmix_value_t peers = {0};
    if (!asked->named || !is_about_this_node(asked) || !resolve_peers(asked, &peers))
        return false;
    size_t count;
    const pmix_proc_t *procs = value_array(&peers, PMIX_PROC, &count);
    if (count) {
        pmix_proc_info_t *rows = mem_array(count, sizeof(*rows));
        for (size_t i = 0; i < count; i++)
            describe_process(asked->server, &procs[i], &rows[i]);
        value_adopt_array(value, PMIX_PROC_INFO, rows, count);
    }
    PMIx_Value_destruct(&peers);
    return count > 0;
}

static bool supported_keys(const local_query_t *asked, pmix_value_t *value);

/* The host knows more about each of these, so they are given only for PMIX_QUERY_LOCAL_ONLY. */
static const struct {
    const char *key;
    bool (*answer)(const local_query_t *asked, pmix_value_t *value);
} local_keys[] = {{PMIX_QUERY_NAMESPACES, namespaces},
                  {PMIX_QUERY_LOCAL_PROC_TABLE, local_table},
                  {PMIX_QUERY_RESOLVE_PEERS, resolve_peers},
                  {PMIX_QUERY_RESOLVE_NODE, resolve_nodes},
                  {PMIX_QUERY_SUPPORTED_KEYS, supported_keys}};

static bool supported_keys(const local_query_t *asked, pmix_value_t *value)
{
    bytes_t list = {0};
    for (size_t i = 0; i < COUNT_OF(local_keys); i++)
        bytes_join(&list, ",", local_keys[i].key);
    *(char **)value_make(value, PMIX_STRING) = bytes_take(&list);
    return true;
}

static bool answer_local_key(const local_query_t *asked, const char *key, pmix_value_t *value)
{
    if (strcmp(key, PMIX_SERVER_URI) == 0 && is_about_this_node(asked))
        return PMIx_Value_load(value, asked->server->address, PMIX_STRING) == PMIX_SUCCESS;
    if (!infos_flag(asked->qualifiers, PMIX_QUERY_LOCAL_ONLY))
        return false;
    for (size_t i = 0; i < COUNT_OF(local_keys); i++)
        if (strcmp(local_keys[i].key, key) == 0)
            return local_keys[i].answer(asked, value);
    return false;
}

size_t local_answers_add(const request_t *request, const pmix_query_t *query, bool host_asked,
                         infos_t *answers)
{
    infos_t qualifiers = INFOS(query->qualifiers, query->nqual);
    const pmix_proc_t *proc = infos_proc(qualifiers, PMIX_PROCID);
    local_query_t asked = {request->server, qualifiers,
                           proc ? proc->nspace : infos_string(qualifiers, PMIX_NSPACE)};
    const nspace_t *own = request->peer->nspace,
                   *nspace = asked.named ? server_nspace(request->server, asked.named) : own;
    pmix_rank_t caller = nspace == own ? request->peer->rank : PMIX_RANK_WILDCARD;
    int64_t rank = proc ? proc->rank : PMIX_RANK_WILDCARD;
    bool wants_values = infos_integer(qualifiers, PMIX_RANK, 0, UINT32_MAX, &rank) &&
                        !infos_flag(qualifiers, PMIX_QUERY_SUPPORTED_QUALIFIERS);
    /* A host that describes its jobs on demand has had its say, if it was asked. */
    bool in_job = nspace && !(host_asked && nspace->job->describer);
    size_t missing = 0;
    for (char **key = query->keys; *key; key++) {
        pmix_value_t value = {0};
        if (infos_find(*answers, *key))
            continue;
        if (wants_values &&
            (answer_local_key(&asked, *key, &value) ||
             (in_job && job_get(nspace->job, (pmix_rank_t)rank, caller, *key, qualifiers, &value))))
            infos_slot(answers, *key)->value = value;
        else
            missing++;
    }
    return missing;
}

void local_keys_add(const pmix_query_t *query, infos_t *answers)
{
    const pmix_value_t *list = infos_find(*answers, PMIX_QUERY_SUPPORTED_KEYS);
    if (!list || list->type != PMIX_STRING ||
        infos_flag(INFOS(query->qualifiers, query->nqual), PMIX_QUERY_SUPPORTED_QUALIFIERS))
        return;
    char **keys = PMIx_Argv_split(list->data.string, ',');
    for (size_t i = 0; i < COUNT_OF(library_keys); i++)
        PMIx_Argv_append_unique_nosize(&keys, library_keys[i]);
    *(char **)value_make(infos_replace(answers, PMIX_QUERY_SUPPORTED_KEYS), PMIX_STRING) =
        PMIx_Argv_join(keys, ',');
    PMIx_Argv_free(keys);
}
