#include "sim/program/preload/run/waits.h"

#include "sim/program/preload/misuse.h"

enum { WAITS_EXPLAINED = 256 }; /* since each may take a walk over a whole collective */

static void describe(const rank_thread_t *thread, bool explained, bytes_t *out)
{
    char *awaited =
        explained && thread->in_pmix ? world_describe_wait(the_world, thread->rank->process) : NULL;
    if (out->size)
        bytes_print(out, "; ");
    if (thread->number != 1)
        bytes_print(out, thread->number ? "its thread %u " : "its callback ", thread->number);
    bytes_print(out, "waits in %s%s%s%s", thread->in_call.name,
                image_call_site(thread->in_call.call_site), awaited ? " for " : "",
                awaited ? awaited : "");
    free(awaited);
}

void waits_tell_each(void (*tell)(void *observer, uint32_t process, const char *wait))
{
    for (size_t process = 0, count = 0; process < runtime.rank_count; process++) {
        program_rank_t *rank = runtime.ranks[process];
        bytes_t wait = {0};
        if (!rank || rank->ended)
            continue;
        if (world_process(the_world, rank->process)->actor.frozen)
            bytes_print(&wait, "has been paused, and waits for SIGCONT");
        for (rank_thread_t *thread = &rank->main; thread; thread = thread->next) {
            if (thread->ended || !thread->in_call.name)
                continue;
            describe(thread, count < WAITS_EXPLAINED, &wait);
            misuse_explain_wait(thread);
        }
        if (wait.size)
            tell(runtime.options->observer, rank->process, wait.data);
        free(wait.data);
        count++;
    }
}
