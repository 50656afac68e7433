/* What a run keeps in its folders and shared memory is its own, and goes with it. */
#include "conformance/tests/simulated/commands.h"

#define FOLDERS PROGRAMS "node/folders "
#define ON_TWO_NODES RUN "-n 4 --nodes 2 -- " FOLDERS
#define OWN_TMPDIR "cd $T; mkdir tmp; echo kept >kept; export TMPDIR=$T/tmp; "
#define WHAT_IS_LEFT "; status=$?; ls -A tmp; cat kept; exit $status"

TEST(a_nodes_ranks_share_its_folders_and_two_runs_at_once_do_not)
{
    shell(0, ON_TWO_NODES "shared_by_node & " ON_TWO_NODES "shared_by_node && wait $! && "
                          "! test -e /dev/shm/of-node-0");
}

TEST(a_rank_is_never_shown_the_real_name_of_a_private_file)
{
    assert_string_equal(shell(0, ON(1, "node/folders", "names")),
                        "getcwd /dev/shm/a\nrealpath /dev/shm/a/file\nreadlink /dev/shm/a/file\n"
                        "descriptor /dev/shm/a/file\nglob /dev/shm/a/file\n"
                        "walk /dev/shm/a a\nwalk /dev/shm/a/file file\n");
}

TEST(shared_memory_and_named_semaphores_belong_to_the_node)
{
    shell(0, ON_TWO_NODES "posix_objects");
    shell(0, ON_TWO_NODES "system_v");
}

TEST(the_folders_are_removed_however_the_program_ends_and_no_link_is_followed)
{
    static const struct {
        const char *ending;
        int status;
    } rows[] = {{"well", 0}, {"crash", 1}, {"deadlock", 1}, {"refusal", 2}, {"loop", 1}};

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command =
            mem_format(OWN_TMPDIR RUN "-n 1 --timeout 1 -- " FOLDERS "litters %s" WHAT_IS_LEFT " ",
                       rows[i].ending);
        assert_string_equal(shell(rows[i].status, command), "kept\n");
        assert_null(strstr(shell_errors(), "the check on line"));
        free(command);
    }
}

/* The pipe stays open until the folder has been removed. */
TEST(the_folders_are_removed_when_a_signal_ends_the_simulator)
{
    static const char *const signals[] = {"INT", "TERM", "KILL"};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        char *command = mem_format(
            OWN_TMPDIR "{ env --default-signal pmixsim run -n 1 -- " FOLDERS "litters loop & "
                       "while kill -0 $! && ! test -e ready; do sleep 0.01; done; "
                       "ls tmp | wc -l; kill -%s $!; } | cat" WHAT_IS_LEFT,
            signals[i]);
        assert_string_equal(shell(0, command), "1\nkept\n");
        free(command);
    }
}

TEST(each_of_several_runs_starts_with_empty_folders)
{
    assert_string_equal(shell(0, OWN_TMPDIR "pmixsim explore --runs 3 -n 1 -- " FOLDERS
                                            "litters well >&2" WHAT_IS_LEFT),
                        "kept\n");
}

TEST(only_a_run_that_uses_a_private_folder_needs_a_place_for_it)
{
    shell(0, "cd $T; TMPDIR=$T/none " ON(1, "node/folders", "works_here"));
    shell(2, "cd $T; TMPDIR=$T/none " ON(1, "node/folders", "litters well"));
    assert_contains(shell_errors(), "/none: No such file or directory; set TMPDIR");
}

TEST(a_working_folder_in_dev_shm_stays_real)
{
    assert_string_equal(shell(0, "here=$(mktemp -d -p /dev/shm) && cd $here && " ON(
                                     1, "node/folders", "works_here") "; ls; rm -r $here"),
                        "relative\nresult\n");
}

TEST(so_does_a_tmpdir_there)
{
    assert_string_equal(
        shell(0, "export TMPDIR=$(mktemp -d -p /dev/shm) && " ON(
                     1, "node/folders", "uses_tmpdir") "; ls $TMPDIR; rm -r $TMPDIR"),
        "result\n");
}

TEST(a_ranks_umask_does_not_lock_the_private_folder)
{
    shell(0, OWN_TMPDIR ON(1, "node/folders", "has_strict_umask"));
}

TEST(a_walk_that_changes_folder_finds_its_own_files_in_each_turn)
{
    shell(0, "cd $T; " ON(2, "node/folders", "walks"));
}

TEST(a_link_that_outlasts_the_run_has_the_target_that_it_was_given)
{
    assert_string_equal(
        shell(0,
              "cd $T; " ON(
                  1, "node/folders",
                  "links /dev/stdout /dev/sda /etc/hostname") " && readlink stdout sda hostname"),
        "/dev/stdout\n/dev/sda\n/etc/hostname\n");
}

TEST(a_registered_cleanup_removes_no_real_file)
{
    assert_string_equal(
        shell(0, OWN_TMPDIR ON(1, "node/folders", "registers_cleanup") WHAT_IS_LEFT), "kept\n");
}

TEST(a_spawn_may_start_in_the_session_folder)
{
    assert_string_equal(shell(0, ON(1, "node/folders", "spawns_in_session")), "in the session\n");
}
