#include "api/core/module.h"

#include <pmixsim/mem.h>
#include <pmixsim/module_layout.h>

#include <stdio.h>

#define ENV_LAYOUT "PMIXSIM_MODULE_LAYOUT"

/* The mark stands in `listener`, which every layout has and this library never calls. It is no
 * function's address, so it means the same to every copy of the library in a process. */
#define MARK ((pmix_server_listener_fn_t)1) /* NOLINT(performance-no-int-to-ptr) */

void pmixsim_mark_module(pmix_server_module_t *copy)
{
    copy->listener = MARK;
}

static bool layout_named(const char *release, module_layout_t *layout)
{
    static const char *const releases[] = {[MODULE_OF_6_1] = "6.1",
                                           [MODULE_OF_6_0] = "6.0",
                                           [MODULE_OF_5_0] = "5.0",
                                           [MODULE_OF_4_0] = "4.2"};
    for (*layout = 0; *layout < COUNT_OF(releases); ++*layout)
        if (strcmp(release, releases[*layout]) == 0)
            return true;
    fprintf(stderr, "pmixsim: " ENV_LAYOUT " is \"%s\", not 4.2, 5.0, 6.0 or 6.1\n", release);
    return false;
}

bool module_take(const pmix_server_module_t *given, pmix_server_module_t *taken)
{
    const char *release = getenv(ENV_LAYOUT);
    module_layout_t layout = MODULE_OF_4_0;
    *taken = (pmix_server_module_t){0};
    if (!given)
        return true;
    if (given->listener == MARK)
        layout = MODULE_OF_6_1;
    else if (release && release[0] && !layout_named(release, &layout))
        return false;
    *taken = module_import(layout, given);
    taken->listener = NULL;
    return true;
}
