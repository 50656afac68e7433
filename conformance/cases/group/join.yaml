id: group.join-waits
title: An acceptance waits for the group, and learns its members
requirements: [group.join-waits, group.join-results]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: blocking, verb: group_join}, {name: nb, verb: group_join_nb}]
steps:
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-2"]}, background: true}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - {by: "a:1", "${verb}": {grp: g, leader: "a:0"}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - by: "a:2"
    group_join_nb: {grp: g, leader: "a:0"}
    expect: {values: {group_membership: {members: ["a:0", "a:1", "a:2"]}}}
---
id: group.join-results-named
title: An acceptance learns the group's name, and gets no data
requirements: [group.join-results-named]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: v}
  - {by: "a:1", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-1"]}, background: true}
  - {by: "a:1", await_event: {handler: invited, timeout: 3s}}
  - by: "a:1"
    group_join: {grp: g, leader: "a:0"}
    expect: {values: {group_id: g}, missing: [group_endpt_data, proc_info_array]}
---
id: group.join-decline-returns
title: An answer that has no outcome to wait for completes at once
requirements: [group.join-decline-returns]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: decline, answer: {grp: g, leader: "a:0", opt: decline}}, {name: no-leader, answer: {grp: g}}]
steps:
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-2"], info: {group_optional: true}}
    background: true
    expect: {status: [ANY, DEADLOCK], unsupported: [NOT_SUPPORTED]}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - {by: "a:1", group_join: "${answer}", expect: {missing: [group_membership]}}
  - {by: "a:2", group_join: {grp: g, leader: "a:0"}, expect: ANY}
---
id: group.join-timeout
title: An acceptance gives up when its time is up
requirements: [group.join-timeout, support.directive-required]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-2"]}, background: true, expect: ANY}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - by: "a:1"
    group_join: {grp: g, leader: "a:0", info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
  - {by: "a:2", group_join: {grp: g, leader: "a:0"}, expect: ANY}
---
id: group.invite-leader-aborts
title: The leader's handler can abort the group
requirements: [group.invite-leader-aborts, group.join-aborted]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    register_event_handler: {name: accepted, codes: [GROUP_INVITE_ACCEPTED], returns: GROUP_CONSTRUCT_ABORT}
  - {by: "a:1", register_event_handler: {name: abort, codes: [GROUP_CONSTRUCT_ABORT]}}
  - {by: "a:1", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-1"]}, background: true, expect: ANY_ERROR}
  - {by: "a:1", await_event: {handler: invited, timeout: 3s}}
  - by: "a:1"
    group_join: {grp: g, leader: "a:0"}
    expect: {status: GROUP_CONSTRUCT_ABORT, profiles: {standard: ANY_ERROR}}
  - {by: "a:1", await_event: {handler: abort, timeout: 3s}}
---
id: group.invite-abort-event
title: The leader can abort the group with an event of its own
requirements: [group.invite-abort-event]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0"
    register_event_handler: {name: accepted, codes: [GROUP_INVITE_ACCEPTED], steps: [{notify_event_nb: {status: GROUP_CONSTRUCT_ABORT, info: {group_id: g}}}]}
  - {by: "a:1", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:0-2"]}, background: true, expect: ANY_ERROR}
  - {by: "a:1", await_event: {handler: invited, timeout: 3s}}
  - {by: "a:1", group_join: {grp: g, leader: "a:0"}, expect: ANY_ERROR}
---
id: group.invite-leader-failed
title: The invited processes hear of a lost leader
requirements: [group.invite-leader-failed]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:1-2", register_event_handler: {name: lost, codes: [GROUP_LEADER_FAILED]}}
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-3"]}
    background: true
    expect: {status: TERMINATED, unsupported: [NOT_SUPPORTED]}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - by: "a:1-2"
    group_join: {grp: g, leader: "a:0"}
    background: true
    expect: {status: ANY, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - fault: {kill: "a:0"}
  - by: "a:1-2"
    await_event: {handler: lost, timeout: 3s}
    expect: {values: {group_id: g}, unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.join-leader-lost
title: An acceptance does not outwait a lost leader
requirements: [group.join-leader-lost]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-3"]}
    background: true
    expect: {status: TERMINATED, unsupported: [NOT_SUPPORTED]}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - by: "a:1-2"
    group_join: {grp: g, leader: "a:0"}
    background: true
    expect: {status: GROUP_LEADER_FAILED, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - fault: {kill: "a:0"}
---
id: group.invite-leader-selected
title: One of them can take over
requirements: [group.invite-leader-selected]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: "a:1"
    register_event_handler: {name: lost, codes: [GROUP_LEADER_FAILED], results: {PMIX_GROUP_LEADER: true}}
  - {by: "a:1-2", register_event_handler: {name: selected, codes: [GROUP_LEADER_SELECTED]}}
  - by: "a:1-2"
    register_event_handler: {name: invited, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-3"]}
    background: true
    expect: {status: TERMINATED, unsupported: [NOT_SUPPORTED]}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - sleep: 500ms
  - fault: {kill: "a:0"}
  - by: "a:2"
    c: {name: group_event_names, with: selected, proc: "a:1"}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.invite-no-leader
title: They are told if nobody takes over
requirements: [group.invite-no-leader]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:1-2", register_event_handler: {name: lost, codes: [GROUP_LEADER_FAILED]}}
  - {by: "a:1-2", register_event_handler: {name: selected, codes: [GROUP_LEADER_SELECTED]}}
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-3"]}
    background: true
    expect: {status: TERMINATED, unsupported: [NOT_SUPPORTED]}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - by: "a:1-2"
    group_join: {grp: g, leader: "a:0"}
    background: true
    expect: {status: ANY, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - fault: {kill: "a:0"}
  - by: "a:1-2"
    await_event: {handler: selected, timeout: 3s}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
---
id: group.invite-member-aborts
title: One of them can abort the group
requirements: [group.invite-member-aborts]
jobs: [{namespace: a, ranks: 4}]
steps:
  - by: "a:1"
    register_event_handler: {name: lost, codes: [GROUP_LEADER_FAILED], returns: GROUP_CONSTRUCT_ABORT}
  - {by: "a:2", register_event_handler: {name: abort, codes: [GROUP_CONSTRUCT_ABORT]}}
  - {by: "a:1-2", register_event_handler: {name: invited, codes: [GROUP_INVITED]}}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:0-3"]}
    background: true
    expect: {status: TERMINATED, unsupported: [NOT_SUPPORTED]}
  - {by: "a:1-2", await_event: {handler: invited, timeout: 3s}}
  - by: "a:1-2"
    group_join: {grp: g, leader: "a:0"}
    background: true
    expect: {status: ANY_ERROR, unsupported: [TERMINATED, NOT_SUPPORTED]}
  - sleep: 500ms
  - fault: {kill: "a:0"}
  - by: "a:2"
    await_event: {handler: abort, timeout: 3s}
    expect: {unsupported: [TERMINATED, NOT_SUPPORTED]}
