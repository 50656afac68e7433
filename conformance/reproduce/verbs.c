/* The writers of the verbs that are one call. Most need only their rows; the others put several
 * arguments into one array, or give the function somewhere to leave a result. */
#include "conformance/reproduce/call.h"

static void write_plain(written_call_t *call)
{
    call_write(call, NULL);
}

static infos_t infos_of(written_call_t *call, const char *name)
{
    return infos_in(call_value(call, name));
}

static void append_all(infos_t *all, infos_t more, pmix_info_directives_t flags)
{
    for (size_t i = 0; i < more.count; i++) {
        infos_append(all, &more.items[i]);
        all->items[all->count - 1].flags |= flags;
    }
}

/* Takes over the infos. */
static void replace(written_call_t *call, const char *name, infos_t infos)
{
    PMIx_Value_destruct(call_value(call, name));
    value_adopt_array(call_value(call, name), PMIX_INFO, infos.items, infos.count);
}

/* Makes `info` both arrays, with the flags on those of the second. */
static const char *c_both(written_call_t *call, const char *first, const char *second,
                          pmix_info_directives_t flags)
{
    infos_t all = {0};
    append_all(&all, infos_of(call, first), 0);
    append_all(&all, infos_of(call, second), flags);
    replace(call, "info", all);
    return call_array(call, "info");
}

static void write_put(written_call_t *call)
{
    infos_t parts = {0};
    if (!infos_of(call, "qualifiers").count) {
        write_plain(call);
        return;
    }
    PMIx_Value_xfer(&infos_slot(&parts, call_value(call, "key")->data.string)->value,
                    call_value(call, "value"));
    append_all(&parts, infos_of(call, "qualifiers"), PMIX_INFO_QUALIFIER);
    replace(call, "value", parts);
    call_write(call, GIVEN([1] = "PMIX_QUALIFIED_VALUE"));
}

/* Whether the step's own checks would miss a success that brings no value. */
static bool may_miss_value(const written_call_t *call)
{
    const expectation_t *expectation = call->step->expect[call->reproducer->profile];
    pmix_data_type_t type = PMIX_UNDEF;
    if (expectation->value &&
        (expectation->value->kind != NODE_MAP || (datum_typed(expectation->value, &type) && type)))
        return false;
    return statuses_have(expectation->statuses, PMIX_SUCCESS);
}

static void write_get(written_call_t *call)
{
    const char *info = c_both(call, "info", "qualifiers", PMIX_INFO_QUALIFIER);
    infos_t directives = infos_of(call, "info");
    bool in_place = !call_is_nb(call) && infos_flag(directives, PMIX_GET_STATIC_VALUES);
    bool refreshes_all = !call_has(call, "key") && infos_flag(directives, PMIX_GET_REFRESH_CACHE);
    if (in_place)
        call_line(call, "pmix_value_t *storage = got->value = calloc(1, sizeof(pmix_value_t));");
    call_write(call, GIVEN([2] = info));
    if (in_place)
        call_line(call, "EXPECT(rc != PMIX_SUCCESS || got->value == storage);");
    else if (may_miss_value(call) && (call_is_nb(call) ? !call->in_callback : !refreshes_all))
        call_line(call, "EXPECT(rc != PMIX_SUCCESS || got->value);");
}

static void write_publish(written_call_t *call)
{
    call_write(call, GIVEN(c_both(call, "data", "info", 0)));
}

static void write_lookup(written_call_t *call)
{
    size_t count;
    if (call_is_nb(call)) {
        write_plain(call);
        return;
    }
    value_array(call_value(call, "keys"), PMIX_STRING, &count);
    call_line(call, "pmix_pdata_t *data = wanted(%s, %zu);", call_argument(call, "keys", "NULL"),
              count);
    call_write(call, GIVEN(reproducer_format(call->reproducer, "data, %zu", count)));
    call_line(call, "add_found(got, data, %zu);", count);
}

static void write_query(written_call_t *call)
{
    const char *query = NULL;
    if (call_has(call, "keys")) {
        const char *qualifiers = call_array(call, "qualifiers");
        call_line(call, "pmix_query_t *query = LIST(pmix_query_t, {%s, %s});",
                  call_argument(call, "keys", "NULL"), qualifiers);
        query = "query, 1";
    }
    call_write(call, GIVEN(query));
    if (!call_is_nb(call) || !call->in_callback)
        call_line(call, "flatten_answers(got);");
}

static void write_join(written_call_t *call)
{
    bool declines =
        call_has(call, "opt") && strcasecmp(call_value(call, "opt")->data.string, "decline") == 0;
    if (call_has(call, "opt") && strstr(call_value(call, "opt")->data.string, "${"))
        reproducer_refuse(call->reproducer, "its \"opt\" is a variable");
    call_write(call, GIVEN([2] = declines ? "PMIX_GROUP_DECLINE" : "PMIX_GROUP_ACCEPT"));
}

static void write_log(written_call_t *call)
{
    size_t count;
    char **required = value_array(call_value(call, "required_channels"), PMIX_STRING, &count);
    infos_t data = infos_of(call, "data");
    for (size_t i = 0; i < data.count; i++)
        if (ARGV_HAS(required, data.items[i].key))
            PMIx_Info_required(&data.items[i]);
    write_plain(call);
}

/* The Standard has it as a macro, and the manual as a function. */
static void write_heartbeat(written_call_t *call)
{
    call_line(call, "PMIx_Heartbeat();\nrc = PMIX_SUCCESS;");
}

/* For a function that blocks when it has no callback. */
static void write_maybe_blocking(written_call_t *call, const char *const *given)
{
    call_write(call, given);
    if (!call_is_nb(call))
        call_line(call, "rc = returned(got, rc);");
}

static void write_session(written_call_t *call)
{
    write_maybe_blocking(call, NULL);
}

static void write_notify(written_call_t *call)
{
    bool custom = infos_find(infos_of(call, "info"), PMIX_EVENT_CUSTOM_RANGE);
    write_maybe_blocking(
        call, GIVEN([2] = call_argument(call, "range",
                                        custom ? "PMIX_RANGE_CUSTOM" : "PMIX_RANGE_NAMESPACE")));
    call_pause(call, "settle");
}

/* Declares where the blocking form leaves its result, and after a success makes that the value. */
static void write_with_result(written_call_t *call, const char *declaration,
                              const char *const *given, const char *taking)
{
    if (call_is_nb(call)) {
        write_plain(call);
        return;
    }
    call_line(call, "%s", declaration);
    call_write(call, given);
    call_line(call, "if (rc == PMIX_SUCCESS) {\n%s\n}", taking);
}

static void write_spawn(written_call_t *call)
{
    write_with_result(call, "pmix_nspace_t job = \"\";", GIVEN([4] = "job"),
                      "set_spawned(got, job);");
}

static void write_credential(written_call_t *call)
{
    write_with_result(call, "pmix_byte_object_t credential = {0};", GIVEN([2] = "&credential"),
                      "set_credential(got, &credential);");
}

static void write_peers(written_call_t *call)
{
    write_with_result(call, "pmix_proc_t *peers = NULL;\nsize_t count = 0;",
                      GIVEN([2] = "&peers", "&count"),
                      "EXPECT(!peers == !count);\nset_value(got, array(PMIX_PROC, peers, count));");
}

static void write_nodes(written_call_t *call)
{
    write_with_result(call, "char *list = NULL;", GIVEN([1] = "&list"),
                      "set_value(got, string(list ? list : \"\"));");
}

static void write_servers(written_call_t *call)
{
    write_with_result(call, "pmix_proc_t *servers = NULL;\nsize_t count = 1;",
                      GIVEN("&servers", "&count"),
                      "set_value(got, array(PMIX_PROC, servers, count));");
    call_line(call, "EXPECT(rc != PMIX_ERR_UNREACH || (!servers && !count));");
}

#define DECLARE_MYPROC "pmix_proc_t *myproc = proc(\"\", 0)"
#define TAKE_MYPROC "set_value(got, BOXED(PMIX_PROC, myproc));"

static void write_connect(written_call_t *call)
{
    write_with_result(call, DECLARE_MYPROC ";", GIVEN("myproc"), TAKE_MYPROC);
}

static void write_attach(written_call_t *call)
{
    write_with_result(call, DECLARE_MYPROC ", *server = proc(\"\", 0);", GIVEN("myproc", "server"),
                      "set_value(got, BOXED(PMIX_PROC, server));\n"
                      "add_value(got, \"server\", BOXED(PMIX_PROC, server));\n"
                      "add_value(got, \"myproc\", BOXED(PMIX_PROC, myproc));");
}

static void write_flag(written_call_t *call)
{
    call_line(call, "set_value(got, VALUE(PMIX_BOOL, bool, %s));\nrc = PMIX_SUCCESS;",
              call_expression(call, NULL));
}

static void write_version(written_call_t *call)
{
    call_line(call, "set_value(got, string(%s));\nrc = PMIX_SUCCESS;", call_expression(call, NULL));
}

/* The simulator and launchers take any other status for a failure of the program. To its server, a
 * process that has not finalized is lost all the same. */
static void write_exit(written_call_t *call)
{
    reproducer_want_host(call->reproducer);
    call_line(call, "_exit(0);\nrc = PMIX_SUCCESS;");
}

/* A launcher would end with the status of the abort, whether or not that is right. */
static void write_abort(written_call_t *call)
{
    reproducer_want_host(call->reproducer);
    write_plain(call);
}

static bool has_job(const reproducer_t *reproducer, const step_t *step, bool tool)
{
    const cluster_t *cluster = reproducer->cluster;
    bool any = false;
    for (size_t i = 0; i < (step->by_count ? step->by_count : cluster->job_count); i++)
        any |= (step->by_count ? step->by[i].job : &cluster->jobs[i])->tool == tool;
    return any;
}

/* In a tool, `init` and `finalize` stand for the tool's own functions. */
static bool is_by_tools(written_call_t *call)
{
    bool tools = has_job(call->reproducer, call->step, true);
    if (tools && has_job(call->reproducer, call->step, false))
        reproducer_refuse(call->reproducer, "tools and clients take it together; give each a step");
    return tools;
}

static void write_init(written_call_t *call)
{
    if (!is_by_tools(call)) {
        write_connect(call);
        return;
    }
    call_line(call, DECLARE_MYPROC ";");
    call_line(call, "rc = init_tool(myproc, %s);", call_array(call, "info"));
    call_line(call, "if (rc == PMIX_SUCCESS) {\n" TAKE_MYPROC "\n}");
}

static void write_finalize(written_call_t *call)
{
    if (is_by_tools(call))
        call_line(call, "rc = PMIx_tool_finalize();");
    else
        write_plain(call);
}

VERB_WRITER(commit, write_plain);
VERB_WRITER(store_internal, write_plain);
VERB_WRITER(fence, write_plain);
VERB_WRITER(connect, write_plain);
VERB_WRITER(disconnect, write_plain);
VERB_WRITER(unpublish, write_plain);
VERB_WRITER(group_construct, write_plain);
VERB_WRITER(group_destruct, write_plain);
VERB_WRITER(group_invite, write_plain);
VERB_WRITER(group_leave, write_plain);
VERB_WRITER(server_define_process_set, write_plain);
VERB_WRITER(server_delete_process_set, write_plain);
VERB_WRITER(abort, write_abort);
VERB_WRITER(job_control, write_plain);
VERB_WRITER(process_monitor, write_plain);
VERB_WRITER(allocation_request, write_plain);
VERB_WRITER(resource_block, write_plain);
VERB_WRITER(validate_credential, write_plain);
VERB_WRITER(progress_thread_stop, write_plain);
VERB_WRITER(tool_finalize, write_plain);
VERB_WRITER(tool_disconnect, write_plain);
VERB_WRITER(tool_set_server, write_plain);
VERB_WRITER(put, write_put);
VERB_WRITER(get, write_get);
VERB_WRITER(publish, write_publish);
VERB_WRITER(lookup, write_lookup);
VERB_WRITER(query_info, write_query);
VERB_WRITER(group_join, write_join);
VERB_WRITER(log, write_log);
VERB_WRITER(heartbeat, write_heartbeat);
VERB_WRITER(session_control, write_session);
VERB_WRITER(notify_event, write_notify);
VERB_WRITER(spawn, write_spawn);
VERB_WRITER(get_credential, write_credential);
VERB_WRITER(resolve_peers, write_peers);
VERB_WRITER(resolve_nodes, write_nodes);
VERB_WRITER(tool_get_servers, write_servers);
VERB_WRITER(tool_connect_to_server, write_connect);
VERB_WRITER(tool_attach_to_server, write_attach);
VERB_WRITER(initialized, write_flag);
VERB_WRITER(tool_is_connected, write_flag);
VERB_WRITER(get_version, write_version);
VERB_WRITER(exit, write_exit);
VERB_WRITER(init, write_init);
VERB_WRITER(finalize, write_finalize);
