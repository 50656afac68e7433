/* What a command line asks for happens, or the exit status says that it did not. */
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

/* Runs the command in $T, where s.yaml has the cases `good` and `bad/r`. */
static const char *beside_cases(int status, const char *command)
{
    shell_file("s.yaml", DOCUMENT("good and bad"));
    char *whole = mem_format("cd $T; %s", command);
    const char *output = shell(status, whole);
    free(whole);
    return output;
}

static void assert_refused(const char *const (*calls)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(beside_cases(2, calls[i][0]), "");
        assert_contains(shell_errors(), calls[i][1]);
    }
}

TEST(a_name_that_chooses_nothing_is_refused)
{
    static const char *const calls[][2] = {
        {"pmixsim run s.yaml --case good --case bda/r", "did you mean \"bad/r\""},
        {"pmixsim explore s.yaml --case good --case bad", "name one, as in bad/r"},
        {"pmixsim explain s.yaml --case good --case Good", "did you mean \"good\""},
        {"pmixsim run s.yaml --case good --case bad/r --exclude bad", "left out"},
        {"pmixsim run s.yaml --exclude bda", "\"bda\" matches no case"},
        {"pmixsim check put --case put.reserved-key/prefix --case group.rank", "left out"},
        {"pmixsim list requirements put nothing", "match \"nothing\""}};
    assert_refused(calls, COUNT_OF(calls));
    shell(0, "pmixsim check put.reserved-key --exclude 'group.*'");
}

TEST(a_scenario_of_a_folder_whose_link_is_broken_is_not_passed_over)
{
    beside_cases(0, "ln -s gone .#s.yaml; ln -s gone other; pmixsim run . --case good");
    beside_cases(2, "ln -s gone moved.yaml; pmixsim run . --case good");
    assert_contains(shell_errors(), "moved.yaml: cannot read it");
}

TEST(an_option_that_can_have_no_effect_is_refused)
{
    static const char *const calls[][2] = {
        {"pmixsim check --library l.so --seed 0", "a real target has no seed"},
        {"pmixsim check --launcher l --strategy both", "--strategy is for the simulator"},
        {"pmixsim check --library l.so --launcher l", "two targets"},
        {"pmixsim check --library l.so --listen here", "--listen needs --launcher"},
        {"pmixsim check --dvm d", "--dvm needs --launcher"},
        {"pmixsim check --client-library l.so", "needs --library or --launcher"},
        {"pmixsim check --strategy both", "--strategy needs --runs"},
        {"pmixsim check --runs 2 --repeat 2", "does not go with --repeat"},
        {"pmixsim check --trace $T/t --jobs 2", "does not go with --jobs"},
        {"pmixsim check --faults", "it is for: explore"},
        {"pmixsim run lesson:1 --binds host", "does not go with \"run\""},
        {"pmixsim run lesson:1 --timeout 1", "--timeout is for programs and real targets"},
        {"pmixsim explore lesson:1 --timeout 1", "--timeout is for programs and real targets"},
        {"pmixsim run lesson:1 --tag-output", "no chosen case has one"},
        {"pmixsim run lesson:1 --format html --name x", "--name has no place"},
        {"pmixsim run --replay r.json --seed 0", "does not go with --replay"},
        {"pmixsim run --replay r.json --jobs 2", "does not go with --jobs"},
        {"pmixsim explain --case group.rank -n 2", "--ranks is for a program"},
        {"pmixsim explain scopes --trace $T/t", "--trace has no effect on a table"},
        {"pmixsim explain put.reserved-key --seed 1", "--seed has no effect on a requirement"},
        {"pmixsim list lessons --exclude scopes", "--exclude has no effect"},
        {"pmixsim list schema --binds host", "--binds has no effect"},
        {"pmixsim list schema --format tap", "comes as json"},
        {"pmixsim check put --expect a --expect b", "given twice, as \"a\" and as \"b\""},
        {"pmixsim run -n 1 --ranks 2 -- true", "--ranks is given twice"},
        {"pmixsim chek --seed 1", "did you mean \"check\""}};
    assert_refused(calls, COUNT_OF(calls));
    shell(0, "pmixsim run lesson:1 --seed 1 --seed 1 --jobs 1 --trace $T/t");
}

TEST(the_target_has_its_given_name_in_every_format)
{
    shell(0, "for f in text json junit tap html markdown; do pmixsim check group.rank "
             "--name Zebra --format $f | grep -q Zebra || exit 1; done");
}

#define SHARDS                                                                                     \
    "cd $T; for i in 1 2 3; do pmixsim check put.reserved-key commit --shard $i/3 --format json "  \
    "> $i; done; "

TEST(a_report_that_lacks_a_shard_is_written_and_exits_2)
{
    assert_contains(shell(2, SHARDS "pmixsim report 3 1"), " passed");
    assert_contains(shell_errors(), "lacks shard 2/3 ");
    shell(2, SHARDS "pmixsim report 1 2 2");
    shell(2, SHARDS "pmixsim report 1 2 --format json > part; pmixsim report part");
    shell(2, SHARDS "pmixsim check fence --shard 3/3 --format json > 3; pmixsim report 1 2 3");
    shell(0, SHARDS "pmixsim report 1 2 --format json > part; pmixsim report 3 part > merged && "
                    "pmixsim check put.reserved-key commit | cmp - merged");
    shell(2, SHARDS "sed -i 's/\"of\": 3/\"of\": 2/' 3; pmixsim report 3");
    assert_contains(shell_errors(), "3: shard: each of \"parts\"");
}

TEST(report_reads_the_array_that_it_wrote)
{
    shell(0, "cd $T; for p in manual standard; do pmixsim check commit --profile $p --format json "
             "> $p; done; pmixsim report manual standard --format json > both && "
             "for f in text json html; do pmixsim report both --format $f > again && "
             "pmixsim report manual standard --format $f | cmp - again || exit 1; done");
    shell(2, "cd $T; echo '[]' > none; pmixsim report none");
    shell(2, "cd $T; echo '[[]]' > nested; pmixsim report nested");
    assert_contains(shell_errors(), "nested: run 1: ");
}
