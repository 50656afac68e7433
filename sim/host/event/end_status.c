#include "sim/host/event/end_status.h"

pmix_status_t process_end_status(const process_status_t *status)
{
    switch (status->state) {
    case PMIX_PROC_STATE_TERMINATED:
        return PMIX_SUCCESS;
    case PMIX_PROC_STATE_ABORTED_BY_SIG:
        return PMIX_ERR_PROC_ABORTED_BY_SIG;
    case PMIX_PROC_STATE_TERM_WO_SYNC:
        return PMIX_ERR_PROC_TERM_WO_SYNC;
    case PMIX_PROC_STATE_TERM_NON_ZERO:
        return PMIX_ERR_EXIT_NONZERO_TERM;
    default:
        return PMIX_ERR_PROC_ABORTED;
    }
}

pmix_status_t job_end_status(pmix_status_t of_process)
{
    switch (of_process) {
    case PMIX_SUCCESS:
        return PMIX_SUCCESS;
    case PMIX_ERR_PROC_ABORTED_BY_SIG:
        return PMIX_ERR_JOB_ABORTED_BY_SIG;
    case PMIX_ERR_PROC_TERM_WO_SYNC:
        return PMIX_ERR_JOB_TERM_WO_SYNC;
    case PMIX_ERR_EXIT_NONZERO_TERM:
        return PMIX_ERR_JOB_NON_ZERO_TERM;
    default:
        return PMIX_ERR_JOB_ABORTED;
    }
}
