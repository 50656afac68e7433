/* Where memory is to be placed, as hwloc and libnuma ask by system calls. A policy is only
 * remembered. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/affinity.h"

#include <linux/mempolicy.h>
#include <sched.h>

typedef struct {
    const char *start; /* of its area */
    size_t size;
    int mode;
    hwloc_nodeset_t nodes;
} memory_policy_t;

/* A later policy hides an earlier one. */
typedef struct {
    memory_policy_t *items;
    size_t count;
} memory_policies_t;

static void release(void *part)
{
    memory_policies_t *policies = part;
    for (size_t i = 0; i < policies->count; i++)
        hwloc_bitmap_free(policies->items[i].nodes);
    free(policies->items);
}

/* A rank has those of its areas, and a thread has one for all other memory. */
static const part_kind_t policies_part = {sizeof(memory_policies_t), release};

static hwloc_const_nodeset_t all_nodes(void)
{
    return hwloc_topology_get_topology_nodeset(machine_topology());
}

/* The kernel takes one bit fewer than it is told, in whole words. */
static size_t mask_size(size_t bits)
{
    return bits ? (bits - 1 + LONG_BIT - 1) / LONG_BIT * sizeof(long) : 0;
}

static int set_policy(parts_t *owner, memory_policy_t policy, const void *mask, size_t bits)
{
    policy.nodes = machine_read_mask(mask, mask ? mask_size(bits) : 0);
    hwloc_bitmap_and(policy.nodes, policy.nodes, all_nodes());
    int mode = policy.mode & ~MPOL_MODE_FLAGS;
    if (mode < 0 || mode >= MPOL_MAX ||
        (hwloc_bitmap_iszero(policy.nodes) && (mode == MPOL_BIND || mode == MPOL_INTERLEAVE))) {
        hwloc_bitmap_free(policy.nodes);
        return fail_with(EINVAL);
    }
    memory_policies_t *policies = parts_get(owner, &policies_part);
    memory_policy_t *last = policies->count ? &policies->items[policies->count - 1] : NULL;
    if (last && last->start == policy.start && last->size == policy.size)
        hwloc_bitmap_free(last->nodes);
    else
        last = PUSH(policies->items, policies->count);
    *last = policy;
    return 0;
}

static const memory_policy_t *policy_at(const parts_t *owner, const char *address)
{
    const memory_policies_t *policies = parts_find(owner, &policies_part);
    for (size_t i = policies ? policies->count : 0; i-- > 0;)
        if ((uintptr_t)address - (uintptr_t)policies->items[i].start < policies->items[i].size)
            return &policies->items[i];
    return NULL;
}

static int node_of_page(const char *address)
{
    const memory_policy_t *policy = policy_at(&current_thread->rank->parts, address);
    policy = policy ? policy : policy_at(&current_thread->parts, address);
    if (policy && !hwloc_bitmap_iszero(policy->nodes))
        return hwloc_bitmap_first(policy->nodes);
    return (int)machine_numa_node_of((unsigned)sched_getcpu());
}

static int get_policy(int *mode, void *mask, size_t bits, const char *address, int flags)
{
    if (mask && bits <= (size_t)hwloc_bitmap_last(all_nodes()))
        return fail_with(EINVAL);
    const memory_policy_t *policy = policy_at(
        flags & MPOL_F_ADDR ? &current_thread->rank->parts : &current_thread->parts, address);
    if (mode && flags & MPOL_F_NODE)
        *mode = node_of_page(address);
    else if (mode)
        *mode = policy ? policy->mode : MPOL_DEFAULT;
    if (mask && flags & MPOL_F_MEMS_ALLOWED)
        machine_write_mask(mask, mask_size(bits), all_nodes());
    else if (mask && policy)
        machine_write_mask(mask, mask_size(bits), policy->nodes);
    else if (mask)
        memset(mask, 0, mask_size(bits));
    return 0;
}

static int move_pages(size_t count, char **pages, const int *nodes, int *places)
{
    for (size_t i = 0; i < count; i++)
        places[i] = nodes ? nodes[i] : node_of_page(pages[i]);
    return 0;
}

SYSTEM_CALL(set_mempolicy, set_policy(&current_thread->parts,
                                      (memory_policy_t){.size = SIZE_MAX, .mode = INT_ARGUMENT(0)},
                                      word[1], (size_t)word[2]));
SYSTEM_CALL(mbind,
            set_policy(&current_thread->rank->parts,
                       (memory_policy_t){
                           .start = word[0], .size = (size_t)word[1], .mode = INT_ARGUMENT(2)},
                       word[3], (size_t)word[4]));
SYSTEM_CALL(get_mempolicy, get_policy(word[0], word[1], (size_t)word[2], word[3], INT_ARGUMENT(4)));
SYSTEM_CALL(move_pages, move_pages((size_t)word[1], word[2], word[3], word[4]));
SYSTEM_CALL(migrate_pages, thread_with_id(INT_ARGUMENT(0)) ? 0 : fail_with(ESRCH));
