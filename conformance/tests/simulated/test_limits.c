/* Input past each stated limit is refused in 1 GiB, and running out of memory is an error. */
#include "conformance/tests/support/shell.h"
#include "reports/format/memory.h"

#include <pmixsim/mem.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* `each N TEXT` prints N lines, with & for their numbers; `long N C` prints N characters. */
#define TOOLS                                                                                      \
    "cd $T; each() { seq $1 | sed \"s/.*/$2/\"; }; "                                               \
    "long() { head -c $1 /dev/zero | tr '\\0' \"$2\"; }; job() { echo 'jobs: {namespace: a}'; }; " \
    "big() { echo 'nodes: n[1-100000]'; echo 'jobs: {namespace: a, ranks: 4000000}'; }; "          \
    "rows() { echo rows:; each $1 '- name: r&'; }; "

static void assert_refused(const char *writer, const char *arguments, const char *cause)
{
    char *command = mem_format(
        TOOLS "{ %s; } >f; ulimit -v 1048576; timeout 60 pmixsim %s --output report; status=$?; "
              "ls | grep report; exit $status",
        writer, arguments);
    assert_string_equal(shell(2, command), "");
    if (!strstr(shell_errors(), cause) || !strchr("f/", shell_errors()[0]))
        fail_msg("%s: expected a place and \"%s\", not %s", writer, cause, shell_errors());
    free(command);
}

static void assert_all_refused(const char *const (*rows)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_refused(rows[i][0], "run f", rows[i][1]);
}

TEST(a_scenario_past_a_limit_is_refused)
{
    static const char *const rows[][2] = {
        {"job; long 16777216 '#'", "larger than 16 MiB"},
        {"job; echo cluster: /dev/zero", "larger than 16 MiB"},
        {"long 1000000 '['", "nested more than 64"},
        {"echo '- &a0 x'; for i in $(seq 40); do echo \"- &a$i [*a$((i-1)), *a$((i-1))]\"; done",
         "2000000 items"},
        {"each 200000 '%TAG !t&! x'; echo ---; job", "100 %TAG"},
        {"job; echo cluster: f", "more than 8 cluster files"},
        {"job; echo 'nodes: a[1-999999999]b[1-999999999]'", "100000 nodes"},
        {"echo 'jobs: {namespace: a, ranks: 4000001}'", "to 4000000"},
        {"echo 'jobs: {namespace: a, ranks: 65537}'", "room for 65536"},
        {"echo jobs:; each 1001 '- namespace: j&'", "1 to 1000 jobs"},
        {"echo 'nodes: n[1-100000]'; echo jobs:; each 21 '- namespace: j&'", "jobs times nodes"},
        {"job; echo 'steps: {repeat: 9999, steps: {repeat: 9999, steps: {commit: {}}}}'",
         "10000000 steps"},
        {"job; echo queues:; each 1001 '- q&'", "1000 entries"},
        {"big; echo 'steps: {fence: \"a:0-100000\"}'", "100000 processes"},
        {"job; echo 'nodes: {name: n, topology: \"core:999 pu:999\"}'", "8192 PUs"},
        {"job; echo 'nodes: {name: n, topology: \"core:+999 pu:\\t0x999\"}'", "8192 PUs"},
        {"job; echo 'nodes: {name: n, topology: \"pu:2(indexes=0,4000000000)\"}'", "index above"},
        {"job; echo \"nodes: {name: n, topology: 'core:8192 $(each 99 group:1) pu:1'}\"",
         "131072 objects"}};
    assert_all_refused(rows, COUNT_OF(rows));
}

TEST(a_product_of_limits_is_refused)
{
    static const char *const text[][2] = {
        {"job; echo \"note: &t $(long 4000000 x)\"; echo steps:; each 9999 '- put: {key: k, value: "
         "*t}'",
         "128 MiB of text"},
        {"job; echo \"steps: {put: {key: k, value: $(long 4000000 x)}}\"; rows 9999",
         "128 MiB of text"},
        {"job; echo \"rows: [{name: r, v: $(long 4000000 x)}]\"; echo note:; each 9999 '- ${v}'",
         "128 MiB of text"},
        {"job; echo \"rows: [{name: r, v: [$(each 9999 x,)]}]\"; echo note:; each 9999 '- ${v}'",
         "2000000 items"},
        {"echo \"%TAG ! $(long 4000000 x)\"; echo ---; each 99999 '- !t x'", "128 MiB of text"},
        {"(job; echo \"name: $(long 9000000 x)\") >fc; echo cluster: fc; rows 9999",
         "128 MiB of text"},
        {"big; rows 99", "1000000 nodes in all"}};
    static const char *const built[][2] = {
        {"echo 'nodes: n[1-1000]'; echo jobs:; each 1000 '- namespace: j&'; rows 600", "512 MiB"},
        {"big; echo steps:; each 999 '- fence: a:0-99999'", "512 MiB"},
        {"big; echo steps:; each 9999 '- fault: {partition: [n1, n2]}'", "512 MiB"},
        {"echo 'nodes: n[1-1024]'; job; echo fabric:; each 16 '- identifier: f&'; rows 900",
         "512 MiB"},
        {"big | sed s/100000/62/; echo 'resource_usage: {nodes: []}'; rows 9999", "512 MiB"},
        {"job; echo nodes:; each 999 '- {name: n&, topology: \"pack:8 [numa(memory=&)] core:64 "
         "pu:16\"}'",
         "512 MiB"}};
    assert_all_refused(text, COUNT_OF(text));
    assert_all_refused(built, COUNT_OF(built));
}

/* Each would take hours if some part of it were read once for each other part. */
TEST(long_input_within_the_limits_is_read_in_one_pass)
{
    static const char *const writers[] = {
        "job; rows 1; echo \"note: x$(each 500000 '${' | tr -d '\\n')}\"",
        "job; rows 1; each 100000 '  k&: v'; echo note:; each 100000 '- ${k&}x'",
        "job; echo \"nodes: a[1-1000]b[$(long 9000000 ' ')1]\""};
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        char *command =
            mem_format(TOOLS "{ %s; } >f; ulimit -v 1048576; timeout 60 pmixsim run f", writers[i]);
        shell(0, command);
        free(command);
    }
}

TEST(the_largest_machines_are_well_within_the_limits)
{
    /* The last step is wrong, which shows that all before it was accepted. */
    assert_refused(
        "echo 'nodes: {name: \"n[1-11000]\", topology: \"pack:2 core:64 pu:2\"}'; "
        "echo 'jobs: {namespace: a, ranks: 1100000}'; echo 'resource_usage: {nodes: []}'; "
        "echo fabric:; each 16 '- {identifier: f&, nodes: \"n[1-11000]\"}'; "
        "echo steps:; each 9999 '- {by: a, fence: a}'; echo '- comit: {}'",
        "run f", "unknown verb");
}

TEST(other_files_past_a_limit_are_refused)
{
    assert_refused(":", "run /dev/zero", "larger than 16 MiB");
    assert_refused("job >s", "run s --expect /dev/zero", "larger than 16 MiB");
    assert_refused("job >s; echo '- {verdict: fail, reason: r, case: ['; each 100001 c,; echo ']}'",
                   "run s --expect f", "100000 patterns");
    assert_refused(":", "report /dev/zero", "larger than 256 MiB");
    assert_refused("long 1000000 '['", "report f", "depth");
    shell(2, "ulimit -v 1048576; yes '' | timeout 60 pmixsim run --replay /dev/stdin");
    assert_non_null(strstr(shell_errors(), "larger than 256 MiB"));
}

TEST(a_topology_that_memory_cannot_hold_is_no_crash)
{
    shell(2, TOOLS "(job; echo 'nodes: {name: n, topology: \"pack:64 l3:8 l2:16 l1:1 core:1 "
                   "pu:1\"}') >f; ulimit -v 40000; timeout 60 pmixsim run f");
    assert_string_equal(shell_errors(), "pmixsim: out of memory\n");
}

TEST(running_out_of_memory_is_an_error_and_leaves_no_report)
{
    static const char *const rows[][2] = {
        {"big", "run f"},
        {"job; echo note:; each 1900000 '- x'", "run f"},
        {"printf '['; each 3000000 '{},'; echo '{}]'", "report f"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command =
            mem_format(TOOLS "{ %s; } >f; ulimit -v 100000; timeout 60 pmixsim %s "
                             "--format json --output report; status=$?; ls; exit $status",
                       rows[i][0], rows[i][1]);
        assert_string_equal(shell(2, command), "f\n");
        assert_non_null(strstr(shell_errors(), "pmixsim: out of memory\n"));
        free(command);
    }
}

TEST(text_that_memory_cannot_hold_is_not_cut_short)
{
    enum { LIMIT = 64 << 20 };

    static const char block[1 << 16];
    char said[64] = "";
    int ends[2], status;
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        written_t written;
        FILE *stream = memory_stream(&written);
        dup2(ends[1], STDERR_FILENO);
        setrlimit(RLIMIT_AS, &(struct rlimit){LIMIT, LIMIT});
        for (size_t i = 0; i < LIMIT / sizeof(block); i++)
            fwrite(block, 1, sizeof(block), stream);
        _exit(0);
    }
    close(ends[1]);
    assert_true(read(ends[0], said, sizeof(said) - 1) >= 0);
    close(ends[0]);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, W_EXITCODE(2, 0));
    assert_string_equal(said, "pmixsim: out of memory\n");
}

TEST(a_program_whose_ranks_outgrow_memory_is_an_error_wherever_that_happens)
{
    assert_string_equal(shell(0, "for limit in $(seq 40000 3000 85000); do for repeat in 1 2; do "
                                 "(ulimit -v $limit; timeout 60 pmixsim run -n 20000 --nodes 200 "
                                 "--repeat $repeat -- $BUILD/tests/programs/wireup 2>$T/errors; "
                                 "echo $? $(head -n 1 $T/errors)); done; done | sort -u"),
                        "2 pmixsim: out of memory\n");
}
