id: monitor.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [monitor.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - "${verb}": {monitor: {monitor_cancel: none}}
    expect: INIT
---
id: monitor.unreachable
title: A process cut off from its server gets UNREACH
requirements: [monitor.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {monitor: {monitor_cancel: none}}
    expect: UNREACH
---
id: monitor.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [monitor.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {monitor: {monitor_cancel: none}}
    expect: NOT_AVAILABLE
---
id: monitor.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
requirements: [monitor.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: blocks_in_callback, with: monitor}
---
id: monitor.callback-once
title: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does
requirements: [monitor.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - process_monitor_nb: {monitor: {monitor_cancel: none}}
    expect: ANY
  - sleep: 200ms
  - initialized: {}
---
id: monitor.no-host
title: Under a host without this operation the call gives NOT_SUPPORTED
requirements: [monitor.no-host]
host: {without: [monitor]}
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - "${verb}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}
    expect: NOT_SUPPORTED
---
id: monitor.null
title: A NULL monitor gives BAD_PARAM
requirements: [monitor.null]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - {"${verb}": {}, expect: BAD_PARAM}
---
id: monitor.no-results
title: The blocking form sets its results to NULL on entry
requirements: [monitor.no-results]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: monitor_clears_results
---
id: monitor.server-heartbeat
title: A server that tries to send a heartbeat gets BAD_PARAM
requirements: [monitor.server-heartbeat]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - by: node1
    "${verb}":
      monitor: {send_heartbeat: true}
    expect: {status: BAD_PARAM, unsupported: []}
---
id: monitor.heartbeat-silent
title: PMIx_Heartbeat returns at once, also when it cannot send
requirements: [monitor.heartbeat-silent]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: connected, step: {sleep: 1ms}}
  - {name: stopped, step: {progress_thread_stop: {}}}
  - {name: cut-off, step: {fault: {disconnect: "a:0"}}}
steps:
  - "${step}"
  - {by: a, heartbeat: {}, expect: {elapsed: ..1s}}
