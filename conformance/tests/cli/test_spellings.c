/* Scenario, cluster and expectation files mean the same however they are written or saved. */
#include "conformance/tests/support/shell.h"

#include <pmixsim/mem.h>

#define CLUSTER                                                                                    \
    "users: [&u {name: ann, uid: 7}, {<<: *u, name: bob, uid: 8}]\nnodes: &n far\nname: *n\n"
#define SCENARIO                                                                                   \
    "cluster: c\njobs:\n- &job {namespace: a, user: bob}\n- {<<: *job, namespace: b}\nsteps:\n"    \
    "- &put {by: b, put: {key: k, value: v}}\n- *put\n"                                            \
    "- by: b\n  get: k\n  expect:\n    value: ${node} ${uid}\n"
#define KNOWN                                                                                      \
    "- &known\n  case: other\n  verdict: &verdict fail\n  reason: >-\n    as\n    known\n"         \
    "- <<: *known\n  case: s\n  verdict: [hang, *verdict]\n"

TEST(anchors_and_merge_keys_work_in_files_saved_in_any_way)
{
    static const char *const savers[] = {
        "cat", "sed 's/$/\\r/'", "(echo ---; cat)", "(printf '\\357\\273\\277'; cat)",
        "(printf '\\357\\273\\277'; (echo ---; cat; echo ...) | sed 's/$/\\r/')"};
    for (size_t i = 0; i < COUNT_OF(savers); i++) {
        char *command = mem_format("cd $T; save() { printf %%s \"$1\" | %s >$2; }; save '" CLUSTER
                                   "' c; save '" SCENARIO "' s; save '" KNOWN
                                   "' e; pmixsim run s --expect e --format json",
                                   savers[i]);
        json_t *results = shell_json(0, command);
        assert_string_equal(json_at(results, "cases/0/verdict"), "fail");
        assert_string_equal(json_at(results, "cases/0/known"), "as known");
        assert_non_null(strstr(json_at(results, "cases/0/message"), "far 8"));
        free(command);
    }
}
