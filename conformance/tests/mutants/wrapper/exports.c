/* The wrapper's functions. Each is indirect, so dlsym gives the table's entry, even a NULL one. */
#include "conformance/tests/mutants/wrapper/wrapper.h"

#define EXPORT(name)                                                                               \
    __attribute__((used)) static __typeof__(name) *resolve_##name(void)                            \
    {                                                                                              \
        return wrapper_api.name;                                                                   \
    }                                                                                              \
    __typeof__(name)(exported_##name) __asm__(#name) __attribute__((ifunc("resolve_" #name)));

PMIX_FUNCTIONS(EXPORT)
