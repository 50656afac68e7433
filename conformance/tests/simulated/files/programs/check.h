/* These programs check themselves, against what POSIX and Linux's manual pages say. Each also
 * passes as real processes, unless its comment says otherwise. */
#ifndef CONFORMANCE_TESTS_SIMULATED_FILES_PROGRAMS_CHECK_H
#define CONFORMANCE_TESTS_SIMULATED_FILES_PROGRAMS_CHECK_H

#include "conformance/tests/simulated/programs/behaviours.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <time.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define FAILS(call, error) CHECK((call) == -1 && errno == (error))

static inline void check(bool holds, const char *text, int line)
{
    if (holds)
        return;
    fprintf(stderr, "rank %u, line %d: %s; errno is %d\n", me.rank, line, text, errno);
    _exit(1);
}

/* Since the last call, in tenths of a second. */
static inline long tenths_passed(void)
{
    static struct timespec last;
    struct timespec now, before = last;
    clock_gettime(CLOCK_MONOTONIC, &now);
    last = now;
    return ((now.tv_sec - before.tv_sec) * 1000 + (now.tv_nsec - before.tv_nsec) / 1000000) / 100;
}

static inline bool gives(int descriptor, const char *text)
{
    char data[64] = "";
    return read(descriptor, data, sizeof(data) - 1) >= 0 && strcmp(data, text) == 0;
}

static inline bool file_holds(const char *path, const char *text)
{
    int descriptor = open(path, O_RDONLY);
    return gives(descriptor, text) && close(descriptor) == 0;
}

#endif
