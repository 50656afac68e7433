/* What a host calls to run a PMIx server for the processes of its node. */
#ifndef PMIX_SERVER_CALLS_H
#define PMIX_SERVER_CALLS_H

#include <pmix/module.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_server_init(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_server_finalize(void);
pmix_status_t PMIx_server_register_nspace(const pmix_nspace_t nspace, int nlocalprocs,
                                          pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                          void *cbdata);
void PMIx_server_deregister_nspace(const pmix_nspace_t nspace, pmix_op_cbfunc_t cbfunc,
                                   void *cbdata);
pmix_status_t PMIx_server_register_client(const pmix_proc_t *proc, uid_t uid, gid_t gid,
                                          void *server_object, pmix_op_cbfunc_t cbfunc,
                                          void *cbdata);
void PMIx_server_deregister_client(const pmix_proc_t *proc, pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_server_setup_fork(const pmix_proc_t *proc, char ***env);
pmix_status_t PMIx_server_dmodex_request(const pmix_proc_t *proc, pmix_dmodex_response_fn_t cbfunc,
                                         void *cbdata);
pmix_status_t PMIx_server_setup_application(const pmix_nspace_t nspace, pmix_info_t *info,
                                            size_t ninfo, pmix_setup_application_cbfunc_t cbfunc,
                                            void *cbdata);
pmix_status_t PMIx_server_setup_local_support(const pmix_nspace_t nspace, pmix_info_t *info,
                                              size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_server_register_resources(pmix_info_t *info, size_t ninfo,
                                             pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_server_deregister_resources(pmix_info_t *info, size_t ninfo,
                                               pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_server_collect_inventory(pmix_info_t *directives, size_t ndirs,
                                            pmix_info_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_server_deliver_inventory(pmix_info_t *info, size_t ninfo,
                                            pmix_info_t *directives, size_t ndirs,
                                            pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_server_collect_job_info(pmix_proc_t *procs, size_t nprocs,
                                           pmix_data_buffer_t *dbuf);
pmix_status_t PMIx_Register_attributes(char *function, char **attrs);
pmix_status_t PMIx_generate_regex(const char *input, char **regex);
pmix_status_t PMIx_generate_ppn(const char *input, char **ppn);
pmix_status_t PMIx_generate_regex2(const char *input, pmix_info_t *info, size_t ninfo,
                                   pmix_regex2_t *regex);
pmix_status_t PMIx_parse_regex2(const pmix_regex2_t *regex, pmix_info_t *info, size_t ninfo,
                                char **output);

/* See pmixsim_mark_module. */
PMIXSIM_AT_EACH_CALL pmix_status_t PMIx_server_init(pmix_server_module_t *module, pmix_info_t *info,
                                                    size_t ninfo)
{
    __typeof__(PMIx_server_init) *volatile in_library = PMIx_server_init;
    pmix_server_module_t copy;
    return in_library(pmixsim_marked(module, &copy), info, ninfo);
}

#ifdef __cplusplus
}
#endif

#endif
