/* Making a daemon, and initialising its server with the upcalls that the families have registered.
 */
#include "sim/host/daemon_clients.h"
#include "sim/host/upcall.h"

REGISTRY_DECLARE(upcalls);

daemon_t *daemon_new(host_env_t *env, uint32_t node)
{
    daemon_t *daemon = NEW(daemon_t);
    daemon->env = env;
    daemon->node = node;
    return daemon;
}

/* A slot's bit is its place in the module. */
static bool is_offered(uint64_t empty_slots, const upcall_t *upcall)
{
    return !(empty_slots >> upcall->offset / sizeof(upcall->function) & 1);
}

pmix_server_module_t daemon_module(uint64_t empty_slots)
{
    pmix_server_module_t module = {0};
    const upcall_t *upcall;
    REGISTRY_EACH (upcalls, upcall)
        if (is_offered(empty_slots, upcall))
            memcpy((char *)&module + upcall->offset, &upcall->function, sizeof(upcall->function));
    return module;
}

/* Our own server takes keys too, which spares each of a run's daemons the search for names. */
static void register_attributes(const daemon_t *daemon, const upcall_t *upcall)
{
    if (!daemon->env->quirks.foreign) {
        daemon->env->api->PMIx_Register_attributes((char *)upcall->slot,
                                                   (char **)upcall->attributes);
        return;
    }

    char **names = mem_array(1, sizeof(char *));
    for (const char *const *key = upcall->attributes; *key; key++)
        PMIx_Argv_append_nosize(&names, attribute_display(*key));
    daemon->env->api->PMIx_Register_attributes((char *)upcall->slot, names);
    PMIx_Argv_free(names);
}

pmix_status_t daemon_init_server(daemon_t *daemon, infos_t extra)
{
    const host_env_t *env = daemon->env;
    const upcall_t *upcall;
    daemon->module = env->module ? *env->module : daemon_module(env->cluster->empty_slots);
    daemon->started = daemon->env->now(daemon->env);
    infos_t directives = {0};
    infos_add(&directives, PMIX_HOSTNAME, env->cluster->nodes[daemon->node].name, PMIX_STRING);
    infos_add(&directives, PMIX_SERVER_NSPACE, HOST_NSPACE, PMIX_STRING);
    infos_add(&directives, PMIX_SERVER_RANK, &daemon->node, PMIX_PROC_RANK);
    infos_add(&directives, PMIX_SERVER_ENABLE_MONITORING, &(bool){true}, PMIX_BOOL);

    for (size_t i = 0; i < extra.count; i++)
        infos_append(&directives, &extra.items[i]);
    pmix_status_t status =
        env->api->PMIx_server_init(&daemon->module, directives.items, directives.count);
    infos_free(&directives);

    REGISTRY_EACH (upcalls, upcall)
        if (status == PMIX_SUCCESS && !env->module &&
            is_offered(env->cluster->empty_slots, upcall) && env->api->PMIx_Register_attributes)
            register_attributes(daemon, upcall);

    return status;
}

void daemon_free(daemon_t *daemon)
{
    if (!daemon)
        return;
    upcall_requests_discard(daemon);
    parts_release(&daemon->parts);
    daemon_free_jobs(daemon);
    free(daemon);
}
