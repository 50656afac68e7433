/* What the kernel or the allocator keeps for a whole process: the umask, and what prctl, mallopt
 * and mlockall set. */
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/state/state.h"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>

enum { PRCTL_WORDS = 4, DEFAULT_TIMER_SLACK = 50000 /* nanoseconds */ };

/* The rank's while it is not running, and the simulator's while it is. */
static mode_t *other_mask(program_rank_t *rank)
{
    return OWN(rank, mode_t);
}

static void swap_masks(rank_thread_t *thread)
{
    *other_mask(thread->rank) = REAL(umask)(*other_mask(thread->rank));
}

STAND_IN mode_t umask(mode_t mask)
{
    static const rank_hooks_t hooks = {.begin_turn = swap_masks, .end_turn = swap_masks};
    FOR_RANK(umask, mask);
    bool *swapping = OWN(self->rank, bool);
    mode_t old = REAL(umask)(mask);
    if (!*swapping && old != mask) {
        *swapping = true;
        *other_mask(self->rank) = old;
        rank_add_hooks(self->rank, &hooks);
    }
    return old;
}

SYSTEM_CALL(umask, umask((mode_t)INT_ARGUMENT(0)));

/* These change nothing that a simulated rank could see, so they are only remembered. */
static const struct {
    int set, get, initial;
    bool gets_by_pointer;
} remembered[] = {
    {PR_SET_DUMPABLE, PR_GET_DUMPABLE, 1, false},
    {PR_SET_KEEPCAPS, PR_GET_KEEPCAPS, 0, false},
    {PR_SET_NO_NEW_PRIVS, PR_GET_NO_NEW_PRIVS, 0, false},
    {PR_SET_THP_DISABLE, PR_GET_THP_DISABLE, 0, false},
    {PR_SET_TIMERSLACK, PR_GET_TIMERSLACK, DEFAULT_TIMER_SLACK, false},
    {PR_SET_PDEATHSIG, PR_GET_PDEATHSIG, 0, true},
    {PR_SET_CHILD_SUBREAPER, PR_GET_CHILD_SUBREAPER, 0, true},
};

static int use_remembered(int option, void *argument)
{
    int *changes = *OWN(current_thread->rank, int[COUNT_OF(remembered)]);
    for (size_t i = 0; i < COUNT_OF(remembered); i++) {
        int value = remembered[i].initial + changes[i];
        if (option == remembered[i].set)
            changes[i] = (int)(long)argument - remembered[i].initial;
        else if (option != remembered[i].get)
            continue;
        else if (remembered[i].gets_by_pointer)
            *(int *)argument = value;
        else
            return value;
        return 0;
    }
    char what[sizeof("calls prctl with option -2147483648")];
    snprintf(what, sizeof(what), "calls prctl with option %d", option);
    rank_refuse(what);
}

STAND_IN int prctl(int option, ...)
{
    void *word[PRCTL_WORDS];
    va_list arguments;
    va_start(arguments, option);
    for (size_t i = 0; i < PRCTL_WORDS; i++)
        word[i] = va_arg(arguments, void *);
    va_end(arguments);
    FOR_RANK(prctl, option, word[0], word[1], word[2], word[3]);
    switch (option) {
    case PR_SET_NAME:
        snprintf(rank_thread_data(self)->name, THREAD_NAME_SIZE, "%.*s", THREAD_NAME_SIZE - 1,
                 (const char *)word[0]);
        return 0;
    case PR_GET_NAME:
        return pthread_getname_np(pthread_self(), word[0], THREAD_NAME_SIZE);
    case PR_SET_PTRACER:
        return 0;
    case PR_SET_VMA:
    case PR_CAPBSET_READ:
    case PR_GET_SECCOMP:
    case PR_GET_SECUREBITS:
        return REAL(prctl)(option, word[0], word[1], word[2], word[3]);
    default:
        return use_remembered(option, word[0]);
    }
}

SYSTEM_CALL(prctl, prctl(INT_ARGUMENT(0), word[1], word[2], word[3], word[4]));

static int *concurrency_of(program_rank_t *rank)
{
    return OWN(rank, int);
}

STAND_IN int pthread_setconcurrency(int level)
{
    FOR_RANK(pthread_setconcurrency, level);
    if (level < 0)
        return EINVAL;
    *concurrency_of(self->rank) = level;
    return 0;
}

STAND_IN int pthread_getconcurrency(void)
{
    FOR_RANK(pthread_getconcurrency);
    return *concurrency_of(self->rank);
}

/* These are about speed alone, and would apply to the memory of all ranks. */
STAND_IN int mallopt(int parameter, int value)
{
    return current_thread ? 1 : REAL(mallopt)(parameter, value);
}

STAND_IN int mlockall(int flags)
{
    return current_thread ? 0 : REAL(mlockall)(flags);
}

SYSTEM_CALL(mlockall, mlockall(INT_ARGUMENT(0)));
