#include "conformance/targets/real/machine.h"

#include <errno.h>
#include <limits.h>
#include <pmixsim/mem.h>
#include <pthread.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

enum {
    SPARE_DESCRIPTORS = 40,   /* of one process, whatever the run's size */
    AMPLE_DESCRIPTORS = 8192, /* for the largest run, with all that it may spawn */
    THREADS_EACH = 4,
    SPARE_THREADS = 8,
    LEAST_ROOM = 8 << 20, /* a server's store takes that at one go */
    MOST_TIMEOUTS = 10,
};

/* Returns the soft limit. */
static rlim_t raise_limit(int resource, rlim_t wanted)
{
    struct rlimit limit = {0};
    getrlimit(resource, &limit);
    if (limit.rlim_cur < wanted) {
        limit.rlim_cur = MIN(wanted, limit.rlim_max);
        setrlimit(resource, &limit);
    }
    return limit.rlim_cur;
}

static void *pass_gate(void *gate)
{
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

/* Only a trial takes in both the user's limit and a container's. */
static char *lack_of_threads(size_t count)
{
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_t *threads = mem_array(count, sizeof(pthread_t));
    pthread_attr_t small;
    size_t started = 0;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 256 << 10);
    pthread_mutex_lock(&gate);
    while (started < count && pthread_create(&threads[started], &small, pass_gate, &gate) == 0)
        started++;
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_attr_destroy(&small);
    free(threads);
    if (started == count)
        return NULL;
    return mem_format("this machine allows only %zu more processes and threads, and the run needs "
                      "%zu; see ulimit -u",
                      started, count);
}

char *machine_prepare(size_t processes, size_t descriptors_each)
{
    size_t needed = SPARE_DESCRIPTORS + processes * descriptors_each;
    rlim_t allowed = raise_limit(RLIMIT_NOFILE, AMPLE_DESCRIPTORS);
    if (allowed < needed)
        return mem_format("this machine allows a process %llu open files, and the run needs %zu; "
                          "see ulimit -Hn",
                          (unsigned long long)allowed, needed);
    raise_limit(RLIMIT_NPROC, RLIM_INFINITY);
    return lack_of_threads(SPARE_THREADS + processes * THREADS_EACH);
}

char *machine_shortage(const char *folder, const char *output)
{
    struct statvfs disk;
    struct rlimit size;
    if (statvfs(folder, &disk) == 0 &&
        ((disk.f_blocks && disk.f_bavail * disk.f_frsize < LEAST_ROOM) ||
         (disk.f_files && !disk.f_favail)))
        return mem_format("the disk of %s is full; set TMPDIR to a folder with room", folder);
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur < LEAST_ROOM)
        return mem_format("this machine allows a file only %llu bytes; see ulimit -f",
                          (unsigned long long)size.rlim_cur);
    for (const int *error = (const int[]){EMFILE, ENFILE, ENOSPC, EDQUOT, 0}; *error; error++)
        if (output && strstr(output, strerror(*error)))
            return mem_format("the run has met a limit of this machine: %s", strerror(*error));
    return lack_of_threads(SPARE_THREADS);
}

/* A look is costly, so the first half of the timeout passes without one. A run has hung once it has
 * been free to run for most of the other half: two fifths of the whole. */
watchdog_state_t watchdog_check(watchdog_t *watchdog, vtime_t since, vtime_t now, vtime_t timeout,
                                vtime_t (*waited)(void))
{
    if (watchdog->since != since)
        *watchdog = (watchdog_t){.since = since};
    vtime_t span = now - (watchdog->looked ? watchdog->looked : since);
    if (span < timeout / 2)
        return WATCHDOG_WAITING;
    vtime_t before = watchdog->waited;
    watchdog->waited = waited();
    /* The sum falls when a thread ends. */
    vtime_t lost = watchdog->waited > before ? watchdog->waited - before : 0;
    if (watchdog->looked && lost < span)
        watchdog->ran += span - lost;
    watchdog->looked = now;
    if (watchdog->ran >= timeout * 2 / 5)
        return WATCHDOG_HUNG;
    return now - since > MOST_TIMEOUTS * timeout ? WATCHDOG_OVERLOADED : WATCHDOG_WAITING;
}
