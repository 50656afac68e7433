id: disconnect.barrier
title: Nobody is let go before the last participant has come
requirements: [disconnect.barrier, disconnect.aggregated, disconnect.callback, disconnect.wildcard]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
rows: &forms [{name: blocking, verb: disconnect}, {name: nb, verb: disconnect_nb}]
steps:
  - connect: ["a:*", "b:*"]
  - {by: ["a:0", "b:0"], "${verb}": &both ["a:*", "b:*"], background: true, expect: {elapsed: 500ms..30s}}
  - sleep: 1s
  - {by: "b:1", disconnect: *both}
---
id: disconnect.across-nodes
title: A node waits for the other
requirements: [disconnect.across-nodes, disconnect.barrier]
nodes: &two [{name: "node[1-2]"}]
jobs: &apart [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - connect: *both
  - {by: a, disconnect: *both, background: true, expect: {elapsed: 500ms..30s}}
  - sleep: 1s
  - {by: b, disconnect: *both}
---
id: disconnect.subset
title: Processes that are not named are not waited for
requirements: [disconnect.subset]
jobs: *jobs
steps:
  - {by: ["a:0", "b:1"], connect: ["a:0", "b:1"]}
  - {by: ["a:0", "b:1"], disconnect: ["a:0", "b:1"]}
---
id: disconnect.order
title: The participants may be named in any order
requirements: [disconnect.order]
jobs: *jobs
steps:
  - connect: *both
  - {by: a, disconnect: ["a:*", "b:*"], background: true}
  - {by: b, disconnect: ["b:*", "a:*"]}
---
id: disconnect.same-method
title: A wildcard is not matched with a list
requirements: [disconnect.same-method]
jobs: *jobs
steps:
  - connect: *both
  - {by: a, c: {name: start_disconnect, with: {proc: *both}}}
  - {by: b, c: {name: start_disconnect, with: {proc: ["a:0", "b:0", "b:1"]}}}
  - {by: a, c: first_still_pending}
  - {by: b, disconnect: *both}
---
id: disconnect.several
title: A process is in two of them at once
requirements: [disconnect.several, disconnect.callback]
jobs: *jobs
steps:
  - {by: ["a:0", "b:0"], connect: ["a:0", "b:0"]}
  - {by: ["a:0", "b:1"], connect: ["a:0", "b:1"]}
  - {by: a, c: {name: start_disconnect, with: {proc: ["a:0", "b:0"]}}}
  - {by: a, c: {name: start_disconnect, with: {proc: ["a:0", "b:1"]}}}
  - {by: "b:1", disconnect: ["a:0", "b:1"]}
  - {by: a, c: first_still_pending}
  - {by: "b:0", disconnect: ["a:0", "b:0"]}
  - {by: a, c: all_completed_once}
---
id: disconnect.not-a-member
title: A caller that leaves itself out is refused
requirements: [disconnect.not-a-member]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {by: "a:0", "${verb}": ["a:1"], expect: ANY_ERROR}
---
id: disconnect.bad-param
title: There must be participants
requirements: [disconnect.bad-param]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - {"${verb}": {}, expect: BAD_PARAM}
---
id: disconnect.directives-passed
title: The host gets the caller's directives
requirements: [disconnect.directives-passed]
nodes: *two
jobs: *apart
steps:
  - connect: *both
  - {disconnect: {procs: *both, info: {vendor.key: x}}, expect: {upcall: {vendor.key: x}}}
---
id: disconnect.host-fails
title: The host's failure reaches every participant
requirements: [disconnect.failure-passed]
nodes: *two
jobs: *apart
rows: *forms
steps:
  - connect: *both
  - fault: {fail: disconnect}
  - {"${verb}": *both, expect: ANY_ERROR}
---
id: disconnect.local-status
title: The server tells the host that it has lost a participant
requirements: [disconnect.local-status]
nodes: *two
jobs: *apart
steps:
  - connect: *both
  - {by: "b:0", disconnect: *both, background: true, expect: {status: ANY_ERROR, upcall: {local_collective_status: {not: SUCCESS}}}}
  - sleep: 500ms
  - {by: "b:1", exit: 0}
---
id: disconnect.timeout
title: One that a node never enters fails when its time is up
requirements: [disconnect.timeout]
nodes: *two
jobs: *apart
steps:
  - connect: *both
  - by: a
    disconnect: {procs: *both, info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
---
id: disconnect.group
title: A group's name stands for its members
requirements: [disconnect.group]
jobs: *jobs
steps:
  - {group_construct: {grp: pair, procs: *both, info: {group_assign_context_id: true}}}
  - {connect: *both}
  - {by: "a:0", disconnect: [{nspace: pair, rank: wildcard}], background: true, expect: {elapsed: 500ms..30s}}
  - sleep: 1s
  - {by: b, disconnect: [{nspace: pair, rank: wildcard}]}
