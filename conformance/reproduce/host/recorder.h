/* What the two halves of making a recording share: recording.c follows the run, and
 * recorded_module.c stands between each server and our host. */
#ifndef CONFORMANCE_REPRODUCE_HOST_RECORDER_H
#define CONFORMANCE_REPRODUCE_HOST_RECORDER_H

#include "conformance/reproduce/host/recording.h"

#include <pmixsim/functions.h>

/* In a daemon. `requester` may be NULL. */
recorded_upcall_t *recorder_add_upcall(const char *slot, const pmix_proc_t *requester,
                                       infos_t given);
void recorder_add_answer(recorded_upcall_t *upcall, pmix_status_t status, infos_t results);
/* Whether that process's current step already has a query for the key. */
bool recorder_has_query(const pmix_proc_t *requester, const char *key);

/* Stands in for the slots of our host that decide something. */
void recorded_module_wrap(pmix_server_module_t *module);
/* In a daemon: records the host's answers to queries that a library need not pass on. */
void recorded_module_ask(const pmix_proc_t *requester, pmix_query_t *queries, size_t count);

#endif
