id: allocation.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [allocation.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - "${verb}": {directive: reaquire}
    expect: INIT
---
id: allocation.unreachable
title: A process cut off from its server gets UNREACH
requirements: [allocation.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {directive: reaquire}
    expect: UNREACH
---
id: allocation.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [allocation.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {directive: reaquire}
    expect: NOT_AVAILABLE
---
id: allocation.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
requirements: [allocation.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: blocks_in_callback, with: allocation}
---
id: allocation.callback-once
title: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does
requirements: [allocation.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - allocation_request_nb: {directive: reaquire}
    expect: ANY
  - sleep: 200ms
  - initialized: {}
---
id: allocation.no-host
title: Under a host without this operation the call gives NOT_SUPPORTED
requirements: [allocation.no-host]
host: {without: [allocate]}
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: allocation_request}
  - {name: nb, verb: allocation_request_nb}
steps:
  - "${verb}": {directive: new, info: {alloc_num_nodes: 1}}
    expect: NOT_SUPPORTED
---
id: allocation.no-results
title: The blocking form sets its results to NULL when it has none
requirements: [allocation.no-results]
jobs: [{namespace: a, ranks: 1}]
steps:
  - fault: {fail: allocate}
  - c: allocation_clears_results
---
id: allocation.own-scheduler
title: The scheduler itself, and a system controller that has none, get NOT_SUPPORTED
requirements: [allocation.own-scheduler]
jobs: [{namespace: h, ranks: 1, init: false}]
rows:
  - {name: scheduler, role: pmix.srv.sched}
  - {name: controller, role: pmix.srv.ctrlr}
steps:
  - {by: h, environment: {}}
  - {by: h, c: {name: start_refusing_server, with: "${role}"}}
  - by: h
    allocation_request: reaquire
    expect: NOT_SUPPORTED
  - {by: h, server_finalize: {}}
