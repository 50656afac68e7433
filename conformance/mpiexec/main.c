/* pmixsim-mpiexec becomes `pmixsim mpiexec`. It is a file of its own, and not a link to that
 * command, so that it works under any name that a user links it to. */
#include "conformance/system/exit_status.h"
#include "conformance/system/paths.h"
#include "conformance/system/valgrind.h"

#include <errno.h>
#include <pmixsim/mem.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    /* It would not follow us through the exec, and so pass a run that it has not seen. */
    if (is_under_valgrind())
        return refuse_command(
            mem_strdup("pmixsim: no program can be simulated under valgrind" VALGRIND_ADVICE));
    char **words = mem_array((size_t)argc + 2, sizeof(char *));
    words[0] = installed_path("bin/pmixsim");
    words[1] = "mpiexec";
    for (int i = 1; i < argc; i++)
        words[i + 1] = argv[i];
    execv(words[0], words);
    char *error = mem_format("pmixsim-mpiexec: cannot start %s: %s", words[0], strerror(errno));
    free(words[0]);
    free(words);
    return refuse_command(error);
}
