/* Stands between our callers and the functions whose arguments differ by release, so that the host,
 * the verbs and the probes can all be written for our headers. */
#include "conformance/targets/helper/helper.h"

static pmix_api_t library;
static quirks_t quirks;
static pmix_server_query_fn_t host_query;

static pmix_status_t on_query(pmix_proc_t *proc, pmix_query_t *queries, size_t nqueries,
                              pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_value_t copy;
    pmix_status_t status =
        value_set(&copy, PMIX_DATA_ARRAY, &(pmix_data_array_t){PMIX_QUERY, nqueries, queries});
    if (status != PMIX_SUCCESS)
        return status;
    quirks_import_value(&quirks, &copy);
    status = host_query(proc, copy.data.darray->array, nqueries, cbfunc, cbdata);
    PMIx_Value_destruct(&copy);
    return status;
}

/* Never freed, since a library may go on using what it should have copied. */
static pmix_server_module_t *laid_out(pmix_server_module_t *module)
{
    if (!module)
        return NULL;
    pmix_server_module_t ours = *module;
    if (quirks.keys && ours.query) {
        host_query = ours.query;
        ours.query = on_query;
    }
    padded_module_t padded = module_export(quirks.module, &ours);
    return mem_copy(&padded, sizeof(padded));
}

static pmix_status_t server_init(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    return library.PMIx_server_init(laid_out(module), info, ninfo);
}

static pmix_status_t set_server_module(pmix_server_module_t *module)
{
    return library.PMIx_tool_set_server_module(laid_out(module));
}

/* No other function returns a status that has been renumbered. */
static pmix_status_t get_number(const pmix_value_t *value, void *number, pmix_data_type_t type)
{
    return quirks_import_status(&quirks, library.PMIx_Value_get_number(value, number, type));
}

void helper_adapt(helper_t *helper)
{
    library = helper->api;
    quirks = helper->quirks = quirks_of(helper->hello.version);
    helper->api.module_layout = quirks.module;
    if (library.PMIx_server_init)
        helper->api.PMIx_server_init = server_init;
    if (library.PMIx_tool_set_server_module)
        helper->api.PMIx_tool_set_server_module = set_server_module;
    if (library.PMIx_Value_get_number)
        helper->api.PMIx_Value_get_number = get_number;
}
