#include "sim/program/preload/cycle_counter.h"
#include "sim/program/preload/libc/clock.h"
#include "sim/program/preload/node/folders.h"
#include "sim/program/preload/node/kernel_files.h"
#include "sim/program/preload/node/machine.h"
#include "sim/program/preload/state/entropy.h"

#include <inttypes.h>
#include <time.h>

/* Programs take this for the rate of the time stamp counter. */
enum { MEGAHERTZ = CYCLES_PER_MICROSECOND };

static void print_processor(bytes_t *out, hwloc_obj_t pu)
{
    hwloc_topology_t topology = machine_topology();
    hwloc_obj_t package = hwloc_get_ancestor_obj_by_type(topology, HWLOC_OBJ_PACKAGE, pu);
    hwloc_const_cpuset_t pus = (package ? package : hwloc_get_root_obj(topology))->cpuset;
    unsigned siblings = (unsigned)hwloc_bitmap_weight(pus);
    bytes_print(out,
                "processor\t: %u\nvendor_id\t: pmixsim\nmodel name\t: Virtual CPU\n"
                "cpu MHz\t\t: %d.000\nphysical id\t: %u\nsiblings\t: %u\ncore id\t\t: %u\n"
                "cpu cores\t: %u\n"
                "flags\t\t: fpu tsc cx8 cmov mmx fxsr sse sse2 lm constant_tsc nonstop_tsc\n"
                "bogomips\t: %d.00\n\n",
                pu->os_index, MEGAHERTZ, machine_number_above(pu, HWLOC_OBJ_PACKAGE), siblings,
                machine_number_above(pu, HWLOC_OBJ_CORE),
                siblings * topology_cores(topology) / machine_count(HWLOC_OBJ_PU), 2 * MEGAHERTZ);
}

static void cpuinfo(bytes_t *out)
{
    hwloc_topology_t topology = machine_topology();
    hwloc_const_cpuset_t all = hwloc_topology_get_topology_cpuset(topology);
    for (int pu = hwloc_bitmap_first(all); pu >= 0; pu = hwloc_bitmap_next(all, pu))
        print_processor(out, hwloc_get_pu_obj_by_os_index(topology, (unsigned)pu));
}

static void meminfo(bytes_t *out)
{
    static const char *const whole[] = {"MemTotal:", "MemFree:", "MemAvailable:"},
                             *const none[] = {"Buffers:",   "Cached:",   "Active:", "Inactive:",
                                              "SwapTotal:", "SwapFree:", "Shmem:"};
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        bytes_print(out, "%-15s %8" PRIu64 " kB\n", whole[i], machine_node()->kind->memory >> 10);
    for (size_t i = 0; i < COUNT_OF(none); i++)
        bytes_print(out, "%-15s %8d kB\n", none[i], 0);
    bytes_print(out, "HugePages_Total:       0\nHugepagesize:       2048 kB\n");
}

static void hostname(bytes_t *out)
{
    bytes_print(out, "%s\n", machine_node()->name);
}

static void machine_id(bytes_t *out)
{
    bytes_print(out, "%032x\n", machine_index() + 1);
}

static void boot_id(bytes_t *out)
{
    bytes_print(out, "00000000-0000-4000-8000-%012x\n", machine_index() + 1);
}

static void random_uuid(bytes_t *out)
{
    enum { TWELVE_BITS = 0xfff };

    uint16_t part[8];
    entropy_fill(part, sizeof(part));
    bytes_print(out, "%04x%04x-%04x-4%03x-8%03x-%04x%04x%04x\n", part[0], part[1], part[2],
                part[3] & TWELVE_BITS, part[4] & TWELVE_BITS, part[5], part[6], part[7]);
}

/* Programs count the PUs by its lines. */
static void statistics(bytes_t *out)
{
    static const char times[] = "0 0 0 0 0 0 0 0 0 0";
    hwloc_const_cpuset_t all = hwloc_topology_get_topology_cpuset(machine_topology());
    bytes_print(out, "cpu  %s\n", times);
    for (int pu = hwloc_bitmap_first(all); pu >= 0; pu = hwloc_bitmap_next(all, pu))
        bytes_print(out, "cpu%d %s\n", pu, times);
    bytes_print(out, "ctxt 0\nbtime %jd\n", (intmax_t)VIRTUAL_EPOCH - UPTIME_AT_START);
}

static void loadavg(bytes_t *out)
{
    bytes_print(out, "0.00 0.00 0.00 1/%u 1\n", machine_node()->rank_count);
}

static void uptime(bytes_t *out)
{
    enum { NANOSECONDS_IN_HUNDREDTH = 10000000 };
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    bytes_print(out, "%ld.%02ld 0.00\n", now.tv_sec, now.tv_nsec / NANOSECONDS_IN_HUNDREDTH);
}

static const struct {
    const char *name;
    void (*print)(bytes_t *out);
    root_t root;
    bool changes;
} files[] = {
    {"/proc/cpuinfo", cpuinfo, ROOT_OF_KIND, false},
    {"/proc/meminfo", meminfo, ROOT_OF_KIND, false},
    {"/proc/stat", statistics, ROOT_OF_KIND, false},
    {"/proc/loadavg", loadavg, ROOT_OF_NODE, true},
    {"/proc/uptime", uptime, ROOT_OF_NODE, true},
    {"/proc/sys/kernel/hostname", hostname, ROOT_OF_NODE, false},
    {"/proc/sys/kernel/random/boot_id", boot_id, ROOT_OF_NODE, false},
    {"/proc/sys/kernel/random/uuid", random_uuid, ROOT_OF_NODE, true},
    {"/etc/hostname", hostname, ROOT_OF_NODE, false},
    {"/etc/machine-id", machine_id, ROOT_OF_NODE, false},
};

const char *machine_file(const char *name, char *room)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (strcmp(name, files[i].name) != 0)
            continue;
        if (files[i].changes || folders_is_first(files[i].root, name)) {
            bytes_t text = {0};
            files[i].print(&text);
            folders_write(files[i].root, name, &text);
        }
        return folders_path(files[i].root, name, room);
    }
    return NULL;
}
