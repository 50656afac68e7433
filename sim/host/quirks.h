/* What differs from one PMIx library to the next, in one table: what a host must do to serve it,
 * and the constants that it spells otherwise than our headers. Nothing here excuses a library in a
 * verdict; it keeps our own doings from being blamed on it.
 *
 * All zeros describes our own library. */
#ifndef SIM_HOST_QUIRKS_H
#define SIM_HOST_QUIRKS_H

#include <pmixsim/infos.h>
#include <pmixsim/module_layout.h>

typedef struct {
    /* It is not ours: it knows no "pmixsim." extension, and its clients are other processes. */
    bool foreign;
    module_layout_t module;
    bool keeps_fence_data;    /* it goes on using the data that it passed to fence_nb */
    bool frees_group_data;    /* it frees the bytes of PMIX_GROUP_ENDPT_DATA that the host lends */
    bool pull_at_once;        /* it never completes a pull that the host answers by callback */
    bool destruct_at_once;    /* it repeats a local destruct that the host answers by callback */
    bool notify_at_once;      /* it corrupts its heap if the host calls back from notify_event */
    bool host_get_fails_fast; /* its host's own get of an uncommitted key is NOT_FOUND at once */
    bool names_tools_itself;  /* a namespace that was registered is refused to a tool */
    bool surveys_own_node;    /* it reports its node's usage, and asks the host for the others' */
    bool small_job_segment;   /* it aborts when a job's keys outgrow the shared memory it chose */
    /* It takes the first result of its own query for the answer to a resolve. */
    bool resolves_from_bare_answer;
    /* A collective that lists a lost client by rank waits for it until it is deregistered. */
    bool awaits_lost_client;
    /* Each ends with a row of zeros, or is NULL. */
    const struct renamed_key *keys;
    const struct renumbered_status *statuses;
} quirks_t;

/* A directive of a pull or a destruct, with any value: a daemon is to answer it through the
 * callback even under a library that is known to go wrong then. */
#define ANSWER_LATER "pmixsim.answer_later"

/* By what PMIx_Get_version returns, which may be NULL. A library that is not known gets only what
 * the documents allow any host: the slots that all share, and the cautious side of each choice. */
quirks_t quirks_of(const char *version);
bool version_is_openpmix(const char *version);

/* These rename keys in place, at any depth: from ours to the library's, and back. `function` is
 * the one that the infos are passed to, or NULL. */
void quirks_export(const quirks_t *quirks, const char *function, infos_t infos);
void quirks_import(const quirks_t *quirks, infos_t infos);
/* The same, for a value that may hold infos or queries. */
void quirks_export_value(const quirks_t *quirks, const char *function, pmix_value_t *value);
void quirks_import_value(const quirks_t *quirks, pmix_value_t *value);

/* Our number for a status that the library returned. */
pmix_status_t quirks_import_status(const quirks_t *quirks, pmix_status_t status);

#endif
