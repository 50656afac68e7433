/* A simulated program's descriptors, files, streams and locks. */
#include "conformance/tests/simulated/commands.h"

#define IN_FOLDER "cd $T; "
#define VIRTUAL(ranks, behaviour) ON(ranks, "files/virtual", behaviour)
#define REAL_FILES(ranks, behaviour) IN_FOLDER ON(ranks, "files/real", behaviour)
/* The plain build and the fortified one, each in an empty folder. */
#define BOTH(ranks, program, behaviour)                                                            \
    "for form in '' -fortified; do cd $(mktemp -dp $T) && " ON(ranks, "files/" program "$form",    \
                                                               behaviour) " || exit; done"

TEST(a_pipe_is_bounded_and_ends_with_its_last_writer)
{
    shell(0, BOTH(2, "virtual", "bounded"));
    shell(0, BOTH(2, "virtual", "streaming"));
}

TEST(a_write_to_a_pipe_without_a_reader_raises_sigpipe)
{
    assert_string_equal(shell(1, VIRTUAL(1, "broken")), "ignored\n");
    assert_contains(shell_errors(), "SIGPIPE");
}

TEST(an_eventfd_counts_and_a_timerfd_runs_on_virtual_time)
{
    shell(0, VIRTUAL(2, "counting"));
    shell(0, VIRTUAL(2, "timing"));
}

TEST(each_way_to_wait_ends_at_the_event_or_at_its_virtual_timeout)
{
    shell(0, BOTH(2, "virtual", "waiting"));
    shell(0, VIRTUAL(2, "mixed"));
}

TEST(epoll_is_triggered_by_level_by_edge_or_once)
{
    shell(0, VIRTUAL(2, "triggers"));
}

TEST(a_wait_for_a_descriptor_can_be_cancelled_or_interrupted)
{
    shell(0, VIRTUAL(2, "cancelled"));
    shell(0, VIRTUAL(2, "interrupted"));
}

TEST(a_read_that_nothing_will_end_is_a_deadlock)
{
    shell(1, VIRTUAL(1, "stuck"));
    assert_contains(shell_errors(), "waits in read at virtual.c:");
}

TEST(streams_and_dprintf_work_on_a_pipe)
{
    shell(0, BOTH(2, "virtual", "buffered"));
}

TEST(a_fortified_program_has_the_ranks_standard_streams_and_keeps_its_checks)
{
    assert_string_equal(shell(0, "echo abc | " RUN "--tag-output -n 2 -- " PROGRAMS
                                 "files/virtual-fortified echoes" SORTED),
                        "[app,0]<stdout>: 4\n[app,1]<stdout>: 0\n");
    shell(1, ON(1, "files/virtual-fortified", "overflows") " </dev/null");
    assert_contains(shell_errors(), "SIGABRT");
}

TEST(each_rank_numbers_its_descriptors_from_the_lowest_free)
{
    shell(0, BOTH(3, "real", "numbered"));
}

TEST(all_streams_on_a_descriptor_follow_it)
{
    shell(0, REAL_FILES(2, "shares_descriptor"));
}

TEST(a_rank_cannot_reach_the_files_of_another_or_of_the_simulator)
{
    shell(0, IN_FOLDER RUN "--trace trace -n 2 -- " PROGRAMS "files/real separate && "
                           "test $(grep -c process.exit trace) = 2");
}

TEST(only_a_rank_that_flushes_or_exits_writes_its_buffers)
{
    assert_string_equal(shell(0, REAL_FILES(4, "unflushed") "; grep -c data file?"),
                        "file0:1\nfile1:0\nfile2:0\nfile3:1\n");
    assert_null(strstr(shell_errors(), "errno is"));
}

TEST(a_stream_on_a_file_can_be_wide_and_can_be_reopened)
{
    shell(0, BOTH(2, "real", "reopened"));
}

TEST(each_rank_is_held_to_its_own_limit_on_descriptors)
{
    shell(0, REAL_FILES(3, "limited"));
    shell(0, "ulimit -Sn 64; " RUN "-n 1100 --nodes 11 -- " PROGRAMS "files/real holds_one");
}

TEST(the_program_is_not_blamed_when_the_real_descriptors_run_out)
{
    shell(2, "ulimit -n 64; " REAL_FILES(100, "holds_one"));
    assert_contains(shell_errors(), "64 descriptors; raise `ulimit -Hn`");
}

TEST(file_locks_keep_ranks_apart)
{
    shell(0, BOTH(2, "real", "ranges"));
    /* 3 rounds of 3 ranks */
    assert_string_equal(shell(0, REAL_FILES(3, "counts_under_lock") " && cat count"), "9");
    shell(0, REAL_FILES(2, "crosses_locks"));
}

TEST(a_lock_passes_on_when_its_holder_dies)
{
    assert_string_equal(shell(1, REAL_FILES(3, "outlives_holder")), "2 has it\n");
}

TEST(a_rank_redirects_or_closes_only_its_own_standard_streams)
{
    assert_string_equal(shell(0, REAL_FILES(4, "redirects") SORTED), "first 3\nread 0\nread 1\n");
    assert_string_equal(shell(0, VIRTUAL(8, "captures")), "");
}

TEST(the_standard_streams_are_pipes_wherever_ours_lead)
{
    shell(0, REAL_FILES(2, "describes_streams") " </dev/null >out 2>&1");
}

TEST(the_path_of_a_descriptor_leads_to_the_ranks_file_and_never_to_ours)
{
    assert_string_equal(shell(0, REAL_FILES(1, "names_descriptors") " >out && cat out"),
                        "plain\nspelt\nby pid\n");
}

/* dd leaves O_NONBLOCK on the pipe, as some parents do. */
TEST(a_rank_waits_for_input_that_would_not_block_us)
{
    assert_string_equal(
        shell(0, "{ sleep 0.3; echo abc; } | { dd iflag=nonblock count=0 && " VIRTUAL(
                     1, "echoes") "; }"),
        "4\n");
}

TEST(asynchronous_io_and_sendfile_move_the_data)
{
    shell(0, BOTH(2, "real", "asynchronous"));
}

TEST(an_inherited_pipe_opens_by_its_path_but_a_named_fifo_is_refused)
{
    shell(0, "echo text | " ON(1, "files/real", "reads_path /dev/fd/7 7<&0"));
    shell(2, "mkfifo $T/fifo; " REAL_FILES(1, "reads_path fifo"));
    assert_contains(shell_errors(), "opens a named FIFO at ");
}

TEST(a_descriptor_that_cannot_be_simulated_is_refused_by_name)
{
    static const char *const calls[] = {"signalfd", "inotify_init", "splice"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        char *command = mem_format(REAL_FILES(1, "unsupported %s"), calls[i]),
             *message = mem_format("calls %s at real.c:", calls[i]);
        shell(2, command);
        assert_contains(shell_errors(), message);
        free(command);
        free(message);
    }
}
