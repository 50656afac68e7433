/* What a failure on a real target comes with: the signal and the backtrace of a crash, what the
 * target has printed, and the last upcalls before it. */
#include "conformance/script/judge.h"
#include "conformance/targets/real/backtrace.h"
#include "conformance/targets/real/real_run.h"
#include "sim/cluster/host_slots.h"
#include "sim/engine/json_text.h"

#include <sys/wait.h>

enum { UPCALLS_KEPT = 12, UPCALL_BYTES = 300 };

void real_run_note_upcall(real_run_t *run, uint32_t node, uint32_t process, const char *service,
                          const infos_t *directives, pmix_status_t answer)
{
    /* Our daemons have services of their own, and what comes after a failure has not led to it. */
    if (host_slot_index(service) < 0 || run->outcome->verdict >= VERDICT_HANG)
        return;
    bytes_t line = {0};
    char *name = process == NOWHERE ? NULL : process_name(run->cluster, process),
         *detail = directives ? infos_text(*directives) : status_text(answer);
    bytes_print(&line, "%s: %s", run->cluster->nodes[node].name, service);
    if (name)
        bytes_print(&line, " for %s", name);
    if (!directives)
        bytes_print(&line, " is answered with %s", detail);
    else if (directives->count)
        bytes_print(&line, " %.*s%s", UPCALL_BYTES, detail,
                    strlen(detail) > UPCALL_BYTES ? "..." : "");
    if (!run->upcalls)
        run->upcalls = json_array();
    if (json_array_size(run->upcalls) == UPCALLS_KEPT)
        json_array_remove(run->upcalls, 0);
    json_array_append_new(run->upcalls, json_text(line.data));
    free(line.data);
    free(detail);
    free(name);
}

/* Of a process that has left no backtrace: a program, or one that got SIGKILL. */
static int first_fatal_signal(const real_run_t *run)
{
    const run_dir_t *run_dir = run->run_dir;
    for (uint32_t process = 0; process < run->cluster->process_count; process++)
        if (run->ranks[process].signal && !run->ranks[process].asked)
            return run->ranks[process].signal;
    for (const child_t *child = run_dir->children; child < run_dir->children + run_dir->child_count;
         child++)
        if (child->ended && WIFSIGNALED(child->status))
            return WTERMSIG(child->status);
    return 0;
}

void real_run_gather_evidence(real_run_t *run)
{
    verdict_t verdict = run->outcome->verdict;
    if (verdict >= VERDICT_HANG && verdict != VERDICT_ERROR) {
        json_t *backtrace = json_array();
        int number = backtrace_read(run->listener->address, run->target->helper, backtrace);
        if (!number && verdict == VERDICT_CRASH)
            number = first_fatal_signal(run);
        char *name = number ? signal_name(number) : NULL, *output = run_dir_output(run->run_dir);
        run->outcome->evidence =
            json_pack("{s:o*, s:O*, s:o*, s:O*}", "signal", json_text(name), "backtrace",
                      json_array_size(backtrace) ? backtrace : NULL, "output", json_text(output),
                      "upcalls", run->upcalls);
        json_decref(backtrace);
        free(output);
        free(name);
    }
    json_decref(run->upcalls);
    run->upcalls = NULL;
}
