/* Progress that the process drives itself, under PMIX_EXTERNAL_PROGRESS. Its engine then runs only
 * inside PMIx_Progress and blocking calls. */
#include "api/core/library.h"

/* A pass takes time, or a loop that polls would stop the clock. */
enum { PASS_MICROSECONDS = 100 };

SUPPORT(PMIx_Progress, ROLE_CLIENT, NULL, no_attributes);

void library_set_progress_mode(library_t *library, infos_t directives)
{
    if (!infos_flag(directives, PMIX_EXTERNAL_PROGRESS))
        return;
    library->driven = true;
    port_set_progress(false);
}

static void end_pass(void *waiter)
{
    waiter_done(PMIX_SUCCESS, waiter);
}

void PMIx_Progress(void)
{
    LOOK_UP(library);
    if (!library->driven || library->stopped || port_on_progress_engine())
        return;
    waiter_t waiter = {0};
    port_after(PASS_MICROSECONDS, end_pass, NULL, &waiter);
    waiter_wait(&waiter, PMIX_SUCCESS, __func__);
}
