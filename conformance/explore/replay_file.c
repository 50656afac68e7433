#include "conformance/explore/replay_file.h"

#include "conformance/explore/departure.h"
#include "conformance/explore/signature.h"
#include "conformance/system/json_file.h"

#include "sim/scenario/load_step.h"
#include <inttypes.h>
#include <unistd.h>

#define FORMAT "pmixsim replay"

/* A file has the lowest version that can hold it, so that older releases read what they can. */
enum { VERSION_WITH_LAUNCH = 2, VERSION_WITH_OUTCOMES = 3 };

static const member_spec_t file_fields[] = {{"scenario", JSON_OBJECT, true},
                                            {"program", JSON_OBJECT, true},
                                            {"fingerprint", JSON_STRING, false},
                                            {"folder", JSON_STRING, false},
                                            {"profile", JSON_STRING, false},
                                            {"strict", JSON_TRUE, true},
                                            {"timeout", JSON_INTEGER, true},
                                            {"outcomes", JSON_ARRAY, true},
                                            {"faults", JSON_TRUE, true},
                                            {"default_fails", JSON_TRUE, true},
                                            {0}};
static const member_spec_t failed_file_fields[] = {
    {"failure", JSON_OBJECT, false}, {"departures", JSON_ARRAY, false}, {0}};
static const member_spec_t outcome_fields[] = {
    {"verdict", JSON_STRING, false}, {"departures", JSON_ARRAY, false}, {0}};
static const member_spec_t scenario_fields[] = {
    {"path", JSON_STRING, false}, {"case", JSON_STRING, false}, {0}};
static const member_spec_t program_fields[] = {
    {"command", JSON_ARRAY, false}, {"cluster", JSON_STRING, true}, {"ranks", JSON_INTEGER, true},
    {"nodes", JSON_INTEGER, true},  {"launch", JSON_OBJECT, true},  {0}};
static const member_spec_t launch_fields[] = {
    {"job", JSON_OBJECT, false}, {"nodes", JSON_ARRAY, true}, {"mpiexec", JSON_TRUE, true}, {0}};
static const member_spec_t failure_fields[] = {
    {"verdict", JSON_STRING, false}, {"message", JSON_STRING, false}, {0}};

char *replay_fingerprint(const scenario_t *scenario, bool is_program)
{
    return mem_format("%016" PRIx64,
                      is_program ? cluster_fingerprint(scenario) : scenario_fingerprint(scenario));
}

static json_t *unless_zero(uint64_t number)
{
    return number ? json_integer((json_int_t)number) : NULL;
}

static json_t *program_json(const options_t *options)
{
    json_t *command = json_array();
    for (char **word = options->program_words; *word; word++)
        json_array_append_new(command, json_text(*word));
    return json_pack("{s:o, s:o*, s:o*, s:o*, s:O*}", "command", command, "cluster",
                     json_text(options->operands[0]), "ranks", unless_zero(options->ranks), "nodes",
                     unless_zero(options->nodes), "launch", options->launch);
}

static json_t *departures_json(const case_t *one, departures_t departures)
{
    json_t *list = json_array();
    for (size_t i = 0; i < departures.count; i++)
        json_array_append_new(list, departure_json(&one->scenario->cluster, &departures.items[i]));
    return list;
}

static json_t *failure_json(const attempt_t *failure)
{
    char *message = outcome_message(&failure->outcome);
    json_t *json = json_pack("{s:s, s:o}", "verdict", verdict_names[failure->outcome.verdict],
                             "message", json_text(message));
    free(message);
    return json;
}

static json_t *outcomes_json(const case_t *one, const exhaustive_result_t *found)
{
    json_t *list = json_array();
    for (size_t i = 0; i < found->outcome_count; i++)
        json_array_append_new(
            list, json_pack("{s:s, s:o}", "verdict", verdict_names[found->outcomes[i].verdict],
                            "departures", departures_json(one, found->outcomes[i].example)));
    return list;
}

json_t *replay_file_of(const options_t *options, const case_t *one,
                       const attempt_subject_t *subject, const attempt_t *failure,
                       const exhaustive_result_t *found)
{
    bool is_program = options->program_words;
    char *fingerprint = replay_fingerprint(one->scenario, is_program), *folder = getcwd(NULL, 0);
    int version = options->launch ? VERSION_WITH_LAUNCH : 1;
    json_t *source = is_program ? program_json(options)
                                : json_pack("{s:o, s:o}", "path", json_text(one->path), "case",
                                            json_text(one->scenario->id));
    json_t *file = json_pack(
        "{s:s, s:i, s:o, s:s, s:o, s:s, s:b, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*}", "format", FORMAT,
        "version", found ? VERSION_WITH_OUTCOMES : version, is_program ? "program" : "scenario",
        source, "fingerprint", fingerprint, "folder", json_text(folder ? folder : "."), "profile",
        profile_name(subject->trial.profile), "strict", subject->trial.strict, "timeout",
        unless_zero(options->timeout), "failure", failure ? failure_json(failure) : NULL,
        "departures", failure ? departures_json(one, failure->taken) : NULL, "default_fails",
        found && subject->trial.plain_run_failed ? json_true() : NULL, "faults",
        found && subject->faults ? json_true() : NULL, "outcomes",
        found ? outcomes_json(one, found) : NULL);
    free(fingerprint);
    free(folder);
    return file;
}

static char *check_range(const json_t *object, const char *name, json_int_t most)
{
    const json_t *value = json_object_get(object, name);
    return value && (json_integer_value(value) < 1 || json_integer_value(value) > most)
               ? mem_format("\"%s\" must be from 1 to %lld", name, most)
               : NULL;
}

/* The rest of its job is checked as a scenario's. */
static char *check_launch(const json_t *launch)
{
    const json_t *apps = json_object_get(json_object_get(launch, "job"), "apps");
    char *problem = json_check_members(launch, launch_fields);
    if (!problem && !json_object_get(json_array_get(apps, 0), "program"))
        problem = mem_strdup("its job has no \"apps\" with a \"program\"");
    return problem;
}

static char *check_program(const json_t *program)
{
    char *problem;
    if ((problem = json_check_members(program, program_fields)) ||
        (problem = json_check_items(program, "command", JSON_STRING)) ||
        (problem = check_range(program, "ranks", MAX_RANKS)) ||
        (problem = check_range(program, "nodes", MAX_NODES)))
        return problem;
    const json_t *launch = json_object_get(program, "launch");
    if (launch && (problem = check_launch(launch)))
        return problem_within(mem_strdup("launch"), problem);
    return json_array_size(json_object_get(program, "command"))
               ? NULL
               : mem_strdup("\"command\" is empty");
}

static char *check_departures(const json_t *holder)
{
    const json_t *departures = json_object_get(holder, "departures");
    departure_t departure;
    char *problem;
    for (size_t i = 0; i < json_array_size(departures); i++)
        if ((problem = departure_read(json_array_get(departures, i), &departure)))
            return problem_within(mem_format("departure %zu", i + 1), problem);
    return NULL;
}

static char *check_parts(const json_t *file)
{
    const json_t *program = json_object_get(file, "program"),
                 *scenario = json_object_get(file, "scenario"),
                 *outcomes = json_object_get(file, "outcomes");
    char *problem;
    if (!program == !scenario)
        return mem_strdup("it must have either \"scenario\" or \"program\"");
    if ((problem =
             program ? check_program(program) : json_check_members(scenario, scenario_fields)))
        return problem_within(mem_strdup(program ? "program" : "scenario"), problem);
    for (size_t i = 0; i < json_array_size(outcomes); i++)
        if ((problem = json_check_members(json_array_get(outcomes, i), outcome_fields)) ||
            (problem = check_departures(json_array_get(outcomes, i))))
            return problem_within(mem_format("outcome %zu", i + 1), problem);
    if (json_array_size(outcomes) && !json_object_get(file, "failure"))
        return NULL;
    if ((problem = json_check_members(file, failed_file_fields)))
        return problem;
    if ((problem = json_check_members(json_object_get(file, "failure"), failure_fields)))
        return problem_within(mem_strdup("failure"), problem);
    return check_departures(file);
}

static char *check_file(const json_t *file)
{
    json_int_t version = json_integer_value(json_object_get(file, "version"));
    profile_t profile;
    char *problem;
    if (strcmp(json_field(file, "format"), FORMAT) != 0)
        return mem_strdup("it is no replay file: its \"format\" is not \"" FORMAT "\"");
    if (version < 1)
        return mem_strdup("\"version\" must be a whole number from 1");
    if (version > REPLAY_VERSION)
        return mem_format("it has version %lld, and this program reads up to version %d; it needs "
                          "a later pmixsim",
                          version, REPLAY_VERSION);
    if ((problem = json_check_members(file, file_fields)) ||
        (problem = check_range(file, "timeout", MAX_TIMEOUT)))
        return problem;
    if (!profile_named(json_field(file, "profile"), &profile))
        return unknown_name("profile", json_field(file, "profile"), nth_profile_name, NULL);
    return check_parts(file);
}

json_t *replay_file_read(const char *path, char **error)
{
    return json_file_read(path, check_file, error);
}
