# The simulator's own values of the reserved keys.

title: Blocks fill one node after another
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0", get: {key: PMIX_LOCAL_PEERS, proc: "a:*"}, expect: {value: "0,1"}}
  - {by: "a:0", get: {key: PMIX_NODE_MAP, proc: "a:*"}, expect: {value: "raw:n1,n2"}}
  - {by: "a:0", get: {key: PMIX_PROC_MAP, proc: "a:*"}, expect: {value: "raw:0,1;2,3"}}
  - {by: "a:0", get: {key: PMIX_HOSTNAME, proc: "a:2"}, expect: {value: n2}}
  - {by: "a:0", get: {key: PMIX_NODEID, proc: "a:2"}, expect: {value: 1}}
  - {by: "a:0", get: {key: PMIX_UNIV_SIZE, proc: "a:*"}, expect: {value: {uint32: 16}}}
  - {by: "a:0", get: {key: PMIX_MAX_PROCS, proc: "a:*"}, expect: {value: 4}}
  - {by: "a:0", get: {key: PMIX_CPUSET, proc: "a:3"}, expect: {value: "hwloc:2-3"}}
  - {by: "a:0", get: {key: PMIX_LOCALITY_STRING, proc: "a:1"}, expect: {value: "hwloc:SK0:CR1:HT2-3:NM0"}}
---
title: Cyclic placement spreads ranks across applications
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, placement: cyclic, apps: [{ranks: 1, command: x}, {ranks: 3, command: y -v}]}]
steps:
  - {by: "a:0", get: {key: PMIX_LOCAL_PEERS, proc: "a:*"}, expect: {value: "0,2"}}
  - {by: "a:0", get: {key: PMIX_PROC_MAP, proc: "a:*"}, expect: {value: "raw:0,2;1,3"}}
  - {by: "a:0", get: {key: PMIX_CMD_LINE, proc: "a:*"}, expect: {value: "x : y -v"}}
  - {by: "a:0", get: {key: PMIX_APP_ARGV, proc: "a:3"}, expect: {value: "y -v"}}
  - {by: "a:0", get: {key: PMIX_PROC_MAP, proc: "a:*", info: {app_info: true, appnum: 0}}, expect: {value: "raw:0"}}
  - {by: "a:0", get: {key: PMIX_PROC_MAP, proc: "a:*", info: {app_info: true, appnum: 1}}, expect: {value: "raw:2;1,3"}}
  - {by: "a:0", get: {key: PMIX_LOCAL_SIZE, proc: "a:*", info: {app_info: true, appnum: 1}}, expect: {value: 1}}
  - {by: "a:0", get: {key: PMIX_APP_SIZE, proc: "a:*", info: {app_info: true, appnum: 2}}, expect: NOT_FOUND}
---
title: A second job counts on from the first
nodes: [{name: n, topology: "package:2 core:2 pu:1"}]
jobs: [{namespace: b, ranks: 3}, {namespace: a, ranks: 2, bind: package}]
steps:
  - {by: "a:0", get: {key: PMIX_NODE_RANK, proc: "a:1"}, expect: {value: 4}}
  - {by: "a:0", get: {key: PMIX_GLOBAL_RANK, proc: "a:1"}, expect: {value: 4}}
  - {by: "a:0", get: {key: PMIX_NPROC_OFFSET, proc: "a:*"}, expect: {value: 3}}
  - {by: "a:0", get: {key: PMIX_NODE_SIZE, proc: "a:*"}, expect: {value: 5}}
  - {by: "a:0", get: {key: PMIX_CPUSET, proc: "a:0"}, expect: {value: "hwloc:2-3"}}
  - {by: "a:0", get: {key: PMIX_PACKAGE_RANK, proc: "b:1"}, expect: {value: 1}}
  - {by: "a:0", get: {key: PMIX_PACKAGE_RANK, proc: "b:2"}, expect: {value: 0}}
---
title: An unbound process has every PU and no package rank
nodes: [{name: n, topology: ../../two-packages.xml}]
jobs: [{namespace: a, ranks: 1, bind: none}]
steps:
  - {by: "a:0", get: {key: PMIX_CPUSET, proc: "a:0"}, expect: {value: "hwloc:0,2"}}
  - {get: {key: PMIX_PACKAGE_RANK}, expect: NOT_FOUND}
---
title: A named node is never answered for by the local one
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: "n[1-2]"}]
steps:
  - {by: "a:0", get: {key: PMIX_LOCAL_PEERS, proc: "a:*", info: {hostname: n2}}, expect: {value: "1"}}
  - {by: "a:0", get: {key: PMIX_LOCAL_PEERS, proc: "a:*", info: {hostname: n3}}, expect: NOT_FOUND}
  - {by: "a:0", get: {key: PMIX_LOCALLDR, proc: "a:*", info: {nodeid: 2}}, expect: NOT_FOUND}
  - {by: "a:0", get: {key: PMIX_LOCAL_SIZE, proc: "a:*", info: {hostname: n3}}, expect: {value: 0}}
  - {by: "a:0", get: {key: PMIX_LOCAL_SIZE, proc: "a:*", info: {hostname: n4}}, expect: NOT_FOUND}
---
title: The process is ignored for a session key
jobs: [{namespace: a, ranks: 1}]
steps:
  - {get: {key: PMIX_NUM_NODES, proc: {nspace: a, rank: 9}, info: {session_info: true}}, expect: {value: 1}}
  - {by: "a:0", get: {key: PMIX_NUM_NODES, proc: "a:*", info: {session_info: true, session_id: 1}}, expect: {value: 1}}
  - {by: "a:0", get: {key: PMIX_NUM_NODES, proc: "a:*", info: {session_info: true, session_id: 7}}, expect: NOT_FOUND}
---
title: A node is oversubscribed by a job that exceeds its slots
nodes: [{name: n, topology: "core:2 pu:1"}]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 3}]
steps:
  - {by: "a:0", get: {key: PMIX_NODE_OVERSUBSCRIBED, proc: "a:*"}, expect: {value: {bool: false}}}
  - {by: "a:0", get: {key: PMIX_NODE_OVERSUBSCRIBED, proc: "b:*"}, expect: {value: {bool: true}}}
---
title: A value that has been worked out is worked out again when a spawn has changed it
nodes: [{name: "n[1-2]", slots: 4}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 2, nodes: n2, session: 7}
  - {namespace: c, ranks: 2, spawned: true}
steps:
  - {by: a, get: {proc: "a:*", key: PMIX_NODE_SIZE}, expect: {value: 1}}
  - {by: b, get: {proc: "b:*", key: PMIX_NODE_SIZE}, expect: {value: 2}}
  - {by: a, get: {proc: "a:*", key: PMIX_NODE_LIST, info: {session_info: true}}, expect: {value: n1}}
  - {by: b, get: {proc: "b:*", key: PMIX_NODE_LIST, info: {session_info: true}}, expect: {value: n2}}
  - {by: a, spawn: {apps: [{cmd: c}], info: {host: n2}}}
  - {by: b, get: {proc: "b:*", key: PMIX_NODE_SIZE}, expect: {value: 4}}
  - {by: a, get: {proc: "a:*", key: PMIX_NODE_LIST, info: {session_info: true}}, expect: {value: "n1,n2"}}
  - {by: a, get: {proc: "a:*", key: PMIX_NODE_LIST}, expect: {value: n1}}
