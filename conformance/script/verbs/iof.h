/* The bytes that have been forwarded to a process, which the verb await_output reads. The executor
 * owns them. */
#ifndef CONFORMANCE_SCRIPT_VERBS_IOF_H
#define CONFORMANCE_SCRIPT_VERBS_IOF_H

#include "conformance/script/verb.h"

/* Keeps bytes for the verb await_output. Callable on any thread, after forwarded_prepare. */
void forwarded_take(size_t id, pmix_iof_channel_t channel, pmix_proc_t *source,
                    pmix_byte_object_t *payload, pmix_info_t *info, size_t ninfo);
void forwarded_prepare(act_t *act);

#endif
