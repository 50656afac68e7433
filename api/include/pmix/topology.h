/* Topologies, cpusets and distances. */
#ifndef PMIX_TOPOLOGY_H
#define PMIX_TOPOLOGY_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Load_topology(pmix_topology_t *topo);
pmix_status_t PMIx_Get_relative_locality(const char *locality1, const char *locality2,
                                         pmix_locality_t *locality);
pmix_status_t PMIx_Parse_cpuset_string(const char *cpuset_string, pmix_cpuset_t *cpuset);
pmix_status_t PMIx_Get_cpuset(pmix_cpuset_t *cpuset, pmix_bind_envelope_t ref);
pmix_status_t PMIx_Compute_distances(pmix_topology_t *topo, pmix_cpuset_t *cpuset,
                                     pmix_info_t *info, size_t ninfo,
                                     pmix_device_distance_t **distances, size_t *ndist);
pmix_status_t PMIx_Compute_distances_nb(pmix_topology_t *topo, pmix_cpuset_t *cpuset,
                                        pmix_info_t *info, size_t ninfo,
                                        pmix_device_dist_cbfunc_t cbfunc, void *cbdata);

pmix_status_t PMIx_server_generate_locality_string(const pmix_cpuset_t *cpuset, char **locality);
pmix_status_t PMIx_server_generate_cpuset_string(const pmix_cpuset_t *cpuset, char **cpuset_string);
pmix_status_t PMIx_server_generate_cpuset(const char *cpuset_string, pmix_cpuset_t *cpuset);

#ifdef __cplusplus
}
#endif

#endif
