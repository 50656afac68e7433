# What the library and the host do with monitors, where the documents leave a choice.

title: Each silence raises one alert after the beats that may be dropped
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: [MONITOR_HEARTBEAT_ALERT, MONITOR_FILE_ALERT, MONITOR_RESUSAGE_UPDATE]}
  - by: "a:0"
    process_monitor:
      monitor: {monitor_heartbeat: true}
      info: {monitor_heartbeat_time: 2, monitor_heartbeat_drops: 2, monitor_id: m}
  - by: "a:1"
    await_event: {timeout: 1m}
    expect: {code: MONITOR_HEARTBEAT_ALERT, source: "a:0", elapsed: 5990ms..6010ms, values: {monitor_id: m}}
  - {by: "a:1", await_event: {timeout: 1m}, expect: TIMEOUT}
  - {by: "a:0", heartbeat: {}}
  - {by: "a:1", await_event: {timeout: 1m}, expect: {elapsed: 5990ms..6010ms}}
---
title: Monitors end with their process
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: [MONITOR_HEARTBEAT_ALERT, MONITOR_FILE_ALERT, MONITOR_RESUSAGE_UPDATE]}
  - {by: "a:0", process_monitor: {monitor: {monitor_heartbeat: true}, info: {monitor_heartbeat_time: 2}}}
  - {by: "a:0", process_monitor: {monitor: {monitor_file: /none}, info: {monitor_file_check_time: 2}}}
  - {by: "a:0", finalize: {}}
  - {by: "a:0", exit: 0}
  - {by: "a:1", await_event: {timeout: 1m}, expect: TIMEOUT}
---
title: The host's monitors can be canceled
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: [MONITOR_HEARTBEAT_ALERT, MONITOR_FILE_ALERT, MONITOR_RESUSAGE_UPDATE]}
  - {by: "a:0", process_monitor: {monitor: {monitor_file: /one}, info: {monitor_file_check_time: 1, monitor_id: one}}}
  - by: "a:0"
    process_monitor:
      monitor: {monitor_file: /two}
      info: {monitor_file_check_time: 2, monitor_file_drops: 1, monitor_id: two}
  - {by: "a:0", process_monitor: {monitor: {monitor_node_resource_usage: []}, info: {monitor_resource_rate: 5}}}
  - {by: "a:0", process_monitor: {monitor: {monitor_cancel: one}}}
  - {by: "a:0", process_monitor: {monitor: {monitor_cancel: one}}, expect: NOT_FOUND}
  - by: "a:0"
    await_event: {timeout: 1m}
    expect: {code: MONITOR_FILE_ALERT, values: {monitor_file: /two, monitor_id: two}, elapsed: 3990ms..4010ms}
  - {by: "a:0", process_monitor: {monitor: {monitor_cancel: {undef: ""}}}}
  - {by: "a:0", await_event: {timeout: 1m}, expect: TIMEOUT}
---
title: The host's alerts keep to their range
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}, {namespace: b, nodes: n1}]
rows:
  - {name: proc_local, self: SUCCESS, peer: TIMEOUT, other: TIMEOUT}
  - {name: local, self: SUCCESS, peer: TIMEOUT, other: SUCCESS}
  - {name: session, self: SUCCESS, peer: SUCCESS, other: SUCCESS}
  - {name: rm, self: TIMEOUT, peer: TIMEOUT, other: TIMEOUT}
steps:
  - register_event_handler: {codes: [MONITOR_HEARTBEAT_ALERT, MONITOR_FILE_ALERT, MONITOR_RESUSAGE_UPDATE]}
  - {by: "a:0", process_monitor: {monitor: {monitor_file: /none}, info: {monitor_file_check_time: 1, range: "${name}"}}}
  - {by: "a:0", await_event: {timeout: 1m}, expect: "${self}"}
  - {by: "a:1", await_event: {timeout: 1m}, expect: "${peer}"}
  - {by: b, await_event: {timeout: 1m}, expect: "${other}"}
---
title: Updates of usage do not hide a deadlock
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    process_monitor: {monitor: {monitor_node_resource_usage: []}, info: {monitor_resource_rate: 1, range: rm}}
  - {by: "a:0", fence: {}, expect: {status: DEADLOCK, elapsed: 3599s..3601s}}
---
title: Samples have the figures of the scenario
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
resource_usage:
  processes: [{of: a, rss: 1GiB, cpu_time: 1.5s, priority: -3}]
  nodes: [{of: n1, disks: [{name: sda, write_sectors: 7}], networks: [{name: ib0, sent_bytes: 9}]}]
steps:
  - by: "a:0"
    process_monitor: {monitor: {monitor_proc_resource_usage: []}}
    expect:
      value: {count: 2}
      values: {proc_resource_usage: {PMIX_PROC_RSS: 1024, PMIX_PROC_PRIORITY: -3, PMIX_PROC_TIME: {type: timeval}}}
  - by: "a:0"
    process_monitor: {monitor: {monitor_node_resource_usage: [pmix.node.mfree]}}
    expect: {values: {node_resource_usage: {all_of: [{count: 3}, {PMIX_NODE_MEM_FREE: 64512}]}}}
  - by: "a:0"
    process_monitor: {monitor: {monitor_disk_resource_usage: []}}
    expect: {values: {disk_resource_usage: {PMIX_DISK_WRITE_SECTORS: 7, PMIX_DISK_READ_SECTORS: 0}}}
  - by: "a:0"
    process_monitor: {monitor: {monitor_net_resource_usage: []}}
    expect: {values: {network_resource_usage: {PMIX_NET_SENT_BYTES: 9}}}
  - by: "a:0"
    process_monitor: {monitor: {monitor_net_resource_usage: []}, info: {monitor_target_nodes: [n2, nowhere]}}
    expect: {missing: [network_resource_usage]}
---
title: Malformed monitors are refused
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", process_monitor: {monitor: {monitor_heartbeat: true}}, expect: BAD_PARAM}
  - by: "a:0"
    process_monitor: {monitor: {monitor_heartbeat: true}, info: {monitor_heartbeat_time: 1, range: custom}}
    expect: BAD_PARAM
  - process_monitor: {monitor: {monitor_heartbeat: true}, info: {vendor.x: y}, required: [vendor.x]}
    expect: NOT_SUPPORTED
  - {by: "a:0", process_monitor: {monitor: {monitor_file: /f}}, expect: BAD_PARAM}
  - {by: "a:0", process_monitor: {monitor: {monitor_file: {int: 1}}}, expect: BAD_PARAM}
  - {by: "a:0", process_monitor: {monitor: {vendor.monitor: x}}, expect: NOT_SUPPORTED}
  - by: "a:0"
    process_monitor: {monitor: {monitor_file: /f}, info: {monitor_file_check_time: 1, range: custom}}
    expect: BAD_PARAM
  - by: "a:0"
    process_monitor:
      monitor: {monitor_file: /f}
      info: {monitor_file_check_time: 1, monitor_proxy: {nspace: x, rank: 0}}
    expect: NOT_FOUND
  - by: "a:0"
    process_monitor: {monitor: {monitor_node_resource_usage: []}, info: {monitor_target_nodes: {int: [1]}}}
    expect: BAD_PARAM
---
title: Heartbeats need no host
nodes: [n1, n2]
jobs: [{namespace: a, ranks: 2}]
host: {without: [monitor]}
steps:
  - register_event_handler: {codes: [MONITOR_HEARTBEAT_ALERT, MONITOR_FILE_ALERT, MONITOR_RESUSAGE_UPDATE]}
  - {by: "a:0", process_monitor: {monitor: {monitor_heartbeat: true}, info: {monitor_heartbeat_time: 1}}}
  - {by: "a:0", await_event: {timeout: 1m}}
  - {by: "a:0", process_monitor: {monitor: {monitor_cancel: {undef: ""}}}}
  - heartbeat: {}
  - {by: "a:0", await_event: {timeout: 1m}, expect: TIMEOUT}
