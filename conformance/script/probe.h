/* C cases. A probe is a C function that a scenario runs as one step, `c: NAME`, in the processes
 * that the step names. It calls the library through `act->api` and records what it finds; it never
 * asserts, since a longjmp out of a fiber or a progress thread would wreck the run.
 *
 * `c: {name: NAME, with: DATUM, proc: PROCESS}` passes it PROBE_WITH and PROBE_PROC. What it puts
 * in `act->observation` can be matched by the step's `expect`.
 *
 * A finding quotes a call as it is written, and expectation files record that, so a name in it is
 * not to be changed lightly. `pmixsim reproduce` copies a probe's source, within the limits that
 * conformance/reproduce/source/README.md gives. */
#ifndef CONFORMANCE_SCRIPT_PROBE_H
#define CONFORMANCE_SCRIPT_PROBE_H

#include "conformance/script/verb.h"

enum { PROBE_NAME, PROBE_WITH, PROBE_PROC };

typedef struct {
    const char *name;
    void (*run)(act_t *act);
} probe_t;

#define PROBE(name)                                                                                \
    static void name(act_t *act);                                                                  \
    static const probe_t probe_##name = {#name, name};                                             \
    REGISTRY_ADD(probes, probe_##name);                                                            \
    static void name(act_t *act)

/* Each records a failure unless it holds, and yields whether it did. */
#define CHECK(condition, ...) probe_check(act, (condition), __FILE__, __LINE__, __VA_ARGS__)
/* The call gives one of the statuses that follow it. */
#define CHECK_STATUS(call, ...)                                                                    \
    probe_check_status(act, (call), #call, __FILE__, __LINE__,                                     \
                       (const pmix_status_t[]){__VA_ARGS__},                                       \
                       sizeof((pmix_status_t[]){__VA_ARGS__}) / sizeof(pmix_status_t))
/* Ends the probe, and makes the case unsupported. */
#define DECLINE(why)                                                                               \
    do {                                                                                           \
        probe_decline(act, why);                                                                   \
        return;                                                                                    \
    } while (0)
/* Ends the probe, and skips the case: the machine or the launch is unfit for it, or a legal answer
 * leaves nothing to check. */
#define SKIP(why)                                                                                  \
    do {                                                                                           \
        act->observation->unfit = true;                                                            \
        DECLINE(why);                                                                              \
    } while (0)
/* Declines if the library lacks the function. */
#define NEEDS(function)                                                                            \
    do {                                                                                           \
        if (!act->api->function)                                                                   \
            DECLINE("the library has no " #function);                                              \
    } while (0)

bool probe_check(act_t *act, bool holds, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(5, 6);
bool probe_check_status(act_t *act, pmix_status_t status, const char *call, const char *file,
                        int line, const pmix_status_t *allowed, size_t count);
void probe_decline(act_t *act, const char *why);

/* The process's own id. */
pmix_proc_t probe_self(const act_t *act);
/* Lets time pass, as for a callback that should not come. */
void probe_pause(act_t *act, vtime_t microseconds);
/* Waits up to `limit` for a latch, which a callback sets with probe_set_latch. False if it is not
 * set.
 */
bool probe_await(act_t *act, latch_t *latch, vtime_t limit);
void probe_set_latch(step_executor_t *executor, latch_t *latch);
/* Zeroed memory that lives as long as the process, for what a late callback might touch. */
void *probe_keep(act_t *act, size_t size) __attribute__((returns_nonnull));

#endif
