- id: block.uninitialized
  source: "manual PMIx_Resource_block: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: block.unreachable
  source: "manual PMIx_Resource_block: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A process cut off from its server gets UNREACH.
- id: block.progress-stopped
  source: "manual PMIx_Resource_block: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: block.in-callback
  source: "manual PMIx_Resource_block: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking form gives WOULD_BLOCK inside a callback.
- id: block.callback-once
  source: "manual PMIx_Resource_block: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does.
- id: block.host-refuses
  source: "manual pmix_server_module_t: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: When the host fails the request, so does the call.
- id: block.no-host
  source: "manual PMIx_Resource_block: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Under a host without this operation the call gives NOT_SUPPORTED.
- id: block.requestor
  source: "manual pmix_server_module_t: CALLBACK FUNCTIONS"
  level: must
  binds: library
  outside_standard: true
  statement: The upcall names the process that made the call.
- id: block.arguments-passed
  source: "manual pmix_server_module_t: CALLBACK FUNCTIONS"
  level: must
  binds: library
  outside_standard: true
  statement: The upcall has the caller's directive, name, resource units and attributes.
- id: block.no-units
  source: "manual PMIx_Resource_block: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The resource units may be NULL.
- id: block.define
  source: "manual PMIx_Resource_block: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: DEFINE gives a name to some resource units.
- id: block.extend
  source: "manual PMIx_Resource_block: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: EXTEND adds resources to a block.
- id: block.remove
  source: "manual PMIx_Resource_block: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: REMOVE takes resources from a block.
- id: block.delete
  source: "manual PMIx_Resource_block: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: DELETE ends a definition, and frees its name.
- id: block.unique
  source: "manual PMIx_Resource_block: DESCRIPTION"
  level: must
  binds: host
  outside_standard: true
  statement: A name stands for one block in the requester's session.
- id: block.in-allocation
  source: "manual PMIx_Resource_block: DESCRIPTION"
  level: may
  binds: host
  outside_standard: true
  statement: An allocation request can name a block that has been defined.
- id: block.own-scheduler
  source: "manual PMIx_Resource_block: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: The scheduler itself, and a system controller that has none, get NOT_SUPPORTED.
