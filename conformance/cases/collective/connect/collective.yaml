id: connect.barrier
title: Nobody is let go before the last participant has come
requirements: [connect.barrier, connect.aggregated, connect.callback, connect.wildcard]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
rows: &forms [{name: blocking, verb: connect}, {name: nb, verb: connect_nb}]
steps:
  - {by: ["a:0", "b:0"], "${verb}": &both ["a:*", "b:*"], background: true, expect: {elapsed: 500ms..30s}}
  - sleep: 1s
  - {by: "b:1", connect: *both}
---
id: connect.across-nodes
title: A node waits for the other
requirements: [connect.across-nodes, connect.barrier]
nodes: &two [{name: "node[1-2]"}]
jobs: &apart [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - {by: a, connect: *both, background: true, expect: {elapsed: 500ms..30s}}
  - sleep: 1s
  - {by: b, connect: *both}
---
id: connect.subset
title: Processes that are not named are not waited for
requirements: [connect.subset]
jobs: *jobs
steps:
  - {by: ["a:0", "b:1"], connect: ["a:0", "b:1"]}
---
id: connect.order
title: The participants may be named in any order
requirements: [connect.order]
jobs: *jobs
steps:
  - {by: a, connect: ["a:*", "b:*"], background: true}
  - {by: b, connect: ["b:*", "a:*"]}
---
id: connect.same-method
title: A wildcard is not matched with a list
requirements: [connect.same-method]
jobs: *jobs
steps:
  - {by: a, c: {name: start_connect, with: {proc: *both}}}
  - {by: b, c: {name: start_connect, with: {proc: ["a:0", "b:0", "b:1"]}}}
  - {by: a, c: first_still_pending}
  - {by: b, connect: *both}
---
id: connect.several
title: A process is in two of them at once
requirements: [connect.several, connect.callback]
jobs: *jobs
steps:
  - {by: a, c: {name: start_connect, with: {proc: ["a:0", "b:0"]}}}
  - {by: a, c: {name: start_connect, with: {proc: ["a:0", "b:1"]}}}
  - {by: "b:1", connect: ["a:0", "b:1"]}
  - {by: a, c: first_still_pending}
  - {by: "b:0", connect: ["a:0", "b:0"]}
  - {by: a, c: all_completed_once}
---
id: connect.not-a-member
title: A caller that leaves itself out is refused
requirements: [connect.not-a-member]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {by: "a:0", "${verb}": ["a:1"], expect: ANY_ERROR}
---
id: connect.bad-param
title: There must be participants
requirements: [connect.bad-param]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - {"${verb}": {}, expect: BAD_PARAM}
---
id: connect.directives-passed
title: The host gets the caller's directives
requirements: [connect.directives-passed]
nodes: *two
jobs: *apart
steps:
  - {connect: {procs: *both, info: {vendor.key: x}}, expect: {upcall: {vendor.key: x}}}
---
id: connect.host-fails
title: The host's failure reaches every participant
requirements: [connect.failure-passed]
nodes: *two
jobs: *apart
rows: *forms
steps:
  - fault: {fail: connect}
  - {"${verb}": *both, expect: ANY_ERROR}
---
id: connect.local-status
title: The server tells the host that it has lost a participant
requirements: [connect.local-status]
nodes: *two
jobs: *apart
steps:
  - {by: "b:0", connect: *both, background: true, expect: {status: ANY_ERROR, upcall: {local_collective_status: {not: SUCCESS}}}}
  - sleep: 500ms
  - {by: "b:1", exit: 0}
---
id: connect.timeout
title: One that a node never enters fails when its time is up
requirements: [connect.timeout]
nodes: *two
jobs: *apart
steps:
  - by: a
    connect: {procs: *both, info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
---
id: connect.group
title: A group's name stands for its members
requirements: [connect.group]
jobs: *jobs
steps:
  - {group_construct: {grp: pair, procs: *both, info: {group_assign_context_id: true}}}
  - {by: "a:0", connect: [{nspace: pair, rank: wildcard}], background: true, expect: {elapsed: 500ms..30s}}
  - sleep: 1s
  - {by: b, connect: [{nspace: pair, rank: wildcard}]}
