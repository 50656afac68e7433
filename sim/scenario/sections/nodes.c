/* The section `nodes`, and the lists of nodes that other sections and steps give. */
#include "sim/cluster/hostlist.h"
#include "sim/scenario/sections/section.h"
#include "sim/scenario/values/selector.h"
#include "sim/scenario/yaml/inputs.h"
#include <pmixsim/types.h>

#define DEFAULT_MEMORY (UINT64_C(64) << 30)

enum {
    NODE_COST = 160,    /* bytes, beside its name */
    NODES_PER_ITEM = 8, /* so many in a host list cost as much as one item of the file */
};

typedef struct {
    char **items;
    size_t count;
} node_names_t;

static void release_names(void *object)
{
    node_names_t *names = object;
    items_free(PMIX_STRING, names->items, names->count);
}

static node_names_t *names_new(loader_t *loader)
{
    return loader_own(loader, release_names, LOADER_NEW(loader, node_names_t, 1));
}

static void expand(loader_t *loader, const ynode_t *node, node_names_t *names)
{
    const char *problem =
        hostlist_expand(yaml_text(loader, node, ""), MAX_NODES, &names->items, &names->count);
    if (problem && names->count == MAX_NODES)
        loader_fail(loader, node, "there are more than %d nodes", MAX_NODES);
    if (problem)
        loader_fail(loader, node, "bad host list \"%.80s\": %s", node->text, problem);
}

static const node_kind_t *load_kind(loader_t *loader, const ynode_t *entry)
{
    node_kind_t *kind = LOADER_NEW(loader, node_kind_t, 1);
    const ynode_t *topology = yaml_get(entry, "topology");
    kind->described = entry->count > 1;
    kind->slots =
        (uint32_t)yaml_integer(loader, yaml_get(entry, "slots"), 1, MAX_RANKS_PER_NODE, 0);
    kind->memory = yaml_bytes(loader, yaml_get(entry, "memory"), DEFAULT_MEMORY);
    kind->topology = yaml_text(loader, topology, DEFAULT_TOPOLOGY);
    if (strcasestr(kind->topology, ".xml")) {
        kind->topology = yaml_path(loader, topology);
        inputs_note(kind->topology);
    }
    if (topology && !map_put(&loader->topologies, TEXT_KEY(kind->topology), kind))
        loader_charge(loader, topology, topology_cost(kind->topology));
    return kind;
}

static void check_topology(loader_t *loader, const ynode_t *node, const node_kind_t *kind)
{
    const char *why;
    if (node && !topology_load(kind->topology, &why))
        loader_fail(loader, node, "bad topology \"%.200s\": %s", kind->topology, why);
}

const yfield_t node_fields[] = {
    FIELD("name"), FIELD("topology"), FIELD("slots"), FIELD("memory"), {0}};

void load_nodes(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    static const ynode_t only = {.text = "node1"};
    if (node && !yaml_count(node))
        loader_fail(loader, node, "there must be at least one node");
    if (!node)
        node = &only;
    node_names_t *names = names_new(loader);
    size_t *ends = LOADER_NEW(loader, size_t, yaml_count(node));
    for (size_t i = 0; i < yaml_count(node); i++) {
        const ynode_t *entry = yaml_at(node, i);
        if (entry->kind != NODE_SCALAR)
            yaml_form(loader, entry, node_fields);
        expand(loader, entry->kind == NODE_SCALAR ? entry : yaml_need(loader, entry, "name"),
               names);
        ends[i] = names->count;
    }
    cluster->nodes = LOADER_NEW(loader, node_t, names->count);
    loader_own_map(loader, &cluster->nodes_by_name);
    for (size_t i = 0; i < yaml_count(node); i++) {
        const node_kind_t *kind = load_kind(loader, yaml_at(node, i));
        for (; cluster->node_count < ends[i]; cluster->node_count++) {
            node_t *added = &cluster->nodes[cluster->node_count];
            *added = (node_t){.name = names->items[cluster->node_count], .kind = kind};
            if (map_put(&cluster->nodes_by_name, TEXT_KEY(added->name), added))
                loader_fail(loader, yaml_at(node, i), "node \"%s\" is repeated", added->name);
            if (node != &only)
                loader_charge(loader, node, NODE_COST + 2 * strlen(added->name));
        }
    }
    /* Only now, when all are known to be affordable. */
    for (size_t i = 0; i < yaml_count(node); i++)
        check_topology(loader, yaml_get(yaml_at(node, i), "topology"),
                       cluster->nodes[ends[i] - 1].kind);
}

static const char *nth_node(const void *names, size_t n)
{
    const cluster_t *cluster = names;
    return n < cluster->node_count ? cluster->nodes[n].name : NULL;
}

typedef struct {
    const cluster_t *cluster;
    uint32_t *indexes;
    size_t count, text;
    uint32_t next; /* most lists go in the cluster's order */
    bool *seen;
    char refused[HOSTLIST_MAX_NAME + 1];
} node_picker_t;

static const char *pick(void *context, const char *name, size_t length)
{
    node_picker_t *picker = context;
    const cluster_t *cluster = picker->cluster;
    uint32_t index = picker->next;
    if (index == cluster->node_count || strcmp(cluster->nodes[index].name, name) != 0)
        index = cluster_node(cluster, name);
    if (index == NOWHERE || picker->seen[index])
        return memcpy(picker->refused, name, length + 1);
    picker->seen[index] = true;
    picker->indexes[picker->count++] = index;
    picker->next = index + 1;
    picker->text += length;
    return NULL;
}

uint32_t *load_node_list(loader_t *loader, const ynode_t *node, const cluster_t *cluster,
                         uint32_t *count)
{
    for (size_t i = 0; i < yaml_count(node); i++)
        yaml_text(loader, yaml_at(node, i), "");
    if (!yaml_count(node))
        loader_fail(loader, node, "no node is named here");
    node_picker_t picker = {.cluster = cluster,
                            .indexes = mem_resize(NULL, cluster->node_count * sizeof(uint32_t)),
                            .seen = mem_array(cluster->node_count, sizeof(bool))};
    const ynode_t *list = node;
    const char *problem = NULL;
    for (size_t i = 0; i < yaml_count(node) && !problem; i++)
        problem = hostlist_walk((list = yaml_at(node, i))->text, pick, &picker);
    uint32_t *indexes = memcpy(LOADER_NEW(loader, uint32_t, picker.count), picker.indexes,
                               picker.count * sizeof(uint32_t));
    free(picker.indexes);
    free(picker.seen);
    if (picker.refused[0] && cluster_node(cluster, picker.refused) == NOWHERE)
        loader_unknown(loader, node, "node", picker.refused, nth_node, cluster);
    if (picker.refused[0])
        loader_fail(loader, node, "node \"%s\" is repeated", picker.refused);
    if (problem)
        loader_fail(loader, list, "bad host list \"%.80s\": %s", list->text, problem);
    yaml_charge(loader, node, picker.count / NODES_PER_ITEM, 0);
    loader_charge(loader, node, picker.count * sizeof(rank_run_t) + picker.text);
    *count = (uint32_t)picker.count;
    return indexes;
}
