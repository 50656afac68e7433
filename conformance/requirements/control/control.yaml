- id: control.uninitialized
  source: "manual PMIx_Job_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: control.unreachable
  source: "manual PMIx_Job_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A process cut off from its server gets UNREACH.
- id: control.progress-stopped
  source: "manual PMIx_Job_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: control.in-callback
  source: "manual PMIx_Job_control: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: control.callback-once
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control_nb"
  level: must
  binds: library
  statement: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does.
- id: control.host-refuses
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: library
  statement: When the host fails the request, so does the call.
- id: control.no-host
  source: "manual PMIx_Job_control: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_module_t"
  level: must
  binds: library
  statement: Under a host without this operation the call gives NOT_SUPPORTED.
- id: control.requestor
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: library
  statement: The upcall names the process that made the call.
- id: control.user-id
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's user id for the host.
- id: control.group-id
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's group id for the host.
- id: control.directives-passed
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: library
  statement: Every directive is passed to the host.
- id: control.targets-passed
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: library
  statement: The upcall has the caller's targets.
- id: control.results-optional
  source: "manual PMIx_Job_control: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The places for the results may be NULL.
- id: control.denial-passed
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control"
  level: must
  binds: library
  statement: The host's reason for a denial reaches the caller.
- id: control.denial
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: A request that is not granted ends in an error, with information on why.
- id: control.connection-lost
  source: "manual PMIx_Job_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A request whose server is lost before it answers gives COMM_FAILURE.
- id: control.kill
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: PMIX_JOB_CTRL_KILL ends the targets.
- id: control.terminate
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: PMIX_JOB_CTRL_TERMINATE asks the targets to end.
- id: control.signal
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: PMIX_JOB_CTRL_SIGNAL sends the targets that signal.
- id: control.pause
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: PMIX_JOB_CTRL_PAUSE stops the targets for the time being.
- id: control.resume
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: PMIX_JOB_CTRL_RESUME lets paused targets go on.
- id: control.only-targets
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: A process that is not a target is left alone.
- id: control.wildcard
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: The wildcard rank stands for every process of its namespace.
- id: control.no-targets
  source: "manual PMIx_Job_control: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: No targets means every process of the caller's namespace.
- id: control.no-targets-passed
  source: "manual PMIx_Job_control: INPUT PARAMETERS; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: library
  statement: The targets may be NULL.
- id: control.id
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: must
  binds: host
  statement: A request may be given a PMIX_JOB_CTRL_ID.
- id: control.checkpoint
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: may
  binds: host
  statement: PMIX_JOB_CTRL_CHECKPOINT checkpoints the targets.
- id: control.checkpoint-event
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t; Standard 5.0, Job Management and Reporting: Job control events"
  level: may
  binds: host
  statement: With PMIX_JOB_CTRL_CHECKPOINT_EVENT the targets get JCTRL_CHECKPOINT, and answer with JCTRL_CHECKPOINT_COMPLETE.
- id: control.checkpoint-signal
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: may
  binds: host
  statement: PMIX_JOB_CTRL_CHECKPOINT_SIGNAL triggers the checkpoint with that signal.
- id: control.checkpoint-timeout
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: may
  binds: host
  statement: A checkpoint fails if it takes longer than PMIX_JOB_CTRL_CHECKPOINT_TIMEOUT.
- id: control.checkpoint-method
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: may
  binds: host
  statement: PMIX_JOB_CTRL_CHECKPOINT_METHOD declares how the application is to be checkpointed.
- id: control.cancel
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: may
  binds: host
  statement: PMIX_JOB_CTRL_CANCEL withdraws the request with that id.
- id: control.preemptible
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t; Standard 5.0, Job Management and Reporting: Job control events"
  level: may
  binds: host
  statement: A job that is PMIX_JOB_CTRL_PREEMPTIBLE gets JCTRL_PREEMPT_ALERT before it is preempted.
- id: control.restart
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: may
  binds: host
  statement: PMIX_JOB_CTRL_RESTART starts the targets again from a checkpoint.
- id: control.provision
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control; Standard 5.0, Server-Specific Interfaces: pmix_server_job_control_fn_t"
  level: may
  binds: host
  statement: PMIX_JOB_CTRL_PROVISION provisions nodes with an image.
- id: control.separate
  source: "manual PMIx_Job_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_JOB_CTRL_SEP lets a namespace and its parent end apart.
- id: control.cleanup-files
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control"
  level: must
  binds: host
  statement: The files of PMIX_REGISTER_CLEANUP are removed when the process ends, and not before.
- id: control.cleanup-folders
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control"
  level: must
  binds: host
  statement: The directories of PMIX_REGISTER_CLEANUP_DIR are removed when the process ends.
- id: control.cleanup-recursive
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control"
  level: must
  binds: host
  statement: Subdirectories are cleaned with PMIX_CLEANUP_RECURSIVE.
- id: control.cleanup-empty
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control"
  level: must
  binds: host
  statement: With PMIX_CLEANUP_EMPTY, only empty subdirectories are removed.
- id: control.cleanup-ignore
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control"
  level: must
  binds: host
  statement: The files of PMIX_CLEANUP_IGNORE are not removed.
- id: control.cleanup-leave-top
  source: "manual PMIx_Job_control: DIRECTIVES; Standard 5.0, Job Management and Reporting: PMIx_Job_control"
  level: must
  binds: host
  statement: With PMIX_CLEANUP_LEAVE_TOPDIR the directory is emptied, but stays.
- id: control.cleanup-conflict
  source: "manual PMIx_Job_control: RETURN VALUE; Standard 5.0, Job Management and Reporting: Job control constants"
  level: should
  binds: host
  statement: A file that is both to be removed and to be kept gives CONFLICTING_CLEANUP_DIRECTIVES.
- id: control.by-server
  source: "manual PMIx_Job_control: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A server's own request goes to its host.
- id: control.define-pset
  source: "manual PMIx_Job_control: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_JOB_CTRL_DEFINE_PSET makes the targets a process set.
