/* Most commands never call hwloc, and loading it with the libraries that it needs is a sixth of
 * their start. So the executable is linked with this in its place. */
#include "conformance/system/exit_status.h"

#include <dlfcn.h>
#include <pmixsim/mem.h>

/* Made by rules.mk: HWLOC_SONAME, and HWLOC_FUNCTIONS, which lists those that we call. */
#include "hwloc_functions.h"

/* hwloc takes and returns only integers and pointers, which are passed alike. */
#define PARAMETERS void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h
typedef void *hwloc_fn(PARAMETERS);

static hwloc_fn *find_in_hwloc(const char *name)
{
    /* Its plugins look for it among the global symbols. */
    void *library = dlopen(HWLOC_SONAME, RTLD_LAZY | RTLD_GLOBAL),
         *function = library ? dlsym(library, name) : NULL;
    if (!function)
        quick_exit(refuse_command(mem_format("pmixsim: cannot load hwloc: %s", dlerror())));
    return (hwloc_fn *)function;
}

#define FORWARD(name)                                                                              \
    __attribute__((visibility("hidden"))) void *name(PARAMETERS)                                   \
    {                                                                                              \
        static hwloc_fn *_Atomic real;                                                             \
        if (!real)                                                                                 \
            real = find_in_hwloc(#name);                                                           \
        return real(a, b, c, d, e, f, g, h);                                                       \
    }

HWLOC_FUNCTIONS(FORWARD)
