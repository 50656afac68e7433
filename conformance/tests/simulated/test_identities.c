/* A virtual pid or user never names a real one. */
#include "conformance/tests/simulated/commands.h"

TEST(every_way_to_send_a_signal_reaches_the_rank_and_nothing_else)
{
    shell(0, ON(2, "identities", "signals"));
}

TEST(a_call_about_a_ranks_own_pid_works_and_no_other_process_is_there)
{
    shell(0, ON(2, "identities", "processes"));
}

TEST(a_virtual_user_becomes_neither_the_real_one_nor_the_owner_of_a_file)
{
    shell(0, "cd $T; " ON(1, "identities", "users"));
}

TEST(calls_that_reach_into_a_process_are_refused)
{
    static const char *const rows[][2] = {{"owns", "F_SETOWN"},
                                          {"traces", "calls ptrace"},
                                          {"peeks", "calls process_vm_readv"},
                                          {"opens_pidfd", "makes the system call pidfd_open"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command = mem_format(ON(1, "identities", "%s"), rows[i][0]);
        shell(2, command);
        assert_contains(shell_errors(), rows[i][1]);
        free(command);
    }
}

TEST(so_it_is_in_python)
{
    assert_string_equal(
        shell(0, "cd $T; cat >own.py <<'END'\n"
                 "import os, signal\n"
                 "signal.signal(signal.SIGWINCH, lambda *_: print('caught'))\n"
                 "os.killpg(os.getpgid(os.getpid()), signal.SIGWINCH)\n"
                 "os.chown('own.py', os.getuid(), os.getgid())\n"
                 "print(os.stat('own.py').st_uid == os.stat('.').st_uid)\n"
                 "print(os.sched_getaffinity(os.getpid()) == os.sched_getaffinity(0))\n"
                 "print(open(f'/proc/{os.getpid()}/status').read(5))\n"
                 "END\n" RUN "-n 1 -- python3 own.py"),
        "caught\nTrue\nTrue\nName:\n");
}
