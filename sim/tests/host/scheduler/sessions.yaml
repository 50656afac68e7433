# What the scheduler does with requests to control a session, where the documents leave a choice.

title: Only its user and root command a session
nodes: [{name: "n[1-3]"}]
users: [{name: al, uid: 1000}, {name: bo, uid: 1001}, {name: root, uid: 0}]
jobs:
  - {namespace: a, nodes: n1, user: al}
  - {namespace: b, nodes: n2, user: bo, session: 2}
  - {namespace: r, nodes: n1, user: root, session: 3}
allocations: [{id: theirs, session: 2, time_limit: 1h}]
steps:
  - {by: a, allocation_request: {directive: extend, info: {alloc_id: theirs, alloc_time: "1"}}, expect: NO_PERMISSIONS}
  - {by: a, allocation_request: {directive: extend, info: {requestor: "b:0", alloc_time: "1"}}, expect: NO_PERMISSIONS}
  - {by: r, allocation_request: {directive: extend, info: {alloc_id: theirs, alloc_time: "1"}}}
  - {by: a, allocation_request: {directive: new, info: {alloc_num_nodes: 1}}, expect: {values: {alloc_id: alloc-4}}}
  - {by: b, allocation_request: {directive: release, info: {alloc_id: alloc-4}}, expect: NO_PERMISSIONS}
  - {by: a, session_control: {sessionID: 2, info: {session_terminate: true}}, expect: NO_PERMISSIONS}
  - {by: a, job_control: {targets: "b:0", info: {job_ctrl_kill: true}}, expect: NO_PERMISSIONS}
  - {by: b, session_control: {sessionID: 4294967295, info: {session_terminate: true}}, expect: [SUCCESS, TERMINATED]}
  - sleep: 1s
  - {by: b, fence: {}, expect: TERMINATED}
  - {by: a, fence: {}}
---
title: Malformed session requests are refused
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - {by: "a:0", session_control: {sessionID: 2}, expect: NOT_SUPPORTED}
  - {by: "a:0", session_control: {sessionID: 7, info: {session_pause: true}}, expect: NOT_FOUND}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_pause: true, session_resume: true}}, expect: BAD_PARAM}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_signal: 999}}, expect: BAD_PARAM}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_extend: true}}, expect: BAD_PARAM}
  - {by: "a:0", session_control: {sessionID: 4294967295, info: {session_extend: true}}, expect: NOT_SUPPORTED}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_instantiate: true}}, expect: EXISTS}
  - {by: "a:0", session_control: {sessionID: 7, info: {session_instantiate: true}}, expect: BAD_PARAM}
  - by: "a:0"
    session_control: {sessionID: 7, info: {session_instantiate: true, session_app: {app: [{cmd: x}]}}}
    expect: NOT_SUPPORTED
  - {by: "a:0", session_control: {sessionID: 2, info: {session_complete: true}}, expect: RESOURCE_BUSY}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_restore: true}}, expect: NOT_FOUND}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_preempt: true, nspace: a}}, expect: NOT_FOUND}
---
title: A preempted job goes on only when it has its nodes back
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
steps:
  - {by: b, job_control: {info: {job_ctrl_preemptible: true}}}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_preempt: true}}, expect: {elapsed: 1s..2s}}
  - {by: "a:0", allocation_request: {directive: new, info: {alloc_node_list: n2, alloc_time: "10"}}}
  - {by: "a:0", session_control: {sessionID: 2, info: {session_resume: true}}}
  - parallel:
      b: [{by: b, fence: {procs: ["b:0", "a:1"]}}]
      a1: [{by: "a:1", fence: {procs: ["b:0", "a:1"]}, expect: {elapsed: 9s..11s}}]
      a0: [{by: "a:0", session_control: {sessionID: 2, info: {session_restore: true}}, expect: {elapsed: 9s..11s}}]
