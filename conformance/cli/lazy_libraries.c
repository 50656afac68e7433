/* Most commands never call hwloc or zlib, nor libyaml before they enter a program, and loading
 * these is a quarter of their start. So the executable is linked with this in their place. */
#include "conformance/system/exit_status.h"
#include "lazy_functions.h"
#include "sim/program/lazy_function.h"

#include <dlfcn.h>
#include <pmixsim/mem.h>

static lazy_fn *find_function(const char *soname, const char *name)
{
    /* hwloc's plugins look for it among the global symbols. */
    void *library = dlopen(soname, RTLD_LAZY | RTLD_GLOBAL),
         *function = library ? dlsym(library, name) : NULL;
    if (!function)
        quick_exit(refuse_command(mem_format("pmixsim: cannot load a library: %s", dlerror())));
    return (lazy_fn *)function;
}

LAZY_FUNCTIONS(LAZY_FUNCTION)
