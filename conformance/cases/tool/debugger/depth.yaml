id: debugger.one-of-two-jobs
title: Of two jobs that have stopped, a release lets only its own go on
requirements: [debugger.stop-in-init, debugger.ready-in-init]
jobs:
  - {namespace: t, tool: true, init: false}
  - {namespace: first, spawned: true, init: false}
  - {namespace: second, spawned: true, init: false}
steps:
  - {by: t, init: {info: {launcher: true}}}
  - {by: t, register_event_handler: {name: ready, codes: [READY_FOR_DEBUG]}}
  - {by: t, spawn: {apps: [{cmd: first, maxprocs: 1}], info: {debug_stop_in_init: true}}}
  - {by: first, init: {}, background: true, expect: {elapsed: 500ms..60s, unsupported: [NOT_SUPPORTED]}}
  - &stopped {by: t, await_event: {handler: ready, timeout: 2s}, expect: {values: {breakpoint: pmix-init}}}
  - {by: t, spawn: {apps: [{cmd: second, maxprocs: 1}], info: {debug_stop_in_init: true}}}
  - {by: second, init: {}, background: true}
  - *stopped
  - {by: t, notify_event: {status: DEBUGGER_RELEASE, range: custom, info: {event_custom_range: {proc: "second:*"}}}}
  - {by: second, fence: {}}
  - sleep: 700ms
  - {by: t, notify_event: {status: DEBUGGER_RELEASE, range: custom, info: {event_custom_range: {proc: "first:*"}}}}
  - {by: first, fence: {}}
---
id: debugger.many-jobs
title: A tool hears of the end of each of ten jobs, with its own exit code
requirements: [debugger.job-end]
jobs:
  - {namespace: t, tool: true, init: false}
  - {namespace: j0, spawned: true}
  - {namespace: j1, spawned: true}
  - {namespace: j2, spawned: true}
  - {namespace: j3, spawned: true}
  - {namespace: j4, spawned: true}
  - {namespace: j5, spawned: true}
  - {namespace: j6, spawned: true}
  - {namespace: j7, spawned: true}
  - {namespace: j8, spawned: true}
  - {namespace: j9, spawned: true}
steps:
  - {by: t, init: {info: {launcher: true}}}
  - {by: t, register_event_handler: {name: end, codes: [EVENT_JOB_END]}}
  - "${n=0..9}":
      repeat: 1
      steps:
        - {by: t, spawn: {apps: [{cmd: "j${n}", maxprocs: 1}], info: {notify_completion: true}}}
        - {by: "j${n}", finalize: {}}
        - {by: "j${n}", exit: "1${n}"}
        - {by: t, await_event: {handler: end, timeout: 2s}, expect: {values: {procid: "j${n}:0", exit_code: "1${n}"}}}
