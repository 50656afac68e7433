/* What a job needs before its launch: made on one server, and delivered to each of the job's.
 *
 * A fabric allocation is a range of port numbers, the same on each node of the job. */
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/jobinfo.h"
#include "api/jobinfo/layout.h"
#include "api/jobinfo/resources.h"

/* Names, with commas, the variables that are forwarded to a job. */
#define ENV_FORWARD "PMIXSIM_FORWARD"

enum { FIRST_PORT = 32768, PORT_COUNT = 32768 };

static const char *const attributes[] = {PMIX_SETUP_APP_ENVARS,
                                         PMIX_SETUP_APP_NONENVARS,
                                         PMIX_SETUP_APP_ALL,
                                         PMIX_ALLOC_FABRIC,
                                         PMIX_ALLOC_FABRIC_ID,
                                         PMIX_ALLOC_FABRIC_SEC_KEY,
                                         PMIX_ALLOC_FABRIC_TYPE,
                                         PMIX_ALLOC_FABRIC_PLANE,
                                         PMIX_ALLOC_FABRIC_ENDPTS,
                                         PMIX_ALLOC_FABRIC_ENDPTS_NODE,
                                         PMIX_PROC_MAP,
                                         PMIX_NODE_MAP,
                                         NULL};
static const char *const local_attributes[] = {
    PMIX_SET_ENVAR, PMIX_ADD_ENVAR, PMIX_UNSET_ENVAR, PMIX_PREPEND_ENVAR, PMIX_APPEND_ENVAR, NULL};
SUPPORT(PMIx_server_setup_application, ROLE_SERVER, NULL, attributes);
SUPPORT(PMIx_server_setup_local_support, ROLE_SERVER, NULL, local_attributes);

typedef struct {
    char *nspace;
    uint32_t first, count; /* from FIRST_PORT */
} port_lease_t;

/* The answer to one call, from the call until the host has released it. */
typedef struct {
    pmix_status_t status;
    infos_t data;
    pmix_setup_application_cbfunc_t cbfunc;
    void *cbdata;
} setup_answer_t;

typedef struct {
    port_lease_t *leases; /* in order of port */
    size_t lease_count;
    uint64_t keys_made;
} app_setups_t;

static void release_setups(void *part)
{
    app_setups_t *setups = part;
    while (setups->lease_count)
        free(setups->leases[--setups->lease_count].nspace);
    free(setups->leases);
}

static const part_kind_t setups_part = {sizeof(app_setups_t), release_setups};

static void add_forwarded_variables(infos_t *data)
{
    char **names = PMIx_Argv_split(port_getenv(ENV_FORWARD), ',');
    for (char **name = names; name && *name; name++)
        if (port_getenv(*name))
            infos_add(data, PMIX_SET_ENVAR, &(pmix_envar_t){*name, (char *)port_getenv(*name), ':'},
                      PMIX_ENVAR);
    PMIx_Argv_free(names);
}

/* Takes the first gap that is wide enough. */
static bool lease(app_setups_t *setups, const char *nspace, uint64_t count, uint32_t *first)
{
    size_t place = 0;
    for (*first = 0; place < setups->lease_count && setups->leases[place].first - *first < count;
         place++)
        *first = setups->leases[place].first + setups->leases[place].count;
    if (count > PORT_COUNT - *first)
        return false;
    size_t later = setups->lease_count - place;
    (void)PUSH(setups->leases, setups->lease_count);
    memmove(setups->leases + place + 1, setups->leases + place, later * sizeof(port_lease_t));
    setups->leases[place] = (port_lease_t){mem_strdup(nspace), *first, (uint32_t)count};
    return true;
}

static void add_security_key(server_t *server, infos_t *data)
{
    app_setups_t *setups = parts_get(&server->parts, &setups_part);
    writer_t key = {0};
    write_number(&key, server->self->rank, sizeof(uint64_t));
    write_number(&key, ++setups->keys_made, sizeof(uint64_t));
    infos_add(data, PMIX_ALLOC_FABRIC_SEC_KEY,
              &(pmix_byte_object_t){key.bytes.data, key.bytes.size}, PMIX_BYTE_OBJECT);
    free(key.bytes.data);
}

/* The manual asks for a key with a flag, and the Standard with the attribute alone. */
static bool wants_key(infos_t request)
{
    const pmix_value_t *value = infos_find(request, PMIX_ALLOC_FABRIC_SEC_KEY);
    return value && (value->type != PMIX_BOOL || value->data.flag);
}

static pmix_status_t allocate(server_t *server, const char *nspace, infos_t request,
                              uint32_t most_per_node, infos_t *data)
{
    const char *id = infos_string(request, PMIX_ALLOC_FABRIC_ID);
    int64_t per_proc = 0, per_node = 0;
    uint32_t first;
    if (!key_is_valid(id) ||
        !infos_integer(request, PMIX_ALLOC_FABRIC_ENDPTS, 0, INT32_MAX, &per_proc) ||
        !infos_integer(request, PMIX_ALLOC_FABRIC_ENDPTS_NODE, 0, INT32_MAX, &per_node))
        return PMIX_ERR_BAD_PARAM;
    uint64_t count = (uint64_t)per_proc * most_per_node;
    if (count < (uint64_t)per_node)
        count = (uint64_t)per_node;
    if (count && !lease(parts_get(&server->parts, &setups_part), nspace, count, &first))
        return PMIX_ERR_OUT_OF_RESOURCE;
    infos_t allocation = {0};
    *(char **)value_make(&infos_slot(&allocation, id)->value, PMIX_STRING) =
        count ? mem_format("%u-%u", FIRST_PORT + first, FIRST_PORT + first + (uint32_t)count - 1)
              : mem_strdup("");
    for (const char *const *key =
             (const char *const[]){PMIX_ALLOC_FABRIC_TYPE, PMIX_ALLOC_FABRIC_PLANE, NULL};
         *key; key++)
        if (infos_string(request, *key))
            infos_add(&allocation, *key, infos_string(request, *key), PMIX_STRING);
    if (wants_key(request))
        add_security_key(server, &allocation);
    infos_nest(data, id, &allocation);
    return PMIX_SUCCESS;
}

static pmix_status_t allocate_all(server_t *server, const char *nspace, infos_t info, infos_t *data)
{
    const pmix_value_t *map = infos_find(info, PMIX_PROC_MAP);
    uint32_t most = map ? layout_most_per_node(map) : 1;
    pmix_status_t status = most ? PMIX_SUCCESS : PMIX_ERR_BAD_PARAM;
    for (size_t i = 0; i < info.count && status == PMIX_SUCCESS; i++)
        if (PMIX_CHECK_KEY(&info.items[i], PMIX_ALLOC_FABRIC))
            status = allocate(server, nspace, infos_in(&info.items[i].value), most, data);
    if (status == PMIX_SUCCESS && infos_find(info, PMIX_ALLOC_FABRIC_ID))
        status = allocate(server, nspace, info, most, data);
    else if (status == PMIX_SUCCESS && wants_key(info))
        add_security_key(server, data);
    return status;
}

static void free_answer(void *answer)
{
    infos_free(&((setup_answer_t *)answer)->data);
    free(answer);
}

static void released(pmix_status_t status, void *answer)
{
    free_answer(answer);
}

static void deliver(void *argument)
{
    setup_answer_t *answer = argument;
    if (answer->data.count) {
        answer->cbfunc(answer->status, answer->data.items, answer->data.count, answer->cbdata,
                       released, answer);
        return;
    }
    setup_answer_t empty = *answer;
    free_answer(answer);
    empty.cbfunc(empty.status, NULL, 0, empty.cbdata, NULL, NULL);
}

pmix_status_t PMIx_server_setup_application(const pmix_nspace_t nspace, pmix_info_t *info,
                                            size_t ninfo, pmix_setup_application_cbfunc_t cbfunc,
                                            void *cbdata)
{
    ENTER(library, NEED_SERVER);
    infos_t directives = INFOS(info, ninfo);
    if (!cbfunc || (!info && ninfo))
        return PMIX_ERR_BAD_PARAM;
    if (!infos_understood(directives, attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    bool all = infos_flag(directives, PMIX_SETUP_APP_ALL),
         variables = all || infos_flag(directives, PMIX_SETUP_APP_ENVARS);
    setup_answer_t *answer =
        mem_copy(&(setup_answer_t){.cbfunc = cbfunc, .cbdata = cbdata}, sizeof(*answer));
    if (variables)
        add_forwarded_variables(&answer->data);
    if (all || !variables || infos_flag(directives, PMIX_SETUP_APP_NONENVARS))
        answer->status =
            allocate_all(library->server, nspace ? nspace : "", directives, &answer->data);
    if (answer->status != PMIX_SUCCESS) {
        infos_free(&answer->data);
        answer->data = (infos_t){0};
    }
    if (infos_flag(directives, PMIXSIM_ANSWER_AT_ONCE))
        deliver(answer);
    else
        port_after(0, deliver, free_answer, answer);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_server_setup_local_support(const pmix_nspace_t nspace, pmix_info_t *info,
                                              size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!info && ninfo)
        return PMIX_ERR_BAD_PARAM;
    if (!nspace || !nspace[0])
        return library_finish(resources_add(library->server, INFOS(info, ninfo)), cbfunc, cbdata);
    const nspace_t *entry = server_nspace(library->server, nspace);
    return library_finish(entry ? job_register(entry->job, INFOS(info, ninfo)) : PMIX_ERR_NOT_FOUND,
                          cbfunc, cbdata);
}

void leases_on_deregistering(server_t *server, nspace_t *nspace)
{
    app_setups_t *setups = parts_find(&server->parts, &setups_part);
    size_t kept = 0;
    if (!setups)
        return;
    for (size_t i = 0; i < setups->lease_count; i++)
        if (strcmp(setups->leases[i].nspace, nspace->job->nspace) == 0)
            free(setups->leases[i].nspace);
        else
            setups->leases[kept++] = setups->leases[i];
    setups->lease_count = kept;
}
