# Some launchers end the job when their own default handler gets an event, so an event that leaves
# its process is kept from default handlers.
id: event.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [event.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: &calls
  - {name: register, verb: register_event_handler, arguments: {codes: 7001}}
  - {name: register-nb, verb: register_event_handler_nb, arguments: {codes: 7001}}
  - {name: deregister, verb: deregister_event_handler, arguments: {name: h}}
  - {name: notify, verb: notify_event, arguments: {status: 7001}}
  - {name: notify-nb, verb: notify_event_nb, arguments: {status: 7001}}
steps:
  - {"${verb}": "${arguments}", expect: INIT}
---
id: event.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [event.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows: *calls
steps:
  - register_event_handler: {name: h, codes: 7002}
  - progress_thread_stop: {}
  - {"${verb}": "${arguments}", expect: NOT_AVAILABLE}
---
id: event.notify-unreachable
title: A process that is cut off cannot notify others
requirements: [event.notify-unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: notify_event}
  - {name: nb, verb: notify_event_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {"${verb}": {status: 7001, range: global}, expect: UNREACH}
---
id: event.notify-local-unconnected
title: A process that is cut off can still notify itself
requirements: [event.notify-local-unconnected]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {codes: 7001}
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {timeout: 2s}, expect: {code: 7001}}
---
id: event.lost-connection
title: A process that loses its server is told so
requirements: [event.lost-connection]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {codes: LOST_CONNECTION}
  - fault: {disconnect: "a:0"}
  - {await_event: {timeout: 2s}, expect: {code: LOST_CONNECTION, unsupported: [TIMEOUT], library_may_decline: true}}
---
id: event.deregister-unknown
title: Deregistering an unknown reference gives BAD_PARAM
requirements: [event.deregister-unknown]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: deregister_event_handler}
  - {name: nb, verb: deregister_event_handler_nb}
steps:
  - register_event_handler: {name: h, codes: 7001}
  - {"${verb}": stranger, expect: {status: BAD_PARAM, profiles: {openpmix: SUCCESS}}}
---
id: event.malformed-range
title: A custom range that holds no processes gives BAD_PARAM
requirements: [event.malformed-range]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {codes: 7001, info: {event_custom_range: {uint32: 5}}}
    expect: BAD_PARAM
---
id: event.in-callback
title: A blocking event call from a handler does not hang
requirements: [event.in-callback]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: register, verb: register_event_handler, arguments: {name: inner, codes: 7003}}
  - {name: deregister, verb: deregister_event_handler, arguments: {name: other}}
  - {name: notify, verb: notify_event, arguments: {status: 7004, info: {event_non_default: true}}}
steps:
  - {by: "a:0", register_event_handler: {name: other, codes: 7002}}
  - by: "a:0"
    register_event_handler:
      name: outer
      codes: 7001
      steps: [{"${verb}": "${arguments}", expect: [WOULD_BLOCK, SUCCESS]}]
  - {by: "a:1", notify_event: {status: 7001, range: local, info: {event_non_default: true}}}
  - {by: "a:0", await_event: outer}
---
id: event.handler-would-block
title: A blocking call from a handler gives WOULD_BLOCK, and the process goes on
note: "openpmix/openpmix#4123"
requirements: [event.handler-would-block]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: fence, verb: fence, arguments: {}, want: WOULD_BLOCK}
  - {name: lookup, verb: lookup, arguments: {keys: [k]}, want: WOULD_BLOCK}
  - {name: query, verb: query_info, arguments: {keys: [query_namespaces]}, want: WOULD_BLOCK}
  - {name: put, verb: put, arguments: {key: k, value: v}, want: [WOULD_BLOCK, SUCCESS]}
steps:
  - by: "a:0"
    register_event_handler:
      codes: 7001
      steps: [{"${verb}": "${arguments}", expect: "${want}"}]
  - {by: "a:1", notify_event: {status: 7001, range: local, info: {event_non_default: true}}}
  - {by: "a:0", await_event: {}}
  - fence: {}
