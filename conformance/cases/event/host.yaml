id: event.host-notifies
title: A host's event reaches the clients that it is for, with the host as its source
requirements: [event.host-notifies, event.range-custom]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: 7001}
  - by: node1
    notify_event:
      status: 7001
      source: &host {nspace: "", rank: undef}
      info:
        {event_custom_range: {proc: ["a:1"]}, event_terminate_job: true, event_action_timeout: 5}
  - by: "a:1"
    await_event: {timeout: 2s}
    expect: {source: *host, values: {event_terminate_job: true, event_action_timeout: 5}}
  - {by: "a:0", await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.host-handlers
title: A host's event reaches its own handlers
requirements: [event.host-handlers]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: local, range: local}
  - {name: proc-local, range: proc_local}
steps:
  - {by: node1, register_event_handler: {codes: 7001}}
  - {by: node1, notify_event: {status: 7001, range: "${range}"}}
  - {by: node1, await_event: {timeout: 2s}, expect: {code: 7001}}
---
id: event.no-echo
title: A host's event does not come back to it
requirements: [event.no-echo]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: own, source: node1}
  - {name: relayed, source: "a:1"}
steps:
  - by: node1
    notify_event: {status: 7001, source: "${source}", range: global, settle: 300ms}
    expect: {upcall: none}
---
id: event.upcall-notify
title: A client's event goes up to the host
requirements: [event.upcall-notify]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - name: namespace
    range: namespace
    passed: {upcall: {code: 7001, source: "a:0", range: namespace, app.note: hi}}
    heeded: 7002
    heard: TIMEOUT
  - name: session
    range: session
    passed: {upcall: {code: 7001, source: "a:0", range: session, app.note: hi}}
    heeded: 7002
    heard: TIMEOUT
  - name: global
    range: global
    passed: {upcall: {code: 7001, source: "a:0", range: global, app.note: hi}}
    heeded: 7002
    heard: TIMEOUT
  - name: rm
    range: rm
    passed: SUCCESS
    heeded: 7001
    heard: {source: "a:0", values: {app.note: hi}, unsupported: [TIMEOUT], library_may_decline: true}
steps:
  - {by: node1, register_event_handler: {codes: "${heeded}"}}
  - by: "a:0"
    notify_event:
      {status: 7001, source: "a:0", range: "${range}", info: {app.note: hi}, settle: 500ms}
    expect: "${passed}"
  - by: node1
    await_event: {timeout: 500ms}
    expect: "${heard}"
    note: >-
      An event for the host alone does not leave the node, so the documents force neither the upcall
      nor the call of the host's handler. A library that takes only the first way is not judged.
---
id: event.stays-local
title: An event that is to stay local does not go up to the host
requirements: [event.stays-local]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - by: "a:0"
    notify_event:
      status: 7001
      info: {event_custom_range: {proc: ["a:1", "a:2"]}, event_stays_local: true}
      settle: 300ms
    expect: {upcall: none}
  - {by: "a:1", await_event: {timeout: 2s}}
---
id: event.upcall-register
title: The host is asked for an environmental code
requirements: [event.upcall-register]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: client, who: "a:0"}
  - {name: server, who: node1}
steps:
  - by: "${who}"
    register_event_handler: {codes: EVENT_NODE_DOWN, settle: 500ms}
    expect: {upcall: {codes: [EVENT_NODE_DOWN]}}
---
id: event.upcall-register-user
title: The host is told which user asks for events
requirements: [event.upcall-register-user]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {codes: EVENT_NODE_DOWN, settle: 500ms}
    expect: {upcall: {userid: "${uid}", grpid: "${gid}"}}
---
id: event.upcall-register-attributes
title: The host is given the registration's attributes
requirements: [event.upcall-register-attributes]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    register_event_handler:
      {codes: EVENT_NODE_DOWN, info: &infos {event_affected_proc: "a:1", app.note: hi}, settle: 500ms}
    expect: {upcall: *infos}
---
id: event.upcall-register-once
title: The host is asked for each code once
requirements: [event.upcall-register-once]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", register_event_handler: {name: one, codes: EVENT_NODE_DOWN, settle: 500ms}}
  - by: "a:1"
    register_event_handler: {name: two, codes: EVENT_NODE_DOWN, settle: 300ms}
    expect: {upcall: none}
---
id: event.upcall-register-job-codes
title: The host is not asked for a job's events
requirements: [event.upcall-register-job-codes]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {codes: [EVENT_PROC_TERMINATED, EVENT_JOB_END], settle: 300ms}
    expect: {upcall: none}
---
id: event.upcall-register-own-codes
title: The host is not asked for the application's own events
requirements: [event.upcall-register-own-codes]
jobs: [{namespace: a, ranks: 1}]
steps:
  - {register_event_handler: {codes: [7001, -5000], settle: 300ms}, expect: {upcall: none}}
---
id: event.upcall-deregister
title: The host is told when a code's last handler goes, and is asked again for the next
requirements: [event.upcall-deregister]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: one, codes: EVENT_NODE_DOWN}
  - deregister_event_handler: {name: one, settle: 500ms}
    expect: &asked {upcall: {codes: [EVENT_NODE_DOWN]}}
  - {register_event_handler: {name: two, codes: EVENT_NODE_DOWN, settle: 500ms}, expect: *asked}
---
id: event.upcall-deregister-last
title: The host goes on reporting a code while a handler for it remains
requirements: [event.upcall-deregister-last]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-process, other: "a:0"}
  - {name: other-client, other: "a:1"}
  - {name: server, other: node1}
steps:
  - {by: "${other}", register_event_handler: {name: kept, codes: EVENT_NODE_DOWN}}
  - {by: "a:0", register_event_handler: {name: gone, codes: EVENT_NODE_DOWN}}
  - {by: "a:0", deregister_event_handler: {name: gone, settle: 300ms}, expect: {upcall: none}}
