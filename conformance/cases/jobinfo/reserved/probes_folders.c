/* Probes of the reserved keys that name folders. */
#include "conformance/script/probe.h"

/* The documents put some of these keys in more than one realm, so `realm` is tried when the default
 * has nothing. The caller frees the text, which is empty if there is none. The first key that is
 * missing becomes the step's value, with the status NOT_FOUND. */
static char *folder(act_t *act, pmix_rank_t rank, const char *key, const char *realm)
{
    pmix_proc_t proc = probe_self(act);
    pmix_info_t directive = {.value = {.type = PMIX_BOOL, .data.flag = true}};
    pmix_value_t *value = NULL;
    proc.rank = rank;
    PMIx_Load_key(directive.key, realm);
    pmix_status_t status = act->api->PMIx_Get(&proc, key, NULL, 0, &value);
    if (status != PMIX_SUCCESS && realm)
        status = act->api->PMIx_Get(&proc, key, &directive, 1, &value);
    bool found = status == PMIX_SUCCESS && value && value->type == PMIX_STRING &&
                 value->data.string && value->data.string[0];
    if (status != PMIX_ERR_NOT_FOUND) {
        CHECK(found, "%s gave no path", attribute_display(key));
    } else if (act->probe_status == PMIX_SUCCESS) {
        act->probe_status = status;
        *(char **)value_make(&act->observation->value, PMIX_STRING) =
            mem_strdup(attribute_display(key));
    }
    char *path = mem_strdup(found ? value->data.string : "");
    if (status == PMIX_SUCCESS && value)
        PMIx_Value_free(value, 1);
    return path;
}

static void check_inside(act_t *act, const char *inner, const char *outer)
{
    size_t length = strlen(outer);
    while (length && outer[length - 1] == '/')
        length--;
    if (inner[0] && outer[0])
        CHECK(outer[0] == '/' && strncmp(inner, outer, length) == 0 && inner[length] == '/',
              "%s is not under the full path %s", inner, outer);
}

PROBE(reserved_folders_nest)
{
    char *session = folder(act, PMIX_RANK_WILDCARD, PMIX_TMPDIR, PMIX_SESSION_INFO),
         *job = folder(act, PMIX_RANK_WILDCARD, PMIX_NSDIR, PMIX_NODE_INFO),
         *own = folder(act, probe_self(act).rank, PMIX_PROCDIR, NULL);
    check_inside(act, job, session);
    check_inside(act, own, job);
    free(session);
    free(job);
    free(own);
}

PROBE(reserved_has_working_folder)
{
    free(folder(act, PMIX_RANK_WILDCARD, PMIX_WDIR, PMIX_APP_INFO));
}
