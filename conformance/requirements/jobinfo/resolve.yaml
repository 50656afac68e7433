- id: resolve.peers
  source: "manual PMIx_Resolve_peers: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Resolve_peers"
  level: must
  binds: library
  statement: Resolve_peers gives the processes of a namespace that are on a node.
- id: resolve.local-node
  source: "manual PMIx_Resolve_peers: INPUT PARAMETERS; Standard 5.0, Query Operations: PMIx_Resolve_peers"
  level: must
  binds: library
  statement: No node means the caller's own.
- id: resolve.all-peers
  source: "manual PMIx_Resolve_peers: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Resolve_peers"
  level: must
  binds: library
  statement: No namespace means every process on the node.
- id: resolve.empty-namespace
  source: "manual PMIx_Resolve_peers: INPUT PARAMETERS"
  level: must
  binds: library
  outside_standard: true
  statement: An empty namespace counts as none.
- id: resolve.no-peers
  source: "manual PMIx_Resolve_peers: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Resolve_peers"
  level: must
  binds: library
  statement: A node without such processes gives SUCCESS, a NULL array and a count of 0.
- id: resolve.nodes
  source: "manual PMIx_Resolve_nodes: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Resolve_nodes"
  level: must
  binds: library
  statement: Resolve_nodes gives the nodes that hold a namespace's processes, with commas between them.
- id: resolve.all-nodes
  source: "manual PMIx_Resolve_nodes: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: No namespace means the nodes of every namespace, each named once.
- id: resolve.no-nodes
  source: "manual PMIx_Resolve_nodes: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A namespace that is on no node gives SUCCESS and NULL. One that does not exist may be refused as unknown.
- id: resolve.asks-server
  source: "manual PMIx_Resolve_peers: DESCRIPTION; manual PMIx_Resolve_nodes: DESCRIPTION"
  level: must
  binds: library
  statement: A client has its server answer, so it learns of jobs that only the server knows.
- id: resolve.without-host
  source: "manual PMIx_Resolve_peers: DESCRIPTION; manual PMIx_Resolve_nodes: DESCRIPTION; Standard 5.0, Query Operations: PMIx_Resolve_peers; Standard 5.0, Query Operations: PMIx_Resolve_nodes"
  level: must
  binds: library
  statement: When the host cannot answer, the library answers from what it knows.
- id: resolve.without-server
  source: "manual PMIx_Resolve_peers: DESCRIPTION; manual PMIx_Resolve_nodes: DESCRIPTION"
  level: must
  binds: library
  outside_standard: true
  statement: A caller that has no server is answered from its own data.
- id: resolve.bad-param
  source: "manual PMIx_Resolve_peers: RETURN VALUE; manual PMIx_Resolve_nodes: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A NULL place for a result gives BAD_PARAM.
- id: resolve.uninitialized
  source: "manual PMIx_Resolve_peers: RETURN VALUE; manual PMIx_Resolve_nodes: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call before PMIx_Init gives INIT.
- id: resolve.progress-stopped
  source: "manual PMIx_Resolve_peers: RETURN VALUE; manual PMIx_Resolve_nodes: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: A call after the progress engine has stopped gives NOT_AVAILABLE.
- id: resolve.would-block
  source: "manual PMIx_Resolve_peers: RETURN VALUE; manual PMIx_Resolve_nodes: RETURN VALUE"
  level: must
  binds: library
  outside_standard: true
  statement: The blocking call, made from a callback, gives WOULD_BLOCK and does nothing.
