#include "sim/cluster/log_channels.h"

const char *const log_channel_names[] = {"stdout",           "stderr", "local_syslog",
                                         "global_syslog",    "email",  "job_record",
                                         "global_datastore", NULL};
const part_kind_t log_channels_part = {sizeof(unsigned), NULL};
