/* pmixsim-mpiexec. Placements and exit statuses are those of Open MPI's mpirun(1). */
#include "conformance/tests/simulated/mpiexec/commands.h"

#define HOSTS "# two kinds\nbig slots=3 max_slots=4\n\nsmall slots=1\n"
#define CLUSTER "nodes: [{name: 'n[1-2]', slots: 2}, {name: n3, topology: 'core:3 pu:1'}]"

/* Runs it with the files `hosts` and `c.yaml`. */
static const char *mpiexec(int status, const char *before, const char *words)
{
    shell_file("hosts", HOSTS);
    shell_file("c.yaml", CLUSTER);
    char *command = mem_format(HERE "%s " MPIEXEC "%s" SORTED, before, words);
    const char *output = shell(status, command);
    free(command);
    return output;
}

TEST(ranks_are_placed_as_mpirun_places_them)
{
    static const char *const rows[][2] = {
        {"-n 2", "node1 node1"},
        {"", "node1 node1 node1 node1 node1 node1 node1 node1"},
        {"-H a,a,b", "a a b"},
        {"--host a:2,b:2 -np 3", "a a b"},
        {"-host 'n[1-2]:2' --map-by node", "n1 n2 n1 n2"},
        {"--host a,b -npernode 2", "a a b b"},
        {"--host a,b --oversubscribe -c 5", "a a a b b"},
        {"--hostfile hosts", "big big big small"},
        {"-machinefile hosts --map-by=node --np=4", "big small big big"},
        {"--hostfile hosts --map-by slot:OVERSUBSCRIBE -n7", "big big big big small small small"},
        {"--hostfile hosts --mca rmaps_base_oversubscribe 1 -n 5", "big big big big small"},
        {"--hostfile hosts --map-by ppr:1:node", "big small"},
        {"--hostfile hosts --host small", "small"},
        {"-H b -n 1 ./p nodes : -H a:2", "b a a"},
        {"-H a:2,b:2 -n 1 --map-by node ./p nodes : -n 2", "a b a"},
        {"c.yaml", "n1 n1 n2 n2 n3 n3 n3"},
        {"--cluster c.yaml --host n2:2,n1 --", "n2 n2 n1"},
        {"--cluster c.yaml --nodes 2 -n 5 --oversubscribe", "n1 n1 n1 n2 n2"},
        {"--nodes 2 -n 3", "node1 node1 node2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *words = mem_format("%s ./p nodes", rows[i][0]),
             *line = mem_format("%s\n", rows[i][1]);
        assert_string_equal(mpiexec(0, "", words), line);
        assert_string_equal(shell_errors(), "");
        free(line);
        free(words);
    }
}

TEST(a_host_file_may_be_saved_in_any_usual_way)
{
    static const char *const files[] = {"a slots=2\nb slots=1\n",
                                        "\xef\xbb\xbf"
                                        "a slots=2\r\nb slots=1",
                                        "a\ra\rb:1\r",
                                        "  a\tSLOTS = 1 # one\nb max-slots=1\na:1\n\n"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        shell_file("h", files[i]);
        assert_string_equal(mpiexec(0, "", "--hostfile h ./p nodes"), "a a b\n");
    }
    /* A host that is named once, with no count, has a slot for each core. */
    shell_file("h", "n3\n");
    assert_string_equal(mpiexec(0, "", "c.yaml --hostfile h ./p nodes"), "n3 n3 n3\n");
}

TEST(ranks_are_bound_as_asked)
{
    assert_string_equal(mpiexec(0, "", "-n 2 --map-by core --bind-to core ./p cpus"),
                        "0 hwloc:0-1\n1 hwloc:2-3\n");
    assert_string_equal(mpiexec(0, "", "-n 2 --map-by socket ./p cpus"),
                        "0 hwloc:0-7\n1 hwloc:8-15\n");
    assert_string_equal(mpiexec(0, "", "-n 1 -bind-to none ./p cpus"), "0 hwloc:0-15\n");
}

TEST(what_cannot_be_given_is_refused_by_name)
{
    static const char *const rows[][2] = {
        {"--map-by numa ./p", "--map-by numa: "},
        {"--map-by node:PE=2 ./p", "--map-by node:PE=2: "},
        {"--map-by ppr:2:socket ./p", "--map-by ppr:2:socket: "},
        {"--bind-to l3cache ./p", "--bind-to l3cache: "},
        {"--map-by socket --bind-to core ./p", "binds only to what it maps by"},
        {"--report-bindings ./p", "--report-bindings: unknown option"},
        {"-H a,b -n 3 ./p", "it needs 3, and its hosts have 2"},
        {"-n 9 --nooversubscribe ./p", "it needs 9, and its hosts have 8"},
        {"--hostfile hosts -H other ./p", "other is not in hosts"},
        {"--hostfile c.yaml ./p", "c.yaml:1: expected a number of slots"},
        {"--hostfile absent ./p", "absent: No such file"},
        {"--hostfile hosts --output hosts ./p", "would replace hosts"},
        {"c.yaml -H a ./p", "a is not a node of c.yaml"},
        {"-n 2 -n 3 ./p", "given twice"},
        {"--mca btl", "needs NAME VALUE"},
        {"-n 2", "no program"},
        {"-wdir absent ./p", "cannot start in"},
        {"./p : -x LD_LIBRARY_PATH=/ ./p", "one loader serves all ranks"},
        {"./absent", "does not exist"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_string_equal(mpiexec(2, "", rows[i][0]), "");
        assert_contains(shell_errors(), rows[i][1]);
    }
}

TEST(each_application_has_its_own_variables_and_folder)
{
    assert_string_equal(mpiexec(0, "A=outer PMIXSIM_OPTIONS='-x \"C=a b\"'",
                                "-n 1 -x A -x B=1=2 p variables A B C : "
                                "-n 1 -x A=own p variables A B C"),
                        "0 outer 1=2 a b\n1 own - a b\n");
    assert_string_equal(mpiexec(0, "mkdir sub; cp p sub/q;", "-n 1 -wdir sub ./q folder"),
                        "0 sub\n");
    assert_string_equal(mpiexec(0, "", "-n 1 -x A=inherited ./p spawns A"), "0 inherited\n");
}

TEST(ranks_find_their_places_in_the_variables_of_mpirun)
{
    assert_string_equal(
        mpiexec(0, "",
                "-H a:1,b:2 ./p variables OMPI_COMM_WORLD_RANK OMPI_COMM_WORLD_SIZE "
                "OMPI_COMM_WORLD_LOCAL_RANK OMPI_COMM_WORLD_LOCAL_SIZE OMPI_COMM_WORLD_NODE_RANK"),
        "0 0 3 0 1 0\n1 1 3 0 2 0\n2 2 3 1 2 1\n");
}

TEST(ranks_get_every_parameter_but_those_of_a_real_network)
{
    assert_string_equal(
        mpiexec(0, "OMPI_MCA_btl_tcp_if_include=lo",
                "-n 1 -mca coll ^han --gmca btl vader,self --mca pml ob1 ./p variables "
                "OMPI_MCA_coll OMPI_MCA_pml OMPI_MCA_btl OMPI_MCA_btl_tcp_if_include"),
        "0 ^han ob1 - -\n");
}

TEST(the_first_rank_to_fail_ends_the_job_with_its_status)
{
    static const struct {
        const char *words;
        int status;
        const char *said;
    } rows[] = {{"ends exit 77", 77, "app:1 exited with status 77"},
                {"ends signal 11", 139, "SIGSEGV"},
                {"ends abort 42", 42, "PMIx_Abort with status 42"},
                {"ends exit 0", 1, "app:1 exits without a PMIx_Finalize"},
                {"ends return 0", 1, "deadlock: app:0,2 waits in pause"},
                {"fails_in_turn", 12, "app:2 exited with status 12"}};

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *words = mem_format("-n 3 ./p %s", rows[i].words);
        mpiexec(rows[i].status, "", words);
        assert_contains(shell_errors(), rows[i].said);
        assert_contains(shell_errors(), "/pmixsim-mpiexec --seed 0 -n 3 ./p ");
        assert_true(!strstr(shell_errors(), "deadlock") == !strstr(rows[i].said, "deadlock"));
        free(words);
    }
    assert_string_equal(mpiexec(77, "", "-n 2 --tag-output ./p ends exit 77"),
                        "[app,0]<stdout>: 0 waits\n");
}

TEST(a_program_need_not_use_pmix)
{
    assert_string_equal(mpiexec(0, "", "-n 2 echo hello"), "hello\nhello\n");
    assert_string_equal(shell_errors(), "");
}

TEST(nothing_is_added_to_the_output)
{
    assert_string_equal(shell(0, MPIEXEC "-n 2 printf x"), "xx");
}

TEST(the_loader_gets_a_variable_that_is_for_it)
{
    assert_string_equal(mpiexec(0,
                                "sed -i 's/libpmix\\.so\\.2/libmine.so.2/' p; mkdir lib; "
                                "echo 'int unused;' | cc -shared -x c - -o lib/libmine.so.2;",
                                "-n 1 -x LD_LIBRARY_PATH=lib ./p nodes"),
                        "node1\n");
}

TEST(the_command_line_overrides_the_variable)
{
    assert_string_equal(
        mpiexec(0, "PMIXSIM_OPTIONS='--nodes 3\n-n 2 --seed 4'", "--nodes 2 --seed 5 ./p nodes"),
        "node1 node2\n");
    mpiexec(2, "PMIXSIM_OPTIONS='--seed $(touch ran)'",
            "./p nodes; status=$?; ls ran; (exit $status)");
    assert_contains(shell_errors(), "has a command in it");
    assert_contains(shell_errors(), "cannot access 'ran'");
    mpiexec(2, "PMIXSIM_OPTIONS=--sead", "./p nodes");
    assert_contains(shell_errors(), "(in PMIXSIM_OPTIONS)");
}

TEST(the_command_that_a_failure_prints_repeats_it)
{
    shell(0, HERE "PMIXSIM_OPTIONS=\"-x 'A=b c' --seed 3\" " MPIEXEC
                  "-n 2 ./p ends exit 3 2>first; sh -c \"$(sed -n 's/^  replay: //p' first)\" "
                  "2>second; test $? = 3 && cmp first second");
}

TEST(a_report_is_written_only_if_it_is_asked_for)
{
    json_t *report = shell_json(0, HERE MPIEXEC "--format json --output r -n 2 ./p ends exit 3 "
                                                ">/dev/null; cat r");
    assert_int_equal(json_integer_value(json_object_get(
                         json_array_get(json_object_get(report, "cases"), 0), "exit_status")),
                     3);
    assert_contains(shell_errors(), "app:1 exited with status 3");
}

TEST(tests_that_explore_side_by_side_each_keep_their_replay)
{
    assert_string_equal(mpiexec(0, "", "-n 2 ./p races"), "found\n");
    assert_string_equal(
        shell(0, HERE "export PMIXSIM_OPTIONS='--runs 200'; for t in a b; do (" MPIEXEC
                      "-n 2 ./p races $t 2>$t; echo $?) >$t.out & done; wait; cat a.out b.out; "
                      "for t in a b; do cd /; $(sed -n 's/^  replay: //p' $T/$t); done; "
                      "cd $T; jq -r '.program.command[2]' *.replay.json | sort"),
        "missed\n5\nmissed\n5\nmissed\nmissed\na\nb\n");
}

TEST(an_exploration_shows_one_run_and_keeps_a_skip)
{
    assert_string_equal(mpiexec(0, "PMIXSIM_OPTIONS='--runs 5 --faults'", "-n 2 ./p nodes"),
                        "node1 node1\n");
    assert_string_equal(shell_errors(), "");
    assert_string_equal(shell(0, HERE MPIEXEC "--runs 5 -n 2 ./p ends exit 77; echo $?; ls"),
                        "0 waits\n77\np\n");
}

TEST(a_computation_is_stopped_only_by_a_timeout_that_is_given)
{
    mpiexec(1, "", "--timeout 1 -n 1 ./p computes");
    assert_contains(shell_errors(), "was stopped by the watchdog");
}

TEST(it_answers_probes_under_any_name)
{
    assert_string_equal(shell(0, "ln -s $BUILD/bin/pmixsim-mpiexec $T/mpirun; $T/mpirun --version"),
                        "pmixsim-mpiexec " PMIXSIM_VERSION "\n");
    assert_contains(shell(0, "pmixsim-mpiexec -h"), "--map-by POLICY");
}
