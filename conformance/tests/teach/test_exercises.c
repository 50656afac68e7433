/* Each lesson's exercises come out as its answers say. */
#include "conformance/tests/support/shell.h"

#include <pmixsim/mem.h>

/* What a command prints, on one line, for a lesson whose note has been cut and which sed has
 * changed. */
static const char *after(int lesson, const char *edit, const char *command, int status)
{
    char *whole =
        mem_format("cd $T && pmixsim lesson %d > log && "
                   "sed -e '/^note:/,/^[a-z]/{/^[a-z]*:$/!d}' -e '%s' [01]*.yaml > x.yaml && "
                   "{ pmixsim %s x.yaml > out; status=$?; tr -s ' \\n' ' ' < out; exit $status; }",
                   lesson, edit, command);
    const char *output = shell(status, whole);
    free(whole);
    return output;
}

static void fails_with(int lesson, const char *edit, const char *words)
{
    assert_contains(after(lesson, edit, "explain", 1), words);
}

TEST(exercises_on_put_commit_and_fence)
{
    const char *story = after(1, "/note: The commit/,/commit: {}/d", "explain", 1);
    assert_contains(story, "calls fence {info: {collect_data: true}}, and gets SUCCESS");
    assert_contains(
        story,
        "app:0 calls get {proc: \"app:1\", key: address, info: {timeout: 1}}, and gets TIMEOUT");
    after(1, "s/ranks: 2/ranks: 8/", "run", 0);
}

TEST(exercises_on_scopes)
{
    const char *story = after(2, "s/ranks: 4/&, placement: cyclic/", "explain", 1);
    assert_contains(story, "app:1 calls get {proc: \"app:0\", key: memory}, and gets EXISTS_OUT");
    assert_contains(story, "app:1 calls get {proc: \"app:0\", key: network}, and gets SUCCESS");
    assert_contains(story, "app:2 calls get {proc: \"app:0\", key: memory}, and gets SUCCESS");
    assert_contains(story, "app:2 calls get {proc: \"app:0\", key: network}, and gets EXISTS_OUT");
    story = after(2, "s/scope: remote/scope: global/", "explain", 1);
    assert_contains(story, "app:1 calls get {proc: \"app:0\", key: network}, and gets SUCCESS");
    assert_contains(story, "app:2 calls get {proc: \"app:0\", key: network}, and gets SUCCESS");
}

TEST(exercises_on_direct_modex)
{
    fails_with(3, "/There was no fence/i\\  - fence: {info: {collect_data: true}}",
               "{immediate: true}}, and gets SUCCESS");
    after(3, "/There was no fence/i\\  - fence: {info: {collect_data: false}}", "run", 0);
}

TEST(exercises_on_ranges)
{
    const char *found = "viewer:0 calls lookup {keys: [grid]}, and gets SUCCESS";
    fails_with(4, "s/range: namespace/range: local/", found);
    fails_with(4,
               "s/range: namespace/range: session/; s/viewer, nodes: node1/viewer, nodes: node2/",
               found);
    after(4, "s/range: namespace/range: local/; s/viewer, nodes: node1/viewer, nodes: node2/",
          "run", 0);
    fails_with(
        4, "0,/keys: .results./s//&, info: {range: namespace}/",
        "viewer:0 calls lookup {keys: [results], info: {range: namespace}}, and gets NOT_FOUND");
}

TEST(exercises_on_permissions)
{
    const char *story = after(5, "s/user: bob/user: alice/", "explain", 1);
    assert_contains(story, "guest:0 calls lookup {keys: [port]}, and gets SUCCESS");
    assert_contains(story, "guest:0 calls lookup {keys: [for-bob]}, and gets NO_PERMISSIONS");
    story = after(5, "", "explain --profile standard", 0);
    assert_contains(story, "guest:0 calls lookup {keys: [port]}, and gets SUCCESS");
    assert_contains(story, "guest:0 calls lookup {keys: [for-bob]}, and gets SUCCESS");
}

TEST(exercises_on_partial_success)
{
    assert_contains(after(6, "s/colour, size/password, colour/", "explain", 0),
                    "[password, colour]}, and gets NOT_FOUND");
    fails_with(6, "s/colour, size/password/", "[password]}, and gets NO_PERMISSIONS");
}

TEST(exercises_on_wait_and_timeout)
{
    const char *story = after(7, "s/sleep: 5s/sleep: 1m/", "explain", 1);
    assert_contains(story, "TIMEOUT, after 30 s");
    assert_contains(story, "calls publish {data: {port: \"tcp://node1:5000\"}}, and gets SUCCESS");
    fails_with(7, "s/, timeout: 3}/}/", "observed: DEADLOCK");
}

TEST(exercises_on_persistence)
{
    fails_with(8, "/persistence: proc/{n;s/ocean:0/ocean/}", "gets DUPLICATE_KEY");
    fails_with(8, "s/persistence: app/persistence: session/",
               "expected: NOT_FOUND observed: SUCCESS");
    fails_with(8, "s/persistence: app/persistence: indef/",
               "expected: NOT_FOUND observed: SUCCESS");
}

TEST(exercises_on_queries)
{
    const char *fresh = "observed: SUCCESS, values {PMIX_QUERY_NAMESPACES: \"monitor\"}";
    fails_with(9, "/Which jobs are running/,/^$/d", fresh);
    fails_with(9, "/still lists it/{n;s/monitor:0/monitor:1/}", fresh);
}

TEST(exercises_on_a_race)
{
    assert_contains(after(10, "", "explore", 1), "message from node1's daemon takes");
    assert_contains(after(10, "/background: true/a\\  - sleep: 100us", "explore", 1),
                    "observed: NOT_FOUND");
    after(10, "/background: true/a\\  - sleep: 1s", "explore --runs 50", 0);
    after(10, "s/keys: .port./&, info: {wait: 0, timeout: 10}/", "explore --runs 50", 0);
}

TEST(exercises_on_disagreements)
{
    const char *timed_out = "{wait: 0, timeout: 5}}, and gets TIMEOUT";
    assert_contains(after(11, "s/wait: 1/wait: 0/", "explain", 0), timed_out);
    assert_contains(after(11, "s/wait: 1/wait: 0/", "explain --profile standard", 1), timed_out);
    assert_contains(after(11, "s/wait: 1/wait: 0/", "explain --profile openpmix", 0),
                    "{wait: 0, timeout: 5}}, and gets PARTIAL_SUCCESS");
}
