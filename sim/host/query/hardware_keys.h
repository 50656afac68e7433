/* The keys of the fabric, of bindings and of storage, for PMIx_Get. They are rows of the registry
 * `query_keys`, which here are asked without a controller: so they tell of the hardware as the
 * scenario describes it, whatever has failed since. */
#ifndef SIM_HOST_QUERY_HARDWARE_KEYS_H
#define SIM_HOST_QUERY_HARDWARE_KEYS_H

#include "sim/host/jobinfo/job_keys.h"
#include "sim/host/query/query.h"

/* NULL if the key is not one of these. */
const query_key_t *hardware_key(const char *key);
/* Appends those of the subject's realm that need no qualifier. */
void hardware_spell_out(const key_subject_t *subject, infos_t *data);

#endif
