#include "sim/program/preload/node/machine.h"

#include "sim/cluster/devices.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/libc/resource_limits.h"

#include <sys/sysinfo.h>
#include <unistd.h>

uint32_t machine_index(void)
{
    return node_of_process(current_thread->rank->process);
}

const node_t *machine_node(void)
{
    return &the_world->cluster->nodes[machine_index()];
}

hwloc_topology_t machine_topology(void)
{
    uint32_t node = machine_index();
    rank_thread_t *self = current_thread;
    current_thread = NULL;
    hwloc_topology_t topology = node_topology(the_world->cluster, node);
    current_thread = self;
    return topology;
}

unsigned machine_count(hwloc_obj_type_t type)
{
    return (unsigned)hwloc_get_nbobjs_by_type(machine_topology(), type);
}

unsigned machine_number_above(hwloc_obj_t pu, hwloc_obj_type_t type)
{
    hwloc_obj_t above = hwloc_get_ancestor_obj_by_type(machine_topology(), type, pu);
    if (!above)
        return 0;
    return above->os_index == HWLOC_UNKNOWN_INDEX ? above->logical_index : above->os_index;
}

unsigned machine_numa_node_of(unsigned pu)
{
    return (unsigned)hwloc_bitmap_first(
        hwloc_get_pu_obj_by_os_index(machine_topology(), pu)->nodeset);
}

void machine_print_list(bytes_t *out, hwloc_const_bitmap_t set)
{
    char *list = NULL;
    hwloc_bitmap_list_asprintf(&list, set);
    bytes_print(out, "%s\n", (char *)mem_checked(list));
    free(list);
}

void machine_print_mask(bytes_t *out, hwloc_const_bitmap_t set, hwloc_const_bitmap_t all)
{
    enum { GROUP_BITS = 32 };

    size_t count = (size_t)hwloc_bitmap_last(all) / GROUP_BITS + 1;
    uint32_t *groups = mem_array(count, sizeof(uint32_t));
    machine_write_mask(groups, count * sizeof(uint32_t), set);
    while (count--)
        bytes_print(out, "%08x%c", groups[count], count ? ',' : '\n');
    free(groups);
}

hwloc_bitmap_t machine_read_mask(const void *mask, size_t size)
{
    hwloc_bitmap_t set = mem_checked(hwloc_bitmap_alloc());
    for (unsigned bit = 0; bit < size * CHAR_BIT; bit++)
        if (((const unsigned char *)mask)[bit / CHAR_BIT] >> bit % CHAR_BIT & 1)
            hwloc_bitmap_set(set, bit);
    return set;
}

void machine_write_mask(void *mask, size_t size, hwloc_const_bitmap_t set)
{
    memset(mask, 0, size);
    for (int bit = hwloc_bitmap_first(set); bit >= 0 && (size_t)bit < size * CHAR_BIT;
         bit = hwloc_bitmap_next(set, bit))
        ((unsigned char *)mask)[bit / CHAR_BIT] |= 1 << bit % CHAR_BIT;
}

static long pages(void)
{
    return (long)(machine_node()->kind->memory / (uint64_t)getpagesize());
}

#define OF_MACHINE(type, name, value)                                                              \
    STAND_IN type name(void)                                                                       \
    {                                                                                              \
        return machine_is_virtual() ? (type)(value) : REAL(name)();                                \
    }

OF_MACHINE(int, get_nprocs, machine_count(HWLOC_OBJ_PU))
OF_MACHINE(int, get_nprocs_conf, machine_count(HWLOC_OBJ_PU))
OF_MACHINE(long, get_phys_pages, pages())
OF_MACHINE(long, get_avphys_pages, pages())

STAND_IN long sysconf(int name)
{
    if (!machine_is_virtual())
        return REAL(sysconf)(name);
    switch (name) {
    case _SC_NPROCESSORS_CONF:
    case _SC_NPROCESSORS_ONLN:
        return get_nprocs();
    case _SC_PHYS_PAGES:
    case _SC_AVPHYS_PAGES:
        return pages();
    case _SC_OPEN_MAX:
        return (long)rank_limit(current_thread->rank, RLIMIT_NOFILE).rlim_cur;
    case _SC_CHILD_MAX:
        return (long)rank_limit(current_thread->rank, RLIMIT_NPROC).rlim_cur;
    default:
        return REAL(sysconf)(name);
    }
}

STAND_IN int sysinfo(struct sysinfo *info)
{
    if (!machine_is_virtual())
        return REAL(sysinfo)(info);
    const node_t *node = machine_node();
    struct timespec uptime;
    clock_gettime(CLOCK_BOOTTIME, &uptime);
    *info = (struct sysinfo){.uptime = uptime.tv_sec,
                             .totalram = node->kind->memory,
                             .freeram = node->kind->memory,
                             .procs = (unsigned short)node->rank_count,
                             .mem_unit = 1};
    return 0;
}

SYSTEM_CALL(sysinfo, sysinfo(word[0]));

STAND_IN int getloadavg(double *loads, int count)
{
    enum { AVERAGES = 3 };

    if (!machine_is_virtual())
        return REAL(getloadavg)(loads, count);
    count = count < AVERAGES ? count : AVERAGES;
    for (int i = 0; i < count; i++)
        loads[i] = 0;
    return count;
}
