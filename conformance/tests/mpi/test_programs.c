/* Unmodified MPI programs give what they give under mpirun. */
#include "conformance/tests/mpi/commands.h"

TEST(a_token_goes_round_the_ranks_of_several_nodes)
{
    assert_string_equal(shell(0, RUN "-n 8 --nodes 2 -- " MPI_PROGRAMS "ring" SORTED),
                        "rank 0 of 8 on node1: token 8, sum 28\n"
                        "rank 7 of 8 on node2: token 8, sum 28\n");
}
