/* Probes of monitors: what an alert says, and the shape of samples. */
#include "conformance/script/probe.h"
#include "conformance/script/verbs/event_handlers.h"

enum { ALERT_PATIENCE = 4000000 };

/* Whether the value is, or holds, one that is equal to `wanted`. */
static bool mentions(const pmix_value_t *value, pmix_data_type_t type, const void *wanted)
{
    infos_t inner = infos_in(value);
    size_t count;
    const char *items = value_array(value, type, &count);
    bool found = value->type == type && value_item(value) &&
                 item_compare(type, value_item(value), wanted) == 0;
    for (size_t i = 0; i < count; i++)
        found |= item_compare(type, items + i * type_of(type)->size, wanted) == 0;
    for (size_t i = 0; i < inner.count; i++)
        found |= mentions(&inner.items[i].value, type, wanted);
    return found;
}

/* The Standard does not say where: the source or any attribute will do. */
static void check_alert(act_t *act, pmix_data_type_t type, const void *subject, const char *what)
{
    if (!CHECK(script_handler_await(act, &(event_filter_t){0}, ALERT_PATIENCE), "no alert came"))
        return;
    bool found = mentions(&act->observation->value, type, subject);
    for (size_t i = 0; i < act->observation->values.count; i++)
        found |= mentions(&act->observation->values.items[i].value, type, subject);
    CHECK(found, "the alert does not name the %s", what);
}

PROBE(cancel_every_monitor)
{
    const pmix_info_t cancel = {.key = PMIX_MONITOR_CANCEL, .value.type = PMIX_STRING};
    infos_t results = {0};
    NEEDS(PMIx_Process_monitor);
    pmix_status_t canceling = act->api->PMIx_Process_monitor(&cancel, PMIX_SUCCESS, NULL, 0,
                                                             &results.items, &results.count);
    infos_free(&results);
    if (canceling == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("no monitor can be canceled");
    CHECK_STATUS(canceling, PMIX_SUCCESS);
}

PROBE(alert_names_process)
{
    check_alert(act, PMIX_PROC, act_item(act, PROBE_PROC), "process");
}

PROBE(alert_names_file)
{
    check_alert(act, PMIX_STRING, act_item(act, PROBE_WITH), "file");
}

typedef struct {
    const char *name, *action, *sample, *subject, *other_subject, *time, *statistic;
} usage_kind_t;

static const usage_kind_t usage_kinds[] = {
    {"process", PMIX_MONITOR_PROC_RESOURCE_USAGE, PMIX_PROC_RESOURCE_USAGE, PMIX_PROCID,
     PMIX_PROCID, PMIX_PROC_SAMPLE_TIME, PMIX_PROC_OS_STATE},
    {"node", PMIX_MONITOR_NODE_RESOURCE_USAGE, PMIX_NODE_RESOURCE_USAGE, PMIX_HOSTNAME, PMIX_NODEID,
     PMIX_NODE_SAMPLE_TIME, PMIX_NODE_MEM_TOTAL},
    {"disk", PMIX_MONITOR_DISK_RESOURCE_USAGE, PMIX_DISK_RESOURCE_USAGE, PMIX_DISK_ID, PMIX_DISK_ID,
     PMIX_DISK_SAMPLE_TIME, PMIX_DISK_READ_COMPLETED},
    {"network", PMIX_MONITOR_NET_RESOURCE_USAGE, PMIX_NETWORK_RESOURCE_USAGE, PMIX_NETWORK_ID,
     PMIX_NETWORK_ID, PMIX_NET_SAMPLE_TIME, PMIX_NET_RECVD_BYTES}};

typedef void sample_check_fn(act_t *act, const usage_kind_t *kind, infos_t sample);

/* The page does not say how deep the samples lie. Yields their number. */
static size_t check_each(act_t *act, const usage_kind_t *kind, infos_t results,
                         sample_check_fn *check)
{
    size_t count = 0;
    for (size_t i = 0; i < results.count; i++) {
        infos_t inner = infos_in(&results.items[i].value);
        bool is_sample = PMIX_CHECK_KEY(&results.items[i], kind->sample) && inner.count &&
                         !infos_find(inner, kind->sample);
        if (is_sample && check && !act->observation->complaint)
            check(act, kind, inner);
        count += is_sample ? 1 : check_each(act, kind, inner, check);
    }
    return count;
}

/* Of the kind that the step names: for the caller's process or node; with `narrow`, of one
 * statistic. `check` may be NULL. */
static void check_samples(act_t *act, bool narrow, sample_check_fn *check)
{
    const usage_kind_t *kind = usage_kinds;
    pmix_proc_t self = probe_self(act);
    infos_t action = {0}, wanted = {0}, directives = {0}, results = {0};
    NEEDS(PMIx_Process_monitor);
    while (kind + 1 < usage_kinds + COUNT_OF(usage_kinds) &&
           strcmp(kind->name, act_string(act, PROBE_WITH)) != 0)
        kind++;
    if (narrow)
        infos_slot(&wanted, kind->statistic);
    infos_nest(&action, kind->action, &wanted);
    infos_add(&directives, PMIX_MONITOR_LOCAL_ONLY, NULL, PMIX_BOOL);
    if (kind == usage_kinds)
        infos_add(&directives, PMIX_MONITOR_TARGET_PROCS, &(pmix_data_array_t){PMIX_PROC, 1, &self},
                  PMIX_DATA_ARRAY);
    pmix_status_t status =
        act->api->PMIx_Process_monitor(action.items, PMIX_MONITOR_RESUSAGE_UPDATE, directives.items,
                                       directives.count, &results.items, &results.count);
    size_t samples = status == PMIX_SUCCESS
                         ? check_each(act, kind, INFOS(results.items, results.count), check)
                         : 0;
    infos_free(&results);
    infos_free(&directives);
    infos_free(&action);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the request gave NOT_SUPPORTED");
    if (CHECK_STATUS(status, PMIX_SUCCESS) && !samples)
        SKIP("the request gave SUCCESS and no sample to check, as the manual allows");
}

static void has_subject_first(act_t *act, const usage_kind_t *kind, infos_t sample)
{
    CHECK(PMIX_CHECK_KEY(sample.items, kind->subject) ||
              PMIX_CHECK_KEY(sample.items, kind->other_subject),
          "a sample begins with %s, not %s", attribute_display(sample.items->key),
          attribute_display(kind->subject));
}

static void has_time(act_t *act, const usage_kind_t *kind, infos_t sample)
{
    const pmix_value_t *time = infos_find(sample, kind->time);
    if (CHECK(time, "a sample has no %s", attribute_display(kind->time)))
        CHECK(time->type == PMIX_TIME, "%s is a %s", attribute_display(kind->time),
              PMIx_Data_type_string(time->type));
}

/* A sample may say more of its subject, but should have no other statistic. */
static void has_only_the_statistic(act_t *act, const usage_kind_t *kind, infos_t sample)
{
    static const char *const others[] = {PMIX_PROC_RSS,
                                         PMIX_PROC_VSIZE,
                                         PMIX_PROC_TIME,
                                         PMIX_PROC_NUM_THREADS,
                                         PMIX_NODE_MEM_FREE,
                                         PMIX_NODE_LOAD_AVG,
                                         PMIX_DISK_WRITE_COMPLETED,
                                         PMIX_NET_SENT_BYTES};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        CHECK(!infos_find(sample, others[i]), "%s came, though only %s was asked for",
              attribute_display(others[i]), attribute_display(kind->statistic));
}

PROBE(samples_are_reported)
{
    check_samples(act, false, NULL);
}

PROBE(samples_name_their_subject)
{
    check_samples(act, false, has_subject_first);
}

PROBE(samples_have_their_time)
{
    check_samples(act, true, has_time);
}

PROBE(samples_are_selected)
{
    check_samples(act, true, has_only_the_statistic);
}
