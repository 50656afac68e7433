/* A mutant is our library or host with one rule broken. The suite must catch each.
 *
 * It is written as wrappers around the real functions: `pmix_own_api` for the library, and
 * `real_host` for the slots of the host's module. */
#ifndef CONFORMANCE_TESTS_MUTANT_H
#define CONFORMANCE_TESTS_MUTANT_H

#include "conformance/tests/play.h"

typedef struct {
    const char *name;
    const char *cases; /* a pattern: one of these must not pass */
    void (*mutate)(pmix_api_t *api, pmix_server_module_t *host);
} mutant_t;

extern pmix_server_module_t real_host;

/* The body sets members of `api` and `host`. It runs before each case, so it may reset state. */
#define MUTANT(name, cases)                                                                        \
    static void name(pmix_api_t *api, pmix_server_module_t *host);                                 \
    static const mutant_t mutant_##name = {#name, cases, name};                                    \
    REGISTRY_ADD(mutants, mutant_##name);                                                          \
    static void name(pmix_api_t *api, pmix_server_module_t *host)

/* Zeroed memory that lives until the case has ended. */
void *mutant_keep(size_t size) __attribute__((returns_nonnull));
/* A shallow copy of the infos without those that have `key`. It lives until the case has ended. */
infos_t mutant_without(const pmix_info_t *info, size_t ninfo, const char *key);

#endif
