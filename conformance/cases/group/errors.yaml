id: group.null-name
title: A NULL name gives BAD_PARAM
requirements: [group.bad-name]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: construct, verb: group_construct, arguments: {procs: ["a:0"], info: &context {group_assign_context_id: true}}}
  - {name: destruct, verb: group_destruct, arguments: {}}
  - {name: invite, verb: group_invite, arguments: {procs: ["a:1"]}}
  - {name: join, verb: group_join, arguments: {leader: "a:1"}}
  - {name: leave, verb: group_leave, arguments: {}}
steps:
  - {by: "a:0", "${verb}": "${arguments}", expect: BAD_PARAM}
---
id: group.long-name
title: A name of 256 characters gives BAD_PARAM
requirements: [group.bad-name]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: construct, verb: group_construct, arguments: {grp: &long nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn, procs: ["a:0"], info: *context}}
  - {name: destruct, verb: group_destruct, arguments: {grp: *long}}
  - {name: invite, verb: group_invite, arguments: {grp: *long, procs: ["a:1"]}}
  - {name: join, verb: group_join, arguments: {grp: *long, leader: "a:1"}}
  - {name: leave, verb: group_leave, arguments: {grp: *long}}
steps:
  - {by: "a:0", "${verb}": "${arguments}", expect: BAD_PARAM}
---
id: group.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [group.uninitialized]
jobs: [{namespace: a, ranks: 2, init: false}]
rows:
  - {name: construct, verb: group_construct, arguments: {grp: g, procs: ["a:0"]}}
  - {name: destruct, verb: group_destruct, arguments: {grp: g}}
  - {name: invite, verb: group_invite, arguments: {grp: g, procs: ["a:1"]}}
  - {name: join, verb: group_join, arguments: {grp: g, leader: "a:1"}}
  - {name: leave, verb: group_leave, arguments: {grp: g}}
steps:
  - {by: "a:0", "${verb}": "${arguments}", expect: INIT}
---
id: group.would-block
title: A blocking call from a handler gives WOULD_BLOCK
requirements: [group.would-block]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: construct, verb: group_construct, arguments: {grp: h, procs: ["a:0"]}}
  - {name: destruct, verb: group_destruct, arguments: {grp: g}}
  - {name: invite, verb: group_invite, arguments: {grp: h, procs: ["a:1"]}}
  - {name: join, verb: group_join, arguments: {grp: h, leader: "a:1"}}
  - {name: leave, verb: group_leave, arguments: {grp: g}}
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - by: "a:0"
    register_event_handler: {name: handler, codes: [-3100], steps: [{"${verb}": "${arguments}", expect: WOULD_BLOCK}]}
  - {by: "a:1", notify_event_nb: {status: -3100}}
  - {by: "a:0", await_event: {handler: handler, timeout: 3s}}
---
id: group.callback-once
title: Each non-blocking call calls back once
requirements: [group.callback-once]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: construct, earlier: h, who: a}, {name: destruct, earlier: g, who: a}, {name: leave, earlier: g, who: "a:0"}]
steps:
  - group_construct: {grp: "${earlier}", procs: ["a:0-1"], info: {group_assign_context_id: true}}
  - {by: "${who}", c: {name: group_calls_back_once, with: "${name}"}}
---
id: group.invite-null-callback
title: An invitation needs a callback
requirements: [group.invite-null-callback]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: {name: group_invite_without_callback, proc: "a:1"}}
---
id: group.not-supported
title: Without the host's support no group spans nodes
requirements: [group.not-supported]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
host: {without: [group]}
rows: [{name: blocking, verb: group_construct}, {name: nb, verb: group_construct_nb}]
steps:
  - {"${verb}": {grp: g, procs: ["a:0-1"]}, expect: {status: NOT_SUPPORTED, unsupported: []}}
---
id: group.upcall
title: The host gets constructs and destructs, with their directives
requirements: [group.upcall, group.upcall-directives]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - group_construct: {grp: g, procs: ["a:0-1"], info: {example.hint: x}}
    expect: {upcall: {example.hint: x}}
  - {group_destruct: {grp: g, info: {example.hint: y}}, expect: {upcall: {example.hint: y}}}
---
id: group.upcall-failure
title: The host's error reaches every caller
requirements: [group.upcall-failure]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: construct, call: {group_construct: {grp: h, procs: ["a:0-1"]}, expect: ANY_ERROR}}
  - {name: destruct, call: {group_destruct: g, expect: ANY_ERROR}}
steps:
  - group_construct: {grp: g, procs: ["a:0-1"]}
  - fault: {fail: group}
  - "${call}"
