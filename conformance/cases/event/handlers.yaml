# Some launchers end the job when their own default handler gets an event, so an event that leaves
# its process is kept from default handlers.
id: event.register
title: A handler is given its reference and the event
requirements:
  [event.register-blocking, event.register-callback, event.handler-arguments, event.notify-callback]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, register: register_event_handler, notify: notify_event}
  - {name: nb, register: register_event_handler_nb, notify: notify_event_nb}
steps:
  - {by: "a:1", "${register}": {name: other, codes: 7002}}
  - {by: "a:1", "${register}": {name: h, codes: 7001}}
  - by: "a:0"
    "${notify}":
      {status: 7001, source: "a:0", info: {event_non_default: true, app.step: {uint32: 42}}}
  - by: "a:1"
    await_event: {timeout: 2s}
    expect: {handler: h, code: 7001, source: "a:0", values: {app.step: {uint32: 42}}}
  - {by: "a:1", await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.distinct-references
title: Handlers of every category have references of their own
requirements: [event.distinct-references]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: event_references
---
id: event.any-code
title: Any integer is an event
requirements: [event.any-code]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: positive, code: 1}
  - {name: largest, code: 2147483647}
  - {name: external, code: -5000}
  - {name: error, code: NOT_FOUND}
steps:
  - {by: "a:1", register_event_handler: {codes: "${code}"}}
  - {by: "a:0", notify_event: {status: "${code}", info: {event_non_default: true}}}
  - {by: "a:1", await_event: {timeout: 2s}, expect: {code: "${code}"}}
---
id: event.matching-codes
title: A handler gets each of its codes and no other
requirements: [event.matching-codes]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: one, codes: 7001}
  - register_event_handler: {name: two, codes: [7002, 7003]}
  - notify_event: {status: 7004, range: proc_local}
  - notify_event: {status: 7003, range: proc_local}
  - {await_event: {timeout: 2s}, expect: {handler: two, code: 7003}}
  - notify_event: {status: 7002, range: proc_local}
  - {await_event: {timeout: 2s}, expect: {handler: two, code: 7002}}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {timeout: 2s}, expect: {handler: one, code: 7001}}
  - {await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.default-handler
title: A default handler that is a server's first registration gets events
note: "openpmix/openpmix#4055"
requirements: [event.default-handler]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: from-client, notifier: "a:1"}
  - {name: from-host, notifier: node1}
steps:
  - {by: "a:0", register_event_handler: {name: all}}
  - by: "${notifier}"
    notify_event: {status: 7001, range: local, info: {event_non_default: true}}
  - {by: "${notifier}", notify_event: {status: 7002, range: local}}
  - {by: "a:0", await_event: {codes: [7001, 7002], timeout: 2s}, expect: {code: 7002}}
  - {by: "a:0", await_event: {codes: 7001, timeout: 200ms}, expect: TIMEOUT}
---
id: event.default-beside-specific
title: A default handler runs last or, by the manual, may be skipped when another has the code
note: >-
  The manual gives default handlers the events that no handler for the code has "claimed". That may
  mean having registered for the event, or having ended its chain.
requirements: [event.default-beside-specific]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: single-code, codes: [7001]}
  - {name: multi-code, codes: [7001, 7002]}
steps:
  - register_event_handler: {name: all}
  - register_event_handler: {name: specific, codes: "${codes}"}
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: specific}}
  - await_event: {codes: 7001, timeout: 1s}
    allow_unreached: true
    expect: {status: [TIMEOUT, SUCCESS], handler: all, profiles: {standard: {handler: all}, openpmix: {handler: all}}}
---
id: event.non-default
title: An event that is not for default handlers goes only to one with its code
requirements: [event.non-default, event.default-handler]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: all}
  - notify_event: {status: 7002, range: proc_local, info: {event_non_default: true}}
  - notify_event: {status: 7003, range: proc_local}
  - {await_event: {codes: [7002, 7003], timeout: 2s}, expect: {code: 7003}}
  - register_event_handler: {name: specific, codes: 7001}
  - notify_event: {status: 7001, range: proc_local, info: {event_non_default: true}}
  - {await_event: {codes: 7001, timeout: 2s}, expect: {handler: specific}}
  - {await_event: {codes: 7001, timeout: 200ms}, expect: TIMEOUT}
---
id: event.deregister
title: A deregistered handler is not called, and the others are
requirements: [event.deregister, event.deregister-callback]
jobs: [{namespace: a, ranks: 2}]
rows:
  - &usual
    name: blocking
    verb: deregister_event_handler
    codes: [7001]
    from: "a:0"
    event: {status: 7001, info: {event_non_default: true}}
  - {<<: *usual, name: nb, verb: deregister_event_handler_nb}
  - {<<: *usual, name: multi-code, codes: [7001, 7002]}
  - {<<: *usual, name: default, codes: [], from: "a:1", event: {status: 7001, range: proc_local}}
steps:
  - {by: "a:1", register_event_handler: {name: gone, codes: "${codes}"}}
  - {by: "a:1", register_event_handler: {name: kept, codes: "${codes}"}}
  - {by: "a:1", "${verb}": gone}
  - {by: "${from}", notify_event: "${event}"}
  - {by: "a:1", await_event: {codes: 7001, timeout: 2s}, expect: {handler: kept}}
  - {by: "a:1", await_event: {codes: 7001, timeout: 200ms}, expect: TIMEOUT}
---
id: event.deregister-own-range
title: A handler still hears other processes after one for the process's own events has gone
requirements: [event.deregister]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {name: kept, codes: 7001}}
  - {by: "a:1", register_event_handler: {name: gone, codes: 7001, info: {range: proc_local}}}
  - {by: "a:1", deregister_event_handler: gone}
  - fence: {}  # so that the server has heard of it
  - {by: "a:0", notify_event: {status: 7001, info: {event_non_default: true}}}
  - {by: "a:1", await_event: {codes: 7001, timeout: 2s}, expect: {handler: kept}}
---
id: event.oneshot
title: A one-shot handler is called once
requirements: [event.oneshot]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {codes: 7001, info: {event_oneshot: true}}
  - notify_event: {status: 7001, range: proc_local}
  - await_event: {timeout: 2s}
  - sleep: 200ms
  - notify_event: {status: 7001, range: proc_local}
  - {await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.return-object
title: A handler gets its own object back each time
requirements: [event.return-object]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: event_return_object
---
id: event.empty-arrays
title: The first handler gets NULL results
requirements: [event.empty-arrays]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: event_null_results
---
id: event.null-info
title: An event without infos comes with a NULL array
requirements: [event.null-info]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: event_null_info
---
id: event.source-range
title: A handler with a range hears only the sources in it
requirements: [event.source-range]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: proc-local, range: proc_local, inside: "a:0", outside: "a:1"}
  - {name: namespace, range: namespace, inside: "a:1", outside: {nspace: elsewhere, rank: 0}}
steps:
  - {by: "a:0", register_event_handler: {codes: 7001, info: {range: "${range}"}}}
  - {by: "a:0", notify_event: {status: 7001, source: "${outside}", range: proc_local}}
  - {by: "a:0", notify_event: {status: 7001, source: "${inside}", range: proc_local}}
  - {by: "a:0", await_event: {timeout: 2s}, expect: {source: "${inside}"}}
  - {by: "a:0", await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.source-list
title: A handler with a custom range hears only the sources in it
note: >-
  The manual has the list name those who receive the event. The handler's own process is listed, so
  that both readings deliver the one event; only the Standard's keeps the other away.
requirements: [event.source-list]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0"
    register_event_handler:
      codes: 7001
      info: {range: custom, event_custom_range: {proc: ["a:0", "a:1"]}}
  - {by: "a:1", notify_event: {status: 7001, source: "a:1", info: {event_non_default: true}}}
  - {by: "a:0", await_event: {timeout: 2s}, expect: {source: "a:1"}}
  - {by: "a:2", notify_event: {status: 7001, source: "a:2", info: {event_non_default: true}}}
  - by: "a:0"
    await_event: {timeout: 300ms}
    expect: {status: [TIMEOUT, SUCCESS], profiles: {standard: TIMEOUT}}
---
id: event.affected-filter
title: A handler that names affected processes gets only the events that affect them
requirements: [event.affected-filter]
jobs: [{namespace: a, ranks: 4}]
rows:
  - name: one
    minds: {event_affected_proc: "a:2"}
    other: {event_non_default: true, event_affected_proc: "a:3"}
    match: {event_non_default: true, event_affected_proc: "a:2"}
  - name: several
    minds: {event_affected_procs: {proc: ["a:1", "a:2"]}}
    other: {event_non_default: true, event_affected_procs: {proc: ["a:0", "a:3"]}}
    match: {event_non_default: true, event_affected_procs: {proc: ["a:3", "a:2"]}}
  - name: one-among-several
    minds: {event_affected_proc: "a:2"}
    other: {event_non_default: true, event_affected_procs: {proc: ["a:0", "a:3"]}}
    match: {event_non_default: true, event_affected_procs: {proc: ["a:3", "a:2"]}}
steps:
  - {by: "a:0", register_event_handler: {codes: 7001, info: "${minds}"}}
  - {by: "a:1", notify_event: {status: 7001, info: "${other}"}}
  - {by: "a:1", notify_event: {status: 7001, info: "${match}"}}
  - {by: "a:0", await_event: {timeout: 2s}, expect: {affected: {includes: ["a:2"]}}}
  - {by: "a:0", await_event: {timeout: 200ms}, expect: TIMEOUT}
---
id: event.affected-filter-alone
title: A handler that names an affected process keeps no event from another handler
requirements: [event.matching-codes]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {name: picky, codes: 7001, info: {event_affected_proc: "a:1"}}}
  - {by: "a:1", register_event_handler: {name: any, codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, info: {event_non_default: true, event_affected_proc: "a:0"}}}
  - {by: "a:1", await_event: {codes: 7001, timeout: 2s}, expect: {handler: any}}
---
id: init.model-event
title: Declaring a programming model raises MODEL_DECLARED
requirements: [init.model-event]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {codes: MODEL_DECLARED}
  - init: {info: {programming_model: OpenMP, model_library_name: libomp}}
  - await_event: {timeout: 2s}
    expect: {values: {programming_model: OpenMP, model_library_name: libomp}}
  - finalize: {}
