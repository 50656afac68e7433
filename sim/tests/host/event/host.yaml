# The events that the host carries or raises, where the documents leave a choice.

title: A process that is cut off hears so and can still register
jobs: [{namespace: a}]
steps:
  - {by: node1, register_event_handler: {codes: LOST_CONNECTION}}
  - fault: {disconnect: "a:0"}
  - register_event_handler: {name: x, codes: LOST_CONNECTION}
  - {await_event: {timeout: 1s}, expect: {handler: x}}
  - deregister_event_handler: x
  - {by: node1, await_event: {timeout: 1s}, expect: {source: "a:0", affected: ["a:0"]}}
---
title: An event for the host reaches its handlers and no further
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, nodes: n1}]
steps:
  - {by: [a, n1, n2], register_event_handler: {codes: 1}}
  - notify_event: {status: 1, range: rm}
  - {by: n1, await_event: {timeout: 1s}, expect: {source: "a:0"}}
  - {by: [a, n2], await_event: {timeout: 1s}, expect: TIMEOUT}
  - notify_event: {status: 1, info: {event_custom_range: {proc: [n2]}}}
  - {by: n2, await_event: {timeout: 1s}, expect: {code: 1}}
  - {by: [a, n1], await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: The host's failures reach the caller
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, nodes: n2}]
steps:
  - fault: {fail: notify_event}
  - {notify_event: 1, expect: ERROR}
  - fault: {fail: register_events}
  - {register_event_handler: {name: x, codes: [1, EVENT_NODE_DOWN]}, expect: EVENT_REGISTRATION}
  - {await_event: {timeout: 1s}, expect: TIMEOUT}
  - {register_event_handler: {name: y, codes: [1, EVENT_NODE_DOWN]}, expect: {upcall: {codes: [EVENT_NODE_DOWN]}}}
  - {await_event: {timeout: 1s}, expect: {handler: y}}
  - fault: {partition: [n1, n2]}
  - {notify_event: 2, expect: UNREACH}
---
title: Without the host's slots events stay on their node
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
host: {without: [notify_event, register_events, deregister_events]}
steps:
  - register_event_handler: {codes: [1, EVENT_NODE_DOWN, EVENT_PROC_TERMINATED]}
  - {by: "a:0", notify_event: 1}
  - {by: "a:0-1", await_event: {timeout: 1s}, expect: {code: 1}}
  - {by: "a:2-3", await_event: {timeout: 1s}, expect: TIMEOUT}
  - fault: {node_down: n2}
  - {by: "a:0", await_event: {timeout: 1s}, expect: {code: EVENT_PROC_TERMINATED, affected: ["a:2"]}}
---
title: A code is given up when its last listener dies
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2, nodes: n1}]
steps:
  - {by: "a:0", register_event_handler: {codes: EVENT_NODE_DOWN}}
  - {by: "a:1", register_event_handler: {}}
  - fault: {kill: "a:0"}
  - {by: "a:1", await_event: {timeout: 1s}, expect: {code: EVENT_PROC_TERMINATED, values: {exit_code: 137}}}
  - fault: {node_down: n2}
  - {by: "a:1", await_event: {timeout: 1s}, expect: TIMEOUT}
---
title: A lost node is reported with its processes
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: down, fault: {node_down: n2}, code: EVENT_NODE_DOWN}
  - {name: cut, fault: {partition: [n1, n2]}, code: EVENT_NODE_OFFLINE}
steps:
  - register_event_handler: {codes: [EVENT_NODE_DOWN, EVENT_NODE_OFFLINE]}
  - sleep: 5s
  - fault: "${fault}"
  - by: "a:0"
    await_event: {timeout: 1s}
    expect: {code: "${code}", affected: [n2, "a:1"], values: {hostname: n2, event_timestamp: 1577836805}}
---
title: A job's end goes to its session and a session's end to all
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a}, {namespace: b, ranks: 2}, {namespace: c, nodes: n2, session: 2}]
steps:
  - {by: [a, c], register_event_handler: {name: all}}
  - {by: b, finalize: {}}
  - {by: "b:1", exit: 4}
  - {by: "b:0", exit: 5}
  - {by: [a, c], register_event_handler: {codes: [EVENT_JOB_END, EVENT_SESSION_END]}}
  - by: a
    await_event: {timeout: 1s}
    expect: {affected: ["b:*"], values: {job_term_status: JOB_NON_ZERO_TERM, procid: "b:1", exit_code: 4}}
  - {by: [a, c], await_event: {timeout: 1s}, expect: TIMEOUT}
  - {by: a, finalize: {}}
  - {by: a, exit: 0}
  - by: c
    await_event: {timeout: 1s}
    expect: {code: EVENT_SESSION_END, affected: ["a:*", "b:*"], values: {session_id: 1}}
---
title: An orderly end is no news to the job
jobs: [{namespace: a, ranks: 2}]
steps:
  - register_event_handler: {}
  - {by: "a:1", finalize: {}}
  - {by: "a:1", exit: 0}
  - {by: "a:0", await_event: {timeout: 1s}, expect: TIMEOUT}
