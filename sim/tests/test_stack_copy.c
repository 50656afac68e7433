#include "api/tests/unit.h"
#include "sim/engine/stack_copy.h"

enum { WORDS = 1200, COPIES = 1500 };

TEST(a_stack_comes_back_as_it_was_whatever_has_been_copied_since)
{
    static const size_t depths[] = {2, 7, 64, 65, 130, 511, 512, 513, 700, WORDS};
    static uint64_t stack[WORDS];
    char *top = (char *)(stack + WORDS);
    stack_models_t models = {0};
    unsigned random = 1;

    struct {
        stack_copy_t *copy;
        size_t size;
        void *plain;
    } kept[COPIES];

    for (size_t i = 0; i < COPIES; i++) {
        for (int changes = rand_r(&random) % (i % 8 ? 20 : 4 * WORDS); changes; changes--)
            stack[rand_r(&random) % WORDS] = (uint64_t)rand_r(&random) << rand_r(&random) % 33;
        /* Most have one depth, so that its model is renewed. */
        kept[i].size =
            depths[i % 2 ? 4 : (size_t)rand_r(&random) % COUNT_OF(depths)] * sizeof(*stack);
        kept[i].plain = mem_copy(top - kept[i].size, kept[i].size);
        kept[i].copy = stack_copy_new(
            &models, i % 3 ? NULL : stack_copy_new(&models, NULL, top, 100 * sizeof(*stack)), top,
            kept[i].size);
    }
    for (size_t i = 0; i < COPIES; i++) {
        stack_copy_restore(kept[i].copy, top);
        assert_memory_equal(top - kept[i].size, kept[i].plain, kept[i].size);
        stack_copy_free(&models, kept[i].copy);
        free(kept[i].plain);
    }
    stack_models_free(&models);
}
