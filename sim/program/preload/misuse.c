#include "sim/program/preload/misuse.h"

#include "sim/program/preload/calls.h"

/* A value that has been put and not committed. */
typedef struct {
    char *key;
    const void *call_site;
    uint32_t wanted_by; /* a process that has asked for it in vain, or NOWHERE */
} uncommitted_put_t;

typedef struct {
    const void *init_call_site;
    uncommitted_put_t *staged;
    size_t staged_count;
    /* The last get, while it is open or if it has failed; else the key is NULL. */
    uint32_t asked_of;
    char *asked_for;
    /* The last call, if it returned without a callback being due. */
    program_call_t no_callback;
    pmix_status_t no_callback_status;
    /* The last call, if its result is one that the released library would not have given. */
    program_call_t differing_call;
    const char *difference;
} misuse_state_t;

static void forget_staged(misuse_state_t *state)
{
    while (state->staged_count)
        free(state->staged[--state->staged_count].key);
    free(state->staged);
    state->staged = NULL;
}

static void release_state(void *state)
{
    forget_staged(state);
    free(((misuse_state_t *)state)->asked_for);
}

static misuse_state_t *misuse_state_of(program_rank_t *rank)
{
    static const part_kind_t kind = {sizeof(misuse_state_t), release_state};
    return parts_get(&rank->parts, &kind);
}

static char *quoted(const char *key)
{
    bytes_t text = {0};
    bytes_quote(&text, key);
    return text.data;
}

void misuse_report(program_rank_t *rank, const char *requirement, bool certain, char *how)
{
    world_trace(the_world, rank->process, "misuse", "requirement", requirement, NULL);
    runtime.options->misused(runtime.options->observer, rank->process, requirement, certain, how);
    free(how);
}

void misuse_note_return(rank_thread_t *thread, pmix_status_t status, bool wants_callback)
{
    misuse_state_t *state = misuse_state_of(thread->rank);
    if (status == PMIX_ERR_WOULD_BLOCK && !thread->number)
        misuse_report(thread->rank, "caller.no-blocking-in-callback", true,
                      mem_format("calls %s%s inside a callback, where it may not wait",
                                 thread->in_call.name, image_call_site(thread->in_call.call_site)));
    bool gets_no_callback = wants_callback && status != PMIX_SUCCESS;
    /* Most calls have nothing to note or to forget. */
    if ((!gets_no_callback && !state->no_callback.name && !state->difference) ||
        strcmp(thread->in_call.name, "PMIx_Progress") == 0 ||
        strcmp(thread->in_call.name, "PMIx_Finalize") == 0)
        return;
    state->no_callback = gets_no_callback ? thread->in_call : (program_call_t){0};
    state->no_callback_status = status;
    state->difference = NULL;
}

static void note_difference(program_rank_t *rank, program_call_t call, const char *difference)
{
    misuse_state_of(rank)->differing_call = call;
    misuse_state_of(rank)->difference = difference;
}

static void note_results(program_rank_t *rank, program_call_t call, pmix_status_t status,
                         bool called_back)
{
    if (status != PMIX_SUCCESS && status != PMIX_ERR_PARTIAL_SUCCESS)
        return;
    if (called_back && !profile_has(port_profile(), SWITCH_LIBRARY_OWNS_QUERY_RESULTS))
        note_difference(rank, call, "no release function, and results inside PMIX_QUERY_RESULTS");
    else if (!profile_has(port_profile(), SWITCH_FLAT_QUERY_RESULTS))
        note_difference(rank, call, "results inside PMIX_QUERY_RESULTS");
}

/* Its last get has failed, or never returns. */
static void note_failed_get(program_rank_t *rank)
{
    const misuse_state_t *state = misuse_state_of(rank);
    program_rank_t *poster = state->asked_for ? rank_at(state->asked_of) : NULL;
    misuse_state_t *theirs = poster && poster != rank ? misuse_state_of(poster) : NULL;
    for (size_t i = 0; theirs && i < theirs->staged_count; i++)
        if (strcmp(theirs->staged[i].key, state->asked_for) == 0 &&
            theirs->staged[i].wanted_by == NOWHERE)
            theirs->staged[i].wanted_by = rank->process;
}

static void end_get(program_rank_t *rank, pmix_status_t status)
{
    misuse_state_t *state = misuse_state_of(rank);
    if (status != PMIX_SUCCESS) {
        note_failed_get(rank);
        return;
    }
    free(state->asked_for);
    state->asked_for = NULL;
}

void misuse_note_callback(program_rank_t *rank, program_call_t call, pmix_status_t status)
{
    if (strcmp(call.name, "PMIx_Query_info_nb") == 0)
        note_results(rank, call, status, true);
    else if (strcmp(call.name, "PMIx_Get_nb") == 0)
        end_get(rank, status);
}

void misuse_note_ambiguity(uint32_t process, const char *key)
{
    program_rank_t *rank = rank_at(process);
    char *name = quoted(key);
    const rank_thread_t *thread = &rank->main;
    while (thread && !(thread->in_pmix && strstr(thread->in_call.name, "Lookup")))
        thread = thread->next;
    misuse_report(rank, "caller.duplicates", false,
                  mem_format("looks up %s%s, which is published in several ranges that it sees; no "
                             "profile promises which value it gets",
                             name, thread ? image_call_site(thread->in_call.call_site) : ""));
    free(name);
}

void before_PMIx_Get(const pmix_proc_t *proc, const char *key)
{
    misuse_state_t *state = misuse_state_of(current_thread->rank);
    const cluster_job_t *job = proc && key && !PMIx_Check_reserved_key(key)
                                   ? cluster_job(the_world->cluster, proc->nspace)
                                   : NULL;
    free(state->asked_for);
    state->asked_for = job && proc->rank < job->size ? mem_strdup(key) : NULL;
    state->asked_of = job ? job->first_process + proc->rank : NOWHERE;
}

void before_PMIx_Get_nb(const pmix_proc_t *proc, const char *key)
{
    before_PMIx_Get(proc, key);
}

void after_PMIx_Get(pmix_status_t status)
{
    end_get(current_thread->rank, status);
}

void after_PMIx_Init(pmix_status_t status)
{
    misuse_state_of(current_thread->rank)->init_call_site = current_thread->in_call.call_site;
}

void after_PMIx_Put(pmix_status_t status, pmix_scope_t scope, const char *key)
{
    program_rank_t *rank = current_thread->rank;
    misuse_state_t *state = misuse_state_of(rank);
    const void *call_site = current_thread->in_call.call_site;
    if (status == PMIX_SUCCESS && scope != PMIX_INTERNAL)
        *PUSH(state->staged, state->staged_count) =
            (uncommitted_put_t){mem_strdup(key), call_site, NOWHERE};
    if (status != PMIX_ERR_BAD_PARAM || !key || !PMIx_Check_reserved_key(key) ||
        strcmp(key, PMIX_QUALIFIED_VALUE) == 0 ||
        profile_has(port_profile(), SWITCH_PUT_TAKES_RESERVED))
        return;
    char *name = quoted(key);
    misuse_report(
        rank, "caller.reserved-key", true,
        mem_format("gives the reserved key %s to PMIx_Put%s; only --profile openpmix accepts that",
                   name, image_call_site(call_site)));
    free(name);
}

void after_PMIx_Commit(pmix_status_t status)
{
    /* If it failed, the program is still not at fault. */
    forget_staged(misuse_state_of(current_thread->rank));
}

void after_PMIx_Lookup(pmix_status_t status, const pmix_pdata_t *data, size_t count)
{
    for (size_t i = 0; status == PMIX_SUCCESS && i < count; i++)
        if (data[i].value.type == PMIX_UNDEF)
            note_difference(current_thread->rank, current_thread->in_call,
                            "SUCCESS with only some of the keys");
}

void after_PMIx_Query_info(pmix_status_t status)
{
    note_results(current_thread->rank, current_thread->in_call, status, false);
}

void misuse_check_exit(program_rank_t *rank)
{
    const void *call_site = misuse_state_of(rank)->init_call_site;
    if (call_site && PMIx_Initialized())
        misuse_report(rank, "caller.finalize", true,
                      mem_format("exits without a PMIx_Finalize for its PMIx_Init%s",
                                 image_call_site(call_site)));
}

void misuse_check_puts(program_rank_t *rank)
{
    const misuse_state_t *state = misuse_state_of(rank);
    /* One that was killed may have been about to commit. */
    for (size_t i = 0; !rank->killed && i < state->staged_count; i++) {
        const uncommitted_put_t *staged = &state->staged[i];
        if (staged->wanted_by == NOWHERE)
            continue;
        char *key = quoted(staged->key),
             *requester = sim_process_name(world_process(the_world, staged->wanted_by));
        misuse_report(
            rank, "caller.commit", true,
            mem_format("never commits %s, which it gave to PMIx_Put%s, and %s asks for it", key,
                       image_call_site(staged->call_site), requester));
        free(key);
        free(requester);
    }
}

void misuse_explain_wait(rank_thread_t *thread)
{
    program_rank_t *rank = thread->rank;
    misuse_state_t *state = misuse_state_of(rank);
    note_failed_get(rank);
    if (thread->in_pmix)
        return;
    if (!thread->number && calls_pending(rank))
        misuse_report(rank, "caller.no-blocking-in-callback", true,
                      mem_format("waits in %s%s inside a callback, so no other callback can run",
                                 thread->in_call.name, image_call_site(thread->in_call.call_site)));
    if (state->no_callback.name && !calls_pending(rank))
        misuse_report(rank, "caller.callback-due", true,
                      mem_format("waits for a callback that is not due: %s%s returned %s",
                                 state->no_callback.name,
                                 image_call_site(state->no_callback.call_site),
                                 PMIx_Error_string(state->no_callback_status)));
    state->no_callback = (program_call_t){0};
}

void misuse_explain_failure(program_rank_t *rank)
{
    const misuse_state_t *state = misuse_state_of(rank);
    if (state->difference)
        misuse_report(rank, "caller.profile", false,
                      mem_format("fails after %s%s gave it %s, as the profile %s has it; if it "
                                 "relies on the released library, try --profile openpmix",
                                 state->differing_call.name,
                                 image_call_site(state->differing_call.call_site),
                                 state->difference, profile_name(port_profile())));
}
