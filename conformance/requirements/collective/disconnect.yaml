- id: disconnect.barrier
  source: "manual PMIx_Disconnect: DESCRIPTION; Standard 5.0, Process Management: PMIx_Disconnect"
  level: must
  binds: library
  statement: The call completes only when every participant has made it, in either form.
- id: disconnect.aggregated
  source: "manual PMIx_Disconnect: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_disconnect_fn_t"
  level: must
  binds: library
  statement: The server calls its host once, when all the participants on its node are in.
- id: disconnect.across-nodes
  source: "manual PMIx_Disconnect: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_disconnect_fn_t"
  level: must
  binds: host
  statement: The host completes the operation once every node with a participant has passed it on, and not before.
- id: disconnect.callback
  source: "manual PMIx_Disconnect: RETURN VALUE; Standard 5.0, Process Management: PMIx_Disconnect_nb"
  level: must
  binds: library
  statement: An _nb call that returns SUCCESS calls back once with the outcome; any other never does.
- id: disconnect.wildcard
  source: "manual PMIx_Disconnect: INPUT PARAMETERS; Standard 5.0, Process Management: PMIx_Disconnect"
  level: must
  binds: library
  statement: A wildcard rank stands for every process of its namespace.
- id: disconnect.subset
  source: "manual PMIx_Disconnect: DESCRIPTION; Standard 5.0, Process Management: PMIx_Disconnect"
  level: must
  binds: library
  statement: The call waits for the processes that it names and for no others.
- id: disconnect.order
  source: "manual PMIx_Disconnect: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The order in which the participants are named does not matter.
- id: disconnect.same-method
  source: "manual PMIx_Disconnect: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that gives a wildcard is not matched with one that lists the namespace's processes.
- id: disconnect.several
  source: "manual PMIx_Disconnect: DESCRIPTION; Standard 5.0, Process Management: PMIx_Disconnect"
  level: must
  binds: library
  statement: A process can be in several of these operations at once, over different sets.
- id: disconnect.group
  source: "manual PMIx_Disconnect: DESCRIPTION; Standard 5.0, Process Sets and Groups: Relation to the host environment"
  level: must
  binds: library
  statement: A group's name among the participants stands for its members.
- id: disconnect.not-a-member
  source: "manual PMIx_Disconnect: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that is not among the participants gets an error.
- id: disconnect.bad-param
  source: "manual PMIx_Disconnect: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: No array of processes, or an empty one, gives BAD_PARAM.
- id: disconnect.directives-passed
  source: "manual PMIx_Disconnect: DIRECTIVES; Standard 5.0, Process Management: PMIx_Disconnect"
  level: must
  binds: library
  statement: Every directive is passed to the host.
- id: disconnect.failure-passed
  source: "manual PMIx_Disconnect: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_disconnect_fn_t"
  level: must
  binds: library
  statement: The host's failure of the operation reaches every participant as an error.
- id: disconnect.local-status
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_disconnect_fn_t"
  level: must
  binds: library
  statement: A server that has lost a participant says so to its host in LOCAL_COLLECTIVE_STATUS.
- id: disconnect.timeout
  source: "manual PMIx_Disconnect: DIRECTIVES; Standard 5.0, Process Management: PMIx_Disconnect"
  level: may
  binds: host
  statement: With TIMEOUT, an operation that a participant never enters fails when the time is up.
- id: disconnect.uninitialized
  source: "manual PMIx_Disconnect: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: disconnect.progress-stopped
  source: "manual PMIx_Disconnect: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: disconnect.unreachable
  source: "manual PMIx_Disconnect: RETURN VALUE"
  level: must
  binds: library
  statement: A process that cannot reach its server gets UNREACH.
- id: disconnect.would-block
  source: "manual PMIx_Disconnect: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking call, made from a callback, gives WOULD_BLOCK and does nothing.
- id: disconnect.not-connected
  source: "manual PMIx_Disconnect: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_disconnect_fn_t"
  level: must
  binds: host
  statement: A set that is not connected gives INVALID_OPERATION.
- id: disconnect.not-connected-passed
  source: "manual PMIx_Disconnect: RETURN VALUE; Standard 5.0, Process Management: PMIx_Disconnect"
  level: must
  binds: library
  statement: That INVALID_OPERATION reaches the caller, in either form.
- id: disconnect.dissolves
  source: "manual PMIx_Disconnect: DESCRIPTION; Standard 5.0, Process Management: Connecting and Disconnecting Processes"
  level: must
  binds: host
  statement: Afterwards a former member can finalise without the others being told of a fault.
- id: disconnect.reconnect
  source: "manual PMIx_Disconnect: DESCRIPTION"
  level: must
  binds: library
  statement: Afterwards the same set can connect again.
- id: disconnect.releases-job-info
  source: "manual PMIx_Disconnect: DESCRIPTION"
  level: should
  binds: library
  outside_standard: true
  statement: Afterwards a process no longer holds the job-level data of the others' namespaces.
