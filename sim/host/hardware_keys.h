/* The keys of the fabric, of bindings and of storage, for PMIx_Get. They are rows of the registry
 * `query_keys`, which here are asked without a controller: so they tell of the hardware as the
 * scenario describes it, whatever has failed since. */
#ifndef SIM_HOST_HARDWARE_KEYS_H
#define SIM_HOST_HARDWARE_KEYS_H

#include "sim/host/job_keys.h"
#include "sim/host/query_target.h"

/* The `answer` of a job_describer_t. */
pmix_status_t hardware_answer(const describer_t *describer, const pmix_proc_t *proc,
                              pmix_rank_t caller, const char *key, infos_t directives,
                              pmix_value_t *value);
/* Appends those of the subject's realm that need no qualifier. */
void hardware_spell_out(const subject_t *subject, infos_t *data);

/* The process that the qualifiers name, or else the requester, and its node. */
pmix_status_t question_process(const question_t *question, query_target_t *process);

#endif
