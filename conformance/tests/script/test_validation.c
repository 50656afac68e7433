/* Files that would together check less than they say are refused. The rules for a single scenario
 * are tested by the files in refused/. */
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

/* Runs pmixsim in $T, where a/t.yaml and b/t.yaml are the documents of those names. Without `b`,
 * that file is empty. */
static const char *with_files(int status, const char *a, const char *b, const char *arguments)
{
    shell_file("first", DOCUMENT(a));
    shell_file("second", b ? DOCUMENT(b) : "\n");
    char *command = mem_format(
        "cd $T; mkdir a b; mv first a/t.yaml; mv second b/t.yaml; pmixsim %s", arguments);
    const char *output = shell(status, command);
    free(command);
    return output;
}

TEST(two_cases_cannot_have_one_id)
{
    with_files(2, "jobs", "jobs", "run a b");
    assert_contains(shell_errors(),
                    "b/t.yaml:1:1: the scenario at a/t.yaml:1 also has the id \"t\"");
    with_files(2, "id x/r", "id x with row r", "run a b");
    assert_contains(shell_errors(),
                    "b/t.yaml:1:6: the scenario at a/t.yaml:1 also has the id \"x/r");
    with_files(2, "id x", "id x with row r", "check a b");
    with_files(2, "jobs", "id of a built-in case", "check b group");
    with_files(0, "jobs", "id of a built-in case", "check a b put");
    assert_contains(with_files(0, "jobs", NULL, "run a ./a/t.yaml"), "1 passed");
}

TEST(nothing_is_dropped_from_a_file_that_is_given_as_a_cluster)
{
    with_files(2, "jobs and steps", "only a cluster", "run b");
    assert_contains(shell_errors(), "a/t.yaml:2:8: this file is given as a cluster, so its steps");
    with_files(2, "jobs and rows", "only a cluster", "run b");
    with_files(2, "jobs", NULL, "run a/t.yaml -- /bin/true");
    assert_contains(shell_errors(), "a/t.yaml:1:7: this file is given as a cluster for other jobs");
    with_files(0, "jobs", "a cluster and steps", "run b");
}
