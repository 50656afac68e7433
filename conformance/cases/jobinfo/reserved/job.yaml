id: reserved.job
title: A key that the host must give for the job has its type and value
note: The Standard requires these of every host. The manual leaves a host free to choose which keys it gives.
requirements: ["reserved.${requirement}"]
jobs: [{namespace: a, ranks: "${ranks}"}]
rows:
  - {name: job-size, requirement: job-size, ranks: 3, key: PMIX_JOB_SIZE, want: {uint32: 3}}
  - {name: max-procs, requirement: max-procs, ranks: 3, key: PMIX_MAX_PROCS, want: {type: uint32}}
  - {name: jobid, requirement: job-names, ranks: 3, key: PMIX_JOBID, want: {type: string}}
  - {name: local-size, requirement: local-size, ranks: 3, key: PMIX_LOCAL_SIZE, want: {uint32: 3}}
  - {name: local-peers, requirement: local-peers, ranks: 3, key: PMIX_LOCAL_PEERS, want: {all_of: [{type: string}, {members: ["0", "1", "2"]}]}}
  - {name: local-leader, requirement: local-leader, ranks: 3, key: PMIX_LOCALLDR, want: {proc_rank: 0}}
  - {name: node-size, requirement: node-size, ranks: 3, key: PMIX_NODE_SIZE, want: {all_of: [{type: uint32}, {between: [3, 4294967295]}]}}
  - {name: local-procs, requirement: local-procs, ranks: 3, key: PMIX_LOCAL_PROCS, want: {includes: ["a:0", "a:1", "a:2"]}}
  - {name: aliases, requirement: aliases, ranks: 3, key: PMIX_HOSTNAME_ALIASES, want: {type: string}}
  # One rank fits any machine, so the verdict does not depend on the number of cores.
  - {name: oversubscribed, requirement: oversubscribed, ranks: 1, key: PMIX_NODE_OVERSUBSCRIBED, want: {bool: false}}
steps:
  - get: {key: "${key}", proc: "a:*"}
    expect: {value: "${want}", unsupported: [NOT_FOUND], profiles: {standard: {value: "${want}", unsupported: []}}}
---
id: reserved.job/server-nspace
title: The job's realm has the server's namespace
note: The Standard requires the key of every host, and gives it no default realm. The manual leaves a host free to choose which keys it gives.
requirements: [reserved.server-id]
jobs: [{namespace: a, ranks: 3}]
steps:
  - get: {key: PMIX_SERVER_NSPACE, proc: "a:*", info: {job_info: true}}
    expect: {value: {type: string}, unsupported: [NOT_FOUND], profiles: {standard: {value: {type: string}, unsupported: []}}}
---
id: reserved.job/server-rank
title: The job's realm has the server's rank
note: The Standard requires the key of every host, and gives it no default realm. The manual leaves a host free to choose which keys it gives.
requirements: [reserved.server-id]
jobs: [{namespace: a, ranks: 3}]
steps:
  - get: {key: PMIX_SERVER_RANK, proc: "a:*", info: {job_info: true}}
    expect: {value: {type: proc_rank}, unsupported: [NOT_FOUND], profiles: {standard: {value: {type: proc_rank}, unsupported: []}}}
---
id: reserved.job/node-map
title: The map of the job's nodes can be read
requirements: [reserved.maps]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {get: {key: PMIX_NODE_MAP, proc: "a:*"}, expect: {value: {any_of: [{type: string}, {type: regex}]}}}
---
id: reserved.job/proc-map
title: The map of the job's ranks can be read
requirements: [reserved.maps]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {get: {key: PMIX_PROC_MAP, proc: "a:*"}, expect: {value: {any_of: [{type: string}, {type: regex}]}}}
---
id: reserved.job/session-id
title: The session's id is given for the process, its job or its session
note: The Standard requires it of every host, and the manual only of one that has several sessions.
requirements: [reserved.session-id]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {c: reserved_session_id, expect: {status: SUCCESS, unsupported: [NOT_FOUND], profiles: {standard: {unsupported: []}}}}
---
id: reserved.nspace
title: A process gets its own namespace by naming no process
requirements: [reserved.job-names]
jobs: [{namespace: a, ranks: 1}]
steps:
  - {get: {key: PMIX_NSPACE}, expect: {value: {string: "${namespace}"}}}
---
id: reserved.univ-size
title: The session's slots are given under one key or the other
requirements: [reserved.univ-size]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: reserved_session_slots
---
id: reserved.optional
title: A key that the host need not give has its type and value, if it is there
requirements: ["reserved.${requirement}"]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: num-nodes, requirement: nodes, key: PMIX_NUM_NODES, want: {uint32: 1}}
  - {name: node-list, requirement: nodes, key: PMIX_NODE_LIST, want: {all_of: [{type: string}, {count: 1}]}}
  - {name: cluster-id, requirement: descriptions, key: PMIX_CLUSTER_ID, want: {type: string}}
  - {name: rm-name, requirement: descriptions, key: PMIX_RM_NAME, want: {type: string}}
  - {name: rm-version, requirement: descriptions, key: PMIX_RM_VERSION, want: {type: string}}
  - {name: cmd-line, requirement: descriptions, key: PMIX_CMD_LINE, want: {type: string}}
  - {name: num-slots, requirement: descriptions, key: PMIX_NUM_SLOTS, want: {type: uint32}}
  - {name: allocated-nodes, requirement: descriptions, key: PMIX_NUM_ALLOCATED_NODES, want: {type: uint32}}
  - {name: allocated-list, requirement: descriptions, key: PMIX_ALLOCATED_NODELIST, want: {any_of: [{type: string}, {type: regex}]}}
  - {name: memory, requirement: descriptions, key: PMIX_AVAIL_PHYS_MEMORY, want: {type: uint64}}
steps:
  - {get: {key: "${key}", proc: "a:*"}, expect: {value: "${want}", unsupported: [NOT_FOUND]}}
---
id: reserved.applications
title: In a job of two applications each process learns of its own
requirements: ["reserved.${requirement}"]
jobs: [{namespace: a, apps: [{ranks: 1}, {ranks: 2}]}]
rows:
  - {name: num-apps, requirement: num-apps, key: PMIX_JOB_NUM_APPS, of: "*", first: {uint32: 2}, last: {uint32: 2}}
  - {name: job-size, requirement: job-size, key: PMIX_JOB_SIZE, of: "*", first: {uint32: 3}, last: {uint32: 3}}
  - {name: appnum, requirement: appnum, key: PMIX_APPNUM, of: "${rank}", first: {uint32: 0}, last: {uint32: 1}}
  - {name: app-rank, requirement: app-rank, key: PMIX_APP_RANK, of: "${rank}", first: {proc_rank: 0}, last: {proc_rank: 1}}
  - {name: app-size, requirement: app-extent, key: PMIX_APP_SIZE, of: "${rank}", first: {uint32: 1}, last: {uint32: 2}}
  - {name: app-leader, requirement: app-extent, key: PMIX_APPLDR, of: "${rank}", first: {proc_rank: 0}, last: {proc_rank: 1}}
  - {name: app-argv, requirement: app-argv, key: PMIX_APP_ARGV, of: "${rank}", first: {type: string}, last: {type: string}}
steps:
  - {by: "a:0", get: {key: "${key}", proc: "a:${of}"}, expect: {value: "${first}"}}
  - {by: "a:2", get: {key: "${key}", proc: "a:${of}"}, expect: {value: "${last}"}}
