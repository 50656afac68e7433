- id: allocation.uninitialized
  source: "manual PMIx_Allocation_request: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: allocation.unreachable
  source: "manual PMIx_Allocation_request: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A process cut off from its server gets UNREACH.
- id: allocation.progress-stopped
  source: "manual PMIx_Allocation_request: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: allocation.in-callback
  source: "manual PMIx_Allocation_request: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: allocation.callback-once
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request_nb"
  level: must
  binds: library
  statement: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does.
- id: allocation.host-refuses
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: library
  statement: When the host fails the request, so does the call.
- id: allocation.no-host
  source: "manual PMIx_Allocation_request: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: pmix_server_module_t"
  level: must
  binds: library
  statement: Under a host without this operation the call gives NOT_SUPPORTED.
- id: allocation.requestor
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: library
  statement: The upcall names the process that made the call.
- id: allocation.user-id
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's user id for the host.
- id: allocation.group-id
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: library
  statement: The library adds the caller's group id for the host.
- id: allocation.directive-passed
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: library
  statement: The upcall has the caller's directive.
- id: allocation.attributes-passed
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: library
  statement: Every attribute is passed to the host.
- id: allocation.results
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request"
  level: must
  binds: library
  statement: The host's results reach the caller.
- id: allocation.id
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request"
  level: must
  binds: host
  statement: A granted request for more resources returns PMIX_ALLOC_ID.
- id: allocation.no-results
  source: "manual PMIx_Allocation_request: OUTPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form sets its results to NULL when it has none.
- id: allocation.denial-passed
  source: "manual PMIx_Allocation_request: DESCRIPTION"
  level: should
  binds: library
  statement: The host's reason for a denial reaches the caller.
- id: allocation.denial
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: should
  binds: host
  statement: A request that is not granted ends in an error, with information on why.
- id: allocation.new
  source: "manual PMIx_Allocation_request: DIRECTIVES; Standard 5.0, Job Management and Reporting: Job Allocation Directives"
  level: must
  binds: host
  statement: A new allocation is apart from the requester's.
- id: allocation.independent
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: The end of a new allocation leaves the requester's as it was.
- id: allocation.num-nodes
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: PMIX_ALLOC_NUM_NODES gets that many nodes.
- id: allocation.num-cpus
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: PMIX_ALLOC_NUM_CPUS gets at least that many processing units.
- id: allocation.time
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: An allocation runs out after its PMIX_ALLOC_TIME.
- id: allocation.time-format
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: must
  binds: host
  outside_standard: true
  statement: A time is months:days:hours:minutes:seconds, read from the right.
- id: allocation.request-id
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request"
  level: must
  binds: host
  statement: A request can be asked about by its PMIX_ALLOC_REQ_ID.
- id: allocation.by-id
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: PMIX_ALLOC_ID says which allocation a request changes.
- id: allocation.extend-nodes
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: Nodes that an extension adds are part of the requester's allocation.
- id: allocation.extend-time
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: An extension in time puts the end of the allocation off.
- id: allocation.released-together
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: What an extension has added is released with the rest, when the job ends.
- id: allocation.release
  source: "manual PMIx_Allocation_request: DIRECTIVES; Standard 5.0, Job Management and Reporting: Job Allocation Directives; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: must
  binds: host
  statement: A release takes part of the allocation away.
- id: allocation.reacquire
  source: "manual PMIx_Allocation_request: DIRECTIVES; Standard 5.0, Job Management and Reporting: Job Allocation Directives; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: may
  binds: host
  statement: Nodes that were lent to the scheduler can be asked back.
- id: allocation.cancel
  source: "manual PMIx_Allocation_request: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: REQ_CANCEL ends a request that is waiting.
- id: allocation.spawn
  source: "manual PMIx_Allocation_request: DESCRIPTION; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request"
  level: should
  binds: host
  statement: A spawn can name the new allocation by its PMIX_ALLOC_ID.
- id: allocation.node-list
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: may
  binds: host
  statement: PMIX_ALLOC_NODE_LIST gets those nodes.
- id: allocation.exclude
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_ALLOC_EXCLUDE keeps nodes out of the allocation.
- id: allocation.memory
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request; Standard 5.0, Server-Specific Interfaces: pmix_server_alloc_fn_t"
  level: may
  binds: host
  statement: PMIX_ALLOC_MEM_SIZE gets nodes with that much memory.
- id: allocation.blocks
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_ALLOC_RES_BLOCK and PMIX_ALLOC_NUM_BLOCKS get that many of a defined block.
- id: allocation.queue
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: Job Allocation attributes"
  level: may
  binds: host
  statement: PMIX_ALLOC_QUEUE directs the request to a queue.
- id: allocation.not-waiting
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: may
  binds: host
  outside_standard: true
  statement: With PMIX_ALLOC_NOT_WAITING the call returns before the nodes are free, and an event tells when they are.
- id: allocation.on-behalf
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: may
  binds: host
  outside_standard: true
  statement: With PMIX_REQUESTOR the request is that of the process named.
- id: allocation.cpu-lists
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request"
  level: may
  binds: host
  statement: PMIX_ALLOC_NUM_CPU_LIST and PMIX_ALLOC_CPU_LIST ask for processing units node by node.
- id: allocation.fabric
  source: "manual PMIx_Allocation_request: ATTRIBUTES; Standard 5.0, Job Management and Reporting: PMIx_Allocation_request"
  level: may
  binds: host
  statement: PMIX_ALLOC_FABRIC asks for fabric resources, which come back under the key that PMIX_ALLOC_FABRIC_ID gives.
- id: allocation.deferred
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_ALLOC_BEGIN and PMIX_ALLOC_DEPENDENCY put off the start of an allocation.
- id: allocation.warning
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: may
  binds: host
  outside_standard: true
  statement: PMIX_ALLOC_WARN_TIMEOUT asks for an event some seconds before the allocation runs out.
- id: allocation.ownership
  source: "manual PMIx_Allocation_request: ATTRIBUTES"
  level: may
  binds: host
  outside_standard: true
  statement: The attributes for a target, sharing and inheritance say who may use the resources, and until when.
- id: allocation.own-scheduler
  source: "manual PMIx_Allocation_request: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: The scheduler itself, and a system controller that has none, get NOT_SUPPORTED.
- id: allocation.by-server
  source: "manual PMIx_Allocation_request: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: A server's own request goes to its host.
