#include "conformance/targets/link/wrap.h"

#include <pmix_common.h>
#include <pmixsim/mem.h>

char **wrap_command(const char *wrapper, const char *const *argv)
{
    char **words = NULL;
    if (wrapper && *wrapper) {
        /* No shell stays between the host and its process, and `env` takes NAME=VALUE. */
        char *script = mem_format("exec env %s \"$@\"", wrapper);
        words = PMIx_Argv_copy((char *[]){"/bin/sh", "-c", script, "sh", NULL});
        free(script);
    }
    for (; *argv; argv++)
        PMIx_Argv_append_nosize(&words, *argv);
    return words;
}
