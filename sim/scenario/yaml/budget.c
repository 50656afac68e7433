/* What one file may cost in all. Each limit of a scenario could otherwise be multiplied by aliases,
 * rows and documents. */
#include "sim/scenario/yaml/loader.h"

void yaml_charge(loader_t *loader, const ynode_t *at, size_t weight, size_t text)
{
    if ((loader->weight += weight) > MAX_YAML_NODES)
        loader_fail(loader, at,
                    "with its aliases and rows expanded, the file has more than %d items",
                    MAX_YAML_NODES);
    if ((loader->text += text) > MAX_TEXT_BYTES)
        loader_fail(loader, at,
                    "with its aliases, rows and cluster files expanded, the file has more than %d "
                    "MiB of text",
                    MAX_TEXT_BYTES >> 20);
}

char *loader_spend(loader_t *loader, size_t bytes)
{
    if ((loader->built += bytes) <= MAX_BUILT_BYTES)
        return NULL;
    return mem_format("the file's clusters, topologies and lists of nodes and processes would take "
                      "more than %d MiB in all",
                      MAX_BUILT_BYTES >> 20);
}

void loader_charge(loader_t *loader, const ynode_t *at, size_t bytes)
{
    char *refusal = loader_spend(loader, bytes);
    if (refusal)
        loader_fail(loader, at, "%s", (char *)loader_own(loader, free, refusal));
}
