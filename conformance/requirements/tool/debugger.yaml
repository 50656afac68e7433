- id: debugger.stop-in-init
  source: "Standard 5.0, Tools and Debuggers: Debugger attributes"
  level: must
  binds: library
  statement: A process whose job has PMIX_DEBUG_STOP_IN_INIT waits in PMIx_Init until PMIX_DEBUGGER_RELEASE, or else gets an error.
- id: debugger.stop-tells-server
  source: "Standard 5.0, Tools and Debuggers: Debugger attributes"
  level: must
  binds: library
  statement: A process tells its server when it stops in PMIx_Init.
- id: debugger.stop-in-tool-init
  source: "Standard 5.0, Tools and Debuggers: IL-based command line parsing"
  level: may
  binds: library
  statement: A tool that is spawned with PMIX_DEBUG_STOP_IN_INIT waits in PMIx_tool_init until it is released.
- id: debugger.stop-some
  source: "manual PMIx_Spawn: DIRECTIVES"
  level: may
  binds: host
  outside_standard: true
  statement: A directive to stop may name one rank, or some.
- id: debugger.ready-in-init
  source: "Standard 5.0, Tools and Debuggers: Debugger attributes"
  level: must
  binds: host
  statement: A launcher that accepts PMIX_DEBUG_STOP_IN_INIT raises PMIX_READY_FOR_DEBUG, with the breakpoint pmix-init, when all have stopped.
- id: debugger.ready-in-app
  source: "Standard 5.0, Tools and Debuggers: Debugger attributes"
  level: must
  binds: host
  statement: A launcher that accepts PMIX_DEBUG_STOP_IN_APP raises PMIX_READY_FOR_DEBUG when all have said that they are ready.
- id: debugger.stop-on-exec
  source: "Standard 5.0, Tools and Debuggers: Debugger Support"
  level: must
  binds: host
  statement: With PMIX_DEBUG_STOP_ON_EXEC the launcher holds the processes at their first instruction, or else the spawn gives an error.
- id: debugger.support-query
  source: "Standard 5.0, Tools and Debuggers: Debugger Support"
  level: may
  binds: library
  statement: The attributes that PMIx_Init supports show whether it can stop.
- id: debugger.proc-table
  source: "Standard 5.0, Tools and Debuggers: Debugger Support"
  level: may
  binds: host
  statement: A tool can query the table of a job's processes.
- id: debugger.daemons-placed
  source: "Standard 5.0, Tools and Debuggers: Co-Location of Debugger Daemons"
  level: may
  binds: host
  statement: "Debugger daemons are placed beside their target: one to a process, or as many as is asked for each process or node."
- id: debugger.daemons-target
  source: "Standard 5.0, Tools and Debuggers: Co-Location of Debugger Daemons"
  level: must
  binds: host
  statement: Debugger daemons have a namespace of their own, and PMIX_DEBUG_TARGET in their job's data.
- id: debugger.daemons-need-target
  source: "Standard 5.0, Tools and Debuggers: Debugger attributes"
  level: must
  binds: host
  statement: A spawn of debugger daemons alone has to name their target.
- id: debugger.daemons-do-not-stop
  source: "Standard 5.0, Tools and Debuggers: Co-Spawn of Debugger Daemons"
  level: must
  binds: host
  statement: Directives to stop do not apply to debugger daemons.
- id: debugger.cospawn
  source: "Standard 5.0, Tools and Debuggers: Co-Spawn of Debugger Daemons"
  level: may
  binds: host
  statement: Daemons that are spawned together with an application form a separate job, and the spawn names the application's.
- id: debugger.agents
  source: "Standard 5.0, Tools and Debuggers: Debugger Agents"
  level: may
  binds: host
  statement: PMIX_EXEC_AGENT and PMIX_FORKEXEC_AGENT name a program to start in place of each process.
- id: debugger.launch-directives
  source: "Standard 5.0, Tools and Debuggers: IL-based command line parsing"
  level: may
  binds: host
  statement: A launcher that was spawned can get its PMIX_LAUNCH_DIRECTIVES.
- id: debugger.job-events
  source: "Standard 5.0, Tools and Debuggers: Tracking the job lifecycle"
  level: must
  binds: host
  statement: The events about the start, launch and end of a tool's job each carry its namespace and a timestamp.
- id: debugger.job-end
  source: "Standard 5.0, Tools and Debuggers: Direct launch"
  level: must
  binds: host
  statement: PMIX_EVENT_JOB_END, when a tool has asked for it, gives the job's status, and the first process that failed with its exit code.
- id: debugger.nohup
  source: "Standard 5.0, Tools and Debuggers: Tool spawn-related attributes"
  level: may
  binds: host
  statement: With PMIX_NOHUP, a job lives on after the tool that spawned it has gone.
