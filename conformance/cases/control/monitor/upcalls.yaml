id: monitor.host-refuses
title: When the host fails the request, so does the call
requirements: [monitor.host-refuses]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - fault: {fail: {operation: monitor, status: NO_PERMISSIONS}}
  - "${verb}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}
    expect: ANY_ERROR
---
id: monitor.requestor
title: The upcall names the process that made the call
requirements: [monitor.requestor]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - "${verb}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}
    expect: {status: ANY, upcall: {arg.requestor: "a:0"}}
---
id: monitor.user-id
title: The library adds the caller's user id for the host
requirements: [monitor.user-id]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - "${verb}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}
    expect: {status: ANY, upcall: {userid: "${uid}"}}
---
id: monitor.group-id
title: The library adds the caller's group id for the host
requirements: [monitor.group-id]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - "${verb}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}
    expect: {status: ANY, upcall: {grpid: "${gid}"}}
---
id: monitor.passed
title: A monitor that the library cannot serve goes to the host, with its code and directives
requirements: [monitor.passed]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - by: "a:0"
    "${verb}":
      monitor: {monitor_node_resource_usage: []}
      error: 7001
      info: {monitor_target_nodes: [n2], vendor.hint: x}
    expect: {status: ANY, upcall: {arg.monitor: {PMIX_MONITOR_NODE_RESOURCE_USAGE: {type: data_array}}, arg.error: 7001, vendor.hint: x}}
---
id: monitor.results
title: The host's results reach the caller
requirements: [monitor.results]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - "${verb}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}
    expect: {values: {node_resource_usage: {PMIX_HOSTNAME: n2}}}
---
id: monitor.denial
title: A request that is not granted ends in an error, with information on why
requirements: [monitor.denial, monitor.denial-passed]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - by: "a:0"
    "${verb}":
      monitor: {monitor_node_resource_usage: []}
      info: {monitor_target_nodes: [n2], monitor_resource_rate: 0}
    expect: {status: ANY_ERROR, value: {type: data_array}}
---
id: monitor.kept-from-host
title: What the library monitors itself is not passed to the host
requirements: [monitor.kept-from-host]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: 7001
      info: {monitor_heartbeat_time: 60}
    note: Our host watches no heartbeats, so a library that leaves them to it gets NOT_SUPPORTED.
    expect: {upcall: none}
