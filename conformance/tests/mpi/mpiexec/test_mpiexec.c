/* pmixsim-mpiexec with Open MPI's programs, by itself and under CTest. */
#include "conformance/tests/mpi/commands.h"

#define MPIEXEC "timeout -k 5 60 pmixsim-mpiexec "
#define ENDINGS MPI_PROGRAMS "endings "

TEST(applications_share_a_world_whatever_was_set_for_a_real_machine)
{
    assert_string_equal(
        shell(0, MPIEXEC
              "--allow-run-as-root --oversubscribe --mca btl vader,self --mca plm isolated "
              "--mca btl_tcp_if_include lo --mca oob_tcp_if_include lo --host a:1,b:1 " ENDINGS
              "passes 0 : --host b " ENDINGS "passes 0" SORTED),
        "rank 0 of 3 in app 0\nrank 1 of 3 in app 0\nrank 2 of 3 in app 1\n");
    assert_string_equal(shell_errors(), "");
}

/* As Open MPI 4.1's mpirun exits, which does not itself end a deadlock. */
TEST(it_exits_as_mpirun_does)
{
    shell(77, MPIEXEC "-n 3 " ENDINGS "exit 77");
    shell(1, MPIEXEC "-n 2 " ENDINGS "exit 0");
    shell(42, MPIEXEC "-n 2 " ENDINGS "abort 42");
    shell(139, MPIEXEC "-n 2 " ENDINGS "signal 11");
    shell(1, MPIEXEC "-n 2 " ENDINGS "waits 0");
    assert_contains(shell_errors(), "deadlock: ");
}
