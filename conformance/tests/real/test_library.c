/* --library, and programs under it. */
#include "conformance/tests/real/commands.h"

TEST(open_mpi_reduces_over_four_ranks_on_two_nodes)
{
    assert_string_equal(shell(0, PMIXSIM "run -n 4 --nodes 2 --library $LIBRARY -- "
                                         "$BUILD/tests/real/allreduce >$T/out && "
                                         "grep ^rank $T/out | sort"),
                        "rank 0 of 4: sum 10, 2 on its node\n"
                        "rank 1 of 4: sum 10, 2 on its node\n"
                        "rank 2 of 4: sum 10, 2 on its node\n"
                        "rank 3 of 4: sum 10, 2 on its node\n");
}

TEST(each_job_runs_its_own_program)
{
    shell_file("two.yaml", DOCUMENT("two programs"));
    const char *command = FILE_OF(
        "say", "#!/bin/sh\necho \"said $1 $PMIX_NAMESPACE:$PMIX_RANK\"\nexec " CLIENT " finalizes")
        PMIXSIM "run $T/two.yaml --library $LIBRARY >$T/out && grep ^said $T/out | sort";
    assert_string_equal(shell(0, command),
                        "said one  $word a:0\nsaid one  $word a:1\nsaid two b:0\n");
}

TEST(a_program_that_fails_fails_the_run)
{
    shell(1, PMIXSIM "run --library $LIBRARY -- " CLIENT " exits");
    assert_contains(shell_errors(), "exited with status 3");
}

TEST(a_program_does_not_inherit_the_signals_that_the_command_ignores)
{
    shell(1, PMIXSIM "run --library $LIBRARY -- sh -c '" CLIENT " finalizes; kill -PIPE $$'");
    shell(1, "ulimit -c 0; " PMIXSIM "run --library $LIBRARY -- sh -c '" CLIENT
             " finalizes; kill -XFSZ $$'");
}

TEST(ranks_on_two_nodes_exchange_data)
{
    json_t *result = shell_json(0, EXCHANGE("node[1-2]") PMIXSIM
                                "run $T/exchange.yaml --library $LIBRARY --format json");
    assert_string_equal(json_at(result, "cases/0/verdict"), "pass");
}

TEST(the_helper_cannot_stand_in_for_the_library)
{
    const char *linked = shell(0, "ldd $BUILD/libexec/pmixsim/pmixsim-helper");
    assert_contains(linked, "libc.so");
    assert_null(strstr(linked, "libpmix"));
    const char *symbols = shell(0, "nm -D $BUILD/libexec/pmixsim/pmixsim-helper");
    assert_contains(symbols, "dlopen");
    assert_null(strstr(symbols, "PMIx_"));
}

TEST(a_path_that_is_no_pmix_library_is_refused_with_the_cause)
{
    static const char *const rows[][2] = {
        {"--library $T/absent.so", "absent.so: cannot open shared object file"},
        {"--library $PWD/LICENSE", "invalid ELF header"},
        {"--library libm.so.6", "libm.so.6 is not a PMIx library"},
        {"--library $BUILD/lib/libpmix.so.2", "the simulator's own library"},
        {"--library $LIBRARY --client-library libm.so.6", "libm.so.6 is not a PMIx library"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command = mem_format(PMIXSIM "check put %s", rows[i][0]);
        assert_string_equal(shell(2, command), "");
        assert_contains(shell_errors(), rows[i][1]);
        free(command);
    }
}

TEST(a_temporary_folder_too_deep_for_a_socket_is_refused)
{
    shell(2, "export TMPDIR=$T/$(printf %0120d 0); mkdir $TMPDIR; " PMIXSIM
             "check put --library $LIBRARY");
    assert_contains(shell_errors(), "File name too long; TMPDIR must be");
}

TEST(a_hang_or_crash_is_that_cases_verdict_and_the_run_goes_on)
{
    static const char *const verdicts[][2] = {{"crash", "crash"},
                                              {"crash-server", "crash"},
                                              {"flood", "hang"},
                                              {"hang", "hang"},
                                              {"work", "pass"}};
    const char *command = PMIXSIM "run $T/all.yaml --timeout 2 --format json --library " FAULTY;
    shell_file("all.yaml", DOCUMENT("faults"));
    const json_t *cases = json_object_get(shell_json(1, command), "cases");
    assert_int_equal(json_array_size(cases), COUNT_OF(verdicts));
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        assert_string_equal(json_at(json_array_get(cases, i), "id"), verdicts[i][0]);
        assert_string_equal(json_at(json_array_get(cases, i), "verdict"), verdicts[i][1]);
    }
}

/* OpenPMIx answers with a status that it never set, so only our host's own refusal is ruled out. */
TEST(the_host_grants_a_stop_that_names_nobody)
{
    shell_file("stop.yaml", DOCUMENT("stop"));
    shell(0, PMIXSIM "run $T/stop.yaml --library $LIBRARY");
}
