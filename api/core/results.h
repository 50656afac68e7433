/* Calls whose reply is a status and an array of infos. The infos may come with an error too, to
 * give its reason. The server's half of such a call is request_results_done. */
#ifndef API_CORE_RESULTS_H
#define API_CORE_RESULTS_H

#include "api/core/library.h"

/* As call_send. `if_lost` is the outcome if the server goes before it has answered. `cbfunc` may be
 * NULL. */
pmix_status_t call_for_results(library_t *library, message_t *message, pmix_status_t if_lost,
                               pmix_info_cbfunc_t cbfunc, void *cbdata);
/* A pmix_release_cbfunc_t whose data is an infos_t on the heap. */
void results_release(void *results);

/* What the blocking form of such a call waits on. */
typedef struct {
    waiter_t waiter;
    pmix_info_t **results;
    size_t *count;
} results_waiter_t;

/* Empties the caller's two places for the results. Either may be NULL, and then the results are
 * dropped. */
results_waiter_t results_waiter(pmix_info_t **results, size_t *count);
/* A pmix_info_cbfunc_t whose `cbdata` is such a waiter. The caller gets a copy, and frees it. */
void results_waiter_done(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                         pmix_release_cbfunc_t release, void *release_data);

#endif
