/* Our library and host give Open MPI what its own launcher does, and blame nobody for its ways. */
#include "conformance/tests/mpi/commands.h"

#define RUNTIME MPI_PROGRAMS "runtime "
#define STRICT RUN "--strict --nodes 2 "

TEST(a_rank_knows_its_application_its_neighbours_and_the_universe)
{
    assert_string_equal(shell(0, "echo 'nodes: [{name: \"n[1-2]\", slots: 2}]' >$T/c.yaml; " STRICT
                                 "$T/c.yaml -n 2 -- " RUNTIME "describe : -n 1 " RUNTIME
                                 "describe" SORTED),
                        "0: application 0, 2 on the node, universe 4\n"
                        "1: application 0, 2 on the node, universe 4\n"
                        "2: application 1, 1 on the node, universe 4\n");
}

TEST(the_variables_of_mpirun_are_set)
{
    assert_string_equal(shell(0, STRICT "-n 3 -- " RUNTIME "variables OMPI_COMM_WORLD_RANK "
                                        "OMPI_COMM_WORLD_SIZE OMPI_COMM_WORLD_LOCAL_RANK" SORTED),
                        "0 3 0\n1 3 1\n2 3 0\n");
}

TEST(an_abort_ends_the_job_with_its_code)
{
    shell(1, STRICT "-n 2 -- " RUNTIME "abort");
    assert_contains(shell_errors(),
                    "app:0-1 was killed by SIGKILL, for a PMIx_Abort with status 42");
}

TEST(spawned_applications_meet_their_parents)
{
    assert_string_equal(shell(0, STRICT "-n 1 -- " RUNTIME "spawn" SORTED),
                        "child 0 of application 0 meets 3\n"
                        "child 1 of application 1 meets 3\n"
                        "parent 0 of application 0 meets 3\n");
}

/* Open MPI 4.1 finalises without a PMIx_Disconnect, and aborts if it is told of that in time. */
TEST(ranks_connect_by_a_published_name_under_any_schedule)
{
    assert_contains(shell(0, STRICT "-n 2 --runs 6 -- " RUNTIME "connect"),
                    "peer 1 of application 0 meets 2");
}

TEST(a_script_gets_the_profile_openpmix_when_it_loads_open_mpi)
{
    assert_string_equal(
        shell(0, STRICT "-n 2 -- /usr/bin/python3 -c 'import os; from mpi4py import MPI; "
                        "print(MPI.COMM_WORLD.rank, os.environ[\"OMPI_COMM_WORLD_RANK\"])'" SORTED),
        "0 0\n1 1\n");
    assert_contains(shell_errors(), "\n  profile: openpmix\n");
}

TEST(openshmem_is_refused_by_name)
{
    shell(2, RUN "-n 2 -- /usr/bin/python3 -c 'import ctypes; ctypes.CDLL(\"liboshmem.so\")'");
    assert_contains(shell_errors(), "uses OpenSHMEM");
}
