#include <assert.h>
#include <pmixsim/mem.h>
#include <pmixsim/parts.h>

struct part {
    struct part *next;
    const part_kind_t *kind;
    max_align_t state[];
};

void *parts_find(const parts_t *parts, const part_kind_t *kind)
{
    for (struct part *part = parts->first; part; part = part->next)
        if (part->kind == kind)
            return part->state;
    return NULL;
}

void *parts_get(parts_t *parts, const part_kind_t *kind)
{
    void *state = parts_find(parts, kind);
    if (state)
        return state;
    struct part *part = mem_array(1, sizeof(*part) + kind->size);
    part->kind = kind;
    part->next = parts->first;
    parts->first = part;
    return part->state;
}

void parts_release(parts_t *parts)
{
    while (parts->first) {
        struct part *part = parts->first;
        parts->first = part->next;
        if (part->kind->release)
            part->kind->release(part->state);
        free(part);
    }
}

static unsigned order_of(const void *row, size_t offset)
{
    return *(const unsigned *)((const char *)row + offset);
}

const void *registry_next(const void *const *rows, const void *const *end, size_t order_offset,
                          const void *previous)
{
    const void *next = NULL;
    for (; rows != end; rows++) {
        unsigned order = order_of(*rows, order_offset);
        if (previous && order <= order_of(previous, order_offset)) {
            assert(*rows == previous || order < order_of(previous, order_offset));
            continue;
        }
        if (!next || order < order_of(next, order_offset))
            next = *rows;
    }
    return next;
}
