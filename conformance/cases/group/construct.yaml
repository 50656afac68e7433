id: group.construct-waits
title: A construct waits for the last of its members
requirements: [group.construct-waits]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: blocking, verb: group_construct}, {name: nb, verb: group_construct_nb}]
steps:
  - {by: "a:0-1", "${verb}": {grp: g, procs: ["a:0-2"]}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:2", group_construct: {grp: g, procs: ["a:0-2"]}}
---
id: group.construct-across-nodes
title: A construct waits for a member on another node
requirements: [group.construct-across-nodes, group.construct-waits]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: listed, procs: ["a:0-3"]}, {name: wildcard, procs: ["a:*"]}]
steps:
  - by: "a:0-2"
    group_construct: {grp: g, procs: "${procs}"}
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 500ms
  - {by: "a:3", group_construct: {grp: g, procs: "${procs}"}}
---
id: group.construct-subset
title: Processes that are not named need not call
requirements: [group.construct-subset]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - {by: "a:1-2", group_construct: {grp: g, procs: ["a:1-2"]}}
---
id: group.construct-namespaces
title: Members of two jobs learn of each other's job
requirements: [group.construct-namespaces, group.job-data]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: g, procs: ["a:*", "b:*"]}
  - {by: a, get: {key: PMIX_JOB_SIZE, proc: "b:*"}, expect: {value: 3}}
  - {by: b, get: {key: PMIX_JOB_SIZE, proc: "a:*"}, expect: {value: 2}}
---
id: group.construct-any-order
title: Members may list each other in different orders
requirements: [group.construct-any-order]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - {by: "a:0", group_construct: {grp: g, procs: ["a:0", "a:1"]}, background: true}
  - {by: "a:1", group_construct: {grp: g, procs: ["a:1", "a:0"]}}
---
id: group.construct-simultaneous
title: Two constructs over the same processes are kept apart
requirements: [group.construct-simultaneous]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: trial, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - c: {name: group_calls_overlap, with: [construct, construct]}
---
id: group.construct-beside-fence
title: A construct is not matched with a fence
requirements: [group.construct-beside-fence]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: trial, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - c: {name: group_calls_overlap, with: [construct, fence]}
---
id: group.construct-from-group
title: A group can be named among the members of another
requirements: [group.construct-from-group]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0-1", group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}}
  - by: "a:0-1"
    group_construct: {grp: h, procs: [{nspace: g, rank: wildcard}, "a:2"], info: {group_assign_context_id: true}}
    background: true
  - {by: "a:2", group_construct: {grp: h, procs: ["a:0-2"], info: {group_assign_context_id: true}}}
---
id: group.construct-not-a-member
title: A caller that leaves itself out is refused
requirements: [group.construct-not-a-member]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:1-2"], info: {group_assign_context_id: true}}
    expect: ANY_ERROR
---
id: group.construct-membership
title: Results that give the members give the right ones
requirements: [group.construct-membership]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - by: "a:0,2"
    c: {name: group_reported_members, with: {proc: ["a:0", "a:2"]}}
    expect: {value: {any_of: [{members: ["a:0", "a:2"]}, none]}}
---
id: group.construct-no-results
title: The results may be left out
requirements: [group.construct-no-results]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: group_without_results
---
id: group.construct-id-directive
title: The name may come as a directive
requirements: [group.construct-id-directive]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {procs: ["a:0-1"], info: {group_id: g}}
    note: The same page also gives BAD_PARAM for a NULL name.
    expect: {unsupported: [BAD_PARAM, NOT_SUPPORTED], library_may_decline: true}
  - group_destruct: g
---
id: group.name-length
title: A name may have 255 characters
requirements: [group.name-length]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: &long nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, procs: ["a:0-1"]}
  - group_destruct: {grp: *long}
---
id: group.context-id
title: All members get the same context id
requirements: [group.context-id, group.local-context-id]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
    expect: {values: {group_context_id: {type: size}}}
    save: {id: values.group_context_id}
  - put: {key: id, value: "${id}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {get: {key: id, proc: "a:${next}"}, expect: {value: "${id}"}}
---
id: group.context-id-unique
title: Groups with different members get different context ids
requirements: [group.context-id-unique]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
    save: {id: values.group_context_id}
  - by: "a:2"
    group_construct: {grp: h, procs: ["a:1-2"], info: {group_assign_context_id: true}}
    background: true
  - by: "a:1"
    group_construct: {grp: h, procs: ["a:1-2"], info: {group_assign_context_id: true}}
    expect: {values: {group_context_id: {not: "${id}"}}}
---
id: group.context-id-range
title: A global context id differs from that of another session
requirements: [group.context-id-range]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1, session: 2}]
steps:
  - by: a
    group_construct: {grp: g, procs: ["a:0"], info: &global {group_assign_context_id: true, range: global}}
    save: {id: values.group_context_id}
  - {by: a, put: {key: id, value: "${id}"}}
  - {by: a, commit: {}}
  - {by: b, get: {key: id, proc: "a:0"}, save: {id: value}}
  - by: b
    group_construct: {grp: h, procs: ["b:0"], info: *global}
    expect: {values: {group_context_id: {not: "${id}"}}}
---
id: group.context-id-event
title: An event that tells of the context id names the group
requirements: [group.context-id-event]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: assigned, codes: [GROUP_CONTEXT_ID_ASSIGNED]}
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - {await_event: {handler: assigned, timeout: 1s}, expect: {status: [SUCCESS, TIMEOUT], values: {group_id: g}}}
---
id: group.membership-update
title: An event that tells of the membership gives the final one
requirements: [group.membership-update]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {name: update, codes: [GROUP_MEMBERSHIP_UPDATE]}
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - await_event: {handler: update, timeout: 1s}
    expect: {status: [SUCCESS, TIMEOUT], values: {group_membership: {members: ["a:0", "a:1"]}}}
---
id: group.local-only
title: A group within one node can say so
requirements: [group.local-only]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_local_only: true}}
  - group_destruct: g
---
id: group.bootstrap
title: Leaders that know only their number form a group
requirements: [group.bootstrap]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:0"], info: {group_bootstrap: 2}, required: [group_bootstrap]}
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 500ms
  - {by: "a:1", group_construct: {grp: g, procs: ["a:1"], info: {group_bootstrap: 2}, required: [group_bootstrap]}}
  - by: "a:0"
    fence: {procs: [{nspace: g, rank: wildcard}]}
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 500ms
  - {by: "a:1", fence: {procs: [{nspace: g, rank: wildcard}]}}
---
id: group.add-members
title: A construct waits for the members that its leaders add
requirements: [group.add-members]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows:
  - {name: collective, procs: ["a:0", "a:2"], info: {group_add_members: ["a:${next}"]}}
  - {name: bootstrap, procs: ["a:${rank}"], info: {group_add_members: ["a:${next}"], group_bootstrap: 2}}
steps:
  - group_construct: {grp: trial, procs: ["a:0-3"], info: {group_assign_context_id: true}}
    note: A host without groups declines here.
  - by: "a:0,2"
    group_construct: {grp: g, procs: "${procs}", info: "${info}"}
    background: true
    expect: {elapsed: 250ms..60s}
  - {by: "a:1", group_construct: g, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:3", group_construct: g}
  - group_destruct: g
---
id: group.membership-order
title: The members can be put in any order
requirements: [group.membership-order]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_final_membership_order: ["a:2", "a:0", "a:1"]}}
    expect: {values: {group_membership: ["a:2", "a:0", "a:1"]}}
---
id: group.construct-timeout
title: A construct that a node never enters fails when its time is up
requirements: [group.construct-timeout]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:0-1"], info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
---
id: group.no-leave-in-construct
title: A group under construction cannot be left
requirements: [group.no-leave-in-construct]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: group_leave_in_construct}
  - {by: "a:1", group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}}
---
id: group.construct-timeout-two-callers
title: A construct that a node never enters fails for each caller of the other
requirements: [group.construct-timeout]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:0-3"], info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
