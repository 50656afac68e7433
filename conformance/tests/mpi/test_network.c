/* Open MPI's transport on the virtual network. */
#include "conformance/tests/mpi/commands.h"

TEST(large_messages_cross_within_a_node_and_between_nodes)
{
    assert_string_equal(shell(0, RUN "-n 3 --nodes 2 -- " MPI_PROGRAMS "exchange"),
                        "0 wrong\n0 wrong\n0 wrong\n");
}
