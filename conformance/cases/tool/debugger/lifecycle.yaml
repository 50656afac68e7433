id: debugger.job-events
title: A tool follows its job from start to end
requirements: [debugger.job-events]
jobs: &jobs [{namespace: t, tool: true, init: false}, {namespace: app, ranks: 2, spawned: true}]
steps:
  - &launcher {by: t, init: {info: {launcher: true}}}
  - {by: t, register_event_handler: {name: start, codes: [EVENT_JOB_START]}}
  - {by: t, register_event_handler: {name: launched, codes: [LAUNCH_COMPLETE]}}
  - &listen {by: t, register_event_handler: {name: end, codes: [EVENT_JOB_END]}}
  - by: t
    spawn: {apps: &apps [{cmd: app, maxprocs: 2}], info: {notify_job_events: true}}
    required: [notify_job_events]
  - {by: t, await_event: {handler: start, timeout: 2s}, expect: &named {values: {nspace: app, event_timestamp: {type: time}}}}
  - {by: t, await_event: {handler: launched, timeout: 2s}, expect: *named}
  - {by: app, finalize: {}}
  - {by: app, exit: 0}
  - {by: t, await_event: {handler: end, timeout: 2s}, expect: *named}
---
id: debugger.job-end
title: A tool learns which process of its job failed, and how
requirements: [debugger.job-end]
jobs: *jobs
steps:
  - *launcher
  - *listen
  - {by: t, spawn: {apps: *apps, info: {notify_completion: true}}, required: [notify_completion]}
  - {by: app, finalize: {}}
  - {by: "app:0", exit: 0}
  - {by: "app:1", exit: 3}
  - by: t
    await_event: {handler: end, timeout: 2s}
    expect: {values: {job_term_status: {not: SUCCESS}, procid: "app:1", exit_code: 3, event_timestamp: {type: time}}}
