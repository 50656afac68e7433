/* `pmixsim reproduce`: writes one case as a C program. */
#include "conformance/cli/commands.h"
#include "conformance/generate/generated_case.h"
#include "conformance/generate/generated_cases.h"
#include "conformance/reproduce/reproducer.h"
#include "conformance/run/selection.h"
#include "conformance/system/output.h"

enum { IDS_SHOWN = 12 };

static bool has_id(const case_t *one, size_t index, const void *id)
{
    return strcmp(one->scenario->id, id) == 0;
}

static char *refuse_several(const suite_t *suite, const char *operand)
{
    bytes_t text = {0};
    bytes_print(&text,
                "pmixsim: \"%s\" stands for %zu cases, and a C file holds one; choose with --case:",
                operand, suite->count);
    for (size_t i = 0; i < suite->count && i < IDS_SHOWN; i++)
        bytes_print(&text, "\n  %s", suite->cases[i].scenario->id);
    if (suite->count > IDS_SHOWN)
        bytes_print(&text, "\n  and %zu more", suite->count - IDS_SHOWN);
    return bytes_take(&text);
}

static char *choose(suite_t *suite, const options_t *options)
{
    if (options->operand_count != 1 || options->program_words)
        return mem_strdup("pmixsim: reproduce takes one case, row or scenario file");
    const char *operand = options->operands[0];
    uint64_t number;
    char *error = generated_number(operand, &number)
                      ? generated_add(suite, number, options->profile)
                      : suite_select(suite, options->operands);
    if (error)
        return error;
    selection_narrow(suite, options);
    if ((error = selection_check(suite, options)))
        return error;
    /* An id is also a pattern, which other cases match by their requirements. */
    for (size_t i = 0; suite->count > 1 && i < suite->count; i++)
        if (suite->cases[i].built_in && has_id(&suite->cases[i], i, operand))
            suite_filter(suite, has_id, operand);
    if (!suite->count)
        return mem_strdup("pmixsim: the selection has no case");
    return suite->count > 1 ? refuse_several(suite, operand) : NULL;
}

static char *write_case(const case_t *one, const options_t *options)
{
    const scenario_t *scenario = one->scenario;
    profile_t profile = scenario->has_profile ? scenario->profile : PROFILE_MANUAL;
    bool named = options->output && strcmp(options->output, "-") != 0;
    char *why, *text = reproducer_write(one, options->has_profile ? options->profile : profile,
                                        named ? options->output : "case.c", &why);
    if (!text) {
        char *refusal = mem_format("pmixsim: %s cannot be written as C: %s", scenario->id, why);
        free(why);
        return refusal;
    }
    output_file_t output = {0};
    char *error = output_open(&output, options->output);
    if (!error) {
        fputs(text, output.file);
        error = output_close(&output);
    }
    free(text);
    return error;
}

int command_reproduce(const options_t *options)
{
    suite_t suite = {0};
    char *error = choose(&suite, options);
    if (!error)
        error = write_case(suite.cases, options);
    suite_release(&suite);
    return error ? refuse_command(error) : EXIT_PASSED;
}
