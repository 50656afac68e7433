/* Steps that a process takes inside one of its callbacks. They go to it in advance, as one value.
 */
#include "conformance/script/verb.h"

#include <stdlib.h>

void step_executor_run_steps(step_executor_t *executor, const pmix_value_t *steps)
{
    const pmix_data_array_t *list = steps->type == PMIX_DATA_ARRAY ? steps->data.darray : NULL;
    for (size_t i = 0; list && i < list->size; i++) {
        pmix_value_t *parts = ((pmix_value_t *)list->array)[i].data.darray->array;
        const verb_spec_t *verb = verb_named(parts[CALLBACK_STEP_VERB].data.string);
        observation_t observation;
        arguments_terminate(verb, parts + CALLBACK_STEP_ARGUMENTS);
        step_executor_call(&(act_t){executor, executor->api, parts + CALLBACK_STEP_ARGUMENTS,
                                    &observation, true, PMIX_SUCCESS},
                           verb);
        executor->ops->callback_step(executor, parts[CALLBACK_STEP_NUMBER].data.uint32,
                                     &observation);
        observation_release(&observation);
    }
}

void step_executor_meet_limit(step_executor_t *executor, const char *limit)
{
    executor->ops->callback_step(executor, CALLBACK_STEP_LIMIT,
                                 &(observation_t){.complaint = (char *)limit});
}

void arguments_terminate(const verb_spec_t *verb, pmix_value_t *arguments)
{
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++) {
        pmix_data_array_t *keys =
            arguments[i].type == PMIX_DATA_ARRAY ? arguments[i].data.darray : NULL;
        parameter_kind_t kind = verb->parameters[i].kind;
        if (!keys || (kind != PARAM_KEYS && kind != PARAM_ATTRIBUTES))
            continue;
        keys->array = mem_resize(keys->array, (keys->size + 1) * sizeof(char *));
        ((char **)keys->array)[keys->size] = NULL;
    }
}
