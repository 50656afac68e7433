- id: log.uninitialized
  source: "manual PMIx_Log: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: log.in-callback
  source: "manual PMIx_Log: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: log.callback-once
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log_nb"
  level: must
  binds: library
  statement: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does.
- id: log.host-refuses
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: library
  statement: When the host fails the request, so does the call.
- id: log.requestor
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: library
  statement: The upcall names the process that made the call.
- id: log.user-id
  source: "Standard 5.0, Job Management and Reporting: PMIx_Log; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's user id for the host.
- id: log.group-id
  source: "Standard 5.0, Job Management and Reporting: PMIx_Log; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's group id for the host.
- id: log.no-data
  source: "manual PMIx_Log: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: NULL data, or none, gives BAD_PARAM.
- id: log.passed
  source: "Standard 5.0, Job Management and Reporting: PMIx_Log; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: library
  statement: What the library does not log itself goes to the host, with every directive.
- id: log.order
  source: "manual PMIx_Log: DESCRIPTION"
  level: must
  binds: library
  statement: Entries for one channel keep their order.
- id: log.either-slot
  source: "manual pmix_server_module_t: ABI STABILITY"
  level: must
  binds: library
  statement: The library falls back on the host's log when log2 is NULL.
- id: log.prefers-log2
  source: "manual pmix_server_module_t: ABI STABILITY"
  level: must
  binds: library
  outside_standard: true
  statement: The library calls the host's log2 rather than its log.
- id: log.no-channel
  source: "manual PMIx_Log: RETURN VALUE"
  level: must
  binds: library
  statement: When no channel can serve the request, the call gives NOT_AVAILABLE.
- id: log.partial
  source: "manual PMIx_Log: RETURN VALUE"
  level: must
  binds: library
  statement: When only some channels can serve it, the rest are skipped and the call gives PARTIAL_SUCCESS.
- id: log.required-channel
  source: "manual PMIx_Log: RETURN VALUE"
  level: must
  binds: library
  statement: A channel that is marked required and cannot be served gives NOT_AVAILABLE.
- id: log.stdout
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: library
  statement: Where logging is supported, so is PMIX_LOG_STDOUT.
- id: log.stderr
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: library
  statement: Where logging is supported, so is PMIX_LOG_STDERR.
- id: log.syslog
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: must
  binds: host
  statement: Where logging is supported, so is PMIX_LOG_SYSLOG.
- id: log.local-syslog
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: must
  binds: host
  statement: Where logging is supported, so is PMIX_LOG_LOCAL_SYSLOG.
- id: log.global-syslog
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: must
  binds: host
  statement: Where logging is supported, so is PMIX_LOG_GLOBAL_SYSLOG.
- id: log.syslog-fallback
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: Log attributes"
  level: must
  binds: host
  statement: Without a global syslog, PMIX_LOG_SYSLOG goes to the local one.
- id: log.syslog-priority
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: must
  binds: host
  statement: Where logging is supported, so is PMIX_LOG_SYSLOG_PRI.
- id: log.once
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: must
  binds: library
  statement: With PMIX_LOG_ONCE, which must be supported, one channel is enough.
- id: log.default-priority
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: Log attributes"
  level: must
  binds: host
  statement: A syslog entry has the priority ERROR unless it is given another.
- id: log.email
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log; Standard 5.0, Server-Specific Interfaces: pmix_server_log_fn_t"
  level: may
  binds: host
  statement: PMIX_LOG_EMAIL sends the message that its array describes.
- id: log.job-record
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: may
  binds: host
  statement: PMIX_LOG_JOB_RECORD keeps the message in the host's job record.
- id: log.global-datastore
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: may
  binds: host
  statement: PMIX_LOG_GLOBAL_DATASTORE keeps the message in the host's global datastore.
- id: log.source
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: may
  binds: host
  statement: PMIX_LOG_SOURCE names the process that an entry is from.
- id: log.timestamp
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: may
  binds: host
  statement: An entry gets the PMIX_LOG_TIMESTAMP that is given, or with PMIX_LOG_GENERATE_TIMESTAMP a new one.
- id: log.markup
  source: "manual PMIx_Log: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Log"
  level: may
  binds: host
  statement: Output can be tagged with its channel, begun with its time, or written as XML.
- id: log.aggregate
  source: "manual PMIx_Log: DESCRIPTION"
  level: may
  binds: host
  statement: PMIX_LOG_AGG drops entries that repeat a key and value.
- id: log.job-events
  source: "manual PMIx_Log: DESCRIPTION"
  level: may
  binds: host
  statement: The launcher can be asked to log the start and end of a job and of its processes.
