/* A behaviour exits, and says where, if a check fails. */
#ifndef CONFORMANCE_TESTS_SIMULATED_NODE_PROGRAMS_CHECKS_H
#define CONFORMANCE_TESTS_SIMULATED_NODE_PROGRAMS_CHECKS_H

#include "conformance/tests/simulated/programs/behaviours.h"

#include <errno.h>

static inline void require(bool holds, int line)
{
    if (holds)
        return;
    fprintf(stderr, "the check on line %d has failed; errno is %d\n", line, errno);
    exit(1);
}

#define REQUIRE(condition) require(condition, __LINE__)
#define FAILS(call, error) REQUIRE((call) == -1 && errno == (error))

/* The start of a file, valid until the next call. */
static inline const char *text_of(const char *path)
{
    static char text[8192];
    FILE *file = fopen(path, "r");
    if (!file)
        return "no such file";
    text[fread(text, 1, sizeof(text) - 1, file)] = '\0';
    fclose(file);
    return text;
}

#define HOLDS(path, text) REQUIRE(strcmp(text_of(path), text) == 0)

#endif
