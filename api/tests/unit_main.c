#include "api/tests/unit.h"

REGISTRY_DECLARE(unit_tests);
REGISTRY_DECLARE(unit_groups);

static bool is_chosen(const char *file, char **prefixes)
{
    bool chosen = !*prefixes;
    for (; *prefixes; prefixes++)
        chosen |= strncmp(file, *prefixes, strlen(*prefixes)) == 0;
    return chosen;
}

static int by_place(const void *a, const void *b)
{
    const unit_test_t *x = a, *y = b;
    int order = strcmp(x->file, y->file);
    return order ? order : x->line - y->line;
}

int main(int argc, char **argv)
{
    const unit_test_t *test;
    const unit_group_t *group;
    unit_test_t *tests = NULL;
    size_t count = 0;
    int failed = 0;
    REGISTRY_EACH (unit_tests, test)
        if (is_chosen(test->file, argv + 1))
            *PUSH(tests, count) = *test;
    if (tests)
        qsort(tests, count, sizeof(*tests), by_place);
    struct CMUnitTest *batch = mem_array(count, sizeof(*batch));
    for (size_t i = 0, size = 0; i < count; i++) {
        batch[size++] = tests[i].test;
        if (i + 1 < count && strcmp(tests[i].file, tests[i + 1].file) == 0)
            continue;
        failed += _cmocka_run_group_tests(tests[i].file, batch, size, NULL, NULL);
        size = 0;
    }
    free(batch);
    free(tests);
    REGISTRY_EACH (unit_groups, group) {
        count += is_chosen(group->file, argv + 1);
        failed += is_chosen(group->file, argv + 1) ? group->run() : 0;
    }
    return failed || !count;
}
