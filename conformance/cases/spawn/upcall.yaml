id: spawn.passed
title: The host gets the caller's directives, and the server's word on the caller
jobs: [{namespace: a, ranks: 2, user: alice}, {namespace: child, ranks: 1, spawned: true}]
users: [{name: alice, uid: 1201, gid: 77}]
requirements: "${requirements}"
rows:
  - {name: directives, requirements: [spawn.directives-passed], want: {vendor.key: x, personality: none, timeout: 30}}
  - {name: user, requirements: [spawn.user-ids], want: {userid: "${uid}", grpid: "${gid}"}}
  - {name: origin, requirements: [spawn.origin-passed], want: {spawned: true, parent_id: "a:1"}}
steps:
  - by: "a:1"
    spawn: {apps: [{cmd: child, argv: [child], maxprocs: 1}], info: {vendor.key: x, personality: none, timeout: 30}}
    expect: {upcall: "${want}"}
---
id: spawn.requester-kind
title: The host is told that the requester is a client
note: The Standard requires this, and the manual only allows it.
requirements: [spawn.requester-kind]
jobs: [{namespace: a, ranks: 1}, {namespace: child, ranks: 1, spawned: true}]
steps:
  - by: a
    spawn: [{cmd: child, argv: [child], maxprocs: 1}]
    expect: {value: child, profiles: {standard: {upcall: {requestor_is_client: true}}}}
---
id: spawn.app-directives-passed
title: The host gets each application's own directives
requirements: [spawn.directives-passed, spawn.apps-passed]
nodes: [{name: "node[1-2]"}]
host: {without: [log]}
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: child, ranks: 1, nodes: node1, spawned: true}]
steps:
  - {by: a, spawn: [{cmd: child, argv: [child, --fast], maxprocs: 1, info: {host: node2}}]}
  - {by: child, get: {key: PMIX_HOSTNAME, proc: "child:0"}, expect: {value: node2}}
---
id: spawn.host-fails
title: The host's failure reaches the caller, who can try again
requirements: [spawn.failure-passed, spawn.callback]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: child, ranks: 1, spawned: true}]
rows: &forms [{name: blocking, verb: spawn}, {name: nb, verb: spawn_nb}]
steps:
  - fault: {fail: {operation: spawn, status: JOB_FAILED_TO_LAUNCH}}
  - {by: a, "${verb}": [{cmd: child, argv: [child], maxprocs: 1}], expect: ANY_ERROR}
  - {by: a, "${verb}": [{cmd: child, argv: [child], maxprocs: 1}], expect: {value: child}}
---
id: spawn.no-host
title: Under a host that cannot spawn, a spawn is not supported
requirements: [spawn.no-host]
host: {without: [spawn]}
jobs: *jobs
rows: *forms
steps:
  - {by: a, "${verb}": [{cmd: child, argv: [child], maxprocs: 1}], expect: NOT_SUPPORTED}
