#include "sim/cluster/storage.h"

static void release(void *part)
{
    storage_t *storage = part;
    for (size_t i = 0; i < storage->count; i++) {
        infos_free(&storage->systems[i].properties);
        for (size_t access = 0; access <= PMIX_STORAGE_ACCESS_RDWR; access++)
            infos_free(&storage->systems[i].by_access[access]);
    }
    free(storage->systems);
}

const part_kind_t storage_part = {sizeof(storage_t), release};
