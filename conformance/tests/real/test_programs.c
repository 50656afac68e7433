/* The programs of scenarios/programs, compiled against Debian's OpenPMIx, do the same under
 * Debian's mpirun as on the simulator. */
#include "conformance/tests/real/commands.h"

#define MPIRUN                                                                                     \
    "TMPDIR=$T timeout -k 5 60 mpirun.openmpi --allow-run-as-root --oversubscribe --bind-to none " \
    "--quiet --mca oob_tcp_if_include lo --mca odls_base_sigkill_timeout 0 -n 4"
#define SIMULATOR PMIXSIM "run -n 4 --profile openpmix --"

typedef struct {
    const char *name, *line;
    int mpirun_status; /* that of the rank that failed */
} example_t;

static const example_t examples[] = {
    {"callbacks", "rank 3 timed out with nothing pending\n", 0},
    {"direct_modex", "rank 3 reaches rank 1 at port 5001\n", 0},
    {"events", "rank 2 heard of step 20 from rank 2\n", 0},
    {"exit_status", "rank 3 will exit with 3\n", 3},
    {"globals", "rank 3 leaves with 218\n", 0},
    {"libc_state", "rank 1: verbose 2, label r1, then input\n", 0},
    {"objects", "rank 3: constructed thrown-by-3 square-9\n", 0},
    {"polling", "rank 2 found port-7, from rank 0\n", 0},
    {"query", "the table has 4 processes, and was released\n", 0},
    {"spawn", "child 1 was told to sweep\n", 0},
    {"threads", "rank 1: sum 90, main thread has 1000\n", 0},
    {"wireup", "4 ranks are wired up\n", 0},
};

/* Valid until the next command. */
static const char *sorted_output(const char *starter, const example_t *example, int status)
{
    char command[512];
    snprintf(
        command, sizeof(command),
        "%s $BUILD/tests/real/programs/%s </dev/null >$T/out; s=$?; LC_ALL=C sort $T/out; exit $s",
        starter, example->name);
    return shell(status, command);
}

static void runs_alike(void **state)
{
    const example_t *example = *state;
    char real[4096];
    snprintf(real, sizeof(real), "%s", sorted_output(MPIRUN, example, example->mpirun_status));
    assert_contains(real, example->line);
    assert_string_equal(sorted_output(SIMULATOR, example, example->mpirun_status != 0), real);
}

TEST_GROUP(programs_run_alike)
{
    struct CMUnitTest tests[COUNT_OF(examples)];
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        tests[i] =
            (struct CMUnitTest){examples[i].name, runs_alike, NULL, NULL, (void *)&examples[i]};
    return cmocka_run_group_tests_name("programs", tests, NULL, NULL);
}

/* Debian's binding prints lines of its own, which may run into the script's. */
#define EXCHANGE_UNDER(starter)                                                                    \
    starter " /usr/bin/python3 scenarios/programs/exchange.py </dev/null >$T/out || exit; grep "   \
            "-o 'rank [0-9].*' $T/out | LC_ALL=C sort"

TEST(a_script_prints_the_same_with_debians_python_binding)
{
    char *real = mem_strdup(shell(0, EXCHANGE_UNDER("PYTHONPATH= " MPIRUN)));
    assert_contains(real, "rank 3 gets label (0, {'value': 'worker-0', 'val_type': 3})\n");
    assert_contains(real, "rank 2 heard of step [20] from rank 2\n");
    assert_string_equal(shell(0, EXCHANGE_UNDER(SIMULATOR)), real);
    free(real);
}

TEST(every_program_is_compared)
{
    bytes_t names = {0};
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        bytes_print(&names, "%s\n", examples[i].name);
    assert_string_equal(shell(0, "LC_ALL=C ls scenarios/programs | sed -n 's/\\.c\\(pp\\)\\?$//p'"),
                        names.data);
    free(names.data);
}
