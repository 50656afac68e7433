/* A controller and a step runner on timers of their own. */
#include "conformance/targets/link/frame.h"
#include "conformance/tests/fuzz/link.h"
#include "sim/cluster/growth.h"
#include "sim/host/controller.h"

#include <utlist.h>

enum { MOST_LAST_TIMERS = 8 };

typedef struct alarm {
    struct alarm *next;
    vtime_t time;
    work_fn *work;
    void *argument;
} alarm_t;

static alarm_t *alarms; /* the earliest first */
static vtime_t time_now;

static alarm_t *set_alarm(vtime_t delay, work_fn *work, void *argument)
{
    alarm_t **place = &alarms;
    while (*place && (*place)->time <= time_now + delay)
        place = &(*place)->next;
    return *place = mem_copy(&(alarm_t){*place, time_now + delay, work, argument}, sizeof(alarm_t));
}

static bool ring(void)
{
    if (!alarms)
        return false;
    alarm_t first = *alarms;
    free(alarms);
    alarms = first.next;
    time_now = first.time;
    first.work(first.argument);
    return true;
}

struct link_host {
    host_env_t env;
    controller_t *controller;
};

static vtime_t env_now(host_env_t *env)
{
    return time_now;
}

static void *env_after(host_env_t *env, vtime_t delay, work_fn *work, void *argument)
{
    return set_alarm(delay, work, argument);
}

static void cancel(host_env_t *env, void *timer)
{
    LL_DELETE(alarms, (alarm_t *)timer);
    free(timer);
}

static void send(host_env_t *env, uint32_t node, blob_t *head, blob_t *payload)
{
    PROMISE(node < env->cluster->node_count && head->size);
}

static void trace(host_env_t *env, const char *event, ...)
{
    PROMISE(*event);
}

static void ended(host_env_t *env, uint32_t process)
{
    PROMISE(process < env->cluster->process_count);
}

static void show(host_env_t *env, uint32_t process, pmix_iof_channel_t channel, const char *data,
                 size_t size)
{
    PROMISE(process < env->cluster->process_count);
}

static void upcalled(host_env_t *env, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives)
{
    PROMISE(process == NOWHERE || process < env->cluster->process_count);
}

link_host_t *link_host_new(const scenario_t *scenario)
{
    link_host_t *host = NEW(link_host_t);
    host->env = (host_env_t){.api = &pmix_own_api,
                             .cluster = cluster_copy(&scenario->cluster, MAX_REAL_PROCESSES),
                             .now = env_now,
                             .after = env_after,
                             .cancel = cancel,
                             .send = send,
                             .trace = trace,
                             .show = show,
                             .ended = ended,
                             .upcalled = upcalled};
    time_now = 0;
    host->controller = controller_new(&host->env);
    return host;
}

void link_host_receive(link_host_t *host, blob_t *head, blob_t *payload)
{
    controller_receive(host->controller,
                       (unsigned char)head->data[0] % host->env.cluster->node_count, head, payload);
}

void link_host_wait(link_host_t *host)
{
    ring();
}

void link_host_free(link_host_t *host)
{
    for (int i = 0; i < MOST_LAST_TIMERS; i++)
        ring();
    controller_free(host->controller);
    PROMISE(!alarms);
    cluster_copy_free(host->env.cluster);
    free(host);
}

typedef struct {
    target_ops_t ops;
    step_runner_t *runner;
    const observation_t *observation;
} echo_t;

static vtime_t ops_now(target_ops_t *ops)
{
    return time_now;
}

static void ops_after(target_ops_t *ops, vtime_t delay, work_fn *work, void *argument)
{
    set_alarm(delay, work, argument);
}

static void answer(void *argument)
{
    const echo_t *echo = argument;
    step_runner_issued(echo->runner, 0);
    step_runner_returned(echo->runner, 0, echo->observation);
}

static void perform(target_ops_t *ops, uint32_t process, const verb_spec_t *verb,
                    const pmix_value_t *arguments)
{
    set_alarm(0, answer, ops);
}

static void finished(target_ops_t *ops)
{
}

void link_judge(const scenario_t *scenario, const observation_t *observation)
{
    alarm_t *controllers = alarms;
    outcome_t outcome = {0};
    echo_t echo = {{ops_now, ops_after, perform, .finished = finished}, NULL, observation};
    alarms = NULL;
    echo.runner = step_runner_new(scenario, scenario->profile, &echo.ops, &outcome);
    step_runner_start(echo.runner);
    while (ring())
        continue;
    /* No one observation is what all the steps expect. */
    PROMISE(step_runner_is_finished(echo.runner) && outcome.verdict != VERDICT_PASS);
    step_runner_free(echo.runner);
    outcome_release(&outcome);
    alarms = controllers;
}
