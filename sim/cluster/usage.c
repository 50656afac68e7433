#include "sim/cluster/usage.h"

static void release_table(usage_table_t *table)
{
    for (size_t i = 0; i < table->count; i++)
        infos_free(&table->entries[i]);
    free(table->entries);
    free(table->entry_of);
}

static void release(void *part)
{
    resource_usage_t *usage = part;
    release_table(&usage->processes);
    release_table(&usage->nodes);
    release_table(&usage->disks);
    release_table(&usage->networks);
}

const part_kind_t resource_usage_part = {sizeof(resource_usage_t), release};

const infos_t *usage_figures(const usage_table_t *table, uint32_t index)
{
    return index < table->size && table->entry_of[index]
               ? &table->entries[table->entry_of[index] - 1]
               : NULL;
}
