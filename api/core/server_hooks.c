/* Who is called, and in what order, on each occasion in the life of a server. A hook may answer
 * clients or call the host, so the order is part of what a seed or a replay file leads to. */
#include "api/collective/collective.h"
#include "api/control/control.h"
#include "api/core/hooks.h"
#include "api/group/group.h"
#include "api/group/process_sets.h"
#include "api/iof/iof.h"
#include "api/jobinfo/jobinfo.h"
#include "api/keyval/keyval.h"
#include "api/spawn/spawn.h"
#include "api/tool/tool.h"

pmix_status_t hooks_server_started(server_t *server, infos_t directives)
{
    static __typeof__(hooks_server_started) *const hooks[] = {
        iof_on_server_started,
        tools_open,
        singleton_on_server_started,
    };
    pmix_status_t status = PMIX_SUCCESS;
    for (size_t i = 0; i < COUNT_OF(hooks) && status == PMIX_SUCCESS; i++)
        status = hooks[i](server, directives);
    return status;
}

void hooks_registered(server_t *server, nspace_t *nspace)
{
    static __typeof__(hooks_registered) *const hooks[] = {
        /* First, so that the job has all that it inherits before a key of it is read. */
        resources_on_registered,
        /* The host learns that somebody listens before a waiting collective reaches it. */
        listeners_on_registered,
        modex_on_registered,
        collectives_on_registered,
        spawn_on_registered,
    };
    for (size_t i = 0; i < COUNT_OF(hooks); i++)
        hooks[i](server, nspace);
}

void hooks_deregistering(server_t *server, nspace_t *nspace)
{
    static __typeof__(hooks_deregistering) *const hooks[] = {
        collectives_on_deregistering,
        resources_on_deregistering,
        leases_on_deregistering,
        /* Last, since it calls the host back, which must find the job's ports free again. */
        modex_on_deregistering,
    };
    for (size_t i = 0; i < COUNT_OF(hooks); i++)
        hooks[i](server, nspace);
}

void hooks_departed(server_t *server, peer_t *peer)
{
    static __typeof__(hooks_departed) *const hooks[] = {
        /* First, so that no later hook sends an event to the peer, which has no link now. */
        listeners_on_departed,
        events_on_departed,
        /* Those who wait for a lost peer's data are answered before its loss ends a collective. */
        modex_on_departed,
        collectives_on_departed,
        heartbeats_on_departed,
        iof_pulls_on_departed,
        iof_pushes_on_departed,
    };
    for (size_t i = 0; i < COUNT_OF(hooks); i++)
        hooks[i](server, peer);
}

void hooks_unadmitted_link_lost(server_t *server, port_link_t *link)
{
    tools_on_unadmitted_link_lost(server, link);
}

pmix_status_t hooks_take_resources(server_t *server, infos_t info, infos_t *rest)
{
    return bootstrap_take(server, info, rest);
}

void hooks_query_asking(server_t *server, pmix_query_t *query)
{
    defined_sets_widen(server, query);
}

bool hooks_query_answered(const request_t *request, const pmix_query_t *query, infos_t *answers)
{
    return defined_sets_answer(request, query, answers);
}
