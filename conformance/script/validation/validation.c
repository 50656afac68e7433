/* The two passes over the steps, and the checks that concern a step as a whole. */
#include "conformance/script/validation/validation.h"

#include "sim/scenario/yaml/spelling.h"

#include <strings.h>

const ynode_t *step_given(const step_t *step, const char *parameter)
{
    for (size_t i = 0; i < MAX_PARAMETERS && step->verb->parameters[i].name; i++)
        if (strcmp(step->verb->parameters[i].name, parameter) == 0)
            return step->arguments[i];
    return NULL;
}

static void note_keys(validation_t *validation, const ynode_t *node)
{
    for (size_t i = 0; i < node->count; i++) {
        if (node->keys) {
            name_set_add(&validation->given_keys, node->keys[i]->text);
            note_file_key(validation, node->keys[i]->text);
        }
        note_keys(validation, node->items[i]);
    }
}

static void note_step(validation_t *validation, const step_t *step)
{
    for (size_t i = 0; i < MAX_PARAMETERS; i++)
        if (step->arguments[i] && step->verb->parameters[i].kind != PARAM_STEPS)
            note_keys(validation, step->arguments[i]);
    if (step_is(step, "query_info"))
        note_asked_keys(&validation->given_keys, step);
    if (step_is(step, "put") || step_is(step, "store_internal")) {
        name_set_add(&validation->given_keys, step_given(step, "key")->text);
        validation->stores_maps |=
            step_given(step, "value")->kind != NODE_SCALAR || step_given(step, "qualifiers");
    }
    validation->stores_maps |= step_is(step, "c") || step_is(step, "server_register_nspace") ||
                               step_is(step, "server_register_resources");
    note_names(validation, step);
    note_files(validation, step);
}

/* Where a step can say a thing in two places, only one of them would count. */
static void refuse_both(validation_t *validation, const step_t *step, const ynode_t *inner,
                        const char *field)
{
    if (yaml_get(inner, field) && yaml_get(step->source, field))
        loader_fail(validation->loader, yaml_get(step->source, field),
                    "\"%s\" is repeated in this step; keep one of the two", field);
}

static void validate_arguments(validation_t *validation, const step_t *step)
{
    const cluster_t *cluster = &validation->scenario->cluster;
    for (const parameter_t *each = step->verb->parameters;
         each < step->verb->parameters + MAX_PARAMETERS && each->name; each++)
        if (lacks_space_after(step->call, each->name) && !cluster_job(cluster, each->name))
            fail_for_missing_space(validation->loader, step->call);
    if (!step_is(step, "query_info"))
        return;
    const ynode_t *keys = step_given(step, "keys"), *qualifiers = step_given(step, "qualifiers");
    if (step_given(step, "queries") && (keys || qualifiers))
        loader_fail(validation->loader, keys ? keys : qualifiers,
                    "beside \"queries\", keys and qualifiers belong inside each query");
    if (qualifiers && !keys)
        loader_fail(validation->loader, qualifiers, "qualifiers need \"keys\" beside them");
}

static void validate_profiles(validation_t *validation, const ynode_t *profiles)
{
    for (size_t i = 0; profiles && profiles->keys && i < profiles->count; i++)
        for (size_t before = 0; before < i; before++)
            if (strcasecmp(profiles->keys[before]->text, profiles->keys[i]->text) == 0)
                loader_fail(validation->loader, profiles->keys[i], "\"%s\" is repeated",
                            profiles->keys[i]->text);
}

static void validate_step(validation_t *validation, const step_t *step)
{
    const ynode_t *expect = yaml_get(step->source, "expect");
    refuse_both(validation, step, step->call, "required");
    refuse_both(validation, step, expect, "profiles");
    validate_profiles(validation, yaml_get(expect, "profiles"));
    validate_profiles(validation, yaml_get(step->source, "profiles"));
    validate_arguments(validation, step);
    validate_names(validation, step);
    validate_files(validation, step);
    validate_yields(validation, step);
}

static void each_call(validation_t *validation, const sequence_t *steps, bool in_callback,
                      void (*visit)(validation_t *validation, const step_t *step))
{
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        if (step->kind != STEP_CALL) {
            for (size_t i = 0; i < step->sequence_count; i++)
                each_call(validation, &step->sequences[i], in_callback, visit);
            continue;
        }
        validation->in_callback = in_callback;
        visit(validation, step);
        if (step->sequences)
            each_call(validation, step->sequences, true, visit);
    }
}

static void release_validation(void *object)
{
    validation_t *validation = object;
    name_set_release(&validation->given_keys);
    name_set_release(&validation->slots);
    name_set_release(&validation->files);
    for (size_t kind = 0; kind < MADE_KINDS; kind++)
        name_set_release(&validation->made[kind]);
}

void validate_scenario(loader_t *loader, const scenario_t *scenario)
{
    validation_t *validation =
        loader_own(loader, release_validation, LOADER_NEW(loader, validation_t, 1));
    validation->loader = loader;
    validation->scenario = scenario;
    validation->stores_maps = validation->makes_files = cluster_has_programs(&scenario->cluster);
    const ynode_t *allocations = yaml_get(scenario->source, "allocations");
    if (allocations)
        note_keys(validation, allocations);
    each_call(validation, &scenario->steps, false, note_step);
    each_call(validation, &scenario->steps, false, validate_step);
    release_validation(validation);
}
