#include "api/core/port_interned.h"
#include "sim/world/process.h"

static void release_table(void *part)
{
    counted_drop(*(intern_table_t **)part);
}

intern_table_t *port_interned(void)
{
    static const part_kind_t kind = {sizeof(intern_table_t *), release_table};
    intern_table_t **table = parts_get(&the_world->parts, &kind);
    if (!*table)
        *table = intern_table_new();
    return *table;
}
