/* getopt, for each rank. */
#include "sim/program/preload/libc/libc.h"

#include <getopt.h>
#include <unistd.h>

/* getopt's state is private to the C library. So when another rank has used it in between, a
 * rank's calls since its scan began are made again. */
typedef struct {
    char *const *argv;
    char **original; /* their order before getopt permuted them */
    int *starts;     /* optind before each call */
    size_t calls;
} getopt_scan_t;

typedef struct {
    int argc;
    char *const *argv;
    const char *letters;
    const struct option *words;
    int *index;
    int (*next)(int, char *const *, const char *, const struct option *, int *);
} getopt_call_t;

static void release_scan(void *scan)
{
    free((void *)((getopt_scan_t *)scan)->original);
    free(((getopt_scan_t *)scan)->starts);
}

static int step(const getopt_call_t *parse)
{
    return parse->next(parse->argc, parse->argv, parse->letters, parse->words, parse->index);
}

static void catch_up(const getopt_scan_t *scan, const getopt_call_t *parse)
{
    int index = optind, saved_opterr = opterr;
    opterr = optind = 0;
    parse->next(1, parse->argv, parse->letters, NULL, NULL);
    if (scan->calls)
        memcpy((void *)parse->argv, (void *)scan->original, (size_t)parse->argc * sizeof(char *));
    for (size_t i = 0; i < scan->calls; i++) {
        optind = scan->starts[i];
        step(parse);
    }
    optind = index;
    opterr = saved_opterr;
}

static int next_option(const getopt_call_t *parse)
{
    static const part_kind_t kind = {sizeof(getopt_scan_t), release_scan};
    static const part_kind_t last_user = {sizeof(getopt_scan_t *), NULL};
    if (!current_thread)
        return step(parse);
    getopt_scan_t *scan = parts_get(&current_thread->rank->parts, &kind),
                  **last = parts_get(&runtime.parts, &last_user);
    if (scan->argv != parse->argv || !optind) {
        release_scan(scan);
        *scan = (getopt_scan_t){
            parse->argv, mem_copy((const void *)parse->argv, (size_t)parse->argc * sizeof(char *)),
            NULL, 0};
    }
    if (*last != scan)
        catch_up(scan, parse);
    *last = scan;
    *PUSH(scan->starts, scan->calls) = optind;
    int found = step(parse);
    scan->argv = found == -1 ? NULL : scan->argv;
    return found;
}

STAND_IN int getopt_long(int argc, char *const *argv, const char *letters,
                         const struct option *words, int *index)
{
    return next_option(&(getopt_call_t){argc, argv, letters, words, index, REAL(getopt_long)});
}

STAND_IN int getopt_long_only(int argc, char *const *argv, const char *letters,
                              const struct option *words, int *index)
{
    return next_option(&(getopt_call_t){argc, argv, letters, words, index, REAL(getopt_long_only)});
}

STAND_IN int getopt(int argc, char *const *argv, const char *letters)
{
    return getopt_long(argc, argv, letters, NULL, NULL);
}

/* What `getopt` is in strict POSIX. */
STAND_IN int __posix_getopt(int argc, char *const *argv, const char *letters)
{
    char *in_order = mem_format("+%s", letters);
    int found = getopt(argc, argv, in_order);
    free(in_order);
    return found;
}
