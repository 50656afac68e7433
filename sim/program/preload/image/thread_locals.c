/* The process has one real thread, so each object's thread-locals have one place. A thread's are
 * copied there for each of its turns. */
#include "sim/program/preload/image/image.h"

#include <pmixsim/mem.h>

struct thread_block {
    uint64_t serial; /* of the instance that it is of; 0 for none */
    char *data;
};

void thread_locals_initialize(const object_t *object)
{
    memory_range_t place = object->thread_locals;
    if (!range_size(place))
        return;
    const Elf64_Phdr *segment = elf_segment(&object->elf, PT_TLS);
    globals_copy_bytes(place.start, elf_range(&object->elf, segment).start, segment->p_filesz);
    LIBC(memset)(place.start + segment->p_filesz, 0, range_size(place) - segment->p_filesz);
}

static const object_list_t *objects_with_thread_locals(const image_t *image)
{
    static const object_list_t none;
    return image->scope ? &image->scope->with_thread_locals : &none;
}

void thread_locals_load(const image_t *image, const thread_locals_t *own)
{
    const object_list_t *objects = objects_with_thread_locals(image);
    for (size_t i = 0; i < objects->count; i++) {
        const object_t *object = objects->items[i];
        size_t index = object->index;
        if (index < own->count && own->blocks[index].serial == image->instances[index]->serial)
            globals_copy_bytes(object->thread_locals.start, own->blocks[index].data,
                               range_size(object->thread_locals));
        else
            thread_locals_initialize(object);
    }
}

void thread_locals_save(const image_t *image, thread_locals_t *own)
{
    const object_list_t *objects = objects_with_thread_locals(image);
    for (size_t i = 0; i < objects->count; i++) {
        const object_t *object = objects->items[i];
        while (own->count <= object->index)
            *PUSH(own->blocks, own->count) = (struct thread_block){0};
        struct thread_block *block = &own->blocks[object->index];
        if (!block->data)
            block->data = mem_block(range_size(object->thread_locals));
        block->serial = image->instances[object->index]->serial;
        globals_copy_bytes(block->data, object->thread_locals.start,
                           range_size(object->thread_locals));
    }
}

void thread_locals_free(thread_locals_t *own)
{
    for (size_t i = 0; i < own->count; i++)
        free(own->blocks[i].data);
    free(own->blocks);
}
