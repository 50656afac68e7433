#include "conformance/cli/selection.h"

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
