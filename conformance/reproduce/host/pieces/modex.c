/* Direct modex: fetching what a process has committed from its node. */
#include "conformance/reproduce/host/pieces/daemon.h"

static void exported(pmix_status_t status, char *data, size_t size, void *reply_name)
{
    host_infos_t reply = {0};
    add_info(&reply, "status", VALUE(PMIX_STATUS, pmix_status_t, status));
    add_info(&reply, "data", copied_bytes(data, data ? size : 0));
    post_list(reply_name, reply);
}

/* PMIx_server_dmodex_request answers after any commit, so the daemon first gets the key itself.
 * OpenPMIx does not hold that back until the key has come, so it asks until then. */
static void *export_data(void *argument)
{
    const double look_again = 0.02;
    host_infos_t fetch = *(host_infos_t *)argument, directives = {0};
    const pmix_proc_t *poster = find_info(fetch, "poster")->data.proc;
    const char *key = find_string(fetch, PMIX_REQUIRED_KEY);
    char *reply = text("%s", find_string(fetch, "reply"));
    bool awaited = key && strncmp(key, "pmix", strlen("pmix")) != 0 &&
                   !has_flag(fetch, PMIX_GET_REFRESH_CACHE);
    double timeout = (double)find_number(fetch, PMIX_TIMEOUT, 0), started = now();
    pmix_status_t rc = PMIX_SUCCESS;
    pmix_value_t *value;
    add_info(&directives, PMIX_IMMEDIATE, VALUE(PMIX_BOOL, bool, true));
    while (awaited && (rc = PMIx_Get(poster, key, directives.items, 1, &value)) != PMIX_SUCCESS) {
        if (rc == PMIX_ERR_NOT_FOUND && timeout && now() > started + timeout)
            rc = PMIX_ERR_TIMEOUT;
        if (rc != PMIX_ERR_NOT_FOUND || has_ended(process_of(poster)))
            break;
        pause_for(look_again);
    }
    if (rc == PMIX_SUCCESS)
        rc = PMIx_server_dmodex_request(poster, exported, reply);
    if (rc != PMIX_SUCCESS)
        exported(rc, NULL, 0, reply);
    return NULL;
}

/* Serves the requests for the data of this node's processes. */
void *serve_fetches(void *unused)
{
    for (int number = 0; !verdict(); number++) {
        host_infos_t fetch = await_message(text("fetches.%d", me), number);
        in_background(export_data, keep(&fetch, sizeof(fetch)));
    }
    return NULL;
}

static pmix_status_t fetch_data(host_request_t *request)
{
    static atomic_int count;
    int poster = process_of(request->procs);
    const char *reply = text("fetched.%d.%d", me, count++);
    pmix_status_t status = poster == NOBODY ? PMIX_ERR_NOT_FOUND : take_failure(request->slot);
    if (status != PMIX_SUCCESS)
        return status;
    add_info(&request->info, "poster", BOXED(PMIX_PROC, (void *)request->procs));
    add_info(&request->info, "reply", string(reply));
    send_message(text("fetches.%d", daemon_of(poster)), request->info);
    for (; !peek_list(reply, &request->info); nap())
        if (has_ended(daemon_of(poster)))
            return PMIX_ERR_UNREACH;
    return find_info(request->info, "status")->data.status;
}

pmix_status_t upcall_direct_modex(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                  pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    return serve(among(NEW_REQUEST("direct_modex", NULL, info, ninfo), proc, 1), fetch_data,
                 reply_data);
}
