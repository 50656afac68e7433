# Some launchers end the job when their own default handler gets an event, so an event that leaves
# its process is kept from default handlers.
id: event.attributes
title: An event's infos reach a handler in another process
requirements: [event.attributes]
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - by: "a:0"
    notify_event:
      status: 7001
      info: &infos
        event_non_default: true
        event_text_message: The disk is nearly full
        event_timestamp: 1700000000
        event_affected_proc: "a:2"
        app.sizes: {uint64: [1, 2, 3]}
  - {by: "a:1", await_event: {timeout: 2s}, expect: {values: *infos}}
---
id: event.proxy
title: An event's proxy reaches the handler
requirements: [event.attributes]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", register_event_handler: {codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, range: proc_local, info: {event_proxy: "a:1"}}}
  - {by: "a:0", await_event: {timeout: 2s}, expect: {values: {event_proxy: "a:1"}}}
---
id: event.null-source
title: Without a source the caller is the source
requirements: [event.null-source]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: itself, range: proc_local, hearer: "a:1"}
  - {name: peer, range: namespace, hearer: "a:0"}
steps:
  - {by: "${hearer}", register_event_handler: {codes: 7001}}
  - {by: "a:1", notify_event: {status: 7001, range: "${range}", info: {event_non_default: true}}}
  - {by: "${hearer}", await_event: {timeout: 2s}, expect: {source: "a:1"}}
---
id: event.given-source
title: A process may report an event of another
requirements: [event.given-source]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: itself, range: proc_local, hearer: "a:1"}
  - {name: peer, range: namespace, hearer: "a:0"}
steps:
  - {by: "${hearer}", register_event_handler: {codes: 7001}}
  - by: "a:1"
    notify_event: {status: 7001, source: "a:2", range: "${range}", info: {event_non_default: true}}
  - {by: "${hearer}", await_event: {timeout: 2s}, expect: {source: "a:2"}}
---
id: event.notify-unheard
title: A notification that nobody listens for succeeds
requirements: [event.notify-unheard, event.notify-callback]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: notify_event, range: namespace}
  - {name: nb, verb: notify_event_nb, range: namespace}
  - {name: proc-local, verb: notify_event, range: proc_local}
  - {name: proc-local-nb, verb: notify_event_nb, range: proc_local}
steps:
  - "${verb}": {status: 7001, range: "${range}", info: {event_non_default: true}}
---
id: event.cached
title: An event that came first is delivered after the registration's callback
note: "openpmix/openpmix#1189"
requirements: [event.cached, event.register-callback-first]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: single-code, codes: [7001]}
  - {name: multi-code, codes: [7002, 7001]}
steps:
  - by: "a:0"
    notify_event:
      {status: 7001, source: "a:0", info: {event_non_default: true, event_text_message: early}}
  - sleep: 300ms
  - {by: "a:1", register_event_handler_nb: {codes: "${codes}"}}
  - by: "a:1"
    await_event: {codes: 7001, timeout: 2s}
    expect: {source: "a:0", values: {event_text_message: early}}
---
id: event.cached-for-each
title: A kept event goes to each process that registers, not only the first
requirements: [event.cached]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, info: {event_non_default: true}}}
  - {by: "a:1", await_event: {timeout: 2s}}
  - {by: "a:2", register_event_handler: {codes: 7001}}
  - {by: "a:2", await_event: {timeout: 2s}}
  - {by: "a:3", register_event_handler: {codes: 7001}}
  - {by: "a:3", await_event: {timeout: 2s}}
---
id: event.cached-order
title: Kept events come in the order in which the server got them
requirements: [event.cached-order]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 4
    steps:
      - by: "a:0"
        notify_event: {status: 7001, info: {event_non_default: true, app.number: "${i}"}}
      - sleep: 100ms
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - repeat: 4
    steps:
      - {by: "a:1", await_event: {timeout: 2s}, expect: {values: {app.number: "${i}"}}}
---
id: event.cached-unstarted
title: A process that connects later gets the kept event, and not the one that was not to be kept
requirements: [event.cached-unstarted, event.do-not-cache]
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - {by: "a:0", init: {}}
  - by: "a:0"
    notify_event: {status: 7001, info: {event_non_default: true, event_do_not_cache: true}}
  - {by: "a:0", notify_event: {status: 7002, info: {event_non_default: true}}}
  - sleep: 300ms
  - {by: "a:1", init: {}}
  - {by: "a:1", register_event_handler: {codes: [7001, 7002]}}
  - {by: "a:1", await_event: {timeout: 2s}, expect: {code: 7002}}
  - {by: "a:1", await_event: {codes: 7001, timeout: 200ms}, expect: TIMEOUT}
---
id: event.do-not-cache
title: An event that is not to be kept still reaches those who listen
requirements: [event.do-not-cache]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - by: "a:0"
    notify_event: {status: 7001, info: {event_non_default: true, event_do_not_cache: true}}
  - {by: "a:1", await_event: {timeout: 2s}}
