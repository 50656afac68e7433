#include "sim/program/preload/image/late_libraries.h"

#include "late_functions.h"
#include "sim/program/lazy_function.h"
#include "sim/program/preload/image/loader.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <pmixsim/mem.h>
#include <stdio.h>
#include <unistd.h>

extern int signgam __attribute__((weak));

object_list_t late_libraries;
int *libm_signgam = &signgam;

static const char *const sonames[] = {LAZY_LIBRARIES};

bool late_libraries_include(const object_t *object)
{
    for (size_t i = 0; object->soname && i < COUNT_OF(sonames); i++)
        if (strcmp(object->soname, sonames[i]) == 0)
            return true;
    return object->soname && strcmp(object->soname, LIBM_SO) == 0;
}

static _Noreturn void refuse(void)
{
    enum { EXIT_REFUSED = 2 };

    LIBC(dprintf)(STDERR_FILENO, "pmixsim: cannot load a library: %s\n", LIBC(dlerror)());
    LIBC(_exit)(EXIT_REFUSED);
    __builtin_unreachable();
}

void late_libraries_load(void)
{
    if (late_libraries.count)
        return;
    for (size_t i = 0; i < COUNT_OF(sonames); i++) {
        object_t *library = loader_open_shared(sonames[i]);
        if (!library)
            refuse();
        object_list_add(&late_libraries, library);
        /* Otherwise search.c has yet to list what the simulator needs. */
        if (simulator_object->needs.count)
            object_list_add(&simulator_object->needs, library);
    }
    libm_signgam = LIBC(dlsym)(RTLD_DEFAULT, "signgam");
}

static lazy_fn *find_function(const char *soname, const char *name)
{
    late_libraries_load();
    void *function = LIBC(dlsym)(object_with_soname(soname)->map, name);
    if (!function)
        refuse();
    return (lazy_fn *)function;
}

LAZY_FUNCTIONS(LAZY_FUNCTION)
