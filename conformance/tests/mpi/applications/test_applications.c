/* Packaged programs, and programs in each language, run as they do under mpirun. */
#include "conformance/tests/mpi/commands.h"

#define ON_TWO_NODES "-n 4 --nodes 2 -- "
#define FEATURES MPI_PROGRAMS "features "
/* Runs it in $T/1 and $T/2, which must end up the same. Its input is $T/in. */
#define TWICE(before, arguments)                                                                   \
    "touch $T/in; for run in 1 2; do mkdir $T/$run; cd $T/$run; " before RUN                       \
    "--seed 7 --trace trace " arguments                                                            \
    " <../in >out || exit; done; test -s trace && diff -rq ../1 . && "

TEST(hpcc_verifies_every_section_and_repeats)
{
    /* The example, with a smaller matrix. */
    shell_file("hpccinf.txt",
               "\n\nHPL.out\n8\n1\n64\n1\n16\n0\n1\n2\n2\n16."
               "0\n1\n2\n1\n4\n1\n2\n1\n1\n1\n1\n1\n1\n2\n64\n0\n0\n1\n8\n\n0\n64\n0\n16\n");
    assert_string_equal(
        shell(0, TWICE("cp ../hpccinf.txt .; ",
                       ON_TWO_NODES "hpcc") "grep -E "
                                            "'^(Success|HPL_N|MPIRandomAccess(_LCG)?_Errors)=|_("
                                            "Gflops|GUPs)=(0$|-|inf|nan)' hpccoutf.txt"),
        "Success=1\nHPL_N=64\nMPIRandomAccess_LCG_Errors=0\nMPIRandomAccess_Errors=0\n");
}

/* The example in MUMPS's guide, whose solution is 1 to 5. */
TEST(a_packaged_fortran_solver_solves_and_repeats)
{
    assert_string_equal(
        shell(0, "cp /usr/lib/mumps/input_simpletest_real $T/in; " TWICE(
                     "", ON_TWO_NODES
                     "/usr/lib/mumps/dsimpletest") "awk '/Solution is/ { for (i = 3; i <= NF; i++) "
                                                   "printf \"%.6f \", $i }' out"),
        "1.000000 2.000000 3.000000 4.000000 5.000000 ");
}

TEST(an_mpi4py_script_has_threads_windows_and_children_and_repeats)
{
    assert_string_equal(shell(0, "cp conformance/tests/mpi/applications/objects.py $T; " TWICE(
                                     "", "-n 3 -- /usr/bin/python3 ../objects.py") "cat out"),
                        "[(0, {'from': 2}), (1, {'from': 2})] 2 ['child 0', 'child 1']\n");
}

TEST(each_rank_has_its_own_static_objects_streams_and_exceptions)
{
    assert_string_equal(
        shell(0, "unset OMP_NUM_THREADS; " TWICE("", "-n 3 -- " MPI_PROGRAMS "objects") "sort out"),
        "error of rank 0, sum 60\nerror of rank 1, sum 3c\nerror of rank 2, sum 60\n");
}

TEST(a_team_of_several_threads_is_refused_unless_it_is_limited)
{
    shell(2, "OMP_NUM_THREADS=2 " RUN "-n 2 -- " MPI_PROGRAMS "objects");
    assert_contains(shell_errors(), "starts an OpenMP team of several threads at objects.cpp:");
    assert_contains(
        shell(0, "OMP_NUM_THREADS=2 OMP_THREAD_LIMIT=1 " RUN "-n 2 -- " MPI_PROGRAMS "objects"),
        "sum 60");
}

TEST(fortran_has_its_bindings_units_and_stop_codes)
{
    assert_string_equal(
        shell(0, "echo 7 >$T/in; " TWICE("", "-n 2 -- " MPI_PROGRAMS "bindings 0") "sort out"),
        "rank 0 has 28\nrank 1 has 28\n");
    shell(3, "echo 7 | timeout -k 5 60 pmixsim-mpiexec -n 2 " MPI_PROGRAMS "bindings 3");
    assert_contains(shell_errors(), "STOP 3");
}

TEST(the_less_common_parts_of_mpi_work_across_nodes)
{
    assert_string_equal(
        shell(
            0,
            "cd $T; " RUN ON_TWO_NODES FEATURES
            "profiling active passive dynamic file collectives persistent intercommunicator ports"),
        "profiling\nactive\npassive\ndynamic\nfile\ncollectives\npersistent\nintercommunicator\npor"
        "ts\n");
}

TEST(a_program_with_threads_has_windows_within_a_node)
{
    assert_string_equal(shell(0, RUN "-n 3 -- " FEATURES "threads active passive dynamic"),
                        "threads\nactive\npassive\ndynamic\n");
}

TEST(a_fatal_error_ends_the_job_with_its_class)
{
    enum { ERR_RANK = 6 };

    shell(ERR_RANK, "timeout -k 5 60 pmixsim-mpiexec -n 3 " FEATURES "error");
    assert_contains(shell_errors(), "MPI_ERR_RANK");
}
