/* Calls that name a process. A rank's pid means the one real process, and no pid that a rank
 * gives means any other. */
#include "sim/program/preload/libc/libc.h"

#include <sched.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

enum { NO_SUCH_PID = INT32_MAX };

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

/* For the kernel, to which 0 is the caller. */
static pid_t real_pid(pid_t pid)
{
    if (!current_thread)
        return pid;
    return process_with_pid(pid) == NOWHERE ? NO_SUCH_PID : 0;
}

#define OF_PROCESS(name, arguments, ...)                                                           \
    STAND_IN int name(pid_t pid, ##__VA_ARGS__)                                                    \
    {                                                                                              \
        pid = real_pid(pid);                                                                       \
        return REAL(name) arguments;                                                               \
    }

OF_PROCESS(clock_getcpuclockid, (pid, clock), clockid_t *clock)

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

#define TRANSFER_PARAMETERS                                                                        \
    pid_t pid, const struct iovec *here, unsigned long here_count, const struct iovec *there,      \
        unsigned long there_count, unsigned long flags

REFUSED(ssize_t, process_vm_readv, (pid, here, here_count, there, there_count, flags),
        TRANSFER_PARAMETERS)
REFUSED(ssize_t, process_vm_writev, (pid, here, here_count, there, there_count, flags),
        TRANSFER_PARAMETERS)
ALWAYS_REFUSED(long, ptrace, enum __ptrace_request request, ...)
ALWAYS_REFUSED(int, pidfd_open, pid_t pid, unsigned flags)
