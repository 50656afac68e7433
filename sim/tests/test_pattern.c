/* Each form of datum, against patterns that must match it and that must not. */
#include "api/tests/unit.h"
#include "sim/scenario/values/pattern.h"

#include <pmix.h>

static void match_rows(loader_t *loader, void *argument)
{
    const ynode_t *documents = yaml_read_file(loader, "sim/tests/test_pattern.yaml", NULL);
    assert_int_not_equal(documents->count, 0);
    for (size_t i = 0; i < documents->count; i++) {
        const ynode_t **row = documents->items[i]->items;
        scope_t scope = {.cluster = &(cluster_t){0}};
        pmix_value_t value = {0};
        if (!datum_value(&scope, row[0], PMIX_UNDEF, &value) || !pattern_check(&scope, row[1]) ||
            !pattern_matches(&scope, row[1], &value) || pattern_matches(&scope, row[2], &value))
            fail_msg("line %u: %s", row[0]->line, scope.error ? scope.error : "wrong match");
        PMIx_Value_destruct(&value);
        free(scope.error);
    }
}

TEST(patterns_tell_data_apart)
{
    loader_t loader = {0};
    assert_null(loader_try(&loader, match_rows, NULL));
    loader_release(&loader);
}
