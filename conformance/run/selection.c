#include "conformance/run/selection.h"

#include "conformance/run/results.h"

#include <strings.h>

static bool is_chosen(const case_t *one, size_t index, const void *argument)
{
    const options_t *options = argument;
    for (char **pattern = options->excluded; pattern && *pattern; pattern++)
        if (case_matches(one, *pattern))
            return false;
    if (options->only && !ARGV_HAS(options->only, one->scenario->id))
        return false;
    return !options->has_binds || case_binds(one, options->binds);
}

void selection_narrow(suite_t *suite, const options_t *options)
{
    suite_filter(suite, is_chosen, options);
}

/* Of all that were loaded, chosen or not. */
static const scenario_t *nth_loaded(const suite_t *suite, size_t n)
{
    for (size_t i = 0; i < suite->file_count; n -= suite->files[i++]->count)
        if (n < suite->files[i]->count)
            return suite->files[i]->items[n];
    return NULL;
}

static const char *nth_loaded_id(const void *suite, size_t n)
{
    const scenario_t *scenario = nth_loaded(suite, n);
    return scenario ? scenario->id : NULL;
}

static char *check_case(const suite_t *suite, const char *id)
{
    for (size_t i = 0; i < suite->count; i++)
        if (strcmp(suite->cases[i].scenario->id, id) == 0)
            return NULL;
    const scenario_t *loaded;
    for (size_t n = 0; (loaded = nth_loaded(suite, n)); n++) {
        if (strcmp(loaded->id, id) == 0)
            return mem_format("pmixsim: --case %s is left out by the rest of the selection", id);
        if (strlen(id) == loaded->case_id_length && strncmp(loaded->id, id, strlen(id)) == 0)
            return mem_format("pmixsim: --case %s has rows; name one, as in %s", id, loaded->id);
    }
    char *problem = unknown_name("case", id, nth_loaded_id, suite),
         *error = mem_format("pmixsim: --case: %s", problem);
    free(problem);
    return error;
}

static bool matches_a_loaded_case(const suite_t *suite, const char *pattern)
{
    const scenario_t *loaded;
    for (size_t n = 0; (loaded = nth_loaded(suite, n)); n++) {
        bool matches = id_matches(pattern, loaded->id);
        for (size_t i = 0; !matches && i < yaml_count(loaded->requirements); i++)
            matches = id_matches(pattern, yaml_at(loaded->requirements, i)->text);
        if (matches)
            return true;
    }
    return false;
}

char *selection_check(const suite_t *suite, const options_t *options)
{
    char *error = NULL;
    for (char **id = options->only; id && *id && !error; id++)
        error = check_case(suite, *id);
    for (char **pattern = options->excluded; pattern && *pattern && !error; pattern++)
        if (!matches_a_loaded_case(suite, *pattern))
            error = mem_format("pmixsim: --exclude: \"%s\" matches no case", *pattern);
    return error;
}

/* Whether an operand of `check` chooses the case: as a pattern, or as its file or folder. */
static bool chooses(const char *operand, const case_t *one)
{
    size_t length = strlen(operand);
    if (one->built_in)
        return case_matches(one, operand);
    return length && strncmp(one->path, operand, length) == 0 &&
           (!one->path[length] || one->path[length] == '/' || operand[length - 1] == '/');
}

static bool is_named(const options_t *options, const case_t *one)
{
    const scenario_t *scenario = one->scenario;
    if (options->only || !options_are_for(options, "check"))
        return true;
    for (char **operand = options->operands; operand && *operand; operand++) {
        size_t length = strlen(*operand);
        if (one->built_in
                ? (length == scenario->case_id_length || length == strlen(scenario->id)) &&
                      strncasecmp(*operand, scenario->id, length) == 0
                : strcmp(*operand, one->path) == 0)
            return true;
    }
    return false;
}

static bool was_skipped(const json_t *result)
{
    return result_verdicts(result) == 1U << VERDICT_SKIP;
}

static void mark_if_none_ran(const char *operand, const case_t *const *cases, json_t *results)
{
    for (size_t i = 0; i < json_array_size(results); i++)
        if (chooses(operand, cases[i]) && !was_skipped(json_array_get(results, i)))
            return;
    for (size_t i = 0; i < json_array_size(results); i++)
        if (chooses(operand, cases[i]))
            json_object_set_new(json_array_get(results, i), "named", json_true());
}

void selection_mark_named(const options_t *options, const case_t *const *cases, json_t *results)
{
    bool any_skipped = false;
    for (size_t i = 0; i < json_array_size(results); i++) {
        if (!was_skipped(json_array_get(results, i)))
            continue;
        any_skipped = true;
        if (is_named(options, cases[i]))
            json_object_set_new(json_array_get(results, i), "named", json_true());
    }
    /* One shard cannot tell what the others have run. */
    if (!any_skipped || options->shards > 1)
        return;
    for (char **operand = options->operands; operand && *operand; operand++)
        mark_if_none_ran(*operand, cases, results);
}
