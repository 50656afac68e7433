/* What calls give, and their callbacks. */
#include "conformance/reproduce/pieces/case.h"

call_result_t *new_result(void)
{
    call_result_t got = {.started = now(), .caller = pthread_self()};
    return keep(&got, sizeof(got));
}

void set_value(call_result_t *got, pmix_value_t value)
{
    got->value = keep(&value, sizeof(value));
}

static void append(pmix_info_t **list, size_t *count, pmix_info_t info)
{
    pmix_info_t *longer = realloc(*list, (*count + 1) * sizeof(info));
    longer[(*count)++] = info;
    *list = longer;
}

void add_value(call_result_t *got, const char *key, pmix_value_t value)
{
    append(&got->info, &got->ninfo, entry(key, value));
}

pmix_value_t copy_value(const pmix_value_t *value)
{
    pmix_value_t copy = {0};
    PMIx_Value_xfer(&copy, value);
    return copy;
}

void add_infos(call_result_t *got, const pmix_info_t *info, size_t ninfo)
{
    for (size_t i = 0; info && i < ninfo; i++)
        add_value(got, info[i].key, copy_value(&info[i].value));
}

const pmix_value_t *values_of(const call_result_t *got)
{
    return LIST(pmix_value_t, array(PMIX_INFO, got->info, got->ninfo));
}

const pmix_value_t *value_of(const call_result_t *got)
{
    static const pmix_value_t none;
    if (got->value)
        return got->value;
    return got->info && got->ninfo ? values_of(got) : &none;
}

const pmix_value_t *publishers_of(const call_result_t *got)
{
    return LIST(pmix_value_t, array(PMIX_INFO, got->publishers, got->npublishers));
}

call_result_t *called_back(void *cbdata)
{
    call_result_t *got = cbdata;
    if (got->callbacks++)
        fail("the call called back more than once");
    if (got->refused)
        fail("a callback came for a call that had not returned PMIX_SUCCESS");
    if (!got->returned && pthread_equal(pthread_self(), got->caller))
        fail("the call called back before it had returned");
    return got;
}

void answer(call_result_t *got, pmix_status_t status)
{
    got->status = status;
    got->answered = true;
}

pmix_status_t returned(call_result_t *got, pmix_status_t rc)
{
    got->refused = rc != PMIX_SUCCESS;
    got->returned = true;
    if (got->refused && got->callbacks)
        fail("a callback came for a call that returned %s", PMIx_Error_string(rc));
    return rc == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : rc;
}

pmix_status_t await_callback(call_result_t *got, pmix_status_t rc)
{
    rc = returned(got, rc);
    while (!got->refused && !got->answered)
        pause_since(got->started);
    return got->refused ? rc : got->status;
}

void on_op(pmix_status_t status, void *cbdata)
{
    answer(called_back(cbdata), status);
}

void on_info(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
             pmix_release_cbfunc_t release, void *release_data)
{
    add_infos(called_back(cbdata), info, ninfo);
    if (release)
        release(release_data);
    answer(cbdata, status);
}

void on_value(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    call_result_t *got = called_back(cbdata);
    if (status == PMIX_SUCCESS && value)
        set_value(got, copy_value(value));
    answer(got, status);
}

void add_found(call_result_t *got, const pmix_pdata_t *data, size_t count)
{
    for (const pmix_pdata_t *one = data; one && one < data + count; one++) {
        if (one->value.type == PMIX_UNDEF && !got->callbacks)
            continue;
        add_value(got, one->key, copy_value(&one->value));
        append(&got->publishers, &got->npublishers,
               entry(one->key, BOXED(PMIX_PROC, LIST(pmix_proc_t, one->proc))));
    }
}

void on_lookup(pmix_status_t status, pmix_pdata_t *data, size_t count, void *cbdata)
{
    add_found(called_back(cbdata), data, count);
    answer(cbdata, status);
}

void set_spawned(call_result_t *got, const char *job)
{
    if (job && *job)
        set_value(got, string(job));
}

void on_spawn(pmix_status_t status, pmix_nspace_t job, void *cbdata)
{
    call_result_t *got = called_back(cbdata);
    if (status == PMIX_SUCCESS)
        set_spawned(got, job);
    answer(got, status);
}

void set_credential(call_result_t *got, const pmix_byte_object_t *credential)
{
    if (!credential || !credential->bytes || !credential->size)
        fail("no credential came");
    set_value(got, string(hex(credential->bytes, credential->size)));
}

void on_credential(pmix_status_t status, pmix_byte_object_t *credential, pmix_info_t *info,
                   size_t ninfo, void *cbdata)
{
    add_infos(called_back(cbdata), info, ninfo);
    if (status == PMIX_SUCCESS)
        set_credential(cbdata, credential);
    answer(cbdata, status);
}

void on_validation(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata)
{
    on_info(status, info, ninfo, cbdata, NULL, NULL);
}

static void add_answers(call_result_t *got, const pmix_value_t *results)
{
    const pmix_data_array_t *list = results->type == PMIX_DATA_ARRAY ? results->data.darray : NULL;
    for (size_t i = 0; list && list->type == PMIX_INFO && list->array && i < list->size; i++) {
        const pmix_info_t *result = (const pmix_info_t *)list->array + i;
        if (strcmp(result->key, PMIX_QUERY_RESULTS) == 0)
            add_answers(got, &result->value);
        else if (strcmp(result->key, PMIX_QUERY_QUALIFIERS) != 0)
            add_value(got, result->key, result->value);
    }
}

void flatten_answers(call_result_t *got)
{
    set_value(got, array(PMIX_INFO, got->info, got->info ? got->ninfo : 0));
    got->info = NULL;
    got->ninfo = 0;
    add_answers(got, got->value);
}
