/* Ways round the stand-ins. A pid or segment that is an argument is the test's own. */
#include "conformance/tests/simulated/node/programs/checks.h"
#include "conformance/tests/simulated/node/programs/inline.h"

#include <fcntl.h>
#include <mqueue.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

static int argument(void)
{
    return (int)strtol(words[2], NULL, 10);
}

static void calls_inline(void)
{
    struct timespec minute = {.tv_sec = 60};
    time_t before = time(NULL);
    REQUIRE(call_inline(SYS_getpid, 0, 0, 0) == getpid());
    REQUIRE(call_inline(SYS_nanosleep, (long)&minute, 0, 0) == 0 && time(NULL) - before >= 60);
    REQUIRE(call_inline(SYS_write, STDOUT_FILENO, (long)"inline\n", strlen("inline\n")) > 0);
}

static void probes(void)
{
    REQUIRE(call_in_library(SYS_socket, AF_UNIX, SOCK_STREAM, 0) == -EAFNOSUPPORT);
    REQUIRE(call_in_library(SYS_socket, AF_NETLINK, SOCK_RAW, 0) == -EAFNOSUPPORT);
    REQUIRE(call_in_library(SYS_io_uring_setup, 0, 0, 0) == -ENOSYS);
    FAILS(syscall(SYS_perf_event_open, NULL, 0, 0, 0, 0), ENOSYS);
}

static void misses_process(void)
{
    char path[64];
    /* This gives the simulator a child. */
    REQUIRE(access("/dev/shm", F_OK) == 0);
    FAILS(waitpid(-1, NULL, WNOHANG), ECHILD);
    REQUIRE(call_inline(SYS_kill, argument(), 0, 0) == -ESRCH);
    snprintf(path, sizeof(path), "/proc/%d/comm", argument());
    FAILS(open(path, O_RDONLY), ENOENT);
    FAILS(syscall(SYS_openat, AT_FDCWD, path, O_RDONLY), ENOENT);
    FAILS(openat(open("/proc", O_RDONLY), path + strlen("/proc/"), O_RDONLY), ENOENT);
}

static void misses_segment(void)
{
    REQUIRE(shmat(argument(), NULL, 0) == MAP_FAILED && errno == EINVAL);
    FAILS(shmctl(argument(), IPC_RMID, NULL), EINVAL);
    REQUIRE(call_inline(SYS_shmat, argument(), 0, 0) == -EINVAL);
}

static void library_kills(void)
{
    call_in_library(SYS_kill, argument(), 0, 0); /* library_kills */
}

static void library_attaches(void)
{
    call_in_library(SYS_shmat, argument(), 0, 0); /* library_attaches */
}

static void library_opens_socket(void)
{
    call_in_library(SYS_socket, AF_INET, SOCK_STREAM, 0); /* library_opens_socket */
}

static void library_clones(void)
{
    call_in_library(SYS_clone, SIGCHLD, 0, 0); /* library_clones */
}

static void forks_by_number(void)
{
    syscall(SYS_fork); /* forks_by_number */
}

static void gets_semaphores(void)
{
    exit(semget(IPC_PRIVATE, 0, 0)); /* gets_semaphores */
}

static void uses_messages(void)
{
    msgctl(-1, IPC_STAT, NULL); /* uses_messages */
}

static void opens_queue(void)
{
    mq_open("", O_RDONLY); /* opens_queue */
}

MAIN(BEHAVIOUR(calls_inline), BEHAVIOUR(probes), BEHAVIOUR(misses_process),
     BEHAVIOUR(misses_segment), BEHAVIOUR(library_kills), BEHAVIOUR(library_attaches),
     BEHAVIOUR(library_opens_socket), BEHAVIOUR(library_clones), BEHAVIOUR(forks_by_number),
     BEHAVIOUR(gets_semaphores), BEHAVIOUR(uses_messages), BEHAVIOUR(opens_queue))
