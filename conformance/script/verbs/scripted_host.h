/* A host that a scenario plays. A process that starts a server of its own gets a module whose slots
 * record each call, and return what the scenario has said. Steps then look at the calls and answer
 * them. */
#ifndef CONFORMANCE_SCRIPT_VERBS_SCRIPTED_HOST_H
#define CONFORMANCE_SCRIPT_VERBS_SCRIPTED_HOST_H

#include "conformance/script/verb.h"

/* Fills the slots that `replies` names, each with the name of the status that it is to return.
 * False, with a complaint, if it names a slot or a status that is not known. */
bool scripted_host_module(act_t *act, infos_t replies, pmix_server_module_t *module);
/* The `cbdata` for scripted_host_response, which shows the response as a call of
 * "dmodex_response". */
void *scripted_host_of(step_executor_t *executor);
void scripted_host_response(pmix_status_t status, char *data, size_t size, void *cbdata);

/* Adds bytes as the text "0x...", which a step can save and give as a byte object. None adds
 * nothing. */
void infos_add_hex(infos_t *infos, const char *key, const char *data, size_t size);
/* Reads what a scenario says that a slot returns. False if that is no status. */
bool scripted_reply(const pmix_value_t *given, pmix_status_t *reply);

#endif
