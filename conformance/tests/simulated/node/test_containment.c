/* A program that goes round the C library still reaches nothing real. */
#include "conformance/tests/simulated/commands.h"

#include <sys/shm.h>
#include <unistd.h>

#define CONTAINMENT RUN "-n 1 -- " PROGRAMS "node/containment "
#define SOURCE "conformance/tests/simulated/node/programs/containment.c"

static void run(int status, const char *behaviour, int argument)
{
    char *command = mem_format(CONTAINMENT "%s %d", behaviour, argument);
    shell(status, command);
    free(command);
}

static void assert_refused(const char *behaviour, int argument, const char *call)
{
    run(2, behaviour, argument);
    char *errors = mem_strdup(shell_errors()),
         *command = mem_format("grep -n '/. %s ./' " SOURCE, behaviour),
         *text = mem_format("app:0 %s at containment.c:%ld, which cannot be simulated", call,
                            strtol(shell(0, command), NULL, 10));
    assert_contains(errors, text);
    free(text);
    free(command);
    free(errors);
}

TEST(an_executables_inline_system_calls_are_simulated)
{
    assert_string_equal(shell(0, ON(2, "node/containment", "calls_inline")), "inline\ninline\n");
}

TEST(a_harmless_probe_gets_an_error)
{
    run(0, "probes", 0);
}

TEST(a_real_process_is_out_of_reach)
{
    run(0, "misses_process", getpid());
    assert_refused("library_kills", getpid(), "makes the system call kill");
}

/* It is removed at once, and lasts while it is attached. */
TEST(a_real_segment_is_out_of_reach)
{
    int id = shmget(IPC_PRIVATE, 1, IPC_CREAT | 0600);
    const void *attached = shmat(id, NULL, 0);
    assert_int_equal(shmctl(id, IPC_RMID, NULL), 0);
    run(0, "misses_segment", id);
    assert_refused("library_attaches", id, "makes the system call shmat");
    assert_int_equal(shmdt(attached), 0);
}

TEST(what_would_leave_the_process_is_refused_by_name_and_line)
{
    static const char *const rows[][2] = {{"library_opens_socket", "makes the system call socket"},
                                          {"library_clones", "makes the system call clone"},
                                          {"forks_by_number", "makes the system call fork"},
                                          {"gets_semaphores", "calls semget"},
                                          {"uses_messages", "calls msgctl"},
                                          {"opens_queue", "calls mq_open"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_refused(rows[i][0], 0, rows[i][1]);
}

TEST(a_trapped_call_is_in_the_report)
{
    const json_t *report = shell_json(
        2, RUN "--format json --output $T/report -n 1 -- " PROGRAMS
               "node/containment library_opens_socket; status=$?; cat $T/report; exit $status");
    assert_string_equal(json_at(report, "cases/0/verdict"), "error");
    assert_contains(json_at(report, "cases/0/message"), ":0 makes the system call socket");
}
