/* Calls that name a process. No pid that a rank gives means a real one. */
#include "sim/program/preload/libc/libc.h"

#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

uint32_t process_with_pid(pid_t pid)
{
    uint32_t process = current_thread->rank->process;
    if (pid)
        process += (uint32_t)(pid % THREAD_IDS_APART - getpid());
    if (pid < 0 || process >= the_world->cluster->process_count ||
        world_process(the_world, process)->actor.closed)
        return NOWHERE;
    return process;
}

/* For the kernel, 0 is the caller. */
STAND_IN int clock_getcpuclockid(pid_t pid, clockid_t *clock)
{
    FOR_RANK(clock_getcpuclockid, pid, clock);
    return process_with_pid(pid) == NOWHERE ? ESRCH : REAL(clock_getcpuclockid)(0, clock);
}

/* Each rank leads a group and a session of its own. */
static pid_t leader_of(pid_t pid)
{
    if (process_with_pid(pid) == NOWHERE)
        return fail_with(ESRCH);
    return pid ? pid % THREAD_IDS_APART : getpid();
}

STAND_IN pid_t getpgid(pid_t pid)
{
    return current_thread ? leader_of(pid) : REAL(getpgid)(pid);
}

STAND_IN pid_t getsid(pid_t pid)
{
    return current_thread ? leader_of(pid) : REAL(getsid)(pid);
}

STAND_IN pid_t getpgrp(void)
{
    return getpgid(0);
}

STAND_IN int setpgid(pid_t pid, pid_t group)
{
    FOR_RANK(setpgid, pid, group);
    if (pid && pid != getpid())
        return fail_with(ESRCH);
    return group && group != getpid() ? fail_with(EPERM) : 0;
}

STAND_IN int setpgrp(void)
{
    return setpgid(0, 0);
}

STAND_IN pid_t setsid(void)
{
    return current_thread ? getpid() : REAL(setsid)();
}

/* A rank has no children, though the simulator may have. */
#define WAITS(type, name, arguments, ...)                                                          \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        return current_thread ? fail_with(ECHILD) : REAL(name) arguments;                          \
    }

WAITS(pid_t, wait, (status), int *status)
WAITS(pid_t, waitpid, (pid, status, options), pid_t pid, int *status, int options)
WAITS(pid_t, wait3, (status, options, usage), int *status, int options, struct rusage *usage)
WAITS(pid_t, wait4, (pid, status, options, usage), pid_t pid, int *status, int options,
      struct rusage *usage)
WAITS(int, waitid, (type, id, info, options), idtype_t type, id_t id, siginfo_t *info, int options)
SYSTEM_CALL(wait4, fail_with(ECHILD));
SYSTEM_CALL(waitid, fail_with(ECHILD));

#define TRANSFER_PARAMETERS                                                                        \
    pid_t pid, const struct iovec *here, unsigned long here_count, const struct iovec *there,      \
        unsigned long there_count, unsigned long flags

REFUSED(ssize_t, process_vm_readv, (pid, here, here_count, there, there_count, flags),
        TRANSFER_PARAMETERS)
REFUSED(ssize_t, process_vm_writev, (pid, here, here_count, there, there_count, flags),
        TRANSFER_PARAMETERS)
ALWAYS_REFUSED(long, ptrace, enum __ptrace_request request, ...)
ALWAYS_REFUSED(int, pidfd_open, pid_t pid, unsigned flags)
