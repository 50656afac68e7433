#include "sim/program/preload/misuse.h"

#include "sim/program/preload/calls.h"

/* A value that has been put and not committed. */
typedef struct {
    char *key;
    const void *site;
    uint32_t wanted_by; /* a process that has asked for it in vain, or NOWHERE */
} staged_t;

typedef struct {
    const void *init_site;
    staged_t *staged;
    size_t staged_count;
    /* The last get, while it is open or if it has failed; else the key is NULL. */
    uint32_t asked_of;
    char *asked_for;
    /* The last call, if it returned without a callback being due. */
    whereabouts_t undue;
    pmix_status_t undue_status;
    /* The last call, if its result is one that the released library would not have given. */
    whereabouts_t unusual;
    const char *surprise;
} conduct_t;

static void forget_staged(conduct_t *conduct)
{
    while (conduct->staged_count)
        free(conduct->staged[--conduct->staged_count].key);
    free(conduct->staged);
    conduct->staged = NULL;
}

static void release_conduct(void *conduct)
{
    forget_staged(conduct);
    free(((conduct_t *)conduct)->asked_for);
}

static conduct_t *conduct_of(guest_t *guest)
{
    static const part_kind_t kind = {sizeof(conduct_t), release_conduct};
    return parts_get(&guest->parts, &kind);
}

static char *quoted(const char *key)
{
    bytes_t text = {0};
    bytes_quote(&text, key);
    return text.data;
}

void misuse_report(guest_t *guest, const char *requirement, bool certain, char *how)
{
    world_trace(the_world, guest->process, "misuse", "requirement", requirement, NULL);
    house.options->misused(house.options->observer, guest->process, requirement, certain, how);
    free(how);
}

void misuse_note_return(strand_t *strand, pmix_status_t status, bool wants_callback)
{
    conduct_t *conduct = conduct_of(strand->guest);
    if (status == PMIX_ERR_WOULD_BLOCK && !strand->number)
        misuse_report(strand->guest, "caller.no-blocking-in-callback", true,
                      mem_format("calls %s%s inside a callback, where it may not wait",
                                 strand->in.name, image_site(strand->in.site)));
    if (strcmp(strand->in.name, "PMIx_Progress") == 0 ||
        strcmp(strand->in.name, "PMIx_Finalize") == 0)
        return;
    conduct->undue = wants_callback && status != PMIX_SUCCESS ? strand->in : (whereabouts_t){0};
    conduct->undue_status = status;
    conduct->surprise = NULL;
}

static void note_surprise(guest_t *guest, whereabouts_t call, const char *surprise)
{
    conduct_of(guest)->unusual = call;
    conduct_of(guest)->surprise = surprise;
}

static void note_results(guest_t *guest, whereabouts_t call, pmix_status_t status, bool called_back)
{
    if (status != PMIX_SUCCESS && status != PMIX_ERR_PARTIAL_SUCCESS)
        return;
    if (called_back && !profile_has(port_profile(), SWITCH_LIBRARY_OWNS_QUERY_RESULTS))
        note_surprise(guest, call, "no release function, and results inside PMIX_QUERY_RESULTS");
    else if (!profile_has(port_profile(), SWITCH_FLAT_QUERY_RESULTS))
        note_surprise(guest, call, "results inside PMIX_QUERY_RESULTS");
}

/* Its last get has failed, or never returns. */
static void want_asked(guest_t *guest)
{
    const conduct_t *conduct = conduct_of(guest);
    guest_t *poster = conduct->asked_for ? guest_at(conduct->asked_of) : NULL;
    conduct_t *theirs = poster && poster != guest ? conduct_of(poster) : NULL;
    for (size_t i = 0; theirs && i < theirs->staged_count; i++)
        if (strcmp(theirs->staged[i].key, conduct->asked_for) == 0 &&
            theirs->staged[i].wanted_by == NOWHERE)
            theirs->staged[i].wanted_by = guest->process;
}

static void end_get(guest_t *guest, pmix_status_t status)
{
    conduct_t *conduct = conduct_of(guest);
    if (status != PMIX_SUCCESS) {
        want_asked(guest);
        return;
    }
    free(conduct->asked_for);
    conduct->asked_for = NULL;
}

void misuse_note_callback(guest_t *guest, whereabouts_t call, pmix_status_t status)
{
    if (strcmp(call.name, "PMIx_Query_info_nb") == 0)
        note_results(guest, call, status, true);
    else if (strcmp(call.name, "PMIx_Get_nb") == 0)
        end_get(guest, status);
}

void misuse_note_ambiguity(uint32_t process, const char *key)
{
    guest_t *guest = guest_at(process);
    char *name = quoted(key);
    const strand_t *strand = &guest->main;
    while (strand && !(strand->in_pmix && strstr(strand->in.name, "Lookup")))
        strand = strand->next;
    misuse_report(guest, "caller.duplicates", false,
                  mem_format("looks up %s%s, which is published in several ranges that it sees; no "
                             "profile promises which value it gets",
                             name, strand ? image_site(strand->in.site) : ""));
    free(name);
}

void before_PMIx_Get(const pmix_proc_t *proc, const char *key)
{
    conduct_t *conduct = conduct_of(strand_current->guest);
    const cluster_job_t *job = proc && key && !PMIx_Check_reserved_key(key)
                                   ? cluster_job(the_world->cluster, proc->nspace)
                                   : NULL;
    free(conduct->asked_for);
    conduct->asked_for = job && proc->rank < job->size ? mem_strdup(key) : NULL;
    conduct->asked_of = job ? job->first_process + proc->rank : NOWHERE;
}

void before_PMIx_Get_nb(const pmix_proc_t *proc, const char *key)
{
    before_PMIx_Get(proc, key);
}

void after_PMIx_Get(pmix_status_t status)
{
    end_get(strand_current->guest, status);
}

void after_PMIx_Init(pmix_status_t status)
{
    Dl_info library;
    const void *site = conduct_of(strand_current->guest)->init_site = strand_current->in.site;
    if (!image_has(site) && dladdr(site, &library) && !strstr(library.dli_fname, "pmixsim") &&
        !strstr(library.dli_fname, "libstdc++"))
        misuse_report(strand_current->guest, NULL, false,
                      mem_format("calls PMIx_Init from %s, whose globals all ranks share; link "
                                 "that statically, or use --library",
                                 basename(library.dli_fname)));
}

void after_PMIx_Put(pmix_status_t status, pmix_scope_t scope, const char *key)
{
    guest_t *guest = strand_current->guest;
    conduct_t *conduct = conduct_of(guest);
    const void *site = strand_current->in.site;
    if (status == PMIX_SUCCESS && scope != PMIX_INTERNAL)
        *PUSH(conduct->staged, conduct->staged_count) = (staged_t){mem_strdup(key), site, NOWHERE};
    if (status != PMIX_ERR_BAD_PARAM || !key || !PMIx_Check_reserved_key(key) ||
        strcmp(key, PMIX_QUALIFIED_VALUE) == 0 ||
        profile_has(port_profile(), SWITCH_PUT_TAKES_RESERVED))
        return;
    char *name = quoted(key);
    misuse_report(
        guest, "caller.reserved-key", true,
        mem_format("gives the reserved key %s to PMIx_Put%s; only --profile openpmix accepts that",
                   name, image_site(site)));
    free(name);
}

void after_PMIx_Commit(pmix_status_t status)
{
    /* If it failed, the program is still not at fault. */
    forget_staged(conduct_of(strand_current->guest));
}

void after_PMIx_Lookup(pmix_status_t status, const pmix_pdata_t *data, size_t count)
{
    for (size_t i = 0; status == PMIX_SUCCESS && i < count; i++)
        if (data[i].value.type == PMIX_UNDEF)
            note_surprise(strand_current->guest, strand_current->in,
                          "SUCCESS with only some of the keys");
}

void after_PMIx_Query_info(pmix_status_t status)
{
    note_results(strand_current->guest, strand_current->in, status, false);
}

void misuse_check_exit(guest_t *guest)
{
    const void *site = conduct_of(guest)->init_site;
    if (site && PMIx_Initialized())
        misuse_report(
            guest, "caller.finalize", true,
            mem_format("exits without a PMIx_Finalize for its PMIx_Init%s", image_site(site)));
}

void misuse_check_puts(guest_t *guest)
{
    const conduct_t *conduct = conduct_of(guest);
    /* One that was killed may have been about to commit. */
    for (size_t i = 0; !guest->killed && i < conduct->staged_count; i++) {
        const staged_t *staged = &conduct->staged[i];
        if (staged->wanted_by == NOWHERE)
            continue;
        char *key = quoted(staged->key),
             *asker = resident_name(world_resident(the_world, staged->wanted_by));
        misuse_report(
            guest, "caller.commit", true,
            mem_format("never commits %s, which it gave to PMIx_Put%s, and %s asks for it", key,
                       image_site(staged->site), asker));
        free(key);
        free(asker);
    }
}

void misuse_explain_wait(strand_t *strand)
{
    guest_t *guest = strand->guest;
    conduct_t *conduct = conduct_of(guest);
    want_asked(guest);
    if (strand->in_pmix)
        return;
    if (!strand->number && calls_pending(guest))
        misuse_report(guest, "caller.no-blocking-in-callback", true,
                      mem_format("waits in %s%s inside a callback, so no other callback can run",
                                 strand->in.name, image_site(strand->in.site)));
    if (conduct->undue.name && !calls_pending(guest))
        misuse_report(guest, "caller.callback-due", true,
                      mem_format("waits for a callback that is not due: %s%s returned %s",
                                 conduct->undue.name, image_site(conduct->undue.site),
                                 PMIx_Error_string(conduct->undue_status)));
    conduct->undue = (whereabouts_t){0};
}

void misuse_explain_failure(guest_t *guest)
{
    const conduct_t *conduct = conduct_of(guest);
    if (conduct->surprise)
        misuse_report(guest, "caller.profile", false,
                      mem_format("fails after %s%s gave it %s, as the profile %s has it; if it "
                                 "relies on the released library, try --profile openpmix",
                                 conduct->unusual.name, image_site(conduct->unusual.site),
                                 conduct->surprise, profile_name(port_profile())));
}
