/* Host lists. */
#include "conformance/tests/fuzz/fuzz.h"
#include "sim/cluster/hostlist.h"

#include <ctype.h>

enum { LIMIT = 300 };

typedef struct {
    char **names;
    size_t count;
    const char *problem;
} hosts_t;

static hosts_t expand(const char *list, size_t limit)
{
    hosts_t hosts = {0};
    hosts.problem = hostlist_expand(list, limit, &hosts.names, &hosts.count);
    PROMISE(hosts.count <= limit && (hosts.problem ? *hosts.problem != '\0' : hosts.count > 0));
    return hosts;
}

/* Frees the names, and gives them with commas. */
static char *spell_out(hosts_t hosts)
{
    bytes_t list = {0};
    for (size_t i = 0; i < hosts.count; i++) {
        const char *name = hosts.names[i];
        PROMISE(*name && strlen(name) <= HOSTLIST_MAX_NAME);
        for (const char *at = name; *at; at++)
            PROMISE(isalnum((unsigned char)*at) || strchr("-_.", *at));
        bytes_join(&list, ",", name);
        free(hosts.names[i]);
    }
    free(hosts.names);
    return bytes_take(&list);
}

static bool run(const char *data, size_t size)
{
    hosts_t hosts = expand(data, LIMIT);
    char *list = spell_out(hosts);
    if (!hosts.problem) {
        hosts_t again = expand(list, hosts.count), cut = expand(data, hosts.count - 1);
        char *same = spell_out(again);
        PROMISE(!again.problem && strcmp(same, list) == 0 && cut.problem);
        free(same);
        free(spell_out(cut));
    }
    free(list);
    return !hosts.problem;
}

static void seed(const fuzz_seeds_t *seeds)
{
    fuzz_texts(seeds, (const char *[]){"login,node[01-04,07]", "rack[1-2]n[1-8].x", "a, b_c-d",
                                       "n[999999998-999999999]", NULL});
}

static const fuzz_target_t target = {"hostlist", seed, run};
REGISTRY_ADD(fuzz_targets, target);
