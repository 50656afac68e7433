/* The command line of pmixsim-mpiexec, and the applications of `pmixsim run`. An input has a word
 * on each line. After a NUL it may have those of PMIXSIM_OPTIONS. Nothing is run. */
#include "conformance/cli/applications.h"
#include "conformance/cli/mpiexec_options.h"
#include "conformance/run/program_job.h"
#include "conformance/tests/fuzz/fuzz.h"

#define HOSTS "a slots=2 max_slots=3\nb\nb\nc\n"
#define CLUSTER "nodes: [{name: a, slots: 2}, b, c]"

/* The words "hosts" and "cluster" become paths of such files. */
static char **words_of(const char *text)
{
    char **words = PMIx_Argv_split(text, '\n');
    for (char **word = words; word && *word; word++) {
        char *typed = *word;
        if (strcmp(typed, "hosts") == 0)
            *word = fuzz_write("hosts", HOSTS, strlen(HOSTS));
        else if (strcmp(typed, "cluster") == 0)
            *word = fuzz_write("cluster.yaml", CLUSTER, strlen(CLUSTER));
        if (*word != typed)
            free(typed);
    }
    return words ? words : mem_array(1, sizeof(char *));
}

/* The loader may yet refuse a text that is not UTF-8, or a node's load; but never the mapper's own
 * counts. */
static void check_job(const options_t *options, const mpiexec_request_t *request)
{
    suite_t suite = {0};
    char *error = program_job_add(&suite, options);
    PROMISE(!error || !strstr(error, "these nodes take"));
    const cluster_job_t *job = error ? NULL : suite.cases->scenario->cluster.jobs;
    PROMISE(!job || !request || job->app_count == request->app_count);
    for (size_t i = 0; job && request && i < request->app_count; i++)
        PROMISE(!request->apps[i].ranks || job->apps[i].size == request->apps[i].ranks);
    suite_release(&suite);
    free(error);
}

static void begin(options_t *options)
{
    static char *line[] = {"pmixsim", "mpiexec", NULL};
    PROMISE(!options_parse(options, COUNT_OF(line) - 1, line));
}

static bool take_as_mpiexec(char **words, char **defaults)
{
    options_t options;
    mpiexec_request_t request = {0};
    begin(&options);
    char *error = mpiexec_options_parse(&options, &request, words, defaults);
    if (!error && !options.help && !options.version &&
        !(error = mpiexec_request_apply(&request, &options)))
        check_job(&options, &request);
    bool taken = !error;
    free(error);
    mpiexec_request_release(&request);
    options_release(&options);
    return taken;
}

static void take_as_run(char **words)
{
    options_t options;
    begin(&options);
    char *error = applications_parse(&options, words);
    if (!error)
        check_job(&options, NULL);
    free(error);
    options_release(&options);
}

static bool run(const char *data, size_t size)
{
    size_t length = strlen(data);
    char **words = words_of(data), **defaults = words_of(data + length + (length < size));
    bool taken = take_as_mpiexec(words, defaults);
    take_as_run(words);
    PMIx_Argv_free(words);
    PMIx_Argv_free(defaults);
    return taken;
}

static void seed(const fuzz_seeds_t *seeds)
{
    static const char with_defaults[] = "-n\n2\n./a\0--nodes\n2\n--runs=5\n-x\nA=b";
    fuzz_texts(seeds, (const char *[]){
                          "./a\n\\:\n:\n-n\n2\n./b", "--hostfile\nhosts\n-H\na:2\n./a\n:\n./b",
                          "cluster\n--map-by\nnode:oversubscribe\n-n9\n--mca\nbtl\nsm\n./a",
                          "-H\nn[1-2]\n--map-by=ppr:2:node\n--bind-to\nnone\n-wdir\n/\n./a", NULL});
    seeds->input(with_defaults, sizeof(with_defaults) - 1);
    for (size_t n = 0; mpiexec_option_at(n); n++)
        fuzz_words(seeds, mpiexec_option_at(n)->names);
    fuzz_literals(seeds, "conformance/mpiexec/policy.c");
}

static const fuzz_target_t target = {"mpiexec", seed, run};
REGISTRY_ADD(fuzz_targets, target);
