/* hwloc finds the scenario's topology, and binds in it. All ranks share that library with the
 * simulator, so it is kept from learning anything about one node's kernel. */
#include "sim/program/preload/image/late_libraries.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/affinity.h"
#include "sim/program/preload/rank_thread.h"

static void release(void *set)
{
    map_clear(set, NULL);
}

/* The topologies that the rank has described itself. */
static map_t *described(void)
{
    static const part_kind_t kind = {sizeof(map_t), release};
    return parts_get(&current_thread->rank->parts, &kind);
}

STAND_IN int hwloc_topology_init(hwloc_topology_t *topology)
{
    late_libraries_load();
    if (!machine_is_virtual())
        return REAL(hwloc_topology_init)(topology);
    /* If the rank's topology were the first, hwloc would load its plugins for real devices. */
    machine_topology();
    int result = REAL(hwloc_topology_init)(topology);
    if (result == 0)
        map_remove(described(), (void *)topology, sizeof(hwloc_topology_t));
    return result;
}

#define DESCRIBES(name, arguments, ...)                                                            \
    STAND_IN int name(hwloc_topology_t topology, __VA_ARGS__)                                      \
    {                                                                                              \
        int result = REAL(name) arguments;                                                         \
        if (result == 0 && machine_is_virtual())                                                   \
            map_put(described(), (void *)&topology, sizeof(hwloc_topology_t), topology);           \
        return result;                                                                             \
    }

DESCRIBES(hwloc_topology_set_synthetic, (topology, description), const char *description)
DESCRIBES(hwloc_topology_set_xml, (topology, path), const char *path)
DESCRIBES(hwloc_topology_set_xmlbuffer, (topology, text, size), const char *text, int size)

STAND_IN int hwloc_topology_load(hwloc_topology_t topology)
{
    if (!machine_is_virtual() || map_get(described(), (void *)&topology, sizeof(hwloc_topology_t)))
        return REAL(hwloc_topology_load)(topology);
    return topology_load_as_own(topology, machine_node()->kind->topology);
}

/* In any other topology, hwloc only pretends to bind. */
static bool is_of_node(hwloc_topology_t topology)
{
    return machine_is_virtual() &&
           (hwloc_topology_is_thissystem(topology) || topology == machine_topology());
}

/* A thread, or all threads of its rank. */
typedef struct {
    rank_thread_t *thread; /* NULL if there is no such */
    bool alone;
} bound_t;

static bound_t with_id(pid_t id, int flags)
{
    rank_thread_t *thread = thread_with_id(id);
    bool alone = flags & HWLOC_CPUBIND_THREAD;
    return (bound_t){thread && !alone ? &thread->rank->main : thread, alone};
}

static rank_thread_t *after(bound_t bound, rank_thread_t *thread)
{
    return bound.alone ? NULL : thread->next;
}

static int bind_to(bound_t bound, hwloc_const_cpuset_t pus)
{
    hwloc_const_cpuset_t all = hwloc_topology_get_complete_cpuset(machine_topology());
    if (!bound.thread)
        return fail_with(ESRCH);
    for (rank_thread_t *thread = bound.thread; thread; thread = after(bound, thread))
        if (!hwloc_bitmap_isincluded(pus, all) || !affinity_set(thread, pus))
            return fail_with(EINVAL);
    return 0;
}

/* A thread always runs on the first of its PUs. */
static int gather(bound_t bound, hwloc_cpuset_t pus, bool running)
{
    if (!bound.thread)
        return fail_with(ESRCH);
    hwloc_bitmap_zero(pus);
    for (rank_thread_t *thread = bound.thread; thread; thread = after(bound, thread)) {
        if (thread == &thread->rank->progress && !bound.alone)
            continue;
        if (running)
            hwloc_bitmap_set(pus, (unsigned)hwloc_bitmap_first(affinity_of(thread)));
        else
            hwloc_bitmap_or(pus, pus, affinity_of(thread));
    }
    return 0;
}

#define BINDING(name, expression, arguments, ...)                                                  \
    STAND_IN int name(hwloc_topology_t topology, __VA_ARGS__, int flags)                           \
    {                                                                                              \
        return is_of_node(topology) ? (expression) : REAL(name) arguments;                         \
    }

BINDING(hwloc_set_cpubind, bind_to(with_id(0, flags), pus), (topology, pus, flags),
        hwloc_const_cpuset_t pus)
BINDING(hwloc_get_cpubind, gather(with_id(0, flags), pus, false), (topology, pus, flags),
        hwloc_cpuset_t pus)
BINDING(hwloc_get_last_cpu_location, gather(with_id(0, flags), pus, true), (topology, pus, flags),
        hwloc_cpuset_t pus)
BINDING(hwloc_set_proc_cpubind, bind_to(with_id(pid, flags), pus), (topology, pid, pus, flags),
        pid_t pid, hwloc_const_cpuset_t pus)
BINDING(hwloc_get_proc_cpubind, gather(with_id(pid, flags), pus, false),
        (topology, pid, pus, flags), pid_t pid, hwloc_cpuset_t pus)
BINDING(hwloc_get_proc_last_cpu_location, gather(with_id(pid, flags), pus, true),
        (topology, pid, pus, flags), pid_t pid, hwloc_cpuset_t pus)
BINDING(hwloc_set_thread_cpubind, bind_to((bound_t){rank_thread_of(thread), true}, pus),
        (topology, thread, pus, flags), pthread_t thread, hwloc_const_cpuset_t pus)
BINDING(hwloc_get_thread_cpubind, gather((bound_t){rank_thread_of(thread), true}, pus, false),
        (topology, thread, pus, flags), pthread_t thread, hwloc_cpuset_t pus)
