/* Names by which one step refers to what another has made, or to a part of its own arguments. */
#include "conformance/script/validation/validation.h"
#include "conformance/script/verbs/scripted_calls.h"
#include "sim/scenario/yaml/spelling.h"

static const struct {
    const char *what, *maker;
    const char *unnamed; /* the name of one that was given none */
} kinds[MADE_KINDS] = {[MADE_HANDLER] = {"handler", "register_event_handler", "handler"},
                       [MADE_PULL] = {"pull", "iof_pull", "last"},
                       [MADE_FABRIC] = {"fabric", "fabric_register", ""}};

typedef struct {
    const char *verb, *parameter;
    made_kind_t kind;
    bool reaches_library; /* which then judges the name */
} reference_t;

static const reference_t references[] = {{"await_event", "handler", MADE_HANDLER, false},
                                         {"deregister_event_handler", "name", MADE_HANDLER, true},
                                         {"await_output", "name", MADE_PULL, false},
                                         {"iof_deregister", "name", MADE_PULL, true},
                                         {"fabric_update", "name", MADE_FABRIC, true},
                                         {"fabric_deregister", "name", MADE_FABRIC, true}};

void note_names(validation_t *validation, const step_t *step)
{
    const ynode_t *module = step_is(step, "server_init") ? step_given(step, "module") : NULL;
    for (size_t n = 0; n < yaml_count(module); n++)
        for (size_t i = 0; i < yaml_at(module, n)->count; i++)
            name_set_add(&validation->slots, yaml_at(module, n)->keys[i]->text);
    for (size_t kind = 0; kind < MADE_KINDS; kind++) {
        if (!step_is(step, kinds[kind].maker))
            continue;
        const ynode_t *name = step_given(step, "name");
        name_set_add(&validation->made[kind], name ? name->text : kinds[kind].unnamed);
    }
}

void validate_made_name(validation_t *validation, made_kind_t kind, const ynode_t *name)
{
    loader_t *loader = validation->loader;
    const name_set_t *made = &validation->made[kind];
    if (name->kind != NODE_SCALAR || name_set_may_have(made, name->text) ||
        is_intended(loader, name->text))
        return;
    char *problem =
        loader_own(loader, free, unknown_name(kinds[kind].what, name->text, nth_in_set, made));
    if (made->count)
        loader_fail(loader, name, "%s" IF_INTENDED, problem);
    loader_fail(loader, name, "%s; no step is a %s" IF_INTENDED, problem, kinds[kind].maker);
}

static const char *nth_slot(const void *unused, size_t n)
{
    return n < SLOT_COUNT ? call_kind_names[n] : NULL;
}

static void validate_module(loader_t *loader, const ynode_t *module)
{
    for (size_t n = 0; n < yaml_count(module); n++) {
        const ynode_t *map = yaml_at(module, n);
        for (size_t i = 0; i < map->count; i++) {
            if (!map->keys[i]->variable && call_kind_named(map->keys[i]->text) >= SLOT_COUNT)
                loader_unknown(loader, map->keys[i], "slot", map->keys[i]->text, nth_slot, NULL);
            if (!map->items[i]->variable)
                yaml_constant(loader, map->items[i], &pmix_status_t_names, "status", 0);
        }
    }
}

static void validate_awaited_slot(validation_t *validation, const ynode_t *slot)
{
    loader_t *loader = validation->loader;
    if (slot && call_kind_named(slot->text) < SLOT_COUNT && !is_intended(loader, slot->text) &&
        !name_set_may_have(&validation->slots, slot->text))
        loader_fail(
            loader, slot,
            "no such upcall can come, since no server_init has \"%s\" in its module" IF_INTENDED,
            slot->text);
}

/* A row is filled in before anything runs, so its value would stand for the saved one. */
static void validate_saved_names(validation_t *validation, const ynode_t *save)
{
    const ynode_t *rows = yaml_get(validation->scenario->source, "rows");
    for (size_t i = 0; rows && save && i < save->count; i++)
        if (yaml_get(rows->items[0], save->keys[i]->text))
            loader_fail(validation->loader, save->keys[i],
                        "${%.80s} already has a meaning, from the rows", save->keys[i]->text);
}

/* Among the step's constants, an argument with variables is empty. */
static void validate_required_channels(loader_t *loader, const step_t *step)
{
    enum { DATA, INFO, REQUIRED };

    const ynode_t *required = step->arguments[REQUIRED];
    if (!required || required->variable ||
        (step->arguments[DATA] && step->arguments[DATA]->variable))
        return;
    size_t count;
    char **keys = value_array(&step->constants[REQUIRED], PMIX_STRING, &count);
    for (size_t i = 0; i < count; i++)
        if (!infos_find(infos_in(&step->constants[DATA]), keys[i]))
            loader_fail(loader, yaml_at(required, i),
                        "\"%.80s\" is marked required, but is not among the channels in \"data\"",
                        yaml_at(required, i)->text);
}

/* A step that must fail may name what nothing has made, to see that the library refuses it. */
static bool names_unmade_on_purpose(validation_t *validation, const step_t *step, made_kind_t kind,
                                    const ynode_t *name)
{
    const name_set_t *made = &validation->made[kind];
    if (statuses_have(step->expect[0]->statuses, PMIX_SUCCESS))
        return false;
    yaml_charge(validation->loader, name, made->count, 0);
    for (size_t i = 0; i < made->count; i++)
        if (is_near_miss(name->text, made->names[i]))
            return false;
    return true;
}

static void validate_reference(validation_t *validation, const step_t *step,
                               const reference_t *reference)
{
    const ynode_t *name = step_given(step, reference->parameter);
    if (!name || name_set_may_have(&validation->made[reference->kind], name->text))
        return;
    if (!reference->reaches_library ||
        !names_unmade_on_purpose(validation, step, reference->kind, name))
        validate_made_name(validation, reference->kind, name);
}

void validate_names(validation_t *validation, const step_t *step)
{
    for (size_t i = 0; i < COUNT_OF(references); i++)
        if (step_is(step, references[i].verb))
            validate_reference(validation, step, &references[i]);
    if (step_is(step, "await_event") && !validation->made[MADE_HANDLER].count &&
        !step_given(step, "handler"))
        loader_fail(validation->loader, step->source,
                    "no event can come, since no step is a register_event_handler");
    if (step_is(step, "server_init"))
        validate_module(validation->loader, step_given(step, "module"));
    if (step_is(step, "await_upcall"))
        validate_awaited_slot(validation, step_given(step, "slot"));
    validate_saved_names(validation, step->save);
    if (step_is(step, "log"))
        validate_required_channels(validation->loader, step);
}
