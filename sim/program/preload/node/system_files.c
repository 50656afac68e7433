/* The PUs and NUMA nodes in /sys. A PU's own files are many and seldom read, so each PU's are
 * written when a rank looks into its folder. */
#include "sim/program/preload/node/folders.h"
#include "sim/program/preload/node/kernel_files.h"
#include "sim/program/preload/node/machine.h"

#include <inttypes.h>

#define CPU_FOLDER SYSTEM_FOLDER "/cpu"
#define NODE_FOLDER SYSTEM_FOLDER "/node"

/* As firmware gives them. */
enum { LOCAL_DISTANCE = 10, REMOTE_DISTANCE = 20 };

static void write_text(const char *folder, const char *file, bytes_t *text)
{
    char *name = mem_format("%s/%s", folder, file);
    folders_write(ROOT_OF_KIND, name, text);
    free(name);
}

PRINTF_LIKE(3, 4)

static void write_line(const char *folder, const char *file, const char *format, ...)
{
    bytes_t text = {0};
    va_list arguments;
    va_start(arguments, format);
    char *line = mem_vformat(format, arguments);
    va_end(arguments);
    bytes_print(&text, "%s\n", line);
    free(line);
    write_text(folder, file, &text);
}

static void write_list(const char *folder, const char *file, hwloc_const_bitmap_t set)
{
    bytes_t text = {0};
    machine_print_list(&text, set);
    write_text(folder, file, &text);
}

static void write_pus(const char *folder, const char *mask_file, const char *list_file,
                      hwloc_const_cpuset_t pus)
{
    bytes_t text = {0};
    machine_print_mask(&text, pus, hwloc_topology_get_topology_cpuset(machine_topology()));
    write_text(folder, mask_file, &text);
    write_list(folder, list_file, pus);
}

static void write_cache(const char *pu_folder, unsigned index, hwloc_obj_t cache)
{
    static const char *const types[] = {[HWLOC_OBJ_CACHE_UNIFIED] = "Unified",
                                        [HWLOC_OBJ_CACHE_DATA] = "Data",
                                        [HWLOC_OBJ_CACHE_INSTRUCTION] = "Instruction"};
    const struct hwloc_cache_attr_s *attributes = &cache->attr->cache;
    char *folder = mem_format("%s/cache/index%u", pu_folder, index);
    write_line(folder, "level", "%u", attributes->depth);
    write_line(folder, "type", "%s", types[attributes->type]);
    write_line(folder, "size", "%" PRIu64 "K", (uint64_t)attributes->size >> 10);
    write_line(folder, "coherency_line_size", "%u", attributes->linesize);
    write_pus(folder, "shared_cpu_map", "shared_cpu_list", cache->cpuset);
    free(folder);
}

static void write_pu(const char *folder, hwloc_obj_t pu)
{
    hwloc_topology_t topology = machine_topology();
    hwloc_obj_t core = hwloc_get_ancestor_obj_by_type(topology, HWLOC_OBJ_CORE, pu),
                package = hwloc_get_ancestor_obj_by_type(topology, HWLOC_OBJ_PACKAGE, pu);
    core = core ? core : pu;
    package = package ? package : hwloc_get_root_obj(topology);
    write_line(folder, "online", "1");
    write_line(folder, "topology/core_id", "%u", machine_number_above(pu, HWLOC_OBJ_CORE));
    write_line(folder, "topology/physical_package_id", "%u",
               machine_number_above(pu, HWLOC_OBJ_PACKAGE));
    write_pus(folder, "topology/thread_siblings", "topology/thread_siblings_list", core->cpuset);
    write_pus(folder, "topology/core_cpus", "topology/core_cpus_list", core->cpuset);
    write_pus(folder, "topology/core_siblings", "topology/core_siblings_list", package->cpuset);
    write_pus(folder, "topology/package_cpus", "topology/package_cpus_list", package->cpuset);
    unsigned caches = 0;
    for (hwloc_obj_t above = pu; above; above = above->parent)
        if (hwloc_obj_type_is_cache(above->type))
            write_cache(folder, caches++, above);
}

static void write_numa_node(hwloc_obj_t node, hwloc_const_nodeset_t all)
{
    char *folder = mem_format(NODE_FOLDER "/node%u", node->os_index);
    uint64_t kilobytes = (machine_node()->kind->memory >> 10) / machine_count(HWLOC_OBJ_NUMANODE);
    write_pus(folder, "cpumap", "cpulist", node->cpuset);
    write_line(folder, "meminfo",
               "Node %u MemTotal:       %8" PRIu64 " kB\nNode %u MemFree:        %8" PRIu64 " kB",
               node->os_index, kilobytes, node->os_index, kilobytes);
    bytes_t distances = {0};
    for (int other = hwloc_bitmap_first(all); other >= 0; other = hwloc_bitmap_next(all, other))
        bytes_print(&distances, "%d%c",
                    (unsigned)other == node->os_index ? LOCAL_DISTANCE : REMOTE_DISTANCE,
                    other == hwloc_bitmap_last(all) ? '\n' : ' ');
    write_text(folder, "distance", &distances);
    free(folder);
}

static void write_outline(hwloc_topology_t topology)
{
    hwloc_obj_t root = hwloc_get_root_obj(topology);
    write_list(CPU_FOLDER, "online", root->cpuset);
    write_list(CPU_FOLDER, "possible", root->cpuset);
    write_list(CPU_FOLDER, "present", root->cpuset);
    write_line(CPU_FOLDER, "kernel_max", "%d", hwloc_bitmap_last(root->cpuset));
    for (hwloc_obj_t pu = NULL; (pu = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_PU, pu));) {
        char *folder = mem_format(CPU_FOLDER "/cpu%u", pu->os_index);
        folders_make(ROOT_OF_KIND, folder);
        free(folder);
    }
    write_list(NODE_FOLDER, "online", root->nodeset);
    write_list(NODE_FOLDER, "possible", root->nodeset);
    for (hwloc_obj_t node = NULL;
         (node = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_NUMANODE, node));)
        write_numa_node(node, root->nodeset);
}

static void write_named_pu(hwloc_topology_t topology, const char *name)
{
    static const char prefix[] = CPU_FOLDER "/cpu";
    if (strncmp(name, prefix, strlen(prefix)) != 0)
        return;
    hwloc_obj_t pu =
        hwloc_get_pu_obj_by_os_index(topology, (unsigned)strtoul(name + strlen(prefix), NULL, 10));
    char *folder = pu ? mem_format("%s%u", prefix, pu->os_index) : NULL;
    if (pu && folders_is_first(ROOT_OF_KIND, folder))
        write_pu(folder, pu);
    free(folder);
}

const char *system_file(const char *name, char *room)
{
    size_t length = strlen(name), own_length = strlen(SYSTEM_FOLDER);
    if (strncmp(name, SYSTEM_FOLDER, length < own_length ? length : own_length) != 0)
        return NULL;
    if (folders_is_first(ROOT_OF_KIND, SYSTEM_FOLDER))
        write_outline(machine_topology());
    write_named_pu(machine_topology(), name);
    return folders_path(ROOT_OF_KIND, name, room);
}
