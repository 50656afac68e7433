/* Questions about the system. */
#ifndef PMIX_QUERY_H
#define PMIX_QUERY_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Query_info(pmix_query_t *queries, size_t nqueries, pmix_info_t **results,
                              size_t *nresults);
pmix_status_t PMIx_Query_info_nb(pmix_query_t *queries, size_t nqueries, pmix_info_cbfunc_t cbfunc,
                                 void *cbdata);

#ifdef __cplusplus
}
#endif

#endif
