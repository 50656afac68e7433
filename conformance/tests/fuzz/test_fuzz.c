/* The harnesses of `make fuzz`, on their seeds and on the inputs that once broke a parser. */
#include "api/tests/unit.h"
#include "conformance/tests/fuzz/fuzz.h"

#include <ftw.h>
#include <glob.h>
#include <unistd.h>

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

TEST(an_input_finds_no_file_outside_the_scratch_folder)
{
    char *here = getcwd(NULL, 0), folder[] = "/tmp/pmixsim-fuzz-XXXXXX", *error;
    char *texts[] = {
        mem_format("{jobs: [{namespace: a}], cluster: %s/scenarios/clusters/campus.yaml}", here),
        mem_format("{jobs: [{namespace: a}], cluster: ../..%s/scenarios/clusters/campus.yaml}",
                   here),
        mem_format(
            "{jobs: [{namespace: a}], nodes: [{name: n, topology: %s/sim/tests/two-packages.xml}]}",
            here)};
    assert_non_null(mkdtemp(folder));
    char *name = mem_format("%s/scenario.yaml", folder);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(fuzz_run(fuzz_target("scenario"), folder, texts[i], strlen(texts[i])));
        scenarios_t *elsewhere = scenarios_parse(name, texts[i], NULL, &error);
        assert_non_null(elsewhere);
        scenarios_free(elsewhere);
        free(texts[i]);
    }
    assert_int_equal(nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS), 0);
    free(name);
    free(here);
}
