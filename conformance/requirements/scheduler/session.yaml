- id: session.uninitialized
  source: "manual PMIx_Session_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: session.unreachable
  source: "manual PMIx_Session_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A process cut off from its server gets UNREACH.
- id: session.progress-stopped
  source: "manual PMIx_Session_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: session.in-callback
  source: "manual PMIx_Session_control: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: session.callback-once
  source: "manual PMIx_Session_control: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does.
- id: session.host-refuses
  source: "manual pmix_server_module_t: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: When the host fails the request, so does the call.
- id: session.no-host
  source: "manual PMIx_Session_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Under a host without this operation the call gives NOT_SUPPORTED.
- id: session.requestor
  source: "manual pmix_server_module_t: CALLBACK FUNCTIONS"
  level: must
  binds: library
  outside_standard: true
  statement: The upcall names the process that made the call.
- id: session.arguments-passed
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: The session and every directive are passed to the host.
- id: session.blocking-status
  source: "manual PMIx_Session_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Without a callback the call waits, and gives OPERATION_SUCCEEDED when the request is granted.
- id: session.results
  source: "manual PMIx_Session_control: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The callback gets the host's status and information.
- id: session.connection-lost
  source: "manual PMIx_Session_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A request whose server is lost before it answers gives COMM_FAILURE.
- id: session.pause
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_PAUSE pauses every job of the session.
- id: session.resume
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_RESUME lets them go on.
- id: session.signal
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_SIGNAL goes to every process of the session, and to no other.
- id: session.terminate
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_TERMINATE ends the session's jobs and recovers its resources.
- id: session.all
  source: "manual PMIx_Session_control: INPUT PARAMETERS"
  level: must
  binds: host
  outside_standard: true
  statement: UINT32_MAX stands for every session under the caller's control.
- id: session.preempt
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_PREEMPT stops the jobs that PMIX_NSPACE names, or all, and recovers their resources.
- id: session.restore
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_RESTORE gives them their resources back.
- id: session.extend
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_EXTEND adds time or resources.
- id: session.instantiate
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_INSTANTIATE makes the session, with its PMIX_SESSION_RESOURCES.
- id: session.complete
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_COMPLETE makes the session's resources available again.
- id: session.job-needs-app
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_JOB without PMIX_SESSION_APP is an error.
- id: session.app
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: The applications of PMIX_SESSION_APP run in the session once it has been made.
- id: session.provision
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: The nodes that are named are provisioned with an image.
- id: session.separate
  source: "manual PMIx_Session_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_SESSION_SEP lets the session and its parent end apart.
- id: session.no-scheduler
  source: "manual PMIx_Session_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A system controller that has no scheduler gets NOT_SUPPORTED.
