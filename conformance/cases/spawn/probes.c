/* Probes of spawn: a NULL namespace, and a hostfile to spawn with. */
#include "conformance/script/probe.h"

#include <stdio.h>
#include <unistd.h>

/* `with` is the applications. The manual forbids what the Standard allows here. */
PROBE(spawn_without_namespace)
{
    NEEDS(PMIx_Spawn);
    size_t count;
    const pmix_app_t *apps = act_array(act, PROBE_WITH, &count);
    pmix_nspace_t nspace;
    pmix_status_t status = act->api->PMIx_Spawn(
        NULL, 0, apps, count, act->executor->profile == PROFILE_STANDARD ? NULL : nspace);
    if (status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the target cannot spawn");
    CHECK_STATUS(status, PMIX_SUCCESS);
}

typedef struct {
    char *path;
    int file;
} hostfile_t;

static void remove_file(void *part)
{
    hostfile_t *hostfile = part;
    unlink(hostfile->path);
    free(hostfile->path);
    close(hostfile->file);
}

/* Its value is the path of a file that names the node of `proc`, and lasts as long as the process.
 */
PROBE(write_hostfile)
{
    static const part_kind_t file_part = {sizeof(hostfile_t), remove_file};
    pmix_value_t *host = NULL;
    if (act->api->PMIx_Get(act_item(act, PROBE_PROC), PMIX_HOSTNAME, NULL, 0, &host) !=
            PMIX_SUCCESS ||
        host->type != PMIX_STRING)
        DECLINE("the node's name cannot be had");
    hostfile_t *made = parts_get(&act->executor->parts, &file_part);
    made->path = mem_format("%s/hostfile.XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : P_tmpdir);
    made->file = mkstemp(made->path);
    if (made->file < 0 || dprintf(made->file, "%s\n", host->data.string) < 0)
        probe_decline(act, "no temporary file can be written");
    PMIx_Value_free(host, 1);
    /* A simulated process keeps the random name out of its trace, and has no folder that is
     * removed after a signal. */
    if (act->executor->ops->files)
        unlink(made->path);
    char alias[32];
    snprintf(alias, sizeof(alias), "/dev/fd/%d", made->file);
    PMIx_Value_load(&act->observation->value, act->executor->ops->files ? alias : made->path,
                    PMIX_STRING);
}
