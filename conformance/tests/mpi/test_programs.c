/* Unmodified MPI programs give what they give under mpirun. */
#include "conformance/tests/mpi/commands.h"

TEST(a_token_goes_round_the_ranks_of_several_nodes)
{
    assert_string_equal(shell(0, RUN "-n 8 --nodes 2 -- " MPI_PROGRAMS "ring" SORTED),
                        "rank 0 of 8 on node1: token 8, sum 28\n"
                        "rank 7 of 8 on node2: token 8, sum 28\n");
}

/* A message for each would make a run's time grow with the square of a node's ranks. */
TEST(ranks_learn_their_neighbours_addresses_without_a_message)
{
    assert_string_equal(shell(0, RUN "-n 8 --trace $T/trace -- " MPI_PROGRAMS "ring >/dev/null && "
                                     "jq -r 'select(.event == \"send\").message' $T/trace | "
                                     "grep -x -e get -e commit | sort -u"),
                        "commit\n");
}
