/* Files and folders of the simulated file system that are removed when some processes have ended.
 * The controller owns that file system, which all nodes share. */
#ifndef SIM_HOST_CONTROL_CLEANUP_H
#define SIM_HOST_CONTROL_CLEANUP_H

#include "sim/cluster/files.h"
#include "sim/host/hooks.h"
#include "sim/host/management_request.h"

files_t *controller_files(controller_t *controller) __attribute__((returns_nonnull));

/* Registers what the request's directives name, for when all the targets, which exist, have ended.
 */
pmix_status_t cleanup_register(management_request_t *request, const pmix_proc_t *targets,
                               size_t count);
/* Withdraws the requester's registrations with that id, or for NULL all. Says whether there were
 * any. */
bool cleanup_cancel(const management_request_t *request, const char *id);

process_hook_fn cleanups_run_due;

#endif
