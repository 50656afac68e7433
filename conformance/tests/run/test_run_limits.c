/* A limit that only the run can meet is named, with exit status 2, whatever the step expects. */
#include "conformance/tests/support/shell.h"

#define ONE "jobs: [{namespace: a}]\nsteps:\n"
#define SPAWNS(count) "- {repeat: " #count ", steps: [spawn: [{cmd: a}]]}\n"
#define HANDLERS(count) "- {repeat: " #count ", steps: [register_event_handler: 'h${i}']}\n"
#define RETRIES(directives)                                                                        \
    "jobs: [{namespace: t, tool: true}]\nsteps:\n- {expect: ANY_ERROR, tool_attach_to_server: "    \
    "{info: {server_nspace: x, connect_max_retries: " directives "}}}\n"
#define USAGE                                                                                      \
    ONE "- register_event_handler: {codes: 7001}\n"                                                \
        "- process_monitor: {monitor: {monitor_node_resource_usage: []}, error: 7001,\n"           \
        "                    info: {monitor_resource_rate: 1}}\n"
#define UPCALLS(count)                                                                             \
    "jobs: [{namespace: h, init: false}, {namespace: c, init: false}]\nsteps:\n"                   \
    "- {by: h, environment: {}}\n"                                                                 \
    "- {by: h, server_init: {module: {publish: NO_PERMISSIONS}, info: {hostname: n0}}}\n"          \
    "- {by: h, server_register_nspace: {nspace: c, nlocalprocs: 1, nodes: n0, ranks: '0'}}\n"      \
    "- {by: h, server_register_client: 'c:0'}\n"                                                   \
    "- {by: h, server_setup_fork: 'c:0', save: {env: value}}\n"                                    \
    "- {by: c, environment: '${env}'}\n- {by: c, init: {}}\n"                                      \
    "- {repeat: " #count ", steps: [{by: c, publish: {data: {k: v}}, expect: ANY_ERROR}]}\n"

static const char *run(int status, const char *scenario)
{
    char *command = mem_format("cd $T; cat > s.yaml <<'END'\n%sEND\npmixsim run s.yaml", scenario);
    const char *report = shell(status, command);
    free(command);
    return report;
}

TEST(a_limit_is_an_error_that_names_it_and_no_answer_of_the_host)
{
    static const char *const rows[][2] = {
        {ONE SPAWNS(257), "at most 256 jobs"},
        {ONE SPAWNS(256) "- {spawn_nb: [{cmd: a}], expect: ANY}\n", "at most 256 jobs"},
        {ONE "- {spawn: ['${n=0..1000}': {cmd: a}], expect: ANY}\n", "at most 1000 applications"},
        {ONE "- {spawn: [{cmd: a, maxprocs: 65536}], expect: ANY}\n", "at most 65536 ranks"},
        {ONE "- {spawn: [{cmd: a, maxprocs: 4000001}], expect: ANY}\n", "at most 4000000 ranks"},
        {ONE HANDLERS(33), "at most 32 names"},
        {RETRIES("100001"), "at most 100000 times"},
        {UPCALLS(257), "at most 256 upcalls"},
        {USAGE "- sleep: 2h\n", "at most 3600 times"},
        {ONE "- process_monitor:\n    monitor: {monitor_file: /f}\n"
             "    info: {monitor_file_check_time: 1, monitor_file_drops: 3601}\n  expect: ANY\n",
         "at most 3600 checks"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *report = run(2, rows[i][0]);
        assert_contains(report, "ERROR s\n  the run has met a limit of pmixsim: ");
        assert_contains(report, rows[i][1]);
        assert_null(strstr(report, "observed:"));
    }
    assert_contains(run(2, USAGE "- {repeat: 3601, steps: [await_event: {}]}\n"), "3600 times");
}

TEST(a_run_may_go_up_to_a_limit)
{
    run(0, ONE SPAWNS(256));
    run(0, ONE HANDLERS(32));
    run(0, UPCALLS(256));
    run(0, RETRIES("100000"));
    run(0, RETRIES("4000000000, timeout: 5"));
    run(0, USAGE "- {repeat: 3600, steps: [await_event: {}]}\n");
}

TEST(a_cluster_without_room_still_gives_its_own_answer)
{
    run(0, "nodes: [{name: n, slots: 4}]\n" ONE
           "- {spawn: [{cmd: a, maxprocs: 2000000000}], expect: JOB_INSUFFICIENT_RESOURCES}\n");
}

TEST(a_cost_matrix_that_no_step_can_see_is_not_missing)
{
    run(2, "nodes: ['n[1-65]']\nfabric: [{identifier: f}]\n" ONE
           "- {fabric_register: {}, expect: {missing: [fabric_cost_matrix]}}\n");
    assert_contains(shell_errors(), "at most 64 devices");
}
