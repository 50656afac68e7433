/* Deadlocks are found and explained, and a program that polls or waits long is let finish. */
#include "conformance/tests/mpi/commands.h"

#define WAITS(options, behaviours) RUN options " -- " MPI_PROGRAMS "waits " behaviours

/* Fails unless the report has `before`, the place of the line that has the word, and `after`. */
static void assert_reported(const char *before, const char *word, const char *after)
{
    char *report = mem_strdup(shell_errors()),
         *command = mem_format("grep -n '/. %s ./' conformance/tests/mpi/programs/waits.c", word),
         *text =
             mem_format("%s at waits.c:%ld%s", before, strtol(shell(0, command), NULL, 10), after);
    assert_contains(report, text);
    free(text);
    free(command);
    free(report);
}

TEST(a_deadlock_names_the_call_the_line_and_the_peer)
{
    shell(1, WAITS("-n 2", "all_receive"));
    assert_reported("deadlock: app:1 waits in MPI_Recv", "RECEIVE", " for app:0\n");
}

TEST(many_equal_waits_share_a_line)
{
    shell(1, WAITS("-n 9", "all_receive"));
    assert_reported("deadlock: app:0-8 waits in MPI_Recv", "RECEIVE", "\n");
}

TEST(a_peer_is_named_by_its_rank_in_the_job_and_said_to_be_finalizing)
{
    shell(1, WAITS("-n 3", "awaits_finalizer"));
    assert_contains(shell_errors(), "deadlock: app:0,2 waits in MPI_Finalize at waits.c:");
    assert_reported("app:1 waits in MPI_Recv", "RECEIVE", " for app:2, which is in MPI_Finalize\n");
}

TEST(only_the_pending_requests_are_named)
{
    shell(1, WAITS("-n 3", "awaits_requests"));
    assert_reported("app:0 waits in MPI_Waitall", "WAITALL",
                    " for app:2, which is in MPI_Finalize\n");
}

TEST(a_collective_says_how_its_missing_ranks_have_left)
{
    shell(1, "OMPI_MCA_async_mpi_finalize=1 " WAITS("-n 4", "is_left_in_a_barrier"));
    assert_reported("deadlock: app:0-1 waits in MPI_Barrier", "BARRIER",
                    ", but app:2 has exited, app:3 has finalised\n");
}

TEST(a_wait_in_mpi_init_is_named)
{
    shell(1, WAITS("-n 2", "never_starts"));
    assert_contains(shell_errors(), "deadlock: app:0 waits in MPI_Init_thread at waits.c:");
}

TEST(a_deadlock_names_the_line_in_fortran_and_in_python)
{
    shell(1, RUN "-n 2 -- " MPI_PROGRAMS "deadlock-fortran");
    assert_contains(shell_errors(), "app:1 waits in MPI_Recv at deadlock.f90:7 for app:0\n");
    shell_file("app.py", "from mpi4py import MPI\n"
                         "MPI.COMM_WORLD.Recv(bytearray(1), 1 - MPI.COMM_WORLD.rank)\n");
    shell(1, RUN "-n 2 -- /usr/bin/python3 $T/app.py");
    assert_contains(shell_errors(), "app:1 waits in MPI_Recv at app.py:2 for app:0\n");
}

TEST(a_loop_that_cannot_succeed_polls_for_ever_and_is_no_deadlock)
{
    shell(1, WAITS("--timeout 1 -n 2", "tests_in_vain"));
    assert_null(strstr(shell_errors(), "deadlock"));
    assert_contains(shell_errors(), "for app:1, which is in MPI_Finalize\n");
    assert_reported("app:0 polls for ever in MPI_Test", "TEST", ",");
}

TEST(loops_that_compute_between_polls_finish_in_believable_time)
{
    assert_string_equal(shell(0, WAITS("-n 2", "counts_on_the_heap tests_until_a_time")),
                        "1\n0.5\n");
}

TEST(a_parked_thread_wakes_at_once_for_a_message_or_for_its_own_thread)
{
    assert_string_equal(shell(0, "THREADS=1 " WAITS("-n 2", "awaits_a_sleeper awaits_its_thread")),
                        "7200.00\n3600.00\n");
}

TEST(a_write_to_shared_memory_is_seen_at_once)
{
    assert_string_equal(
        shell(0, "OMPI_MCA_btl=self,vader " WAITS("-n 2", "sends_much shares_a_window")),
        "0.0\n3600.00 3600.10\n");
}

TEST(gdb_shows_the_stack_of_each_waiting_rank)
{
    const char *session =
        shell(0, "timeout 60 gdb -q -batch -ex 'set breakpoint pending on' "
                 "-ex 'break pmixsim_waiting if $_streq(rank, \"app:1\")' -ex run "
                 "-ex 'frame function receive' -ex 'print rank' "
                 "--args pmixsim run -n 2 -- " MPI_PROGRAMS "waits all_receive 2>&1");
    assert_null(strstr(session, "SIGSEGV"));
    assert_contains(session, "in receive (source=0");
    assert_contains(session, "$1 = 1\n");
}
