# What the simulator does with invitations to a group, where the documents leave a choice.

title: A join ends when its process is cut off
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:2", register_event_handler: {name: i, codes: [GROUP_INVITED]}}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:*"]}, background: true, expect: GROUP_CONSTRUCT_ABORT}
  - sleep: 1s
  - {by: "a:2", group_join: {grp: g, leader: "a:0"}, background: true, expect: UNREACH}
  - sleep: 1s
  - fault: {disconnect: "a:2"}
---
title: An invitation can be repeated and a late answer fails
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {name: i, codes: [GROUP_INVITED]}}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:1"], info: {timeout: 2}}
    expect: {status: GROUP_CONSTRUCT_ABORT, elapsed: 2s..2001ms}
  - {by: "a:1", group_join: {grp: g, leader: "a:0"}, expect: [GROUP_INVITE_FAILED, GROUP_CONSTRUCT_ABORT]}
  - sleep: 1s
  - {by: "a:1", group_join: {grp: g, leader: "a:0"}, expect: GROUP_CONSTRUCT_ABORT}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:1"], info: {group_assign_context_id: true}}, background: true}
  - sleep: 1s
  - by: "a:1"
    group_join: {grp: g, leader: "a:0"}
    expect: {values: {group_membership: ["a:0", "a:1"], group_context_id: 1}}
  - {query_info: {keys: [query_group_names]}, expect: {values: {query_group_names: [g]}}}
---
title: An invitation refuses what names nobody
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    register_event_handler: {name: i, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - {by: "a:0", group_invite: g, expect: BAD_PARAM}
  - {by: "a:0", group_invite: {grp: g, procs: [{nspace: x, rank: wildcard}]}, expect: NOT_FOUND}
  - {by: "a:0", group_invite: {grp: g, procs: [{nspace: x, rank: 0}]}, expect: GROUP_CONSTRUCT_ABORT}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:1"], info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
  - {by: "a:0", group_join: {grp: g, info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
  - {by: "a:0", group_invite: {grp: alone, procs: ["a:0"]}}
  - by: "a:0"
    group_invite: {grp: g, procs: ["a:*", {nspace: x, rank: 0}], info: {group_ft_collective: true}}
    expect: {values: {group_membership: ["a:0", "a:1"]}}
---
title: An abort that misses the leader still ends its invitation
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:1"
    register_event_handler: {name: i, codes: [GROUP_INVITED], steps: [{group_join_nb: {grp: g, leader: "a:0"}}]}
  - by: "a:0"
    register_event_handler:
      codes: [GROUP_INVITE_ACCEPTED]
      steps: [{notify_event_nb: {status: GROUP_CONSTRUCT_ABORT, info: {event_custom_range: ["a:1"]}}}]
  - {by: "a:0", group_invite: {grp: g, procs: ["a:*"]}, expect: GROUP_CONSTRUCT_ABORT}
