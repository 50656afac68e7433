/* A job of several applications, and pmixsim-mpiexec, on real targets. */
#include "conformance/tests/real/commands.h"

#define LAUNCHED "$BUILD/tests/real/launched"
#define ON_LIBRARY "timeout -k 5 60 pmixsim-mpiexec --library $LIBRARY "

TEST(a_real_target_runs_several_applications_as_one_job)
{
    static const char *const targets[] = {"--library $LIBRARY", "--launcher mpirun"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        char *command =
            mem_format("OMPI_MCA_oob_tcp_if_include=lo " PMIXSIM "run %s -n 2 -- " LAUNCHED
                       " numbers '\\:' : " LAUNCHED " numbers b >$T/out && sort $T/out",
                       targets[i]);
        assert_string_equal(shell(0, command),
                            "0 of 3: app 0 :\n1 of 3: app 0 :\n2 of 3: app 1 b\n");
        free(command);
    }
}

TEST(mpiexec_leaves_real_ranks_their_choice_of_network)
{
    assert_string_equal(shell(0, "OMPI_MCA_btl_tcp_if_include=lo " ON_LIBRARY
                                 "-n 1 --mca btl self " LAUNCHED
                                 " variables OMPI_MCA_btl OMPI_MCA_btl_tcp_if_include"),
                        "0 self lo\n");
}

TEST(mpiexec_gives_real_ranks_their_variables_and_folders_and_has_their_status)
{
    assert_string_equal(shell(0, "mkdir $T/sub; " ON_LIBRARY "-n 1 -x A=b " LAUNCHED
                                 " variables A : -n 1 -wdir $T/sub " LAUNCHED
                                 " folder >$T/out && sort $T/out"),
                        "0 b\n1 sub\n");
    shell(42, ON_LIBRARY "-n 2 " LAUNCHED " ends abort 42");
}
