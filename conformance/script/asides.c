/* Steps that a process takes inside one of its callbacks. They go to it in advance, as one value.
 */
#include "conformance/script/verb.h"

#include <stdlib.h>

/* Each step is an array of values: its number, its verb, and then its arguments. */
enum { NUMBER, NAME, FIRST_ARGUMENT };

void performer_perform_steps(performer_t *performer, const pmix_value_t *steps)
{
    const pmix_data_array_t *list = steps->type == PMIX_DATA_ARRAY ? steps->data.darray : NULL;
    for (size_t i = 0; list && i < list->size; i++) {
        pmix_value_t *parts = ((pmix_value_t *)list->array)[i].data.darray->array;
        const verb_spec_t *verb = verb_named(parts[NAME].data.string);
        observation_t observation;
        arguments_terminate(verb, parts + FIRST_ARGUMENT);
        performer_call(&(act_t){performer, performer->api, parts + FIRST_ARGUMENT, &observation,
                                true, PMIX_SUCCESS},
                       verb);
        performer->backstage->aside(performer, parts[NUMBER].data.uint32, &observation);
        observation_release(&observation);
    }
}

void performer_meet_limit(performer_t *performer, const char *limit)
{
    performer->backstage->aside(performer, ASIDE_LIMIT,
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
