/* Spawning and aborting real processes. */
#include "conformance/tests/real/commands.h"

#define WITH_MPI(name) "cc $T/" name ".c $(pkg-config --cflags --libs ompi-c) -o $T/" name " && "

TEST(steps_spawn_a_program_and_hear_how_it_ended)
{
    shell_file("s.yaml", DOCUMENT("spawns"));
    const char *command =
        FILE_OF("say", "#!/bin/sh\necho \"$1 $WORD $(pwd -P) $PMIX_RANK\" >$T/said$PMIX_RANK\n"
                       "exit $((PMIX_RANK * 5))") FILL_IN_FOLDER PMIXSIM
        "run $T/s.yaml --library $LIBRARY >&2 && cat $T/said0 $T/said1";
    assert_string_equal(shell(0, command), "one two /usr 0\none two /usr 1\n");
}

TEST(open_mpi_spawns_a_job_and_talks_to_it)
{
    const char *command =
        FILE_OF("family.c",
                "#include <mpi.h>\n#include <stdio.h>\n"
                "int main(int argc, char **argv) {\n"
                "  MPI_Comm other; int word = 0, rank;\n"
                "  MPI_Init(&argc, &argv); MPI_Comm_get_parent(&other);\n"
                "  MPI_Comm_rank(MPI_COMM_WORLD, &rank);\n"
                "  if (other == MPI_COMM_NULL) {\n"
                "    MPI_Comm_spawn(argv[0], MPI_ARGV_NULL, 2, MPI_INFO_NULL, 0, MPI_COMM_WORLD,\n"
                "                   &other, MPI_ERRCODES_IGNORE);\n"
                "    word = 40 + rank; MPI_Send(&word, 1, MPI_INT, rank, 0, other);\n"
                "  } else {\n"
                "    MPI_Recv(&word, 1, MPI_INT, rank, 0, other, MPI_STATUS_IGNORE);\n"
                "    printf(\"child %d got %d\\n\", rank, word);\n"
                "  }\n"
                "  MPI_Comm_disconnect(&other); return MPI_Finalize();\n}") WITH_MPI("family")
            PMIXSIM
        "run -n 2 --nodes 2 --library $LIBRARY -- $T/family >$T/out && grep ^child $T/out | sort";
    assert_string_equal(shell(0, command), "child 0 got 40\nchild 1 got 41\n");
}

TEST(a_program_that_was_started_directly_exits_with_the_status_of_its_abort)
{
    shell(9, FILE_OF("quit.c", "#include <pmix.h>\nint main(void) {\n"
                               "  PMIx_Init(NULL, NULL, 0); PMIx_Abort(9, \"no fuel\", NULL, 0);\n"
                               "  return 0;\n}") "cc $T/quit.c -Iapi/include -L$BUILD/lib "
                                                 "-Wl,-rpath,$BUILD/lib -lpmix -o $T/quit && "
                                                 "timeout 20 $T/quit");
    assert_contains(shell_errors(), "called PMIx_Abort with status 9: \"no fuel\"");
}
