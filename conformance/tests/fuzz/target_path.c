/* The paths that a simulated program names. */
#include "conformance/tests/fuzz/fuzz.h"
#include "sim/program/absolute_path.h"

#include <limits.h>

static bool run(const char *data, size_t size)
{
    char plain[PATH_MAX] = "", again[PATH_MAX] = "";
    if (!absolute_path_append(plain, data)) {
        PROMISE(strlen(data) + sizeof("/") > PATH_MAX);
        return false;
    }
    char *closed = mem_format("%s/", plain);
    PROMISE(*closed == '/' && !strstr(closed, "//") && !strstr(closed, "/./") &&
            !strstr(closed, "/../"));
    PROMISE(absolute_path_append(again, closed) && strcmp(again, plain) == 0);
    PROMISE(absolute_path_append(again, ".."));
    const char *last = absolute_path_below(again, plain);
    PROMISE(last && (!*plain || last == strrchr(plain, '/')));
    PROMISE(!*plain || !absolute_path_below(plain, again));
    free(closed);
    return true;
}

static void seed(const fuzz_seeds_t *seeds)
{
    fuzz_texts(seeds, (const char *[]){"/", "/dev//shm/./a/", "../../etc", "a/.../..b/..", NULL});
    fuzz_words(seeds, (const char *[]){"/..", "/.", NULL});
}

static const fuzz_target_t target = {"path", seed, run};
REGISTRY_ADD(fuzz_targets, target);
