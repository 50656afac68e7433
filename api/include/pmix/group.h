/* Groups and sets of processes. */
#ifndef PMIX_GROUP_H
#define PMIX_GROUP_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Group_construct(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                   const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_t **results, size_t *nresults);
pmix_status_t PMIx_Group_construct_nb(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                      const pmix_info_t *info, size_t ninfo,
                                      pmix_info_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Group_destruct(const char *grp, const pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_Group_destruct_nb(const char *grp, const pmix_info_t *info, size_t ninfo,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Group_invite(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                const pmix_info_t *info, size_t ninfo, pmix_info_t **results,
                                size_t *nresult);
pmix_status_t PMIx_Group_invite_nb(const char *grp, const pmix_proc_t *procs, size_t nprocs,
                                   const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                                   void *cbdata);
pmix_status_t PMIx_Group_join(const char *grp, const pmix_proc_t *leader, pmix_group_opt_t opt,
                              const pmix_info_t *info, size_t ninfo, pmix_info_t **results,
                              size_t *nresult);
pmix_status_t PMIx_Group_join_nb(const char *grp, const pmix_proc_t *leader, pmix_group_opt_t opt,
                                 const pmix_info_t *info, size_t ninfo, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata);
pmix_status_t PMIx_Group_leave(const char *grp, const pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_Group_leave_nb(const char *grp, const pmix_info_t *info, size_t ninfo,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata);

pmix_status_t PMIx_server_define_process_set(const pmix_proc_t *members, size_t nmembers,
                                             const char *pset_name);
pmix_status_t PMIx_server_delete_process_set(char *pset_name);

#ifdef __cplusplus
}
#endif

#endif
