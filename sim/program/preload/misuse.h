/* Diagnoses a rank's misuse of PMIx. conformance/requirements/core/caller.yaml has the rules. */
#ifndef SIM_PROGRAM_PRELOAD_MISUSE_H
#define SIM_PROGRAM_PRELOAD_MISUSE_H

#include "sim/program/preload/rank.h"

/* As `misused` in runtime_options_t. Takes over the text. */
void misuse_report(program_rank_t *rank, const char *requirement, bool certain, char *how);

/* Of any call, and of the callback of any. */
void misuse_note_return(rank_thread_t *thread, pmix_status_t status, bool wants_callback);
void misuse_note_callback(program_rank_t *rank, program_call_t call, pmix_status_t status);
/* As in program_ops_t. */
void misuse_note_ambiguity(uint32_t process, const char *key);

/* The wrappers call these by their functions' names, with the status and the first arguments. */
void before_PMIx_Get(const pmix_proc_t *proc, const char *key);
void after_PMIx_Get(pmix_status_t status);
void before_PMIx_Get_nb(const pmix_proc_t *proc, const char *key);
void after_PMIx_Init(pmix_status_t status);
void after_PMIx_Put(pmix_status_t status, pmix_scope_t scope, const char *key);
void after_PMIx_Commit(pmix_status_t status);
void after_PMIx_Lookup(pmix_status_t status, const pmix_pdata_t *data, size_t count);
void after_PMIx_Query_info(pmix_status_t status);

/* The current rank is about to exit with status 0. */
void misuse_check_exit(program_rank_t *rank);
/* At the end of the run. */
void misuse_check_puts(program_rank_t *rank);
/* The thread's wait will never end. */
void misuse_explain_wait(rank_thread_t *thread);
/* The rank has crashed, or exits with another status than 0. */
void misuse_explain_failure(program_rank_t *rank);

#endif
