/* A trace, as `check --used-by` reads it. */
#include "conformance/consumers/uses.h"
#include "conformance/tests/fuzz/fuzz.h"

static bool run(const char *data, size_t size)
{
    FILE *trace = size ? fmemopen((char *)data, size, "r") : NULL;
    if (!trace)
        return false;
    uses_t uses = {0};
    char *error = uses_read(&uses, trace, "trace");
    bool taken = !error;
    PROMISE(taken ? uses.functions.entries != NULL
                  : strncmp(error, "trace:", strlen("trace:")) == 0);
    free(error);
    uses_release(&uses);
    fclose(trace);
    return taken;
}

static void seed(const fuzz_seeds_t *seeds)
{
    fuzz_files(seeds, "conformance/consumers/*.jsonl");
    fuzz_literals(seeds, "conformance/consumers/uses.c");
}

static const fuzz_target_t target = {"trace", seed, run};
REGISTRY_ADD(fuzz_targets, target);
