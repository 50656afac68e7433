# A host need not report any of these, so a case is unsupported when no event comes.
id: event.process-failure
title: The report of a process's failure names that process
requirements: [event.host-affected]
jobs: [{namespace: a, ranks: 2}]
steps:
  - &listen
    by: "a:0"
    register_event_handler:
      codes: [EVENT_PROC_TERMINATED, PROC_ABORTED, PROC_ABORTED_BY_SIG, PROC_TERM_WO_SYNC]
  - fault: {kill: "a:1"}
  - by: "a:0"
    await_event: {timeout: 2s}
    expect: {affected: {includes: ["a:1"]}, unsupported: [TIMEOUT]}
---
id: event.host-source
title: The host's own events come from no process
requirements: [event.host-source]
jobs: [{namespace: a, ranks: 2}]
steps:
  - *listen
  - fault: {kill: "a:1"}
  - by: "a:0"
    await_event: {timeout: 2s}
    expect: {source: {nspace: "", rank: undef}, unsupported: [TIMEOUT]}
---
id: event.host-job-events
title: A host that reports a failure on one node does so on another, where nobody had yet asked
requirements: [event.host-job-events]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - *listen
  - fault: {kill: "a:1"}
  - {by: "a:0", await_event: {timeout: 2s}, expect: {unsupported: [TIMEOUT]}}
  - {<<: *listen, by: "a:2"}
  - {by: "a:2", await_event: {timeout: 2s}}
---
id: event.job-end
title: The report of a job's end names that job
requirements: [event.host-affected]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - {by: a, register_event_handler: {codes: EVENT_JOB_END}}
  - {by: b, finalize: {}}
  - {by: b, exit: 0}
  - by: a
    await_event: {timeout: 2s}
    expect: {affected: {includes: [{any_of: ["b:*", "b:0"]}]}, unsupported: [TIMEOUT]}
---
id: event.host-intent
title: A host that is going to end the job does not say otherwise
requirements: [event.host-intent]
jobs: [{namespace: a, ranks: 2, on_failure: abort}]
steps:
  - by: "a:0"
    register_event_handler: {codes: EVENT_PROC_TERMINATED}
  - by: "a:0"
    await_event: {timeout: 2s}
    background: true
    note: A host may end the job before the event arrives.
    allow_unreached: true
    expect:
      {status: [SUCCESS, TERMINATED], info: {not: {event_terminate_job: false}}, unsupported: [TIMEOUT]}
  - fault: {kill: "a:1"}
---
id: event.node-down
title: The report of a lost node identifies it
requirements: [event.node-down]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}]
rows:
  - {name: down, fault: {node_down: node2}}
  - {name: cut-off, fault: {partition: [node1, node2]}}
steps:
  - register_event_handler: {codes: [EVENT_NODE_DOWN, EVENT_NODE_OFFLINE]}
  - fault: "${fault}"
  - await_event: {timeout: 2s}
    expect: {info: {any_of: [{hostname: node2}, {nodeid: 1}]}, unsupported: [TIMEOUT]}
---
id: event.environment-on-request
title: A server that has not asked gets no environmental event
requirements: [event.environment-on-request]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}]
steps:
  - register_event_handler: {name: all}
  - fault: {node_down: node2}
  - {await_event: {codes: EVENT_NODE_DOWN, timeout: 1s}, expect: TIMEOUT}
---
id: event.environment-cached
title: A host keeps an environmental event for a later handler
requirements: [event.environment-cached]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}]
steps:
  - fault: {node_down: node2}
  - sleep: 300ms
  - register_event_handler: {codes: EVENT_NODE_DOWN}
  - {await_event: {timeout: 2s}, expect: {code: EVENT_NODE_DOWN, unsupported: [TIMEOUT]}}
