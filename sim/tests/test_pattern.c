/* Each form of datum, against patterns that must match it and that must not. */
#include "api/tests/unit.h"
#include "sim/scenario/values/pattern.h"

#include <pmix.h>

/* Each document lists a datum, a pattern that matches it and one that does not. */
static const char rows[] = "--- [007, '007', '7']\n"
                           "--- [{uint32: 42}, 42, {int32: 42}]\n"
                           "--- [{int8: -3}, {type: int8}, {type: uint8}]\n"
                           "--- [{double: 1.5}, {between: [1, 2]}, {between: [2, 3]}]\n"
                           "--- [{bool: true}, true, false]\n"
                           "--- [hello, {contains: ell}, {contains: x}]\n"
                           "--- [{uint16: [1, 2]}, [1, 2], [2, 1]]\n"
                           "--- [[a, b], {members: [b, a]}, {members: [a, a]}]\n"
                           "--- ['a,b,c', {includes: [c]}, {includes: [d]}]\n"
                           "--- [[a, b], {count: 2}, {count: 3}]\n"
                           "--- [a, {not: b}, {not: a}]\n"
                           "--- [a, {any_of: [b, a]}, {all_of: [b, a]}]\n"
                           "--- [{x.a: p, x.b: q}, {x.a: p}, {x.a: q}]\n"
                           "--- [{envar: {envar: A, value: b}}, {value: b}, {value: c}]\n"
                           "--- [{status: NOT_FOUND}, PMIX_ERR_NOT_FOUND, TIMEOUT]\n";

static void match_rows(loader_t *loader, void *argument)
{
    const ynode_t *documents = yaml_read_text(loader, "rows", rows, strlen(rows));
    for (size_t i = 0; i < documents->count; i++) {
        const ynode_t **row = documents->items[i]->items;
        scope_t scope = {.cluster = &(cluster_t){0}};
        pmix_value_t value = {0};
        if (!datum_value(&scope, row[0], PMIX_UNDEF, &value) || !pattern_check(&scope, row[1]) ||
            !pattern_matches(&scope, row[1], &value) || pattern_matches(&scope, row[2], &value))
            fail_msg("row %zu: %s", i + 1, scope.error ? scope.error : "wrong match");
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
