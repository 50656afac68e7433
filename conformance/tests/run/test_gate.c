/* A gate sees every regression: --write-expect, and the `observed` of a known failure. */
#include "conformance/run/observed.h"
#include "conformance/tests/support/shell.h"

/* `rows A B` writes a case whose rows `one` and `two` want those statuses of a lookup that finds
 * nothing. `keeps V` writes one that wants "right" and gets V. */
#define SCENARIOS                                                                                  \
    "cd $T; rows() { printf 'id: r\\njobs: [{namespace: a}]\\n"                                    \
    "rows: [{name: one, want: %s}, {name: two, want: %s}]\\n"                                      \
    "steps: [{lookup: [k], expect: \"${want}\"}]\\n' $1 $2 > r.yaml; }; "                          \
    "keeps() { printf 'id: v\\njobs: [{namespace: a}]\\nsteps:\\n- publish: {data: {k: %s}}\\n"    \
    "- {lookup: [k], expect: {values: {k: right}, elapsed: 0s..1s}}\\n' $1 > v.yaml; }; "
#define UPDATE " --expect e --write-expect e > out; "
#define ENTRY(id, reason)                                                                          \
    "- case: " id "\n  verdict: [fail]\n  reason: " reason                                         \
    "\n  observed: \"lookup [k]: NOT_FOUND\"\n  wrong_steps: 1\n"

TEST(an_update_from_some_rows_does_not_widen_an_entry)
{
    assert_string_equal(shell(0,
                              SCENARIOS "rows SUCCESS NOT_FOUND; "
                                        "echo '- {case: r/one, verdict: fail, reason: why}' > e; "
                                        "pmixsim run r.yaml --case r/one" UPDATE
                                        "pmixsim run r.yaml --shard 1/2" UPDATE "cat e"),
                        ENTRY("\"r/one\"", "why"));
    shell(1, SCENARIOS "rows SUCCESS NOT_FOUND; pmixsim run r.yaml --shard 1/2 --write-expect e; "
                       "rows SUCCESS TIMEOUT; pmixsim run r.yaml --expect e");
}

TEST(an_update_from_some_rows_keeps_what_is_known_of_the_others)
{
    for (const char *const *glob = (const char *const[]){"r", "r/*", NULL}; *glob; glob++) {
        char *command = mem_format("%s echo '- {case: \"%s\", verdict: fail, reason: why}' > e; "
                                   "rows NOT_FOUND SUCCESS; pmixsim run r.yaml --case r/one" UPDATE
                                   "pmixsim run r.yaml --expect e",
                                   SCENARIOS, *glob);
        assert_contains(shell(0, command), "1 known, 0 new");
        free(command);
    }
}

TEST(a_whole_update_keeps_reasons_and_other_cases_and_drops_what_is_mended)
{
    assert_string_equal(shell(0,
                              SCENARIOS "rows SUCCESS TIMEOUT; keeps right; "
                                        "echo '[{case: r, verdict: hang, reason: why}, "
                                        "{case: v, verdict: fail, reason: mended}, "
                                        "{case: away, verdict: skip, reason: elsewhere}]' > e; "
                                        "pmixsim run r.yaml v.yaml" UPDATE "cp e first; "
                                        "pmixsim run r.yaml v.yaml" UPDATE "cmp e first && cat e"),
                        ENTRY("r", "why") "- case: away\n  verdict: [skip]\n  reason: elsewhere\n");
}

TEST(an_update_under_a_named_profile_leaves_the_others_alone)
{
    shell(0, SCENARIOS "rows SUCCESS NOT_FOUND; pmixsim run r.yaml --write-expect e; "
                       "rows NOT_FOUND SUCCESS; pmixsim run r.yaml --profile standard" UPDATE
                       "pmixsim run r.yaml --profile standard --expect e && "
                       "rows SUCCESS NOT_FOUND && pmixsim run r.yaml --expect e");
}

TEST(an_update_keeps_the_verdicts_of_a_flaky_case)
{
    assert_contains(shell(0, SCENARIOS "keeps right; "
                                       "echo '- {case: v, verdict: [pass, fail], reason: r}' > e; "
                                       "pmixsim run v.yaml" UPDATE "cat e"),
                    "[pass, fail]");
}

TEST(a_known_failure_that_fails_in_another_way_exits_1_and_says_how)
{
#define RECORDED SCENARIOS "keeps old; pmixsim run v.yaml --write-expect e > out; "
    shell(0, RECORDED "sed -i '1i # moved down' v.yaml; pmixsim run v.yaml --expect e --seed 9");
    const char *text = shell(1, RECORDED "keeps new; pmixsim run v.yaml --expect e");
    assert_contains(text, "problem:  k has the wrong value");
    assert_contains(text, "it fails in another way\n"
                          "  now: lookup [k]: SUCCESS, values {k: \"new\"}, elapsed <time>\n"
                          "  was: lookup [k]: SUCCESS, values {k: \"old\"}, elapsed <time>\n");
    shell(1,
          RECORDED "keeps new; pmixsim run v.yaml --format json > j; pmixsim report j --expect e");
    shell(0,
          RECORDED "keeps new; sed -i 's/old\\\\\"}, e.*>/.../' e; pmixsim run v.yaml --expect e");
    shell(0, RECORDED "keeps new; sed -i /^..observed/d e; pmixsim run v.yaml --expect e");
}

/* `ends V N` writes a case that has N wrong steps, and then the first again, which wants V. */
#define ENDS                                                                                       \
    "cd $T; ends() { { echo 'jobs: [{namespace: a}]'; echo steps:; seq -f '- lookup: k%g' $2; "    \
    "echo \"- {lookup: k1, expect: $1}\"; } > s.yaml; }; "

TEST(a_further_wrong_step_is_seen_though_it_adds_no_line)
{
    shell(0, ENDS "ends SUCCESS 1; pmixsim run s.yaml --write-expect e; "
                  "ends NOT_FOUND 1; pmixsim run s.yaml --expect e");
    assert_contains(shell(1, ENDS "ends NOT_FOUND 1; pmixsim run s.yaml --write-expect e > out; "
                                  "ends SUCCESS 1; pmixsim run s.yaml --expect e"),
                    "it fails at more steps: 2, and the file expects 1");
    assert_contains(shell(1, ENDS "ends NOT_FOUND 30; pmixsim run s.yaml --write-expect e > out; "
                                  "ends SUCCESS 30; pmixsim run s.yaml --format json > j; "
                                  "pmixsim report j --expect e"),
                    "31, and the file expects 30");
    shell(0, ENDS "ends NOT_FOUND 1; pmixsim run s.yaml --write-expect e; ends SUCCESS 1; "
                  "pmixsim run s.yaml" UPDATE "grep 'wrong_steps: 2' e");
    shell(0, ENDS "ends NOT_FOUND 1; pmixsim run s.yaml --write-expect e; ends SUCCESS 1; "
                  "sed -i /wrong_steps/d e; pmixsim run s.yaml --expect e");
}

TEST(a_step_that_was_mended_cannot_break_again_unseen)
{
    shell(1, "cd $T; two() { echo \"{jobs: [{namespace: a}], steps: [{lookup: [k]}, "
             "{lookup: [j], expect: $1}]}\" > s.yaml; }; "
             "two SUCCESS; pmixsim run s.yaml --write-expect e; "
             "two NOT_FOUND; pmixsim run s.yaml" UPDATE "grep -q '\\[j\\]' e && exit 3; "
             "two SUCCESS; pmixsim run s.yaml --expect e");
}

TEST(too_early_is_another_failure_than_too_late)
{
    shell(1,
          "cd $T; waits() { echo \"{jobs: [{namespace: a}], steps: [{lookup: {keys: [k], info: "
          "{wait: 0, timeout: 2}}, expect: {status: TIMEOUT, elapsed: $1}}]}\" > s.yaml; }; "
          "waits 0s..1s; pmixsim run s.yaml --write-expect e; "
          "pmixsim run s.yaml --expect e || exit 3; waits 3s..4s; pmixsim run s.yaml --expect e");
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
