/* Calls that name a process or a user. Each behaviour exits with the line of a check that fails. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "conformance/tests/simulated/programs/behaviours.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#define REQUIRE(condition) ((condition) ? (void)0 : exit(__LINE__))
#define FAILS(call, error) REQUIRE((call) == -1 && errno == (error))

static int caught, value;

static void catch_signal(int signal, siginfo_t *info, void *context)
{
    caught++;
    value = info->si_value.sival_int;
}

/* Only with signal 0 are other pids tried, so that a fault here harms nothing. */
static void signals(void)
{
    sigaction(SIGWINCH, &(struct sigaction){.sa_sigaction = catch_signal, .sa_flags = SA_SIGINFO},
              NULL);
    REQUIRE(sigqueue(getpid(), SIGWINCH, (union sigval){7}) == 0 && caught == 1 && value == 7);
    REQUIRE(pthread_sigqueue(pthread_self(), SIGWINCH, (union sigval){8}) == 0 && value == 8);
    REQUIRE(killpg(getpgrp(), SIGWINCH) == 0 && caught == 3);
    REQUIRE(tgkill(getpid(), gettid(), SIGWINCH) == 0 && caught == 4);
    REQUIRE(syscall(SYS_kill, syscall(SYS_getpid), SIGWINCH) == 0 && caught == 5);
    REQUIRE(syscall(SYS_tgkill, getpid(), gettid(), SIGWINCH) == 0 && caught == 6);
    REQUIRE(syscall(SYS_tkill, gettid(), SIGWINCH) == 0 && caught == 7);
    FAILS(kill(1, 0), ESRCH);
    FAILS(sigqueue(1, 0, (union sigval){0}), ESRCH);
    FAILS(syscall(SYS_tgkill, 1, 1, 0), ESRCH);
    fence();
    if (me.rank == 0)
        REQUIRE(sigqueue(getpid() + 1, SIGWINCH, (union sigval){9}) == 0);
    fence();
    REQUIRE(me.rank == 0 || value == 9);
}

static void processes(void)
{
    struct rlimit by_pid, own;
    cpu_set_t set;
    clockid_t clock;
    char path[64];
    /* The most that Linux allows. */
    REQUIRE(getpid() >= 1 << 22 && getppid() >= 1 << 22);
    REQUIRE(prlimit(getpid(), RLIMIT_NOFILE, NULL, &by_pid) == 0);
    REQUIRE(getrlimit(RLIMIT_NOFILE, &own) == 0 && own.rlim_cur == by_pid.rlim_cur);
    REQUIRE(sched_getaffinity(gettid(), sizeof(set), &set) == 0 && CPU_COUNT(&set) > 0);
    REQUIRE(sched_getscheduler(getpid()) == sched_getscheduler(0));
    REQUIRE(setpriority(PRIO_PROCESS, getpid(), 19) == 0 && getpriority(PRIO_USER, getuid()) == 19);
    REQUIRE(clock_getcpuclockid(getpid(), &clock) == 0);
    REQUIRE(setpgid(getpid(), 0) == 0 && getpgid(0) == getpid() && getsid(getpid()) == getpid());
    snprintf(path, sizeof(path), "/proc/%d/status", getpid());
    REQUIRE(fopen(path, "r") && open(path, O_RDONLY) >= 0);
    FAILS(prlimit(1, RLIMIT_NOFILE, NULL, &by_pid), ESRCH);
    FAILS(getpriority(PRIO_PROCESS, 1), ESRCH);
    FAILS(getsid(1), ESRCH);
}

static void users(void)
{
    struct stat before, after;
    int file = open("file", O_CREAT | O_WRONLY, 0600);
    REQUIRE(fstat(file, &before) == 0 && (before.st_mode & ACCESSPERMS) == 0600);
    REQUIRE(setgid(getgid()) == 0 && setuid(getuid()) == 0 && syscall(SYS_setuid, getuid()) == 0);
    REQUIRE(chown("file", getuid(), getgid()) == 0);
    REQUIRE(syscall(SYS_fchown, file, getuid(), -1) == 0);
    FAILS(fchown(file, 54321, -1), EPERM);
    FAILS(seteuid(54321), EPERM);
    REQUIRE(stat("file", &after) == 0);
    REQUIRE(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
    REQUIRE(fstat(open("later", O_CREAT | O_WRONLY, 0600), &after) == 0);
    REQUIRE(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
}

static void owns(void)
{
    fcntl(STDIN_FILENO, F_SETOWN, getpid());
}

static void traces(void)
{
    ptrace(PTRACE_SEIZE, getpid(), NULL, NULL);
}

static void peeks(void)
{
    process_vm_readv(getpid(), NULL, 0, NULL, 0, 0);
}

static void opens_pidfd(void)
{
    syscall(SYS_pidfd_open, getpid(), 0);
}

MAIN(BEHAVIOUR(signals), BEHAVIOUR(processes), BEHAVIOUR(users), BEHAVIOUR(owns), BEHAVIOUR(traces),
     BEHAVIOUR(peeks), BEHAVIOUR(opens_pidfd))
