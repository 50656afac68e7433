# As under PRRTE.

title: A debugger hears that a job is ready whichever process its handler is for
profile: openpmix
jobs: [{namespace: t, tool: true}, {namespace: app, ranks: 1, spawned: true}]
steps:
  - {by: t, register_event_handler: {name: h, codes: [READY_FOR_DEBUG], info: {event_affected_proc: "t:0"}}}
  - {by: t, spawn: {apps: [{cmd: app}], info: {debug_stop_in_app: true}}}
  - {by: app, notify_event: {status: READY_FOR_DEBUG, range: rm}}
  - {by: t, await_event: {handler: h, timeout: 1s}, expect: {values: {PMIX_NSPACE: app}}}
