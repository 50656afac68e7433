/* Ctrl-C, and output that cannot be written, while scenarios, programs and scripts run. */
#include "conformance/tests/simulated/commands.h"

#define WIREUP "$BUILD/tests/programs/wireup"
#define INTERRUPT "$PWD/conformance/tests/support/interrupt "
#define SPINNER                                                                                    \
    "printf '#include <unistd.h>\\nint main(void) { if (!chdir(\"/\")) for (;;); }' | "            \
    "cc -x c - -o $T/spin; "

static void assert_interrupted(const char *before, const char *arguments)
{
    char *command = mem_format("%s" INTERRUPT "%s", before, arguments);
    assert_string_equal(shell(0, command), "alone: 130\ngroup: 130\n");
    free(command);
}

TEST(ctrl_c_leaves_nothing_of_scenarios)
{
    assert_interrupted("", "1 run lesson:1 --repeat 1000000 --trace trace");
    assert_interrupted("", "3 check 'spawn.*' --jobs 2 --repeat 1000000 --write-expect known");
    assert_interrupted("", "3 explore lesson:1 --jobs 2 --runs 10000000 --save saved");
}

TEST(ctrl_c_leaves_nothing_of_programs)
{
    assert_interrupted(SPINNER, "1 run -n 2 --trace trace -- $T/spin");
    assert_interrupted(SPINNER, "2 run -n 2 --repeat 2 -- $T/spin");
    assert_interrupted("", "3 explore -n 4 --jobs 2 --runs 10000000 -- " WIREUP);
}

TEST(ctrl_c_leaves_nothing_of_scripts)
{
    assert_interrupted("echo 'while True: pass' >$T/spin.py; ",
                       "1 run -n 2 -- /usr/bin/python3 $T/spin.py");
}

TEST(a_program_whose_output_is_lost_ends_with_an_error)
{
    const char *const rows[][2] = {
        {RUN "-n 2 -- /bin/echo a >/dev/full", "standard output: No space"},
        {RUN "-n 2 --repeat 2 -- /bin/echo a >/dev/full", "standard output: No space"},
        {RUN "-n 2 -- /bin/echo a >&-", "standard output: Bad file"},
        {RUN "-- /usr/bin/python3 -c 'print(1)' >/dev/full", "standard output: No space"},
        {"{ " RUN "--timeout 600 -- yes; echo $? >$T/s; } | true; exit $(cat $T/s)",
         "standard output: Broken pipe"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        shell(2, rows[i][0]);
        assert_contains(shell_errors(), rows[i][1]);
    }
}

TEST(a_trace_of_several_programs_is_whole_or_not_at_all)
{
    assert_string_equal(shell(0, "cd $T; for p in /bin/true " WIREUP
                                 "; do echo \"{nodes: [n], jobs: [{namespace: a, "
                                 "ranks: 8, program: [$p]}]}\" >${p##*/}.yaml; done; echo old >t; "
                                 "(ulimit -f 8; " RUN
                                 "*.yaml --trace t >/dev/null); echo $?; cat t t.*.part; " RUN
                                 "*.yaml --trace t >/dev/null && grep -q PMIx_Fence t"),
                        "2\nold\n");
}

TEST(an_output_that_would_replace_the_program_is_refused_by_its_name)
{
    shell(2, "cd $T; cp /bin/true app; pmixsim run --output app -- ./app");
    assert_contains(shell_errors(), "would replace ./app,");
}

/* As a program does that expects its caller to have opened a descriptor for its log. */
TEST(what_a_program_writes_to_our_descriptors_is_no_result)
{
    const char *const commands[] = {"run -n 2 --repeat 2 -- ./logger",
                                    "explore -n 2 --runs 2 -- ./logger",
                                    "run logger.yaml true.yaml"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        shell_file("logger.c", "#include <unistd.h>\n"
                               "int main(void) {\n"
                               "  for (int fd = 3; fd < 10; fd++) write(fd, \"{}\\n\", 3);\n"
                               "  return 7;\n"
                               "}\n");
        shell_file("logger.yaml", "jobs: [{namespace: a, program: [./logger]}]");
        shell_file("true.yaml", "jobs: [{namespace: a, program: [/bin/true]}]");
        char *command = mem_format("cd $T; cc -w logger.c -o logger; pmixsim %s 2>&1", commands[i]);
        assert_contains(shell(1, command), "status 7");
        free(command);
    }
}
