#include "conformance/script/verbs/scripted_calls.h"

#include <strings.h>

const char *const call_kind_names[KIND_COUNT] = {"client_connected",
                                                 "client_connected2",
                                                 "client_finalized",
                                                 "fence_nb",
                                                 "direct_modex",
                                                 "publish",
                                                 "lookup",
                                                 "unpublish",
                                                 "query",
                                                 "dmodex_response",
                                                 "release"};

call_kind_t call_kind_named(const char *name)
{
    call_kind_t kind = 0;
    while (kind < KIND_COUNT && !(name && strcasecmp(name, call_kind_names[kind]) == 0))
        kind++;
    return kind;
}

static void release_host(void *part)
{
    scripted_host_t *host = part;
    for (size_t i = 0; i < MAX_CALLS; i++) {
        infos_free(&host->calls[i].arguments);
        /* It is the host's, but released libraries may have freed it. */
        if (host->executor->frees_results)
            free(host->calls[i].given.bytes);
    }
    while (host->answers) {
        upcall_answer_t *answer = host->answers;
        host->answers = answer->next;
        free(answer->data.data);
        infos_free(&answer->results);
        free(answer);
    }
}

void *scripted_host_of(step_executor_t *executor)
{
    static const part_kind_t kind = {sizeof(scripted_host_t), release_host};
    scripted_host_t *host = parts_get(&executor->parts, &kind);
    if (!host->executor)
        host->executor = executor;
    return host;
}

void infos_add_hex(infos_t *infos, const char *key, const char *data, size_t size)
{
    bytes_t text = {0};
    for (size_t i = 0; data && i < size; i++)
        bytes_print(&text, "%s%02x", i ? "" : "0x", (unsigned char)data[i]);
    if (text.data)
        *(char **)value_make(&infos_slot(infos, key)->value, PMIX_STRING) = text.data;
}

bool scripted_call_record(scripted_host_t *host, scripted_call_t *call)
{
    size_t place = atomic_fetch_add(&host->count, 1);
    if (place >= MAX_CALLS) {
        _Static_assert(MAX_CALLS == 256, "the message has the number");
        infos_free(&call->arguments);
        step_executor_meet_limit(host->executor,
                                 "a server that a scenario starts can record at most 256 upcalls");
        return false;
    }
    scripted_call_t *kept = &host->calls[place];
    kept->kind = call->kind;
    kept->arguments = call->arguments;
    kept->proc = call->proc;
    kept->callback = call->callback;
    kept->cbdata = call->cbdata;
    kept->given = call->given;
    kept->held = call->held;
    host->executor->ops->set_latch(host->executor, &kept->came);
    return true;
}

static void released(void *host)
{
    scripted_call_record(host, &(scripted_call_t){.kind = RELEASE});
}

void scripted_host_response(pmix_status_t status, char *data, size_t size, void *cbdata)
{
    scripted_call_t call = {.kind = DMODEX_RESPONSE};
    infos_add(&call.arguments, "status", &status, PMIX_STATUS);
    infos_add_hex(&call.arguments, "data", data, size);
    scripted_call_record(cbdata, &call);
}

/* The requester stands as the publisher. The data is gone as soon as the callback has returned. */
static void answer_lookup(const scripted_call_t *call, const upcall_answer_t *answer)
{
    pmix_pdata_t *found =
        answer->results.count ? mem_array(answer->results.count, sizeof(*found)) : NULL;
    for (size_t i = 0; i < answer->results.count; i++) {
        found[i].proc = call->proc;
        PMIx_Load_key(found[i].key, answer->results.items[i].key);
        PMIx_Value_xfer(&found[i].value, &answer->results.items[i].value);
    }
    call->callback.lookup(answer->status, found, answer->results.count, call->cbdata);
    PMIx_Pdata_free(found, answer->results.count);
}

void scripted_call_answer(scripted_host_t *host, const scripted_call_t *call,
                          const upcall_answer_t *answer)
{
    if (!call->callback.op)
        host->executor->violation = "a slot of the host's module was given no callback";
    else if (call->kind == FENCE_NB || call->kind == DIRECT_MODEX)
        call->callback.modex(answer->status, answer->data.data, answer->data.size, call->cbdata,
                             answer->data.size ? released : NULL, host);
    else if (call->kind == QUERY)
        call->callback.info(answer->status, answer->results.items, answer->results.count,
                            call->cbdata, answer->results.count ? released : NULL, host);
    else if (call->kind == LOOKUP)
        answer_lookup(call, answer);
    else
        call->callback.op(answer->status, call->cbdata);
}
