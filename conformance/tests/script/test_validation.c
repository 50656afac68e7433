/* A scenario that would check less than it says is refused when it is loaded. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/shell.h"
#include "conformance/tests/support/simulate.h"

#define JOB "jobs: [{namespace: a, ranks: 2}]\n"
#define STEP JOB "steps:\n- "
#define THEN "\n- "
#define HANDLER STEP "register_event_handler: {name: mine, codes: 7001}" THEN

typedef struct {
    const char *text;
    const char *culprit; /* the last place where the text has this is the error's */
    const char *advice;
} refusal_t;

static char *place_of(const char *text, const char *culprit)
{
    const char *at = strstr(text, culprit), *line = text;
    unsigned number = 1;
    assert_non_null(at);
    while (strstr(at + 1, culprit))
        at = strstr(at + 1, culprit);
    for (const char *end; (end = strchr(line, '\n')) && end < at; line = end + 1)
        number++;
    return mem_format("t:%u:%td: ", number, at - line + 1);
}

static void assert_refused(const refusal_t *rows, size_t count)
{
    int wrong = 0;
    for (const refusal_t *row = rows; row < rows + count; row++) {
        char *error = NULL, *place = place_of(row->text, row->culprit);
        scenarios_free(scenarios_parse("t", row->text, &script_vocabulary, &error));
        if (!error || strstr(error, place) != error || !strstr(error, row->advice)) {
            print_error("%s\n  gave %s\n  not  %s%s\n", row->text, error ? error : "no error",
                        place, row->advice);
            wrong++;
        }
        free(error);
        free(place);
    }
    assert_int_equal(wrong, 0);
}

TEST(a_field_that_the_verb_does_not_yield_is_refused)
{
    static const refusal_t rows[] = {
        {STEP "{get: k, expect: {missing: [k]}}", "[k]", "NOT_FOUND"},
        {STEP "put: {key: m, value: {x: y}}" THEN "{get_nb: m, expect: {missing: [m]}}", "m]",
         "NOT_FOUND"},
        {STEP "{fence: {}, expect: {missing: [k]}}", "[k]", "fence yields no \"missing\""},
        {STEP "{lookup: k, expect: {value: {not: v}}}", "{not", "\"values\""},
        {STEP "{get: k, expect: {publishers: {k: 'a:0'}}}", "{k:", "no \"publishers\""},
        {STEP "{commit: {}, expect: {upcall: none}}", "none", "no upcall"},
        {STEP "{fence: {}, expect: {upcall: {timeout: 1}, outcomes: [{count: 2}]}}", "{timeout",
         "\"outcomes\""},
        {STEP "{get: k, expect: {status: ANY, code: 7001}}", "7001", "no \"code\""},
        {STEP "{fence: {}, expect: {outcomes: [{count: 2, missing: k}]}}", "k}", "no \"missing\""},
        {STEP "{fence: {}, profiles: {standard: {missing: k}}}", "k}", "no \"missing\""},
        {STEP "{repeat: 2, steps: [{parallel: {x: [{commit: {}, save: {v: value}}]}}]}", "value",
         "no \"value\""},
        {STEP "{get: k, save: {v: publishers.k}}", "publishers", "no \"publishers\""},
        {STEP "register_event_handler: {steps: [{lookup_nb: k, expect: {missing: k}}]}", "k}",
         "inside a callback"}};
    assert_refused(rows, COUNT_OF(rows));
}

TEST(a_key_that_cannot_come_is_refused)
{
    static const refusal_t rows[] = {
        {STEP "{lookup: [port], expect: {status: ANY, missing: [prot]}}", "prot", "\"port\""},
        {STEP "{lookup_nb: ['k${rank}'], expect: {status: ANY, missing: [j0]}}", "j0", "not ask"},
        {STEP "publish: {data: {j: v}}" THEN "{lookup: k, expect: {status: ANY, missing: j}}", "j}",
         "not ask"},
        {STEP "{lookup: [port], save: {p: values.prot}}", "values", "\"port\""},
        {STEP "{query_info: [query_namespaces], expect: {missing: [job_size]}}", "job_size",
         "not ask"},
        {STEP "{load_topology: {}, expect: {missing: [core]}}", "core", "\"cores\""},
        {HANDLER "{await_event: mine, expect: {missing: [event_txt_message]}}", "event_txt",
         "PMIX_EVENT_TEXT_MESSAGE"}};
    assert_refused(rows, COUNT_OF(rows));
}

TEST(a_misspelt_test_is_refused)
{
    static const refusal_t rows[] = {
        {STEP "{get: k, expect: {value: {not: {contain: v}}}}", "contain", "\"contains\""},
        {STEP "{get: k, expect: {value: {member: [v]}}}", "member", "\"members\""},
        {STEP "{get: k, expect: {value: {any_of: [v, {strnig: 1}]}}}", "strnig", "STRING"},
        {STEP "{lookup: k, expect: {values: {k: {not: [{cuont: 1}]}}}}", "cuont", "\"count\""},
        {STEP "{get: k, expect: {value: {not: {contains: v, between: [1, 2]}}}}", "contains",
         "all_of"},
        {STEP "{get: k, expect: {value: {not: {count: many}}}}", "many", "not a valid"},
        {STEP "{get: k, expect: {value: {not: {between: [5, 1]}}}}", "[5", "backwards"},
        {STEP "{get: k, expect: {value: {all_of: []}}}", "[]", "at least one"},
        {HANDLER "{await_event: mine, expect: {code: {not: NOT_FOND}}}", "NOT_", "NOT_FOUND"},
        {HANDLER "{await_event: mine, expect: {source: {not: 'b:0'}}}", "'b:0", "\"a\""}};
    assert_refused(rows, COUNT_OF(rows));
}

TEST(a_name_that_no_step_has_made_is_refused)
{
    static const refusal_t rows[] = {
        {HANDLER "{await_event: {handler: nine}, expect: TIMEOUT}", "nine", "\"mine\""},
        {HANDLER "{await_event: {}, expect: {handler: {not: nine}}}", "nine", "\"mine\""},
        {HANDLER "{deregister_event_handler_nb: nine, expect: BAD_PARAM}", "nine", "\"mine\""},
        {STEP "{await_event: {timeout: 1s}, expect: TIMEOUT}", "{await", "register_event_handler"},
        {STEP "iof_pull: {procs: a, name: out}" THEN "await_output: {name: oot}", "oot", "\"out\""},
        {STEP "iof_deregister: out", "out", "iof_pull"},
        {STEP "fabric_register_nb: fast" THEN "fabric_update: fats", "fats", "\"fast\""},
        {STEP "server_init: {module: {lokup: SUCCESS}}", "lokup", "\"lookup\""},
        {STEP "server_init: {module: {lookup: SUCCES}}", "SUCCES", "SUCCESS"},
        {STEP "log: {data: {log_stderr: x}, required_channels: [log_stdout]}", "log_stdout",
         "not among"},
        {STEP "lookup: {keys: k, info: {wait: 0}, required: [timeout]}", "timeout", "not among"},
        {STEP "server_init: {module: {lookup: SUCCESS}}" THEN
              "{await_upcall: publish, expect: TIMEOUT}",
         "publish", "no server_init"},
        {"rows: [{name: r, port: 1}]\n" STEP "{get: k, save: {port: value}}", "port",
         "from the rows"},
        {STEP "c: put_no_such_probe", "put_no", "unknown name"},
        {STEP "{get: k, save: {port: value}}" THEN "get: '${prot}'", "'${prot", "${prot}"}};
    assert_refused(rows, COUNT_OF(rows));
}

TEST(a_file_that_no_step_makes_is_refused)
{
    static const refusal_t rows[] = {
        {STEP "write_file: top/result" THEN "{find_file: top/reslt, expect: NOT_FOUND}",
         "top/reslt", "\"top/result\""},
        {STEP "write_file: top/" THEN "{find_file: top/f, expect: NOT_FOUND}", "top/f", "intended"},
        {STEP "write_file: 'f${rank}'" THEN "{find_file: g0, expect: NOT_FOUND}", "g0",
         "write_file"},
        {STEP "{find_file: f, expect: NOT_FOUND}", "f,", "write_file"}};
    assert_refused(rows, COUNT_OF(rows));
    assert_passes("intended: [none]\n" STEP "{find_file: a, expect: NOT_FOUND}" THEN
                  "write_file: 'a/b/f${rank}'" THEN "find_file: a/b/" THEN "find_file: a/b/f1" THEN
                  "{find_file: none, expect: NOT_FOUND}");
    assert_passes("jobs: [{namespace: t, tool: true}, {namespace: a}]\nsteps:\n"
                  "- {by: t, iof_pull: {procs: a, info: {iof_output_to_file: /scratch/out}}}" THEN
                  "{by: t, find_file: out.a.0.stdout, expect: NOT_FOUND}");
}

TEST(a_key_of_a_row_that_nothing_uses_is_refused)
{
    static const refusal_t rows[] = {
        {"rows: [{name: r, want: ERROR}]\n" STEP "fence: {}", "want", "${want}"},
        {"rows: [{name: r, expect: ERROR}]\n" STEP "fence: {}", "expect", "no effect"},
        {"rows: [{name: r, skip: x}, {name: q, skpi: x}]\nskip_under_library: '${skip}'\n" JOB,
         "skpi", "no effect"},
        {"rows: [{name: r, k: a}]\ntitle: '${k}'\n" JOB "---\nrows: [{name: r, k: b}]\n" JOB,
         "k: b", "no effect"}};
    assert_refused(rows, COUNT_OF(rows));
    assert_passes("rows: &both [{name: r, note: why, Key: k, want: NOT_FOUND, spare: x}]\n"
                  "intended: [spare]\n" STEP "publish: {data: {'${key}${rank}': v}}\n"
                  "---\nrows: *both\n" STEP "{lookup: k, expect: '${want}'}");
}

TEST(a_reserved_key_that_no_attribute_has_is_refused)
{
    static const refusal_t rows[] = {
        {STEP "publish: {data: {k: v}, info: {pmix.rnage: local}}", "pmix.", "\"pmix.range\""},
        {STEP "lookup: {keys: k, info: {PMIX.Range: local}}", "PMIX.", "\"pmix.range\""},
        {STEP "get: {key: k, qualifiers: {pmix.nothing.like.it: 1}}", "pmix.", "intended"},
        {STEP "query_info: {queries: [{keys: [pmix.qry.nss]}]}", "pmix.", "\"pmix.qry.ns\""},
        {STEP "spawn: {apps: [{cmd: a, info: {pmix.wdri: /}}]}", "pmix.", "\"pmix.wdir\""},
        {STEP "{get: pmix.rnak, expect: NOT_FOUND}", "pmix.", "\"pmix.rank\""},
        {STEP "{get: pmix.job.sise, expect: NOT_FOUND}", "pmix.", "\"pmix.job.size\""}};
    assert_refused(rows, COUNT_OF(rows));
}

TEST(a_colon_without_its_space_is_refused)
{
    static const refusal_t rows[] = {
        {STEP "publish: {data: {port:5000}}", "port", "port: 5000"},
        {STEP "{lookup: k, expect: {values: {k:v, j: w}}}", "k:v", "k: v"},
        {STEP "publish:\n    data:\n      port:5000", "port", "a space"},
        {STEP "lookup:\n    keys:port", "keys", "keys: port"},
        {STEP "{get: k, expect: {value: {not: contains:v}}}", "contains", "contains: v"},
        {STEP "publish: {data: {hosts: n1,n2}}", "n2", "quotes"},
        {STEP "publish: {data: {port:\xc2\xa0x}}", "port", "no-break"},
        {STEP "publish: {data: {port=5000}}", "port", "no value"},
        {JOB "rows: [{name: r, hosts: n1,n2}]", "n2", "quotes"}};
    assert_refused(rows, COUNT_OF(rows));
}

TEST(what_is_said_twice_or_would_be_dropped_is_refused)
{
    static const refusal_t rows[] = {
        {STEP "publish: {data: {k: v, k: w}}", "k: w", "repeated"},
        {STEP "fence: {info: {timeout: 1, PMIX_TIMEOUT: 2}}", "PMIX_", "repeats \"timeout\""},
        {"rows: [{name: r, x: k}]\n" STEP "publish: {data: {k: v, '${x}': w}}", "k}]", "repeats"},
        {JOB "rows: [{name: r, want: a, Want: b}]", "Want", "repeated"},
        {JOB "rows: [{name: r}, {name: r}]", "r}", "another row"},
        {STEP "{fence: {}, profiles: {standard: ANY, Standard: ERROR}}", "Standard", "repeated"},
        {STEP "{fence: {}, expect: {profiles: {}}, profiles: {standard: ERROR}}", "{standard",
         "repeated"},
        {STEP "{fence: {info: {timeout: 1}, required: []}, required: [timeout]}", "[timeout",
         "repeated"},
        {STEP "query_info: {keys: [job_size], queries: [{keys: [univ_size]}]}", "[job", "inside"}};
    assert_refused(rows, COUNT_OF(rows));
}

TEST(what_only_looks_like_a_slip_still_runs)
{
    assert_passes(STEP "{by: [a:0], publish: {data: {port: tcp:5000, a:0: x, blank: }}}" THEN
                       "{lookup: [port, a:0], expect: {values: {port: tcp:5000, a:0: x}}}" THEN
                       "{lookup: ['k${rank}'], expect: {status: NOT_FOUND, missing: [k0]}}" THEN
                       "put: {key: m, value: {contain: x, other: y}}" THEN
                       "{get: m, expect: {value: {not: {contain: z}}, missing: [job_size]}}" THEN
                       "{put: {key: pmix.mine, value: v}, expect: BAD_PARAM}" THEN
                       "{put: {key: pmix.foo, value: v}, expect: BAD_PARAM}" THEN
                       "{get: pmix.nope, expect: NOT_FOUND}" THEN
                       "fence: {info: [{timeout: 5}, {timeout: 5}]}" THEN "{commit}");
    assert_passes("intended: [pmix.of.the.future, nine]\n" HANDLER
                  "fence: {info: {pmix.of.the.future: x}}" THEN
                  "{deregister_event_handler: nine, expect: ANY_ERROR}" THEN
                  "{deregister_event_handler: stranger, expect: ANY_ERROR}");
}

#define FILES(a, b) "cd $T; mkdir a b; echo '" a "' > a/t.yaml; echo '" b "' > b/t.yaml; "
#define ONE "jobs: [{namespace: a}]"

TEST(two_cases_cannot_have_one_id)
{
    shell(2, FILES(ONE, ONE) "pmixsim run a b");
    assert_contains(shell_errors(),
                    "b/t.yaml:1:1: the scenario at a/t.yaml:1 also has the id \"t\"");
    shell(2, FILES("{id: x/r, " ONE "}", "{id: x, rows: [{name: r}], " ONE "}") "pmixsim run a b");
    assert_contains(shell_errors(),
                    "b/t.yaml:1:6: the scenario at a/t.yaml:1 also has the id \"x/r");
    shell(2, FILES("{id: x, " ONE "}", "{id: x, rows: [{name: r}], " ONE "}") "pmixsim check a b");
    shell(2, FILES(ONE, "{id: group.rank, " ONE "}") "pmixsim check b group");
    shell(0, FILES(ONE, "{id: group.rank, " ONE "}") "pmixsim check a b put");
    assert_contains(shell(0, FILES(ONE, "") "pmixsim run a ./a/t.yaml"), "1 passed");
}

TEST(nothing_is_dropped_from_a_file_that_is_given_as_a_cluster)
{
    shell(2, FILES(ONE "\nsteps: [{lookup: k}]", "cluster: ../a/t.yaml") "pmixsim run b");
    assert_contains(shell_errors(), "a/t.yaml:2:8: this file is given as a cluster, so its steps");
    shell(2, FILES(ONE "\nrows: [{name: r}]", "cluster: ../a/t.yaml") "pmixsim run b");
    shell(2, FILES(ONE, "") "pmixsim run a/t.yaml -- /bin/true");
    assert_contains(shell_errors(), "a/t.yaml:1:7: this file is given as a cluster for other jobs");
    shell(0, FILES(ONE, "{cluster: ../a/t.yaml, steps: [{by: a, fence: {}}]}") "pmixsim run b");
}
