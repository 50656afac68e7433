- id: connect.barrier
  source: "manual PMIx_Connect: DESCRIPTION; Standard 5.0, Process Management: PMIx_Connect"
  level: must
  binds: library
  statement: The call completes only when every participant has made it, in either form.
- id: connect.aggregated
  source: "manual PMIx_Connect: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_connect_fn_t"
  level: must
  binds: library
  statement: The server calls its host once, when all the participants on its node are in.
- id: connect.across-nodes
  source: "manual PMIx_Connect: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_connect_fn_t"
  level: must
  binds: host
  statement: The host completes the operation once every node with a participant has passed it on, and not before.
- id: connect.callback
  source: "manual PMIx_Connect: RETURN VALUE; Standard 5.0, Process Management: PMIx_Connect_nb"
  level: must
  binds: library
  statement: An _nb call that returns SUCCESS calls back once with the outcome; any other never does.
- id: connect.wildcard
  source: "manual PMIx_Connect: INPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Connect"
  level: must
  binds: library
  statement: A wildcard rank stands for every process of its namespace.
- id: connect.subset
  source: "manual PMIx_Connect: DESCRIPTION; Standard 5.0, Process Management: PMIx_Connect"
  level: must
  binds: library
  statement: The call waits for the processes that it names and for no others.
- id: connect.order
  source: "manual PMIx_Connect: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The order in which the participants are named does not matter.
- id: connect.same-method
  source: "manual PMIx_Connect: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that gives a wildcard is not matched with one that lists the namespace's processes.
- id: connect.several
  source: "manual PMIx_Connect: DESCRIPTION; Standard 5.0, Process Management: PMIx_Connect"
  level: must
  binds: library
  statement: A process can be in several of these operations at once, over different sets.
- id: connect.group
  source: "manual PMIx_Connect: DESCRIPTION; Standard 5.0, Process Sets and Groups: Relation to the host environment"
  level: must
  binds: library
  statement: A group's name among the participants stands for its members.
- id: connect.not-a-member
  source: "manual PMIx_Connect: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that is not among the participants gets an error.
- id: connect.bad-param
  source: "manual PMIx_Connect: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: No array of processes, or an empty one, gives BAD_PARAM.
- id: connect.directives-passed
  source: "manual PMIx_Connect: DIRECTIVES; Standard 5.0, Process Management: PMIx_Connect"
  level: must
  binds: library
  statement: Every directive is passed to the host.
- id: connect.failure-passed
  source: "manual PMIx_Connect: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_connect_fn_t"
  level: must
  binds: library
  statement: The host's failure of the operation reaches every participant as an error.
- id: connect.local-status
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_connect_fn_t"
  level: must
  binds: library
  statement: A server that has lost a participant says so to its host in LOCAL_COLLECTIVE_STATUS.
- id: connect.timeout
  source: "manual PMIx_Connect: DIRECTIVES; Standard 5.0, Process Management: PMIx_Connect"
  level: may
  binds: host
  statement: With TIMEOUT, an operation that a participant never enters fails when the time is up.
- id: connect.uninitialized
  source: "manual PMIx_Connect: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: connect.progress-stopped
  source: "manual PMIx_Connect: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: connect.unreachable
  source: "manual PMIx_Connect: RETURN VALUE"
  level: must
  binds: library
  statement: A process that cannot reach its server gets UNREACH.
- id: connect.would-block
  source: "manual PMIx_Connect: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking call, made from a callback, gives WOULD_BLOCK and does nothing.
- id: connect.job-info
  source: "manual PMIx_Connect: DESCRIPTION"
  level: must
  binds: library
  statement: Afterwards each participant holds the job-level data of the others' namespaces, and needs to ask nobody for it.
- id: connect.endpoint-data
  source: "manual PMIx_Connect: DESCRIPTION"
  level: must
  binds: library
  statement: Afterwards the others can get what a participant had put at REMOTE or GLOBAL scope.
- id: connect.unsynced-process
  source: "manual PMIx_Connect: NOTES; Standard 5.0, Process Management: Connecting and Disconnecting Processes"
  level: must
  binds: host
  statement: A member that ends or finalises without having disconnected raises PROC_TERM_WO_SYNC.
- id: connect.unsynced-job
  source: "manual PMIx_Connect: NOTES; Standard 5.0, Process Management: Connecting and Disconnecting Processes"
  level: must
  binds: host
  statement: Each job that is ended because of such a member raises JOB_TERM_WO_SYNC.
- id: connect.one-application
  source: "manual PMIx_Connect: DESCRIPTION; Standard 5.0, Process Management: Connecting and Disconnecting Processes"
  level: should
  binds: host
  statement: A host that ends a job when one of its processes fails does so for all the connected jobs.
