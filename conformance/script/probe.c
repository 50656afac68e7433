#include "conformance/script/probe.h"

REGISTRY_DECLARE(probes);

bool probe_check(act_t *act, bool holds, const char *file, int line, const char *format, ...)
{
    act->observation->unchecked = false;
    if (holds)
        return true;
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    observe_complaint(act->observation, "%s (%s:%d)", text, file, line);
    free(text);
    return false;
}

bool probe_check_status(act_t *act, pmix_status_t status, const char *call, const char *file,
                        int line, const pmix_status_t *allowed, size_t count)
{
    act->observation->unchecked = false;
    if (statuses_have((statuses_t){(pmix_status_t *)allowed, count}, status))
        return true;
    char *wanted = statuses_text((statuses_t){(pmix_status_t *)allowed, count}),
         *came = status_text(status);
    const char *function = strstr(call, "PMIx_");
    bool only_statuses = !act->observation->complaint || act->observation->only_statuses;
    probe_check(act, false, file, line, "%s gave %s, not %s", function ? function : call, came,
                wanted);
    act->observation->only_statuses = only_statuses;
    free(wanted);
    free(came);
    return false;
}

void probe_decline(act_t *act, const char *why)
{
    if (!act->observation->declined)
        act->observation->declined = mem_strdup(why);
}

pmix_proc_t probe_self(const act_t *act)
{
    pmix_proc_t self;
    PMIx_Load_procid(&self, act->executor->nspace, act->executor->rank);
    return self;
}

bool probe_await(act_t *act, latch_t *latch, vtime_t limit)
{
    return act->executor->ops->await_latch(act->executor, latch, limit);
}

void probe_set_latch(step_executor_t *executor, latch_t *latch)
{
    executor->ops->set_latch(executor, latch);
}

void probe_pause(act_t *act, vtime_t microseconds)
{
    probe_await(act, &(latch_t){0}, microseconds);
}

typedef struct {
    void **blocks;
    size_t count;
} kept_t;

static void release_kept(void *part)
{
    kept_t *kept = part;
    while (kept->count)
        free(kept->blocks[--kept->count]);
    free(kept->blocks);
}

void *probe_keep(act_t *act, size_t size)
{
    static const part_kind_t kind = {sizeof(kept_t), release_kept};
    kept_t *kept = parts_get(&act->executor->parts, &kind);
    return *PUSH(kept->blocks, kept->count) = mem_array(1, size);
}

static const char *nth_probe(const void *unused, size_t n)
{
    const probe_t *probe;
    REGISTRY_EACH (probes, probe)
        if (n-- == 0)
            return probe->name;
    return NULL;
}

static pmix_status_t run_probe(act_t *act)
{
    const probe_t *probe;
    act->observation->unchecked = true;
    REGISTRY_EACH (probes, probe)
        if (strcmp(probe->name, act_string(act, PROBE_NAME)) == 0)
            probe->run(act);
    return act->probe_status;
}

VERB(c, PMIx_Init, run_probe, 0, NULL, YIELDS(YIELD_RESULTS | YIELD_ANY_NAMES),
     {"name", PARAM_NAME, PMIX_STRING, true, .names = nth_probe},
     PARAM("with", PARAM_VALUE, PMIX_UNDEF), PARAM("proc", PARAM_VALUE, PMIX_PROC));
