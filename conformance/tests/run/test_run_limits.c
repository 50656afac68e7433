/* A limit that only the run can meet is named, with exit status 2, whatever the step expects. */
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

static const char *run(int status, const char *scenario)
{
    shell_file("s.yaml", scenario);
    return shell(status, "cd $T; pmixsim run s.yaml");
}

TEST(a_limit_is_an_error_that_names_it_and_no_answer_of_the_host)
{
    const test_file_t *file = test_file_read("conformance/tests/run/past_limits.yaml");
    assert_true(file->count > 0);
    for (size_t i = 0; i < file->count; i++) {
        const char *report = run(2, file->documents[i].text);
        assert_contains(report, "ERROR s\n  the run has met a limit of pmixsim: ");
        assert_contains(report, test_document_directive(&file->documents[i], "limit"));
        assert_null(strstr(report, "observed:"));
    }
    assert_contains(run(2, DOCUMENT("awaits too many samples")), "3600 times");
}

TEST(a_run_may_go_up_to_a_limit)
{
    const test_file_t *file = test_file_read("conformance/tests/run/within_limits.yaml");
    assert_true(file->count > 0);
    for (size_t i = 0; i < file->count; i++)
        run(0, file->documents[i].text);
}

TEST(a_cluster_without_room_still_gives_its_own_answer)
{
    run(0, DOCUMENT("no room"));
}

TEST(a_cost_matrix_that_no_step_can_see_is_not_missing)
{
    run(2, DOCUMENT("large fabric"));
    assert_contains(shell_errors(), "at most 64 devices");
}
