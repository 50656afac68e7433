#include "sim/program/preload/interpreter.h"

#include "sim/program/preload/stand_in.h"
#include "sim/program/python.h"

bool interpreting;
/* A call site's address is that of its text. */
static map_t call_sites_by_place, call_sites;

bool interpreter_open(void)
{
    Dl_info home;
    void *entry = dlsym(RTLD_DEFAULT, "Py_BytesMain");
    interpreting = entry && python_is_named(program_invocation_name);
    if (interpreting && !image_has(entry) && dladdr(entry, &home))
        image_adopt(dlopen(home.dli_fname, RTLD_LAZY | RTLD_NOLOAD), true);
    return entry || !python_is_named(program_invocation_name);
}

/* For the `pmix` module: the calling thread's next calls are made at this place, or at none. */
STAND_IN void pmixsim_python_at(const char *place)
{
    char *call_site = place ? map_get(&call_sites_by_place, place, strlen(place)) : NULL;
    if (place && !call_site) {
        call_site = mem_format(" at %s", place);
        map_put(&call_sites_by_place, place, strlen(place), call_site);
        map_put(&call_sites, (const void *)&call_site, sizeof(call_site), call_site);
    }
    if (current_thread)
        current_thread->script_call_site = call_site;
}

const char *interpreter_call_site(const void *call_site)
{
    return map_get(&call_sites, (const void *)&call_site, sizeof(call_site)) ? call_site : "";
}

bool interpreter_begins_traceback(const char *line, size_t size)
{
    static const char heading[] = "Traceback (most recent call last):\n";
    return interpreting && size == strlen(heading) && memcmp(line, heading, size) == 0;
}

static bool is_extension_module(const char *path)
{
    const char *name = basename(path);
    return name != path && (strstr(name, ".cpython-") || strstr(name, ".abi3.so"));
}

/* The loader searches the paths of whoever called it, so this has to end in a jump. rules.mk sees
 * to that. */
STAND_IN void *dlopen(const char *path, int flags)
{
    if (interpreting && current_thread && path && is_extension_module(path))
        image_adopt(REAL(dlopen)(path, flags), false);
    return REAL(dlopen)(path, flags);
}
