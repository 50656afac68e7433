# Some launchers end the job when their own default handler gets an event, so an event that leaves
# its process is kept from default handlers.
# Those in the range get the event once, and the others not at all. Whether a notifier hears its own
# event from the server is left open.
id: event.range-proc-local
title: An event for the process itself reaches no other
requirements: [event.range-proc-local]
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {codes: 7001}
  - {by: "a:0", notify_event: {status: 7001, range: proc_local}}
  - {by: "a:0", await_event: {timeout: 2s}}
  - {await_event: {timeout: 300ms}, expect: TIMEOUT}
---
id: event.range-rm
title: An event for the host reaches no other application process
requirements: [event.range-rm]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, range: rm, info: {event_non_default: true}}}
  - {by: "a:1", await_event: {timeout: 300ms}, expect: TIMEOUT}
---
id: event.range-one-job
title: An event reaches its range within a job on one node
requirements:
  [event.range-local, event.range-namespace, event.range-session, event.range-global, event.range-custom]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: local, range: local, inside: "a:1-2", info: {event_non_default: true}}
  - {name: namespace, range: namespace, inside: "a:1-2", info: {event_non_default: true}}
  - {name: session, range: session, inside: "a:1-2", info: {event_non_default: true}}
  - {name: global, range: global, inside: "a:1-2", info: {event_non_default: true}}
  - name: custom
    range: custom
    inside: "a:2"
    info: {event_non_default: true, event_custom_range: {proc: ["a:2"]}}
  - name: custom-wildcard
    range: custom
    inside: "a:1-2"
    info: {event_non_default: true, event_custom_range: {proc: ["a:*"]}}
steps:
  - {by: "a:1-2", register_event_handler: {codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, range: "${range}", info: "${info}"}}
  - {by: "${inside}", await_event: {codes: 7001, timeout: 2s}}
  - {by: "a:1-2", await_event: {codes: 7001, timeout: 300ms}, expect: TIMEOUT}
---
id: event.range-two-jobs
title: An event reaches its range among two jobs on one node
requirements:
  [event.range-local, event.range-namespace, event.range-session, event.range-global, event.range-custom]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 2}]
rows:
  - {name: namespace, range: namespace, inside: "a:1", info: {event_non_default: true}}
  - {name: local, range: local, inside: ["a:1", b], info: {event_non_default: true}}
  - {name: session, range: session, inside: ["a:1", b], info: {event_non_default: true}}
  - {name: global, range: global, inside: ["a:1", b], info: {event_non_default: true}}
  - name: custom
    range: custom
    inside: "b:1"
    info: {event_non_default: true, event_custom_range: {proc: ["b:1"]}}
  - name: custom-wildcard
    range: custom
    inside: b
    info: {event_non_default: true, event_custom_range: {proc: ["b:*"]}}
steps:
  - {by: ["a:1", b], register_event_handler: {codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, range: "${range}", info: "${info}"}}
  - {by: "${inside}", await_event: {codes: 7001, timeout: 2s}}
  - {by: ["a:1", b], await_event: {codes: 7001, timeout: 300ms}, expect: TIMEOUT}
---
id: event.range-two-nodes
title: An event reaches its range within a job on two nodes
requirements: [event.host-relays, event.range-local, event.range-namespace, event.range-custom]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows:
  - {name: local, range: local, inside: "a:1", info: {event_non_default: true}}
  - {name: namespace, range: namespace, inside: "a:1-3", info: {event_non_default: true}}
  - {name: session, range: session, inside: "a:1-3", info: {event_non_default: true}}
  - {name: global, range: global, inside: "a:1-3", info: {event_non_default: true}}
  - name: custom
    range: custom
    inside: "a:3"
    info: {event_non_default: true, event_custom_range: {proc: ["a:3"]}}
steps:
  - {by: "a:1-3", register_event_handler: {codes: [7001, 7002]}}
  - {by: "a:0", notify_event: {status: 7002, range: global, info: {event_non_default: true}}}
  - by: "a:2"
    await_event: {codes: 7002, timeout: 2s}
    expect: {unsupported: [TIMEOUT]}
    note: A host need not carry events at all.
  - {by: "a:0", notify_event: {status: 7001, range: "${range}", info: "${info}"}}
  - {by: "${inside}", await_event: {codes: 7001, timeout: 2s}}
  - {by: "a:1-3", await_event: {codes: 7001, timeout: 300ms}, expect: TIMEOUT}
---
id: event.range-two-sessions
title: An event for a session stays out of another that shares its nodes
requirements: [event.range-session, event.range-global]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 2}, {namespace: c, ranks: 2, session: 2}]
rows:
  - {name: session, range: session, inside: ["a:1", b], info: {event_non_default: true}}
  - {name: global, range: global, inside: ["a:1", b, c], info: {event_non_default: true}}
steps:
  - {by: ["a:1", b, c], register_event_handler: {codes: [7001, 7002]}}
  - {by: "a:0", notify_event: {status: 7002, range: global, info: {event_non_default: true}}}
  - by: "a:1"
    await_event: {codes: 7002, timeout: 2s}
    expect: {unsupported: [TIMEOUT]}
    note: A host need not carry events at all.
  - {by: "a:0", notify_event: {status: 7001, range: "${range}", info: "${info}"}}
  - {by: "${inside}", await_event: {codes: 7001, timeout: 2s}}
  - {by: ["a:1", b, c], await_event: {codes: 7001, timeout: 300ms}, expect: TIMEOUT}
---
id: event.relay-unstarted
title: An event goes to a node whose process has not yet connected
requirements: [event.host-relays, event.cached-unstarted]
nodes: [{name: "node[1-3]"}]
jobs: [{namespace: a, ranks: 3, init: false}]
steps:
  - {by: "a:0-1", init: {}}
  - {by: "a:1", register_event_handler: {codes: 7001}}
  - {by: "a:0", notify_event: {status: 7001, info: {event_non_default: true}}}
  - {by: "a:1", await_event: {timeout: 2s}, expect: {unsupported: [TIMEOUT]}}
  - {by: "a:2", init: {}}
  - {by: "a:2", register_event_handler: {codes: 7001}}
  - {by: "a:2", await_event: {timeout: 2s}}
