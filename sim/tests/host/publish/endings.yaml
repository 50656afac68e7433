title: One of several waiters gets what is for its first reader, and the others time out
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: blocking, verb: lookup}, {name: nb, verb: lookup_nb}]
steps:
  - by: "a:1-3"
    "${verb}": {keys: [k], info: {wait: 0, timeout: 1}}
    background: true
    expect: {outcomes: [{count: 1, values: {k: won}}, {count: 2, status: TIMEOUT}]}
  - sleep: 20ms
  - {by: "a:0", publish: {data: {k: won}, info: {persistence: first_read}}}
---
title: Only a lookup whose keys are all denied gives NO_PERMISSIONS
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 100}]
jobs: [{namespace: a, user: alice}, {namespace: b, user: bob}]
steps:
  - {by: a, publish: {data: {k: v, l: w}, info: {persistence: first_read}}}
  - {by: b, lookup: [k, l], expect: NO_PERMISSIONS}
  - {by: b, lookup: [k, absent], expect: NOT_FOUND}
  - {by: a, lookup: [k, l], expect: {values: {k: v, l: w}}}
---
title: Data goes as soon as what it lasts with has ended, in whatever way
nodes: [{name: "n[1-2]"}]
jobs:
  - {namespace: a, apps: [{ranks: 2, command: x}, {ranks: 1, command: y}]}
  - {namespace: b, session: 2}
rows:
  - {name: killed, first: {fault: {kill: "a:0"}}, second: {fault: {kill: "a:1"}}, last: {fault: {kill: "a:2"}}}
  - {name: exited, first: {by: "a:0", exit: 0}, second: {by: "a:1", exit: 0}, last: {by: "a:2", exit: 0}}
steps:
  - {by: "a:0", publish: {data: {proc: v}, info: {range: global, persistence: proc}}}
  - {by: "a:0", publish: {data: {app: v}, info: {range: global, persistence: app}}}
  - {by: "a:0", publish: {data: {usual: v}, info: {range: global}}}
  - {by: "a:0", publish: {data: {session: v}, info: {range: global, persistence: session}}}
  - {by: "a:0", publish: {data: {indef: v}, info: {range: global, persistence: indef}}}
  - {by: "a:0", publish: {data: {unread: v}, info: {range: global, persistence: first_read}}}
  - "${first}"
  - sleep: 1ms
  - by: b
    lookup: &all {keys: [proc, app, usual, session, indef], info: {range: global}}
    expect: {values: {app: v, usual: v, session: v, indef: v}, missing: [proc]}
  - "${second}"
  - sleep: 1ms
  - {by: b, lookup: *all, expect: {values: {session: v, indef: v}, missing: [app, usual]}}
  - "${last}"
  - sleep: 1ms
  - {by: b, lookup: *all, expect: {values: {indef: v}, missing: [session]}}
  - {by: b, lookup: {keys: [unread], info: {range: global}}, expect: {values: {unread: v}}}
---
title: Custom ranges hold on both sides of a lookup, and of an unpublish
jobs: [{namespace: a, ranks: 3}]
steps:
  - {by: "a:0", publish: {data: {k: v}, info: &to {range: custom, event_custom_range: ["a:1"]}}}
  - {by: "a:1", lookup: {keys: [k], info: {range: custom, event_custom_range: ["a:2"]}}, expect: NOT_FOUND}
  - by: "a:2"
    lookup: &from {keys: [k], info: {range: custom, event_custom_range: ["a:0"]}}
    expect: NOT_FOUND
  - {by: "a:1", lookup: *from, expect: {values: {k: v}, elapsed: 0ms..1ms}}
  - {by: "a:0", unpublish: {keys: [k], info: *to}}
  - {by: "a:1", lookup: *from, expect: NOT_FOUND}
