#include "conformance/run/results.h"

#include "conformance/system/exit_status.h"
#include "reports/format/facts.h"
#include "reports/format/report.h"

#include <inttypes.h>

json_t *results_new(const options_t *options, const target_t *target, profile_t profile)
{
    json_t *judged = json_pack("[s, s*]", binds_names[BINDS_LIBRARY],
                               target->our_host ? NULL : binds_names[BINDS_HOST]);
    return json_pack(
        "{s:i, s:{s:s, s:o, s:o, s:o}, s:s, s:I, s:{}, s:[]}", "schema", RESULT_SCHEMA, "target",
        "kind", target->kind, "name", json_text(options->name ? options->name : target->name),
        "version", json_text(target->version ? target->version : ""), "judged", judged, "profile",
        profile_name(profile), "seed", (json_int_t)options->seed, "requirements", "cases");
}

static void add_program(bytes_t *command, const options_t *options)
{
    if (options->operand_count)
        command_add(command, options->operands[0]);
    if (options->ranks)
        bytes_print(command, " -n %" PRIu64, options->ranks);
    if (options->nodes)
        bytes_print(command, " --nodes %" PRIu64, options->nodes);
    command_add(command, "--");
    for (char **word = options->typed_program; *word; word++)
        command_add(command, *word);
}

static char *replay_command(const options_t *options, const target_t *target, const case_t *one,
                            const trial_t *trial, profile_t profile)
{
    bytes_t command = {0};
    if (options->mpiexec_command)
        return mem_strdup(options->mpiexec_command);
    if (options->replay) {
        for (char **word = options->words; *word; word++)
            command_add(&command, *word);
        return bytes_take(&command);
    }
    command_add(&command, options->program);
    command_add(&command, options->command);
    if (!one->built_in && !options->program_words) {
        char *path = mem_format("%s%s", one->path[0] == '-' ? "./" : "", one->path);
        command_add(&command, path);
        free(path);
    }
    if (one->built_in || one->has_siblings) {
        command_add(&command, "--case");
        command_add(&command, one->scenario->id);
    }
    bytes_print(&command, " --profile %s", profile_name(profile));
    if (!target->real)
        bytes_print(&command, " --seed %" PRIu64, trial->seed);
    if (options->runs)
        bytes_print(&command, " --runs 1");
    if (options->faults)
        command_add(&command, "--faults");
    if (options->mix)
        bytes_print(&command, " --strategy %s", mix_names[options->mix]);
    if (options->strict)
        command_add(&command, "--strict");
    /* On the simulator the only such option is --timeout, which is for programs. */
    bool has_use = target->real || cluster_has_programs(&one->scenario->cluster);
    for (char **word = options->target_words; has_use && word && *word; word++)
        command_add(&command, *word);
    if (options->typed_program)
        add_program(&command, options);
    return bytes_take(&command);
}

static json_t *finding_json(const finding_t *finding)
{
    return json_pack("{s:o, s:i, s:i, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*, s:I}", "file",
                     json_text(finding->file), "line", (int)finding->line, "column",
                     (int)finding->column, "process", json_text(finding->process), "call",
                     json_text(finding->call), "expected", json_text(finding->expected), "observed",
                     json_text(finding->observed), "problem", json_text(finding->problem), "why",
                     json_text(finding->why), "others", (json_int_t)finding->others);
}

char *outcome_message(const outcome_t *outcome)
{
    bytes_t message = {0};
    if (outcome->reason)
        bytes_print(&message, "%s", outcome->reason);
    for (const finding_t *finding = outcome->findings;
         finding && finding < outcome->findings + outcome->finding_count; finding++) {
        bytes_print(&message, "%s%s:%u:%u: %s: %s\n  expected: %s\n  observed: %s",
                    message.size ? "\n" : "", finding->file, finding->line, finding->column,
                    finding->process, finding->call, finding->expected, finding->observed);
        if (finding->problem)
            bytes_print(&message, "\n  problem:  %s", finding->problem);
        for (const char *line = finding->why; line && *line; line += strcspn(line, "\n") + 1)
            bytes_print(&message, "\n  because:  %.*s", (int)strcspn(line, "\n"), line);
        if (finding->others)
            bytes_print(&message, "\n  and so for %zu more process%s", finding->others,
                        finding->others > 1 ? "es" : "");
    }
    if (outcome->omitted)
        bytes_print(&message, "\nand %zu more", outcome->omitted);
    return bytes_take(&message);
}

json_t *result_of(const options_t *options, const target_t *target, const case_t *one,
                  const trial_t *trial, const outcome_t *outcome)
{
    json_t *requirements = json_array(), *findings = json_array();
    for (size_t i = 0; i < one->requirement_count; i++)
        json_array_append_new(requirements, json_text(one->requirements[i]->id));
    json_t *result = json_pack("{s:o, s:o, s:s, s:o}", "id", json_text(one->scenario->id), "title",
                               json_text(one->scenario->title), "verdict",
                               verdict_names[outcome->verdict], "requirements", requirements);
    profile_t profile = trial_profile(trial, outcome);
    if (trial->programs_choose_profile)
        json_object_set_new(result, "profile", json_string(profile_name(profile)));
    if (outcome->verdict != VERDICT_PASS) {
        char *message = outcome_message(outcome),
             *replay = replay_command(options, target, one, trial, profile);
        for (size_t i = 0; i < outcome->finding_count; i++)
            json_array_append_new(findings, finding_json(&outcome->findings[i]));
        json_object_set_new(result, "message", json_text(message));
        json_object_set_new(result, "replay", json_text(replay));
        json_object_set(result, "findings", findings);
        free(message);
        free(replay);
    }
    if (outcome->evidence)
        json_object_update(result, outcome->evidence);
    if (one->requirement_count && outcome->verdict >= VERDICT_WARN &&
        outcome_meets_standard(outcome))
        json_object_set_new(result, "promised_by", json_string(promiser_names[BY_MANUAL]));
    if (outcome->has_exit_status)
        json_object_set_new(result, "exit_status", json_integer(outcome->exit_status));
    if (outcome->warnings)
        json_object_set_new(result, "warnings", json_text(outcome->warnings));
    if (!target->real && one->scenario->cluster.too_large_for_latency &&
        outcome->verdict != VERDICT_SKIP && !outcome->refused)
        json_object_set_new(result, "note",
                            json_sprintf("above %d ranks, messages within a node take no time; for "
                                         "that of smaller runs, add `network: {local_latency: "
                                         "1us..5us}`",
                                         MOST_RANKS_WITH_LOCAL_LATENCY));
    if (outcome->story)
        json_object_set(result, "story", outcome->story);
    if (outcome->refused)
        json_object_set_new(result, "refused", json_true());
    json_decref(findings);
    return result;
}

json_t *requirement_json(const requirement_t *requirement)
{
    return json_pack("{s:s, s:s, s:s, s:s, s:s}", "id", requirement->id, "level",
                     level_names[requirement->level], "binds", binds_names[requirement->binds],
                     "source", requirement->source, "statement", requirement->statement);
}

void results_cite(json_t *results, const case_t *one)
{
    for (size_t i = 0; i < one->requirement_count; i++) {
        json_t *entry = requirement_json(one->requirements[i]);
        json_object_del(entry, "id");
        json_object_set_new(json_object_get(results, "requirements"), one->requirements[i]->id,
                            entry);
    }
}

unsigned result_verdicts(const json_t *one)
{
    unsigned seen = 0;
    for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (strcmp(json_field(one, "verdict"), verdict_names[verdict]) == 0 ||
            json_object_get(json_object_get(one, "flaky"), verdict_names[verdict]))
            seen |= 1U << verdict;
    return seen;
}

int results_status(const json_t *results)
{
    bool failed = false, refused = false, judged = false, several = json_is_array(results);
    const json_t *unrun = NULL;
    for (size_t n = 0; n < (several ? json_array_size(results) : 1); n++) {
        const json_t *cases =
            json_object_get(several ? json_array_get(results, n) : results, "cases");
        for (size_t i = 0; i < json_array_size(cases); i++) {
            const json_t *one = json_array_get(cases, i),
                         *expected = json_object_get(one, "expected");
            /* Any bit from `hang` up is a failure, since verdicts are listed from the mildest. */
            failed |=
                expected ? json_is_false(expected) : result_verdicts(one) >= 1U << VERDICT_HANG;
            refused |= json_is_true(json_object_get(one, "refused"));
            if (!unrun && !expected && json_is_true(json_object_get(one, "named")))
                unrun = one;
            judged |= result_verdicts(one) != 1U << VERDICT_SKIP;
        }
    }
    if (!judged)
        return refuse_command(mem_strdup("pmixsim: no case was judged"));
    if (unrun)
        return refuse_command(
            mem_format("pmixsim: %s was asked for, and was skipped; to accept that, list it "
                       "as a skip in an --expect file",
                       json_field(unrun, "id")));
    if (refused)
        return EXIT_REFUSED;
    return failed ? EXIT_FAILED : EXIT_PASSED;
}
