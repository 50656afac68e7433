/* `syscall`, by which a guest would get round the other stand-ins. */
#include "sim/program/preload/stand_in.h"

#include <fcntl.h>
#include <grp.h>
#include <linux/futex.h>
#include <sched.h>
#include <signal.h>
#include <sys/fsuid.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { WORDS = 6 };

#define NUMBER(n) ((int)(long)word[n])
#define ID(n) ((id_t)(long)word[n])
#define AS(name, ...)                                                                              \
    case SYS_##name:                                                                               \
        return name(__VA_ARGS__)

static long pass_on(long number, void **word)
{
    return REAL(syscall)(number, word[0], word[1], word[2], word[3], word[4], word[5]);
}

static long about_users(long number, void **word)
{
    switch (number) {
        AS(getuid);
        AS(geteuid);
        AS(getgid);
        AS(getegid);
        AS(getresuid, word[0], word[1], word[2]);
        AS(getresgid, word[0], word[1], word[2]);
        AS(setuid, ID(0));
        AS(setgid, ID(0));
        AS(setreuid, ID(0), ID(1));
        AS(setregid, ID(0), ID(1));
        AS(setresuid, ID(0), ID(1), ID(2));
        AS(setresgid, ID(0), ID(1), ID(2));
        AS(setfsuid, ID(0));
        AS(setfsgid, ID(0));
        AS(setgroups, ID(0), word[1]);
        AS(fchown, NUMBER(0), ID(1), ID(2));
        AS(fchownat, NUMBER(0), word[1], ID(2), ID(3), NUMBER(4));
#ifdef SYS_chown
        AS(chown, word[0], ID(1), ID(2));
        AS(lchown, word[0], ID(1), ID(2));
#endif
    default:
        return pass_on(number, word);
    }
}

/* In the calls that are left to the kernel, a virtual pid names no process. */
static long about_processes(long number, void **word)
{
    switch (number) {
        AS(getpid);
        AS(getppid);
        AS(gettid);
        AS(getpgid, NUMBER(0));
        AS(getsid, NUMBER(0));
        AS(setpgid, NUMBER(0), NUMBER(1));
        AS(setsid);
        AS(setpriority, NUMBER(0), ID(1), NUMBER(2));
        AS(fcntl, NUMBER(0), NUMBER(1), word[2]);
        AS(kill, NUMBER(0), NUMBER(1));
        AS(tgkill, NUMBER(0), NUMBER(1), NUMBER(2));
#ifdef SYS_getpgrp
        AS(getpgrp);
#endif
    case SYS_tkill:
        return tgkill(NUMBER(0) % THREAD_IDS_APART, NUMBER(0), NUMBER(1));
    case SYS_rt_sigqueueinfo:
        return sigqueue(NUMBER(0), NUMBER(1), ((siginfo_t *)word[2])->si_value);
    case SYS_rt_tgsigqueueinfo:
        return sigqueue(NUMBER(0), NUMBER(2), ((siginfo_t *)word[3])->si_value);
    case SYS_sched_setaffinity:
        return sched_setaffinity(NUMBER(0), (size_t)word[1], word[2]);
    case SYS_sched_getaffinity:
        if (process_with_pid(NUMBER(0)) == NOWHERE)
            return fail_with(ESRCH);
        word[0] = NULL;
        return pass_on(number, word);
    case SYS_prlimit64:
        return prlimit64(NUMBER(0), NUMBER(1), word[2], word[3]);
    case SYS_ioprio_set: /* which may name all of a user's processes */
        return 0;
    case SYS_pidfd_open:
    case SYS_ptrace:
    case SYS_process_vm_readv:
    case SYS_process_vm_writev:
        guest_refuse("reaches into a process by a system call");
    default:
        return about_users(number, word);
    }
}

STAND_IN long syscall(long number, ...)
{
    void *word[WORDS];
    va_list arguments;
    va_start(arguments, number);
    for (size_t i = 0; i < WORDS; i++)
        word[i] = va_arg(arguments, void *);
    va_end(arguments);
    VISIT(visit, number == SYS_futex ? "a futex" : "syscall");
    if (!visit.strand)
        return pass_on(number, word);
    if (number == SYS_futex)
        return futex_operate(visit.strand, word[0], NUMBER(1) & FUTEX_CMD_MASK, NUMBER(2), word[3]);
    if (number == SYS_getrandom)
        return getrandom(word[0], (size_t)word[1], 0);
    return about_processes(number, word);
}
