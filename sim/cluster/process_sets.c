#include "sim/cluster/process_sets.h"

#include <pmixsim/mem.h>

static void release(void *part)
{
    process_sets_t *sets = part;
    for (size_t i = 0; i < sets->count; i++) {
        free(sets->sets[i].name);
        free(sets->sets[i].runs);
    }
    free(sets->sets);
}

const part_kind_t process_sets_part = {sizeof(process_sets_t), release};

const process_set_t *process_sets_find(const process_sets_t *sets, const char *name)
{
    for (size_t i = 0; i < sets->count; i++)
        if (strcmp(sets->sets[i].name, name) == 0)
            return &sets->sets[i];
    return NULL;
}

process_set_t *process_sets_add(process_sets_t *sets, const char *name)
{
    process_set_t *set = PUSH(sets->sets, sets->count);
    set->name = mem_strdup(name);
    return set;
}
