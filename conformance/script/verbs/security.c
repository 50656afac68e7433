/* Verbs of credentials. One is observed as "0x" and its bytes in hexadecimal, which is how a step
 * writes a byte object: so it can be saved, handed on, and validated. */
#include "conformance/script/verb.h"

static void observe_credential(observation_t *observation, const pmix_byte_object_t *credential)
{
    if (!credential || !credential->bytes || !credential->size) {
        observe_complaint(observation, "no credential came");
        return;
    }
    bytes_t text = {0};
    bytes_print(&text, "0x");
    for (size_t i = 0; i < credential->size; i++)
        bytes_print(&text, "%02x", (unsigned char)credential->bytes[i]);
    *(char **)value_make(&observation->value, PMIX_STRING) = bytes_take(&text);
}

static pmix_status_t get_credential(act_t *act)
{
    infos_t info = act_infos(act, 0);
    pmix_byte_object_t credential = {0};
    pmix_status_t status = act->api->PMIx_Get_credential(info.items, info.count, &credential);
    if (status == PMIX_SUCCESS) {
        observe_credential(act->observation, &credential);
        free(credential.bytes);
    }
    return status;
}

static void issued(pmix_status_t status, pmix_byte_object_t *credential, pmix_info_t *info,
                   size_t ninfo, void *cbdata)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    if (status == PMIX_SUCCESS)
        observe_credential(observation, credential);
    for (size_t i = 0; info && i < ninfo; i++)
        infos_append(&observation->values, &info[i]);
    pending_close(cbdata, status);
}

static pmix_status_t get_credential_nb(act_t *act)
{
    infos_t info = act_infos(act, 0);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Get_credential_nb(info.items, info.count, issued, pending));
}

static pmix_status_t validate_credential(act_t *act)
{
    infos_t info = act_infos(act, 1), results = {0};
    pmix_status_t status = act->api->PMIx_Validate_credential(
        act_item(act, 0), info.items, info.count, &results.items, &results.count);
    if (status == PMIX_SUCCESS && results.items) {
        observe_infos(act->observation, results);
        infos_free(&results);
    }
    return status;
}

static void validated(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata)
{
    pending_info(status, info, ninfo, cbdata, NULL, NULL);
}

static pmix_status_t validate_credential_nb(act_t *act)
{
    infos_t info = act_infos(act, 1);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         act->api->PMIx_Validate_credential_nb(act_item(act, 0), info.items,
                                                               info.count, validated, pending));
}

#define VALIDATE_PARAMS NEEDED("cred", PARAM_VALUE, PMIX_BYTE_OBJECT), INFO_PARAM

VERB(get_credential, PMIx_Get_credential, get_credential, VERB_OPTIONAL, "get_credential",
     YIELDS(YIELD_VALUE), INFO_PARAM);
VERB(get_credential_nb, PMIx_Get_credential_nb, get_credential_nb, VERB_OPTIONAL, "get_credential",
     YIELDS(YIELD_RESULTS), INFO_PARAM);
VERB(validate_credential, PMIx_Validate_credential, validate_credential, VERB_OPTIONAL,
     "validate_credential", YIELDS(YIELD_RESULTS), VALIDATE_PARAMS);
VERB(validate_credential_nb, PMIx_Validate_credential_nb, validate_credential_nb, VERB_OPTIONAL,
     "validate_credential", YIELDS(YIELD_RESULTS), VALIDATE_PARAMS);
