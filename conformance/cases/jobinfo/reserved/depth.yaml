id: reserved.named-node
title: The process does not matter when the directives name the node
note: "openpmix/openpmix#3323"
requirements: [reserved.node-realm]
nodes: [{name: "node[1-2]"}]
jobs: &uneven [{namespace: a, apps: [{ranks: 1}, {ranks: 4}]}]
rows: &processes
  - {name: wildcard, proc: "a:*"}
  - {name: own-rank, proc: "a:0"}
  - {name: other-rank, proc: "a:4"}
  - {name: undefined-rank, proc: {nspace: a, rank: undef}}
steps:
  - {by: "a:0", get: {key: PMIX_NODE_SIZE, proc: "${proc}", info: {node_info: true, hostname: node2}}, expect: {value: {uint32: 2}}}
  - {by: "a:0", get: {key: PMIX_NODE_SIZE, proc: "${proc}", info: {node_info: true, hostname: node1}}, expect: {value: {uint32: 3}}}
---
id: reserved.named-app
title: The rank does not matter when the directives name the application
note: "openpmix/openpmix#3323"
requirements: [reserved.app-realm]
jobs: *uneven
rows: *processes
steps:
  - {by: "a:0", get: {key: PMIX_APP_SIZE, proc: "${proc}", info: {app_info: true, appnum: 1}}, expect: {value: {uint32: 4}}}
  - {by: "a:0", get: {key: PMIX_APPLDR, proc: "${proc}", info: {app_info: true, appnum: 1}}, expect: {value: {proc_rank: 1}}}
  - {by: "a:0", get: {key: PMIX_APP_SIZE, proc: "${proc}", info: {app_info: true, appnum: 0}}, expect: {value: {uint32: 1}}}
---
id: reserved.through-exchanges
title: Reserved keys keep their values through ten exchanges and misses
requirements: [reserved.at-start, reserved.proc-realm]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: blocking, verb: get}, {name: nb, verb: get_nb}]
steps:
  - repeat: 10
    steps:
      - put: {key: "k${i}", value: v}
      - commit: {}
      - fence: {info: {collect_data: true}}
      - {"${verb}": {key: "k${i}", proc: "a:${next}"}, expect: {value: v}}
      - {"${verb}": {key: pmix.example.absent, proc: "a:*", info: {optional: true}}, expect: NOT_FOUND}
      - {"${verb}": {key: PMIX_JOB_SIZE, proc: "a:*"}, expect: {value: {uint32: 3}}}
      - {"${verb}": {key: PMIX_LOCAL_RANK, proc: "a:${next}"}, expect: {value: {uint16: "${next}"}}}
      - {"${verb}": {key: PMIX_LOCAL_RANK, proc: "a:${prev}"}, expect: {value: {uint16: "${prev}"}}}
---
id: reserved.many-ranks
title: Each of 300 ranks has its own process data
requirements: [reserved.proc-realm]
jobs: [{namespace: h, init: false}, {namespace: c, init: false}]
steps:
  - {by: h, environment: {}}
  - {by: h, server_init: {module: {}, info: {hostname: n0}}}
  - {by: h, c: {name: list_ranks, with: {uint32: 299}}, save: {far: value}, expect: {value: {count: 299}}}
  - by: h
    server_register_nspace:
      nspace: c
      nlocalprocs: 1
      nodes: n0,n1
      ranks: "0;${far}"
      info: [{job_size: 300}, {"${n=0..299}": {proc_info_array: {rank: "${n}", global_rank: "7${n}"}}}]
  - {by: h, server_register_client: "c:0"}
  - {by: h, server_setup_fork: "c:0", save: {env: value}}
  - {by: c, environment: "${env}"}
  - {by: c, init: {}}
  - repeat: 300
    steps:
      - {by: c, get: {key: PMIX_GLOBAL_RANK, proc: {nspace: c, rank: "${i}"}}, expect: {value: {proc_rank: "7${i}"}}}
  - {by: c, finalize: {}}
