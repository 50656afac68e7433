id: session.pause
title: PMIX_SESSION_PAUSE pauses every job of the session
requirements: [session.pause, session.resume]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
  - {namespace: d, ranks: 1, nodes: n1}
rows:
  - {name: b}
  - {name: c}
steps:
  - by: a
    session_control: {sessionID: 2, info: {session_pause: true}}
  - sleep: 300ms
  - parallel:
      paused:
        - {by: "${name}:0", fence: {procs: ["${name}:0", "d:0"]}}
      waiting:
        - {by: "d:0", fence: {procs: ["${name}:0", "d:0"]}, expect: {elapsed: 700ms..}}
      releasing:
        - sleep: 1s
        - by: a
          session_control: {sessionID: 2, info: {session_resume: true}}
---
id: session.signal
title: PMIX_SESSION_SIGNAL goes to every process of the session, and to no other
requirements: [session.signal]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
steps:
  - by: a
    session_control: {sessionID: 2, info: {session_signal: 15}}
  - by: [b, c]
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
  - {by: a, initialized: {}}
---
id: session.terminate
title: PMIX_SESSION_TERMINATE ends the session's jobs and recovers its resources
requirements: [session.terminate]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
steps:
  - by: a
    session_control: {sessionID: 2, info: {session_terminate: true}}
  - by: [b, c]
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
  - by: a
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, timeout: 2}}
---
id: session.all
title: UINT32_MAX stands for every session under the caller's control
requirements: [session.all]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
steps:
  - by: a
    session_control: {sessionID: 4294967295, info: {session_signal: 15}}
    expect: [SUCCESS, TERMINATED]
  - by: [a, b, c]
    initialized: {}
    retry: {while: SUCCESS, every: 50ms, for: 2s}
    expect: TERMINATED
---
id: session.preempt
title: PMIX_SESSION_PREEMPT stops the jobs that PMIX_NSPACE names, or all, and recovers their resources
requirements: [session.preempt, session.restore]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
  - {namespace: d, ranks: 1, nodes: n1}
steps:
  - by: a
    session_control: {sessionID: 2, info: {session_preempt: true}}
  - by: a
    allocation_request: {directive: new, info: {alloc_num_nodes: 2, timeout: 2}}
    save: {id: values.alloc_id}
  - by: a
    allocation_request: {directive: release, info: {alloc_id: "${id}"}}
  - sleep: 300ms
  - parallel:
      paused:
        - {by: "b:0", fence: {procs: ["b:0", "d:0"]}}
      waiting:
        - {by: "d:0", fence: {procs: ["b:0", "d:0"]}, expect: {elapsed: 700ms..}}
      releasing:
        - sleep: 1s
        - by: a
          session_control: {sessionID: 2, info: {session_restore: true}}
---
id: session.preempt-one
title: PMIX_NSPACE narrows a preemption to one job
requirements: [session.preempt, session.restore]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
  - {namespace: d, ranks: 1, nodes: n1}
steps:
  - by: a
    session_control: {sessionID: 2, info: {session_preempt: true, nspace: b}}
  - {by: c, fence: {}}
  - sleep: 300ms
  - parallel:
      paused:
        - {by: "b:0", fence: {procs: ["b:0", "d:0"]}}
      waiting:
        - {by: "d:0", fence: {procs: ["b:0", "d:0"]}, expect: {elapsed: 700ms..}}
      releasing:
        - sleep: 1s
        - by: a
          session_control: {sessionID: 2, info: {session_restore: true, nspace: b}}
---
id: session.extend
title: PMIX_SESSION_EXTEND adds time or resources
requirements: [session.extend]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
allocations: [{id: theirs, session: 2}]
steps:
  - by: a
    session_control: {sessionID: 2, info: {session_extend: true, alloc_num_nodes: 1}}
  - by: b
    query_info: {keys: [query_allocation], qualifiers: {alloc_id: theirs, query_refresh_cache: true}}
    expect: {values: {query_allocation: {count: 2}}}
---
id: session.instantiate
title: PMIX_SESSION_INSTANTIATE makes the session, with its PMIX_SESSION_RESOURCES
requirements: [session.instantiate, session.complete]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
steps:
  - by: a
    session_control: {sessionID: 9, info: {session_instantiate: true, session_resources: {alloc_node_list: n3}}}
  - by: a
    query_info: {keys: [query_available_slots], qualifiers: {session_id: 9, query_refresh_cache: true}}
    expect: {values: {query_available_slots: {between: [1, 16]}}}
  - by: a
    session_control: {sessionID: 9, info: {session_complete: true}}
  - by: a
    allocation_request: {directive: new, info: {alloc_node_list: n3, timeout: 2}}
---
id: session.job-needs-app
title: PMIX_SESSION_JOB without PMIX_SESSION_APP is an error
requirements: [session.job-needs-app]
nodes: [{name: "n[1-3]"}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
  - {namespace: c, ranks: 1, nodes: n2, session: 2}
steps:
  - by: a
    session_control: {sessionID: 9, info: {session_instantiate: true, session_resources: {alloc_node_list: n3}, session_job: {mapby: node}}}
    expect: ANY_ERROR
    save: {answer: status}
  - {by: a, c: {name: was_supported, with: {status: "${answer}"}}, allow_unreached: true}
