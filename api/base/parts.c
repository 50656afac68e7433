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

static int by_order(const void *a, const void *b, void *offset)
{
    unsigned one = *(const unsigned *)(*(const char *const *)a + *(size_t *)offset),
             other = *(const unsigned *)(*(const char *const *)b + *(size_t *)offset);
    assert(one != other || a == b);
    return one < other ? -1 : 1;
}

void registry_sort(const void **rows, const void **end, size_t order_offset)
{
    if (rows)
        qsort_r((void *)rows, (size_t)(end - rows), sizeof(*rows), by_order, &order_offset);
}
