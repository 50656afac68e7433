#include "sim/program/preload/mpi/real_function.h"

#include "sim/program/preload/stand_in.h"

#include <link.h>

static bool is_ours(void *function)
{
    Dl_info home, own;
    return dladdr(function, &home) && dladdr((void *)is_ours, &own) &&
           home.dli_fbase == own.dli_fbase;
}

static void *find_in_local_scopes(const char *name)
{
    for (const struct link_map *object = _r_debug.r_map; object; object = object->l_next) {
        void *handle = REAL(dlopen)(object->l_name, RTLD_LAZY | RTLD_NOLOAD),
             *function = handle ? dlsym(handle, name) : NULL;
        if (function && !is_ours(function))
            return function;
    }
    return NULL;
}

void *mpi_real_function(const char *name)
{
    rank_thread_t *thread = current_thread;
    current_thread = NULL;
    void *function = dlsym(RTLD_NEXT, name);
    if (!function)
        function = find_in_local_scopes(name);
    current_thread = thread;
    return function;
}

bool mpi_is_open_mpi(void)
{
    static bool asked, answer;
    if (!asked)
        answer = mpi_real_function("ompi_mpi_init");
    asked = true;
    return answer;
}
