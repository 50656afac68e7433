/* Makes one call of a verb, and reads its arguments for it. */
#include "conformance/script/verb.h"

REGISTRY_DECLARE(verbs);

const verb_spec_t *verb_named(const char *name)
{
    const verb_t *verb;
    REGISTRY_EACH (verbs, verb)
        if (strcmp(verb->spec.name, name) == 0)
            return &verb->spec;
    return NULL;
}

bool step_is(const step_t *step, const char *verb)
{
    const char *name = step->verb->name;
    size_t length = strlen(verb);
    return strncmp(name, verb, length) == 0 && (!name[length] || strcmp(name + length, "_nb") == 0);
}

void observation_release(observation_t *observation)
{
    if (observation->value.type != PMIX_UNDEF)
        PMIx_Value_destruct(&observation->value);
    infos_free(&observation->values);
    infos_free(&observation->publishers);
    if (observation->complaint || observation->declined) {
        free(observation->complaint);
        free(observation->declined);
    }
    *observation = (observation_t){0};
}

void observe_complaint(observation_t *observation, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments), *earlier = observation->complaint;
    va_end(arguments);
    observation->complaint = earlier ? mem_format("%s; %s", earlier, text) : mem_strdup(text);
    observation->only_statuses = false;
    free(earlier);
    free(text);
}

void observe_infos(observation_t *observation, infos_t results)
{
    for (size_t i = 0; i < results.count; i++)
        infos_append(&observation->values, &results.items[i]);
    if (results.count)
        value_set(&observation->value, PMIX_DATA_ARRAY,
                  &(pmix_data_array_t){PMIX_INFO, results.count, results.items});
}

pmix_status_t act_take_results(act_t *act, pmix_status_t status, infos_t *results)
{
    observe_infos(act->observation, INFOS(results->items, results->count));
    infos_free(results);
    return status;
}

pmix_status_t act_wait_after(act_t *act, size_t index, pmix_status_t status)
{
    if (act_item(act, index) && !act->in_callback)
        act->executor->ops->await_latch(act->executor, &(latch_t){0},
                                        (vtime_t)act_integer(act, index, 0));
    return status;
}

void step_executor_call(act_t *act, const verb_spec_t *spec)
{
    step_executor_t *executor = act->executor;
    observation_t *observation = act->observation;
    const verb_t *verb = VERB_OF(spec);
    void (*function)(void);
    memcpy(&function, (const char *)executor->api + verb->function_offset, sizeof(function));
    *observation = (observation_t){0};
    if (!function) {
        observation->declined = mem_format("the library has no %s", verb->function);
        return;
    }
    vtime_t start = executor->ops->now(executor);
    pmix_status_t status = verb->perform(act);
    observation->status = status;
    observation->elapsed = executor->ops->now(executor) - start;
    const char *violation =
        executor->violation ? atomic_exchange(&executor->violation, NULL) : NULL;
    if (violation)
        observe_complaint(observation, "%s", violation);
}

/* Flattened, since each frame is copied while its process waits. */
__attribute__((flatten)) void step_executor_run(step_executor_t *executor, const verb_spec_t *verb,
                                                const pmix_value_t *arguments,
                                                observation_t *observation)
{
    step_executor_call(
        &(act_t){executor, executor->api, arguments, observation, false, PMIX_SUCCESS}, verb);
}

void *act_item(const act_t *act, size_t index)
{
    return value_item(&act->arguments[index]);
}

char *act_string(const act_t *act, size_t index)
{
    return act->arguments[index].type == PMIX_STRING ? act->arguments[index].data.string : NULL;
}

int64_t act_integer(const act_t *act, size_t index, int64_t otherwise)
{
    const pmix_value_t *value = &act->arguments[index];
    return value->type == PMIX_UNDEF ? otherwise
                                     : (int64_t)item_bits(type_of(value->type), &value->data);
}

void *act_array(const act_t *act, size_t index, size_t *count)
{
    const pmix_data_array_t *array = act_item(act, index);
    *count = array ? array->size : 0;
    return array ? array->array : NULL;
}

infos_t act_infos(const act_t *act, size_t index)
{
    return infos_in(&act->arguments[index]);
}

char **act_keys(const act_t *act, size_t index)
{
    size_t count;
    return act_array(act, index, &count);
}
