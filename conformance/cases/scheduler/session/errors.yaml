id: session.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [session.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - "${verb}": {sessionID: 4000000000, info: {session_ctrl_id: none}}
    expect: INIT
---
id: session.unreachable
title: A process cut off from its server gets UNREACH
requirements: [session.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {sessionID: 4000000000, info: {session_ctrl_id: none}}
    expect: UNREACH
---
id: session.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [session.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {sessionID: 4000000000, info: {session_ctrl_id: none}}
    expect: NOT_AVAILABLE
---
id: session.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
requirements: [session.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: blocks_in_callback, with: session}
---
id: session.callback-once
title: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does
requirements: [session.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - session_control_nb: {sessionID: 4000000000, info: {session_ctrl_id: none}}
    expect: ANY
  - sleep: 200ms
  - initialized: {}
---
id: session.no-host
title: Under a host without this operation the call gives NOT_SUPPORTED
requirements: [session.no-host]
host: {without: [session_control]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - "${verb}": {sessionID: 1, info: {session_resume: true}}
    expect: NOT_SUPPORTED
---
id: session.connection-lost
title: A request whose server is lost before it answers gives COMM_FAILURE
requirements: [session.connection-lost]
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, session: 2}]
rows:
  - {name: blocking, verb: session_control}
  - {name: nb, verb: session_control_nb}
steps:
  - by: a
    "${verb}": {sessionID: 1, info: {session_extend: true, alloc_num_nodes: 2}}
    expect: COMM_FAILURE
    background: true
  - sleep: 500ms
  - fault: {disconnect: "a:0"}
---
id: session.no-scheduler
title: A system controller that has no scheduler gets NOT_SUPPORTED
requirements: [session.no-scheduler]
jobs: [{namespace: h, ranks: 1, init: false}]
steps:
  - {by: h, environment: {}}
  - {by: h, c: {name: start_refusing_server, with: "pmix.srv.ctrlr"}}
  - by: h
    session_control: {sessionID: 1, info: {session_resume: true}}
    expect: NOT_SUPPORTED
  - {by: h, server_finalize: {}}
