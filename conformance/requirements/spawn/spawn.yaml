- id: spawn.launches
  source: "manual PMIx_Spawn: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: host
  statement: A spawn starts its applications as a new job, and is answered once all their processes have been started.
- id: spawn.namespace
  source: "manual PMIx_Spawn: OUTPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: library
  statement: The caller is given the new job's namespace, by the blocking call or in the callback.
- id: spawn.no-namespace
  source: "Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: library
  statement: A caller that passes NULL for the namespace gets its job all the same.
- id: spawn.callback
  source: "manual PMIx_Spawn: RETURN VALUE; Standard 5.0, Process Management: PMIx_Spawn_nb"
  level: must
  binds: library
  statement: An _nb call that is accepted calls back once, with the outcome of the launch; one that is refused never does.
- id: spawn.applications
  source: "manual PMIx_Spawn: DESCRIPTION; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: Several applications make one job, and each gets its own number and its own count of processes.
- id: spawn.maxprocs
  source: "manual PMIx_Spawn: INPUT PARAMETERS; Standard 5.0, Process Management: Application Structure"
  level: must
  binds: host
  statement: An application is started in as many processes as its maxprocs says.
- id: spawn.apps-passed
  source: "manual PMIx_Spawn: INPUT PARAMETERS; Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: library
  statement: The host is given each application's command, arguments, environment, folder, count and directives.
- id: spawn.command-or-argv
  source: "manual PMIx_Spawn: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: Either a command or an argv is enough to name an executable.
- id: spawn.bad-param
  source: "manual PMIx_Spawn: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: An application with neither a command nor an argv gives BAD_PARAM.
- id: spawn.no-applications
  source: "manual PMIx_Spawn: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A request without applications is refused.
- id: spawn.env
  source: "manual PMIx_Spawn: INPUT PARAMETERS; Standard 5.0, Process Management: Application Structure"
  level: must
  binds: host
  statement: An application's processes have the variables of its env.
- id: spawn.cwd
  source: "manual PMIx_Spawn: INPUT PARAMETERS; Standard 5.0, Process Management: Application Structure"
  level: must
  binds: host
  statement: An application's processes start in its cwd.
- id: spawn.directives-passed
  source: "manual PMIx_Spawn: DIRECTIVES; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: library
  statement: Every directive is passed to the host.
- id: spawn.app-directives
  source: "manual PMIx_Spawn: DESCRIPTION; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: A directive of the job holds for every application, and one of an application for that one alone.
- id: spawn.user-ids
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: library
  statement: The server adds the requester's USERID and GRPID to the job's directives.
- id: spawn.origin-passed
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: library
  statement: The server adds SPAWNED, and the requester as PARENT_ID, to the job's directives.
- id: spawn.requester-kind
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: library
  statement: The server tells the host whether the requester is a client or a tool.
- id: spawn.origin-registered
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: host
  statement: A spawned process can get SPAWNED, which is true, and PARENT_ID, which is the requester.
- id: spawn.no-atomic-answer
  source: "manual pmix_server_module_t: spawn"
  level: must
  binds: host
  statement: The host never answers the upcall with OPERATION_SUCCEEDED, since only the callback can name the job.
- id: spawn.child-info
  source: "manual PMIx_Spawn: DESCRIPTION; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: library
  statement: After the spawn the parent holds the new job's job-level data, and needs to ask nobody for it.
- id: spawn.parent-info
  source: "Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: library
  statement: A spawned process holds the job-level data of its parent's job.
- id: spawn.connected
  source: "manual PMIx_Spawn: DESCRIPTION; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: host
  statement: "The parent and the new job are connected: each is told of the other's failure."
- id: spawn.failure
  source: "manual pmix_server_module_t: spawn; Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: host
  statement: If any process cannot be started, the caller gets an error and the rest of the new job is ended.
- id: spawn.failure-passed
  source: "manual PMIx_Spawn: RETURN VALUE; Standard 5.0, Process Management: PMIx_Spawn"
  level: must
  binds: library
  statement: The host's failure to launch reaches the caller as an error.
- id: spawn.executable-status
  source: "manual PMIx_Spawn: RETURN VALUE; Standard 5.0, Process Management: Spawn-specific constants"
  level: may
  binds: host
  statement: A missing executable is reported as JOB_EXE_NOT_FOUND, JOB_APP_NOT_EXECUTABLE or JOB_FAILED_TO_LAUNCH.
- id: spawn.folder-status
  source: "manual PMIx_Spawn: RETURN VALUE; Standard 5.0, Process Management: Spawn-specific constants"
  level: may
  binds: host
  statement: A missing working folder is reported as JOB_WDIR_NOT_FOUND.
- id: spawn.no-host
  source: "manual PMIx_Spawn: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_spawn_fn_t"
  level: must
  binds: library
  statement: Under a host that cannot spawn, the call gives NOT_SUPPORTED.
- id: spawn.uninitialized
  source: "manual PMIx_Spawn: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: spawn.progress-stopped
  source: "manual PMIx_Spawn: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: spawn.unreachable
  source: "manual PMIx_Spawn: RETURN VALUE"
  level: must
  binds: library
  statement: A process that cannot reach its server gets UNREACH.
- id: spawn.would-block
  source: "manual PMIx_Spawn: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking call, made from a callback, gives WOULD_BLOCK and does nothing.
- id: spawn.local-fork
  source: "manual PMIx_Spawn: NOTES; Standard 5.0, Process Management: PMIx_Spawn"
  level: should
  binds: library
  statement: A launcher that has no server starts the applications itself, on its own node.
