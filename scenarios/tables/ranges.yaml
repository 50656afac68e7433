# `pmixsim explain ranges` runs these. Each row is a column of its table, and each note a line.
title: The publisher's range
note: A value is published with the range at the top. Does a lookup with range GLOBAL get it?
rows: &ranges [{name: PROC_LOCAL}, {name: LOCAL}, {name: NAMESPACE}, {name: SESSION}, {name: GLOBAL}]
nodes: &nodes
  - name: node[1-2]
users: &users
  - {name: alice, uid: 1000, gid: 100}
  - {name: bob, uid: 1001, gid: 100}
jobs: &jobs
  - {namespace: own, ranks: 4}
  - {namespace: other, ranks: 2}
  - {namespace: elsewhere, ranks: 2, session: 2}
  - {namespace: guest, ranks: 1, user: bob, nodes: node1}
steps:
  - {by: "own:0", publish: {data: {key: value}, info: {range: "${name}"}}}
  - {note: the publisher itself, by: "own:0", lookup: &widest {keys: [key], info: {range: global}}, expect: ANY}
  - {note: "its job, on its node", by: "own:1", lookup: *widest, expect: ANY}
  - {note: "its job, on another node", by: "own:2", lookup: *widest, expect: ANY}
  - {note: "another job, on its node", by: "other:0", lookup: *widest, expect: ANY}
  - {note: "another job, on another node", by: "other:1", lookup: *widest, expect: ANY}
  - {note: "another session, on its node", by: "elsewhere:0", lookup: *widest, expect: ANY}
  - {note: "another session, on another node", by: "elsewhere:1", lookup: *widest, expect: ANY}
  - {note: "another user, on its node", by: guest, lookup: *widest, expect: ANY}
---
title: The requester's range
note: >-
  A value is published with range GLOBAL. Does a lookup with the range at the top get it? A lookup needs
  "yes" in both tables, and both ranges are SESSION unless the call says otherwise.
rows: *ranges
nodes: *nodes
users: *users
jobs: *jobs
steps:
  - {by: "own:0", publish: {data: {key: value}, info: {range: global}}}
  - {note: the publisher itself, by: "own:0", lookup: &given {keys: [key], info: {range: "${name}"}}, expect: ANY}
  - {note: "its job, on its node", by: "own:1", lookup: *given, expect: ANY}
  - {note: "its job, on another node", by: "own:2", lookup: *given, expect: ANY}
  - {note: "another job, on its node", by: "other:0", lookup: *given, expect: ANY}
  - {note: "another job, on another node", by: "other:1", lookup: *given, expect: ANY}
  - {note: "another session, on its node", by: "elsewhere:0", lookup: *given, expect: ANY}
  - {note: "another session, on another node", by: "elsewhere:1", lookup: *given, expect: ANY}
  - {note: "another user, on its node", by: guest, lookup: *given, expect: ANY}
