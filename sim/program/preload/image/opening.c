#include "sim/program/preload/image/opening.h"

#include "sim/program/preload/image/search.h"

#include <dlfcn.h>
#include <pmixsim/mem.h>

void opening_prepare(object_t *object, const range_set_t *shared)
{
    static size_t count;
    if (object->shared || object->prepared)
        return;
    object->prepared = true;
    object->index = count++;
    globals_open(&object->globals, &object->elf, shared);
    const Elf64_Phdr *segment = elf_segment(&object->elf, PT_TLS);
    if (segment && segment->p_memsz && !object->thread_locals.start) {
        char *block = object_tls_block(object);
        object->thread_locals = (memory_range_t){block, block + segment->p_memsz};
    }
}

static void add_step(opening_t *opening, const symbol_scope_t *before, object_t *object, int flags)
{
    opening_step_t *step = PUSH(opening->steps, opening->step_count);
    step->object = object;
    if (object_list_has(&before->own, object))
        return;
    step->binding = binding_make(object, &opening->path);
    const char *missing = step->binding->missing;
    if (!missing && flags & RTLD_NOW)
        missing = step->binding->missing_function;
    if (missing && !opening->error)
        opening->error =
            mem_format("%s: undefined symbol: %s",
                       object->executable ? object->path : object->map->l_name, missing);
}

static opening_t *work_out(const symbol_scope_t *before, object_t *root, int flags)
{
    opening_t *opening = NEW(opening_t);
    search_needs(root, &before->loaded);
    for (size_t i = 0; i < root->closure.count; i++) {
        object_t *object = root->closure.items[i];
        if (object->problem) {
            opening->refusal = mem_format("uses %s (%s)", basename(object->path), object->problem);
            return opening;
        }
        opening_prepare(object, &(range_set_t){0});
    }
    opening->scope = scope_with(before, root, flags & RTLD_GLOBAL);
    opening->path = (search_path_t){opening->scope, root, flags & RTLD_DEEPBIND};
    object_list_t sorted = scope_sort(&root->closure, NULL, NULL);
    for (size_t i = sorted.count; i-- > 0;)
        if (!sorted.items[i]->shared)
            add_step(opening, before, sorted.items[i], flags);
    free((void *)sorted.items);
    return opening;
}

const opening_t *opening_of(symbol_scope_t *scope, object_t *root, int flags)
{
    size_t key[] = {(size_t)root, (size_t)flags & (RTLD_GLOBAL | RTLD_NOW | RTLD_DEEPBIND)};
    opening_t *opening = map_get(&scope->openings, key, sizeof(key));
    if (!opening)
        map_put(&scope->openings, key, sizeof(key), opening = work_out(scope, root, flags));
    return opening;
}
