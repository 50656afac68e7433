- id: server.init-null-module
  source: "manual PMIx_server_init: INPUT PARAMETERS; Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: must
  binds: library
  statement: The module may be NULL or empty, and local clients can still connect and read their job's data.
- id: server.init-identity
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: must
  binds: library
  statement: SERVER_NSPACE and SERVER_RANK set the server's own identity.
- id: server.init-directories
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: must
  binds: library
  statement: SERVER_TMPDIR and SYSTEM_TMPDIR are supported, so they may be marked as required.
- id: server.init-roles
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: must
  binds: library
  statement: SERVER_TOOL_SUPPORT, SERVER_SYSTEM_SUPPORT, SERVER_SESSION_SUPPORT, SERVER_GATEWAY and SERVER_SCHEDULER are supported, so they may be marked as required.
- id: server.init-transport
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: may
  binds: library
  statement: The socket and TCP attributes choose how the server is reached.
- id: server.init-topology
  source: "manual PMIx_server_init: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: may
  binds: library
  statement: TOPOLOGY2 gives the server the node's topology, and SERVER_SHARE_TOPOLOGY has it shared with clients through files that finalize removes.
- id: server.init-progress
  source: "manual PMIx_server_init: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: may
  binds: library
  statement: The progress attributes choose who drives the server, on which event base and on which CPUs.
- id: server.init-singleton
  source: "manual PMIx_server_init: DIRECTIVES; Standard 5.0, Server-Specific Interfaces: PMIx_server_init"
  level: may
  binds: library
  statement: SINGLETON names, as nspace.rank, the process that the server was started for.
- id: server.init-unsupported
  source: "manual PMIx_server_init: RETURN VALUE; Standard 5.0, Data Structures and Types: Info Type Directives"
  level: must
  binds: library
  statement: A required directive that the library does not support gives NOT_SUPPORTED.
- id: server.init-counted
  source: "manual PMIx_server_init: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: PMIx_server_init may be called again, and a finalize that does not balance the first call gives SUCCESS and ends nothing.
- id: server.init-adopts-module
  source: "manual PMIx_server_init: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A module given to a later PMIx_server_init is adopted if none was set before.
- id: server.host-is-client
  source: "Standard 5.0, Server-Specific Interfaces: Introduction"
  level: must
  binds: library
  statement: The host may call the client functions.
- id: server.finalize-disconnects
  source: "manual PMIx_server_finalize: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_finalize"
  level: must
  binds: library
  statement: The last finalize ends the connections of the server's clients.
- id: server.finalize-stops-listening
  source: "manual PMIx_server_finalize: DESCRIPTION"
  level: must
  binds: library
  statement: After the last finalize no client can connect.
- id: server.finalize-memory
  source: "manual PMIx_server_finalize: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_finalize"
  level: must
  binds: library
  statement: The last finalize releases all of the library's memory, registered resources included.
- id: server.finalize-uninitialized
  source: "manual PMIx_server_finalize: RETURN VALUE"
  level: must
  binds: library
  statement: A finalize with no init left to balance gives INIT.
- id: server.in-callback
  source: "manual PMIx_server_register_nspace: PROGRESS THREAD RESTRICTION"
  level: must
  binds: library
  outside_standard: true
  statement: Inside a callback, the blocking form of a server function does not hang. It finishes, or gives WOULD_BLOCK.
- id: server.attributes-reported
  source: "manual PMIx_Register_attributes: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_Register_attributes"
  level: must
  binds: library
  statement: The attributes that a host registers for a slot are reported at the host's level of the functions that lead to it.
- id: server.attributes-repeated
  source: "manual PMIx_Register_attributes: RETURN VALUE; Standard 5.0, Server-Specific Interfaces: PMIx_Register_attributes"
  level: must
  binds: library
  statement: A second registration for one slot gives REPEAT_ATTR_REGISTRATION, whatever other slots and levels have.
- id: server.attributes-early
  source: "manual PMIx_Register_attributes: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_Register_attributes"
  level: should
  binds: host
  statement: The host registers the attributes that it supports as soon as it has started the server.
