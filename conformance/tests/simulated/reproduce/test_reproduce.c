/* `pmixsim reproduce`: its files, built and run on the simulator. */
#include "conformance/tests/simulated/commands.h"
#include "sim/scenario/yaml/loader.h"

#define WRITE "pmixsim reproduce $T/s.yaml --output $T/case.c "
/* The last command is the one that the file opens with. */
#define BUILD_AND_RUN                                                                              \
    " && cc -Wall -Wextra -Werror $T/case.c -o $T/case -Iapi/include -I$BUILD/include "            \
    "-L$BUILD/lib -Wl,-rpath,$BUILD/lib -lpmix && cd $T && "                                       \
    "timeout 60 $(sed -n 's/^ \\* *\\(pmixsim run .*\\)/\\1/p' case.c)"

TEST(every_kind_of_step_passes_and_a_series_stays_short)
{
    shell_file("s.yaml", DOCUMENT("steps"));
    shell(0, WRITE
          "&& grep -q '^ \\* *prterun -n 3' $T/case.c && ! grep -q item99 $T/case.c" BUILD_AND_RUN);
}

TEST(matchers_agree_with_the_table_of_patterns)
{
    loader_t loader = {0};
    bytes_t text = {0};
    const ynode_t *rows = yaml_read_file(&loader, "sim/tests/test_pattern.yaml", NULL);
    bytes_print(&text, "jobs: [{namespace: app}]\nsteps:\n");
    for (size_t i = 0; i < rows->count; i++) {
        const char *row[3];
        for (size_t n = 0; n < COUNT_OF(row); n++)
            row[n] = loader_own(&loader, free, yaml_dump(rows->items[i]->items[n]));
        bytes_print(&text,
                    "  - put: {key: k%zu, value: %s}\n"
                    "  - {get: k%zu, expect: {value: {all_of: [%s, {not: %s}]}}}\n",
                    i, row[0], i, row[1], row[2]);
    }
    shell_file("s.yaml", text.data);
    shell(0, WRITE BUILD_AND_RUN);
    free(text.data);
    loader_release(&loader);
}

TEST(what_goes_wrong_is_told_with_its_step)
{
    static const char *const rows[][3] = {
        {"status", "FAIL: app:1, step 2: line ", "the call gave PMIX_ERR_NOT_FOUND"},
        {"value", "FAIL: app:1, step 2: line ", "to match has(\"k\", is_text(\"w\"))"},
        {"hang", "FAIL: app:1, step 2: ", "it hangs"},
        {"outcomes", ", step 2: ", "the outcomes do not come in the numbers expected"},
        {"declined", "NOT JUDGED: app:1, step 2: ", "declined with PMIX_ERR_NOT_FOUND"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command = mem_format(WRITE "--case s/%s%s 2>&1", rows[i][0], BUILD_AND_RUN);
        shell_file("s.yaml", DOCUMENT("wrong"));
        const char *said = shell(1, command);
        assert_contains(said, rows[i][1]);
        assert_contains(said, rows[i][2]);
        free(command);
    }
}

TEST(a_case_opens_with_its_statement_source_and_report)
{
    const char *file = shell(0, "pmixsim reproduce lookup.partial-data/nb --profile standard");
    assert_contains(file, "When some keys are found they are returned");
    assert_contains(file, " * Source: manual PMIx_Lookup");
    assert_contains(file, " * See https://github.com/openpmix/openpmix/issues/3364\n");
    assert_contains(file, "pmixsim run --profile standard -n 1 -- ./case\n");
    assert_contains(file, "rc = PMIx_Lookup_nb(WORDS(\"j\", \"k\"), NULL, 0, on_lookup, got);");
}

TEST(what_cannot_be_written_is_refused_and_leaves_no_file)
{
    static const char *const rows[][2] = {
        {"--case s/large", "s/large cannot be written as C: it has more than 1000 processes"},
        {"--case s/both", "one process takes steps in two sequences that run side by side"},
        {"--case s/range", "\"app:0-${next}\" has a variable in a list of ranks"},
        {"", "stands for 3 cases, and a C file holds one; choose with --case:\n  s/large"},
        {"put", "reproduce takes one case, row or scenario file"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *command =
            mem_format(WRITE "%s; status=$?; test ! -e $T/case.c && exit $status", rows[i][0]);
        shell_file("s.yaml", DOCUMENT("refused"));
        shell(2, command);
        assert_contains(shell_errors(), rows[i][1]);
        free(command);
    }
}

TEST(a_host_serves_several_nodes_jobs_and_faults)
{
    shell_file("s.yaml", DOCUMENT("hosted"));
    shell(0, WRITE "&& ! grep -q upcall_allocate $T/case.c" BUILD_AND_RUN);
}

TEST(what_a_host_was_given_is_checked)
{
    shell_file("s.yaml", DOCUMENT("wrong upcall"));
    const char *said = shell(1, WRITE BUILD_AND_RUN " 2>&1");
    assert_contains(said, "FAIL: a:0, step 1: ");
    assert_contains(said, "last_upcall(\"publish\")");
}

TEST(what_a_host_cannot_do_is_refused)
{
    static const char *const rows[][2] = {
        {"partition", "nodes on one machine cannot be cut off from each other"},
        {"logged", "it looks at what pmixsim's own host has logged"},
        {"added", "it needs a host that can add members to a group"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        shell_file("s.yaml", DOCUMENT("beyond a host"));
        char *command = mem_format(WRITE "--case s/%s", rows[i][0]);
        shell(2, command);
        assert_contains(shell_errors(), rows[i][1]);
        free(command);
    }
}
