- id: server.nspace-no-info
  source: "manual PMIx_server_register_nspace: INPUT PARAMETERS"
  level: must
  binds: library
  statement: A namespace may be registered with no data.
- id: server.nspace-nodata
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: With REGISTER_NODATA none of the call's data is kept.
- id: server.nspace-data-later
  source: "manual PMIx_server_register_nspace: DIRECTIVES"
  level: must
  binds: library
  statement: A namespace that was registered with REGISTER_NODATA takes its data in a later call.
- id: server.nspace-session-array
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: What a SESSION_INFO_ARRAY holds can be read as the session's.
- id: server.nspace-job-array
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: What a JOB_INFO_ARRAY holds can be read as the job's, and the array need not name the job.
- id: server.nspace-app-array
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: What an APP_INFO_ARRAY holds can be read as that of the application that its APPNUM names.
- id: server.nspace-node-array
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: What a NODE_INFO_ARRAY holds can be read as that of the node that its NODEID, its HOSTNAME or both name.
- id: server.nspace-proc-array
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: What a PROC_INFO_ARRAY holds can be read as that of the process that its RANK names.
- id: server.nspace-proc-array-procid
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: may
  binds: library
  statement: A PROC_INFO_ARRAY may name its process by PROCID instead, though the chapter also wants the rank to come first.
- id: server.nspace-nested
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: Arrays may be nested to any depth, as a job's in a session's, and applications' and nodes' in a job's.
- id: server.nspace-several-jobs
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: A session's array may hold the arrays of several jobs, whose data is kept apart.
- id: server.nspace-lone-entries
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: The keys of the session, the job, the only application and the only node may be given outside any array.
- id: server.nspace-any-order
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: The order of the entries does not matter.
- id: server.nspace-query
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: What was registered can be read with PMIx_Query_info too.
- id: server.nspace-raw-maps
  source: "manual PMIx_server_register_nspace: DIRECTIVES"
  level: must
  binds: library
  outside_standard: true
  statement: NODE_MAP_RAW and PROC_MAP_RAW, which are plain lists, may stand for the two maps.
- id: server.nspace-sizes-from-maps
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: should
  binds: library
  statement: NUM_NODES and JOB_SIZE need not be given, since the maps hold them.
- id: server.nspace-derived
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: may
  binds: library
  statement: The library derives keys that the host left out, such as local ranks and peers.
- id: server.nspace-local-count
  source: "manual PMIx_server_register_nspace: INPUT PARAMETERS; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: A collective waits for the declared number of local processes, however few have been registered or started.
- id: server.nspace-after-clients
  source: "manual PMIx_server_register_nspace: NOTES"
  level: must
  binds: library
  statement: A client may be registered before its namespace.
- id: server.nspace-purged
  source: "manual PMIx_server_deregister_nspace: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_nspace"
  level: must
  binds: library
  statement: Deregistering a namespace removes its data, and no other's.
- id: server.nspace-clients-purged
  source: "manual PMIx_server_deregister_nspace: NOTES; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_nspace"
  level: must
  binds: library
  statement: Deregistering a namespace removes its clients.
- id: server.client-object
  source: "manual PMIx_server_register_client: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_client"
  level: must
  binds: library
  statement: The object that the host registered for a client comes back in the upcalls about that client.
- id: server.client-credentials
  source: "manual PMIx_server_register_client: NOTES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_client"
  level: should
  binds: library
  statement: A process whose user or group is not the registered one cannot connect.
- id: server.client-purged
  source: "manual PMIx_server_deregister_client: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_client"
  level: must
  binds: library
  statement: Deregistering a client removes it, and leaves the rest of its namespace.
- id: server.client-unknown
  source: "manual PMIx_server_deregister_client: CALLBACK FUNCTION"
  level: must
  binds: library
  statement: Deregistering a client or a namespace that is not known gives SUCCESS.
- id: server.client-purged-unasked
  source: "manual PMIx_server_deregister_client: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_deregister_client"
  level: must
  binds: library
  statement: The library removes a namespace's client information itself, once all its local clients have disconnected.
- id: server.fork-connects
  source: "manual PMIx_server_setup_fork: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_fork"
  level: must
  binds: library
  statement: A process that is started with the environment connects to this server, as the process that was named.
- id: server.fork-in-place
  source: "manual PMIx_server_setup_fork: INPUT/OUTPUT PARAMETERS"
  level: must
  binds: library
  statement: The library's variables are added to the given environment, and replace those of the same name.
- id: server.fork-forwarded
  source: "manual PMIx_server_setup_fork: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_setup_fork"
  level: may
  binds: library
  statement: Variables that the host has registered for the job are put in the environment.
- id: server.host-prepares
  source: "manual PMIx_server_register_nspace: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: Before it starts a process, the host registers its namespace, registers it as a client, and has its environment set up.
- id: server.host-registers-all
  source: "manual PMIx_server_register_nspace: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: The host registers every namespace that a local process may join in a collective, even one with no process on the node.
- id: server.host-local-count
  source: "manual PMIx_server_register_nspace: INPUT PARAMETERS; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: The host declares how many of the namespace's processes it will start on the node.
- id: server.host-app-max-procs
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: In a job of several applications the host gives MAX_PROCS for each.
- id: server.host-optional-keys
  source: "manual PMIx_server_register_nspace: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: may
  binds: host
  statement: The host describes the job's mapping, ranking, binding and programming model.
