/* The harnesses of `make fuzz`, on their seeds and on the inputs that once broke a parser. */
#include "api/tests/unit.h"
#include "conformance/tests/fuzz/fuzz.h"

#include <ftw.h>
#include <glob.h>

REGISTRY_DECLARE(fuzz_targets);

static const fuzz_target_t *target;
static char scratch[] = "/tmp/pmixsim-fuzz-XXXXXX";
static size_t tried, taken;

static void try_input(const void *data, size_t size)
{
    tried++;
    taken += fuzz_run(target, scratch, data, size);
}

static void check_word(const char *word)
{
    assert_in_range(strlen(word), 1, 64); /* libFuzzer's limit */
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

TEST(parsers_take_most_of_their_seeds_and_survive_what_fuzzing_has_found)
{
    const fuzz_seeds_t seeds = {try_input, check_word};
    assert_non_null(mkdtemp(scratch));
    REGISTRY_EACH (fuzz_targets, target) {
        tried = taken = 0;
        target->seed(&seeds);
        if (taken * 2 <= tried)
            fail_msg("%s takes only %zu of its %zu seeds", target->name, taken, tried);
        char *found = mem_format("conformance/tests/fuzz/found/%s/*", target->name);
        glob_t any;
        if (glob(found, 0, NULL, &any) == 0)
            fuzz_files(&seeds, found);
        globfree(&any);
        free(found);
    }
    assert_int_equal(nftw(scratch, remove_entry, 4, FTW_DEPTH | FTW_PHYS), 0);
}
