#include "sim/program/preload/image/image.h"

#include <pmix.h>
#include <pmixsim/mem.h>
#include <unistd.h>

instance_t *image_instance(const image_t *image, const object_t *object)
{
    if (!object || !object->prepared || object->index >= image->instance_count)
        return NULL;
    return image->instances[object->index];
}

static void put_in_place(object_t *object, instance_t *instance)
{
    globals_put_in_place(&object->globals, &instance->globals);
    binding_put_in_place(object, instance->binding);
}

static void add_instance(image_t *image, const opening_t *opening, opening_step_t step)
{
    static uint64_t serial;
    object_t *object = step.object;
    while (image->instance_count <= object->index)
        *PUSH(image->instances, image->instance_count) = NULL;
    instance_t *instance = image->instances[object->index] = NEW(instance_t);
    instance->binding = step.binding;
    instance->path = &opening->path;
    instance->serial = ++serial;
    instance->permanent = object->executable || object->permanent || step.binding->permanent;
    put_in_place(object, instance);
    binding_initialize_globals(object, step.binding);
    thread_locals_initialize(object);
}

/* The loader binds a function when it is first called, so a later opening may still supply it. */
static void complete_bindings(image_t *image, const opening_t *opening)
{
    for (size_t i = 0; i < image->scope->own.count; i++) {
        object_t *object = image->scope->own.items[i];
        instance_t *instance = image->instances[object->index];
        if (!instance->binding->missing_function)
            continue;
        search_path_t path = {opening->scope, object, false};
        if (object_list_has(&opening->path.root->closure, object))
            path.root = opening->path.root;
        instance->binding = binding_complete(object, instance->binding, &path);
        binding_put_in_place(object, instance->binding);
    }
}

void image_add(image_t *image, const opening_t *opening)
{
    for (size_t i = 0; i < opening->step_count; i++)
        if (opening->steps[i].binding)
            add_instance(image, opening, opening->steps[i]);
    if (image->scope && image->scope != opening->scope)
        complete_bindings(image, opening);
    image->scope = opening->scope;
}

void image_put_in_place(image_t *image)
{
    if (!image->scope) {
        image_add(image, image->program->opening);
        program_copy_variables(image->program);
        return;
    }
    const object_list_t *own = &image->scope->own;
    for (size_t i = 0; i < own->count; i++)
        put_in_place(own->items[i], image->instances[own->items[i]->index]);
}

static void drop_instances(image_t *image, const object_list_t *objects)
{
    for (size_t i = 0; i < objects->count; i++) {
        object_t *object = objects->items[i];
        globals_drop(&object->globals, &image->instances[object->index]->globals);
        free(image->instances[object->index]);
        image->instances[object->index] = NULL;
    }
}

void image_remove(image_t *image, const object_list_t *objects)
{
    drop_instances(image, objects);
    image->scope = scope_without(image->scope, objects);
}

void image_drop(image_t *image)
{
    if (image->scope)
        drop_instances(image, &image->scope->own);
    free((void *)image->instances);
    *image = (image_t){.program = image->program};
}

void image_copy(image_t *copy, const image_t *original)
{
    *copy = (image_t){.program = original->program, .scope = original->scope};
    while (copy->instance_count < original->instance_count)
        *PUSH(copy->instances, copy->instance_count) = NULL;
    for (size_t i = 0; i < copy->scope->own.count; i++) {
        object_t *object = copy->scope->own.items[i];
        instance_t *from = original->instances[object->index],
                   *to = copy->instances[object->index] = mem_copy(from, sizeof(*from));
        globals_duplicate(&object->globals, &to->globals, &from->globals);
    }
}

static void run_each(constructor_list_t constructors, int argc, char **argv)
{
    for (size_t i = 0; i < constructors.count; i++)
        constructors.items[i](argc, argv, environ);
}

static void construct(const object_t *object, int argc, char **argv)
{
    if (object->init)
        object->init(argc, argv, environ);
    run_each(object->init_array, argc, argv);
}

/* NULL if there is nothing to do, perhaps because a constructor has opened the object itself. */
static instance_t *to_construct(const image_t *image, const object_t *object)
{
    instance_t *instance = image_instance(image, object);
    return instance && !instance->constructed && !object->executable ? instance : NULL;
}

REGISTRY_DECLARE(library_preparers);

static void prepare_library(const object_t *library)
{
    const library_preparer_t *preparer;
    REGISTRY_EACH (library_preparers, preparer)
        preparer->prepare(library);
}

void image_construct(image_t *image, const opening_t *opening, char **argv)
{
    int argc = PMIx_Argv_count(argv);
    for (size_t i = 0; i < opening->step_count; i++)
        if (to_construct(image, opening->steps[i].object))
            prepare_library(opening->steps[i].object);
    if (opening == image->program->opening)
        run_each(image->program->object->preinit_array, argc, argv);
    for (size_t i = 0; i < opening->step_count; i++) {
        instance_t *instance = to_construct(image, opening->steps[i].object);
        if (!instance)
            continue;
        instance->constructed = true;
        construct(opening->steps[i].object, argc, argv);
    }
}

void image_construct_executable(image_t *image, char **argv)
{
    const image_program_t *program = image->program;
    int argc = PMIx_Argv_count(argv);
    image_instance(image, program->object)->constructed = true;
    prepare_library(program->object);
    /* Before glibc 2.34, an executable had its own function for that. */
    if (program->init)
        program->init(argc, argv, environ);
    else
        construct(program->object, argc, argv);
}

static const object_list_t *bound_to(void *image, const object_t *object)
{
    return &image_instance(image, object)->binding->uses;
}

void image_destruct(image_t *image, const object_list_t *objects)
{
    /* What is linked counts for more than what is merely used, so that is sorted by last. */
    object_list_t by_use = scope_sort(objects, bound_to, image),
                  sorted = scope_sort(&by_use, NULL, NULL);
    free((void *)by_use.items);
    for (size_t i = 0; i < sorted.count; i++) {
        const object_t *object = sorted.items[i];
        instance_t *instance = image_instance(image, object);
        if (!instance || !instance->constructed || instance->destructed)
            continue;
        instance->destructed = true;
        for (size_t k = object->fini_count; k-- > 0;)
            object->fini_array[k]();
        if (object->fini)
            object->fini();
    }
    free((void *)sorted.items);
}

static void mark_used(const image_t *image, object_t *object, uint64_t used)
{
    if (object->shared || object->mark == used)
        return;
    object->mark = used;
    const object_list_t *uses = &image_instance(image, object)->binding->uses;
    for (size_t i = 0; i < object->needs.count; i++)
        mark_used(image, object->needs.items[i], used);
    for (size_t i = 0; i < uses->count; i++)
        if (image_instance(image, uses->items[i]))
            mark_used(image, uses->items[i], used);
}

object_list_t image_unused(const image_t *image)
{
    const object_list_t *own = &image->scope->own;
    object_list_t unused = {0};
    uint64_t used = objects_new_mark();
    for (size_t i = 0; i < own->count; i++) {
        const instance_t *instance = image_instance(image, own->items[i]);
        if (instance->permanent || instance->open_count)
            mark_used(image, own->items[i], used);
    }
    for (size_t i = 0; i < own->count; i++)
        if (own->items[i]->mark != used)
            *PUSH(unused.items, unused.count) = own->items[i];
    return unused;
}
