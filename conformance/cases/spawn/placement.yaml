id: spawn.host
title: HOST places the job, or one application
requirements: [spawn.host]
nodes: &two [{name: "node[1-2]"}]
jobs: &jobs [{namespace: a, ranks: 2}, {namespace: child, ranks: 1, spawned: true}]
rows:
  - {name: job, app: {cmd: child, argv: [child], maxprocs: 1}, info: {host: node2}}
  - {name: app, app: {cmd: child, argv: [child], maxprocs: 1, info: {host: node2}}, info: {}}
steps:
  - {by: "a:0", spawn: {apps: ["${app}"], info: "${info}"}}
  - {by: child, get: {key: PMIX_HOSTNAME, proc: "child:0"}, expect: {value: node2}}
---
id: spawn.host-by-application
title: Each application goes to its own host
requirements: [spawn.host, spawn.app-directives]
nodes: *two
jobs: [{namespace: a, ranks: 2}, {namespace: child, ranks: 2, spawned: true}]
steps:
  - by: "a:0"
    spawn:
      - {cmd: child, argv: [child], maxprocs: 1, info: {host: node2}}
      - {cmd: child, argv: [child], maxprocs: 1, info: {host: node1}}
  - {by: "child:0", get: {key: PMIX_HOSTNAME, proc: "child:0"}, expect: {value: node2}}
  - {by: "child:1", get: {key: PMIX_HOSTNAME, proc: "child:1"}, expect: {value: node1}}
---
id: spawn.hostfile
title: HOSTFILE places the job
requirements: [spawn.hostfile]
nodes: *two
jobs: *jobs
steps:
  - {by: "a:0", c: {name: write_hostfile, proc: "a:1"}, save: {file: value}}
  - {by: "a:0", spawn: {apps: [{cmd: child, argv: [child], maxprocs: 1}], info: {hostfile: "${file}"}}}
  - {by: child, get: {key: PMIX_HOSTNAME, proc: "child:0"}, expect: {value: node2}}
---
id: spawn.no-procs-on-head
title: NO_PROCS_ON_HEAD keeps the job off the first node
requirements: [spawn.no-procs-on-head]
nodes: *two
jobs: [{namespace: a, ranks: 2}, {namespace: child, ranks: 2, spawned: true}]
steps:
  - {by: "a:0", spawn: {apps: [{cmd: child, maxprocs: 2}], info: {no_procs_on_head: true}}}
  - {by: child, get: {key: PMIX_HOSTNAME, proc: "child:${rank}"}, expect: &second-unless-ignored {value: node2, unsupported: [SUCCESS]}}
---
id: spawn.no-oversubscribe
title: NO_OVERSUBSCRIBE refuses a job that the node has no slots for
requirements: [spawn.no-oversubscribe]
nodes: [{name: node1, topology: "core:2 pu:1"}]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 3, spawned: true}]
steps:
  - {by: a, spawn: {apps: [{cmd: child, maxprocs: 3}], info: {no_oversubscribe: true}}, expect: ANY_ERROR}
---
id: spawn.ppr
title: PPR says how many processes each node gets
requirements: [spawn.ppr]
nodes: *two
jobs: [{namespace: a, ranks: 2}, {namespace: child, ranks: 2, placement: cyclic, spawned: true}]
steps:
  - {by: "a:0", spawn: {apps: [{cmd: child, maxprocs: 2}], info: {ppr: "1:node"}}}
  - {by: child, get: {key: PMIX_LOCAL_SIZE, proc: "child:*"}, expect: {value: 1, unsupported: [SUCCESS]}}
---
id: spawn.colocate
title: COLOCATE_PROCS puts the job beside other processes
requirements: [spawn.colocate]
nodes: *two
jobs:
  - {namespace: a, ranks: 2}
  - {namespace: scout, ranks: 1, spawned: true}
  - {namespace: child, ranks: 2, nodes: node2, spawned: true}
rows: [{name: per-process, each: colocate_nperproc}, {name: per-node, each: colocate_npernode}]
steps:
  - by: "a:0"
    spawn: {apps: [{cmd: scout, maxprocs: 1}], info: {colocate_procs: ["a:1"], "${each}": 1}}
    note: A host that ignores the directive would choose its own size for the next job, so this one shows that first.
  - {by: scout, get: {key: PMIX_HOSTNAME, proc: "scout:0"}, expect: *second-unless-ignored}
  - {by: "a:0", spawn: {apps: [{cmd: child}], info: {colocate_procs: ["a:1"], "${each}": 2}}, expect: {value: child}}
  - {by: child, get: {key: PMIX_HOSTNAME, proc: "child:${rank}"}, expect: {value: node2}}
