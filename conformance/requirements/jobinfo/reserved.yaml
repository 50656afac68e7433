- id: reserved.job-size
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: JOB_SIZE is the number of processes in the job, as a uint32.
- id: reserved.univ-size
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Session realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: UNIV_SIZE, or else MAX_PROCS of the session, is the session's number of slots, as a uint32.
- id: reserved.max-procs
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: MAX_PROCS is the most processes that the job may run, as a uint32.
- id: reserved.session-id
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: SESSION_ID is a uint32.
- id: reserved.job-names
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: NSPACE is the job's namespace and JOBID the scheduler's name for it, as strings.
- id: reserved.server-id
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: SERVER_NSPACE, a string, and SERVER_RANK, a rank, name the server.
- id: reserved.maps
  source: "Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: library
  statement: NODE_MAP and PROC_MAP, the expressions for the job's nodes and ranks that every host registers, can be read.
- id: reserved.nodes
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm"
  level: may
  binds: host
  statement: NUM_NODES, a uint32, counts the nodes that hold the job's processes, and NODE_LIST names them.
- id: reserved.num-apps
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: In a job of several applications, JOB_NUM_APPS counts them, as a uint32.
- id: reserved.appnum
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: In a job of several applications, APPNUM is the number of a process's own, as a uint32.
- id: reserved.app-rank
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: In a job of several applications, APP_RANK is a process's rank within its own.
- id: reserved.app-extent
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Application realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: In a job of several applications, APP_SIZE, a uint32, counts the processes of one, and APPLDR is its lowest rank.
- id: reserved.app-argv
  source: "Standard 5.0, Reserved Keys: Application realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: APP_ARGV is an application's command, as a string.
- id: reserved.global-rank
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: GLOBAL_RANK is a process's rank across the session, so no two share one.
- id: reserved.offset
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: may
  binds: host
  statement: NPROC_OFFSET is the global rank of rank 0.
- id: reserved.local-rank
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: LOCAL_RANK numbers the job's processes on a node from zero, in order of rank, as a uint16.
- id: reserved.node-rank
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: NODE_RANK numbers the processes of all jobs on a node, as a uint16.
- id: reserved.package-rank
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm"
  level: may
  binds: host
  statement: PACKAGE_RANK numbers the job's processes on a package, as a uint16.
- id: reserved.local-size
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: LOCAL_SIZE counts the job's processes on the node, as a uint32.
- id: reserved.local-peers
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: LOCAL_PEERS is a string of the job's ranks on the node, with commas between.
- id: reserved.local-leader
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Job realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: LOCALLDR is the job's lowest rank on the node.
- id: reserved.node-size
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Node realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: NODE_SIZE counts the processes of all jobs on the node, as a uint32.
- id: reserved.local-procs
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Node realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: LOCAL_PROCS is an array of the processes on the node.
- id: reserved.hostname
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Node realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: HOSTNAME is the name of a process's node, as a string.
- id: reserved.nodeid
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Node realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: NODEID is a uint32 that two processes share exactly when they share a HOSTNAME.
- id: reserved.aliases
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Node realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: HOSTNAME_ALIASES is a string of the node's names.
- id: reserved.oversubscribed
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Node realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: NODE_OVERSUBSCRIBED, a bool, says whether the job has more processes on the node than slots.
- id: reserved.cpuset
  source: "Standard 5.0, Reserved Keys: Process realm"
  level: may
  binds: host
  statement: CPUSET is a process's binding, as a string that starts with a library's name and a colon.
- id: reserved.locality
  source: "Standard 5.0, Process Management: PMIX_LOCALITY_STRING; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: LOCALITY_STRING says where a local process is bound, as a string that starts with a library's name and a colon.
- id: reserved.reincarnation
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: REINCARNATION is a uint32, and zero for a process that was never restarted.
- id: reserved.spawned
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: SPAWNED is false, or not found, for a process that no PMIx_Spawn made.
- id: reserved.parent
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm"
  level: must
  binds: host
  statement: Only a spawned process has a PARENT_ID.
- id: reserved.directories
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Session, Job and Process realm; Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: TMPDIR, NSDIR and PROCDIR are temporary directories, each inside the one before.
- id: reserved.wdir
  source: "Standard 5.0, Server-Specific Interfaces: PMIx_server_register_nspace"
  level: must
  binds: host
  statement: WDIR is an application's working directory.
- id: reserved.descriptions
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Data realms"
  level: may
  binds: host
  statement: The optional keys that describe the cluster, the allocation and the node have their documented types.
- id: reserved.at-start
  source: "Standard 5.0, Reserved Keys: Retrieval rules for reserved keys"
  level: must
  binds: library
  statement: The reserved keys of a process's own job are in its own cache from the start.
- id: reserved.absent
  source: "Standard 5.0, Reserved Keys: Retrieval rules for reserved keys"
  level: must
  binds: library
  statement: A reserved key that the caller's job lacks gives NOT_FOUND, without waiting.
- id: reserved.other-namespace
  source: "Standard 5.0, Reserved Keys: Retrieval rules for reserved keys"
  level: must
  binds: library
  statement: For another namespace that it knows, the server gives the value or NOT_FOUND.
- id: reserved.unknown-namespace
  source: "Standard 5.0, Reserved Keys: Retrieval rules for reserved keys"
  level: must
  binds: library
  statement: For a namespace that the server does not know, IMMEDIATE or a host without direct modex gives NOT_FOUND.
- id: reserved.default-realm
  source: "Standard 5.0, Reserved Keys: Data realms"
  level: must
  binds: library
  statement: A key that several realms have is the job's, unless a directive names another realm.
- id: reserved.session-realm
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Reserved Keys: Session realm"
  level: must
  binds: library
  statement: SESSION_INFO selects the caller's session, or with SESSION_ID that session.
- id: reserved.app-realm
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Reserved Keys: Application realm"
  level: must
  binds: library
  statement: APP_INFO selects the application that APPNUM names, whatever the rank, or else the target process's.
- id: reserved.app-wildcard
  source: "Standard 5.0, Reserved Keys: Application realm"
  level: must
  binds: library
  statement: With a wildcard rank the application is the caller's own, or in another job the first.
- id: reserved.node-realm
  source: "manual PMIx_Get: DIRECTIVES; Standard 5.0, Reserved Keys: Node realm"
  level: must
  binds: library
  statement: NODE_INFO selects the node that HOSTNAME or NODEID names, whatever the rank, or else the local one.
- id: reserved.proc-realm
  source: "manual PMIx_Get: RESERVED KEYS; Standard 5.0, Reserved Keys: Process realm"
  level: must
  binds: library
  statement: A key of the process realm is answered for the process that is named, on any node.
