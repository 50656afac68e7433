- id: server.resources-every-job
  source: "manual PMIx_server_register_resources: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_resources"
  level: must
  binds: library
  statement: Registered resources are part of the job-level data of every job.
- id: server.resources-overridden
  source: "manual PMIx_server_register_resources: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_resources"
  level: must
  binds: library
  statement: What is registered with a namespace overrides a resource, for that namespace alone.
- id: server.resources-node-array
  source: "manual PMIx_server_register_resources: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_resources"
  level: must
  binds: library
  statement: Resources may be given as the array of a node.
- id: server.resources-group-context
  source: "manual PMIx_server_register_resources: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: Group information without a GROUP_CONTEXT_ID gives BAD_PARAM.
- id: server.resources-group-endpoints
  source: "manual PMIx_server_register_resources: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: GROUP_ENDPT_DATA, a PROCID and a DATA_SCOPE followed by values, is stored as that process's posted data.
- id: server.resources-removed
  source: "manual PMIx_server_deregister_resources: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_resources"
  level: must
  binds: library
  statement: A resource is removed by its key, whatever value comes with that, and others stay.
- id: server.resources-retracted
  source: "manual PMIx_server_deregister_resources: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: A resource that is removed is soon taken from namespaces that were registered before, and from their clients.
- id: server.resources-node-removed
  source: "manual PMIx_server_deregister_resources: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: An array with only a node's id or name removes that node's entry, and no other's.
- id: server.resources-exact-hostname
  source: "manual PMIx_server_deregister_resources: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: A node's alias does not select it for removal.
- id: server.resources-device-removed
  source: "manual PMIx_server_deregister_resources: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_resources"
  level: must
  binds: library
  statement: A device is removed from its node by its name with the node's, or by its DEVICE_ID alone, and the rest of the node stays.
- id: server.resources-pruned-later
  source: "manual PMIx_server_deregister_resources: NOTES"
  level: must
  binds: library
  outside_standard: true
  statement: Removing part of an entry does not take the entry from namespaces that were registered before.
- id: server.inventory-collected
  source: "manual PMIx_server_collect_inventory: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_collect_inventory"
  level: must
  binds: library
  statement: An accepted request calls back once, with SUCCESS, even if there is no inventory.
- id: server.inventory-directives
  source: "manual PMIx_server_collect_inventory: DIRECTIVES"
  level: must
  binds: library
  statement: Collection and delivery ignore a directive that they do not know.
- id: server.inventory-gateway
  source: "manual PMIx_server_collect_inventory: DESCRIPTION"
  level: may
  binds: library
  statement: A gateway reports infrastructure too, and any other server only its node.
- id: server.inventory-delivered
  source: "manual PMIx_server_deliver_inventory: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deliver_inventory"
  level: must
  binds: library
  statement: An inventory that one server collected is accepted by another.
- id: server.inventory-readable
  source: "manual PMIx_server_deliver_inventory: DESCRIPTION"
  level: may
  binds: library
  statement: A delivered inventory can be read with PMIx_Get.
- id: server.job-info-packed
  source: "manual PMIx_server_collect_job_info: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The buffer gets one byte object for each distinct namespace among the processes.
- id: server.job-info-unknown
  source: "manual PMIx_server_collect_job_info: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A namespace that the server does not know is passed over. If none is known, the call may give NOT_FOUND.
- id: server.setup-callback
  source: "manual PMIx_server_setup_application: CALLBACK FUNCTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_application"
  level: must
  binds: library
  statement: An accepted request calls back once, with the caller's cbdata and either no data or data and a function that releases it.
- id: server.setup-attributes
  source: "manual PMIx_server_setup_application: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_application"
  level: must
  binds: library
  statement: A library that has the operation supports the SETUP_APP and ALLOC_FABRIC attributes and the two maps.
- id: server.setup-null-nspace
  source: "manual PMIx_server_setup_application: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: The namespace may be NULL, here and in PMIx_server_setup_local_support.
- id: server.setup-fabric
  source: "manual PMIx_server_setup_application: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_application"
  level: may
  binds: library
  statement: A fabric allocation comes back under its ALLOC_FABRIC_ID.
- id: server.setup-harvest
  source: "manual PMIx_server_setup_application: NOTES; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_application"
  level: may
  binds: library
  statement: The library harvests environment variables for the job's programming model.
- id: server.setup-optional
  source: "manual PMIx_server_setup_application: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_application"
  level: may
  binds: library
  statement: ALLOC_BANDWIDTH, ALLOC_FABRIC_QOS and SESSION_INFO refine the request.
- id: server.support-takes-setup
  source: "manual PMIx_server_setup_local_support: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_local_support"
  level: must
  binds: library
  statement: What PMIx_server_setup_application gave on one server is accepted by another, whose clients then start.
- id: server.support-stored
  source: "manual PMIx_server_setup_local_support: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: The data is stored in the namespace's job information.
- id: server.support-once
  source: "manual PMIx_server_setup_local_support: DESCRIPTION"
  level: must
  binds: library
  statement: What the data asks for is done once for the namespace, at its first PMIx_server_setup_fork.
- id: server.host-sets-up
  source: "manual PMIx_server_setup_application: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_application"
  level: must
  binds: host
  statement: Before a launch the host asks for setup data, giving both maps, and passes it to each node's server after registering the namespace.
- id: server.host-releases
  source: "manual PMIx_server_collect_inventory: CALLBACK FUNCTION"
  level: must
  binds: host
  statement: The host releases an inventory or setup data through the function that came with it.
