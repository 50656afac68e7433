- id: spawn.wdir
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: WDIR, for the job or for an application, is the folder that its processes start in.
- id: spawn.session-cwd
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: SET_SESSION_CWD, for the job or for an application, is supported.
- id: spawn.prefix
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: An executable is looked for under PREFIX.
- id: spawn.host
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: HOST, for the job or for an application, lists the nodes that its processes go to.
- id: spawn.hostfile
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: HOSTFILE, for the job or for an application, names a file that lists the nodes that its processes go to.
- id: spawn.no-procs-on-head
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: NO_PROCS_ON_HEAD keeps the job off the head node.
- id: spawn.no-oversubscribe
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: With NO_OVERSUBSCRIBE no node gets more processes than it has slots.
- id: spawn.ppr
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: PPR gives the number of processes on each resource of a kind.
- id: spawn.colocate
  source: "manual PMIx_Spawn: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: COLOCATE_PROCS puts the new processes on the nodes of those that it names, so many for each process or for each node.
- id: spawn.set-envar
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: SET_ENVAR sets a variable, over any value that it has.
- id: spawn.add-envar
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: ADD_ENVAR sets a variable only if it has no value.
- id: spawn.unset-envar
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: UNSET_ENVAR removes a variable.
- id: spawn.prepend-envar
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: PREPEND_ENVAR puts its value and separator before a variable's value, or makes the variable.
- id: spawn.append-envar
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: APPEND_ENVAR puts its separator and value after a variable's value, or makes the variable.
- id: spawn.first-envar
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: FIRST_ENVAR makes its value the first element of a variable, or makes the variable.
- id: spawn.timeout
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: may
  binds: host
  statement: A job that has not started within TIMEOUT or SPAWN_TIMEOUT is ended, and the spawn fails; 0 is no limit.
- id: spawn.job-timeout
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: A job that runs for longer than JOB_TIMEOUT is ended.
- id: spawn.abort-non-zero
  source: "manual PMIx_Spawn: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: With ABORT_NON_ZERO_TERM, a process that exits with a status other than 0 ends its job.
- id: spawn.cospawn
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: PMIx_Spawn"
  level: may
  binds: host
  statement: With COSPAWN_APP the new job is not connected to its parent.
- id: spawn.notify-completion
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: With NOTIFY_COMPLETION the parent gets JOB_END, with the job's status and a timestamp, however the job ends.
- id: spawn.notify-first-failure
  source: "Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: The JOB_END of a job that failed has the PROCID and EXIT_CODE of its first process to fail.
- id: spawn.notify-job-events
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: With NOTIFY_JOB_EVENTS the parent gets JOB_START, LAUNCH_COMPLETE and JOB_END, each with a timestamp.
- id: spawn.notify-process-ends
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: With NOTIFY_PROC_TERMINATION the parent gets PROC_TERMINATED for every process that ends.
- id: spawn.notify-abnormal-ends
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: With NOTIFY_PROC_ABNORMAL_TERMINATION the parent gets PROC_TERMINATED only for a process that ends abnormally.
- id: spawn.silent-termination
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: Spawn attributes"
  level: may
  binds: host
  statement: With EVENT_SILENT_TERMINATION a normal end of the job raises no event.
