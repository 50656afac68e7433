id: log.partial
title: When only some channels can serve it, the rest are skipped and the call gives PARTIAL_SUCCESS
requirements: [log.partial]
log_channels: [stdout, stderr]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_stderr: "a line for the log\n", log_job_record: {string: done}}}
    expect: PARTIAL_SUCCESS
---
id: log.required-channel
title: A channel that is marked required and cannot be served gives NOT_AVAILABLE
requirements: [log.required-channel]
log_channels: [stdout, stderr]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_stderr: "a line for the log\n", log_job_record: {string: done}}, required_channels: [log_job_record]}
    expect: NOT_AVAILABLE
---
id: log.stdout
title: Where logging is supported, so is PMIX_LOG_STDOUT
requirements: [log.stdout]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_stdout: "a line for the log\n"}, required_channels: [log_stdout]}
---
id: log.stderr
title: Where logging is supported, so is PMIX_LOG_STDERR
requirements: [log.stderr]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_stderr: "a line for the log\n"}, required_channels: [log_stderr]}
---
id: log.syslog
title: Where logging is supported, so is PMIX_LOG_SYSLOG
requirements: [log.syslog]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_stderr: "a line for the log\n"}}
    expect: {unsupported: [NOT_AVAILABLE]}
  - log: {data: {log_syslog: text}, required_channels: [log_syslog]}
    expect: {unsupported: []}
---
id: log.local-syslog
title: Where logging is supported, so is PMIX_LOG_LOCAL_SYSLOG
requirements: [log.local-syslog]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_stderr: "a line for the log\n"}}
    expect: {unsupported: [NOT_AVAILABLE]}
  - log: {data: {log_local_syslog: text}, required_channels: [log_local_syslog]}
    expect: {unsupported: []}
---
id: log.global-syslog
title: Where logging is supported, so is PMIX_LOG_GLOBAL_SYSLOG
requirements: [log.global-syslog]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_stderr: "a line for the log\n"}}
    expect: {unsupported: [NOT_AVAILABLE]}
  - log: {data: {log_global_syslog: text}, required_channels: [log_global_syslog]}
    expect: {unsupported: []}
---
id: log.syslog-fallback
title: Without a global syslog, PMIX_LOG_SYSLOG goes to the local one
requirements: [log.syslog-fallback]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_syslog: text}, required_channels: [log_syslog]}
---
id: log.syslog-priority
title: Where logging is supported, so is PMIX_LOG_SYSLOG_PRI
requirements: [log.syslog-priority]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_stderr: "a line for the log\n"}}
    expect: {unsupported: [NOT_AVAILABLE]}
  - log: {data: {log_syslog: text}, info: {log_syslog_pri: 6}, required: [log_syslog_pri]}
    expect: {unsupported: []}
---
id: log.once
title: With PMIX_LOG_ONCE, which must be supported, one channel is enough
requirements: [log.once]
log_channels: [stdout, stderr]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_stderr: "a line for the log\n"}}
    expect: {unsupported: [NOT_AVAILABLE]}
  - log: {data: {log_job_record: {string: done}, log_stderr: "a line for the log\n"}, info: {log_once: true}, required: [log_once]}
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: []}
---
id: log.email
title: PMIX_LOG_EMAIL sends the message that its array describes
requirements: [log.email]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_email: {log_email_addr: ops@example.invalid, log_email_subject: done, log_email_msg: text}}, required_channels: [log_email]}
---
id: log.job-record
title: PMIX_LOG_JOB_RECORD keeps the message in the host's job record
requirements: [log.job-record]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_job_record: true, log_msg: "0x646f6e65"}, required_channels: [log_job_record]}
---
id: log.global-datastore
title: PMIX_LOG_GLOBAL_DATASTORE keeps the message in the host's global datastore
requirements: [log.global-datastore]
note: It names the host's channels, so it never reaches a real syslog or mail server.
log_channels: [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_global_datastore: true, log_msg: "0x646f6e65"}, required_channels: [log_global_datastore]}
