/* The command line, as users see it. */
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

TEST(a_failure_shows_its_place_process_expectation_and_a_replay_that_works)
{
    shell_file("s.yaml", DOCUMENT("failing lookup"));
    const char *text = shell(1, "pmixsim run $T/s.yaml --seed 7");
    assert_contains(text, "s.yaml:3:5: app:0: lookup {keys: [port]}");
    assert_contains(text, "expected: SUCCESS");
    assert_contains(text, "observed: NOT_FOUND");
    assert_null(strchr(text, '\033'));
    shell_file("s.yaml", DOCUMENT("failing lookup"));
    shell(0,
          "cd $T; mv s.yaml \"it's \\$(a) file.yaml\"; pmixsim run *.yaml --seed 7 > first; "
          "sh -c \"$(sed -n 's/^  replay: //p' first)\" > second; grep -q -- '--seed 7' second && "
          "cmp first second");
}

TEST(json_has_the_fields_of_the_result_format)
{
    shell_file("s.yaml", DOCUMENT("failing lookup"));
    json_t *results = shell_json(1, "pmixsim run $T/s.yaml scenarios/examples/wait.yaml "
                                    "--format json --profile STANDARD --seed 3");
    assert_int_equal(json_integer_value(json_object_get(results, "schema")), 2);
    assert_int_equal(json_integer_value(json_object_get(results, "seed")), 3);
    assert_string_equal(json_at(results, "profile"), "standard");
    assert_contains(json_at(results, "target/version"), "pmixsim");
    assert_string_equal(json_at(results, "cases/0/verdict"), "fail");
    assert_contains(json_at(results, "cases/0/message"), "NOT_FOUND");
    assert_contains(json_at(results, "cases/0/replay"), "--seed 3");
    assert_string_equal(json_at(results, "cases/1/id"), "wait");
    assert_string_equal(json_at(results, "cases/1/verdict"), "pass");
    assert_null(json_at(results, "cases/1/message"));
}

TEST(a_deadlock_exits_1_and_says_who_waits_for_what)
{
    shell_file("s.yaml", DOCUMENT("deadlock"));
    const char *text = shell(1, "pmixsim run $T/s.yaml");
    assert_contains(text, "app:0: fence");
    assert_contains(text, "it waits for app:1 to enter the same fence");
}

TEST(a_bad_file_stops_everything_before_anything_runs)
{
    shell_file("s.yaml", DOCUMENT("misspelt field"));
    assert_string_equal(shell(2, "pmixsim run scenarios/examples/wait.yaml $T/s.yaml"), "");
    assert_contains(shell_errors(), "s.yaml:1:25: unknown field \"rnks\"; did you mean \"ranks\"?");
}

TEST(a_wrong_call_exits_2_with_the_cause)
{
    static const char *const calls[][2] = {
        {"pmixsim", "pmixsim run SCENARIO"},
        {"pmixsim chek", "did you mean \"check\""},
        {"pmixsim run", "needs a scenario"},
        {"pmixsim run nothing.yaml", "No such file"},
        {"pmixsim check --seed -1", "whole number"},
        {"pmixsim check --seed", "needs an argument"},
        {"pmixsim check --profile standart", "did you mean \"standard\""},
        {"pmixsim check --format xml", "unknown format"},
        {"pmixsim check --sede 1", "did you mean \"seed\""},
        {"pmixsim check 'nothing.*'", "matches no case"},
        {"pmixsim check put --exclude '*'", "no case"},
        {"pmixsim list", "cases or requirements"},
        {"pmixsim list cases --seed 1", "does not go with"},
        {"pmixsim check put --output $T/no/report", "cannot write"},
        {"pmixsim check put --output /dev/full", "No space"},
        {"pmixsim check put > /dev/full", "No space"},
        {"pmixsim check put --trace /dev/full", "No space"},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_string_equal(shell(2, calls[i][0]), "");
        assert_contains(shell_errors(), calls[i][1]);
    }
}

TEST(a_report_that_cannot_be_finished_leaves_the_old_one)
{
    assert_string_equal(shell(0, "echo old > $T/r; (ulimit -f 1; pmixsim check put --format json "
                                 "--output $T/r); test $? = 2 && cat $T/*"),
                        "old\n");
}

TEST(check_finds_its_cases_from_any_folder_and_selects_by_pattern)
{
    json_t *cases = json_object_get(
        shell_json(0, "cd /; pmixsim check 'put.reserved-key' --exclude '*/prefix' --format json"),
        "cases");
    assert_true(json_array_size(cases) > 0);
    for (size_t i = 0; i < json_array_size(cases); i++)
        assert_null(strstr(json_at(json_array_get(cases, i), "id"), "/prefix"));
    assert_contains(shell(0, "pmixsim check --case put.reserved-key/prefix"), "1 passed, 0 failed");
    assert_contains(shell(0, "pmixsim check --case put.reserved-key/prefix --case group.rank"),
                    "2 passed, 0 failed");
}

TEST(list_shows_cases_and_requirements)
{
    assert_contains(shell(0, "pmixsim list cases 'put.*'"), "put.reserved-key");
    assert_contains(
        json_at(shell_json(0, "pmixsim list requirements put.reserved-key --format json"),
                "0/cases/0"),
        "put.");
    assert_contains(shell(0, "pmixsim list requirements --binds host"), "musts have one");
}

TEST(every_requirement_of_the_three_pages_has_a_case)
{
    json_t *all = shell_json(0, "pmixsim list requirements --format json");
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *one = json_array_get(all, i);
        const char *source = json_at(one, "source");
        if ((strstr(source, "manual PMIx_Put") || strstr(source, "manual PMIx_Lookup") ||
             strstr(source, "manual PMIx_Query_info")) &&
            !json_at(one, "cases/0") && strcmp(json_at(one, "binds"), "caller") != 0)
            fail_msg("%s has no case", json_at(one, "id"));
    }
}

TEST(a_program_that_is_started_directly_is_a_job_of_one_rank)
{
    assert_string_equal(shell(0, "$BUILD/tests/singleton"),
                        "rank 0\nsize 1\nfence PMIX_OPERATION_SUCCEEDED\nport tcp://a\n");
}

TEST(the_cmocka_example_passes)
{
    assert_contains(shell(0, "$BUILD/tests/host_test 2>&1"), "[  PASSED  ] 1 test(s).");
}

TEST(the_headers_agree_with_the_abi_tables_in_c_and_in_cxx)
{
    assert_contains(shell(0, "$BUILD/tests/abi && $BUILD/tests/abi++"), "abi: ");
}

TEST(the_library_exports_only_its_api)
{
    assert_string_equal(shell(1, "nm -D --defined-only $BUILD/lib/libpmix.so.2 | grep -vE ' "
                                 "(PMIx_|pmixsim_|pmix_framework_names)'"),
                        "");
}
