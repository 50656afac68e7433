- id: query.namespaces
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_NAMESPACES gives the active namespaces as a comma-delimited list.
- id: query.namespace-info
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_NAMESPACE_INFO gives an array with the name and command line of each active namespace, or of the one that PMIX_NSPACE selects.
- id: query.job-status
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_JOB_STATUS gives the status of the named running job.
- id: query.proc-table
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_PROC_TABLE gives an array of pmix_proc_info_t, one for each process of the namespace, in rank order.
- id: query.local-proc-table
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_LOCAL_PROC_TABLE gives the records of only those processes of the namespace that are on the caller's node, or on the named one.
- id: query.resolve-peers
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: may
  binds: host
  statement: PMIX_QUERY_RESOLVE_PEERS gives the ids of the namespace's processes on the named node.
- id: query.resolve-node
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: may
  binds: host
  statement: PMIX_QUERY_RESOLVE_NODE gives the nodes that hold the namespace's processes as a comma-delimited list.
- id: query.num-psets
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_NUM_PSETS gives the number of process sets that are defined.
- id: query.pset-names
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_PSET_NAMES gives the names of the process sets that are defined.
- id: query.pset-membership
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_PSET_MEMBERSHIP gives the ids of the named set's members.
- id: query.memory-usage
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_MEMORY_USAGE gives figures of memory use.
- id: query.proc-resource-usage
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: may
  binds: host
  statement: PMIX_QUERY_PROC_RESOURCE_USAGE gives the usage of the named process, and for the wildcard rank one entry for each process.
- id: query.node-resource-usage
  source: "manual PMIx_Query_info: DIRECTIVES"
  level: may
  binds: host
  statement: PMIX_QUERY_NODE_RESOURCE_USAGE gives the usage of the nodes that the qualifiers select.
- id: query.daemon-memory
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_DAEMON_MEMORY gives the megabytes that the server's daemon uses, as a float.
- id: query.client-avg-memory
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_CLIENT_AVG_MEMORY gives the mean megabytes that the node's clients use, as a float.
- id: query.report-avg
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query attributes"
  level: may
  binds: host
  statement: With PMIX_QUERY_REPORT_AVG the answer reports averages.
- id: query.report-minmax
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query attributes"
  level: may
  binds: host
  statement: With PMIX_QUERY_REPORT_MINMAX the answer reports the least and the greatest values.
- id: query.avail-servers
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_AVAIL_SERVERS gives a PMIX_SERVER_INFO_ARRAY for each server on the node, which starts with its namespace and includes its start time.
- id: query.supported-keys
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_SUPPORTED_KEYS gives the keys that can be queried as a comma-delimited list.
- id: query.spawn-support
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_SPAWN_SUPPORT lists the attributes that PMIx_Spawn supports.
- id: query.debug-support
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_DEBUG_SUPPORT lists the debugger attributes that are supported.
- id: query.authorizations
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: Query keys"
  level: may
  binds: host
  statement: PMIX_QUERY_AUTHORIZATIONS gives an array of the operations that the caller may perform.
- id: query.session-realm
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: host
  statement: With PMIX_SESSION_INFO a key that is answered is answered for the session.
- id: query.job-realm
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: host
  statement: With PMIX_JOB_INFO a key that is answered is answered for the job.
- id: query.app-realm
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: host
  statement: With PMIX_APP_INFO a key that is answered is answered for the application.
- id: query.node-realm
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: host
  statement: With PMIX_NODE_INFO a key that is answered is answered for the node.
- id: query.proc-realm
  source: "manual PMIx_Query_info: DIRECTIVES; Standard 5.0, Query Operations: PMIx_Query_info"
  level: must
  binds: host
  statement: With PMIX_PROC_INFO a key that is answered is answered for the process that PMIX_PROCID, or PMIX_NSPACE with PMIX_RANK, names.
