#include "conformance/script/validation/validation.h"

#include "sim/scenario/spelling.h"

#include <strings.h>

const ynode_t *step_given(const step_t *step, const char *parameter)
{
    for (size_t i = 0; i < MAX_PARAMETERS && step->verb->parameters[i].name; i++)
        if (strcmp(step->verb->parameters[i].name, parameter) == 0)
            return step->arguments[i];
    return NULL;
}

static void note_keys(vetting_t *vetting, const ynode_t *node)
{
    for (size_t i = 0; i < node->count; i++) {
        if (node->keys) {
            name_set_add(&vetting->given_keys, node->keys[i]->text);
            note_file_key(vetting, node->keys[i]->text);
        }
        note_keys(vetting, node->items[i]);
    }
}

static void note_step(vetting_t *vetting, const step_t *step)
{
    for (size_t i = 0; i < MAX_PARAMETERS; i++)
        if (step->arguments[i] && step->verb->parameters[i].kind != PARAM_STEPS)
            note_keys(vetting, step->arguments[i]);
    if (step_is(step, "query_info"))
        note_asked_keys(&vetting->given_keys, step);
    if (step_is(step, "put") || step_is(step, "store_internal")) {
        name_set_add(&vetting->given_keys, step_given(step, "key")->text);
        vetting->stores_maps |=
            step_given(step, "value")->kind != NODE_SCALAR || step_given(step, "qualifiers");
    }
    vetting->stores_maps |= step_is(step, "c") || step_is(step, "server_register_nspace") ||
                            step_is(step, "server_register_resources");
    note_names(vetting, step);
    note_files(vetting, step);
}

/* Where a step can say a thing in two places, only one of them would count. */
static void refuse_both(vetting_t *vetting, const step_t *step, const ynode_t *inner,
                        const char *field)
{
    if (yaml_get(inner, field) && yaml_get(step->source, field))
        loader_fail(vetting->loader, yaml_get(step->source, field),
                    "\"%s\" is repeated in this step; keep one of the two", field);
}

static void vet_arguments(vetting_t *vetting, const step_t *step)
{
    const cluster_t *cluster = &vetting->scenario->cluster;
    for (const parameter_t *each = step->verb->parameters;
         each < step->verb->parameters + MAX_PARAMETERS && each->name; each++)
        if (lacks_space_after(step->call, each->name) && !cluster_job(cluster, each->name))
            fail_for_missing_space(vetting->loader, step->call);
    if (!step_is(step, "query_info"))
        return;
    const ynode_t *keys = step_given(step, "keys"), *qualifiers = step_given(step, "qualifiers");
    if (step_given(step, "queries") && (keys || qualifiers))
        loader_fail(vetting->loader, keys ? keys : qualifiers,
                    "beside \"queries\", keys and qualifiers belong inside each query");
    if (qualifiers && !keys)
        loader_fail(vetting->loader, qualifiers, "qualifiers need \"keys\" beside them");
}

static void vet_profiles(vetting_t *vetting, const ynode_t *profiles)
{
    for (size_t i = 0; profiles && profiles->keys && i < profiles->count; i++)
        for (size_t before = 0; before < i; before++)
            if (strcasecmp(profiles->keys[before]->text, profiles->keys[i]->text) == 0)
                loader_fail(vetting->loader, profiles->keys[i], "\"%s\" is repeated",
                            profiles->keys[i]->text);
}

static void vet_step(vetting_t *vetting, const step_t *step)
{
    const ynode_t *expect = yaml_get(step->source, "expect");
    refuse_both(vetting, step, step->call, "required");
    refuse_both(vetting, step, expect, "profiles");
    vet_profiles(vetting, yaml_get(expect, "profiles"));
    vet_profiles(vetting, yaml_get(step->source, "profiles"));
    vet_arguments(vetting, step);
    vet_names(vetting, step);
    vet_files(vetting, step);
    vet_yields(vetting, step);
}

static void each_call(vetting_t *vetting, const sequence_t *steps, bool in_callback,
                      void (*visit)(vetting_t *vetting, const step_t *step))
{
    for (const step_t *step = steps->items; step < steps->items + steps->count; step++) {
        if (step->kind != STEP_CALL) {
            for (size_t i = 0; i < step->sequence_count; i++)
                each_call(vetting, &step->sequences[i], in_callback, visit);
            continue;
        }
        vetting->in_callback = in_callback;
        visit(vetting, step);
        if (step->sequences)
            each_call(vetting, step->sequences, true, visit);
    }
}

static void release_vetting(void *object)
{
    vetting_t *vetting = object;
    name_set_release(&vetting->given_keys);
    name_set_release(&vetting->slots);
    name_set_release(&vetting->files);
    for (size_t kind = 0; kind < MADE_KINDS; kind++)
        name_set_release(&vetting->made[kind]);
}

void vet_scenario(loader_t *loader, const scenario_t *scenario)
{
    vetting_t *vetting = loader_own(loader, release_vetting, LOADER_NEW(loader, vetting_t, 1));
    vetting->loader = loader;
    vetting->scenario = scenario;
    vetting->stores_maps = vetting->makes_files = cluster_has_programs(&scenario->cluster);
    const ynode_t *allocations = yaml_get(scenario->source, "allocations");
    if (allocations)
        note_keys(vetting, allocations);
    each_call(vetting, &scenario->steps, false, note_step);
    each_call(vetting, &scenario->steps, false, vet_step);
    release_vetting(vetting);
}
