/* How a scenario writes the model's processes, names and values. */
#include "conformance/generate/model/model.h"

#include <inttypes.h>

const char *const within_names[WITHIN_COUNT] = {"proc_local", "local", "namespace", "session",
                                                "global"};

const char *model_process(model_t *model, unsigned process)
{
    unsigned job = model->job_of[process];
    return model_text(model, "\"%c:%u\"", 'a' + job, process - model->plan->jobs[job].first);
}

const char *model_enclose(model_t *model, const char *open, bytes_t *entries, const char *close)
{
    const char *text = model_text(model, "%s%s%s", open, entries->size ? entries->data : "", close);
    free(entries->data);
    return text;
}

const char *model_processes(model_t *model, bits_t processes)
{
    bytes_t names = {0};
    EACH_BIT (process, processes)
        bytes_join(&names, ", ", model_process(model, process));
    return model_enclose(model, "[", &names, "]");
}

const char *model_wildcards(model_t *model, bits_t processes)
{
    bytes_t names = {0};
    bits_t jobs = 0;
    EACH_BIT (process, processes)
        jobs |= BIT(model->job_of[process]);
    EACH_BIT (job, jobs)
        entry_add(&names, "\"%c:*\"", 'a' + job);
    return model_enclose(model, "[", &names, "]");
}

/* Long names differ only in their last letter. That of a group is a namespace, which is shorter. */
const char *model_name(model_t *model, const char *stem, unsigned number)
{
    enum { LONG_KEY = 300, LONG_NAMESPACE = 200 };

    if (!plan_has(model, TRAIT_LONG_NAMES))
        return model_text(model, "%s%u", stem, number);
    return model_text(model, "\"%s${pad %d}%u\"", stem,
                      strcmp(stem, "group") == 0 ? LONG_NAMESPACE : LONG_KEY, number);
}

/* The sizes are just past what a byte, a page and 16 bits can hold. */
static const char *large_value(model_t *model, unsigned serial)
{
    enum { ELEMENTS = 4100, ONE_ARRAY_IN = 4 };

    static const unsigned sizes[] = {260, 4100, 65540};
    unsigned size = sizes[action_choice(model, TRAIT_LARGE, COUNT_OF(sizes))];
    if (!action_has(model, TRAIT_BINARY))
        return model_text(model, "\"v%u-${pad %u}\"", serial, size);
    if (action_choice(model, TRAIT_BINARY, ONE_ARRAY_IN))
        return model_text(model, "{byte_object: \"v%u-${pad %u}\"}", serial, size);
    return model_text(model, "{uint32: [\"${n=%u..%u}\"]}", serial, serial + ELEMENTS);
}

const char *model_value(model_t *model)
{
    enum { NUMBER, BYTES, ARRAY, SHAPES };

    unsigned serial = model->action->serial;
    if (action_has(model, TRAIT_LARGE))
        return large_value(model, serial);
    if (!action_has(model, TRAIT_BINARY))
        return model_text(model, "v%u", serial);
    unsigned shape = action_choice(model, TRAIT_BINARY, SHAPES);
    if (shape == NUMBER)
        return model_text(model, "{uint64: %" PRIu64 "}", UINT64_MAX - serial);
    if (shape == BYTES)
        return model_text(model, "{byte_object: \"0xff00%04x\"}", serial);
    return model_text(model, "{int16: [-1, %u, 0]}", serial);
}

const char *model_any_of(model_t *model, const char *const *values, bits_t which)
{
    if (bits_count(which) == 1)
        return values[bits_first(which)];
    bytes_t list = {0};
    EACH_BIT (index, which)
        bytes_join(&list, ", ", values[index]);
    return model_enclose(model, "{any_of: [", &list, "]}");
}
