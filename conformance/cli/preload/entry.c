/* The command again, inside a program's process. Its words follow the program's name. */
#include "conformance/cli/commands.h"
#include "conformance/run/reexec.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/node/node.h"
#include "sim/program/preload/output.h"
#include "sim/program/preload/python/start.h"
#include "sim/program/preload/run/heap.h"
#include "sim/program/preload/stand_in.h"

#include <unistd.h>

static int run_command(int argc, char **argv, char **environment)
{
    reexec_restore_variables();
    node_prepare();
    int status = command_main(argc - 1, argv + 1);
#ifdef WITH_GCOV
    void __gcov_dump(void);
    __gcov_dump();
#endif
    /* The program's destructors are not for this process to run. */
    _exit(fflush(NULL) == 0 || status ? status : EXIT_REFUSED);
}

/* The C library's would run the program's constructors, and so is not called. It is ready without.
 */
STAND_IN int __libc_start_main(main_fn *main, int argc, char **argv, main_fn *init)
{
    heap_prepare();
    python_start_prepare();
    program_note_main(main, init);
    output_lend_streams(false);
    interpreter_open();
    return run_command(argc, argv, environ);
}
