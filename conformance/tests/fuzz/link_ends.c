/* A controller and a conductor on timers of their own. */
#include "conformance/targets/real/frame.h"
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
    site_t site;
    controller_t *controller;
};

static vtime_t site_now(site_t *site)
{
    return time_now;
}

static void *site_after(site_t *site, vtime_t delay, work_fn *work, void *argument)
{
    return set_alarm(delay, work, argument);
}

static void cancel(site_t *site, void *timer)
{
    LL_DELETE(alarms, (alarm_t *)timer);
    free(timer);
}

static void send(site_t *site, uint32_t node, blob_t *head, blob_t *payload)
{
    PROMISE(node < site->cluster->node_count && head->size);
}

static void trace(site_t *site, const char *event, ...)
{
    PROMISE(*event);
}

static void ended(site_t *site, uint32_t process)
{
    PROMISE(process < site->cluster->process_count);
}

static void show(site_t *site, uint32_t process, pmix_iof_channel_t channel, const char *data,
                 size_t size)
{
    PROMISE(process < site->cluster->process_count);
}

static void upcalled(site_t *site, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives)
{
    PROMISE(process == NOWHERE || process < site->cluster->process_count);
}

link_host_t *link_host_new(const scenario_t *scenario)
{
    link_host_t *host = NEW(link_host_t);
    host->site = (site_t){.api = &pmix_own_api,
                          .cluster = cluster_copy(&scenario->cluster, MAX_REAL_PROCESSES),
                          .now = site_now,
                          .after = site_after,
                          .cancel = cancel,
                          .send = send,
                          .trace = trace,
                          .show = show,
                          .ended = ended,
                          .upcalled = upcalled};
    time_now = 0;
    host->controller = controller_new(&host->site);
    return host;
}

void link_host_receive(link_host_t *host, blob_t *head, blob_t *payload)
{
    controller_receive(host->controller,
                       (unsigned char)head->data[0] % host->site.cluster->node_count, head,
                       payload);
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
    cluster_copy_free(host->site.cluster);
    free(host);
}

typedef struct {
    stage_t stage;
    conductor_t *conductor;
    const observation_t *observation;
} echo_t;

static vtime_t stage_now(stage_t *stage)
{
    return time_now;
}

static void stage_after(stage_t *stage, vtime_t delay, work_fn *work, void *argument)
{
    set_alarm(delay, work, argument);
}

static void answer(void *argument)
{
    const echo_t *echo = argument;
    conductor_issued(echo->conductor, 0);
    conductor_returned(echo->conductor, 0, echo->observation);
}

static void perform(stage_t *stage, uint32_t process, const verb_spec_t *verb,
                    const pmix_value_t *arguments)
{
    set_alarm(0, answer, stage);
}

static void finished(stage_t *stage)
{
}

void link_judge(const scenario_t *scenario, const observation_t *observation)
{
    alarm_t *controllers = alarms;
    outcome_t outcome = {0};
    echo_t echo = {{stage_now, stage_after, perform, .finished = finished}, NULL, observation};
    alarms = NULL;
    echo.conductor = conductor_new(scenario, scenario->profile, &echo.stage, &outcome);
    conductor_start(echo.conductor);
    while (ring())
        continue;
    /* No one observation is what all the steps expect. */
    PROMISE(conductor_is_finished(echo.conductor) && outcome.verdict != VERDICT_PASS);
    conductor_free(echo.conductor);
    outcome_release(&outcome);
    alarms = controllers;
}
