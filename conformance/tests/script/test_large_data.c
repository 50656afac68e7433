/* The bytes of a padded text. The scenarios are in passing/ and refused/, as large_data.yaml. */
#include "conformance/tests/support/simulate.h"

TEST(padded_texts_that_start_differently_differ_throughout)
{
    char *texts[2];
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        texts[i] = datum_text(
            &(scope_t){0}, &(ynode_t){.text = i ? "x${pad 99}" : "y${pad 99}", .variable = true});
    for (size_t at = 1; at < 90; at += 8)
        assert_memory_not_equal(texts[0] + at, texts[1] + at, 8);
    free(texts[0]);
    free(texts[1]);
}
