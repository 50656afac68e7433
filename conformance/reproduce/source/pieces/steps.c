/* Taking a step by its verb's own function, or by a C case. */
#include "conformance/reproduce/source/pieces/harness.h"

step_executor_t *step_executor_current(void)
{
    return &self;
}

static act_t *new_act(const void *arguments)
{
    enum { MOST_ARGUMENTS = 8 };

    static const pmix_value_t none[MOST_ARGUMENTS];
    return LIST(act_t, {.executor = &self,
                        .arguments = arguments ? arguments : none,
                        .observation = calloc(1, sizeof(observation_t))});
}

static pmix_status_t hand_over(const act_t *act, pmix_status_t rc, call_result_t *got)
{
    observation_t *seen = act->observation;
    if (seen->declined)
        give_up("%s", seen->declined);
    got->value = seen->value.type == PMIX_UNDEF ? NULL : &seen->value;
    got->info = seen->values.items;
    got->ninfo = seen->values.count;
    return rc;
}

pmix_status_t perform(pmix_status_t (*verb)(act_t *), call_result_t *got, const void *arguments)
{
    act_t *act = new_act(arguments);
    return hand_over(act, verb(act), got);
}

pmix_status_t perform_in_callback(pmix_status_t (*verb)(act_t *), call_result_t *got,
                                  const void *arguments)
{
    act_t *act = new_act(arguments);
    act->in_callback = true;
    return hand_over(act, verb(act), got);
}

pmix_status_t perform_probe(void (*probe)(act_t *), call_result_t *got,
                            const probe_arguments_t *arguments)
{
    act_t *act = new_act(arguments);
    probe(act);
    return hand_over(act, act->probe_status, got);
}

bool is_linked(void (*function)(void))
{
    return function != NULL;
}

pmix_status_t lacking(act_t *act)
{
    give_up("the library does not have the function");
}

void observe_complaint(observation_t *observation, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = mem_vformat(format, arguments);
    va_end(arguments);
    fail("%s", message);
}

bool probe_check(act_t *act, bool holds, const char *file, int line, const char *format, ...)
{
    if (holds)
        return true;
    va_list arguments;
    va_start(arguments, format);
    char *message = mem_vformat(format, arguments);
    va_end(arguments);
    fail("%s (%s:%d)", message, file, line);
}

bool probe_check_status(act_t *act, pmix_status_t status, const char *call, const char *file,
                        int line, const pmix_status_t *allowed, size_t count)
{
    const char *wanted = "";
    for (size_t i = 0; i < count; i++)
        if (status == allowed[i])
            return true;
    for (size_t i = 0; i < count; i++)
        wanted = text("%s%s%s", wanted, i ? " or " : "", PMIx_Error_string(allowed[i]));
    fail("%s gave %s, not %s (%s:%d)", call, PMIx_Error_string(status), wanted, file, line);
}

void step_executor_meet_limit(step_executor_t *executor, const char *limit)
{
    give_up("%s", limit);
}

char *mem_vformat(const char *format, va_list arguments)
{
    char *result;
    if (vasprintf(&result, format, arguments) < 0)
        give_up("out of memory");
    return result;
}

char *mem_strdup(const char *original)
{
    return original ? strdup(original) : NULL;
}

pmix_proc_t probe_self(const act_t *act)
{
    return self;
}

vtime_t executor_now(step_executor_t *executor)
{
    return (vtime_t)(now() * SECOND);
}

/* False if the time passes before the latch is set. */
bool probe_await(act_t *act, latch_t *latch, vtime_t limit)
{
    for (double start = now(); !latch->is_set && now() - start <= (double)limit / SECOND;)
        pause_since(start);
    return latch->is_set;
}

bool executor_await_latch(step_executor_t *executor, latch_t *latch, vtime_t limit)
{
    return probe_await(NULL, latch, limit);
}

void executor_set_latch(step_executor_t *executor, latch_t *latch)
{
    latch->is_set = true;
}

void probe_set_latch(step_executor_t *executor, latch_t *latch)
{
    latch->is_set = true;
}

void probe_pause(act_t *act, vtime_t microseconds)
{
    pause_for((double)microseconds / SECOND);
}

uintptr_t executor_thread(step_executor_t *executor)
{
    return (uintptr_t)pthread_self();
}

void *probe_keep(act_t *act, size_t size)
{
    return calloc(1, size);
}

pending_t *pending_new(act_t *act)
{
    return LIST(pending_t, {new_result(), act->observation});
}

observation_t *pending_open(pending_t *pending)
{
    called_back(pending->call);
    return pending->observation;
}

void pending_close(pending_t *pending, pmix_status_t status)
{
    answer(pending->call, status);
}

pmix_status_t pending_await(act_t *act, pending_t *pending, pmix_status_t rc)
{
    return act->in_callback ? returned(pending->call, rc) : await_callback(pending->call, rc);
}
