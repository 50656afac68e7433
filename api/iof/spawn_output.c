/* The output of a job that a tool spawns goes to the tool's own, where the profile says so. */
#include "api/core/library.h"
#include "api/iof/client.h"
#include "api/iof/format.h"

#include <pmixsim/map.h>

typedef struct {
    pmix_iof_channel_t channels;
    infos_t directives;
} wish_t;

static void wish_free(void *wish)
{
    if (wish)
        infos_free(&((wish_t *)wish)->directives);
    free(wish);
}

static void release_wishes(void *map)
{
    map_clear(map, wish_free);
}

static const part_kind_t wishes_kind = {sizeof(map_t), release_wishes};

void pulls_expect_spawn(library_t *library, const void *call, infos_t directives)
{
    static const char *const layout[] = {LAYOUT_ATTRIBUTES};
    static const char *const streams[] = {PMIX_FWD_STDOUT, PMIX_FWD_STDERR, PMIX_FWD_STDDIAG};
    if (library->role != ROLE_TOOL || !profile_has(port_profile(), SWITCH_SPAWN_PULLS_OUTPUT))
        return;
    wish_t *wish = NEW(wish_t);
    pmix_iof_channel_t named = 0, all = 0;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        pmix_iof_channel_t channel = (pmix_iof_channel_t)(PMIX_FWD_STDOUT_CHANNEL << i);
        all |= channel;
        named |= infos_find(directives, streams[i]) ? channel : 0;
        wish->channels |= infos_flag(directives, streams[i]) ? channel : 0;
    }
    wish->channels = named ? wish->channels : all;
    for (size_t i = 0; i < COUNT_OF(layout); i++)
        if (infos_find(directives, layout[i]))
            PMIx_Value_xfer(&infos_slot(&wish->directives, layout[i])->value,
                            infos_find(directives, layout[i]));
    wish_free(map_put(parts_get(&library->parts, &wishes_kind), &call, sizeof(call), wish));
}

/* The spawn has succeeded whether or not its host forwards anything. */
static void pulled(pmix_status_t status, size_t id, void *cbdata)
{
}

void pulls_follow_spawn(library_t *library, const void *call, const char *nspace)
{
    map_t *wishes = parts_find(&library->parts, &wishes_kind);
    wish_t *wish = wishes ? map_remove(wishes, &call, sizeof(call)) : NULL;
    pmix_proc_t job;
    PMIx_Load_procid(&job, nspace, PMIX_RANK_WILDCARD);
    if (wish && wish->channels && nspace[0])
        (void)PMIx_IOF_pull(&job, 1, wish->directives.items, wish->directives.count, wish->channels,
                            NULL, pulled, NULL);
    wish_free(wish);
}
