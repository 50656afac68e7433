#include "conformance/generate/generated_cases.h"

#include "conformance/generate/draw.h"
#include "conformance/generate/failures.h"
#include "conformance/run/shards.h"
#include "conformance/system/paths.h"

#include <errno.h>
#include <inttypes.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static char *take_operand(options_t *options, const char *operand, uint64_t number)
{
    if (options->generate)
        return mem_format("pmixsim: %s is one case; for several, write " GENERATED
                          " --generate N --seed FIRST",
                          operand);
    if (options->seed && options->seed != number)
        return mem_format("pmixsim: the seed of %s is its number, so it takes no --seed", operand);
    options->generate = 1;
    options->seed = number;
    return NULL;
}

static char *check_options(const options_t *options, bool named, bool alone)
{
    if (named && !options->generate)
        return mem_strdup("pmixsim: " GENERATED " needs --generate N, which says how many");
    if (alone && (options->has_binds || options->used_by))
        return mem_format("pmixsim: --%s has no effect on generated cases",
                          options->has_binds ? "binds" : "used-by");
    if (!options->save)
        return NULL;
    if (!options->generate)
        return mem_strdup("pmixsim: --save is for generated cases, so it needs --generate");
    char *inside = mem_format("%s%s", options->save, *options->save ? "/." : ""),
         *error = make_folders(options->save, ACCESSPERMS);
    if (!error && access(inside, W_OK) != 0)
        error =
            mem_format("pmixsim: --save: cannot write into %s: %s", options->save, strerror(errno));
    free(inside);
    return error;
}

char *generated_select(suite_t *suite, options_t *options)
{
    char **patterns = mem_array(options->operand_count + 1, sizeof(char *)), *error = NULL;
    size_t count = 0;
    bool named = false;
    for (char **operand = options->operands; *operand && !error; operand++) {
        uint64_t number;
        bool all = strcasecmp(*operand, GENERATED) == 0;
        /* A user's folder of that name is still a folder of cases, unless there is no doubt. */
        if (all && (options->generate || access(*operand, F_OK) != 0))
            named = true;
        else if (generated_number(*operand, &number))
            error = take_operand(options, *operand, number);
        else
            patterns[count++] = *operand;
    }
    bool alone = options->operand_count && !count;
    if (!error)
        error = check_options(options, named, alone);
    if (!error && !alone)
        error = suite_select(suite, patterns);
    if (!error && options->generate)
        error = suite_load_catalogue(suite);
    free((void *)patterns);
    return error;
}

char *generated_add(suite_t *suite, uint64_t number, profile_t profile)
{
    char *error = suite_load_catalogue(suite);
    if (error)
        return error;
    plan_t plan;
    generated_case_t made;
    plan_draw(&plan, number, profile);
    generated_case_make(&made, &plan, suite->catalogue, NULL, NULL);
    error = suite_add_text(suite, made.suite.cases->path, made.text);
    generated_case_release(&made);
    return error;
}

/* This shard's cases: every `step`-th, from the one at `first` on. */
typedef struct {
    generated_run_t run;
    FILE *trace;
    uint64_t first, step;
} generated_shard_t;

static uint64_t number_at(const generated_shard_t *shard, size_t index)
{
    return (shard->run.options->seed + shard->first + index * shard->step) & INT64_MAX;
}

static json_t *replay_command(const options_t *options, const char *id)
{
    bytes_t command = {0};
    command_add(&command, options->program);
    bytes_print(&command, " check %s --profile %s", id, profile_name(options->profile));
    if (options->repeat)
        bytes_print(&command, " --repeat %" PRIu64, options->repeat);
    if (options->runs)
        bytes_print(&command, " --runs %" PRIu64, options->runs);
    if (options->mix)
        bytes_print(&command, " --strategy %s", mix_names[options->mix]);
    for (char **word = options->target_words; word && *word; word++)
        command_add(&command, *word);
    json_t *text = json_text(command.data);
    free(command.data);
    return text;
}

static json_t *run_case(const void *context, size_t index)
{
    const generated_shard_t *shard = context;
    plan_t plan;
    generated_case_t made;
    plan_draw(&plan, number_at(shard, index), shard->run.options->profile);
    char *id = generated_id(plan.number);
    generated_case_make(&made, &plan, shard->run.catalogue, NULL, NULL);
    json_t *result = generated_trial(&shard->run, &made, plan.number, shard->trace, NULL);
    if (json_object_get(result, "replay"))
        json_object_set_new(result, "replay", replay_command(shard->run.options, id));
    generated_case_release(&made);
    free(id);
    return result;
}

static json_t *lose_case(const void *context, size_t index, char *cause)
{
    const generated_shard_t *shard = context;
    char *id = generated_id(number_at(shard, index));
    json_t *result =
        json_pack("{s:s, s:s, s:s, s:[], s:o, s:o, s:[]}", "id", id, "title", "", "verdict",
                  verdict_names[VERDICT_ERROR], "requirements", "message", json_text(cause),
                  "replay", replay_command(shard->run.options, id), "findings");
    free(id);
    free(cause);
    return result;
}

static void cite(json_t *document, const catalogue_t *catalogue, const json_t *result)
{
    const json_t *id;
    size_t i;
    json_array_foreach (json_object_get(result, "requirements"), i, id) {
        const requirement_t *requirement = catalogue_find(catalogue, json_string_value(id));
        if (!json_object_get(json_object_get(document, "requirements"), requirement->id))
            results_cite(document, &(case_t){.requirements = &requirement, .requirement_count = 1});
    }
}

void generated_cases_run(const options_t *options, const suite_t *suite, target_t *target,
                         const expectations_t *known, FILE *trace, json_t *document)
{
    generated_shard_t shard = {{options, suite->catalogue, target}, trace, 0, 1};
    /* They are dealt out as if they followed the suite's cases. */
    if (options->shards) {
        shard.step = options->shards;
        shard.first = (options->shard - 1 + shard.step - suite->count % shard.step) % shard.step;
    }
    json_t *cases = json_array(), *result;
    size_t i;
    generated_spread(
        &shard.run, trace,
        (tasks_t){.count = (options->generate + shard.step - 1 - shard.first) / shard.step,
                  .run = run_case,
                  .lost = lose_case,
                  .context = &shard,
                  .unit = "generated cases"},
        cases);
    failures_save(&shard.run, known, document, cases);
    json_array_foreach (cases, i, result) {
        json_object_del(result, FAILURE_KIND);
        cite(document, suite->catalogue, result);
    }
    json_array_extend(json_object_get(document, "cases"), cases);
    json_decref(cases);
    shards_note(document, options->shard, options->shards, suite->count + options->generate);
}
