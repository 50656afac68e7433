/* Scenarios. After a NUL, an input may have a second file, which `cluster:` finds as campus.yaml.
 */
#include "conformance/tests/fuzz/fuzz.h"

#include <glob.h>

static void check_job(const cluster_t *cluster, const cluster_job_t *job)
{
    PROMISE(job->size && job->app_count && cluster_job(cluster, job->nspace) == job);
    const uint32_t ranks[] = {0, job->size / 2, job->size - 1};
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        uint32_t node = job_node_of(job, ranks[i]), local = job_local_rank(job, ranks[i]);
        PROMISE(node < cluster->node_count && local < job_local_size(job, node));
        PROMISE(job_rank_on(job, node, local) == ranks[i] && local < MAX_RANKS_PER_NODE);
        PROMISE(job_app_of(job, ranks[i]) < job->app_count);
        PROMISE(cluster_job_of(cluster, job->first_process + ranks[i]) == job);
    }
}

/* Real daemons are sent the cluster as text. */
static void check_cluster_text(const scenario_t *scenario)
{
    char *text = scenario_cluster_text(scenario), *error;
    scenarios_t *again = scenarios_parse(scenario->source->file, text, NULL, &error);
    PROMISE(again && again->count == 1);
    const cluster_t *cluster = &scenario->cluster, *twin = &again->items[0]->cluster;
    PROMISE(twin->node_count == cluster->node_count && twin->job_count == cluster->job_count);
    PROMISE(twin->process_count == cluster->process_count &&
            strcmp(twin->name, cluster->name) == 0);
    scenarios_free(again);
    free(text);
}

static void check_scenario(const scenario_t *scenario)
{
    const cluster_t *cluster = &scenario->cluster;
    PROMISE(*scenario->id && cluster->node_count && cluster->node_count <= MAX_NODES);
    PROMISE(cluster->job_count && cluster->process_count <= MAX_RANKS);
    PROMISE(cluster_node(cluster, cluster->nodes[cluster->node_count - 1].name) ==
            cluster->node_count - 1);
    for (uint32_t job = 0; job < cluster->job_count; job++)
        check_job(cluster, &cluster->jobs[job]);
}

static bool run(const char *data, size_t size)
{
    size_t length = strlen(data), rest = length + (length < size);
    char *path = fuzz_write("scenario.yaml", data, length), *error,
         *other = fuzz_write("campus.yaml", data + rest, size - rest);
    scenarios_t *scenarios = scenarios_load(path, &script_vocabulary, &error);
    bool taken = scenarios;
    PROMISE(taken ? !error && scenarios->count
                  : strncmp(error, path, strlen(path) - strlen("scenario.yaml")) == 0);
    for (size_t i = 0; taken && i < scenarios->count; i++)
        check_scenario(scenarios->items[i]);
    if (taken)
        check_cluster_text(scenarios->items[0]);
    scenarios_free(scenarios);
    free(error);
    free(path);
    free(other);
    return taken;
}

/* Short inputs are quicker to run and to mutate, so each document is a seed. */
static void seed_documents(const fuzz_seeds_t *seeds, const char *path)
{
    bytes_t file = fuzz_read(path);
    for (const char *at = file.data, *end; *at; at = end) {
        end = strstr(at, "\n---\n");
        end = end ? end + 1 : file.data + file.size;
        seeds->input(at, (size_t)(end - at));
    }
    free(file.data);
}

static void seed(const fuzz_seeds_t *seeds)
{
    /* One input has a scenario, a NUL, and its cluster file. */
    bytes_t both = fuzz_read("conformance/tests/fuzz/seeds/on_campus.yaml");
    bytes_t campus = fuzz_read("scenarios/clusters/campus.yaml");
    bytes_add(&both, "", 1);
    bytes_add(&both, campus.data, campus.size);
    seeds->input(both.data, both.size);
    free(both.data);
    free(campus.data);
    glob_t found;
    PROMISE(glob("{scenarios/*,conformance/cases/{*,*/*},conformance/tests/fuzz}/*.yaml",
                 GLOB_BRACE, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        seed_documents(seeds, found.gl_pathv[i]);
    globfree(&found);
    fuzz_literals(seeds, "{sim/scenario/,sim/scenario/*/,conformance/script/verbs/}*.c");
    for (size_t i = 0; i < pmix_data_type_t_names.count; i++)
        seeds->word(pmix_data_type_t_names.items[i].name);
    for (size_t i = 0; i < attribute_count; i++)
        if (type_of(attribute_table[i].type) && type_of(attribute_table[i].type)->boxed)
            seeds->word(attribute_table[i].name);
    fuzz_words(seeds,
               (const char *[]){"${rank}", "${i}", "<<: ", "&a ", "*a", "\n---\n", "\xef\xbb\xbf",
                                "\\0", "4294967295", "9223372036854775807", "1e308", "nan", NULL});
}

static const fuzz_target_t target = {"scenario", seed, run};
REGISTRY_ADD(fuzz_targets, target);
