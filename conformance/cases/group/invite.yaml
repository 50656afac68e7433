id: group.invited
title: The invited processes, and no others, get the invitation
requirements: [group.invited, group.invited-only]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0,2"]}, background: true}
  - {by: "a:2", c: {name: group_event_names, with: invited, proc: "a:0"}, expect: {values: {group_id: g}}}
  - {by: "a:1", await_event: {handler: invited, timeout: 400ms}, expect: TIMEOUT}
  - {by: "a:2", group_join_nb: {grp: g, leader: "a:0"}}
---
id: group.invited-late
title: An invitation waits for its handler
requirements: [group.invited-late]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-1"]}, background: true}
  - sleep: 500ms
  - {by: "a:1", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:1", await_event: {handler: invited, timeout: 3s}, expect: {values: {group_id: g}}}
  - {by: "a:1", group_join_nb: {grp: g, leader: "a:0"}}
---
id: group.invite-waits
title: An invitation waits for the last answer
requirements: [group.invite-waits, group.join-in-handler]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: blocking, verb: group_invite, procs: ["a:0-2"]}
  - {name: nb, verb: group_invite_nb, procs: ["a:0-2"]}
  - {name: leader-unlisted, verb: group_invite, procs: ["a:1-2"]}
steps:
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:0", "${verb}": {grp: g, procs: "${procs}"}, background: true, expect: {elapsed: 250ms..60s}}
  - {by: "a:2", await_event: {handler: invited, timeout: 3s}}
  - sleep: 500ms
  - {by: "a:2", group_join_nb: {grp: g, leader: "a:0"}}
---
id: group.invite-forms-group
title: The group that forms can be fenced and destructed
requirements: [group.invite-forms-group, group.invite-complete]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: one-node, nodes: node1}, {name: two-nodes, nodes: "node[1-2]"}]
steps:
  - by: "a:1-2"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:1-2", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-2"]}}
  - by: "a:1-2"
    await_event: {handler: complete, timeout: 3s}
    expect: {values: {group_membership: {members: ["a:0", "a:1", "a:2"]}}}
  - fence: {procs: [{nspace: g, rank: wildcard}]}
  - group_destruct: g
---
id: group.invite-own-handler
title: A leader's handler that ends the chain does not hide an acceptance from the library
note: "openpmix/openpmix#4059"
requirements: [group.invite-own-handler, group.invite-accepted, group.invite-complete]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: group_invite}, {name: nb, verb: group_invite_nb}]
steps:
  - by: "a:0"
    register_event_handler: {name: accepted, codes: [GROUP_INVITE_ACCEPTED], returns: EVENT_ACTION_COMPLETE}
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:1", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - {by: "a:0", "${verb}": {grp: g, procs: ["a:0-1"]}}
  - {by: "a:0", await_event: {handler: accepted, timeout: 3s}, expect: {values: {group_id: g}}}
  - {by: "a:1", await_event: {handler: complete, timeout: 3s}}
---
id: group.invite-declined
title: The leader hears of a refusal, and ends the invitation
requirements: [group.invite-declined, group.invite-waits]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    register_event_handler: {name: declined, codes: [GROUP_INVITE_DECLINED], returns: GROUP_CONSTRUCT_ABORT}
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0", opt: decline}}]}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-1"]}, expect: {status: ANY, unsupported: [NOT_SUPPORTED]}}
  - {by: "a:0", await_event: {handler: declined, timeout: 3s}, expect: {values: {group_id: g}}}
---
id: group.invite-all-or-nothing
title: One refusal aborts the group
requirements: [group.invite-all-or-nothing, group.invite-failed-declined]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0", register_event_handler: {name: failed, codes: [GROUP_INVITE_FAILED]}}
  - {by: "a:1-2", register_event_handler: {name: abort, codes: [GROUP_CONSTRUCT_ABORT]}}
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - by: "a:2"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0", opt: decline}}]}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-2"]}, expect: GROUP_CONSTRUCT_ABORT}
  - {by: "a:0", c: {name: group_event_names, with: failed, proc: "a:2"}}
  - {by: "a:1-2", await_event: {handler: abort, timeout: 3s}}
  - {by: "a:0", group_destruct: g, expect: ANY_ERROR}
---
id: group.invite-optional
title: An optional invitation goes on without those who refuse
requirements: [group.invite-optional]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - by: "a:2"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0", opt: decline}}]}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-2"], info: {group_optional: true}}
    expect: [SUCCESS, PARTIAL_SUCCESS]
  - by: "a:1"
    await_event: {handler: complete, timeout: 3s}
    expect: {values: {group_membership: {members: ["a:0", "a:1"]}}}
---
id: group.invite-optional-lost
title: An optional invitation goes on without a lost process
requirements: [group.invite-optional-lost]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-2"], info: {group_optional: true}}
    background: true
    expect: {status: [SUCCESS, PARTIAL_SUCCESS], unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - by: "a:1"
    await_event: {handler: complete, timeout: 3s}
    expect: {values: {group_membership: {members: ["a:0", "a:1"]}}, unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.invite-failed
title: The leader hears of a process that is lost before it answers
requirements: [group.invite-failed]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    register_event_handler: {name: failed, codes: [GROUP_INVITE_FAILED], returns: GROUP_CONSTRUCT_ABORT}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-1"]}
    background: true
    expect: {status: ANY, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - {by: "a:1", exit: 0}
  - by: "a:0"
    c: {name: group_event_names, with: failed, proc: "a:1"}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.invite-timeout
title: A process that does not answer in time has failed
requirements: [group.invite-timeout, support.directive-required]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-1"], info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
---
id: group.invite-context-id
title: The context id comes with the completion
requirements: [group.invite-context-id]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}, required: [group_assign_context_id]}}
  - by: "a:1"
    await_event: {handler: complete, timeout: 3s}
    note: The manual lets the group form without an id where the host assigns none, and does not except a required directive.
    expect: {values: {group_context_id: {type: size}}, unsupported: [SUCCESS]}
---
id: group.invite-without-context-id
title: The group forms though the host assigns no context id
requirements: [group.invite-without-context-id]
jobs: [{namespace: a, ranks: 2}]
host: {without: [group, job_control]}
steps:
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
    expect: {missing: [group_context_id]}
---
id: group.invite-notify
title: Members hear of one that is lost later
requirements: [group.invite-notify, support.directive-required]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0-1", register_event_handler: {name: failed, codes: [GROUP_MEMBER_FAILED]}}
  - by: "a:1-2"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-2"], info: {group_notify_termination: true}, required: [group_notify_termination]}}
  - sleep: 500ms
  - {by: "a:2", exit: 0}
  - by: "a:0-1"
    c: {name: group_event_names, with: failed, proc: "a:2"}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.invite-data
title: Members of two jobs read each other's data
requirements: [group.invite-data]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - put: {key: k, value: "${namespace}"}
  - commit: {}
  - {by: "b:1", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - by: "b:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0", "b:1"]}}
  - {by: "b:1", await_event: {handler: complete, timeout: 3s}}
  - {by: "a:0", get: {key: k, proc: "b:1"}, expect: {value: b}}
  - {by: "b:1", get: {key: k, proc: "a:0"}, expect: {value: a}}
  - {by: "a:0", get: {key: PMIX_JOB_SIZE, proc: "b:*"}, expect: {value: 2}}
---
id: group.invite-data-local
title: What members put is in each member's own store
requirements: [group.invite-data-local]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: "${rank}"}
  - {by: "a:1", register_event_handler: {name: complete, codes: [GROUP_CONSTRUCT_COMPLETE]}}
  - by: "a:1"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-1"]}}
  - {by: "a:1", await_event: {handler: complete, timeout: 3s}}
  - {get: {key: k, proc: "a:${next}", info: {optional: true}}, expect: {value: "${next}"}}
