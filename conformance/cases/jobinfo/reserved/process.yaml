id: reserved.process
title: A key that the host must give for a process has its type and value
note: The Standard requires these of every host. The manual leaves a host free to choose which keys it gives.
requirements: ["reserved.${requirement}"]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: local-rank, requirement: local-rank, key: PMIX_LOCAL_RANK, want: {uint16: "${rank}"}}
  - {name: node-rank, requirement: node-rank, key: PMIX_NODE_RANK, want: {type: uint16}}
  - {name: global-rank, requirement: global-rank, key: PMIX_GLOBAL_RANK, want: {type: proc_rank}}
  - {name: hostname, requirement: hostname, key: PMIX_HOSTNAME, want: {type: string}}
  - {name: nodeid, requirement: nodeid, key: PMIX_NODEID, want: {type: uint32}}
  - {name: reincarnation, requirement: reincarnation, key: PMIX_REINCARNATION, want: {uint32: 0}}
steps:
  - get: {key: "${key}", proc: "a:${rank}"}
    expect: {value: "${want}", unsupported: [NOT_FOUND], profiles: {standard: {value: "${want}", unsupported: []}}}
---
id: reserved.binding
title: What describes a binding has its form, if the process is bound
requirements: ["reserved.${requirement}"]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: cpuset, requirement: cpuset, key: PMIX_CPUSET, want: {type: string}, then: [{c: {name: reserved_names_its_library, with: pmix.cpuset}}]}
  - {name: locality, requirement: locality, key: PMIX_LOCALITY_STRING, want: {type: string}, then: [{c: {name: reserved_names_its_library, with: pmix.locstr}}]}
  - {name: package-rank, requirement: package-rank, key: PMIX_PACKAGE_RANK, want: {uint16: 0}, then: []}
steps:
  - {get: {key: "${key}", proc: "a:0"}, expect: {value: "${want}", unsupported: [NOT_FOUND]}}
  - {repeat: 1, steps: "${then}"}
---
id: reserved.not-spawned
title: A process that a launcher started was not spawned, and has no parent
requirements: [reserved.spawned, reserved.parent]
jobs: [{namespace: a, ranks: 1}]
steps:
  - get: {key: PMIX_SPAWNED, proc: "a:0"}
    allow_unreached: true
    expect: {status: [SUCCESS, NOT_FOUND], value: {bool: false}}
  - {get: {key: PMIX_PARENT_ID, proc: "a:0"}, expect: NOT_FOUND}
---
id: reserved.distinct-ranks
title: No two processes of a node share a node rank or a global rank
requirements: ["reserved.${requirement}"]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: node-rank, requirement: node-rank, key: pmix.nrank}
  - {name: global-rank, requirement: global-rank, key: pmix.grank}
steps:
  - c: {name: reserved_differs_from_peers, with: "${key}"}
---
id: reserved.offset
title: The job's offset is the global rank of its first process
requirements: [reserved.offset]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: {key: PMIX_NPROC_OFFSET, proc: "a:*"}, expect: {value: {type: proc_rank}, unsupported: [NOT_FOUND]}}
  - c: reserved_offset
---
id: reserved.placement
title: The keys about nodes agree with each other, wherever the ranks were placed
requirements: [reserved.nodeid, reserved.hostname, reserved.local-peers, reserved.local-size, reserved.local-leader, reserved.local-rank]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 4, placement: "${placement}"}]
rows:
  - {name: one-node, nodes: node1, placement: block}
  - {name: block, nodes: "node[1-2]", placement: block}
  - {name: cyclic, nodes: "node[1-2]", placement: cyclic}
steps:
  - c: reserved_placement_agrees
