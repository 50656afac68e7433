/* Open MPI's files and shared memory stay inside the run. */
#include "conformance/tests/mpi/commands.h"

#define RUN_AND_LIST                                                                               \
    "cd $T; mkdir tmp; TMPDIR=$T/tmp " RUN "-n 4 --nodes 2 -- " MPI_PROGRAMS "node | sort; "       \
    "find . -mindepth 1 | sort"
#define FOUND                                                                                      \
    "0: 2 on the node, sum 1, next 1\n1: 2 on the node, sum 1, next 2\n"                           \
    "2: 2 on the node, sum 5, next 3\n3: 2 on the node, sum 5, next 0\n./ranks\n./tmp\n"

TEST(shared_windows_and_files_work_and_leave_nothing_behind)
{
    assert_string_equal(shell(0, RUN_AND_LIST), FOUND);
}

TEST(so_does_the_shared_memory_transport)
{
    assert_string_equal(shell(0, "export OMPI_MCA_btl=self,vader,tcp; " RUN_AND_LIST), FOUND);
}
