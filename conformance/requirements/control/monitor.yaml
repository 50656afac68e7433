- id: monitor.uninitialized
  source: "manual PMIx_Process_monitor: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: monitor.unreachable
  source: "manual PMIx_Process_monitor: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A process cut off from its server gets UNREACH.
- id: monitor.progress-stopped
  source: "manual PMIx_Process_monitor: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: monitor.in-callback
  source: "manual PMIx_Process_monitor: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: monitor.callback-once
  source: "manual PMIx_Process_monitor: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor_nb"
  level: must
  binds: library
  statement: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does.
- id: monitor.host-refuses
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: must
  binds: library
  statement: When the host fails the request, so does the call.
- id: monitor.no-host
  source: "manual PMIx_Process_monitor: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_module_t"
  level: must
  binds: library
  statement: Under a host without this operation the call gives NOT_SUPPORTED.
- id: monitor.requestor
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: must
  binds: library
  statement: The upcall names the process that made the call.
- id: monitor.user-id
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's user id for the host.
- id: monitor.group-id
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's group id for the host.
- id: monitor.passed
  source: "Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: must
  binds: library
  statement: A monitor that the library cannot serve goes to the host, with its code and directives.
- id: monitor.results
  source: "manual PMIx_Process_monitor: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: must
  binds: library
  statement: The host's results reach the caller.
- id: monitor.denial-passed
  source: "Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: must
  binds: library
  statement: The host's reason for a denial reaches the caller.
- id: monitor.denial
  source: "Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: must
  binds: host
  statement: A request that is not granted ends in an error, with information on why.
- id: monitor.kept-from-host
  source: "Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: must
  binds: library
  statement: What the library monitors itself is not passed to the host.
- id: monitor.null
  source: "manual PMIx_Process_monitor: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL monitor gives BAD_PARAM.
- id: monitor.no-results
  source: "manual PMIx_Process_monitor: OUTPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form sets its results to NULL on entry.
- id: monitor.server-heartbeat
  source: "manual PMIx_Process_monitor: RETURN VALUE"
  level: must
  binds: library
  statement: A server that tries to send a heartbeat gets BAD_PARAM.
- id: monitor.heartbeat-silent
  source: "manual PMIx_Heartbeat: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_Heartbeat returns at once, also when it cannot send.
- id: monitor.heartbeat
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: PMIX_MONITOR_HEARTBEAT has the requester watched for heartbeats, one in every PMIX_MONITOR_HEARTBEAT_TIME.
- id: monitor.alert
  source: "manual PMIx_Process_monitor: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: must
  binds: library
  statement: A monitor that has been granted raises an event when its condition is met.
- id: monitor.heartbeat-sent
  source: "manual PMIx_Heartbeat: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Heartbeat"
  level: must
  binds: library
  statement: No alert is raised while heartbeats come in time.
- id: monitor.send-heartbeat
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: may
  binds: library
  statement: PMIX_SEND_HEARTBEAT sends a heartbeat, as PMIx_Heartbeat does.
- id: monitor.heartbeat-drops
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: PMIX_MONITOR_HEARTBEAT_DROPS heartbeats may be missed before the alert.
- id: monitor.code
  source: "manual PMIx_Process_monitor: INPUT PARAMETERS; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: must
  binds: library
  statement: The event has the code that the request gave.
- id: monitor.default-range
  source: "manual PMIx_Process_monitor: INPUT PARAMETERS; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: must
  binds: library
  statement: By default the event goes no further than the requester's namespace.
- id: monitor.requester-told
  source: "manual PMIx_Process_monitor: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: must
  binds: library
  statement: The requester's own handler gets the event.
- id: monitor.range
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor"
  level: must
  binds: library
  statement: PMIX_RANGE gives the event another range.
- id: monitor.alert-names-process
  source: "Standard 5.0, Job Management and Reporting: Monitoring events"
  level: must
  binds: library
  statement: A heartbeat alert says which process was silent.
- id: monitor.app-control
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: host
  statement: With PMIX_MONITOR_APP_CONTROL the host does not act on an alert.
- id: monitor.id
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: PMIX_MONITOR_ID names a monitor.
- id: monitor.cancel
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: PMIX_MONITOR_CANCEL ends the monitor with that id, and no other.
- id: monitor.cancel-all
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: PMIX_MONITOR_CANCEL without an id ends all the process's monitors.
- id: monitor.file
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: PMIX_MONITOR_FILE has a file checked for a sign of life every PMIX_MONITOR_FILE_CHECK_TIME.
- id: monitor.file-size
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: With PMIX_MONITOR_FILE_SIZE, growth is the sign of life.
- id: monitor.file-access
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: With PMIX_MONITOR_FILE_ACCESS, an access is the sign of life.
- id: monitor.file-modify
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: With PMIX_MONITOR_FILE_MODIFY, a change is the sign of life.
- id: monitor.file-drops
  source: "manual PMIx_Process_monitor: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Process_monitor; Standard 5.0, Server-Specific Interfaces: pmix_server_monitor_fn_t"
  level: may
  binds: library
  statement: PMIX_MONITOR_FILE_DROPS checks may be missed before the alert.
- id: monitor.alert-names-file
  source: "Standard 5.0, Job Management and Reporting: Monitoring events"
  level: must
  binds: library
  statement: A file alert says which file it is about.
- id: monitor.sample-subject
  source: "manual PMIx_Process_monitor: RESOURCE USAGE ATTRIBUTES"
  level: must
  binds: library
  outside_standard: true
  statement: Each sample begins with what it is about.
- id: monitor.sample-time
  source: "manual PMIx_Process_monitor: RESOURCE USAGE ATTRIBUTES"
  level: must
  binds: library
  outside_standard: true
  statement: Each sample has the time at which it was taken.
- id: monitor.statistics
  source: "manual PMIx_Process_monitor: RESOURCE USAGE ATTRIBUTES"
  level: must
  binds: library
  outside_standard: true
  statement: The keys that come with a usage monitor select the statistics that are reported.
- id: monitor.process-usage
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_MONITOR_PROC_RESOURCE_USAGE reports what processes use.
- id: monitor.target-procs
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_MONITOR_TARGET_PROCS chooses the processes.
- id: monitor.node-usage
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_MONITOR_NODE_RESOURCE_USAGE reports the state of nodes.
- id: monitor.target-nodes
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_MONITOR_TARGET_NODES and PMIX_MONITOR_TARGET_NODEIDS choose the nodes.
- id: monitor.target-pids
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_MONITOR_TARGET_PIDS chooses processes by node and pid.
- id: monitor.disk-usage
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_MONITOR_DISK_RESOURCE_USAGE reports on the disks that PMIX_MONITOR_TARGET_DISKS names.
- id: monitor.network-usage
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_MONITOR_NET_RESOURCE_USAGE reports on the interfaces that PMIX_MONITOR_TARGET_NETS names.
- id: monitor.local-only
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_MONITOR_LOCAL_ONLY leaves out targets on other nodes.
- id: monitor.rate
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: library
  outside_standard: true
  statement: PMIX_MONITOR_RESOURCE_RATE has an event bring the usage every so many seconds.
- id: monitor.proxy
  source: "manual PMIx_Process_monitor: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_MONITOR_PROXY makes the monitor that of another process.
- id: monitor.nothing-to-report
  source: "manual PMIx_Process_monitor: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: Usage of the processes of a node that has none gives SUCCESS and no samples.
