/* The simulator runs a program from inside that program's own process. So a command whose cases
 * have one starts again in there, with the simulator preloaded. */
#ifndef CONFORMANCE_RUN_REEXEC_H
#define CONFORMANCE_RUN_REEXEC_H

#include "conformance/run/run_options.h"
#include "conformance/suite/suite.h"

#include <jansson.h>

/* conformance/front enters a program in the same way. */
#define QUERY_PERSONALITY 0xffffffff
#define PRELOADED_OBJECT "libexec/libpmixsim-preload.so"
/* The C library's allocator keeps seven freed blocks of a size at hand, which suits one process.
 * Here thousands of ranks free theirs in step. Merging them would miss the cache, so it keeps as
 * many as it can. Its fast bins would only put off merging the rest. */
#define ALLOCATOR_TUNABLES "glibc.malloc.tcache_count=65535:glibc.malloc.mxfast=0"

/* Call it before any output is opened. If the cases have just one program among them, it does not
 * return. Otherwise it returns NULL, or what is wrong, which the caller frees. */
char *reexec_enter(const options_t *options, const suite_t *suite);
/* The same for a command line that names just a program, before its scenario is made, which is a
 * tenth of a small run. If anything is wrong it returns, and reexec_enter will say what. */
void reexec_enter_early(const options_t *options);
/* In the new process, takes away the variables that were only for its loader. */
void reexec_restore_variables(void);

/* Whether the case has a program that this process is not inside. */
bool reexec_is_needed(const options_t *options, const case_t *one);
/* Has a process of that program run the suite's case number `index`. Returns its result, or NULL.
 */
json_t *reexec_delegate(const options_t *options, const suite_t *suite, size_t index, FILE *trace);

/* In such a process: which case to run, and where its result and trace go. */
typedef struct {
    size_t index;
    int results; /* for child_send */
    FILE *trace; /* may be NULL */
} delegation_t;

bool reexec_is_delegate(delegation_t *delegation);

#endif
