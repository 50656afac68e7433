/* Each rank's nice value and scheduling policy. They are only remembered: the seed alone decides
 * who runs next. As for an ordinary user, a priority can be lowered but not raised. */
#include "sim/program/preload/libc/libc.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

typedef struct {
    int nice, policy;
} rank_priority_t;

/* NULL, with errno set, if there is no such rank. */
static rank_priority_t *priority_of(pid_t pid)
{
    static const part_kind_t kind = {sizeof(rank_priority_t), NULL};
    program_rank_t *rank = rank_at(process_with_pid(pid));
    if (!rank) {
        errno = ESRCH;
        return NULL;
    }
    return parts_get(&rank->parts, &kind);
}

/* All of a user's or a group's processes are, to a rank, just itself. */
static rank_priority_t *priority_for(__priority_which_t which, id_t who)
{
    if (which != PRIO_PROCESS && which != PRIO_PGRP && which != PRIO_USER) {
        errno = EINVAL;
        return NULL;
    }
    if (which != PRIO_USER)
        return priority_of((pid_t)who);
    return priority_of(!who || who == getuid() ? 0 : -1);
}

STAND_IN int getpriority(__priority_which_t which, id_t who)
{
    FOR_RANK(getpriority, which, who);
    const rank_priority_t *priority = priority_for(which, who);
    return priority ? priority->nice : -1;
}

STAND_IN int setpriority(__priority_which_t which, id_t who, int value)
{
    FOR_RANK(setpriority, which, who, value);
    rank_priority_t *priority = priority_for(which, who);
    if (!priority)
        return -1;
    if (value < priority->nice)
        return fail_with(EACCES);
    priority->nice = value < PRIO_MAX ? value : PRIO_MAX - 1;
    return 0;
}

STAND_IN int nice(int increment)
{
    FOR_RANK(nice, increment);
    if (increment < 0)
        return fail_with(EPERM);
    setpriority(PRIO_PROCESS, 0,
                priority_of(0)->nice + (increment < PRIO_MAX ? increment : PRIO_MAX));
    return priority_of(0)->nice;
}

/* The kernel counts downwards, so that no result is negative. */
static long kernel_priority(int which, id_t who)
{
    const rank_priority_t *priority = priority_for(which, who);
    return priority ? PRIO_MAX - priority->nice : -1;
}

SYSTEM_CALL(getpriority, kernel_priority(INT_ARGUMENT(0), INT_ARGUMENT(1)));
SYSTEM_CALL(setpriority, setpriority(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2)));

STAND_IN int sched_getscheduler(pid_t pid)
{
    FOR_RANK(sched_getscheduler, pid);
    const rank_priority_t *priority = priority_of(pid);
    return priority ? priority->policy : -1;
}

STAND_IN int sched_setscheduler(pid_t pid, int policy, const struct sched_param *parameters)
{
    FOR_RANK(sched_setscheduler, pid, policy, parameters);
    rank_priority_t *priority = priority_of(pid);
    int plain = policy & ~SCHED_RESET_ON_FORK;
    if (!priority)
        return -1;
    if (plain == SCHED_FIFO || plain == SCHED_RR)
        return fail_with(EPERM);
    if ((plain != SCHED_OTHER && plain != SCHED_BATCH && plain != SCHED_IDLE) || !parameters ||
        parameters->sched_priority)
        return fail_with(EINVAL);
    priority->policy = policy;
    return 0;
}

STAND_IN int sched_getparam(pid_t pid, struct sched_param *parameters)
{
    FOR_RANK(sched_getparam, pid, parameters);
    if (!priority_of(pid))
        return -1;
    parameters->sched_priority = 0;
    return 0;
}

STAND_IN int sched_setparam(pid_t pid, const struct sched_param *parameters)
{
    FOR_RANK(sched_setparam, pid, parameters);
    return sched_setscheduler(pid, sched_getscheduler(pid), parameters);
}

/* No thread is ever pre-empted. */
STAND_IN int sched_rr_get_interval(pid_t pid, struct timespec *interval)
{
    FOR_RANK(sched_rr_get_interval, pid, interval);
    *interval = (struct timespec){0};
    return priority_of(pid) ? 0 : -1;
}

SYSTEM_CALL(sched_getscheduler, sched_getscheduler(INT_ARGUMENT(0)));
SYSTEM_CALL(sched_setscheduler, sched_setscheduler(INT_ARGUMENT(0), INT_ARGUMENT(1), word[2]));
SYSTEM_CALL(sched_getparam, sched_getparam(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(sched_setparam, sched_setparam(INT_ARGUMENT(0), word[1]));

STAND_IN int pthread_getschedparam(pthread_t thread, int *policy, struct sched_param *parameters)
{
    FOR_RANK(pthread_getschedparam, thread, policy, parameters);
    *policy = sched_getscheduler(0);
    return sched_getparam(0, parameters);
}

STAND_IN int pthread_setschedparam(pthread_t thread, int policy,
                                   const struct sched_param *parameters)
{
    FOR_RANK(pthread_setschedparam, thread, policy, parameters);
    return sched_setscheduler(0, policy, parameters) == 0 ? 0 : errno;
}

STAND_IN int pthread_setschedprio(pthread_t thread, int priority)
{
    FOR_RANK(pthread_setschedprio, thread, priority);
    return priority ? EINVAL : 0;
}
