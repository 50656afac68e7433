- id: server.upcall-held
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_module_t"
  level: must
  binds: library
  statement: When a slot returns SUCCESS, the client's call ends only once the host calls back, and with the host's status.
- id: server.upcall-done
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_publish_fn_t"
  level: must
  binds: library
  statement: When a slot returns OPERATION_SUCCEEDED, the client's call succeeds without a callback from the host.
- id: server.upcall-refused
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: pmix_server_publish_fn_t"
  level: must
  binds: library
  statement: When a slot returns an error, the client's call ends with it, without a callback from the host.
- id: server.upcall-others-served
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_query_fn_t"
  level: should
  binds: library
  statement: The library serves other requests while the host has not answered one.
- id: server.upcall-required
  source: "Standard 5.0, Server-Specific Interfaces: Server Function Pointers"
  level: must
  binds: library
  statement: A required directive that the library has not handled reaches the host as required, and not as processed.
- id: server.upcall-processed
  source: "Standard 5.0, Server-Specific Interfaces: Server Function Pointers"
  level: must
  binds: library
  statement: The library marks a required directive that it has handled with REQD_PROCESSED.
- id: server.upcall-results-copied
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: Server Function Pointers"
  level: must
  binds: library
  statement: The host may release what it gave a callback as soon as that has returned.
- id: server.upcall-release
  source: "Standard 5.0, Server-Specific Interfaces: pmix_modex_cbfunc_t"
  level: should
  binds: library
  statement: The library calls the release function that comes with the host's data.
- id: server.connected-called
  source: "manual pmix_server_module_t: client_connected2; Standard 5.0, Server-Specific Interfaces: pmix_server_client_connected2_fn_t"
  level: must
  binds: library
  statement: The host is told which client has called PMIx_Init, before any other upcall for it.
- id: server.connected-holds
  source: "manual pmix_server_module_t: client_connected2; Standard 5.0, Server-Specific Interfaces: pmix_server_client_connected2_fn_t"
  level: must
  binds: library
  statement: PMIx_Init does not return until the host has called back.
- id: server.connected-refused
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_client_connected2_fn_t"
  level: must
  binds: library
  statement: If the slot returns an error, the library ends the client's connection.
- id: server.connected-older-slot
  source: "manual pmix_server_module_t: ABI STABILITY; Standard 5.0, Server-Specific Interfaces: pmix_server_client_connected_fn_t"
  level: must
  binds: library
  statement: client_connected is called if the module has no client_connected2, and otherwise not.
- id: server.connected-optional
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_client_connected2_fn_t"
  level: must
  binds: library
  statement: Clients connect and finalize under a host that has no slot for either.
- id: server.finalized-called
  source: "manual pmix_server_module_t: client_finalized; Standard 5.0, Server-Specific Interfaces: pmix_server_client_finalized_fn_t"
  level: must
  binds: library
  statement: The host is told which client has called PMIx_Finalize.
- id: server.finalized-holds
  source: "manual pmix_server_module_t: client_finalized; Standard 5.0, Server-Specific Interfaces: pmix_server_client_finalized_fn_t"
  level: must
  binds: library
  statement: PMIx_Finalize does not return until the host has called back.
- id: server.finalized-not-on-exit
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_client_finalized_fn_t"
  level: must
  binds: library
  statement: client_finalized is not called for a client that exits without finalizing.
- id: server.listener-own
  source: "manual pmix_server_module_t: listener; Standard 5.0, Server-Specific Interfaces: pmix_server_listener_fn_t"
  level: must
  binds: library
  statement: Without a listener in the module, the library accepts connections itself.
- id: server.listener-host
  source: "manual pmix_server_module_t: listener; Standard 5.0, Server-Specific Interfaces: pmix_server_listener_fn_t"
  level: may
  binds: library
  statement: A host's listener gets the listening socket, and passes each connection that it accepts to the library.
- id: server.fence-procs
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_fencenb_fn_t"
  level: must
  binds: library
  statement: The upcall names all the participants, on any node.
- id: server.fence-blobs
  source: "manual pmix_server_module_t: fence_nb; Standard 5.0, Server-Specific Interfaces: pmix_server_fencenb_fn_t"
  level: must
  binds: library
  statement: The library reads the servers' data when the host has joined it end to end, in any order.
- id: server.fence-data-owned
  source: "manual pmix_server_module_t: fence_nb; Standard 5.0, Server-Specific Interfaces: pmix_server_fencenb_fn_t"
  level: must
  binds: library
  statement: The data of the upcall becomes the host's, to keep and to free.
- id: server.fence-participants
  source: "manual pmix_server_module_t: fence_nb"
  level: may
  binds: library
  statement: LOCAL_PARTICIPANTS lists the local processes that entered, and SORTED_PROC_ARRAY says that the participants are sorted.
- id: server.modex-proc
  source: "manual pmix_server_module_t: direct_modex; Standard 5.0, Server-Specific Interfaces: pmix_server_dmodex_req_fn_t"
  level: must
  binds: library
  statement: The upcall names the process whose data is wanted.
- id: server.modex-directives
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_dmodex_req_fn_t"
  level: must
  binds: library
  statement: The library passes the directives of the get to the host.
- id: server.modex-required-key
  source: "manual pmix_server_module_t: direct_modex"
  level: may
  binds: library
  statement: REQUIRED_KEY names the key that the requester waits for.
- id: server.modex-not-done
  source: "manual pmix_server_module_t: DESCRIPTION"
  level: must
  binds: library
  statement: OPERATION_SUCCEEDED from direct_modex fails the get with NOT_SUPPORTED.
- id: server.modex-early-callback
  source: "manual pmix_server_module_t: DESCRIPTION"
  level: must
  binds: library
  statement: The host may call back before direct_modex has returned.
- id: server.dmodex-blob
  source: "manual PMIx_server_dmodex_request: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_dmodex_request"
  level: must
  binds: library
  statement: The callback gets a process's committed data, in a form that answers another server's direct_modex.
- id: server.dmodex-waits
  source: "manual PMIx_server_dmodex_request: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: PMIx_server_dmodex_request"
  level: must
  binds: library
  statement: The request returns at once, and its one callback waits until the process has committed.
- id: server.dmodex-waits-unknown
  source: "manual PMIx_server_dmodex_request: DESCRIPTION"
  level: must
  binds: library
  statement: A request for a namespace or a rank that is not yet known waits too.
- id: server.dmodex-wildcard
  source: "manual PMIx_server_dmodex_request: INPUT PARAMETERS"
  level: must
  binds: library
  statement: A wildcard rank asks for the namespace's job-level data.
- id: server.dmodex-null
  source: "manual PMIx_server_dmodex_request: RETURN VALUE"
  level: must
  binds: library
  statement: A NULL process or callback gives BAD_PARAM, and no callback.
- id: server.publish-arguments
  source: "manual pmix_server_module_t: publish; Standard 5.0, Server-Specific Interfaces: pmix_server_publish_fn_t"
  level: must
  binds: library
  statement: The upcall names the publisher, and has its data among the infos.
- id: server.lookup-arguments
  source: "manual pmix_server_module_t: lookup; Standard 5.0, Server-Specific Interfaces: pmix_server_lookup_fn_t"
  level: must
  binds: library
  statement: The upcall names the requester, and has its keys in an array that ends with NULL.
- id: server.unpublish-arguments
  source: "manual pmix_server_module_t: unpublish; Standard 5.0, Server-Specific Interfaces: pmix_server_unpublish_fn_t"
  level: must
  binds: library
  statement: The upcall names the requester, and has its keys in an array that ends with NULL.
- id: server.query-arguments
  source: "manual pmix_server_module_t: query; Standard 5.0, Server-Specific Interfaces: pmix_server_query_fn_t"
  level: must
  binds: library
  statement: The upcall names the requester and has its queries, and the host's results reach the requester.
- id: server.query-user-id
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_query_fn_t"
  level: must
  binds: library
  statement: The library adds the requester's USERID to what it passes the host.
- id: server.query-group-id
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_query_fn_t"
  level: must
  binds: library
  statement: The library adds the requester's GRPID to what it passes the host.
- id: server.host-required
  source: "Standard 5.0, Server-Specific Interfaces: Server Function Pointers"
  level: must
  binds: host
  statement: A required directive that neither the library nor the host supports gives NOT_SUPPORTED.
- id: server.host-connects-singly
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_client_connected2_fn_t"
  level: must
  binds: host
  statement: The host lets a client connect without waiting for the rest of its namespace.
- id: server.host-returns-first
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: Server Function Pointers"
  level: must
  binds: host
  statement: A slot returns quickly, and calls back later, once, only if it returned SUCCESS.
- id: server.host-keeps-arguments
  source: "manual pmix_server_module_t: DESCRIPTION; Standard 5.0, Server-Specific Interfaces: Server Function Pointers"
  level: must
  binds: host
  statement: The host does not free the arguments of an upcall, other than a fence's data.
- id: server.host-returns-publisher-ids
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_publish_fn_t"
  level: must
  binds: host
  statement: A lookup returns the USERID and GRPID of the publisher.
- id: server.host-publish-timeout
  source: "Standard 5.0, Server-Specific Interfaces: pmix_server_publish_fn_t"
  level: may
  binds: host
  statement: TIMEOUT limits how long a publish or an unpublish may take.
