/* Most commands never call hwloc or zlib, nor libyaml before they enter a program, and loading
 * these is a quarter of their start. So the executable is linked with this in their place. */
#include "conformance/system/exit_status.h"
#include "lazy_functions.h"

#include <dlfcn.h>
#include <pmixsim/mem.h>

/* They take and return only integers and pointers, which are passed alike. */
#define PARAMETERS void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h
typedef void *lazy_fn(PARAMETERS);

static lazy_fn *find_function(const char *soname, const char *name)
{
    /* hwloc's plugins look for it among the global symbols. */
    void *library = dlopen(soname, RTLD_LAZY | RTLD_GLOBAL),
         *function = library ? dlsym(library, name) : NULL;
    if (!function)
        quick_exit(refuse_command(mem_format("pmixsim: cannot load a library: %s", dlerror())));
    return (lazy_fn *)function;
}

#define FORWARD(soname, name)                                                                      \
    __attribute__((visibility("hidden"))) void *name(PARAMETERS)                                   \
    {                                                                                              \
        static lazy_fn *_Atomic real;                                                              \
        if (!real)                                                                                 \
            real = find_function(soname, #name);                                                   \
        return real(a, b, c, d, e, f, g, h);                                                       \
    }

LAZY_FUNCTIONS(FORWARD)
