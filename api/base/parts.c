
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

size_t parts_count(const parts_t *parts)
{
    size_t count = 0;
    for (const struct part *part = parts->first; part; part = part->next)
        count++;
    return count;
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
