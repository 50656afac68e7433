/* A mutant is a library or our host with one rule broken. The suite must catch each.
 *
 * It is written as wrappers around the real functions: `real_api` for the library, and `real_host`
 * for the slots of the host's module.
 *
 * A MUTANT, of the first generation, goes wrong every time, and runs on the simulator. A
 * DEEP_MUTANT, of the second, goes wrong only at the n-th call, past a size or count, after another
 * operation, or in one of a call's two forms. It stands in a file FAMILY/deep_*.c, and also runs
 * wrapped round a real libpmix. So it uses only `real_api`, `real_host`, the data functions and
 * what is declared here, and keeps what changes in MUTANT_STATE. */
#ifndef CONFORMANCE_TESTS_MUTANTS_MUTANT_H
#define CONFORMANCE_TESTS_MUTANTS_MUTANT_H

#include "conformance/tests/support/simulate.h"

#include <pmixsim/module_layout.h>

typedef struct {
    const char *name;
    const char *cases; /* patterns, parted by spaces: one of their cases must not pass */
    void (*mutate)(pmix_api_t *api, pmix_server_module_t *host);
    bool deep;
    const char *file;
} mutant_t;

extern pmix_api_t real_api;
extern pmix_server_module_t real_host;

#define MUTANT_OF(name, cases, deep)                                                               \
    static void name(pmix_api_t *api, pmix_server_module_t *host);                                 \
    static const mutant_t mutant_##name = {#name, cases, name, deep, __FILE__};                    \
    REGISTRY_ADD(mutants, mutant_##name);                                                          \
    static void name(pmix_api_t *api, pmix_server_module_t *host)

/* The body sets members of `api` and `host`. It runs before each case, outside any process. */
#define MUTANT(name, cases) MUTANT_OF(name, cases, false)
#define DEEP_MUTANT(name, cases) MUTANT_OF(name, cases, true)

/* A mutant whose host does not get the directive `key`. Its file has a variable `dropped`, and a
 * function SLOT_without that passes on every other directive. */
#define SLOT_IGNORES(slot, name, key, cases)                                                       \
    MUTANT(slot##_ignores_##name, cases)                                                           \
    {                                                                                              \
        dropped = key;                                                                             \
        host->slot = slot##_without;                                                               \
    }

/* The calling rank's or daemon's own object of that type, which starts zeroed. A mutant has one. */
#define MUTANT_STATE(type) ((type *)mutant_state(sizeof(type)))
void *mutant_state(size_t size) __attribute__((returns_nonnull));

/* Zeroed memory that lives until the case has ended. */
void *mutant_keep(size_t size) __attribute__((returns_nonnull));
/* A shallow copy of the infos without those that have `key`. It lives until the case has ended. */
infos_t mutant_without(const pmix_info_t *info, size_t ninfo, const char *key);
/* A shallow copy of the infos, in which no string is longer than `most`. It lives as long. */
pmix_info_t *mutant_cut_strings(const pmix_info_t *info, size_t count, size_t most);

/* For what runs mutants, and supplies mutant_state and mutant_keep: the library with the mutant's
 * fault, which replaces any earlier one. `layout` is that of the modules that it will be given. */
pmix_api_t mutant_apply(const mutant_t *mutant, const pmix_api_t *library, module_layout_t layout);

#endif
