/* Process selectors. */
#include "conformance/tests/fuzz/fuzz.h"
#include "sim/scenario/scenario.h"
#include "sim/scenario/values/selector.h"

#include <pmixsim/names.h>

static const cluster_t *the_cluster(void)
{
    static scenarios_t *loaded;
    return &fuzz_fixture(&loaded, "conformance/tests/fuzz/selector.yaml")->items[0]->cluster;
}

/* A run, written in the plainest way, names itself. */
static void check_run(const cluster_t *cluster, const rank_run_t *one)
{
    const char *special = constant_short_name(&pmix_rank_t_names, one->first);
    PROMISE(special ? one->count == 1
                    : one->count > 0 && (uint64_t)one->first + one->count <= one->job->size);
    char *text =
        special ? mem_format("%s:%s", one->job->nspace, special)
                : mem_format("%s:%u-%u", one->job->nspace, one->first, one->first + one->count - 1);
    rank_run_t *again = NULL;
    size_t count = 0;
    PROMISE(!selector_parse(cluster, text, &again, &count) && count == 1);
    PROMISE(again->job == one->job && again->first == one->first && again->count == one->count);
    free(again);
    free(text);
}

static bool run(const char *data, size_t size)
{
    rank_run_t *runs = NULL;
    size_t count = 0;
    char *problem = selector_parse(the_cluster(), data, &runs, &count);
    bool taken = !problem;
    PROMISE(problem ? *problem != '\0' : count > 0);
    for (size_t i = 0; i < count; i++)
        check_run(the_cluster(), &runs[i]);
    free(runs);
    free(problem);
    return taken;
}

static void seed(const fuzz_seeds_t *seeds)
{
    fuzz_texts(seeds, (const char *[]){"app", "app:3", "app:0-3, 7", "a.b-c:*", "wide:65535-99999",
                                       "app:UNDEF", "n2", "pmixsim-host:1", "apq", NULL});
    for (size_t i = 0; i < pmix_rank_t_names.count; i++)
        seeds->word(pmix_rank_t_names.items[i].name);
}

static const fuzz_target_t target = {"selector", seed, run};
REGISTRY_ADD(fuzz_targets, target);
