id: iof.uninitialized
title: Before any initialisation the functions give INIT
requirements: [iof.uninitialized]
jobs: &idle [{namespace: a}, {namespace: t, tool: true, init: false}]
rows: &calls
  - &pull {name: pull, verb: iof_pull, with: {procs: ["a:0"], blocking: true}}
  - &deregister {name: deregister, verb: iof_deregister, with: {blocking: true}}
  - {name: push, verb: iof_push, with: {targets: ["a:0"], data: x, blocking: true}}
steps:
  - {by: t, "${verb}": "${with}", expect: INIT}
---
id: iof.unconnected
title: Without a server they give UNREACH
requirements: [iof.unconnected]
jobs: &jobs [{namespace: a}, {namespace: t, tool: true}]
rows: [*pull, *deregister]
steps:
  - &register {by: t, iof_pull: {procs: ["a:0"]}}
  - {by: t, tool_disconnect: node1}
  - {by: t, "${verb}": "${with}", expect: UNREACH}
  - {by: t, exit: 0}
---
id: iof.stopped
title: Once the engine has stopped they give NOT_AVAILABLE
requirements: [iof.stopped]
jobs: *jobs
rows: *calls
steps:
  - *register
  - {by: t, progress_thread_stop: {}}
  - {by: t, "${verb}": "${with}", expect: NOT_AVAILABLE}
---
id: iof.in-callback
title: Inside a callback their blocking forms give WOULD_BLOCK
requirements: [iof.in-callback]
jobs: *jobs
rows: *calls
steps:
  - *register
  - {by: t, register_event_handler: {name: h, codes: [-3001], steps: [{"${verb}": "${with}", expect: WOULD_BLOCK}]}}
  - {by: a, notify_event_nb: {status: -3001, range: local}}
  - {by: t, await_event: {handler: h, timeout: 2s}}
---
id: iof.server-uninitialized
title: Without a server, a host's functions give INIT
requirements: [iof.server-uninitialized]
jobs: *idle
rows: &host-calls
  - {name: deliver, verb: server_iof_deliver, with: {source: "a:0", data: x}}
  - {name: flow, verb: server_iof_flow_control, with: {xoff: true}}
steps:
  - {by: t, "${verb}": "${with}", expect: INIT}
---
id: iof.server-stopped
title: Once a server's engine has stopped, they give NOT_AVAILABLE
requirements: [iof.server-stopped]
jobs: [{namespace: a, init: false}]
rows: *host-calls
steps:
  - {by: node1, progress_thread_stop: {}}
  - {by: node1, "${verb}": "${with}", expect: NOT_AVAILABLE}
