#include "api/jobinfo/layout.h"
#include "api/jobinfo/regex.h"

#include <assert.h>
#include <ctype.h>

/* Ranks that follow one another on one node. */
typedef struct {
    uint32_t first, count, node;
} node_span_t;

struct layout {
    char **nodes;
    uint32_t node_count, size;
    node_span_t *spans; /* by rank */
    size_t span_count;
};

static bool parse_rank(const char **at, uint32_t *rank)
{
    if (!isdigit((unsigned char)**at))
        return false;
    unsigned long long number = strtoull(*at, (char **)at, 10);
    *rank = (uint32_t)number;
    return number < PMIX_RANK_VALID;
}

/* The last span is on the map's last node. */
static bool parse_spans(struct layout *layout, const char *at)
{
    for (uint32_t node = 0;; node += *at++ == ';') {
        uint32_t first, last;
        if (!parse_rank(&at, &first))
            return false;
        last = first;
        if (*at == '-' && (at++, !parse_rank(&at, &last) || last < first))
            return false;
        *PUSH(layout->spans, layout->span_count) = (node_span_t){first, last - first + 1, node};
        if (*at != ',' && *at != ';')
            return *at == '\0';
    }
}

/* Of spans in the map's order. 0 if local ranks, which are 16 bits wide, could not number them. */
static uint32_t most_per_node(const struct layout *layout)
{
    uint64_t most = 0, here = 0;
    for (size_t i = 0; i < layout->span_count; i++) {
        here = layout->spans[i].count +
               (i && layout->spans[i].node == layout->spans[i - 1].node ? here : 0);
        most = here > most ? here : most;
    }
    return most <= UINT16_MAX + 1 ? (uint32_t)most : 0;
}

static int by_first(const void *a, const void *b)
{
    const node_span_t *x = a, *y = b;
    return (x->first > y->first) - (x->first < y->first);
}

struct layout *layout_parse(const pmix_value_t *node_map, const pmix_value_t *proc_map)
{
    struct layout *layout = NEW(struct layout);
    char *nodes = regex_expand_value(node_map),
         *procs = proc_map ? regex_expand_value(proc_map) : NULL;
    layout->nodes = PMIx_Argv_split(nodes, ',');
    layout->node_count = (uint32_t)PMIx_Argv_count(layout->nodes);
    bool valid = proc_map ? procs && parse_spans(layout, procs) && most_per_node(layout) &&
                                layout->spans[layout->span_count - 1].node + 1 == layout->node_count
                          : layout->node_count > 0;
    free(nodes);
    free(procs);
    if (valid && layout->spans)
        qsort(layout->spans, layout->span_count, sizeof(node_span_t), by_first);
    for (size_t i = 0; valid && i < layout->span_count; i++) {
        valid = layout->spans[i].first == layout->size;
        layout->size += layout->spans[i].count;
    }
    if (valid)
        return layout;
    layout_free(layout);
    return NULL;
}

uint32_t layout_most_per_node(const pmix_value_t *proc_map)
{
    struct layout layout = {0};
    char *procs = regex_expand_value(proc_map);
    uint32_t most = procs && parse_spans(&layout, procs) ? most_per_node(&layout) : 0;
    free(layout.spans);
    free(procs);
    return most;
}

void layout_free(struct layout *layout)
{
    if (!layout)
        return;
    PMIx_Argv_free(layout->nodes);
    free(layout->spans);
    free(layout);
}

bool layout_find_node(const struct layout *layout, const char *hostname, uint32_t *id)
{
    for (uint32_t node = 0; layout && node < layout->node_count; node++) {
        if (strcmp(layout->nodes[node], hostname) == 0) {
            *id = node;
            return true;
        }
    }
    return false;
}

/* How many ranks below `limit` are on the node. */
static uint32_t ranks_below(const struct layout *layout, uint32_t node, uint32_t limit)
{
    uint32_t count = 0;
    for (const node_span_t *span = layout->spans;
         span < layout->spans + layout->span_count && span->first < limit; span++)
        if (span->node == node)
            count += limit - span->first < span->count ? limit - span->first : span->count;
    return count;
}

static bool give(pmix_value_t *value, pmix_data_type_t type, uint32_t number)
{
    item_set_bits(type_of(type), value_make(value, type), number);
    return true;
}

static bool give_text(pmix_value_t *value, char *text)
{
    *(char **)value_make(value, PMIX_STRING) = text;
    return true;
}

static bool node_value(const struct layout *layout, uint32_t node, const char *key,
                       pmix_value_t *value)
{
    if (strcmp(key, PMIX_HOSTNAME) == 0)
        return give_text(value, mem_strdup(layout->nodes[node]));
    if (strcmp(key, PMIX_NODEID) == 0)
        return give(value, PMIX_UINT32, node);
    if (!layout->size)
        return false;
    if (strcmp(key, PMIX_LOCAL_SIZE) == 0)
        return give(value, PMIX_UINT32, ranks_below(layout, node, layout->size));
    bool leader = strcmp(key, PMIX_LOCALLDR) == 0;
    if (!leader && strcmp(key, PMIX_LOCAL_PEERS) != 0)
        return false;
    bytes_t peers = {0};
    for (const node_span_t *span = layout->spans; span < layout->spans + layout->span_count;
         span++) {
        if (span->node != node)
            continue;
        if (leader)
            return give(value, PMIX_PROC_RANK, span->first);
        for (uint32_t i = 0; i < span->count; i++)
            bytes_print(&peers, "%s%u", peers.size ? "," : "", span->first + i);
    }
    return give_text(value, bytes_take(&peers));
}

static bool proc_value(const struct layout *layout, uint32_t rank, const char *key,
                       pmix_value_t *value)
{
    assert(rank < layout->size); /* the spans cover each such rank, so the search ends */
    const node_span_t *span = layout->spans;
    while (rank - span->first >= span->count)
        span++;
    if (strcmp(key, PMIX_LOCAL_RANK) == 0)
        return give(value, PMIX_UINT16, ranks_below(layout, span->node, rank));
    return (strcmp(key, PMIX_HOSTNAME) == 0 || strcmp(key, PMIX_NODEID) == 0) &&
           node_value(layout, span->node, key, value);
}

bool layout_value(const struct layout *layout, realm_t realm, uint32_t id, const char *key,
                  pmix_value_t *value)
{
    if (realm == REALM_PROC)
        return id < layout->size && proc_value(layout, id, key, value);
    if (realm == REALM_NODE)
        return id < layout->node_count && node_value(layout, id, key, value);
    if (realm != REALM_JOB)
        return false;
    if (strcmp(key, PMIX_JOB_SIZE) == 0)
        return layout->size && give(value, PMIX_UINT32, layout->size);
    if (strcmp(key, PMIX_NUM_NODES) == 0)
        return give(value, PMIX_UINT32, layout->node_count);
    return strcmp(key, PMIX_NODE_LIST) == 0 && give_text(value, PMIx_Argv_join(layout->nodes, ','));
}
