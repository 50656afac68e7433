id: monitor.heartbeat
title: A monitor that has been granted raises an event when its condition is met
requirements: [monitor.alert, monitor.heartbeat]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: process_monitor}
  - {name: nb, verb: process_monitor_nb}
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    "${verb}":
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true}
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
    expect: {elapsed: 500ms..}
---
id: monitor.heartbeat-sent
title: No alert is raised while heartbeats come in time
requirements: [monitor.heartbeat-sent]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_heartbeat_drops: 1}
  - repeat: 10
    steps:
      - {by: "a:1", heartbeat: {}}
      - sleep: 250ms
  - by: "a:0"
    await_event: {timeout: 100ms}
    expect: TIMEOUT
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.send-heartbeat
title: PMIX_SEND_HEARTBEAT sends a heartbeat, as PMIx_Heartbeat does
requirements: [monitor.send-heartbeat]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    process_monitor: {monitor: {send_heartbeat: true}}
    note: A call that never returns shows here, before an alert can make a launcher end the job.
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true}
  - repeat: 8
    steps:
      - {by: "a:1", process_monitor: {monitor: {send_heartbeat: true}}}
      - sleep: 250ms
  - by: "a:0"
    await_event: {timeout: 100ms}
    expect: TIMEOUT
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.heartbeat-drops
title: PMIX_MONITOR_HEARTBEAT_DROPS heartbeats may be missed before the alert
requirements: [monitor.heartbeat-drops]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_heartbeat_drops: 2}
      required: [monitor_heartbeat_drops]
  - by: "a:0"
    await_event: {timeout: 1500ms}
    expect: {status: TIMEOUT, unsupported: []}
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.code
title: The event has the code that the request gave
requirements: [monitor.code]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: [7001, MONITOR_HEARTBEAT_ALERT]}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: 7001
      info: {monitor_heartbeat_time: 1, monitor_app_control: true}
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
    expect: {code: 7001}
---
id: monitor.default-range
title: By default the event goes no further than the requester's namespace
requirements: [monitor.default-range]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 1}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true}
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
  - by: b
    await_event: {timeout: 500ms}
    expect: TIMEOUT
---
id: monitor.requester-told
title: The requester's own handler gets the event
requirements: [monitor.requester-told]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true}
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
  - by: "a:1"
    await_event: {timeout: 2s}
---
id: monitor.range
title: PMIX_RANGE gives the event another range
requirements: [monitor.range]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 1}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, range: global}
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
  - by: b
    await_event: {timeout: 2s}
---
id: monitor.alert-names-process
title: A heartbeat alert says which process was silent
requirements: [monitor.alert-names-process]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true}
  - by: "a:0"
    c: {name: alert_names_process, proc: "a:1"}
---
id: monitor.app-control
title: With PMIX_MONITOR_APP_CONTROL the host does not act on an alert
requirements: [monitor.app-control]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true}
      required: [monitor_app_control]
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
    expect: {unsupported: []}
  - sleep: 500ms
  - {by: a, fence: {}, expect: {unsupported: []}}
---
id: monitor.cancel
title: PMIX_MONITOR_CANCEL ends the monitor with that id, and no other
requirements: [monitor.cancel, monitor.id]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: quick}
      required: [monitor_id]
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 3, monitor_app_control: true, monitor_id: slow}
      required: [monitor_id]
  - by: "a:1"
    process_monitor:
      monitor: {monitor_cancel: quick}
  - by: "a:0"
    await_event: {timeout: 2200ms}
    expect: {status: TIMEOUT, unsupported: []}
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.cancel-all
title: PMIX_MONITOR_CANCEL without an id ends all the process's monitors
requirements: [monitor.cancel-all]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_HEARTBEAT_ALERT}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: one}
      required: [monitor_id]
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: two}
      required: [monitor_id]
  - by: "a:1"
    c: cancel_every_monitor
  - by: "a:0"
    await_event: {timeout: 2200ms}
    expect: {status: TIMEOUT, unsupported: []}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_heartbeat: true}
      error: MONITOR_HEARTBEAT_ALERT
      info: {monitor_heartbeat_time: 1, monitor_app_control: true, monitor_id: three}
      required: [monitor_id]
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
