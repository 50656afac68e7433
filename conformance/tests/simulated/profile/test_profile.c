/* Which profile a program gets, and what only a program can show of `openpmix`. */
#include "conformance/tests/simulated/commands.h"

#define RELEASED PROGRAMS "profile/released "
#define OPENPMIX RUN "--profile openpmix -- " RELEASED
#define EXPLORE "cd $T; timeout -k 5 60 pmixsim explore -n 2 --runs 20 --save saved "
#define FAILURE_SAVED EXPLORE "-- " RELEASED "await_callback >/dev/null; "
/* To the loader, a copy of our library without our own names is somebody else's. */
#define OTHER_LIBRARY                                                                              \
    "sed s/pmixsim_/someone_/g $BUILD/lib/libpmix.so.2 >$T/libpmix.so.2; "                         \
    "export LD_LIBRARY_PATH=$T; "

TEST(a_program_gets_the_profile_of_the_library_that_it_would_load)
{
    assert_string_equal(shell(0, RUN "-- " RELEASED "query"), "nested\n");
    assert_null(strstr(shell_errors(), "profile:"));
    assert_string_equal(shell(0, OTHER_LIBRARY RUN "-- " RELEASED "query"), "flat\n");
    assert_contains(shell_errors(), "\n  profile: openpmix\n");
    assert_string_equal(shell(0, OTHER_LIBRARY RUN "--profile manual -- " RELEASED "query"),
                        "nested\n");
}

TEST(the_library_is_found_past_empty_folders_and_in_one_that_the_loader_expands)
{
    assert_string_equal(shell(0, OTHER_LIBRARY "LD_LIBRARY_PATH=$T/absent:$T:$BUILD/lib " RUN
                                               "-- " RELEASED "query"),
                        "flat\n");
    assert_string_equal(shell(0, OTHER_LIBRARY "cp " RELEASED "$T/copy; "
                                               "LD_LIBRARY_PATH='$ORIGIN':$BUILD/lib " RUN
                                               "-- $T/copy query"),
                        "flat\n");
}

TEST(a_program_that_links_no_library_may_open_any)
{
    assert_contains(shell(0, RUN "--format json --output $T/r -- true; cat $T/r"),
                    "\"profile\": \"openpmix\"");
}

TEST(a_scenario_follows_its_program_unless_it_names_a_profile)
{
    assert_string_equal(shell(0, OTHER_LIBRARY
                              "echo \"jobs: [{namespace: a, program: [" RELEASED ", query]}]\" "
                              ">$T/s.yaml; " RUN
                              "$T/s.yaml; echo 'profile: manual' >>$T/s.yaml; " RUN "$T/s.yaml"),
                        "flat\nnested\n");
}

TEST(only_under_openpmix_does_every_call_that_succeeds_call_back)
{
    shell(0, EXPLORE "--profile openpmix -- " RELEASED "await_callback");
    /* The file's profile holds whatever the library, and its departures whatever the profile. */
    shell(1, FAILURE_SAVED OTHER_LIBRARY RUN "--replay saved");
    assert_contains(shell_errors(), "returned PMIX_OPERATION_SUCCEEDED");
    shell(1, FAILURE_SAVED RUN "--profile openpmix --replay saved");
}

/* As OpenPMIx 5.0.8 prints them. */
TEST(structures_are_printed_as_by_the_release)
{
    assert_string_equal(shell(0, OPENPMIX "print"),
                        "[job,WILDCARD]|\n"
                        " KEY: PMIX_JOB_SIZE\n"
                        " \t Data type: PMIX_INFO_DIRECTIVES\tValue: OPTIONAL\n"
                        " \t PMIX_VALUE:  Data type: PMIX_UINT32\tValue: 7|\n"
                        ">Data type: PMIX_DATA_ARRAY\tType: PMIX_BOOL\tSize: 1\n"
                        ">>Data type: PMIX_BOOL\tValue: TRUE|\n"
                        "CMD: c\n    ARGV:\n        ARGV[0]: x\n    ENV:\n        NONE\n"
                        "    CWD: NULL\n    MAXPROCS: 2\n    INFO: NONE|\n");
}

TEST(the_release_unloads_a_number_only_into_the_callers_storage)
{
    assert_string_equal(shell(0, OPENPMIX "unload"), "PMIX_ERR_BAD_PARAM\n");
    assert_string_equal(shell(0, RUN "-- " RELEASED "unload"), "PMIX_SUCCESS\n");
}

/* As under PRRTE 3.0.14. */
TEST(a_wait_that_ends_at_the_first_key_has_succeeded)
{
    assert_string_equal(shell(0, RUN "-n 2 --profile openpmix -- " RELEASED "wait_for_keys"),
                        "PMIX_SUCCESS\nPMIX_ERR_PARTIAL_SUCCESS\n");
}

TEST(a_spawn_puts_the_command_before_arguments_that_lack_it)
{
    assert_string_equal(shell(0, OPENPMIX "spawn child x"), "released 3\n");
    assert_string_equal(shell(0, OPENPMIX "spawn elsewhere/released child"), "released 2\n");
    assert_string_equal(shell(0, RUN "-- " RELEASED "spawn alias child"), "alias 2\n");
}

TEST(a_launcher_without_a_server_starts_a_program_from_its_folder)
{
    assert_string_equal(shell(0, "cd " PROGRAMS "profile; " RUN "-- ./released launch" SORTED),
                        "ended\nreleased 2\nreleased 2\n");
}
