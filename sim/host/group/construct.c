/* The upcall `group`: constructs, destructs and context ids. */
#include "sim/host/group/group_collective.h"
#include "sim/host/upcall.h"

#include <pmixsim/group.h>

static const char *const attributes[] = {PMIX_GROUP_ASSIGN_CONTEXT_ID,
                                         PMIX_GROUP_NOTIFY_TERMINATION,
                                         PMIX_GROUP_OPTIONAL,
                                         PMIX_GROUP_FT_COLLECTIVE,
                                         PMIX_GROUP_LOCAL_ONLY,
                                         PMIX_GROUP_LEADER,
                                         PMIX_GROUP_ID,
                                         PMIX_GROUP_BOOTSTRAP,
                                         PMIX_GROUP_ADD_MEMBERS,
                                         PMIX_GROUP_FINAL_MEMBERSHIP_ORDER,
                                         PMIX_GROUP_ENDPT_DATA,
                                         PMIX_GROUP_INFO,
                                         PMIX_RANGE,
                                         PMIX_TIMEOUT,
                                         PMIX_LOCAL_COLLECTIVE_STATUS,
                                         NULL};

typedef struct {
    infos_t results;
    blob_t *data; /* the last of the results points into it; or NULL */
} group_answer_t;

static void release_answer(void *object)
{
    group_answer_t *answer = object;
    /* The last result only borrows its bytes, or the library has freed them. */
    answer->results.count -= answer->data != NULL;
    infos_free(&answer->results);
    counted_drop(answer->data);
    free(answer);
}

/* Members' data that came as arrays goes back to the server as resources. */
static void store_contributions(const host_env_t *env, infos_t results)
{
    if (env->api->PMIx_server_register_resources &&
        (infos_find(results, PMIX_GROUP_ENDPT_DATA) || infos_find(results, PMIX_GROUP_INFO)))
        env->api->PMIx_server_register_resources(results.items, results.count, NULL, NULL);
}

/* Every node is lent the same bytes of the members' data, so that they are indexed once. A library
 * that would free those bytes gets a copy. */
static void finish_group(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                         blob_t *payload)
{
    const host_env_t *env = request->daemon->env;
    group_answer_t *answer = NEW(group_answer_t);
    answer->results = read_infos(reply);
    store_contributions(env, answer->results);
    /* The results have this flag if the group went without somebody. Our own library makes the
     * status of that; another can only pass on its host's. */
    if (env->quirks.foreign && infos_flag(answer->results, PMIX_GROUP_OPTIONAL) &&
        profile_has(env->profile, SWITCH_GROUP_REPORTS_PARTIAL))
        status = PMIX_ERR_PARTIAL_SUCCESS;
    if (payload && payload->size) {
        char *bytes =
            env->quirks.frees_group_data ? mem_copy(payload->data, payload->size) : payload->data;
        answer->data = counted_hold(payload);
        infos_slot(&answer->results, PMIX_GROUP_ENDPT_DATA)->value =
            (pmix_value_t){.type = PMIX_BYTE_OBJECT, .data.bo = {bytes, payload->size}};
    }
    request->callback.info(status, answer->results.items, answer->results.count, request->cbdata,
                           release_answer, answer);
}

static pmix_status_t on_group(pmix_group_operation_t op, char *grp, const pmix_proc_t *procs,
                              size_t nprocs, const pmix_info_t *directives, size_t ndirs,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = {0};
    blob_t *data = NULL;
    for (size_t i = 0; directives && i < ndirs; i++) {
        const pmix_value_t *value = &directives[i].value;
        if (!data && PMIX_CHECK_KEY(&directives[i], PMIX_GROUP_ENDPT_DATA) &&
            value->type == PMIX_BYTE_OBJECT)
            data = blob_new(value->data.bo.bytes, value->data.bo.size);
        else
            infos_append(&rest, &directives[i]);
    }
    bool at_once = daemon_current()->env->quirks.destruct_at_once && op == PMIX_GROUP_DESTRUCT &&
                   infos_flag(rest, PMIX_GROUP_LOCAL_ONLY) && !infos_find(rest, ANSWER_LATER);
    upcall_request_t *request =
        upcall_request_new("group", NULL, rest, at_once ? NULL : finish_group, cbdata);
    infos_free(&rest);
    request->callback.info = cbfunc;
    request->payload = data;
    write_number(&request->body, op, sizeof(uint8_t));
    write_string(&request->body, grp ? grp : "");
    write_items(&request->body, PMIX_PROC, procs, nprocs);
    pmix_status_t status = upcall_request_send(request);
    return at_once && status == PMIX_SUCCESS ? PMIX_OPERATION_SUCCEEDED : status;
}

/* Adds nothing for an empty set. */
static void add_procs(infos_t *infos, const char *key, const process_set_t *set,
                      const cluster_t *cluster)
{
    size_t count;
    pmix_proc_t *procs = process_set_procs(set, cluster, &count);
    if (count)
        value_adopt_array(&infos_slot(infos, key)->value, PMIX_PROC, procs, count);
}

/* Moves to the front those that PMIX_GROUP_FINAL_MEMBERSHIP_ORDER names, in its order. */
static void reorder(const group_collective_t *collective, const pmix_value_t *wanted,
                    process_set_t *members)
{
    size_t count;
    const pmix_proc_t *order = value_array(wanted, PMIX_PROC, &count);
    process_set_t named = {0}, ordered = {0};
    for (size_t i = 0; i < count; i++)
        process_set_append_proc(&named, collective->controller->cluster, &order[i]);
    for (const member_run_t *run = named.runs; run && run < named.runs + named.run_count; run++) {
        for (uint32_t rank = run->first; rank < run->first + run->count; rank++) {
            if (!process_set_has(members, run->job, rank))
                continue;
            process_set_drop(members, run->job, rank);
            process_set_append(&ordered, (member_run_t){run->job, rank, 1});
        }
    }
    for (size_t i = 0; i < members->run_count; i++)
        process_set_append(&ordered, members->runs[i]);
    process_set_release(&named);
    process_set_release(members);
    *members = ordered;
}

/* Whether a construct goes on without `failed`. A lost leader's followers decide for themselves. */
static bool tolerates(const group_collective_t *collective, const process_set_t *failed)
{
    const controller_t *controller = collective->controller;
    const pmix_proc_t *leader = infos_proc(collective->directives, PMIXSIM_GROUP_LEADER);
    const cluster_job_t *job = leader ? cluster_job(controller->cluster, leader->nspace) : NULL;
    return infos_flag(collective->directives, PMIX_GROUP_OPTIONAL) ||
           infos_flag(collective->directives, PMIX_GROUP_FT_COLLECTIVE) ||
           (infos_flag(collective->directives, PMIX_GROUP_NOTIFY_TERMINATION) &&
            profile_has(controller->env->profile, SWITCH_NOTIFIED_CONSTRUCT_SURVIVES)) ||
           (job && failed->run_count == 1 && failed->runs->count == 1 &&
            process_set_has(failed, job->index, leader->rank));
}

static pmix_status_t status_for(const group_collective_t *collective, const process_set_t *failed,
                                bool tolerant)
{
    if (collective->local_status != PMIX_SUCCESS)
        return tolerant && collective->local_status == PMIX_ERR_LOST_CONNECTION
                   ? PMIX_SUCCESS
                   : collective->local_status;
    return failed->run_count && !tolerant ? PMIX_ERR_LOST_CONNECTION : PMIX_SUCCESS;
}

/* A group's own members may construct it again, as they do after deciding about a loss. */
static bool name_is_taken(const group_collective_t *collective)
{
    const host_group_t *group = host_group(collective->controller, collective->name);
    const group_participant_t *participant;
    if (group)
        MAP_EACH (&collective->participants, participant)
            if (!process_set_has(&group->members, participant->job, participant->rank))
                return true;
    return cluster_job(collective->controller->cluster, collective->name);
}

static void add_context_id(controller_t *controller, infos_t directives, infos_t *results)
{
    if (infos_flag(directives, PMIX_GROUP_ASSIGN_CONTEXT_ID))
        infos_add(results, PMIX_GROUP_CONTEXT_ID, &(size_t){controller_new_context_id(controller)},
                  PMIX_SIZE);
}

/* From its version 6, OpenPMIx passes each member's data as an array that starts with its id. */
static void add_contributions(const group_collective_t *collective, infos_t *results)
{
    for (size_t i = 0; i < collective->directives.count; i++) {
        const pmix_info_t *info = &collective->directives.items[i];
        if (group_collective_is_contribution(info))
            PMIx_Value_xfer(&infos_slot(results, PMIX_CHECK_KEY(info, PMIX_GROUP_INFO)
                                                     ? PMIX_GROUP_INFO
                                                     : PMIX_GROUP_ENDPT_DATA)
                                 ->value,
                            &info->value);
    }
}

static void form_group(group_collective_t *collective, const process_set_t *failed, writer_t *out)
{
    controller_t *controller = collective->controller;
    const pmix_value_t *order =
        infos_find(collective->directives, PMIX_GROUP_FINAL_MEMBERSHIP_ORDER);
    const pmix_proc_t *leader = infos_proc(collective->directives, PMIXSIM_GROUP_LEADER);
    process_set_t members = group_collective_participants(collective, PARTICIPANT_ARRIVED);
    infos_t results = {0};
    infos_add(&results, PMIX_GROUP_ID, collective->name, PMIX_STRING);
    if (order)
        reorder(collective, order, &members);
    if (order || failed->run_count)
        add_procs(&results, PMIX_GROUP_MEMBERSHIP, &members, controller->cluster);
    else
        infos_add(&results, PMIX_GROUP_MEMBERSHIP,
                  &(pmix_data_array_t){PMIX_PROC, collective->named_count, collective->named},
                  PMIX_DATA_ARRAY);
    add_context_id(controller, collective->directives, &results);
    if (!controller->env->quirks.foreign)
        add_procs(&results, PMIXSIM_GROUP_ABSENT, failed, controller->cluster);
    if (failed->run_count && infos_flag(collective->directives, PMIX_GROUP_OPTIONAL))
        infos_add(&results, PMIX_GROUP_OPTIONAL, &(bool){true}, PMIX_BOOL);
    if (leader)
        infos_add(&results, PMIXSIM_GROUP_LEADER, leader, PMIX_PROC);
    add_contributions(collective, &results);
    host_group_add(controller, collective->name, &members,
                   infos_flag(collective->directives, PMIX_GROUP_NOTIFY_TERMINATION));
    write_infos(out, results);
    infos_free(&results);
}

static void complete_construct(group_collective_t *collective)
{
    process_set_t failed = group_collective_participants(collective, PARTICIPANT_FAILED);
    pmix_status_t status = name_is_taken(collective)
                               ? PMIX_ERR_EXISTS
                               : status_for(collective, &failed, tolerates(collective, &failed));
    writer_t results = {0};
    blob_t *data = NULL;
    if (status == PMIX_SUCCESS) {
        form_group(collective, &failed, &results);
        data = rm_requests_join_payloads(collective->arrivals, collective->arrival_count);
    } else if (status != PMIX_ERR_EXISTS) {
        host_group_remove(collective->controller, collective->name);
    }
    group_collective_finish(collective, status, &results, data);
    process_set_release(&failed);
    counted_drop(data);
    free(results.bytes.data);
}

static void complete_destruct(group_collective_t *collective)
{
    controller_t *controller = collective->controller;
    const host_group_t *group = host_group(controller, collective->name);
    bool notifies = infos_find(collective->directives, PMIX_GROUP_NOTIFY_TERMINATION)
                        ? infos_flag(collective->directives, PMIX_GROUP_NOTIFY_TERMINATION)
                        : group && group->notifies;
    process_set_t failed = group_collective_participants(collective, PARTICIPANT_FAILED),
                  survivors = group_collective_participants(collective, PARTICIPANT_ARRIVED);
    size_t count;
    pmix_proc_t *procs = process_set_procs(&failed, controller->cluster, &count);
    for (size_t i = 0; notifies && i < count; i++)
        if (!group || !process_set_has(&group->failed,
                                       cluster_job(controller->cluster, procs[i].nspace)->index,
                                       procs[i].rank))
            host_group_notify(controller, PMIX_GROUP_MEMBER_FAILED, collective->name, &survivors,
                              &procs[i], (infos_t){0});
    free(procs);
    host_group_remove(controller, collective->name);
    group_collective_finish(
        collective,
        status_for(collective, &failed,
                   notifies || infos_flag(collective->directives, PMIX_GROUP_FT_COLLECTIVE)),
        NULL, NULL);
    process_set_release(&failed);
    process_set_release(&survivors);
}

/* No collective: the leader of an invitation wants a context id. */
static void serve_alone(rm_request_t *request, infos_t directives)
{
    infos_t results = {0};
    writer_t out = {0};
    pmix_status_t status = controller_take_failure(request->controller, request->service);
    if (status == PMIX_SUCCESS)
        add_context_id(request->controller, directives, &results);
    write_infos(&out, results);
    infos_free(&results);
    rm_request_reply(request, status, &out, NULL);
}

static void serve_group(rm_request_t *request, infos_t directives)
{
    static const group_collective_kind_t construct = {complete_construct, true},
                                         destruct = {complete_destruct, false};
    uint64_t op = read_number(&request->in, sizeof(uint8_t));
    const char *name = read_string(&request->in);
    if (!name)
        rm_request_reply(request, PMIX_ERR_BAD_PARAM, NULL, NULL);
    else if (op == PMIX_GROUP_NONE)
        serve_alone(request, directives);
    else if (op == PMIX_GROUP_CONSTRUCT || op == PMIX_GROUP_DESTRUCT)
        group_collective_join(request, op == PMIX_GROUP_CONSTRUCT ? &construct : &destruct, name,
                              directives);
    else
        rm_request_reply(request, PMIX_ERR_NOT_SUPPORTED, NULL, NULL);
}

UPCALL(group, on_group, attributes);
COLLECTIVE_SERVICE("group", serve_group, attributes);
