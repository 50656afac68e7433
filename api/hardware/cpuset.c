/* The texts of a binding, which a host registers for its clients. */
#include "api/hardware/hardware.h"

#include <pmixsim/hardware.h>

SUPPORT(PMIx_server_generate_locality_string, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_server_generate_cpuset_string, ROLE_SERVER, NULL, no_attributes);
SUPPORT(PMIx_server_generate_cpuset, ROLE_SERVER, NULL, no_attributes);

struct hwloc_topology *library_topology(const library_t *library)
{
    const pmix_value_t *value =
        library->server ? infos_find(library->server->settings, PMIX_TOPOLOGY2) : NULL;
    const pmix_topology_t *given = value && value->type == PMIX_TOPO ? value->data.topo : NULL;
    return given && given->topology && source_is_hwloc(given->source) ? given->topology
                                                                      : port_topology();
}

/* These run in the caller's thread, so they work with the progress engine stopped. */
static pmix_status_t check(const pmix_cpuset_t *cpuset, char **text)
{
    LOOK_UP(library);
    if (text)
        *text = NULL;
    if (!library->server)
        return PMIX_ERR_INIT;
    if (!cpuset || !text)
        return PMIX_ERR_BAD_PARAM;
    return source_is_hwloc(cpuset->source) ? PMIX_SUCCESS : PMIX_ERR_NOT_SUPPORTED;
}

pmix_status_t PMIx_server_generate_locality_string(const pmix_cpuset_t *cpuset, char **locality)
{
    LOOK_UP(library);
    pmix_status_t status = check(cpuset, locality);
    if (status == PMIX_SUCCESS && cpuset->bitmap && !hwloc_bitmap_isfull(cpuset->bitmap))
        *locality = locality_text(cpuset->source, library_topology(library), cpuset->bitmap);
    return status;
}

pmix_status_t PMIx_server_generate_cpuset_string(const pmix_cpuset_t *cpuset, char **cpuset_string)
{
    pmix_status_t status = check(cpuset, cpuset_string);
    if (status != PMIX_SUCCESS)
        return status;
    if (!cpuset->bitmap)
        return PMIX_ERR_BAD_PARAM;
    *cpuset_string = cpuset_text(cpuset->source, cpuset->bitmap);
    return PMIX_SUCCESS;
}

/* Unlike PMIx_Parse_cpuset_string, this takes storage that has not been constructed. */
pmix_status_t PMIx_server_generate_cpuset(const char *cpuset_string, pmix_cpuset_t *cpuset)
{
    LOOK_UP(library);
    if (!library->server)
        return PMIX_ERR_INIT;
    if (cpuset)
        *cpuset = (pmix_cpuset_t){0};
    return PMIx_Parse_cpuset_string(cpuset_string, cpuset);
}
