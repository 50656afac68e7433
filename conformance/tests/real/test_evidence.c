/* What a failure on a real target comes with, and `--wrap`. */
#include "conformance/tests/real/commands.h"

#define AS_JSON PMIXSIM "run $T/s.yaml --format json "

static const json_t *member(const json_t *results, const char *name)
{
    return json_object_get(json_array_get(json_object_get(results, "cases"), 0), name);
}

static bool has_line(const json_t *lines, const char *text)
{
    for (size_t i = 0; i < json_array_size(lines); i++)
        if (strstr(json_string_value(json_array_get(lines, i)), text))
            return true;
    return false;
}

TEST(the_crash_of_a_rank_has_its_signal_backtrace_and_output)
{
    shell_file("s.yaml", DOCUMENT("a rank crashes"));
    json_t *results = shell_json(1, AS_JSON "--library " FAULTY);
    assert_string_equal(json_at(results, "cases/0/signal"), "SIGSEGV");
    assert_true(has_line(member(results, "backtrace"), "PMIx_Put at faulty_library.c:"));
    assert_contains(json_at(results, "cases/0/output"), "about to crash");
}

TEST(the_crash_of_a_server_has_its_backtrace_too)
{
    shell_file("s.yaml", DOCUMENT("a server crashes"));
    json_t *results = shell_json(1, AS_JSON "--library " FAULTY);
    assert_string_equal(json_at(results, "cases/0/signal"), "SIGSEGV");
    assert_true(has_line(member(results, "backtrace"), "PMIx_Put at faulty_library.c:"));
}

/* The case kills the server of Debian's release at its last step. */
TEST(a_server_that_dies_as_the_steps_end_is_a_crash_every_time)
{
    shell(0,
          "echo '- {case: control.cleanup-conflict, verdict: crash, reason: r}' > $T/known.yaml; "
          "pmixsim check --case control.cleanup-conflict --library $LIBRARY --repeat 40 "
          "--expect $T/known.yaml");
}

TEST(a_failure_has_the_upcalls_before_it_and_none_after)
{
    shell_file("s.yaml", DOCUMENT("a lookup fails"));
    json_t *results = shell_json(1, AS_JSON "--library $LIBRARY");
    const json_t *upcalls = member(results, "upcalls");
    assert_true(has_line(upcalls, "publish for a:0 {k: \"v\""));
    assert_string_equal(json_string_value(json_array_get(upcalls, json_array_size(upcalls) - 1)),
                        "node1: lookup for a:0 is answered with NOT_FOUND");
    assert_null(member(results, "signal"));
}

/* It speaks when its process has ended, as valgrind does. */
#define WRAPPER FILE_OF("wrapper", "#!/bin/sh\n\"$@\"\nsleep 0.1; echo \"$WORD $2\" >&2")
#define WRAPPED " --wrap \"WORD='was a' $T/wrapper\" 2>&1 >/dev/null | sort | uniq -c | tr -s ' '"

/* The target is first tried with one rank on one node. */
TEST(each_rank_and_daemon_runs_under_the_wrapper)
{
    assert_string_equal(shell(0, WRAPPER EXCHANGE("node[1-2]") PMIXSIM
                              "run $T/exchange.yaml --library $LIBRARY" WRAPPED),
                        " 3 was a daemon\n 3 was a rank\n");
}

TEST(a_program_runs_under_the_wrapper)
{
    assert_contains(shell(0, WRAPPER PMIXSIM
                          "run -n 2 --library $LIBRARY --wrap \"$T/wrapper\" -- " CLIENT
                          " finalizes 2>&1"),
                    " finalizes\n");
}

TEST(a_wrapper_that_cannot_work_is_refused)
{
    shell(2, PMIXSIM "check put --library $LIBRARY --wrap no-such-debugger");
    assert_contains(shell_errors(), "no-such-debugger");
    shell(2, PMIXSIM "check put --wrap gdb");
    assert_contains(shell_errors(), "--wrap needs --library or --launcher");
}
