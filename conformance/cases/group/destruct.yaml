id: group.destruct-waits
title: A destruct waits for the last member
requirements: [group.destruct-waits]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: blocking, verb: group_destruct}, {name: nb, verb: group_destruct_nb}]
steps:
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true}}
  - {by: "a:0-1", "${verb}": g, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:2", group_destruct: g}
---
id: group.destruct-across-nodes
title: A destruct waits for a member on another node
requirements: [group.destruct-across-nodes, group.destruct-waits]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - {by: "a:0", group_destruct: g, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", group_destruct: g}
---
id: group.destruct-releases
title: A name can be used again, for other members
requirements: [group.destruct-releases]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - {by: "a:0-1", group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}}
  - {by: "a:0-1", group_destruct: g}
  - {by: "a:1-2", group_construct: {grp: g, procs: ["a:1-2"], info: {group_assign_context_id: true}}}
  - {by: "a:1-2", group_destruct: g}
---
id: group.destruct-answered-later
title: The host may answer a destruct within one node through its callback
requirements: [group.upcall, group.destruct-waits]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 3
    steps:
      - group_construct: {grp: "g${i}", procs: ["a:0-1"], info: {group_assign_context_id: true}}
      - group_destruct: {grp: "g${i}", info: {pmixsim.answer_later: x}}
---
id: group.destruct-simultaneous
title: Two destructs over the same processes are kept apart
requirements: [group.destruct-simultaneous]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - group_construct: {grp: h, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - c: {name: group_calls_overlap, with: [destruct, destruct]}
---
id: group.destruct-beside-fence
title: A destruct is not matched with a fence
requirements: [group.destruct-beside-fence]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - c: {name: group_calls_overlap, with: [destruct, fence]}
---
id: group.destruct-timeout
title: A destruct that a node never enters fails when its time is up
requirements: [group.destruct-timeout]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - by: "a:0"
    group_destruct: {grp: g, info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
---
id: group.leave-event
title: The other members hear who has left
requirements: [group.leave-event, group.leave-local]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: blocking, verb: group_leave, nodes: node1}
  - {name: nb, verb: group_leave_nb, nodes: node1}
  - {name: two-nodes, verb: group_leave, nodes: "node[1-2]"}
steps:
  - {by: "a:0-1", register_event_handler: {name: left, codes: [GROUP_LEFT]}}
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true}}
  - {by: "a:2", "${verb}": g}
  - {by: "a:0-1", c: {name: group_event_names, with: left, proc: "a:2"}}
---
id: group.leave-range
title: Outsiders do not hear of a leave
requirements: [group.leave-range]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", register_event_handler: {name: left, codes: [GROUP_LEFT]}}
  - {by: "a:0-1", group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}}
  - {by: "a:1", group_leave: g}
  - {by: "a:2", await_event: {handler: left, timeout: 400ms}, expect: TIMEOUT}
---
id: group.leave-forgets
title: A process that has left cannot use the group
requirements: [group.leave-forgets]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - {by: "a:1", group_leave: g}
  - {by: "a:1", group_destruct: g, expect: ANY_ERROR}
---
id: group.leave-shrinks
title: The remaining members go on alone
requirements: [group.leave-shrinks]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - {by: "a:0-1", register_event_handler: {name: left, codes: [GROUP_LEFT]}}
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true}}
  - {by: "a:2", group_leave: g}
  - {by: "a:0-1", await_event: {handler: left, timeout: 3s}}
  - {by: "a:0-1", group_destruct: g}
---
id: group.leave-during-destruct
title: A destruct does not wait for a member that leaves
requirements: [group.leave-during-destruct]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true}}
  - {by: "a:0-1", group_destruct: g, background: true}
  - sleep: 500ms
  - {by: "a:2", group_leave: g}
---
id: group.leave-during-fence
title: A leave completes a fault-tolerant fence, and fails any other
requirements: [group.leave-during-fence]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: tolerant, nodes: node1, tolerant: true, want: SUCCESS}
  - {name: tolerant-two-nodes, nodes: "node[1-2]", tolerant: true, want: SUCCESS}
  - {name: strict, nodes: node1, tolerant: false, want: ANY_ERROR}
  - {name: strict-two-nodes, nodes: "node[1-2]", tolerant: false, want: ANY_ERROR}
steps:
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true}}
  - by: "a:0-1"
    fence: {procs: [{nspace: g, rank: wildcard}], info: {group_ft_collective: "${tolerant}"}}
    background: true
    expect: {status: "${want}", elapsed: 250ms..60s}
  - sleep: 500ms
  - {by: "a:2", group_leave: g}
