#include "api/tests/unit.h"

REGISTRY_DECLARE(unit_tests);
REGISTRY_DECLARE(unit_groups);
REGISTRY_DECLARE(unit_listers);

static char **prefixes;
static unit_test_t *tests;
static size_t count;

bool unit_is_chosen(const char *file)
{
    bool chosen = !*prefixes;
    for (char **prefix = prefixes; *prefix; prefix++)
        chosen |= strncmp(file, *prefix, strlen(*prefix)) == 0;
    return chosen;
}

void unit_add(unit_test_t test)
{
    if (unit_is_chosen(test.file))
        *PUSH(tests, count) = test;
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
    const unit_lister_t *lister;
    int failed = 0;
    prefixes = argv + 1;
    REGISTRY_EACH (unit_tests, test)
        unit_add(*test);
    REGISTRY_EACH (unit_listers, lister)
        lister->list();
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
        count += unit_is_chosen(group->file);
        failed += unit_is_chosen(group->file) ? group->run() : 0;
    }
    return failed || !count;
}
