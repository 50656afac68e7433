/* Cpusets, as hwloc's lists: "0-3,8". */
#include "conformance/reproduce/source/pieces/harness.h"

#include <hwloc.h>

pmix_cpuset_t *cpuset_of(const char *list)
{
    hwloc_bitmap_t bitmap = hwloc_bitmap_alloc();
    hwloc_bitmap_list_sscanf(bitmap, list);
    return LIST(pmix_cpuset_t, {strdup("hwloc"), bitmap});
}

void observe_bitmap(observation_t *observation, hwloc_bitmap_t bitmap)
{
    observation->value.type = PMIX_STRING;
    hwloc_bitmap_list_asprintf(&observation->value.data.string, bitmap);
}
