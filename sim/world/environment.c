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
    sim_process->environment = environment;
    sim_process->own_place = 0;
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
    const char *value = own ? strchr(*own, '=') + 1 : NULL;
    if (own && own - whole < UINT8_MAX && strlen(value) < sizeof(sim_process->own_value)) {
        sim_process->own_place = (uint8_t)(own - whole + 1);
        stpcpy(sim_process->own_value, value);
        PMIx_Argv_free(whole);
    } else {
        *PUSH(shared->lists, shared->count) = whole;
    }
    sim_process->environment = shared->lists[shared->count - 1];
    sim_process->shares_environment = true;
}

const char *port_getenv(const char *name)
{
    const sim_process_t *sim_process = sim_process_current();
    if (sim_process->actor.foreign)
        return getenv(name);
    size_t length = strlen(name);
    char *const *all = sim_process->environment;
    for (size_t i = 0; all && all[i]; i++)
        if (strncmp(all[i], name, length) == 0 && all[i][length] == '=')
            return i + 1 == sim_process->own_place ? sim_process->own_value : all[i] + length + 1;
    return NULL;
}
