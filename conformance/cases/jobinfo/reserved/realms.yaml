id: reserved.at-start
title: The job's keys are in the process's own cache before any exchange
requirements: [reserved.at-start]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: get}, {name: nb, verb: get_nb}]
steps:
  - {"${verb}": {key: PMIX_JOB_SIZE, proc: "a:*", info: {optional: true}}, expect: {value: {uint32: 2}}}
  - {"${verb}": {key: PMIX_LOCAL_RANK, proc: "a:${next}", info: {optional: true}}, expect: {value: {type: uint16}}}
---
id: reserved.absent
title: A reserved key that nobody gave is not waited for
requirements: [reserved.absent]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: job, proc: "a:*"}, {name: self, proc: "a:0"}, {name: peer, proc: "a:1"}]
steps:
  - {by: "a:0", get: {key: pmix.example.absent, proc: "${proc}"}, expect: NOT_FOUND}
---
id: reserved.other-namespace
title: The server answers for another job that it knows
requirements: [reserved.other-namespace]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - {by: a, get: {key: PMIX_JOB_SIZE, proc: "b:*"}, expect: {value: {uint32: 2}}}
  - {by: a, get: {key: PMIX_LOCAL_RANK, proc: "b:1"}, expect: {value: {uint16: 1}}}
  - {by: a, get: {key: pmix.example.absent, proc: "b:*"}, expect: NOT_FOUND}
---
id: reserved.unknown-namespace
title: IMMEDIATE gives NOT_FOUND for a job that the server does not know
requirements: [reserved.unknown-namespace]
jobs: [{namespace: a, ranks: 1}]
steps:
  - {get: {key: PMIX_LOCAL_RANK, proc: {nspace: nowhere, rank: 0}, info: {immediate: true}}, expect: NOT_FOUND}
---
id: reserved.unknown-namespace-no-modex
title: So does a host without direct modex
requirements: [reserved.unknown-namespace]
host: {without: [direct_modex]}
jobs: [{namespace: a, ranks: 1}]
steps:
  - {get: {key: PMIX_LOCAL_RANK, proc: {nspace: nowhere, rank: 0}}, expect: NOT_FOUND}
---
id: reserved.session-realm
title: NUM_NODES is the job's, unless SESSION_INFO asks for the session's
requirements: [reserved.default-realm, reserved.session-realm]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: node2}]
steps:
  - {by: a, get: {key: PMIX_NUM_NODES, proc: "a:*"}, expect: {value: {uint32: 1}, unsupported: [NOT_FOUND]}}
  - {by: a, get: {key: PMIX_NUM_NODES, proc: "a:*", info: {job_info: true}}, expect: {value: {uint32: 1}, unsupported: [NOT_FOUND]}}
  - {by: a, get: {key: PMIX_NUM_NODES, proc: "a:*", info: {session_info: true}}, expect: {value: {uint32: 2}, unsupported: [NOT_FOUND]}}
---
id: reserved.app-realm
title: An application is chosen by its number, by a member, or as the caller's own
requirements: ["reserved.${requirement}"]
jobs: [{namespace: a, apps: [{ranks: 1}, {ranks: 2}]}]
rows:
  - {name: by-number, requirement: app-realm, by: "a:0", proc: "a:*", info: {app_info: true, appnum: 1}}
  - {name: by-member, requirement: app-realm, by: "a:0", proc: "a:2", info: {app_info: true}}
  - {name: own, requirement: app-wildcard, by: "a:2", proc: "a:*", info: {app_info: true}}
steps:
  - {by: "${by}", get: {key: PMIX_APP_SIZE, proc: "${proc}", info: "${info}"}, expect: {value: {uint32: 2}}}
---
id: reserved.app-of-other-job
title: A wildcard in another job means its first application
requirements: [reserved.app-wildcard]
jobs: [{namespace: a, apps: [{ranks: 1}, {ranks: 1}]}, {namespace: b, apps: [{ranks: 2}, {ranks: 1}]}]
steps:
  - {by: "a:1", get: {key: PMIX_APP_SIZE, proc: "b:*", info: {app_info: true}}, expect: {value: {uint32: 2}}}
---
id: reserved.node-realm
title: A node is chosen by its name or its id, and is otherwise the local one
requirements: [reserved.node-realm]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: {key: PMIX_HOSTNAME, proc: "a:${rank}"}, save: {here: value}}
  - {get: {key: PMIX_HOSTNAME, proc: "a:${next}"}, save: {there: value}, expect: {value: {not: "${here}"}}}
  - {get: {key: PMIX_NODEID, proc: "a:${rank}"}, save: {here_id: value}}
  - put: {key: id, value: "${here_id}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {get: {key: id, proc: "a:${next}"}, save: {there_id: value}}
  - {get: {key: PMIX_NODEID, proc: "a:${next}"}, expect: {value: "${there_id}"}}
  - {get: {key: PMIX_HOSTNAME, proc: "a:*", info: {node_info: true}}, expect: {value: "${here}"}}
  - {get: {key: PMIX_HOSTNAME, info: {node_info: true, nodeid: "${there_id}"}}, expect: {value: "${there}"}}
  - {get: {key: PMIX_NODEID, info: {node_info: true, hostname: "${there}"}}, expect: {value: "${there_id}"}}
---
id: reserved.proc-realm
title: A process's key is that of the process named, on any node
note: The Standard requires the key of every host. The manual leaves a host free to choose which keys it gives.
requirements: [reserved.proc-realm]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - get: {key: PMIX_LOCAL_RANK, proc: "a:0"}
    expect: {value: {uint16: 0}, unsupported: [NOT_FOUND], profiles: {standard: {value: {uint16: 0}, unsupported: []}}}
  - get: {key: PMIX_LOCAL_RANK, proc: "a:3"}
    expect: {value: {uint16: 1}, unsupported: [NOT_FOUND], profiles: {standard: {value: {uint16: 1}, unsupported: []}}}
