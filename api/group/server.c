#include "api/collective/server.h"
#include "api/core/request.h"
#include "api/group/group.h"
#include "api/group/membership.h"

#include <pmixsim/group.h>

/* The arguments of a construct or a destruct. The caller frees the directives. */
typedef struct {
    const char *name;
    infos_t directives;
    const char *contribution;
    size_t contribution_size;
} group_arguments_t;

static group_arguments_t arguments_of(const request_t *request)
{
    reader_t in = message_reader(request->message);
    group_arguments_t arguments = {.name = read_string(&in)};
    arguments.directives = read_infos(&in);
    arguments.contribution = read_bytes(&in, &arguments.contribution_size);
    return arguments;
}

/* In the order that was given. */
static procs_t named_by(const request_t *request)
{
    return ((const proc_list_t *)request->message->shared)->procs;
}

static void reply_with(request_t *request, membership_t *membership)
{
    message_t *body = request_body(request);
    body->shared = counted_hold(membership);
    request_reply(request, PMIX_SUCCESS, body);
}

/* What a host that says nothing is taken to mean: all who were named, less those absent here. */
static membership_t *presumed_membership(collective_t *collective)
{
    membership_t *membership = membership_new(named_by(collective->members), collective->server);
    procs_t absent = event_procs(collective->directives, PMIXSIM_GROUP_ABSENT);
    membership_note(membership, collective->directives);
    if (!absent.count)
        return membership;
    membership_t *rest = membership_without(membership, absent);
    counted_drop(membership);
    return rest;
}

static const pmix_byte_object_t *data_in(infos_t infos)
{
    const pmix_value_t *value = infos_find(infos, PMIX_GROUP_ENDPT_DATA);
    return value && value->type == PMIX_BYTE_OBJECT && value->data.bo.size ? &value->data.bo : NULL;
}

static void constructed(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                        pmix_release_cbfunc_t release, void *release_data)
{
    collective_t *collective = cbdata;
    infos_t results = INFOS(info, ninfo);
    procs_t members = event_procs(results, PMIX_GROUP_MEMBERSHIP);
    const pmix_byte_object_t *all = data_in(results), *own = data_in(collective->directives);
    membership_t *membership = NULL;
    if ((status == PMIX_SUCCESS || (status == PMIX_ERR_PARTIAL_SUCCESS && members.count)) &&
        collective->members) {
        membership = members.count ? membership_new(members, collective->server)
                                   : presumed_membership(collective);
        membership_note(membership, results);
    }
    if (membership && all)
        membership->contributions = modex_blob_open(all->bytes, all->size, release, release_data);
    else if (release)
        release(release_data);
    if (membership && !all && own)
        membership->contributions = modex_blob_open(own->bytes, own->size, NULL, NULL);
    while (membership && collective->members)
        reply_with(collective->members, membership);
    counted_drop(membership);
    collective_finish(collective, status);
}

static void destructed(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                       pmix_release_cbfunc_t release, void *release_data)
{
    if (release)
        release(release_data);
    collective_finish(cbdata, status);
}

static bool needs_host(const collective_t *collective)
{
    return !collective_is_local(collective) ||
           infos_flag(collective->directives, PMIX_GROUP_ASSIGN_CONTEXT_ID) ||
           infos_find(collective->directives, PMIX_GROUP_BOOTSTRAP) ||
           infos_find(collective->directives, PMIX_GROUP_ADD_MEMBERS) ||
           infos_find(collective->directives, PMIX_PROCID);
}

/* The outcome when the host has no say. `tolerance_key` is the directive that excuses a loss. */
static pmix_status_t own_status(const collective_t *collective, const char *tolerance_key)
{
    bool tolerant = infos_flag(collective->directives, tolerance_key) ||
                    infos_flag(collective->directives, PMIX_GROUP_FT_COLLECTIVE);
    return tolerant && collective->local_status == PMIX_ERR_LOST_CONNECTION
               ? PMIX_SUCCESS
               : collective->local_status;
}

/* The host gets the processes in the order that was given, which makes their ranks. */
static void pass_to_host(collective_t *collective, pmix_group_operation_t op,
                         pmix_info_cbfunc_t done, const char *tolerance_key)
{
    pmix_server_grp_fn_t group = collective->server->module.group;
    size_t count;
    pmix_proc_t *absent = collective_absentees(collective, &count);
    if (count)
        collective_set_directive(collective, PMIXSIM_GROUP_ABSENT,
                                 &(pmix_data_array_t){PMIX_PROC, count, absent}, PMIX_DATA_ARRAY);
    free(absent);
    /* They take the place of the sorted ones, as those have to outlive any one member. */
    proc_list_t *first = counted_hold(collective->members->message->shared);
    pmix_status_t returned =
        needs_host(collective) ? PMIX_ERR_NOT_SUPPORTED : PMIX_OPERATION_SUCCEEDED;
    counted_drop(collective->set);
    collective->set = first;
    collective->procs = first->procs.items;
    collective->proc_count = first->procs.count;
    if (group)
        returned =
            group(op, collective->name, collective->procs, collective->proc_count,
                  collective->directives.items, collective->directives.count, done, collective);
    if (returned != PMIX_SUCCESS)
        done(returned == PMIX_OPERATION_SUCCEEDED ? own_status(collective, tolerance_key)
                                                  : returned,
             NULL, 0, collective, NULL, NULL);
}

/* Joins what the members contribute, and the processes that they add. */
static void start_construct(collective_t *collective)
{
    bytes_t data = {0};
    pmix_data_array_t added = {.type = PMIX_PROC};
    for (request_t *member = collective->members; member; member = member->parked_next) {
        group_arguments_t arguments = arguments_of(member);
        bytes_add(&data, arguments.contribution, arguments.contribution_size);
        procs_t more = event_procs(arguments.directives, PMIX_GROUP_ADD_MEMBERS);
        for (size_t i = 0; i < more.count; i++) {
            added.array = mem_grow(added.array, added.size, sizeof(pmix_proc_t));
            ((pmix_proc_t *)added.array)[added.size++] = more.items[i];
        }
        infos_free(&arguments.directives);
    }
    if (data.size)
        collective_set_directive(collective, PMIX_GROUP_ENDPT_DATA,
                                 &(pmix_byte_object_t){data.data, data.size}, PMIX_BYTE_OBJECT);
    if (added.size)
        collective_set_directive(collective, PMIX_GROUP_ADD_MEMBERS, &added, PMIX_DATA_ARRAY);
    free(data.data);
    free(added.array);
    if (infos_flag(collective->directives, GROUP_VETO)) {
        collective->local_status = PMIX_GROUP_CONSTRUCT_ABORT;
        collective_set_directive(collective, PMIX_LOCAL_COLLECTIVE_STATUS,
                                 &collective->local_status, PMIX_STATUS);
    }
    pass_to_host(collective, PMIX_GROUP_CONSTRUCT, constructed, PMIX_GROUP_OPTIONAL);
}

static void start_destruct(collective_t *collective)
{
    pass_to_host(collective, PMIX_GROUP_DESTRUCT, destructed, PMIX_GROUP_NOTIFY_TERMINATION);
}

/* An added member names nobody, and goes to the host by itself. */
static void join(request_t *request, const collective_kind_t *kind)
{
    group_arguments_t arguments = arguments_of(request);
    proc_list_t *procs = named_by(request).count
                             ? counted_hold(request->message->shared)
                             : proc_list_of((procs_t){request_sender(request), 1});
    request_mark_processed(request, arguments.directives);
    collective_join(request, kind, arguments.name, procs, arguments.directives);
    counted_drop(procs);
    infos_free(&arguments.directives);
}

static void serve_construct(request_t *request)
{
    static const collective_kind_t kind = {.start = start_construct, .reads_members = true};
    join(request, &kind);
}

static void serve_destruct(request_t *request)
{
    static const collective_kind_t kind = {.start = start_destruct, .reads_members = true};
    join(request, &kind);
}

static void serve_membership(request_t *request)
{
    membership_t *membership = membership_new(named_by(request), request->server);
    reply_with(request, membership);
    counted_drop(membership);
}

static void context_assigned(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                             pmix_release_cbfunc_t release, void *release_data)
{
    membership_t *membership = membership_new((procs_t){0}, NULL);
    if (status == PMIX_SUCCESS)
        membership_note(membership, INFOS(info, ninfo));
    if (release)
        release(release_data);
    reply_with(cbdata, membership);
    counted_drop(membership);
}

static void serve_context(request_t *request)
{
    char *name = (char *)read_string(&request->in);
    pmix_info_t *directive = request_keep(request, PMIX_INFO, 1);
    PMIx_Info_load(directive, PMIX_GROUP_ASSIGN_CONTEXT_ID, &(bool){true}, PMIX_BOOL);
    CALL_HOST(request, group, PMIX_GROUP_NONE, name, request_sender(request), 1, directive, 1,
              context_assigned, request);
}

static void withdraw_wait(request_t *request)
{
}

static void describe_wait(const request_t *request, bytes_t *out)
{
    bytes_print(out, "%s", (const char *)request->state);
}

static const parking_ops_t wait_parking = {withdraw_wait, describe_wait};

static void serve_wait(request_t *request)
{
    uint64_t timeout = read_number(&request->in, sizeof(timeout));
    request->state = (char *)read_string(&request->in);
    request_park(request, &wait_parking, timeout);
}

static void serve_cancel(request_t *request)
{
    uint32_t tag = (uint32_t)read_number(&request->in, sizeof(tag));
    request_t *held = request->peer->requests;
    while (held && request_tag(held) != tag)
        held = held->next;
    if (held && (held->parking == &wait_parking || collective_is_waiting(held)))
        request_reply(held, PMIX_GROUP_LEFT, NULL);
    request_reply(request, PMIX_SUCCESS, NULL);
}

const operation_t construct_operation = {
    .name = "group_construct", .serve = serve_construct, .declares = true};
const operation_t destruct_operation = {
    .name = "group_destruct", .serve = serve_destruct, .declares = true};
const operation_t membership_operation = {
    .name = "group_roster", .serve = serve_membership, .declares = true};
const operation_t context_operation = {.name = "group_context", .serve = serve_context};
const operation_t group_wait_operation = {
    .name = "group_wait", .serve = serve_wait, .declares = true};
const operation_t group_cancel_operation = {.name = "group_recall", .serve = serve_cancel};
