/* Keeps what the library last passed to the host, for the steps that expect an upcall. */
#include "conformance/script/runner_private.h"
#include "conformance/script/verb.h"

#include <pmixsim/fnv.h>

typedef struct {
    uint32_t node, process;
    char slot[24];
} upcall_key_t;

static void free_infos(void *infos)
{
    if (infos)
        infos_free(infos);
    free(infos);
}

static upcall_key_t upcall_key(thing_use_t use, uint32_t node, uint32_t process, const char *slot)
{
    upcall_key_t key = {node, process, {0}};
    snprintf(key.slot, sizeof(key.slot), "%s", slot ? slot : "");
    footprint_share(use, "upcall", fnv_add_bytes(FNV_EMPTY, &key, sizeof(key)));
    return key;
}

void step_runner_upcalled(step_runner_t *runner, uint32_t node, uint32_t process, const char *slot,
                          infos_t directives)
{
    upcall_key_t key = upcall_key(USE_WRITE, node, process, slot);
    infos_t *copy = NEW(infos_t);
    for (size_t i = 0; i < directives.count; i++)
        infos_append(copy, &directives.items[i]);
    free_infos(map_put(&runner->upcalls, &key, sizeof(key), copy));
}

const infos_t *upcall_of(const step_view_t *view, bool forget)
{
    step_runner_t *runner = view->task->activation->runner;
    const step_t *step = view->task->activation->step;
    const infos_t *found = NULL;
    for (int whole_node = 0; !found && whole_node < 2; whole_node++) {
        upcall_key_t key =
            upcall_key(forget ? USE_WRITE : USE_READ,
                       job_node_of(view->job, view->task->process - view->job->first_process),
                       whole_node ? NOWHERE : view->task->process, VERB_OF(step->verb)->upcall);
        if (forget)
            free_infos(map_remove(&runner->upcalls, &key, sizeof(key)));
        else
            found = map_get(&runner->upcalls, &key, sizeof(key));
    }
    return found;
}

void upcalls_free(step_runner_t *runner)
{
    map_clear(&runner->upcalls, free_infos);
}
