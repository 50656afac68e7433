/* What users have stored with a release opens, whole. The files in released/ are never changed. */
#include "conformance/tests/support/shell.h"

#define IN_RELEASE "cd conformance/tests/released/0.1.0; "

TEST(results_of_a_release_lose_nothing_and_come_in_every_format)
{
    static const struct {
        const char *name;
        int status;
    } files[] = {{"simulator.json", 0}, {"library.json", 1}};

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char *path = mem_format("conformance/tests/released/0.1.0/%s", files[i].name),
             *command = mem_format("pmixsim report %s --format json", path);
        json_t *stored = json_load_file(path, 0, NULL);
        assert_true(json_equal(stored, shell_json(files[i].status, command)));
        json_decref(stored);
        free(command);
        free(path);
    }
    shell(0, IN_RELEASE "for f in text junit tap html markdown; do "
                        "pmixsim report simulator.json library.json --format $f > $T/r; "
                        "test $? = 1 && grep -q put.reserved-key $T/r || exit 1; done");
}

TEST(expectations_of_a_release_still_cover_its_failures)
{
    json_t *results =
        shell_json(0, IN_RELEASE "pmixsim report library.json --expect expect.yaml --format json");
    assert_string_equal(json_at(results, "cases/0/known"),
                        "put {key: PMIX_JOB_SIZE, value: x}: expected BAD_PARAM, observed SUCCESS");
    const char *text =
        shell(1, IN_RELEASE "pmixsim check put.reserved-key put.bare-prefix --expect expect.yaml");
    assert_contains(text, "UNEXPECTED PASS put.reserved-key/attribute");
    assert_contains(text, "UNEXPECTED PASS put.bare-prefix");
}

TEST(a_scenario_and_a_replay_file_of_a_release_run_as_they_did)
{
    assert_contains(shell(0, IN_RELEASE "pmixsim run race.yaml"), "1 passed");
    assert_contains(shell(1, IN_RELEASE "pmixsim run --replay race.replay.json"),
                    "race.yaml:11:5: app:1: lookup {keys: [port]}\n    expected: SUCCESS\n"
                    "    observed: NOT_FOUND");
    assert_string_equal(shell_errors(), "");
}
