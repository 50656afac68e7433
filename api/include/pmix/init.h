/* Starting and ending the use of the library. */
#ifndef PMIX_INIT_H
#define PMIX_INIT_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Init(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_Finalize(const pmix_info_t *info, size_t ninfo);
int PMIx_Initialized(void);
const char *PMIx_Get_version(void);
void PMIx_Progress(void);
void PMIx_Progress_thread_stop(const pmix_info_t *info, size_t ninfo);

#ifdef __cplusplus
}
#endif

#endif
