id: iof.push
title: Each push goes to its own targets, on any node
requirements: [iof.push, iof.host-feeds]
nodes: &nodes [{name: "node[1-2]"}]
jobs: &jobs [{namespace: a, ranks: 2}, {namespace: t, tool: true, nodes: node1}]
steps:
  - {by: t, iof_push: {targets: ["a:1"], data: "to 1\n"}}
  - {by: t, iof_push: {targets: ["a:0"], data: "to 0\n"}}
  - {by: a, read_input: {}, expect: {value: "to ${rank}\n"}}
---
id: iof.push-wildcard
title: Every process of a job gets a copy
requirements: [iof.push-wildcard]
nodes: *nodes
jobs: *jobs
steps:
  - {by: t, iof_push: {targets: ["a:*"], data: "all\n"}}
  - &all {by: a, read_input: {}, expect: {value: "all\n"}}
---
id: iof.push-blocking
title: Without a callback, a push returns its result
requirements: [iof.push-blocking]
jobs: *jobs
steps:
  - {by: t, iof_push: {targets: ["a:*"], data: "all\n", blocking: true}, expect: [SUCCESS, OPERATION_SUCCEEDED]}
  - *all
  - fault: {fail: push_stdin}
  - {by: t, iof_push: {targets: ["a:*"], data: "lost\n", blocking: true}, expect: ANY_ERROR}
---
id: iof.push-cache-directives
title: The directives about the cache may be required
requirements: [iof.push-cache-directives]
jobs: *jobs
rows:
  - {name: oldest, drop: iof_drop_oldest}
  - {name: newest, drop: iof_drop_newest}
steps:
  - {by: t, iof_push: {targets: ["a:*"], data: a}, note: This shows that there is forwarding at all.}
  - by: t
    iof_push: {targets: ["a:*"], data: "ll\n", info: {iof_cache_size: 1024, "${drop}": true}}
    required: [iof_cache_size, "${drop}"]
    expect: {unsupported: []}
  - *all
---
id: iof.push-unsupported
title: Without the host's function, a push gives NOT_SUPPORTED
requirements: [iof.push-unsupported]
host: {without: [push_stdin]}
jobs: *jobs
steps:
  - {by: t, iof_push: {targets: ["a:0"], data: "x\n"}, expect: NOT_SUPPORTED}
---
id: iof.upcall-push-user
title: The host is told who pushes
requirements: [iof.upcall-push-user]
jobs: *jobs
steps:
  - {by: t, iof_push: {targets: ["a:0"], data: "x\n"}, expect: {upcall: {userid: "${uid}", grpid: "${gid}"}}}
---
id: iof.push-collects
title: The library forwards the tool's own input
requirements: [iof.push-collects]
note: A second tool is the keyboard of the first.
jobs: &chain [{namespace: a}, {namespace: t, tool: true}, {namespace: keyboard, tool: true}]
steps:
  - &collect {by: t, iof_push: {targets: ["a:0"], info: {iof_push_stdin: true}}}
  - &type {by: keyboard, iof_push: {targets: ["t:0"], data: "typed\n"}, expect: ANY}
  - &read {by: a, read_input: {}, expect: {value: "typed\n"}}
---
id: iof.push-stops
title: Once forwarding has been ended, the tool's input stays its own
requirements: [iof.push-stops, support.directive-required]
jobs: *chain
steps:
  - *collect
  - *type
  - *read
  - {by: t, iof_push: {targets: ["a:0"], info: {iof_complete: true}, required: [iof_complete]}}
  - *type
  - &nothing {by: a, read_input: {timeout: 300ms}, expect: TIMEOUT}
---
id: iof.push-closed-event
title: No event says that the input has closed while it is open
requirements: [iof.push-closed-event]
jobs: *chain
steps:
  - {by: t, register_event_handler: {name: h, codes: [IOF_COMPLETE]}}
  - *collect
  - {by: t, await_event: {handler: h, timeout: 200ms}, expect: TIMEOUT}
  - {by: keyboard, iof_push: {targets: ["t:0"], data: ""}, expect: ANY}
  - {by: t, await_event: {handler: h, timeout: 1s}, expect: [SUCCESS, TIMEOUT]}
---
id: iof.flow
title: Suspended input waits, and all of it comes when it is resumed
requirements: [iof.flow, iof.flow-source]
jobs: *chain
rows:
  - {name: all, suspend: {xoff: true}}
  - {name: named, suspend: {xoff: true, source: "t:0"}}
steps:
  - {by: node1, server_iof_flow_control: {xoff: false}, note: A library without flow control declines here.}
  - *collect
  - *type
  - *read
  - {by: node1, server_iof_flow_control: "${suspend}"}
  - sleep: 300ms
  - *type
  - *nothing
  - {by: node1, server_iof_flow_control: {xoff: false}}
  - *read
---
id: iof.flow-source
title: Suspending one process leaves another alone
requirements: [iof.flow-source, iof.flow-idle]
jobs: *chain
steps:
  - {by: node1, server_iof_flow_control: {xoff: false, source: "t:0"}}
  - *collect
  - *type
  - *read
  - {by: node1, server_iof_flow_control: {xoff: true, source: "a:0"}}
  - sleep: 300ms
  - *type
  - *read
---
id: iof.flow-channel
title: Output has no flow control
requirements: [iof.flow-channel]
jobs: *jobs
steps:
  - {by: node1, server_iof_flow_control: {xoff: true, channel: stdout_channel}, expect: NOT_SUPPORTED}
---
id: iof.flow-blocking
title: Without a callback, flow control says that it has been applied
requirements: [iof.flow-blocking]
jobs: *jobs
steps:
  - {by: node1, server_iof_flow_control: {xoff: false, blocking: true}, expect: OPERATION_SUCCEEDED}
