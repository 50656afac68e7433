id: monitor.rounds
title: Each of twelve requests brings the usage of the node that it names
requirements: [monitor.results, monitor.node-usage, monitor.target-nodes]
nodes: &nodes [{name: "n[1-3]"}]
jobs: &jobs [{namespace: a, ranks: 1, nodes: n1}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - repeat: 6
    steps:
      - "${n=2..3}":
          "process_monitor${form}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: ["n${n}"]}}
          expect: {value: {count: 1}, values: {node_resource_usage: {PMIX_HOSTNAME: "n${n}"}}}
---
id: monitor.local-rounds
title: Each of twelve requests brings the usage of the local process that it names
requirements: [monitor.process-usage, monitor.target-procs]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {by: "a:0", c: {name: samples_are_reported, with: process}}
  - repeat: 6
    steps:
      - "${n=0..1}":
          by: "a:0"
          "process_monitor${form}":
            monitor: {monitor_proc_resource_usage: []}
            info: {monitor_target_procs: ["a:${n}"]}
            required: [monitor_target_procs]
          expect: {value: {count: 1}, values: {proc_resource_usage: {PMIX_PROCID: "a:${n}"}}}
---
id: monitor.many-samples
title: Over 256 samples come back from one request
requirements: [monitor.results, monitor.disk-usage]
nodes: [{name: "n[1-9]"}]
jobs: *jobs
resource_usage:
  nodes:
    - of: "n[2-9]"
      disks: [
        {name: d0}, {name: d1}, {name: d2}, {name: d3}, {name: d4}, {name: d5}, {name: d6}, {name: d7}, {name: d8},
        {name: d9}, {name: d10}, {name: d11}, {name: d12}, {name: d13}, {name: d14}, {name: d15}, {name: d16}, {name: d17},
        {name: d18}, {name: d19}, {name: d20}, {name: d21}, {name: d22}, {name: d23}, {name: d24}, {name: d25}, {name: d26},
        {name: d27}, {name: d28}, {name: d29}, {name: d30}, {name: d31}, {name: d32}]
steps:
  - process_monitor: {monitor: {monitor_disk_resource_usage: []}, info: {monitor_target_nodes: ["n${n=2..9}"]}}
    expect: {value: {count: 264}}
---
id: monitor.after-failure
title: A request that follows a refused one brings its samples
requirements: [monitor.results, monitor.host-refuses, monitor.node-usage]
nodes: *nodes
jobs: *jobs
rows: *forms
steps:
  - fault: {fail: {operation: monitor, status: NO_PERMISSIONS}}
  - "process_monitor${form}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2]}}
    expect: ANY_ERROR
  - "process_monitor${form}": {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: [n2, n3]}}
    expect: {value: {members: [{node_resource_usage: {PMIX_HOSTNAME: n2}}, {node_resource_usage: {PMIX_HOSTNAME: n3}}]}}
---
id: monitor.cancel-rounds
title: Twelve monitors that were canceled raise nothing, and the next one raises its alert
requirements: [monitor.cancel, monitor.id, monitor.alert]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - repeat: 12
    steps:
      - by: "a:1"
        process_monitor_nb:
          monitor: {monitor_heartbeat: true}
          error: MONITOR_HEARTBEAT_ALERT
          info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: "m${i}"}
          required: [monitor_id]
      - {by: "a:1", process_monitor_nb: {monitor: {monitor_cancel: "m${i}"}}}
  - {by: "a:0", await_event: {timeout: 2200ms}, expect: {status: TIMEOUT, unsupported: []}}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: last}
      required: [monitor_id]
  - {by: "a:0", await_event: {timeout: 2s}, retry: {while: TIMEOUT, every: 1ms, for: 3s}}
---
id: monitor.many-heartbeats
title: Heartbeats still count after the first 256, and silence then raises the alert
requirements: [monitor.heartbeat-sent, monitor.alert]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_heartbeat_drops: 1}
  - repeat: 260
    steps:
      - {by: "a:1", heartbeat: {}}
  - repeat: 10
    steps:
      - {by: "a:1", heartbeat: {}}
      - sleep: 250ms
  - {by: "a:0", await_event: {timeout: 100ms}, expect: TIMEOUT}
  - {by: "a:0", await_event: {timeout: 2s}, retry: {while: TIMEOUT, every: 1ms, for: 3s}}
---
id: monitor.updates-until-canceled
title: Updates keep coming at their rate, and stop when the monitor is canceled
requirements: [monitor.rate, monitor.cancel]
nodes: *nodes
jobs: [{namespace: a, ranks: 2, nodes: n1}]
steps:
  - register_event_handler: {codes: MONITOR_RESUSAGE_UPDATE}
  - by: "a:0"
    process_monitor:
      monitor: {monitor_node_resource_usage: []}
      error: MONITOR_RESUSAGE_UPDATE
      info: {monitor_target_nodes: [n2], monitor_resource_rate: 1, monitor_id: mine}
    expect: {upcall: {monitor_resource_rate: 1}}
  - repeat: 3
    steps:
      - by: "a:1"
        await_event: {timeout: 2s}
        expect: {values: {node_resource_usage: {PMIX_HOSTNAME: n2}}}
  - by: "a:0"
    process_monitor: {monitor: {monitor_cancel: mine}, info: {monitor_target_nodes: [n2]}}
  - {by: "a:1", await_event: {timeout: 1500ms}, expect: TIMEOUT}
---
id: monitor.long-values
title: Values on both sides of 255, 4,096 and 65,536 bytes reach the host whole
requirements: [monitor.passed, monitor.node-usage]
nodes: *nodes
jobs: *jobs
rows: *forms
steps:
  - "process_monitor${form}":
      monitor: {monitor_node_resource_usage: []}
      info:
        <<: &long {vendor.s255: "s${pad 255}", vendor.s256: "s${pad 256}", vendor.s4095: "s${pad 4095}", vendor.s4097: "s${pad 4097}", vendor.s65535: "s${pad 65535}", vendor.s65537: "s${pad 65537}"}
        monitor_target_nodes: [n2]
    expect: {upcall: *long}
---
id: monitor.many-open
title: Each of 300 requests that are open at once gets its own answer, once
requirements: [monitor.callback-once, monitor.host-refuses, monitor.node-usage]
nodes: *nodes
jobs: *jobs
steps:
  - c: {name: requests_overlap, with: monitor}
