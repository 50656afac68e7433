#include "sim/program/preload/node/affinity.h"

#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

typedef struct {
    hwloc_cpuset_t pus;
} affinity_t;

static void release(void *affinity)
{
    hwloc_bitmap_free(((affinity_t *)affinity)->pus);
}

static const part_kind_t affinity_part = {sizeof(affinity_t), release};

rank_thread_t *thread_with_id(pid_t id)
{
    if (!id)
        return current_thread;
    program_rank_t *rank = rank_at(process_with_pid(id));
    if (!rank || node_of_process(rank->process) != machine_index())
        return NULL;
    rank_thread_t *thread = &rank->main;
    while (thread && thread_id(thread) != id)
        thread = thread->next;
    return thread;
}

/* A thread without a binding of its own has its creator's. */
hwloc_const_cpuset_t affinity_of(rank_thread_t *thread)
{
    program_rank_t *rank = thread->rank;
    const affinity_t *own;
    while (!(own = parts_find(&thread->parts, &affinity_part)) && thread != &rank->main) {
        rank_thread_t *creator = rank_thread_data(thread)->creator;
        thread = creator ? creator : &rank->main;
    }
    if (own)
        return own->pus;
    const cluster_job_t *job = cluster_job_of(the_world->cluster, rank->process);
    return topology_binding(machine_topology(), job->binding,
                            job_node_rank(job, rank->process - job->first_process));
}

static void remember(rank_thread_t *thread, hwloc_cpuset_t pus)
{
    affinity_t *own = parts_get(&thread->parts, &affinity_part);
    hwloc_bitmap_free(own->pus);
    own->pus = mem_checked(pus);
}

bool affinity_set(rank_thread_t *thread, hwloc_const_cpuset_t pus)
{
    hwloc_const_cpuset_t all = hwloc_topology_get_topology_cpuset(machine_topology());
    if (!hwloc_bitmap_intersects(pus, all))
        return false;
    hwloc_cpuset_t present = mem_checked(hwloc_bitmap_dup(all));
    hwloc_bitmap_and(present, present, pus);
    /* Those that have begun already keep what they have inherited. */
    for (rank_thread_t *other = &thread->rank->main; other; other = other->next)
        if (!parts_find(&other->parts, &affinity_part))
            remember(other, hwloc_bitmap_dup(affinity_of(other)));
    remember(thread, present);
    return true;
}

/* The bytes of a mask that the kernel would fill. */
static size_t mask_size(void)
{
    return sizeof(long) *
           (size_t)hwloc_bitmap_nr_ulongs(hwloc_topology_get_topology_cpuset(machine_topology()));
}

/* These two return 0 or an errno. */
static int get_mask(rank_thread_t *thread, size_t size, cpu_set_t *mask)
{
    if (size < mask_size() || size % sizeof(long))
        return EINVAL;
    if (!thread)
        return ESRCH;
    machine_write_mask(mask, size, affinity_of(thread));
    return 0;
}

static int set_mask(rank_thread_t *thread, size_t size, const cpu_set_t *mask)
{
    if (!thread)
        return ESRCH;
    hwloc_cpuset_t pus = machine_read_mask(mask, size);
    bool set = affinity_set(thread, pus);
    hwloc_bitmap_free(pus);
    return set ? 0 : EINVAL;
}

STAND_IN int sched_getaffinity(pid_t id, size_t size, cpu_set_t *mask)
{
    FOR_RANK(sched_getaffinity, id, size, mask);
    return fail_if(get_mask(thread_with_id(id), size, mask));
}

STAND_IN int sched_setaffinity(pid_t id, size_t size, const cpu_set_t *mask)
{
    FOR_RANK(sched_setaffinity, id, size, mask);
    return fail_if(set_mask(thread_with_id(id), size, mask));
}

STAND_IN int pthread_getaffinity_np(pthread_t thread, size_t size, cpu_set_t *mask)
{
    FOR_RANK(pthread_getaffinity_np, thread, size, mask);
    return get_mask(rank_thread_of(thread), size, mask);
}

STAND_IN int pthread_setaffinity_np(pthread_t thread, size_t size, const cpu_set_t *mask)
{
    FOR_RANK(pthread_setaffinity_np, thread, size, mask);
    return set_mask(rank_thread_of(thread), size, mask);
}

STAND_IN int sched_getcpu(void)
{
    return current_thread ? hwloc_bitmap_first(affinity_of(current_thread)) : REAL(sched_getcpu)();
}

STAND_IN int getcpu(unsigned *pu, unsigned *numa_node)
{
    FOR_RANK(getcpu, pu, numa_node);
    if (pu)
        *pu = (unsigned)sched_getcpu();
    if (numa_node)
        *numa_node = machine_numa_node_of((unsigned)sched_getcpu());
    return 0;
}

SYSTEM_CALL(sched_getaffinity,
            sched_getaffinity(INT_ARGUMENT(0), (unsigned)INT_ARGUMENT(1), word[2]) == 0
                ? (long)mask_size()
                : -1);
SYSTEM_CALL(sched_setaffinity,
            sched_setaffinity(INT_ARGUMENT(0), (unsigned)INT_ARGUMENT(1), word[2]));
SYSTEM_CALL(getcpu, getcpu(word[0], word[1]));
