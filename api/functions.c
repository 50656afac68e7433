#include <pmixsim/functions.h>

/* These two are calls, which mark the module as having our layout. A function's address does not.
 */
static pmix_status_t server_init(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    return PMIx_server_init(module, info, ninfo);
}

static pmix_status_t set_server_module(pmix_server_module_t *module)
{
    return PMIx_tool_set_server_module(module);
}

#define PMIx_server_init server_init
#define PMIx_tool_set_server_module set_server_module

#define AS_ENTRY(name) name,
const pmix_api_t pmix_own_api = {PMIX_FUNCTIONS(AS_ENTRY) MODULE_OF_6_1};
