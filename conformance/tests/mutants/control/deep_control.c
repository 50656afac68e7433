/* Libraries whose job control, monitors or logs go wrong only at the n-th call, past a size or
 * count, after another operation, or in one form of a call. */
#include "conformance/tests/mutants/mutant.h"

enum { SMALL_TABLE = 8 };

typedef struct {
    unsigned calls;
    pmix_status_t failure; /* of the last call */
    pmix_proc_t target;
    char text[PMIX_MAX_KEYLEN + 1];
} control_history_t;

#define HISTORY MUTANT_STATE(control_history_t)

static pmix_status_t control_of_few_targets(const pmix_proc_t *requestor,
                                            const pmix_proc_t *targets, size_t ntargets,
                                            const pmix_info_t *directives, size_t ndirs,
                                            pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    enum { MOST_TARGETS = 4096 };

    return real_host.job_control(requestor, targets,
                                 ntargets < MOST_TARGETS ? ntargets : MOST_TARGETS, directives,
                                 ndirs, cbfunc, cbdata);
}

DEEP_MUTANT(job_control_passes_4096_targets, "control.many-targets/4097")
{
    host->job_control = control_of_few_targets;
}

static pmix_status_t control_of_refused_target(const pmix_proc_t *targets, size_t ntargets,
                                               const pmix_info_t *directives, size_t ndirs,
                                               pmix_info_t **results, size_t *nresults)
{
    control_history_t *history = HISTORY;
    if (ntargets == 1 && !history->failure)
        history->target = *targets;
    return history->failure =
               real_api.PMIx_Job_control(ntargets == 1 ? &history->target : targets, ntargets,
                                         directives, ndirs, results, nresults);
}

DEEP_MUTANT(job_control_after_a_refusal_has_its_target, "control.after-failure/blocking")
{
    api->PMIx_Job_control = control_of_refused_target;
}

static pmix_status_t control_nb_of_few_directives(const pmix_proc_t *targets, size_t ntargets,
                                                  const pmix_info_t *directives, size_t ndirs,
                                                  pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    size_t dropped = ndirs > UINT8_MAX ? ndirs - UINT8_MAX : 0;
    return real_api.PMIx_Job_control_nb(targets, ntargets,
                                        dropped ? directives + dropped : directives,
                                        ndirs - dropped, cbfunc, cbdata);
}

DEEP_MUTANT(job_control_nb_keeps_the_last_255_directives, "control.many-directives")
{
    api->PMIx_Job_control_nb = control_nb_of_few_directives;
}

static pmix_status_t control_of_few_cleanups(const pmix_proc_t *targets, size_t ntargets,
                                             const pmix_info_t *directives, size_t ndirs,
                                             pmix_info_t **results, size_t *nresults)
{
    if (infos_find(INFOS(directives, ndirs), PMIX_REGISTER_CLEANUP) &&
        ++HISTORY->calls > SMALL_TABLE)
        return PMIX_SUCCESS;
    return real_api.PMIx_Job_control(targets, ntargets, directives, ndirs, results, nresults);
}

DEEP_MUTANT(ninth_cleanup_is_forgotten, "control.cleanup-rounds/blocking")
{
    api->PMIx_Job_control = control_of_few_cleanups;
}

/* Its table of open requests has 256 places, and a later request takes that of an earlier one. */
static pmix_status_t control_nb_with_byte_tags(const pmix_proc_t *targets, size_t ntargets,
                                               const pmix_info_t *directives, size_t ndirs,
                                               pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    typedef struct {
        unsigned calls;
        void *open[UINT8_MAX + 1];
    } table_t;

    table_t *table = MUTANT_STATE(table_t);
    void **place = &table->open[(uint8_t)table->calls++];
    if (!*place)
        *place = cbdata;
    return real_api.PMIx_Job_control_nb(targets, ntargets, directives, ndirs, cbfunc, *place);
}

DEEP_MUTANT(job_control_nb_has_256_tags, "control.many-open")
{
    api->PMIx_Job_control_nb = control_nb_with_byte_tags;
}

static pmix_status_t monitor_of_few_samples(const pmix_info_t *monitor, pmix_status_t error,
                                            const pmix_info_t *directives, size_t ndirs,
                                            pmix_info_t **results, size_t *nresults)
{
    pmix_status_t status =
        real_api.PMIx_Process_monitor(monitor, error, directives, ndirs, results, nresults);
    while (status == PMIX_SUCCESS && *nresults > UINT8_MAX)
        PMIx_Info_destruct(&(*results)[--*nresults]);
    return status;
}

DEEP_MUTANT(monitor_returns_255_samples, "monitor.many-samples")
{
    api->PMIx_Process_monitor = monitor_of_few_samples;
}

static pmix_status_t monitor_nb_of_first_node(const pmix_info_t *monitor, pmix_status_t error,
                                              const pmix_info_t *directives, size_t ndirs,
                                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    size_t count;
    char *const *nodes = value_array(
        infos_find(INFOS(directives, ndirs), PMIX_MONITOR_TARGET_NODES), PMIX_STRING, &count);
    if (count != 1 || ndirs != 1)
        return real_api.PMIx_Process_monitor_nb(monitor, error, directives, ndirs, cbfunc, cbdata);
    if (!HISTORY->calls++)
        snprintf(HISTORY->text, sizeof(HISTORY->text), "%s", *nodes);
    char **first = mutant_keep(sizeof(*first));
    pmix_data_array_t *array = mutant_keep(sizeof(*array));
    pmix_info_t *stale = mutant_cut_strings(directives, 1, SIZE_MAX);
    *first = HISTORY->text;
    *array = (pmix_data_array_t){PMIX_STRING, 1, first};
    stale->value.data.darray = array;
    return real_api.PMIx_Process_monitor_nb(monitor, error, stale, 1, cbfunc, cbdata);
}

DEEP_MUTANT(monitor_nb_keeps_its_first_target, "monitor.rounds/nb")
{
    api->PMIx_Process_monitor_nb = monitor_nb_of_first_node;
}

static void heartbeat_until_a_limit(void)
{
    if (++HISTORY->calls <= UINT8_MAX)
        real_api.PMIx_Heartbeat();
}

DEEP_MUTANT(heartbeats_stop_after_255, "monitor.many-heartbeats")
{
    api->PMIx_Heartbeat = heartbeat_until_a_limit;
}

static pmix_status_t monitor_nb_canceling_few(const pmix_info_t *monitor, pmix_status_t error,
                                              const pmix_info_t *directives, size_t ndirs,
                                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    if (monitor && PMIX_CHECK_KEY(monitor, PMIX_MONITOR_CANCEL) && ++HISTORY->calls > SMALL_TABLE)
        return PMIX_OPERATION_SUCCEEDED;
    return real_api.PMIx_Process_monitor_nb(monitor, error, directives, ndirs, cbfunc, cbdata);
}

DEEP_MUTANT(ninth_monitor_is_not_canceled, "monitor.cancel-rounds")
{
    api->PMIx_Process_monitor_nb = monitor_nb_canceling_few;
}

static pmix_status_t log_through_a_buffer(const pmix_info_t *data, size_t ndata,
                                          const pmix_info_t *directives, size_t ndirs)
{
    enum { BUFFER_BYTES = 4096 };

    return real_api.PMIx_Log(mutant_cut_strings(data, ndata, BUFFER_BYTES - 1), ndata, directives,
                             ndirs);
}

DEEP_MUTANT(log_cuts_an_entry_at_4095, "log.long-entries/blocking")
{
    api->PMIx_Log = log_through_a_buffer;
}

static pmix_status_t log_of_few_entries(const pmix_info_t *data, size_t ndata,
                                        const pmix_info_t *directives, size_t ndirs)
{
    return real_api.PMIx_Log(data, (uint8_t)ndata, directives, ndirs);
}

DEEP_MUTANT(log_counts_its_entries_in_a_byte, "log.many-entries")
{
    api->PMIx_Log = log_of_few_entries;
}

static pmix_status_t log_nb_aggregating(const pmix_info_t *data, size_t ndata,
                                        const pmix_info_t *directives, size_t ndirs,
                                        pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    const char *text = infos_string(INFOS(data, ndata), PMIX_LOG_JOB_RECORD);
    if (text && strcmp(text, HISTORY->text) == 0)
        return PMIX_OPERATION_SUCCEEDED;
    snprintf(HISTORY->text, sizeof(HISTORY->text), "%s", text ? text : "");
    return real_api.PMIx_Log_nb(data, ndata, directives, ndirs, cbfunc, cbdata);
}

DEEP_MUTANT(log_nb_drops_a_repeated_entry, "log.repeated-entry/nb")
{
    api->PMIx_Log_nb = log_nb_aggregating;
}

static pmix_status_t log_nb_to_stderr(const pmix_info_t *data, size_t ndata,
                                      const pmix_info_t *directives, size_t ndirs,
                                      pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    pmix_info_t *copy = mutant_cut_strings(data, ndata, SIZE_MAX);
    for (size_t i = 0; i < ndata; i++)
        if (PMIX_CHECK_KEY(&copy[i], PMIX_LOG_STDOUT))
            PMIx_Load_key(copy[i].key, PMIX_LOG_STDERR);
    return real_api.PMIx_Log_nb(copy, ndata, directives, ndirs, cbfunc, cbdata);
}

DEEP_MUTANT(log_nb_sends_stdout_to_stderr, "log.stream/stdout-nb")
{
    api->PMIx_Log_nb = log_nb_to_stderr;
}
