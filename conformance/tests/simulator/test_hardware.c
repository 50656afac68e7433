/* Fabrics and topologies under a host that gives them in another way. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

#include <pmixsim/hardware.h>

TEST(a_library_that_is_given_all_keys_at_once_has_the_fabrics_too)
{
    assert_passes_with(&(simulator_options_t){.spell_out_jobs = true}, DOCUMENT("fabric keys"));
}

static pmix_status_t init_with_a_topology(pmix_server_module_t *module, pmix_info_t *info,
                                          size_t ninfo)
{
    infos_t all = {0};
    for (size_t i = 0; i < ninfo; i++)
        infos_append(&all, &info[i]);
    infos_add(&all, PMIX_TOPOLOGY2,
              &(pmix_topology_t){HWLOC_SOURCE, topology_load("package:3 pu:1", NULL)}, PMIX_TOPO);
    pmix_status_t status = PMIx_server_init(module, all.items, all.count);
    infos_free(&all);
    return status;
}

TEST(a_server_works_with_the_topology_that_its_host_gives)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_init = init_with_a_topology;
    assert_passes_on(&api, DOCUMENT("three packages"));
}
