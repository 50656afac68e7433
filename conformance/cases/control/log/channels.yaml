# A case that has `log_channels` is about the host's channels, and runs only where the library's own are switched off.
# So none reaches a real syslog or mail server. What the host has written is in the upcall, as `logged.CHANNEL`.
id: log.partial
title: When only some channels can serve it, the rest are skipped and the call gives PARTIAL_SUCCESS
requirements: [log.partial]
log_channels: [stdout, stderr]
jobs: &jobs [{namespace: a, ranks: 1}]
rows: &forms
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_stderr: "a line for the log\n", log_job_record: {string: done}}}
    expect: {status: PARTIAL_SUCCESS, upcall: {logged.stderr: ["a line for the log\n"]}}
---
id: log.required-channel
title: A channel that is marked required and cannot be served gives NOT_AVAILABLE
requirements: [log.required-channel]
log_channels: [stdout, stderr]
jobs: *jobs
rows: *forms
steps:
  - "${verb}": {data: {log_stderr: "a line for the log\n", log_job_record: {string: done}}, required_channels: [log_job_record]}
    expect: NOT_AVAILABLE
---
id: log.stdout
title: Where logging is supported, a required PMIX_LOG_STDOUT is accepted
note: This much can be seen under a launcher too; log.stream follows the text.
requirements: [log.stdout]
jobs: *jobs
rows: *forms
steps:
  - "${verb}": {data: {log_stdout: "a line for the log\n"}, required_channels: [log_stdout]}
---
id: log.stderr
title: Where logging is supported, a required PMIX_LOG_STDERR is accepted
note: This much can be seen under a launcher too; log.stream follows the text.
requirements: [log.stderr]
jobs: *jobs
rows: *forms
steps:
  - "${verb}": {data: {log_stderr: "a line for the log\n"}, required_channels: [log_stderr]}
---
id: log.stream
title: The text goes to the stream that is named, and not to the other
requirements: ["log.${stream}"]
log_channels: &all [stdout, stderr, local_syslog, global_syslog, email, job_record, global_datastore]
jobs: *jobs
rows:
  - {name: stdout, verb: log, stream: stdout, other: stderr}
  - {name: stdout-nb, verb: log_nb, stream: stdout, other: stderr}
  - {name: stderr, verb: log, stream: stderr, other: stdout}
  - {name: stderr-nb, verb: log_nb, stream: stderr, other: stdout}
steps:
  - "${verb}": {data: {"log_${stream}": "a line for the log\n"}, required_channels: ["log_${stream}"]}
    expect: {upcall: {"logged.${stream}": ["a line for the log\n"], "logged.${other}": {count: 0}}}
---
id: log.syslog
title: PMIX_LOG_SYSLOG goes to the global syslog, where there is one
requirements: [log.syslog]
log_channels: *all
jobs: *jobs
steps:
  - &supported
    log: {data: {log_stderr: "a line for the log\n"}}
    note: A target that does not log at all declines here.
  - log: {data: {log_syslog: text}, required_channels: [log_syslog]}
    expect: {upcall: {logged.global_syslog: [text], logged.local_syslog: {count: 0}}, unsupported: []}
---
id: log.local-syslog
title: PMIX_LOG_LOCAL_SYSLOG goes to the local syslog
requirements: [log.local-syslog]
log_channels: *all
jobs: *jobs
steps:
  - *supported
  - log: {data: {log_local_syslog: text}, required_channels: [log_local_syslog]}
    expect: {upcall: {logged.local_syslog: [text], logged.global_syslog: {count: 0}}, unsupported: []}
---
id: log.global-syslog
title: PMIX_LOG_GLOBAL_SYSLOG goes to the global syslog
requirements: [log.global-syslog]
log_channels: *all
jobs: *jobs
steps:
  - *supported
  - log: {data: {log_global_syslog: text}, required_channels: [log_global_syslog]}
    expect: {upcall: {logged.global_syslog: [text], logged.local_syslog: {count: 0}}, unsupported: []}
---
id: log.syslog-fallback
title: Without a global syslog, PMIX_LOG_SYSLOG goes to the local one
requirements: [log.syslog-fallback]
log_channels: [stdout, stderr, local_syslog, email, job_record, global_datastore]
jobs: *jobs
steps:
  - log: {data: {log_syslog: text}, required_channels: [log_syslog]}
    expect: {upcall: {logged.local_syslog: [text]}}
---
id: log.syslog-priority
title: A syslog entry has the priority PMIX_LOG_SYSLOG_PRI, and without that ERROR
requirements: [log.syslog-priority, log.default-priority]
log_channels: *all
jobs: *jobs
steps:
  - *supported
  - log: {data: {log_syslog: text}, info: {log_syslog_pri: 6}, required: [log_syslog_pri]}
    expect: {upcall: {logged.global_syslog: [text], logged.priority: "6"}, unsupported: []}
  - log: {data: {log_syslog: more}}
    expect: {upcall: {logged.global_syslog: [more], logged.priority: "3"}}
---
id: log.once
title: With PMIX_LOG_ONCE, which must be supported, just one channel gets the request
requirements: [log.once]
log_channels: [stdout, stderr]
jobs: *jobs
steps:
  - *supported
  - log: {data: {log_job_record: {string: done}, log_stderr: "one\n", log_stdout: "two\n"}, info: {log_once: true}, required: [log_once]}
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], upcall: {logged.stderr: ["one\n"], logged.stdout: {count: 0}}, unsupported: []}
---
id: log.email
title: PMIX_LOG_EMAIL sends the message that its array describes
requirements: [log.email]
log_channels: *all
jobs: *jobs
steps:
  - log: {data: {log_email: {log_email_addr: ops@example.invalid, log_email_subject: done, log_email_msg: text}}, required_channels: [log_email]}
    expect: {upcall: {logged.email: [text], logged.to: ops@example.invalid, logged.subject: done}}
---
id: log.job-record
title: PMIX_LOG_JOB_RECORD keeps the message in the host's job record
requirements: [log.job-record]
log_channels: *all
jobs: *jobs
steps:
  - log: {data: {log_job_record: true, log_msg: "0x646f6e65"}, required_channels: [log_job_record]}
    expect: {upcall: {logged.job_record: [done], logged.global_datastore: {count: 0}}}
---
id: log.global-datastore
title: PMIX_LOG_GLOBAL_DATASTORE keeps the message in the host's global datastore
requirements: [log.global-datastore]
log_channels: *all
jobs: *jobs
steps:
  - log: {data: {log_global_datastore: true, log_msg: "0x646f6e65"}, required_channels: [log_global_datastore]}
    expect: {upcall: {logged.global_datastore: [done], logged.job_record: {count: 0}}}
---
id: log.timestamp
title: An entry has the PMIX_LOG_TIMESTAMP that is given, or with PMIX_LOG_GENERATE_TIMESTAMP a new one
requirements: [log.timestamp]
log_channels: *all
jobs: *jobs
steps:
  - log: {data: {log_job_record: {string: one}}, info: {log_timestamp: 1000}}
    expect: {upcall: {logged.job_record: [one], logged.timestamp: "1000"}}
  - log: {data: {log_job_record: {string: two}}, info: {log_generate_timestamp: true}}
    expect: {upcall: {logged.job_record: [two], logged.timestamp: {not: "1000"}}}
