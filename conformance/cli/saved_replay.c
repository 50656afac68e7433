#include "conformance/cli/saved_replay.h"

#include "conformance/explore/departure.h"
#include "conformance/explore/replay_file.h"
#include "conformance/system/exit_status.h"
#include "conformance/system/new_file.h"
#include "conformance/system/output.h"

#include <ctype.h>

#define SUFFIX ".replay.json"

/* An id is cut to 200 bytes, so that the name and its endings fit in NAME_MAX. The caller frees it.
 */
static char *save_path(const options_t *options, const case_t *one)
{
    if (options->save)
        return mem_strdup(options->save);
    char *path = mem_format("%.200s" SUFFIX, options->program_words ? basename(one->scenario->id)
                                                                    : one->scenario->id);
    for (char *at = path; *at; at++)
        if (!isalnum((unsigned char)*at) && (at == path || !strchr("-.", *at)))
            *at = '_';
    return path;
}

/* Nobody has asked for a file under the default name to be replaced, so `*path` may change. */
static char *save(const options_t *options, const json_t *file, char **path)
{
    char *json = mem_checked(json_dumps(file, JSON_INDENT(2))), *text = mem_format("%s\n", json),
         *error;
    if (options->save) {
        error = output_save(*path, text);
    } else {
        char *stem = *path;
        stem[strlen(stem) - strlen(SUFFIX)] = '\0';
        error = new_file_write(stem, SUFFIX, text, path);
        free(stem);
    }
    free(text);
    free(json);
    return error;
}

char *saved_replay_check(const options_t *options, const suite_t *suite)
{
    map_t paths = {0};
    char *error = NULL;
    for (case_t *one = suite->cases; one < suite->cases + suite->count && !error; one++) {
        char *path = save_path(options, one);
        if (map_put(&paths, TEXT_KEY(path), one))
            error = mem_format(
                "pmixsim: several cases would be saved in %s; choose one with --case", path);
        else if (strcmp(path, options->output ? options->output : "-") == 0)
            error = mem_format("pmixsim: %s is named for two outputs", path);
        free(path);
    }
    map_clear(&paths, NULL);
    output_file_t trial = {0};
    if (!error && options->save)
        error = output_open(&trial, options->save);
    output_discard(&trial);
    return error;
}

static void note_commands(const options_t *options, const char *path, bool failed,
                          bool has_outcomes, json_t *result)
{
    bytes_t command = {0};
    command_add(&command, options->program);
    bytes_print(&command, " run --replay");
    /* Under a test driver, the reader does not know which folder this is. */
    char *whole = options->mpiexec_command ? realpath(path, NULL) : NULL;
    command_add(&command, whole ? whole : path);
    free(whole);
    if (failed)
        json_object_set_new(result, "replay", json_text(command.data));
    const json_t *outcomes = json_object_get(json_object_get(result, "exploration"), "outcomes");
    for (size_t i = 0; has_outcomes && i < json_array_size(outcomes); i++) {
        char *text = mem_format("%s --outcome %zu", command.data, i + 1);
        json_object_set_new(json_array_get(outcomes, i), "replay", json_text(text));
        free(text);
    }
    free(command.data);
}

void saved_replay_write(const options_t *options, const attempt_subject_t *subject,
                        const case_t *one, const attempt_t *failure,
                        const exhaustive_result_t *found, json_t *result)
{
    json_t *departures = failure ? json_array() : NULL;
    for (size_t i = 0; failure && i < failure->taken.count; i++) {
        char *text = departure_text(&one->scenario->cluster, &failure->taken.items[i]);
        json_array_append_new(departures, json_text(text));
        free(text);
    }
    json_object_set_new(json_object_get(result, "exploration"), "departures", departures);
    json_t *file = replay_file_of(options, one, subject, failure, found);
    char *path = save_path(options, one), *error = save(options, file, &path);
    json_decref(file);
    if (error) {
        refuse_command(error);
        json_object_set_new(result, "refused", json_true());
    } else {
        note_commands(options, path, failure, found, result);
    }
    free(path);
}
