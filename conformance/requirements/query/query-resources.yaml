- id: query.queue-list
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: must
  binds: host
  statement: QUERY_QUEUE_LIST gives the names of the scheduler's queues.
- id: query.queue-status
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_QUEUE_STATUS gives each queue's name and status; ALLOC_QUEUE selects one.
- id: query.alloc-status
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_ALLOC_STATUS gives, as a string, the status of the request that its qualifier names.
- id: query.allocation
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_ALLOCATION describes the nodes of an allocation; ALLOC_ID selects it.
- id: query.alloc-ids
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_ALLOC_IDS gives the ids of the allocations that are known.
- id: query.alloc-properties
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_ALLOC_PROPERTIES needs ALLOC_ID and gives that allocation's properties; ALLOC_PROPERTY selects one.
- id: query.min-alloc-unit
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_MIN_ALLOC_UNIT gives the resources of the smallest unit that can be allocated.
- id: query.res-blocks
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_RES_BLOCKS gives the names of the resource blocks.
- id: query.res-block-def
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_RES_BLOCK_DEF gives the resource units of the block that its qualifier names.
- id: query.available-slots
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  outside_standard: true
  statement: QUERY_AVAILABLE_SLOTS counts the slots that are free now in the caller's session, or in the one that SESSION_ID names.
- id: query.time-remaining
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: must
  binds: host
  statement: TIME_REMAINING gives the seconds left to the caller's allocation, or to that of the namespace that NSPACE names.
- id: query.devices
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_DEVICES gives the devices of the caller's node; DEVICE_TYPE narrows them.
- id: query.storage-list
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: QUERY_STORAGE_LIST gives the ids of the storage systems, with commas between them.
- id: query.storage-type
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: STORAGE_TYPE keeps a storage query to systems of that type.
- id: query.storage-id
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: STORAGE_ID selects the system whose property is given.
- id: query.storage-labels
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: A storage system's path, version, medium, accessibility and persistence come in their documented types.
- id: query.storage-capacity
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: STORAGE_CAPACITY_LIMIT counts MiB, and STORAGE_CAPACITY_USED bytes.
- id: query.storage-objects
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: STORAGE_OBJECT_LIMIT and STORAGE_OBJECTS_USED count objects.
- id: query.storage-performance
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: A storage system's bandwidths, rates of operations and transfer sizes come as doubles.
- id: query.storage-access-type
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: must
  binds: host
  statement: STORAGE_ACCESS_TYPE selects the reading or the writing figure of a bandwidth, a rate or a suggested size.
