/* Linked to a real libpmix, which supplies every other function. A put does what its key says. */
#include <pmix.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

pmix_status_t PMIx_Put(pmix_scope_t scope, const char key[], pmix_value_t *val)
{
    if (strcmp(key, "crash") == 0) {
        fputs("about to crash\n", stderr);
        raise(SIGSEGV);
    }
    if (strcmp(key, "crash-server") == 0)
        kill(getppid(), SIGKILL);
    if (strcmp(key, "flood") == 0)
        for (;;)
            puts("flood");
    if (strcmp(key, "work") != 0)
        for (;;)
            pause();
    return PMIX_SUCCESS;
}
