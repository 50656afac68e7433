- id: fence.barrier
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: A fence completes only when every participant has entered it, in either form.
- id: fence.returning-member
  source: "manual PMIx_Fence: DESCRIPTION; the maintainers' ruling in openpmix/openpmix#4113, as the documents let a fence fail for any cause"
  level: should
  binds: library
  outside_standard: true
  statement: A participant that has finalized may initialise again, so a fence waits for it and does not count it as lost.
- id: fence.across-nodes
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: host
  statement: The host completes a fence once every node with a participant has passed it on, and not before.
- id: fence.null-procs
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: No list of processes means the caller's namespace, and matches a wildcard for it.
- id: fence.wildcard
  source: "manual PMIx_Fence: INPUT PARAMETERS; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: A wildcard rank stands for every process of its namespace.
- id: fence.subset
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: A fence waits for the processes that it names and for no others.
- id: fence.namespaces
  source: "manual PMIx_Fence: INPUT PARAMETERS; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: The participants may belong to several namespaces, even one with no process on the node.
- id: fence.any-order
  source: "manual PMIx_Fence: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The order in which the participants are listed does not matter.
- id: fence.same-method
  source: "manual PMIx_Fence: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that gives a wildcard is not matched with one that lists the ranks.
- id: fence.group
  source: "manual PMIx_Fence: DESCRIPTION"
  level: must
  binds: library
  statement: A group's name among the participants stands for its members.
- id: fence.not-a-member
  source: "manual PMIx_Fence: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that is not among the participants gets an error.
- id: fence.collect
  source: "manual PMIx_Fence: DIRECTIVES; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: With COLLECT_DATA, the participants' committed data is on each participant's node afterwards.
- id: fence.collect-committed
  source: "manual PMIx_Fence: DIRECTIVES; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: A fence does not collect what was put but not committed.
- id: fence.collect-cumulative
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: Fence-related attributes"
  level: must
  binds: library
  statement: What was committed before earlier fences, of any kind and membership, can be read after a collecting one.
- id: fence.no-collect
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: Without COLLECT_DATA a fence exchanges no data.
- id: fence.generated-info
  source: "manual PMIx_Fence: DIRECTIVES; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: COLLECT_GENERATED_JOB_INFO collects the reserved keys that the servers made themselves.
- id: fence.clones
  source: "manual PMIx_Fence: DIRECTIVES; Standard 5.0, Synchronization: PMIx_Fence"
  level: may
  binds: library
  statement: With ALL_CLONES_PARTICIPATE the clones of the caller must enter too.
- id: fence.timeout
  source: "manual PMIx_Fence: DIRECTIVES; Standard 5.0, Synchronization: PMIx_Fence"
  level: may
  binds: host
  statement: With TIMEOUT, a fence that is incomplete after that many seconds ends in an error, and one that completes sooner succeeds.
- id: fence.required-directive
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_fencenb_fn_t"
  level: must
  binds: host
  statement: A required directive that the host does not support gives NOT_SUPPORTED.
- id: fence.directives-passed
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_fencenb_fn_t"
  level: must
  binds: library
  statement: The library passes the caller's directives to the host.
- id: fence.one-upcall
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: PMIx_Fence"
  level: must
  binds: library
  statement: The server calls its host once for each fence, when all its local participants are in.
- id: fence.local-status
  source: "Standard 5.0, Synchronization: Fence-related attributes"
  level: should
  binds: library
  statement: A server that has lost a participant tells the host through LOCAL_COLLECTIVE_STATUS.
- id: fence.lost-member
  source: "manual pmix_server_module_t: fence_nb; manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: Fence-related attributes"
  level: should
  binds: host
  statement: A fence that includes a process which was lost without finalizing ends in an error for the others.
- id: fence.host-failure
  source: "manual PMIx_Fence: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_fencenb_fn_t"
  level: must
  binds: library
  statement: When the host ends a fence in an error, every caller gets an error, in either form.
- id: fence.callback-once
  source: "manual PMIx_Fence: RETURN VALUE; Standard 5.0, Synchronization: PMIx_Fence_nb"
  level: must
  binds: library
  statement: The non-blocking form calls back once, with its cbdata, if it returned SUCCESS, and never after OPERATION_SUCCEEDED.
- id: fence.nb-returns
  source: "manual PMIx_Fence: DESCRIPTION; Standard 5.0, Synchronization: PMIx_Fence_nb"
  level: must
  binds: library
  statement: The non-blocking form returns without waiting for the other participants.
- id: fence.null-callback
  source: "manual PMIx_Fence: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Without a callback the non-blocking form blocks, and returns the fence's result.
- id: fence.singleton
  source: "manual PMIx_Fence: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: In a singleton the blocking form gives SUCCESS, and the other OPERATION_SUCCEEDED, at once.
- id: fence.bad-param
  source: "manual PMIx_Fence: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL list with a count above zero gives BAD_PARAM.
- id: fence.uninitialized
  source: "manual PMIx_Fence: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: fence.unreachable
  source: "manual PMIx_Fence: RETURN VALUE"
  level: must
  binds: library
  statement: A process cut off from its server gets UNREACH.
- id: fence.progress-stopped
  source: "manual PMIx_Fence: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: fence.would-block
  source: "manual PMIx_Fence: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A blocking fence from inside a callback gives WOULD_BLOCK.
