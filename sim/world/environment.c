/* The variables of processes. Those of a node's ranks mostly differ in the rank alone, so a process
 * that takes steps shares an earlier one's list, and keeps one variable of its own. */
#include "sim/world/process.h"

typedef struct {
    char ***lists;
    size_t count;
} shared_environments_t;

static void release_shared(void *part)
{
    shared_environments_t *shared = part;
    while (shared->count)
        PMIx_Argv_free(shared->lists[--shared->count]);
    free((void *)shared->lists);
}

/* The one entry that gives a variable of `shared` another value. NULL if they differ otherwise. */
static char **sole_difference(char **environment, char *const *shared)
{
    char **found = NULL;
    for (; *environment && *shared; environment++, shared++) {
        if (strcmp(*environment, *shared) == 0)
            continue;
        if (found || strncmp(*environment, *shared, strcspn(*shared, "=") + 1) != 0)
            return NULL;
        found = environment;
    }
    return *environment || *shared ? NULL : found;
}

void sim_process_set_environment(sim_process_t *sim_process, char **environment)
{
    if (!sim_process->shares_environment)
        PMIx_Argv_free(sim_process->environment);
    free(sim_process->own_variable);
    sim_process->environment = environment;
    sim_process->own_variable = NULL;
    sim_process->shares_environment = false;
}

void sim_process_share_environment(sim_process_t *sim_process)
{
    static const part_kind_t kind = {sizeof(shared_environments_t), release_shared};
    char **whole = sim_process->environment;
    if (!whole)
        return;
    shared_environments_t *shared = parts_get(&the_world->parts, &kind);
    char **own = shared->count ? sole_difference(whole, shared->lists[shared->count - 1]) : NULL;
    if (own) {
        for (char **entry = whole; *entry; entry++)
            if (entry != own)
                free(*entry);
        sim_process->own_variable = *own;
        free((void *)whole);
    } else {
        *PUSH(shared->lists, shared->count) = whole;
    }
    sim_process->environment = shared->lists[shared->count - 1];
    sim_process->shares_environment = true;
}

/* NULL unless the entry sets that variable. */
static const char *value_in(const char *entry, const char *name, size_t length)
{
    return entry && strncmp(entry, name, length) == 0 && entry[length] == '=' ? entry + length + 1
                                                                              : NULL;
}

const char *port_getenv(const char *name)
{
    const sim_process_t *sim_process = sim_process_current();
    if (sim_process->actor.foreign)
        return getenv(name);
    size_t length = strlen(name);
    const char *value = value_in(sim_process->own_variable, name, length);
    for (char **entry = sim_process->environment; !value && entry && *entry; entry++)
        value = value_in(*entry, name, length);
    return value;
}
