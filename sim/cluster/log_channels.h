/* The channels of PMIx_Log, and which of them a cluster has. */
#ifndef SIM_CLUSTER_LOG_CHANNELS_H
#define SIM_CLUSTER_LOG_CHANNELS_H

#include <pmixsim/parts.h>

typedef enum {
    LOG_TO_STDOUT,
    LOG_TO_STDERR,
    LOG_TO_LOCAL_SYSLOG,
    LOG_TO_GLOBAL_SYSLOG,
    LOG_TO_EMAIL,
    LOG_TO_JOB_RECORD,
    LOG_TO_DATASTORE,
    LOG_CHANNEL_COUNT
} log_channel_t;

/* By channel, ending with NULL. */
extern const char *const log_channel_names[];

/* Its part of `cluster->sections` is an unsigned, with a bit for each channel. Without one, it has
 * all. */
extern const part_kind_t log_channels_part;

#endif
