id: monitor.file-size
title: With PMIX_MONITOR_FILE_SIZE, growth is the sign of life
requirements: [monitor.file-size, monitor.file]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_FILE_ALERT}
  - {write_file: f, save: {f: value}}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_file: "${f}"}
      error: MONITOR_FILE_ALERT
      info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_size: true, monitor_file_drops: 1}
      required: [monitor_file_size]
  - repeat: 10
    steps:
      - {by: "a:1", write_file: {name: f, bytes: 1}}
      - sleep: 250ms
  - by: "a:0"
    await_event: {timeout: 100ms}
    expect: TIMEOUT
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.file-access
title: With PMIX_MONITOR_FILE_ACCESS, an access is the sign of life
requirements: [monitor.file-access, monitor.file]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_FILE_ALERT}
  - {write_file: f, save: {f: value}}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_file: "${f}"}
      error: MONITOR_FILE_ALERT
      info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_access: "${f}", monitor_file_drops: 1}
      required: [monitor_file_access]
  - repeat: 10
    steps:
      - {by: "a:1", write_file: {name: f, bytes: 0}}
      - sleep: 250ms
  - by: "a:0"
    await_event: {timeout: 100ms}
    expect: TIMEOUT
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.file-modify
title: With PMIX_MONITOR_FILE_MODIFY, a change is the sign of life
requirements: [monitor.file-modify, monitor.file]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_FILE_ALERT}
  - {write_file: f, save: {f: value}}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_file: "${f}"}
      error: MONITOR_FILE_ALERT
      info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_modify: "${f}", monitor_file_drops: 1}
      required: [monitor_file_modify]
  - repeat: 10
    steps:
      - {by: "a:1", write_file: {name: f, bytes: 0}}
      - sleep: 250ms
  - by: "a:0"
    await_event: {timeout: 100ms}
    expect: TIMEOUT
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.file-drops
title: PMIX_MONITOR_FILE_DROPS checks may be missed before the alert
requirements: [monitor.file-drops]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_FILE_ALERT}
  - {write_file: f, save: {f: value}}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_file: "${f}"}
      error: MONITOR_FILE_ALERT
      info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_size: true, monitor_file_drops: 2}
      required: [monitor_file_drops]
  - by: "a:0"
    await_event: {timeout: 1500ms}
    expect: TIMEOUT
  - by: "a:0"
    await_event: {timeout: 2s}
    retry: {while: TIMEOUT, every: 1ms, for: 3s}
---
id: monitor.alert-names-file
title: A file alert says which file it is about
requirements: [monitor.alert-names-file]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: MONITOR_FILE_ALERT}
  - {write_file: f, save: {f: value}}
  - by: "a:1"
    process_monitor_nb:
      monitor: {monitor_file: "${f}"}
      error: MONITOR_FILE_ALERT
      info: {monitor_file_check_time: 1, monitor_app_control: true, monitor_file_size: true}
  - by: "a:0"
    c: {name: alert_names_file, with: "${f}"}
