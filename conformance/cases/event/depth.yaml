# These events stay on their node and away from default handlers, so no launcher has a part in them.
id: event.rounds
title: A handler gets each of many events in turn, with that event's infos
requirements: [event.matching-codes, event.handler-arguments, event.notify-callback]
jobs: [{namespace: a, ranks: 2}]
rows: &forms
  - {name: blocking, register: register_event_handler, deregister: deregister_event_handler, notify: notify_event}
  - {name: nb, register: register_event_handler_nb, deregister: deregister_event_handler_nb, notify: notify_event_nb}
steps:
  - {by: "a:1", "${register}": {codes: 7001}}
  - repeat: 12
    steps:
      - {by: "a:0", "${notify}": {status: 7001, range: local, info: {event_non_default: true, app.round: "r${i}"}}}
      - {by: "a:1", await_event: {timeout: 2s}, expect: {source: "a:0", values: {app.round: "r${i}"}}}
  - {by: "a:1", await_event: {timeout: 100ms}, expect: TIMEOUT}
---
id: event.handler-rounds
title: Of handlers that come and go, only the present one is called
requirements: [event.deregister, event.register-blocking, event.register-callback, event.deregister-callback]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - repeat: 12
    steps:
      - {by: "a:1", "${register}": {name: "h${i}", codes: 7001}}
      - by: "a:0"
        "${notify}":
          {status: 7001, range: local, info: {event_non_default: true, event_do_not_cache: true, app.round: "r${i}"}}
      - {by: "a:1", await_event: {timeout: 2s}, expect: {handler: "h${i}", values: {app.round: "r${i}"}}}
      - {by: "a:1", "${deregister}": "h${i}"}
  - {by: "a:1", await_event: {timeout: 100ms}, expect: TIMEOUT}
---
id: event.sizes
title: Infos of any size reach the handler whole
requirements: [event.attributes]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, notify: notify_event, range: local, hearer: "a:1"}
  - {name: nb, notify: notify_event_nb, range: local, hearer: "a:1"}
  - {name: itself, notify: notify_event, range: proc_local, hearer: "a:0"}
steps:
  - {by: "${hearer}", register_event_handler: {codes: 7001}}
  - by: "a:0"
    "${notify}":
      status: 7001
      range: "${range}"
      info: &large
        event_non_default: true
        event_text_message: "${pad 4097}"
        app.s255: {string: "${pad 255}"}
        app.s256: {string: "${pad 256}"}
        app.s4095: {string: "${pad 4095}"}
        app.s65535: {string: "${pad 65535}"}
        app.s65537: {string: "${pad 65537}"}
        app.b65537: {byte_object: "b${pad 65537}"}
  - {by: "${hearer}", await_event: {timeout: 2s}, expect: {values: *large}}
---
id: event.many-infos
title: Each of an event's many infos reaches the handler
requirements: [event.attributes]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - by: "a:0"
    notify_event: {status: 7001, range: local, info: &many {event_non_default: true, "app.k${n=0..256}": "v${n}"}}
  - {by: "a:1", await_event: {timeout: 2s}, expect: {values: *many}}
---
id: event.many-codes
title: A handler with many codes gets the first of them, the last and those between
requirements: [event.matching-codes]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {codes: ["${n=7000..7256}"]}}
  - {by: "a:0", notify_event: {status: 7257, range: local, info: {event_non_default: true}}}
  - "${n=7254..7256}": {by: "a:0", notify_event: {status: "${n}", range: local, info: {event_non_default: true}}}
  - {by: "a:0", notify_event: {status: 7000, range: local, info: {event_non_default: true}}}
  - "${n=7254..7256}": {by: "a:1", await_event: {codes: "${n}", timeout: 2s}}
  - {by: "a:1", await_event: {codes: 7000, timeout: 2s}}
  - {by: "a:1", await_event: {timeout: 100ms}, expect: TIMEOUT}
---
id: event.many-handlers
title: Of many handlers, each that has not been deregistered is called once, with its own object
requirements: [event.chain-continues, event.deregister, event.return-object]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: "21"}, {name: "521"}]
steps:
  - c: {name: event_many_handlers, with: {size: "${name}"}}
---
id: event.long-chain
title: A long chain keeps its order and its results, event after event
requirements: [event.append, event.chain-results]
jobs: [{namespace: a, ranks: 1}]
steps:
  - "${n=0..11}":
      register_event_handler: {name: "h${n}", codes: 7001, info: {event_hdlr_append: true}, results: {"r${n}": "v${n}"}}
  - register_event_handler: {name: end, codes: [7001, 7002]}
  - repeat: 10
    steps:
      - notify_event: {status: 7001, range: proc_local}
      - "${n=0..11}": {await_event: {timeout: 2s}, expect: {handler: "h${n}"}}
      - {await_event: {timeout: 2s}, expect: {handler: end, results: {"r${n=0..11}": "v${n}"}}}
---
id: event.burst
title: Each of many events that are raised together comes once
requirements: [event.range-local, event.handler-arguments]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: "255"}, {name: "257"}, {name: "4097"}]
steps:
  - {by: "a:1", c: {name: event_listen_for_many, with: {size: "${name}"}}}
  - {by: "a:0", c: {name: event_notify_many, with: {size: "${name}"}}}
  - {by: "a:1", c: event_each_came_once}
---
id: event.cached-many
title: Each of many kept events goes to a process that registers later
requirements: [event.cached-all]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: "12"}, {name: "257"}, {name: "1025"}]
steps:
  - {by: "a:0", c: {name: event_notify_many, with: {size: "${name}"}}}
  - sleep: 300ms
  - {by: "a:1", c: {name: event_listen_for_many, with: {size: "${name}"}}}
  - {by: "a:1", c: event_each_came_once}
---
id: event.after-fence
title: A handler outlasts fences, and waits that came to nothing
requirements: [event.matching-codes]
jobs: [{namespace: a, ranks: 2}]
rows: *forms
steps:
  - {by: "a:1", "${register}": {codes: 7001}}
  - repeat: 10
    steps:
      - fence: {info: {collect_data: true}}
      - {by: "a:1", await_event: {timeout: 10ms}, expect: TIMEOUT}
      - {by: "a:0", "${notify}": {status: 7001, range: local, info: {event_non_default: true, app.round: "r${i}"}}}
      - {by: "a:1", await_event: {timeout: 2s}, expect: {values: {app.round: "r${i}"}}}
---
id: event.after-refusal
title: A registration that is refused leaves no handler, and does not spoil the next
requirements: [event.place-taken, event.place-reopens]
jobs: [{namespace: a, ranks: 1}]
rows: *forms
steps:
  - repeat: 10
    steps:
      - "${register}": {name: "first${i}", codes: "710${i}", info: {event_hdlr_first: true}}
      - {"${register}": {name: "refused${i}", codes: "710${i}", info: {event_hdlr_first: true}}, expect: ANY_ERROR}
      - notify_event: {status: "710${i}", range: proc_local}
      - {await_event: {timeout: 2s}, expect: {handler: "first${i}"}}
      - "${deregister}": "first${i}"
  - {await_event: {timeout: 100ms}, expect: TIMEOUT}
---
id: event.after-complete
title: A chain that one event's handler has ended is whole again for the next event
requirements: [event.chain-complete, event.chain-continues]
jobs: [{namespace: a, ranks: 1}]
steps:
  - register_event_handler: {name: ends, codes: 7001, returns: EVENT_ACTION_COMPLETE}
  - register_event_handler: {name: passes, codes: 7002}
  - register_event_handler: {name: both, codes: [7001, 7002]}
  - repeat: 10
    steps:
      - notify_event: {status: 7001, range: proc_local}
      - {await_event: {timeout: 2s}, expect: {handler: ends}}
      - notify_event: {status: 7002, range: proc_local}
      - {await_event: {timeout: 2s}, expect: {handler: passes}}
      - {await_event: {timeout: 2s}, expect: {handler: both, code: 7002}}
