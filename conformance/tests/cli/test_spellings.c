/* Scenario, cluster and expectation files mean the same however they are written or saved. */
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#include <pmixsim/mem.h>

TEST(anchors_and_merge_keys_work_in_files_saved_in_any_way)
{
    static const char *const savers[] = {
        "cat", "sed 's/$/\\r/'", "(echo ---; cat)", "(printf '\\357\\273\\277'; cat)",
        "(printf '\\357\\273\\277'; (echo ---; cat; echo ...) | sed 's/$/\\r/')"};
    for (size_t i = 0; i < COUNT_OF(savers); i++) {
        shell_file("c.in", DOCUMENT("cluster"));
        shell_file("s.in", DOCUMENT("scenario"));
        shell_file("e.in", DOCUMENT("expectations"));
        char *command = mem_format("cd $T; for f in c s e; do cat $f.in | %s >$f; done; "
                                   "pmixsim run s --expect e --format json",
                                   savers[i]);
        json_t *results = shell_json(0, command);
        assert_string_equal(json_at(results, "cases/0/verdict"), "fail");
        assert_string_equal(json_at(results, "cases/0/known"), "as known");
        assert_non_null(strstr(json_at(results, "cases/0/message"), "far 8"));
        free(command);
    }
}
