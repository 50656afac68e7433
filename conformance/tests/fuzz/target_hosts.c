/* Hosts with their slots. An input is read as a host file, and as a list. */
#include "conformance/tests/fuzz/fuzz.h"
#include "sim/cluster/hosts.h"

enum { LIMIT = 300 };

typedef struct {
    bytes_t lines;
    size_t count;
} hosts_seen_t;

static char *write_line(void *context, const listed_host_t *host)
{
    hosts_seen_t *seen = context;
    PROMISE(*host->name && host->slots <= MAX_RANKS_PER_NODE);
    PROMISE(!host->max_slots || host->max_slots >= host->slots);
    bytes_print(&seen->lines, "%s", host->name);
    if (host->slots)
        bytes_print(&seen->lines, " slots=%u", host->slots);
    if (host->max_slots)
        bytes_print(&seen->lines, " max_slots=%u", host->max_slots);
    bytes_print(&seen->lines, "\n");
    return ++seen->count > LIMIT ? mem_strdup("that is enough") : NULL;
}

/* Takes over both. What has been read must come back from its plain form. */
static bool check(char *problem, hosts_seen_t *seen)
{
    bool taken = !problem;
    if (taken) {
        hosts_seen_t again = {0};
        PROMISE(seen->count);
        char *path = fuzz_write("plain", seen->lines.data, seen->lines.size);
        PROMISE(!hosts_walk_file(path, write_line, &again));
        PROMISE(strcmp(again.lines.data, seen->lines.data) == 0);
        free(again.lines.data);
        free(path);
    }
    free(seen->lines.data);
    free(problem);
    return taken;
}

static bool run(const char *data, size_t size)
{
    hosts_seen_t in_file = {0}, in_list = {0};
    char *path = fuzz_write("hosts", data, size),
         *problem = hosts_walk_file(path, write_line, &in_file);
    PROMISE(!problem || strncmp(problem, path, strlen(path)) == 0);
    free(path);
    bool is_file = check(problem, &in_file);
    return check(hosts_walk_list(data, write_line, &in_list), &in_list) || is_file;
}

static void seed(const fuzz_seeds_t *seeds)
{
    fuzz_texts(seeds, (const char *[]){"big:4,small:2,n[1-2,4]:3,a", "a\na\n\nb:2 # two\n",
                                       "\xef\xbb\xbfn1 slots = 2 max_slots=4\r\n", NULL});
    fuzz_words(seeds, (const char *[]){"slots=", "max-slots=", "cpu=", "count=", "65536", NULL});
}

static const fuzz_target_t target = {"hosts", seed, run};
REGISTRY_ADD(fuzz_targets, target);
