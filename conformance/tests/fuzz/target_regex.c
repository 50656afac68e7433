/* Node maps and process maps. An input is a node map, and perhaps "|" and a process map. */
#include "api/jobinfo/layout.h"
#include "api/jobinfo/regex.h"
#include "conformance/tests/fuzz/fuzz.h"

enum { MOST_VALUES = 300 };

/* Lists of up to REGEX_MAX_BYTES are good, but take seconds each. Longer ones are let through. */
static bool expands_slowly(const char *data, size_t size)
{
    unsigned long long values = 0;
    for (size_t i = 0; i < size; i++) {
        char *end;
        if (data[i] != '[')
            continue;
        unsigned long long first = strtoull(data + i + 1, &end, 10),
                           span = *end == '-' ? strtoull(end + 1, NULL, 10) - first : 0;
        values += span < REGEX_MAX_BYTES ? span : 0;
    }
    return values > MOST_VALUES;
}

static void check_round_trip(const char *list)
{
    const char *method;
    char *form = regex_shorten(list, &method), *back;
    PROMISE(strlen(form) <= strlen(list));
    PROMISE(regex_expand(method, form, strlen(form), &back) == PMIX_SUCCESS);
    PROMISE(strcmp(back, list) == 0);
    free(form);
    free(back);
}

static void check_map(const pmix_value_t *map)
{
    pmix_regex2_t regex = {"range", (uint8_t *)map->data.bo.bytes, map->data.bo.size};
    char *lists[] = {regex_expand_value(map),
                     regex_expand_value(&(pmix_value_t){PMIX_REGEX2, .data.ptr = &regex})};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (lists[i])
            check_round_trip(lists[i]);
        free(lists[i]);
    }
}

/* -1 if the key has no value, and 0 for text. */
static int64_t ask(const struct layout *layout, realm_t realm, int64_t id, const char *key)
{
    pmix_value_t value;
    int64_t number = 0;
    if (!layout_value(layout, realm, (uint32_t)id, key, &value))
        return -1;
    value_integer(&value, &number);
    PMIx_Value_destruct(&value);
    return number;
}

static void check_layout(const struct layout *layout, const pmix_value_t *proc_map)
{
    int64_t nodes = ask(layout, REALM_JOB, 0, PMIX_NUM_NODES),
            size = ask(layout, REALM_JOB, 0, PMIX_JOB_SIZE), placed = 0, most = 0;
    PROMISE(nodes > 0 && ask(layout, REALM_JOB, 0, PMIX_NODE_LIST) == 0);
    PROMISE(ask(layout, REALM_NODE, nodes, PMIX_HOSTNAME) == -1 && (size > 0) == !!proc_map);
    if (!proc_map)
        return;
    for (int64_t node = 0; node < nodes; node++) {
        int64_t here = ask(layout, REALM_NODE, node, PMIX_LOCAL_SIZE),
                leader = ask(layout, REALM_NODE, node, PMIX_LOCALLDR);
        PROMISE(here > 0 && ask(layout, REALM_PROC, leader, PMIX_NODEID) == node);
        PROMISE(ask(layout, REALM_PROC, leader, PMIX_LOCAL_RANK) == 0);
        placed += here;
        most = here > most ? here : most;
    }
    PROMISE(placed == size && most == layout_most_per_node(proc_map));
    int64_t last = ask(layout, REALM_PROC, size - 1, PMIX_NODEID),
            peers = ask(layout, REALM_NODE, last, PMIX_LOCAL_SIZE);
    PROMISE(ask(layout, REALM_PROC, size - 1, PMIX_LOCAL_RANK) == peers - 1);
    PROMISE(peers > MOST_VALUES || ask(layout, REALM_NODE, last, PMIX_LOCAL_PEERS) == 0);
}

static pmix_value_t map_of(const char *start, const char *end)
{
    size_t size = (size_t)(end - start);
    return (pmix_value_t){PMIX_REGEX, .data.bo = {mem_copy(start, size), size}};
}

static bool run(const char *data, size_t size)
{
    if (expands_slowly(data, size))
        return false;
    check_round_trip(data);
    const char *end = data + size, *bar = memchr(data, '|', size);
    pmix_value_t nodes = map_of(data, bar ? bar : end), procs = map_of(bar ? bar + 1 : end, end);
    check_map(&nodes);
    check_map(&procs);
    layout_most_per_node(&procs);
    struct layout *layout = layout_parse(&nodes, bar ? &procs : NULL);
    bool taken = layout;
    if (layout)
        check_layout(layout, bar ? &procs : NULL);
    layout_free(layout);
    PMIx_Value_destruct(&nodes);
    PMIx_Value_destruct(&procs);
    return taken;
}

static void seed(const fuzz_seeds_t *seeds)
{
    static const char *const lists[][2] = {{"n008.x,n009.x,n010.x,n011.x,login", "0;1;2;3;4"},
                                           {"a,b", "0,1,2,3,4,5;6,7,8,9,10"},
                                           {"r2n8,r2n9,r2n10", "0-3,8;4-7;9"}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const char *methods[2];
        char *nodes = regex_shorten(lists[i][0], &methods[0]),
             *procs = regex_shorten(lists[i][1], &methods[1]),
             *input = mem_format("%s:%s|%s:%s", methods[0], nodes, methods[1], procs);
        fuzz_texts(seeds, (const char *[]){input, lists[i][0], NULL});
        free(nodes);
        free(procs);
        free(input);
    }
    seeds->word("range:");
    seeds->word("raw:");
}

static const fuzz_target_t target = {"regex", seed, run};
REGISTRY_ADD(fuzz_targets, target);
