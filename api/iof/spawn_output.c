/* The output of a job that a tool spawns goes to the tool's own, where the profile says so. */
#include "api/core/library.h"
#include "api/iof/client.h"
#include "api/iof/format.h"

#include <pmixsim/map.h>

typedef struct {
    pmix_iof_channel_t channels;
    infos_t directives;
} spawn_pull_t;

static void pull_free(void *pull)
{
    if (pull)
        infos_free(&((spawn_pull_t *)pull)->directives);
    free(pull);
}

static void release_pulls(void *map)
{
    map_clear(map, pull_free);
}

static const part_kind_t pulls_part = {sizeof(map_t), release_pulls};

void pulls_expect_spawn(library_t *library, const void *call, infos_t directives)
{
    static const char *const format[] = {FORMAT_ATTRIBUTES};
    static const char *const streams[] = {PMIX_FWD_STDOUT, PMIX_FWD_STDERR, PMIX_FWD_STDDIAG};
    if (library->role != ROLE_TOOL || !profile_has(port_profile(), SWITCH_SPAWN_PULLS_OUTPUT))
        return;
    spawn_pull_t *pull = NEW(spawn_pull_t);
    pmix_iof_channel_t named = 0, all = 0;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        pmix_iof_channel_t channel = (pmix_iof_channel_t)(PMIX_FWD_STDOUT_CHANNEL << i);
        all |= channel;
        named |= infos_find(directives, streams[i]) ? channel : 0;
        pull->channels |= infos_flag(directives, streams[i]) ? channel : 0;
    }
    pull->channels = named ? pull->channels : all;
    for (size_t i = 0; i < COUNT_OF(format); i++)
        if (infos_find(directives, format[i]))
            PMIx_Value_xfer(&infos_slot(&pull->directives, format[i])->value,
                            infos_find(directives, format[i]));
    pull_free(map_put(parts_get(&library->parts, &pulls_part), &call, sizeof(call), pull));
}

/* The spawn has succeeded whether or not its host forwards anything. */
static void pulled(pmix_status_t status, size_t id, void *cbdata)
{
}

void pulls_follow_spawn(library_t *library, const void *call, const char *nspace)
{
    map_t *pulls = parts_find(&library->parts, &pulls_part);
    spawn_pull_t *pull = pulls ? map_remove(pulls, &call, sizeof(call)) : NULL;
    pmix_proc_t job;
    PMIx_Load_procid(&job, nspace, PMIX_RANK_WILDCARD);
    if (pull && pull->channels && nspace[0])
        (void)PMIx_IOF_pull(&job, 1, pull->directives.items, pull->directives.count, pull->channels,
                            NULL, pulled, NULL);
    pull_free(pull);
}
