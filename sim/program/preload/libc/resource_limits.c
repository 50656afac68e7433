#include "sim/program/preload/libc/resource_limits.h"

#include "sim/program/preload/libc/libc.h"

#include <ulimit.h>
#include <unistd.h>

enum { ULIMIT_BLOCK = 512 };

static struct rlimit initial[RLIM_NLIMITS];
static const part_kind_t limits_part = {sizeof(initial), NULL};

/* Before the simulator raises any for itself. */
__attribute__((constructor)) static void read_initial_limits(void)
{
    for (int resource = 0; resource < RLIM_NLIMITS; resource++)
        REAL(getrlimit)(resource, &initial[resource]);
}

struct rlimit rank_limit(const program_rank_t *rank, int resource)
{
    const struct rlimit *own = parts_find(&rank->parts, &limits_part);
    return own ? own[resource] : initial[resource];
}

/* Only the kernel could enforce these, and it would do so for all ranks together. */
static void refuse_lowering(int resource, rlim_t limit)
{
    static const char *const refusals[RLIM_NLIMITS] = {[RLIMIT_AS] = "lowers RLIMIT_AS",
                                                       [RLIMIT_DATA] = "lowers RLIMIT_DATA",
                                                       [RLIMIT_FSIZE] = "lowers RLIMIT_FSIZE"};
    if (refusals[resource] && limit < initial[resource].rlim_cur)
        rank_refuse(refusals[resource]);
}

static int set_limit(program_rank_t *rank, int resource, struct rlimit limit)
{
    if (limit.rlim_cur > limit.rlim_max)
        return fail_with(EINVAL);
    if (limit.rlim_max > rank_limit(rank, resource).rlim_max)
        return fail_with(EPERM);
    refuse_lowering(resource, limit.rlim_cur);
    struct rlimit *own = parts_find(&rank->parts, &limits_part);
    if (!own)
        own = memcpy(parts_get(&rank->parts, &limits_part), initial, sizeof(initial));
    own[resource] = limit;
    return 0;
}

STAND_IN int prlimit(pid_t pid, enum __rlimit_resource resource, const struct rlimit *limit,
                     struct rlimit *old)
{
    FOR_RANK(prlimit, pid, resource, limit, old);
    program_rank_t *rank = rank_at(process_with_pid(pid));
    if (!rank)
        return fail_with(ESRCH);
    if ((unsigned)resource >= RLIM_NLIMITS)
        return fail_with(EINVAL);
    struct rlimit was = rank_limit(rank, resource);
    if (limit && set_limit(rank, resource, *limit) != 0)
        return -1;
    if (old)
        *old = was;
    return 0;
}

STAND_IN int getrlimit(__rlimit_resource_t resource, struct rlimit *limit)
{
    FOR_RANK(getrlimit, resource, limit);
    return prlimit(0, resource, NULL, limit);
}

STAND_IN int setrlimit(__rlimit_resource_t resource, const struct rlimit *limit)
{
    FOR_RANK(setrlimit, resource, limit);
    return prlimit(0, resource, limit, NULL);
}

_Static_assert(sizeof(struct rlimit64) == sizeof(struct rlimit), "the two forms are the same");

ALSO_NAMED(prlimit, prlimit64);
ALSO_NAMED(getrlimit, getrlimit64);
ALSO_NAMED(setrlimit, setrlimit64);

SYSTEM_CALL(getrlimit, getrlimit(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(setrlimit, setrlimit(INT_ARGUMENT(0), word[1]));
SYSTEM_CALL(prlimit64, prlimit(INT_ARGUMENT(0), INT_ARGUMENT(1), word[2], word[3]));

STAND_IN int getdtablesize(void)
{
    FOR_RANK(getdtablesize);
    return (int)rank_limit(self->rank, RLIMIT_NOFILE).rlim_cur;
}

STAND_IN long ulimit(int command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    long blocks = va_arg(arguments, long);
    va_end(arguments);
    FOR_RANK(ulimit, command, blocks);
    if (command != UL_SETFSIZE)
        return REAL(ulimit)(command);
    rlim_t size = (rlim_t)blocks > RLIM_INFINITY / ULIMIT_BLOCK ? RLIM_INFINITY
                                                                : (rlim_t)blocks * ULIMIT_BLOCK;
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size}) == 0 ? blocks : -1;
}
