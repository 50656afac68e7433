id: group.construct-lost
title: A construct fails when a process that it waits for is lost
requirements: [group.construct-lost, group.local-status]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - by: "a:0-2"
    group_construct: {grp: g, procs: ["a:0-3"], info: {group_assign_context_id: true}}
    background: true
    expect: {status: [ANY_ERROR, TERMINATED], unsupported: [NOT_SUPPORTED]}
  - sleep: 500ms
  - {by: "a:3", exit: 0}
---
id: group.construct-optional
title: An optional construct goes on without a lost process
requirements: [group.construct-optional]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true, group_optional: true}}
    background: true
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: [TERMINATED, NOT_SUPPORTED], profiles: {standard: {status: PARTIAL_SUCCESS, values: {group_membership: {members: ["a:0", "a:1"]}}, unsupported: [TERMINATED, NOT_SUPPORTED]}}}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - {by: "a:0-1", group_destruct: g, expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}}
---
id: group.construct-optional-quiet
title: An optional construct raises no event about a loss
requirements: [group.construct-optional-quiet, group.construct-optional]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0-1", register_event_handler: {name: failed, codes: [GROUP_MEMBER_FAILED]}}
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true, group_optional: true}}
    background: true
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - by: "a:0-1"
    await_event: {handler: failed, timeout: 400ms}
    expect: {status: ANY, profiles: {standard: [TIMEOUT, TERMINATED]}}
---
id: group.construct-optional-complete
title: An optional construct that all enter is a plain success
requirements: [group.construct-optional-complete]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true, group_optional: true}}
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 500ms
  - by: "a:1"
    group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true, group_optional: true}}
---
id: group.construct-optional-timeout
title: An optional construct goes on without a process that never calls
requirements: [group.construct-optional-timeout]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true, group_optional: true, timeout: 1}, required: [timeout]}
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: [TERMINATED, NOT_SUPPORTED]}
  - {by: "a:0-1", group_destruct: g}
---
id: group.construct-fault-tolerant
title: A fault-tolerant construct completes on the survivors
note: Without NOTIFY_TERMINATION the Standard also lets the construct end in an error, so it promises no group.
requirements: [group.construct-fault-tolerant]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: trial, procs: ["a:0-2"], info: {group_assign_context_id: true}}
    note: A host without groups declines here.
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true, group_ft_collective: true}}
    background: true
    expect:
      status: [SUCCESS, PARTIAL_SUCCESS]
      unsupported: [TERMINATED, NOT_SUPPORTED]
      profiles: &either {standard: {status: [SUCCESS, PARTIAL_SUCCESS, ANY_ERROR], unsupported: [TERMINATED, NOT_SUPPORTED]}}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - {by: "a:0-1", group_destruct: g, expect: {unsupported: [TERMINATED, NOT_SUPPORTED], profiles: *either}}
---
id: group.construct-member-failed
title: Without a leader, everyone hears of a lost process
requirements: [group.construct-member-failed]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0-1", register_event_handler: {name: failed, codes: [GROUP_MEMBER_FAILED]}}
  - by: "a:0-1"
    group_construct: {grp: g, procs: ["a:0-2"], info: &tolerant {group_assign_context_id: true, group_ft_collective: true, group_notify_termination: true}}
    background: true
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - by: "a:0-1"
    c: {name: group_event_names, with: failed, proc: "a:2"}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.construct-leader-told
title: A leader alone hears of a lost process
requirements: [group.construct-leader-told]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0-1", register_event_handler: {name: failed, codes: [GROUP_MEMBER_FAILED]}}
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:0-2"], info: {<<: *tolerant, group_leader: true}}
    background: true
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: [TERMINATED, NOT_SUPPORTED]}
  - by: "a:1"
    group_construct: {grp: g, procs: ["a:0-2"], info: *tolerant}
    background: true
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - by: "a:0"
    c: {name: group_event_names, with: failed, proc: "a:2"}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
  - {by: "a:1", await_event: {handler: failed, timeout: 400ms}, expect: [TIMEOUT, TERMINATED]}
---
id: group.construct-leader-failed
title: When the leader is lost, another can take over
requirements: [group.construct-leader-failed, group.construct-leader-selected]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:1"
    register_event_handler: {name: lost, codes: [GROUP_LEADER_FAILED], results: {PMIX_GROUP_LEADER: true}}
  - {by: "a:2", register_event_handler: {name: lost, codes: [GROUP_LEADER_FAILED]}}
  - {by: "a:1-2", register_event_handler: {name: selected, codes: [GROUP_LEADER_SELECTED]}}
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:0-2"], info: {<<: *tolerant, group_leader: true}}
    background: true
    expect: TERMINATED
  - by: "a:1"
    group_construct: {grp: g, procs: ["a:0-2"], info: *tolerant}
    background: true
    expect: {status: ANY, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - fault: {kill: "a:0"}
  - sleep: 500ms
  - by: "a:2"
    group_construct: {grp: g, procs: ["a:0-2"], info: *tolerant}
    expect: {status: ANY, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - by: "a:1-2"
    await_event: {handler: lost, timeout: 3s}
    expect: {values: {group_id: g}, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - by: "a:1-2"
    c: {name: group_event_names, with: selected, proc: "a:1"}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.construct-abort
title: One handler's abort ends the construct for all
requirements: [group.construct-abort]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - by: "a:2"
    register_event_handler: {name: lost, codes: [GROUP_LEADER_FAILED], returns: GROUP_CONSTRUCT_ABORT}
  - by: "a:0"
    group_construct: {grp: g, procs: ["a:0-3"], info: {<<: *tolerant, group_leader: true}}
    background: true
    expect: TERMINATED
  - by: "a:1-2"
    group_construct: {grp: g, procs: ["a:0-3"], info: *tolerant}
    background: true
    expect: {status: GROUP_CONSTRUCT_ABORT, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - fault: {kill: "a:0"}
  - sleep: 500ms
  - by: "a:3"
    group_construct: {grp: g, procs: ["a:0-3"], info: *tolerant}
    expect: {status: [ANY_ERROR, DEADLOCK], unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.destruct-lost
title: A destruct fails when a member is lost
requirements: [group.destruct-lost]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true}}
  - {by: "a:0-1", group_destruct: g, background: true, expect: [ANY_ERROR, TERMINATED]}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
---
id: group.destruct-notify
title: With notification, an event takes the place of the error
requirements: [group.destruct-notify]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - {by: "a:0-1", register_event_handler: {name: failed, codes: [GROUP_MEMBER_FAILED]}}
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true, group_notify_termination: true}}
  - {by: "a:0-1", group_destruct: g, background: true, expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - by: "a:0-1"
    c: {name: group_event_names, with: failed, proc: "a:2"}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.destruct-notify-override
title: The destruct's own directive decides
requirements: [group.destruct-notify-override]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: on, before: false, now: true, want: SUCCESS}
  - {name: off, before: true, now: false, want: ANY_ERROR}
steps:
  - group_construct: {grp: g, procs: ["a:0-2"], info: {group_assign_context_id: true, group_notify_termination: "${before}"}}
  - by: "a:0-1"
    group_destruct: {grp: g, info: {group_notify_termination: "${now}"}}
    background: true
    expect: {status: "${want}", unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
