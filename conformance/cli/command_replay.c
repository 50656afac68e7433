/* `pmixsim run --replay`: repeats a schedule that `explore` saved, all in this process. */
#include "conformance/cli/chosen_cases.h"
#include "conformance/cli/commands.h"
#include "conformance/explore/departure.h"
#include "conformance/explore/replay_file.h"
#include "conformance/run/selection.h"

#include <unistd.h>

typedef struct {
    case_runner_t custom; /* first, so that run_case can find the rest */
    const char *path;
    json_t *file;
    const json_t *outcome; /* in it, that is repeated in the place of its failure; or NULL */
    options_t options;     /* the command line's, completed from the file */
    char **operands, **only, **program_words; /* argvs that they borrow */
    departures_t given;
} replay_t;

/* Takes over `why`. */
static char *outdated_file_error(const replay_t *replay, char *why)
{
    char *error = mem_format("pmixsim: %s no longer fits: %s\n`pmixsim explore` makes a new one.",
                             replay->path, why);
    free(why);
    return error;
}

/* The path as it is found from here, or else from the folder that the file was made in. The caller
 * frees it. */
static char *found_path(const replay_t *replay, const char *path)
{
    char *there = mem_format("%s/%s", json_field(replay->file, "folder"), path);
    if (path[0] != '/' && access(path, F_OK) != 0 && access(there, F_OK) == 0)
        return there;
    free(there);
    return mem_strdup(path);
}

static void add_path(char ***argv, const replay_t *replay, const char *path)
{
    char *found = found_path(replay, path);
    PMIx_Argv_append_nosize(argv, found);
    free(found);
}

static void find_programs(const replay_t *replay, const json_t *launch)
{
    const json_t *apps = json_object_get(json_object_get(launch, "job"), "apps");
    for (size_t i = 0; i < json_array_size(apps); i++) {
        json_t *argv = json_object_get(json_array_get(apps, i), "program");
        const char *command = json_string_value(json_array_get(argv, 0));
        if (!command || !strchr(command, '/'))
            continue;
        char *found = found_path(replay, command);
        json_array_set_new(argv, 0, json_string(found));
        free(found);
    }
}

static uint64_t given_or_stored(uint64_t given, const json_t *object, const char *name)
{
    return given ? given : (uint64_t)json_integer_value(json_object_get(object, name));
}

static void complete_program(replay_t *replay, const json_t *program)
{
    options_t *options = &replay->options;
    const json_t *command = json_object_get(program, "command");
    for (size_t i = 0; i < json_array_size(command); i++) {
        const char *word = json_string_value(json_array_get(command, i));
        if (i == 0 && strchr(word, '/'))
            add_path(&replay->program_words, replay, word);
        else
            PMIx_Argv_append_nosize(&replay->program_words, word);
    }
    if (!options->program_words) {
        options->program_words = replay->program_words;
        options->launch = json_object_get(program, "launch");
        find_programs(replay, options->launch);
    }
    options->ranks = given_or_stored(options->ranks, program, "ranks");
    options->nodes = given_or_stored(options->nodes, program, "nodes");
}

static void complete_options(replay_t *replay)
{
    options_t *options = &replay->options;
    const json_t *file = replay->file, *program = json_object_get(file, "program"),
                 *scenario = json_object_get(file, "scenario");
    const char *path = program ? json_field(program, "cluster") : json_field(scenario, "path");
    if (program)
        complete_program(replay, program);
    if (!options->operand_count && *path) {
        add_path(&replay->operands, replay, path);
        options->operands = replay->operands;
        options->operand_count = 1;
    }
    if (!options->has_profile)
        options->has_profile = profile_named(json_field(file, "profile"), &options->profile);
    options->strict |= json_is_true(json_object_get(file, "strict"));
    options->timeout = given_or_stored(options->timeout, file, "timeout");
}

/* Narrows the suite to the file's case. A lone scenario may have been renamed. */
static char *choose_case(replay_t *replay, suite_t *suite)
{
    const char *id = json_field(json_object_get(replay->file, "scenario"), "case");
    if (suite->count > 1 && !replay->options.only) {
        PMIx_Argv_append_nosize(&replay->only, id);
        replay->options.only = replay->only;
    }
    selection_narrow(suite, &replay->options);
    if (suite->count == 1)
        return NULL;
    return outdated_file_error(
        replay, mem_format("it is for the case \"%s\", and %zu are chosen", id, suite->count));
}

/* NULL if the scenario, or the program's cluster, is as it was when the file was made. */
static char *what_has_changed(const replay_t *replay, const case_t *one)
{
    bool is_program = replay->options.program_words;
    char *fingerprint = replay_fingerprint(one->scenario, is_program);
    bool same = strcmp(fingerprint, json_field(replay->file, "fingerprint")) == 0;
    free(fingerprint);
    if (same)
        return NULL;
    if (is_program)
        return mem_strdup("the cluster has changed since it was made");
    return mem_format("the scenario in %s%s has changed since it was made", one->path,
                      yaml_get(one->scenario->source, "cluster") ? ", or its cluster file," : "");
}

static char *load_departures(replay_t *replay, const case_t *one)
{
    const json_t *departures =
        json_object_get(replay->outcome ? replay->outcome : replay->file, "departures");
    char *problem = what_has_changed(replay, one);
    for (size_t i = 0; i < json_array_size(departures) && !problem; i++) {
        departure_t *departure = PUSH(replay->given.items, replay->given.count);
        if (!(problem = departure_read(json_array_get(departures, i), departure)))
            problem = departure_find_actor(&one->scenario->cluster, json_array_get(departures, i),
                                           departure);
    }
    return problem ? outdated_file_error(replay, problem) : NULL;
}

static char *choose_outcome(replay_t *replay)
{
    const json_t *outcomes = json_object_get(replay->file, "outcomes");
    uint64_t number = replay->options.outcome;
    if (number && !outcomes)
        return mem_format(
            "pmixsim: --outcome: %s has only a failure; `explore --exhaustive` saves outcomes",
            replay->path);
    if (number > json_array_size(outcomes))
        return mem_format("pmixsim: --outcome: the last outcome in %s is number %zu", replay->path,
                          json_array_size(outcomes));
    if (number || !json_object_get(replay->file, "failure"))
        replay->outcome = json_array_get(outcomes, number ? number - 1 : 0);
    return NULL;
}

static char *load(replay_t *replay, suite_t *suite)
{
    char *error;
    if (replay->options.program_words && !json_object_get(replay->file, "program"))
        return outdated_file_error(
            replay, mem_strdup("it is for a scenario, and not for a program after --"));
    if (json_object_get(json_object_get(replay->file, "program"), "launch") &&
        !replay->options.program_words && (replay->options.ranks || replay->options.nodes))
        return mem_format("pmixsim: %s has its applications' sizes and places, so -n and --nodes "
                          "need the programs after --",
                          replay->path);
    complete_options(replay);
    if ((error = choose_outcome(replay)) || (error = load_operands(suite, &replay->options)) ||
        (error = choose_case(replay, suite)))
        return error;
    return load_departures(replay, suite->cases);
}

/* Why the run has not followed the file, or NULL. */
static char *unreached(const cluster_t *cluster, departures_t given, departures_t taken)
{
    map_t places = {0}; /* keyed by all of a departure that comes before its value */
    char *why = NULL;
    for (size_t i = 0; i < taken.count; i++)
        map_put(&places, &taken.items[i], offsetof(departure_t, value), taken.items);
    for (size_t i = 0; i < given.count && !why; i++) {
        if (map_get(&places, &given.items[i], offsetof(departure_t, value)))
            continue;
        char *text = departure_text(cluster, &given.items[i]);
        why = mem_format("the run never comes to departure %zu, where %s", i + 1, text);
        free(text);
    }
    map_clear(&places, NULL);
    return why;
}

static void remark_on(const replay_t *replay, const attempt_t *attempt)
{
    const char *saved = json_field(replay->outcome ? replay->outcome
                                                   : json_object_get(replay->file, "failure"),
                                   "verdict"),
               *verdict = verdict_names[attempt->outcome.verdict];
    if (!attempt_failed(attempt) && !replay->outcome)
        fprintf(stderr, "pmixsim: the run follows every departure in %s, and no longer fails\n",
                replay->path);
    else if (strcmp(saved, verdict) != 0)
        fprintf(stderr, "pmixsim: the verdict is \"%s\", which is not the one in %s\n", verdict,
                replay->path);
}

static void tell_departures(json_t *story, const cluster_t *cluster, departures_t taken)
{
    enum { MOST_TOLD = 10 };

    json_t *cast = json_object_get(story, "cast");
    for (size_t i = 0; cast && i < taken.count && i < MOST_TOLD; i++) {
        char *text = departure_text(cluster, &taken.items[i]);
        json_array_append_new(cast, json_sprintf("In this schedule, %s.", text));
        free(text);
    }
    if (cast && taken.count > MOST_TOLD)
        json_array_append_new(cast,
                              json_sprintf("It has %zu more departures.", taken.count - MOST_TOLD));
}

static json_t *run_case(case_runner_t *custom, const options_t *options, attempt_subject_t *subject,
                        const case_t *one)
{
    const replay_t *replay = (replay_t *)custom;
    subject->trial.exploring = true;
    subject->ordered = json_object_get(replay->file, "outcomes");
    subject->trial.plain_run_failed = json_is_true(json_object_get(replay->file, "default_fails"));
    subject->faults = json_is_true(json_object_get(replay->file, "faults"));
    attempt_t attempt = attempt_given(subject, replay->given);
    tell_departures(attempt.outcome.story, &one->scenario->cluster, attempt.taken);
    json_t *result = result_of(options, subject->target, one, &subject->trial, &attempt.outcome);
    char *why = attempt.outcome.refused
                    ? NULL
                    : unreached(&one->scenario->cluster, replay->given, attempt.taken);
    if (why)
        custom->error = outdated_file_error(replay, why);
    else if (!attempt.outcome.refused)
        remark_on(replay, &attempt);
    attempt_release(&attempt);
    return result;
}

int command_replay(const options_t *options)
{
    replay_t replay = {
        .custom = {.run_case = run_case}, .path = options->replay, .options = *options};
    suite_t suite = {0};
    char *error = NULL;
    if ((replay.file = replay_file_read(replay.path, &error)))
        error = load(&replay, &suite);
    int status = run_chosen_cases(&replay.options, &suite, &replay.custom, error);
    json_decref(replay.file);
    PMIx_Argv_free(replay.operands);
    PMIx_Argv_free(replay.only);
    PMIx_Argv_free(replay.program_words);
    free(replay.given.items);
    return status;
}
