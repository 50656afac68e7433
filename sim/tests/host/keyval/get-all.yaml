# A get without a key, which the manual says requests all the data of a process; and gets that the Standard says ignore
# their process. Ranks 0 and 1 of each job share a node, and rank 2 has the other.

title: All data has what the host gave without waiting for a commit
profile: "${name}"
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]
rows: [{name: manual}, {name: standard}, {name: openpmix}]
steps:
  - get: {proc: "a:1"}
    expect: &given {values: {local_rank: 1, hostname: node1}, elapsed: 0s..1s, missing: [PMIX_RANK, PMIX_JOB_SIZE]}
  - {get_nb: {proc: "a:1"}, expect: *given}
  - {get: {proc: "a:1", info: {immediate: true}}, expect: *given}
  - {get: {proc: "a:1", info: {get_refresh_cache: true}}, expect: *given}
  - {by: a, get: {proc: "a:1", info: {optional: true}}, expect: *given}
  - {by: "a:1", get: {}, expect: *given}
---
title: All data has what was posted too within its scope
profile: "${name}"
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]
rows: [{name: manual}, {name: standard}, {name: openpmix}]
steps:
  - {by: "a:1", put: {key: k, value: v}}
  - {by: "a:1", put: {key: near, value: w, scope: local}}
  - {by: "a:1", commit: {}}
  - repeat: 2
    steps:
      - {by: ["a:0-1", "b:0"], get: {proc: "a:1"}, expect: {values: {k: v, near: w, local_rank: 1}}}
      - {by: ["a:2", "b:2"], get: {proc: "a:1"}, expect: {values: {k: v, local_rank: 1}, missing: [near]}}
---
title: All data has qualified values as they were put
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]
steps:
  - {by: "a:1", put: {key: k, value: one, qualifiers: {my.net: ib}}}
  - {by: "a:1", put: {key: k, value: two, qualifiers: {my.net: eth}}}
  - {by: "a:1", commit: {}}
  - get: {proc: "a:1"}
    expect:
      value: {includes: [{PMIX_QUALIFIED_VALUE: {k: one, my.net: ib}}, {PMIX_QUALIFIED_VALUE: {k: two, my.net: eth}}]}
---
title: All data is of the realm that is named
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]
steps:
  - {by: "a:1", put: {key: k, value: v}}
  - {by: "a:1", commit: {}}
  - {get: {proc: "a:*"}, expect: {values: {job_size: 3, nspace: a}}}
  - {get: {proc: "a:1", info: {job_info: true}}, expect: {values: {job_size: 3}, missing: [k, PMIX_LOCAL_RANK]}}
  - {get: {proc: "a:1", info: {app_info: true}}, expect: {values: {app_size: 3}}}
  - {get: {proc: "a:2", info: {node_info: true}}, expect: {values: {hostname: node2, node_size: 2}}}
  - {get: {proc: "a:*", info: {session_info: true}}, expect: {values: {num_nodes: 2, session_id: 1}}}
---
title: A process that does not exist has no data at all
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]
steps:
  - {get: {proc: {nspace: a, rank: 9}}, expect: NOT_FOUND}
  - {get: {proc: {nspace: nowhere, rank: 0}}, expect: NOT_FOUND}
---
title: The process need not exist where it is ignored
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]
steps:
  - {get: {key: PMIX_NUM_NODES, proc: &none {nspace: nowhere, rank: 9}, info: {session_info: true}}, expect: {value: 2}}
  - {by: "a:2", get: {key: PMIX_LOCAL_PROCS, proc: *none}, expect: {value: {members: ["a:2", "b:2"]}}}
  - get: {key: PMIX_NODE_SIZE, proc: &absent {nspace: a, rank: 9}, info: {node_info: true, hostname: node2}}
    expect: {value: 2}
  - {get: {key: PMIX_APP_SIZE, proc: *absent, info: {app_info: true, appnum: 0}}, expect: {value: 3}}
---
title: A key among many keeps its scopes and its last value
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]
steps:
  - {by: "a:0", put: {key: k, value: near, scope: local}}
  - {by: "a:0", c: {name: put_many_keys, with: {uint32: 200}}}
  - {by: "a:0", put: {key: k, value: old, scope: remote}}
  - {by: "a:0", put: {key: k7, value: other}}
  - {by: "a:0", c: {name: put_many_keys, with: {uint32: 300}}}
  - {by: "a:0", put: {key: k, value: far, scope: remote}}
  - {by: "a:0", commit: {}}
  - {by: a, c: {name: get_many_keys, with: {uint32: 300}, proc: "a:0"}}
  - {by: "a:1", get: {key: k, proc: "a:0"}, expect: {value: near}}
  - {by: "a:2", get: {key: k, proc: "a:0"}, expect: {value: far}}
