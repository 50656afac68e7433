/* A test in a YAML file cannot pass without checking what it says. */
#include "conformance/tests/support/yaml_tests.h"

TEST(a_directive_that_is_untrue_unknown_or_missing_is_a_mismatch)
{
    const test_file_t *file = test_file_read("conformance/tests/support/mismatches.yaml");
    assert_int_equal(file->count, 12);
    for (size_t i = 0; i < file->count; i++) {
        char *mismatch = yaml_test_mismatch(&file->documents[i]);
        if (!mismatch)
            fail_msg("%s:%u passes", file->path, file->documents[i].line);
        free(mismatch);
    }
}

TEST_YAML(directives_that_hold, "conformance/tests/support/matches.yaml")

TEST(a_named_document_begins_at_its_first_line_of_yaml)
{
    assert_string_equal(DOCUMENT("first"), "a: 1\n# kept\nb: 2\n");
    assert_string_equal(DOCUMENT("second"), "not: [YAML\n");
}
