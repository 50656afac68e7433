id: spawn.launch
title: A spawn starts a job that can work, and names it
requirements: [spawn.launches, spawn.namespace, spawn.callback, spawn.maxprocs, spawn.no-atomic-answer]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: child, ranks: 2, spawned: true}]
rows: &forms [{name: blocking, verb: spawn}, {name: nb, verb: spawn_nb}]
steps:
  - {by: a, "${verb}": [{cmd: child, argv: [child], maxprocs: 2}], expect: {value: child}}
  - {by: child, get: {key: PMIX_JOB_SIZE, proc: "child:*"}, expect: {value: 2}}
  - {by: child, fence: {}}
---
id: spawn.across-nodes
title: The ranks of a spawned job on two nodes exchange data
requirements: [spawn.launches, spawn.namespace]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}, {namespace: child, ranks: 2, spawned: true}]
steps:
  - {by: "a:1", spawn: {apps: [{cmd: child, argv: [child], maxprocs: 2}], info: {host: "node1,node2"}}, expect: {value: child}}
  - {by: child, put: {key: k, value: "v${rank}"}}
  - {by: child, commit: {}}
  - {by: child, fence: {info: {collect_data: true}}}
  - {by: child, get: {key: k, proc: "child:${next}"}, expect: {value: "v${next}"}}
---
id: spawn.generations
title: A spawned process spawns a job of its own
requirements: [spawn.launches, spawn.origin-registered]
jobs:
  - {namespace: a, ranks: 1}
  - {namespace: child, ranks: 1, spawned: true}
  - {namespace: grandchild, ranks: 1, spawned: true}
steps:
  - {by: a, spawn: [{cmd: child, argv: [child], maxprocs: 1}], expect: {value: child}}
  - {by: child, spawn: [{cmd: grandchild, argv: [grandchild], maxprocs: 1}], expect: {value: grandchild}}
  - {by: grandchild, get: {key: PMIX_PARENT_ID, proc: "grandchild:0"}, expect: {value: "child:0"}}
---
id: spawn.no-namespace
title: A caller need not take the namespace
requirements: [spawn.no-namespace]
jobs: *jobs
steps:
  - {by: a, c: {name: spawn_without_namespace, with: {app: [{cmd: child, argv: [child], maxprocs: 2}]}}}
  - {by: child, fence: {}}
---
id: spawn.applications
title: Two applications make one job
requirements: [spawn.applications, spawn.maxprocs, spawn.apps-passed]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 3, spawned: true}]
steps:
  - by: a
    spawn: [{cmd: child, argv: [child], maxprocs: 1}, {cmd: child, argv: [child], maxprocs: 2}]
    expect: {value: child}
  - {by: child, get: {key: PMIX_JOB_SIZE, proc: "child:*"}, expect: {value: 3}}
  - by: child
    get: {key: PMIX_APPNUM, proc: "child:${rank}"}
    expect: {outcomes: [{count: 1, value: 0}, {count: 2, value: 1}]}
---
id: spawn.command-or-argv
title: A command alone, or an argv alone, names the executable
requirements: [spawn.command-or-argv]
jobs: *jobs
rows:
  - {name: command, app: {cmd: child, maxprocs: 2}}
  - {name: argv, app: {argv: [child], maxprocs: 2}}
steps:
  - {by: a, spawn: ["${app}"], expect: {value: child}}
  - {by: child, fence: {}}
---
id: spawn.surroundings
title: An application's processes get its environment and its folder
requirements: [spawn.env, spawn.cwd, spawn.apps-passed]
jobs: *jobs
steps:
  - {by: a, spawn: [{cmd: child, argv: [child], maxprocs: 2, env: ["COLOUR=deep blue", "SUM=1+1=2"], cwd: /usr}]}
  - {by: child, getenv: COLOUR, expect: {value: deep blue}}
  - {by: child, getenv: SUM, expect: {value: "1+1=2"}}
  - {by: child, getcwd: {}, expect: {value: /usr}}
---
id: spawn.origin
title: A spawned process knows that it was, and by whom
requirements: [spawn.origin-registered]
jobs: [{namespace: a, ranks: 2}, {namespace: child, ranks: 2, spawned: true}]
rows: [{name: spawned, key: PMIX_SPAWNED, want: true}, {name: parent, key: PMIX_PARENT_ID, want: "a:1"}]
steps:
  - {by: "a:1", spawn: [{cmd: child, argv: [child], maxprocs: 2}]}
  - {by: child, get: {key: "${key}", proc: "child:${rank}"}, expect: {value: "${want}"}}
---
id: spawn.child-info
title: The parent has the new job's data
requirements: [spawn.child-info]
jobs: *jobs
rows: &places [{name: anywhere, info: {timeout: 2}}, {name: held, info: {optional: true}}]
steps:
  - {by: a, spawn: [{cmd: child, argv: [child], maxprocs: 2}]}
  - {by: a, get: {key: PMIX_JOB_SIZE, proc: "child:*", info: "${info}"}, expect: {value: 2}}
---
id: spawn.parent-info
title: A spawned process has the data of its parent's job
requirements: [spawn.parent-info]
jobs: *jobs
rows: *places
steps:
  - {by: a, spawn: [{cmd: child, argv: [child], maxprocs: 2}]}
  - {by: child, get: {key: PMIX_JOB_SIZE, proc: "a:*", info: "${info}"}, expect: {value: 1}}
---
id: spawn.connected
title: Parent and child hear of each other's failure, or end with it
requirements: [spawn.connected]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 1, spawned: true}]
rows: [{name: child-fails, lost: "child:0", told: "a:0"}, {name: parent-fails, lost: "a:0", told: "child:0"}]
steps:
  - {by: a, spawn: [{cmd: child, argv: [child], maxprocs: 1}]}
  - {by: "${told}", register_event_handler: {name: any}}
  - by: "${told}"
    register_event_handler: {name: ends, codes: [PROC_TERM_WO_SYNC, JOB_TERM_WO_SYNC, EVENT_PROC_TERMINATED, EVENT_JOB_END]}
  - {by: "${lost}", exit: 1}
  - {by: "${told}", await_event: {timeout: 2s}, expect: [SUCCESS, TERMINATED]}
