/* A step's arguments as values, for one process: when it is loaded, and again when it runs. */
#include "sim/scenario/step.h"

static bool mark_required(scope_t *scope, const ynode_t *required, infos_t directives)
{
    for (size_t i = 0; i < yaml_count(required); i++) {
        char *key = datum_key(scope, yaml_at(required, i), KEYS_ATTRIBUTES, NULL);
        pmix_value_t *value = key ? (pmix_value_t *)infos_find(directives, key) : NULL;
        if (value)
            PMIx_Info_required(CONTAINER_OF(value, pmix_info_t, value));
        else if (key)
            datum_fail(scope, yaml_at(required, i),
                       "\"%s\" is marked required, but is not among the directives",
                       yaml_at(required, i)->text);
        free(key);
        if (!value)
            return false;
    }
    return true;
}

/* Each step becomes an array of its number, its verb's name and its arguments, which the step
 * executor reads. */
static bool pack_steps(scope_t *scope, const sequence_t *steps, pmix_value_t *value)
{
    pmix_value_t *packed = mem_array(steps->count, sizeof(pmix_value_t));
    bool valid = true;
    value_adopt_array(value, PMIX_VALUE, packed, steps->count);
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        pmix_value_t *parts = mem_array(2 + MAX_PARAMETERS, sizeof(pmix_value_t));
        value_adopt_array(packed++, PMIX_VALUE, parts, 2 + MAX_PARAMETERS);
        PMIx_Value_load(parts++, &step->number, PMIX_UINT32);
        PMIx_Value_load(parts++, step->verb->name, PMIX_STRING);
        for (size_t i = 0; valid && i < MAX_PARAMETERS; i++)
            valid = !step->arguments[i] || step_argument(scope, step, i, &parts[i]);
    }
    return valid;
}

bool step_argument(scope_t *scope, const step_t *step, size_t index, pmix_value_t *value)
{
    const parameter_t *parameter = &step->verb->parameters[index];
    const ynode_t *node = step->arguments[index];
    infos_t infos = {0};
    char *text;
    bool valid;
    memset(value, 0, sizeof(*value));
    switch (parameter->kind) {
    case PARAM_STEPS:
        return pack_steps(scope, step->sequences, value);
    case PARAM_ARRAY:
        return datum_array(scope, node, parameter->type, value);
    case PARAM_KEYS:
    case PARAM_ATTRIBUTES:
        return datum_keys(scope, node,
                          parameter->kind == PARAM_KEYS ? KEYS_LITERAL : KEYS_ATTRIBUTES, value);
    case PARAM_KEY:
    case PARAM_NAME:
        return (*(char **)value_make(value, PMIX_STRING) =
                    datum_key(scope, node, KEYS_LITERAL, NULL)) != NULL;
    case PARAM_DATA:
    case PARAM_DIRECTIVES:
        valid = datum_infos(scope, node,
                            parameter->kind == PARAM_DATA ? KEYS_LITERAL : KEYS_ATTRIBUTES, &infos);
        value_adopt_array(value, PMIX_INFO, infos.items, infos.count);
        return valid &&
               (parameter->kind == PARAM_DATA || mark_required(scope, step->required, infos));
    case PARAM_DURATION:
        text = datum_text(scope, node);
        valid =
            text && (parse_duration(text, value_make(value, PMIX_UINT64)) ||
                     datum_fail(scope, node, "expected a duration, as in 5s, not \"%.80s\"", text));
        free(text);
        return valid;
    default:
        if (parameter->type == PMIX_UNDEF)
            return datum_value(scope, node, PMIX_UNDEF, value);
        return datum_item(scope, node, parameter->type, value_make(value, parameter->type));
    }
}
