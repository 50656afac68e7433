#include "conformance/tests/mutants/wrapper/wrapper.h"

#include "conformance/tests/mutants/mutant.h"
#include "sim/host/quirks.h"

#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

REGISTRY_DECLARE(mutants);

pmix_api_t wrapper_api;

/* A real process takes part in one case. */
void *mutant_keep(size_t size)
{
    return mem_array(1, size);
}

void *mutant_state(size_t size)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static void *state;
    pthread_mutex_lock(&lock);
    if (!state)
        state = mutant_keep(size);
    pthread_mutex_unlock(&lock);
    return state;
}

void pmixsim_list_mutants(void)
{
    const mutant_t *mutant;
    REGISTRY_EACH (mutants, mutant)
        if (mutant->deep)
            printf("%s %s\n", mutant->name, mutant->cases);
    fflush(stdout);
}

static _Noreturn void give_up(const char *problem, const char *detail)
{
    fprintf(stderr, "mutant: %s: %s\n", problem, detail);
    _exit(2);
}

static const mutant_t *mutant_named(const char *name)
{
    const mutant_t *mutant;
    REGISTRY_EACH (mutants, mutant)
        if (strcmp(mutant->name, name) == 0)
            return mutant;
    give_up("there is no such deep mutant", name);
}

/* This runs before the wrapper's own symbols become global, so the library's come first. Its calls
 * of its own functions then stay unchanged, as they do on the simulator. */
__attribute__((constructor)) static void wrap(void)
{
    const char *name = getenv("PMIXSIM_MUTANT"), *path = getenv("PMIXSIM_MUTANT_LIBRARY");
    if (!name || !path)
        return;
    void *handle = dlopen(path, RTLD_LAZY | RTLD_GLOBAL);
    if (!handle)
        give_up("cannot load the library", dlerror());
    pmix_api_t library;
#define RESOLVE(function) library.function = (__typeof__(function) *)dlsym(handle, #function);
    PMIX_FUNCTIONS(RESOLVE)
    if (!library.PMIx_Get_version)
        give_up("this is not a PMIx library", path);
    wrapper_api =
        mutant_apply(mutant_named(name), &library, quirks_of(library.PMIx_Get_version()).module);
    /* A mutant cannot supply what the library lacks. */
#define WITHHOLD(function) wrapper_api.function = library.function ? wrapper_api.function : NULL;
    PMIX_FUNCTIONS(WITHHOLD)
}
