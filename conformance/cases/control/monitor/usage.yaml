id: monitor.sample-subject
title: Each sample begins with what it is about
requirements: [monitor.sample-subject]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: process}
  - {name: node}
steps:
  - c: {name: samples_name_their_subject, with: "${name}"}
---
id: monitor.sample-subject-devices
title: Each sample begins with what it is about, for disks and networks too
requirements: [monitor.sample-subject]
resource_usage:
  processes: [{of: a, rss: 64MiB, vsize: 1GiB}]
  nodes: [{of: node1, load: 0.5, disks: [{name: sda}, {name: sdb}], networks: [{name: eth0}, {name: eth1}]}]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: disk}
  - {name: network}
steps:
  - c: {name: samples_name_their_subject, with: "${name}"}
---
id: monitor.sample-time
title: Each sample has the time at which it was taken
requirements: [monitor.sample-time]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: process}
  - {name: node}
steps:
  - c: {name: samples_have_their_time, with: "${name}"}
---
id: monitor.sample-time-devices
title: Each sample has the time at which it was taken, for disks and networks too
requirements: [monitor.sample-time]
resource_usage:
  processes: [{of: a, rss: 64MiB, vsize: 1GiB}]
  nodes: [{of: node1, load: 0.5, disks: [{name: sda}, {name: sdb}], networks: [{name: eth0}, {name: eth1}]}]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: disk}
  - {name: network}
steps:
  - c: {name: samples_have_their_time, with: "${name}"}
---
id: monitor.statistics
title: The keys that come with a usage monitor select the statistics that are reported
requirements: [monitor.statistics]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: process}
  - {name: node}
steps:
  - c: {name: samples_are_selected, with: "${name}"}
---
id: monitor.statistics-devices
title: The keys that come with a usage monitor select the statistics that are reported, for disks and networks too
requirements: [monitor.statistics]
resource_usage:
  processes: [{of: a, rss: 64MiB, vsize: 1GiB}]
  nodes: [{of: node1, load: 0.5, disks: [{name: sda}, {name: sdb}], networks: [{name: eth0}, {name: eth1}]}]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: disk}
  - {name: network}
steps:
  - c: {name: samples_are_selected, with: "${name}"}
---
id: monitor.process-usage
title: PMIX_MONITOR_PROC_RESOURCE_USAGE reports what processes use
requirements: [monitor.process-usage, monitor.target-procs]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: {name: samples_are_reported, with: process}}
  - by: "a:0"
    process_monitor:
      monitor: {monitor_proc_resource_usage: []}
      info: {monitor_target_procs: ["a:1"]}
      required: [monitor_target_procs]
    expect: {value: {count: 1}, values: {proc_resource_usage: {PMIX_PROCID: "a:1"}}}
---
id: monitor.node-usage
title: PMIX_MONITOR_NODE_RESOURCE_USAGE reports the state of nodes
requirements: [monitor.node-usage, monitor.target-nodes]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
rows:
  - {name: by-name, key: monitor_target_nodes, target: n2}
  - {name: by-id, key: monitor_target_nodeids, target: 1}
steps:
  - by: "a:0"
    process_monitor:
      monitor: {monitor_node_resource_usage: []}
      info: {"${key}": ["${target}"]}
    expect: {value: {count: 1}, values: {node_resource_usage: {PMIX_HOSTNAME: n2}}}
---
id: monitor.target-pids
title: PMIX_MONITOR_TARGET_PIDS chooses processes by node and pid
requirements: [monitor.target-pids]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: {name: samples_are_reported, with: process}}
  - {by: "a:1", query_info: {keys: [proc_pid], qualifiers: {procid: "a:1"}}, save: {pid: values.PMIX_PROC_PID}}
  - by: "a:1"
    process_monitor:
      monitor: {monitor_proc_resource_usage: []}
      info: {monitor_target_pids: {node_pid: [{hostname: node1, pid: "${pid}"}]}}
      required: [monitor_target_pids]
    expect: {value: {count: 1}, values: {proc_resource_usage: {PMIX_PROCID: "a:1"}}}
---
id: monitor.disk-usage
title: PMIX_MONITOR_DISK_RESOURCE_USAGE reports on the disks that PMIX_MONITOR_TARGET_DISKS names
requirements: [monitor.disk-usage]
note: The devices are on another node, since a library may sample its own from the real machine.
nodes: [{name: n1}, {name: n2}]
resource_usage:
  nodes: [{of: n2, load: 0.5, disks: [{name: sda}, {name: sdb}], networks: [{name: eth0}, {name: eth1}]}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - by: "a:0"
    process_monitor:
      monitor: {monitor_disk_resource_usage: []}
      info: {monitor_target_nodes: [n2], monitor_target_disks: [sdb]}
    expect: {value: {count: 1}, values: {disk_resource_usage: {PMIX_DISK_ID: sdb}}}
---
id: monitor.network-usage
title: PMIX_MONITOR_NET_RESOURCE_USAGE reports on the interfaces that PMIX_MONITOR_TARGET_NETS names
requirements: [monitor.network-usage]
note: The devices are on another node, since a library may sample its own from the real machine.
nodes: [{name: n1}, {name: n2}]
resource_usage:
  nodes: [{of: n2, load: 0.5, disks: [{name: sda}, {name: sdb}], networks: [{name: eth0}, {name: eth1}]}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - by: "a:0"
    process_monitor:
      monitor: {monitor_net_resource_usage: []}
      info: {monitor_target_nodes: [n2], monitor_target_nets: [eth1]}
    expect: {value: {count: 1}, values: {network_resource_usage: {PMIX_NETWORK_ID: eth1}}}
---
id: monitor.local-only
title: PMIX_MONITOR_LOCAL_ONLY leaves out targets on other nodes
requirements: [monitor.local-only]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: {name: samples_are_reported, with: process}}
  - by: "a:0"
    process_monitor:
      monitor: {monitor_proc_resource_usage: []}
      info: {monitor_target_procs: ["a:*"], monitor_local_only: true}
      required: [monitor_local_only]
    expect: {value: {count: 1}, values: {proc_resource_usage: {PMIX_PROCID: "a:0"}}}
---
id: monitor.rate
title: PMIX_MONITOR_RESOURCE_RATE has an event bring the usage every so many seconds
requirements: [monitor.rate]
jobs: [{namespace: a, ranks: 1}]
steps:
  - {by: "a:0", c: {name: samples_are_reported, with: node}}
  - register_event_handler: {codes: MONITOR_RESUSAGE_UPDATE}
  - by: "a:0"
    process_monitor:
      monitor: {monitor_node_resource_usage: []}
      error: MONITOR_RESUSAGE_UPDATE
      info: {monitor_resource_rate: 1}
      required: [monitor_resource_rate]
  - by: a
    await_event: {timeout: 2s}
    expect: {values: {node_resource_usage: {type: data_array}}}
  - by: a
    await_event: {timeout: 2s}
    expect: {elapsed: 500ms..}
---
id: monitor.proxy
title: PMIX_MONITOR_PROXY makes the monitor that of another process
requirements: [monitor.proxy]
note: The target is another node, so that the request is the host's to serve.
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}, {namespace: b, ranks: 2, nodes: n1}]
steps:
  - register_event_handler: {codes: 7001}
  - by: "a:0"
    process_monitor:
      monitor: {monitor_node_resource_usage: []}
      error: 7001
      info: {monitor_target_nodes: [n2], monitor_resource_rate: 1, monitor_proxy: "b:0"}
  - by: "b:1"
    note: Whether the process that an event is from gets it too is for monitor.requester-told to judge.
    await_event: {timeout: 2s}
  - by: a
    await_event: {timeout: 200ms}
    expect: TIMEOUT
---
id: monitor.nothing-to-report
title: Usage of the processes of a node that has none gives SUCCESS and no samples
requirements: [monitor.nothing-to-report]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - by: "a:0"
    process_monitor:
      monitor: {monitor_proc_resource_usage: []}
      info: {monitor_target_nodes: [n2]}
    expect: {missing: [proc_resource_usage]}
