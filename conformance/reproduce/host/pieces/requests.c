/* What all upcalls share: how they are kept, answered, made to fail, and shown to the steps. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include "conformance/reproduce/pieces/checks.h"

void (*watch_upcall)(const host_request_t *request);

host_request_t *new_request(const char *slot, const pmix_proc_t *proc, const pmix_info_t *info,
                            size_t ninfo, void (*cbfunc)(void), void *cbdata)
{
    static host_request_t *last;
    host_request_t request = {.slot = slot,
                              .process = process_of(proc),
                              .previous = last,
                              .cbfunc = cbfunc,
                              .cbdata = cbdata};
    bool is_client = request.process != NOBODY && !is_daemon(request.process);
    request.step = step_of(is_client ? request.process : process_count);
    add_copies(&request.info, info, ninfo);
    return last = keep(&request, sizeof(request));
}

static void *answer_request(void *argument)
{
    host_request_t *request = argument;
    pmix_status_t status = request->decide(request);
    if (request->cbfunc && status != PMIX_OPERATION_IN_PROGRESS)
        request->reply(request, status);
    return NULL;
}

pmix_status_t serve(host_request_t *request, pmix_status_t (*decide)(host_request_t *),
                    void (*reply)(host_request_t *, pmix_status_t))
{
    request->decide = decide;
    request->reply = reply;
    if (watch_upcall)
        watch_upcall(request);
    in_background(answer_request, request);
    return PMIX_SUCCESS;
}

pmix_status_t grant(host_request_t *request)
{
    return take_failure(request->slot);
}

void reply_status(host_request_t *request, pmix_status_t status)
{
    ((pmix_op_cbfunc_t)request->cbfunc)(status, request->cbdata);
}

static void keep_answer(void *unused)
{
}

void reply_info(host_request_t *request, pmix_status_t status)
{
    ((pmix_info_cbfunc_t)request->cbfunc)(status, request->results.items, request->results.count,
                                          request->cbdata, keep_answer, NULL);
}

void reply_data(host_request_t *request, pmix_status_t status)
{
    pmix_byte_object_t data = {0};
    if (status == PMIX_SUCCESS)
        data = joined_bytes(request->info, "data").data.bo;
    ((pmix_modex_cbfunc_t)request->cbfunc)(status, data.bytes, data.size, request->cbdata,
                                           data.size ? keep_answer : NULL, NULL);
}

bool asks(const host_request_t *request, const char *slot, const char *who)
{
    return strcmp(request->slot, slot) == 0 &&
           (!who || (request->process != NOBODY && is_among(request->process, who)));
}

int turn_of(const host_request_t *request)
{
    int turn = 0;
    for (const host_request_t *earlier = request; (earlier = earlier->previous);)
        turn += earlier->process == request->process && earlier->step == request->step &&
                strcmp(earlier->slot, request->slot) == 0;
    return turn;
}

bool asks_for(const host_request_t *request, const char *first_key)
{
    const pmix_data_array_t *keys = find_info(request->info, "keys")->data.darray;
    return keys->size && strcmp(*(char **)keys->array, first_key) == 0;
}

bool asks_with(const host_request_t *request, const char *key, pmix_value_t value)
{
    const pmix_value_t *given = find_info(request->info, key);
    return given && strcmp(text_of(content_of(given)), text_of(content_of(&value))) == 0;
}

void rests_on(const host_request_t *request, const char *key)
{
    const char *doubt =
        text("the host's answer rests on %s, which its slot %s was not given", key, request->slot);
    if (!find_info(request->info, key))
        post("doubt", doubt, strlen(doubt));
}

void await_step(int number)
{
    while (!has_begun(number))
        nap();
}

void fail_next(const char *slot, pmix_status_t status)
{
    post(text("failure.%s", slot), &status, sizeof(status));
}

pmix_status_t take_failure(const char *slot)
{
    const pmix_status_t *status = peek(text("failure.%s", slot), NULL);
    if (status)
        fail_next(slot, PMIX_SUCCESS);
    return status ? *status : PMIX_SUCCESS;
}

void post_upcall(const host_request_t *request)
{
    post(text("called.%s", request->slot), "", 0);
    if (has_flag(request->info, PMIX_GROUP_NOTIFY_TERMINATION))
        post("notifies", "", 0);
    post_list(
        text("upcall.%s.%d", request->slot,
             request->process == NOBODY || is_daemon(request->process) ? me : request->process),
        request->info);
}

bool was_called(const char *slot)
{
    return peek(text("called.%s", slot), NULL);
}

bool was_asked_to_notify(void)
{
    return peek("notifies", NULL);
}

void forget_upcall(const char *slot)
{
    unlink(text("%s/upcall.%s.%d", folder, slot, me));
    unlink(text("%s/upcall.%s.%d", folder, slot, daemon_of(me)));
}

const pmix_value_t *last_upcall(const char *slot)
{
    host_infos_t given = {0};
    if (!peek_list(text("upcall.%s.%d", slot, me), &given) &&
        !peek_list(text("upcall.%s.%d", slot, daemon_of(me)), &given))
        return NULL;
    return LIST(pmix_value_t, array(PMIX_INFO, given.items, given.count));
}
