id: store.retrievable
title: A stored value is read back without a commit
requirements: [store.retrievable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - store_internal: {key: k, value: {uint64: 7}, proc: "a:0"}
  - by: "a:0"
    "${verb}": {key: k, proc: "a:0"}
    expect: {value: {uint64: 7}}
---
id: store.null-proc
title: A NULL process is the caller
requirements: [store.null-proc]
jobs: [{namespace: a, ranks: 2}]
steps:
  - store_internal: {key: k, value: "of ${rank}"}
  - get: {key: k, proc: "a:${rank}"}
    expect: {value: "of ${rank}"}
---
id: store.by-process
title: Each process named has its own value
requirements: [store.by-process, store.retrievable]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    store_internal: {key: k, value: mine, proc: "a:0"}
  - by: "a:0"
    store_internal: {key: k, value: peer, proc: "a:1"}
  - by: "a:0"
    store_internal: {key: k, value: stranger, proc: {nspace: elsewhere, rank: 1}}
  - by: "a:0"
    get: {key: k, proc: "a:0"}
    expect: {value: mine}
  - by: "a:0"
    get: {key: k, proc: "a:1"}
    expect: {value: peer}
  - by: "a:0"
    get: {key: k, proc: {nspace: elsewhere, rank: 1}}
    expect: {value: stranger}
---
id: store.private
title: No commit or fence carries a stored value to a peer
requirements: [store.private]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    store_internal: {key: k, value: v, proc: "a:0"}
  - by: "a:0"
    store_internal: {key: j, value: v, proc: "a:1"}
  - by: "a:0"
    put: {key: shared, value: w}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: shared, proc: "a:0"}
    expect: {value: w}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {immediate: true}}
    expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]
  - by: "a:1"
    get: {key: j, proc: "a:1", info: {immediate: true}}
    expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]
---
id: store.copies-value
title: The caller may reuse the value as soon as the call returns
requirements: [store.copies-value]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: store_then_overwrite
  - get: {key: k, proc: "a:0"}
    expect: {value: before}
---
id: store.reserved-key
title: A reserved key is stored, or declined with BAD_PARAM
note: "The manual is silent on reserved keys, and the Standard lists BAD_PARAM for one."
requirements: [store.reserved-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - store_internal: {key: pmix.mine, value: v, proc: "a:0"}
    expect: {status: SUCCESS, unsupported: [BAD_PARAM], library_may_decline: true, profiles: {standard: [SUCCESS, BAD_PARAM]}}
  - get: {key: pmix.mine, proc: "a:0"}
    allow_unreached: true
    expect: {value: v, profiles: {standard: {status: [SUCCESS, NOT_FOUND], value: v}}}
