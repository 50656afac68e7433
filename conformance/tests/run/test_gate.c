/* A gate sees every regression: --write-expect, and the `observed` of a known failure. */
#include "conformance/run/observed.h"
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#define UPDATE " --expect e --write-expect e > out; "

/* Runs the command in $T. There `rows A B` writes r.yaml from the document of that name, with A for
 * ARG1 and B for ARG2. So does `keeps` write v.yaml, and `two` and `waits` write s.yaml. */
static const char *gate(int status, const char *command)
{
    static const char *const templates[][2] = {{"rows", "r.yaml"},
                                               {"keeps", "v.yaml"},

                                               {"two", "s.yaml"},
                                               {"waits", "s.yaml"}};
    bytes_t script = {0};
    for (size_t i = 0; i < COUNT_OF(templates); i++) {
        const char *name = templates[i][0];
        shell_file(name, DOCUMENT(name));
        bytes_print(&script, "%s() { sed \"s/ARG1/$1/; s/ARG2/$2/\" %s > %s; }; ", name, name,
                    templates[i][1]);
    }
    bytes_print(&script, "cd $T; %s", command);
    const char *output = shell(status, script.data);
    free(script.data);
    return output;
}

TEST(an_update_from_some_rows_does_not_widen_an_entry)
{
    shell_file("e", DOCUMENT("row one fails"));
    assert_string_equal(gate(0, "rows SUCCESS NOT_FOUND; "
                                "pmixsim run r.yaml --case r/one" UPDATE
                                "pmixsim run r.yaml --shard 1/2" UPDATE "cat e"),
                        DOCUMENT("row one updated"));
    gate(1, "rows SUCCESS NOT_FOUND; pmixsim run r.yaml --shard 1/2 --write-expect e; "
            "rows SUCCESS TIMEOUT; pmixsim run r.yaml --expect e");
}

TEST(an_update_from_some_rows_keeps_what_is_known_of_the_others)
{
    for (const char *const *glob = (const char *const[]){"r", "r/*", NULL}; *glob; glob++) {
        char *command = mem_format("echo '- {case: \"%s\", verdict: fail, reason: why}' > e; "
                                   "rows NOT_FOUND SUCCESS; pmixsim run r.yaml --case r/one" UPDATE
                                   "pmixsim run r.yaml --expect e",
                                   *glob);
        assert_contains(gate(0, command), "1 known, 0 new");
        free(command);
    }
}

TEST(a_whole_update_keeps_reasons_and_other_cases_and_drops_what_is_mended)
{
    shell_file("e", DOCUMENT("out of date"));
    assert_string_equal(gate(0, "rows SUCCESS TIMEOUT; keeps right; "
                                "pmixsim run r.yaml v.yaml" UPDATE "cp e first; "
                                "pmixsim run r.yaml v.yaml" UPDATE "cmp e first && cat e"),
                        DOCUMENT("up to date"));
}

TEST(an_update_under_a_named_profile_leaves_the_others_alone)
{
    gate(0, "rows SUCCESS NOT_FOUND; pmixsim run r.yaml --write-expect e; "
            "rows NOT_FOUND SUCCESS; pmixsim run r.yaml --profile standard" UPDATE
            "pmixsim run r.yaml --profile standard --expect e && "
            "rows SUCCESS NOT_FOUND && pmixsim run r.yaml --expect e");
}

TEST(an_update_keeps_the_verdicts_of_a_flaky_case)
{
    shell_file("e", DOCUMENT("flaky"));
    assert_contains(gate(0, "keeps right; "
                            "pmixsim run v.yaml" UPDATE "cat e"),
                    "[pass, fail]");
}

TEST(a_known_failure_that_fails_in_another_way_exits_1_and_says_how)
{
#define RECORDED "keeps old; pmixsim run v.yaml --write-expect e > out; "
    gate(0, RECORDED "sed -i '1i # moved down' v.yaml; pmixsim run v.yaml --expect e --seed 9");
    const char *text = gate(1, RECORDED "keeps new; pmixsim run v.yaml --expect e");
    assert_contains(text, "problem:  k has the wrong value");
    assert_contains(text, "it fails in another way\n"
                          "  now: lookup [k]: SUCCESS, values {k: \"new\"}, elapsed <time>\n"
                          "  was: lookup [k]: SUCCESS, values {k: \"old\"}, elapsed <time>\n");
    gate(1,
         RECORDED "keeps new; pmixsim run v.yaml --format json > j; pmixsim report j --expect e");
    gate(0,
         RECORDED "keeps new; sed -i 's/old\\\\\"}, e.*>/.../' e; pmixsim run v.yaml --expect e");
    gate(0, RECORDED "keeps new; sed -i /^..observed/d e; pmixsim run v.yaml --expect e");
}

/* `ends V N` writes a case that has N wrong steps, and then the first again, which wants V. */
#define ENDS                                                                                       \
    "ends() { { echo 'jobs: [{namespace: a}]'; echo steps:; seq -f '- lookup: k%g' $2; "           \
    "echo \"- {lookup: k1, expect: $1}\"; } > s.yaml; }; "

TEST(a_further_wrong_step_is_seen_though_it_adds_no_line)
{
    gate(0, ENDS "ends SUCCESS 1; pmixsim run s.yaml --write-expect e; "
                 "ends NOT_FOUND 1; pmixsim run s.yaml --expect e");
    assert_contains(gate(1, ENDS "ends NOT_FOUND 1; pmixsim run s.yaml --write-expect e > out; "
                                 "ends SUCCESS 1; pmixsim run s.yaml --expect e"),
                    "it fails at more steps: 2, and the file expects 1");
    assert_contains(gate(1, ENDS "ends NOT_FOUND 30; pmixsim run s.yaml --write-expect e > out; "
                                 "ends SUCCESS 30; pmixsim run s.yaml --format json > j; "
                                 "pmixsim report j --expect e"),
                    "31, and the file expects 30");
    gate(0, ENDS "ends NOT_FOUND 1; pmixsim run s.yaml --write-expect e; ends SUCCESS 1; "
                 "pmixsim run s.yaml" UPDATE "grep 'wrong_steps: 2' e");
    gate(0, ENDS "ends NOT_FOUND 1; pmixsim run s.yaml --write-expect e; ends SUCCESS 1; "
                 "sed -i /wrong_steps/d e; pmixsim run s.yaml --expect e");
}

TEST(a_step_that_was_mended_cannot_break_again_unseen)
{
    gate(1, "two SUCCESS; pmixsim run s.yaml --write-expect e; "
            "two NOT_FOUND; pmixsim run s.yaml" UPDATE "grep -q '\\[j\\]' e && exit 3; "
            "two SUCCESS; pmixsim run s.yaml --expect e");
}

TEST(too_early_is_another_failure_than_too_late)
{
    gate(1, "waits 0s..1s; pmixsim run s.yaml --write-expect e; "
            "pmixsim run s.yaml --expect e || exit 3; waits 3s..4s; pmixsim run s.yaml --expect e");
}

/* A launcher's messages hold pids, and may or may not have come by the time that a rank dies. */
TEST(the_targets_output_is_left_out_of_a_steps_line)
{
    json_t *lines = json_array();
    finding_t findings[] = {
        {.step = "fence", .observed = "TERMINATED: died of SIGSEGV" OUTPUT_FOLLOWS "[n1:4711] bad"},
        {.step = "fence", .observed = "TERMINATED: died of SIGSEGV"}};
    observed_add(lines, &(outcome_t){.verdict = VERDICT_CRASH,
                                     .findings = findings,
                                     .finding_count = COUNT_OF(findings)});
    assert_int_equal(json_array_size(lines), 1);
    assert_string_equal(json_at(lines, "0"), "fence: TERMINATED: died of SIGSEGV");
    json_decref(lines);
}

TEST(what_differs_from_run_to_run_is_left_out)
{
    json_t *lines = json_array();
    observed_add(
        lines, &(outcome_t){
                   .verdict = VERDICT_CRASH,
                   .reason = "b at 0x7ffd12345678 after 1.5s with 0x00ff\n"
                             "a in /var/tmp/pmixsim.Ab3dE9/0 (cases/put/probes.c:7)" OUTPUT_FOLLOWS
                             "noise"});
    assert_int_equal(json_array_size(lines), 2);
    assert_string_equal(json_at(lines, "0"), "a in <folder>/0");
    assert_string_equal(json_at(lines, "1"), "b at <address> after <time> with 0x00ff");
    json_decref(lines);
}

TEST(three_dots_stand_for_any_text)
{
    assert_true(observed_matches("a...c...c", "abcc") && observed_matches("...", ""));
    assert_true(observed_matches("tool....,x", "tool.42,x"));
    assert_false(observed_matches("a...c...c", "abc") || observed_matches("a", "ab") ||
                 observed_matches("ab...b", "ab"));
}
