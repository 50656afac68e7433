/* `syscall`, by which a rank would get round the other stand-ins. */
#include "sim/program/preload/libc/libc.h"

#include <fcntl.h>
#include <grp.h>
#include <linux/futex.h>
#include <sched.h>
#include <signal.h>
#include <sys/fsuid.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { WORDS = 6 }; /* the most arguments that a system call takes */

REGISTRY_DECLARE(system_calls);

#define ID_ARGUMENT(n) ((id_t)(long)word[n])
#define SYSCALL_AS(name, ...)                                                                      \
    case SYS_##name:                                                                               \
        return name(__VA_ARGS__)

static long pass_on(long number, void **word)
{
    return REAL(syscall)(number, word[0], word[1], word[2], word[3], word[4], word[5]);
}

static long about_users(long number, void **word)
{
    switch (number) {
        SYSCALL_AS(getuid);
        SYSCALL_AS(geteuid);
        SYSCALL_AS(getgid);
        SYSCALL_AS(getegid);
        SYSCALL_AS(getresuid, word[0], word[1], word[2]);
        SYSCALL_AS(getresgid, word[0], word[1], word[2]);
        SYSCALL_AS(setuid, ID_ARGUMENT(0));
        SYSCALL_AS(setgid, ID_ARGUMENT(0));
        SYSCALL_AS(setreuid, ID_ARGUMENT(0), ID_ARGUMENT(1));
        SYSCALL_AS(setregid, ID_ARGUMENT(0), ID_ARGUMENT(1));
        SYSCALL_AS(setresuid, ID_ARGUMENT(0), ID_ARGUMENT(1), ID_ARGUMENT(2));
        SYSCALL_AS(setresgid, ID_ARGUMENT(0), ID_ARGUMENT(1), ID_ARGUMENT(2));
        SYSCALL_AS(setfsuid, ID_ARGUMENT(0));
        SYSCALL_AS(setfsgid, ID_ARGUMENT(0));
        SYSCALL_AS(setgroups, ID_ARGUMENT(0), word[1]);
        SYSCALL_AS(fchown, INT_ARGUMENT(0), ID_ARGUMENT(1), ID_ARGUMENT(2));
        SYSCALL_AS(fchownat, INT_ARGUMENT(0), word[1], ID_ARGUMENT(2), ID_ARGUMENT(3),
                   INT_ARGUMENT(4));
#ifdef SYS_chown
        SYSCALL_AS(chown, word[0], ID_ARGUMENT(1), ID_ARGUMENT(2));
        SYSCALL_AS(lchown, word[0], ID_ARGUMENT(1), ID_ARGUMENT(2));
#endif
    default:
        return pass_on(number, word);
    }
}

/* In the calls that are left to the kernel, a virtual pid names no process. */
static long about_processes(long number, void **word)
{
    switch (number) {
        SYSCALL_AS(getpid);
        SYSCALL_AS(getppid);
        SYSCALL_AS(gettid);
        SYSCALL_AS(getpgid, INT_ARGUMENT(0));
        SYSCALL_AS(getsid, INT_ARGUMENT(0));
        SYSCALL_AS(setpgid, INT_ARGUMENT(0), INT_ARGUMENT(1));
        SYSCALL_AS(setsid);
        SYSCALL_AS(kill, INT_ARGUMENT(0), INT_ARGUMENT(1));
        SYSCALL_AS(tgkill, INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2));
#ifdef SYS_getpgrp
        SYSCALL_AS(getpgrp);
#endif
    case SYS_tkill:
        return tgkill(INT_ARGUMENT(0) % THREAD_IDS_APART, INT_ARGUMENT(0), INT_ARGUMENT(1));
    case SYS_rt_sigqueueinfo:
        return sigqueue(INT_ARGUMENT(0), INT_ARGUMENT(1), ((siginfo_t *)word[2])->si_value);
    case SYS_rt_tgsigqueueinfo:
        return sigqueue(INT_ARGUMENT(0), INT_ARGUMENT(2), ((siginfo_t *)word[3])->si_value);
    case SYS_sched_setaffinity:
        return sched_setaffinity(INT_ARGUMENT(0), (size_t)word[1], word[2]);
    case SYS_sched_getaffinity:
        if (process_with_pid(INT_ARGUMENT(0)) == NOWHERE)
            return fail_with(ESRCH);
        word[0] = NULL;
        return pass_on(number, word);
    case SYS_ioprio_set: /* which may name all of a user's processes */
        return 0;
    case SYS_pidfd_open:
    case SYS_ptrace:
    case SYS_process_vm_readv:
    case SYS_process_vm_writev:
        rank_refuse("reaches into a process by a system call");
    default:
        return about_users(number, word);
    }
}

/* The simulator says by a system call that memory has run out, also on a rank's thread. */
static bool is_own_code(const char *address)
{
    extern const char __ehdr_start[] __attribute__((visibility("hidden"))),
        __etext[] __attribute__((visibility("hidden")));
    return address >= __ehdr_start && address < __etext;
}

STAND_IN long syscall(long number, ...)
{
    void *word[WORDS];
    va_list arguments;
    va_start(arguments, number);
    for (size_t i = 0; i < WORDS; i++)
        word[i] = va_arg(arguments, void *);
    va_end(arguments);
    INTERCEPT(intercept, number == SYS_futex ? "a futex" : "syscall");
    if (!intercept.thread || is_own_code(__builtin_return_address(0)))
        return pass_on(number, word);
    const system_call_t *known;
    REGISTRY_EACH (system_calls, known)
        if (known->number == number)
            return known->call(word);
    if (number == SYS_futex)
        return futex_operate(intercept.thread, word[0], INT_ARGUMENT(1) & FUTEX_CMD_MASK,
                             INT_ARGUMENT(2), word[3]);
    return about_processes(number, word);
}
