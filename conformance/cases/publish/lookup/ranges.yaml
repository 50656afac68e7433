# The Standard lets a host that lacks a range use a wider one of its own, without an error.
id: lookup.range-process
title: Every pair of ranges, asked by the publisher itself
requirements: [lookup.range, publish.range]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: {values: {k: v}}}
  - {name: proc-local-local, published: proc_local, asked: local, want: {values: {k: v}}}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: {values: {k: v}}}
  - {name: proc-local-session, published: proc_local, asked: session, want: {values: {k: v}}}
  - {name: proc-local-global, published: proc_local, asked: global, want: {values: {k: v}}}
  - {name: local-proc-local, published: local, asked: proc_local, want: {values: {k: v}}}
  - {name: local-local, published: local, asked: local, want: {values: {k: v}}}
  - {name: local-namespace, published: local, asked: namespace, want: {values: {k: v}}}
  - {name: local-session, published: local, asked: session, want: {values: {k: v}}}
  - {name: local-global, published: local, asked: global, want: {values: {k: v}}}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: {values: {k: v}}}
  - {name: namespace-local, published: namespace, asked: local, want: {values: {k: v}}}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: {values: {k: v}}}
  - {name: namespace-session, published: namespace, asked: session, want: {values: {k: v}}}
  - {name: namespace-global, published: namespace, asked: global, want: {values: {k: v}}}
  - {name: session-proc-local, published: session, asked: proc_local, want: {values: {k: v}}}
  - {name: session-local, published: session, asked: local, want: {values: {k: v}}}
  - {name: session-namespace, published: session, asked: namespace, want: {values: {k: v}}}
  - {name: session-session, published: session, asked: session, want: {values: {k: v}}}
  - {name: session-global, published: session, asked: global, want: {values: {k: v}}}
  - {name: global-proc-local, published: global, asked: proc_local, want: {values: {k: v}}}
  - {name: global-local, published: global, asked: local, want: {values: {k: v}}}
  - {name: global-namespace, published: global, asked: namespace, want: {values: {k: v}}}
  - {name: global-session, published: global, asked: session, want: {values: {k: v}}}
  - {name: global-global, published: global, asked: global, want: {values: {k: v}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "a:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-node-namespace
title: Every pair of ranges, asked by a peer on the same node
requirements: [lookup.range, publish.range]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: &unseen {status: NOT_FOUND, profiles: {standard: {status: NOT_FOUND, unsupported: [SUCCESS]}}}}
  - {name: proc-local-local, published: proc_local, asked: local, want: *unseen}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: *unseen}
  - {name: proc-local-session, published: proc_local, asked: session, want: *unseen}
  - {name: proc-local-global, published: proc_local, asked: global, want: *unseen}
  - {name: local-proc-local, published: local, asked: proc_local, want: *unseen}
  - {name: local-local, published: local, asked: local, want: {values: {k: v}}}
  - {name: local-namespace, published: local, asked: namespace, want: {values: {k: v}}}
  - {name: local-session, published: local, asked: session, want: {values: {k: v}}}
  - {name: local-global, published: local, asked: global, want: {values: {k: v}}}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: *unseen}
  - {name: namespace-local, published: namespace, asked: local, want: {values: {k: v}}}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: {values: {k: v}}}
  - {name: namespace-session, published: namespace, asked: session, want: {values: {k: v}}}
  - {name: namespace-global, published: namespace, asked: global, want: {values: {k: v}}}
  - {name: session-proc-local, published: session, asked: proc_local, want: *unseen}
  - {name: session-local, published: session, asked: local, want: {values: {k: v}}}
  - {name: session-namespace, published: session, asked: namespace, want: {values: {k: v}}}
  - {name: session-session, published: session, asked: session, want: {values: {k: v}}}
  - {name: session-global, published: session, asked: global, want: {values: {k: v}}}
  - {name: global-proc-local, published: global, asked: proc_local, want: *unseen}
  - {name: global-local, published: global, asked: local, want: {values: {k: v}}}
  - {name: global-namespace, published: global, asked: namespace, want: {values: {k: v}}}
  - {name: global-session, published: global, asked: session, want: {values: {k: v}}}
  - {name: global-global, published: global, asked: global, want: {values: {k: v}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "a:1"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-namespace
title: Every pair of ranges, asked by a peer on another node
requirements: [lookup.range, publish.range]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: *unseen}
  - {name: proc-local-local, published: proc_local, asked: local, want: *unseen}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: *unseen}
  - {name: proc-local-session, published: proc_local, asked: session, want: *unseen}
  - {name: proc-local-global, published: proc_local, asked: global, want: *unseen}
  - {name: local-proc-local, published: local, asked: proc_local, want: *unseen}
  - {name: local-local, published: local, asked: local, want: *unseen}
  - {name: local-namespace, published: local, asked: namespace, want: *unseen}
  - {name: local-session, published: local, asked: session, want: *unseen}
  - {name: local-global, published: local, asked: global, want: *unseen}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: *unseen}
  - {name: namespace-local, published: namespace, asked: local, want: *unseen}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: {values: {k: v}}}
  - {name: namespace-session, published: namespace, asked: session, want: {values: {k: v}}}
  - {name: namespace-global, published: namespace, asked: global, want: {values: {k: v}}}
  - {name: session-proc-local, published: session, asked: proc_local, want: *unseen}
  - {name: session-local, published: session, asked: local, want: *unseen}
  - {name: session-namespace, published: session, asked: namespace, want: {values: {k: v}}}
  - {name: session-session, published: session, asked: session, want: {values: {k: v}}}
  - {name: session-global, published: session, asked: global, want: {values: {k: v}}}
  - {name: global-proc-local, published: global, asked: proc_local, want: *unseen}
  - {name: global-local, published: global, asked: local, want: *unseen}
  - {name: global-namespace, published: global, asked: namespace, want: {values: {k: v}}}
  - {name: global-session, published: global, asked: session, want: {values: {k: v}}}
  - {name: global-global, published: global, asked: global, want: {values: {k: v}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "a:1"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-node-session
title: Every pair of ranges, asked by another job on the same node
requirements: [lookup.range, publish.range]
jobs:
  - {namespace: a, ranks: 1}
  - {namespace: b, ranks: 1}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: *unseen}
  - {name: proc-local-local, published: proc_local, asked: local, want: *unseen}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: *unseen}
  - {name: proc-local-session, published: proc_local, asked: session, want: *unseen}
  - {name: proc-local-global, published: proc_local, asked: global, want: *unseen}
  - {name: local-proc-local, published: local, asked: proc_local, want: *unseen}
  - {name: local-local, published: local, asked: local, want: {values: {k: v}}}
  - {name: local-namespace, published: local, asked: namespace, want: *unseen}
  - {name: local-session, published: local, asked: session, want: {values: {k: v}}}
  - {name: local-global, published: local, asked: global, want: {values: {k: v}}}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: *unseen}
  - {name: namespace-local, published: namespace, asked: local, want: *unseen}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: *unseen}
  - {name: namespace-session, published: namespace, asked: session, want: *unseen}
  - {name: namespace-global, published: namespace, asked: global, want: *unseen}
  - {name: session-proc-local, published: session, asked: proc_local, want: *unseen}
  - {name: session-local, published: session, asked: local, want: {values: {k: v}}}
  - {name: session-namespace, published: session, asked: namespace, want: *unseen}
  - {name: session-session, published: session, asked: session, want: {values: {k: v}}}
  - {name: session-global, published: session, asked: global, want: {values: {k: v}}}
  - {name: global-proc-local, published: global, asked: proc_local, want: *unseen}
  - {name: global-local, published: global, asked: local, want: {values: {k: v}}}
  - {name: global-namespace, published: global, asked: namespace, want: *unseen}
  - {name: global-session, published: global, asked: session, want: {values: {k: v}}}
  - {name: global-global, published: global, asked: global, want: {values: {k: v}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-session
title: Every pair of ranges, asked by another job on another node
requirements: [lookup.range, publish.range]
nodes: [{name: n1}, {name: n2}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: *unseen}
  - {name: proc-local-local, published: proc_local, asked: local, want: *unseen}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: *unseen}
  - {name: proc-local-session, published: proc_local, asked: session, want: *unseen}
  - {name: proc-local-global, published: proc_local, asked: global, want: *unseen}
  - {name: local-proc-local, published: local, asked: proc_local, want: *unseen}
  - {name: local-local, published: local, asked: local, want: *unseen}
  - {name: local-namespace, published: local, asked: namespace, want: *unseen}
  - {name: local-session, published: local, asked: session, want: *unseen}
  - {name: local-global, published: local, asked: global, want: *unseen}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: *unseen}
  - {name: namespace-local, published: namespace, asked: local, want: *unseen}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: *unseen}
  - {name: namespace-session, published: namespace, asked: session, want: *unseen}
  - {name: namespace-global, published: namespace, asked: global, want: *unseen}
  - {name: session-proc-local, published: session, asked: proc_local, want: *unseen}
  - {name: session-local, published: session, asked: local, want: *unseen}
  - {name: session-namespace, published: session, asked: namespace, want: *unseen}
  - {name: session-session, published: session, asked: session, want: {values: {k: v}}}
  - {name: session-global, published: session, asked: global, want: {values: {k: v}}}
  - {name: global-proc-local, published: global, asked: proc_local, want: *unseen}
  - {name: global-local, published: global, asked: local, want: *unseen}
  - {name: global-namespace, published: global, asked: namespace, want: *unseen}
  - {name: global-session, published: global, asked: session, want: {values: {k: v}}}
  - {name: global-global, published: global, asked: global, want: {values: {k: v}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-node
title: Every pair of ranges, asked by another session on the same node
requirements: [lookup.range, publish.range]
jobs:
  - {namespace: a, ranks: 1}
  - {namespace: b, ranks: 1, session: 2}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: *unseen}
  - {name: proc-local-local, published: proc_local, asked: local, want: *unseen}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: *unseen}
  - {name: proc-local-session, published: proc_local, asked: session, want: *unseen}
  - {name: proc-local-global, published: proc_local, asked: global, want: *unseen}
  - {name: local-proc-local, published: local, asked: proc_local, want: *unseen}
  - {name: local-local, published: local, asked: local, want: {values: {k: v}}}
  - {name: local-namespace, published: local, asked: namespace, want: *unseen}
  - {name: local-session, published: local, asked: session, want: *unseen}
  - {name: local-global, published: local, asked: global, want: {values: {k: v}}}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: *unseen}
  - {name: namespace-local, published: namespace, asked: local, want: *unseen}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: *unseen}
  - {name: namespace-session, published: namespace, asked: session, want: *unseen}
  - {name: namespace-global, published: namespace, asked: global, want: *unseen}
  - {name: session-proc-local, published: session, asked: proc_local, want: *unseen}
  - {name: session-local, published: session, asked: local, want: *unseen}
  - {name: session-namespace, published: session, asked: namespace, want: *unseen}
  - {name: session-session, published: session, asked: session, want: *unseen}
  - {name: session-global, published: session, asked: global, want: *unseen}
  - {name: global-proc-local, published: global, asked: proc_local, want: *unseen}
  - {name: global-local, published: global, asked: local, want: {values: {k: v}}}
  - {name: global-namespace, published: global, asked: namespace, want: *unseen}
  - {name: global-session, published: global, asked: session, want: *unseen}
  - {name: global-global, published: global, asked: global, want: {values: {k: v}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
---
id: lookup.range-none
title: Every pair of ranges, asked by another session on another node
requirements: [lookup.range, publish.range]
nodes: [{name: n1}, {name: n2}]
jobs:
  - {namespace: a, ranks: 1, nodes: n1}
  - {namespace: b, ranks: 1, nodes: n2, session: 2}
rows:
  - {name: proc-local-proc-local, published: proc_local, asked: proc_local, want: *unseen}
  - {name: proc-local-local, published: proc_local, asked: local, want: *unseen}
  - {name: proc-local-namespace, published: proc_local, asked: namespace, want: *unseen}
  - {name: proc-local-session, published: proc_local, asked: session, want: *unseen}
  - {name: proc-local-global, published: proc_local, asked: global, want: *unseen}
  - {name: local-proc-local, published: local, asked: proc_local, want: *unseen}
  - {name: local-local, published: local, asked: local, want: *unseen}
  - {name: local-namespace, published: local, asked: namespace, want: *unseen}
  - {name: local-session, published: local, asked: session, want: *unseen}
  - {name: local-global, published: local, asked: global, want: *unseen}
  - {name: namespace-proc-local, published: namespace, asked: proc_local, want: *unseen}
  - {name: namespace-local, published: namespace, asked: local, want: *unseen}
  - {name: namespace-namespace, published: namespace, asked: namespace, want: *unseen}
  - {name: namespace-session, published: namespace, asked: session, want: *unseen}
  - {name: namespace-global, published: namespace, asked: global, want: *unseen}
  - {name: session-proc-local, published: session, asked: proc_local, want: *unseen}
  - {name: session-local, published: session, asked: local, want: *unseen}
  - {name: session-namespace, published: session, asked: namespace, want: *unseen}
  - {name: session-session, published: session, asked: session, want: *unseen}
  - {name: session-global, published: session, asked: global, want: *unseen}
  - {name: global-proc-local, published: global, asked: proc_local, want: *unseen}
  - {name: global-local, published: global, asked: local, want: *unseen}
  - {name: global-namespace, published: global, asked: namespace, want: *unseen}
  - {name: global-session, published: global, asked: session, want: *unseen}
  - {name: global-global, published: global, asked: global, want: {values: {k: v}}}
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {range: "${published}"}, required: [range]}
  - by: "b:0"
    lookup: {keys: [k], info: {range: "${asked}"}, required: [range]}
    expect: "${want}"
