/* The system calls that are simulated by nothing more than a stand-in of the same name. */
#include "sim/program/preload/libc/libc.h"

#include <fcntl.h>
#include <grp.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/fsuid.h>
#include <sys/time.h>
#include <sys/utsname.h>
#include <unistd.h>

#define ID_ARGUMENT(n) ((id_t)(long)word[n])

SYSTEM_CALL(getuid, getuid());
SYSTEM_CALL(geteuid, geteuid());
SYSTEM_CALL(getgid, getgid());
SYSTEM_CALL(getegid, getegid());
SYSTEM_CALL(getresuid, getresuid(word[0], word[1], word[2]));
SYSTEM_CALL(getresgid, getresgid(word[0], word[1], word[2]));
SYSTEM_CALL(setuid, setuid(ID_ARGUMENT(0)));
SYSTEM_CALL(setgid, setgid(ID_ARGUMENT(0)));
SYSTEM_CALL(setreuid, setreuid(ID_ARGUMENT(0), ID_ARGUMENT(1)));
SYSTEM_CALL(setregid, setregid(ID_ARGUMENT(0), ID_ARGUMENT(1)));
SYSTEM_CALL(setresuid, setresuid(ID_ARGUMENT(0), ID_ARGUMENT(1), ID_ARGUMENT(2)));
SYSTEM_CALL(setresgid, setresgid(ID_ARGUMENT(0), ID_ARGUMENT(1), ID_ARGUMENT(2)));
SYSTEM_CALL(setfsuid, setfsuid(ID_ARGUMENT(0)));
SYSTEM_CALL(setfsgid, setfsgid(ID_ARGUMENT(0)));
SYSTEM_CALL(setgroups, setgroups(ID_ARGUMENT(0), word[1]));
SYSTEM_CALL(fchown, fchown(INT_ARGUMENT(0), ID_ARGUMENT(1), ID_ARGUMENT(2)));

SYSTEM_CALL(getpid, getpid());
SYSTEM_CALL(getppid, getppid());
SYSTEM_CALL(gettid, gettid());
SYSTEM_CALL(getpgid, getpgid(INT_ARGUMENT(0)));
SYSTEM_CALL(getsid, getsid(INT_ARGUMENT(0)));
SYSTEM_CALL(setpgid, setpgid(INT_ARGUMENT(0), INT_ARGUMENT(1)));
SYSTEM_CALL(setsid, setsid());
#ifdef SYS_getpgrp
SYSTEM_CALL(getpgrp, getpgrp());
#endif
SYSTEM_CALL(ioprio_set, 0); /* which may name all of a user's processes */
SYSTEM_CALL(uname, uname(word[0]));
SYSTEM_CALL(sched_rr_get_interval, sched_rr_get_interval(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(exit_group, (_exit(INT_ARGUMENT(0)), 0));
SYSTEM_CALL(exit, (gettid() == getpid() ? _exit(INT_ARGUMENT(0)) : pthread_exit(NULL), 0));

SYSTEM_CALL(getitimer, getitimer(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(setitimer, setitimer(INT_ARGUMENT(0), word[1], word[2]));
#ifdef SYS_alarm
SYSTEM_CALL(alarm, alarm(ID_ARGUMENT(0)));
#endif
SYSTEM_CALL(readahead, readahead(INT_ARGUMENT(0), (off_t)word[1], (size_t)word[2]));
SYSTEM_CALL(sync_file_range,
            sync_file_range(INT_ARGUMENT(0), (off_t)word[1], (off_t)word[2], ID_ARGUMENT(3)));

SYSTEM_CALL(kill, kill(INT_ARGUMENT(0), INT_ARGUMENT(1)));
SYSTEM_CALL(tgkill, tgkill(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2)));
SYSTEM_CALL(tkill, tgkill(INT_ARGUMENT(0) % THREAD_IDS_APART, INT_ARGUMENT(0), INT_ARGUMENT(1)));
SYSTEM_CALL(rt_sigqueueinfo,
            sigqueue(INT_ARGUMENT(0), INT_ARGUMENT(1), ((siginfo_t *)word[2])->si_value));
SYSTEM_CALL(rt_tgsigqueueinfo,
            sigqueue(INT_ARGUMENT(0), INT_ARGUMENT(2), ((siginfo_t *)word[3])->si_value));
SYSTEM_CALL(futex, futex_operate(current_thread, word[0], INT_ARGUMENT(1) & FUTEX_CMD_MASK,
                                 INT_ARGUMENT(2), word[3]));
