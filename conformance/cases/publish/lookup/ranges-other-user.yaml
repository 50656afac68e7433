id: lookup.range-node-session-other-user
title: Every pair of ranges, asked by another job on the same node, of another user
requirements: [lookup.range, publish.range, lookup.same-user]
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs:
  - {namespace: a, ranks: 1, user: alice}
  - {namespace: b, ranks: 1, user: bob}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-local, published: proc_local, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-session, published: proc_local, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-global, published: proc_local, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-proc-local, published: local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-local, published: local, asked: local, want: &found {status: [NO_PERMISSIONS, NOT_FOUND], missing: [k], profiles: {standard: {values: {k: v}}}}}
  - {name: local-namespace, published: local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-session, published: local, asked: session, want: *found}
  - {name: local-global, published: local, asked: global, want: *found}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-local, published: namespace, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-session, published: namespace, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-global, published: namespace, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-proc-local, published: session, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-local, published: session, asked: local, want: *found}
  - {name: session-namespace, published: session, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-session, published: session, asked: session, want: *found}
  - {name: session-global, published: session, asked: global, want: *found}
  - {name: global-proc-local, published: global, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-local, published: global, asked: local, want: *found}
  - {name: global-namespace, published: global, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-session, published: global, asked: session, want: *found}
  - {name: global-global, published: global, asked: global, want: *found}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-session-other-user
title: Every pair of ranges, asked by another job on another node, of another user
requirements: [lookup.range, publish.range, lookup.same-user]
nodes: [{name: n1}, {name: n2}]
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1, user: alice}
  - {namespace: b, ranks: 1, nodes: n2, user: bob}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-local, published: proc_local, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-session, published: proc_local, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-global, published: proc_local, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-proc-local, published: local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-local, published: local, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-namespace, published: local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-session, published: local, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-global, published: local, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-local, published: namespace, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-session, published: namespace, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-global, published: namespace, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-proc-local, published: session, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-local, published: session, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-namespace, published: session, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-session, published: session, asked: session, want: &found {status: [NO_PERMISSIONS, NOT_FOUND], missing: [k], profiles: {standard: {values: {k: v}}}}}
  - {name: session-global, published: session, asked: global, want: *found}
  - {name: global-proc-local, published: global, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-local, published: global, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-namespace, published: global, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-session, published: global, asked: session, want: *found}
  - {name: global-global, published: global, asked: global, want: *found}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-node-other-user
title: Every pair of ranges, asked by another session on the same node, of another user
requirements: [lookup.range, publish.range, lookup.same-user]
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs:
  - {namespace: a, ranks: 1, user: alice}
  - {namespace: b, ranks: 1, user: bob, session: 2}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-local, published: proc_local, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-session, published: proc_local, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-global, published: proc_local, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-proc-local, published: local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-local, published: local, asked: local, want: &found {status: [NO_PERMISSIONS, NOT_FOUND], missing: [k], profiles: {standard: {values: {k: v}}}}}
  - {name: local-namespace, published: local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-session, published: local, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-global, published: local, asked: global, want: *found}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-local, published: namespace, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-session, published: namespace, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-global, published: namespace, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-proc-local, published: session, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-local, published: session, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-namespace, published: session, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-session, published: session, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-global, published: session, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-proc-local, published: global, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-local, published: global, asked: local, want: *found}
  - {name: global-namespace, published: global, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-session, published: global, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-global, published: global, asked: global, want: *found}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-none-other-user
title: Every pair of ranges, asked by another session on another node, of another user
requirements: [lookup.range, publish.range, lookup.same-user]
nodes: [{name: n1}, {name: n2}]
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 101}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1, user: alice}
  - {namespace: b, ranks: 1, nodes: n2, user: bob, session: 2}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-local, published: proc_local, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-session, published: proc_local, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: proc-local-global, published: proc_local, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-proc-local, published: local, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-local, published: local, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-namespace, published: local, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-session, published: local, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: local-global, published: local, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-local, published: namespace, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-session, published: namespace, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: namespace-global, published: namespace, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-proc-local, published: session, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-local, published: session, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-namespace, published: session, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-session, published: session, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: session-global, published: session, asked: global, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-proc-local, published: global, asked: proc_local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-local, published: global, asked: local, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-namespace, published: global, asked: namespace, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-session, published: global, asked: session, want: {status: [NOT_FOUND, NO_PERMISSIONS]}}
  - {name: global-global, published: global, asked: global, want: &found {status: [NO_PERMISSIONS, NOT_FOUND], missing: [k], profiles: {standard: {values: {k: v}}}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
