#include "sim/program/preload/libc/syscall.h"

#include "sim/program/preload/libc/libc.h"

#include <unistd.h>

enum { WORDS = 6 }; /* the most arguments that a system call takes */

REGISTRY_DECLARE(system_calls);

/* They name no descriptor, path, process or time. */
static const int passed_on[] = {SYS_mprotect,
                                SYS_mremap,
                                SYS_sched_get_priority_max,
                                SYS_sched_get_priority_min,
                                SYS_mincore,
                                SYS_msync,
                                SYS_mlock,
                                SYS_mlock2,
                                SYS_munlock,
                                SYS_munlockall,
                                SYS_membarrier,
                                SYS_capget,
                                SYS_sync,
#ifdef SYS_arch_prctl
                                SYS_arch_prctl
#endif
};

/* Without clone3, the C library falls back on clone, whose flags a filter can see. */
const int absent_system_calls[] = {SYS_io_uring_setup, SYS_io_setup, SYS_perf_event_open,
                                   SYS_userfaultfd,    SYS_bpf,      SYS_clone3,
                                   SYS_openat2,        SYS_rseq};
const size_t absent_system_call_count = COUNT_OF(absent_system_calls);

static bool is_among(long number, const int *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (numbers[i] == number)
            return true;
    return false;
}

static long pass_on(long number, void **word)
{
    return REAL(syscall)(number, word[0], word[1], word[2], word[3], word[4], word[5]);
}

void system_call_refuse(long number)
{
    const char *name = (size_t)number < system_call_name_count ? system_call_names[number] : NULL;
    rank_refuse(name ? mem_format("makes the system call %s", name)
                     : mem_format("makes system call %ld", number));
}

long system_call_make(long number, void **word)
{
    const system_call_t *known;
    REGISTRY_EACH (system_calls, known)
        if (known->number == number)
            return known->call(word);
    if (is_among(number, passed_on, COUNT_OF(passed_on)))
        return pass_on(number, word);
    /* A kernel that is older than the program would not know the number either. */
    if (is_among(number, absent_system_calls, absent_system_call_count) ||
        (size_t)number >= system_call_name_count)
        return fail_with(ENOSYS);
    system_call_refuse(number);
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
    return system_call_make(number, word);
}
