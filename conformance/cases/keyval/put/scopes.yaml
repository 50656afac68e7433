id: put.own-global
title: The poster reads its own GLOBAL value
requirements: [put.scope-global, put.global-supported, put.success]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - by: "a:0"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
---
id: put.own-internal
title: The poster reads its own INTERNAL value, without a commit
requirements: [put.scope-internal]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: internal}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
---
id: put.own-narrow
title: The poster reads its own LOCAL or REMOTE value, or is told that it cannot
note: "The documents describe these scopes by other processes only."
requirements: [put.success]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: local, scope: local}
  - {name: remote, scope: remote}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: "${scope}"}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
  - by: "a:0"
    get: {key: k, proc: "a:0", info: {immediate: true}}
    expect: {status: [SUCCESS, EXISTS_OUTSIDE_SCOPE, NOT_FOUND], value: v}
---
id: put.global-same-node
title: GLOBAL data is read on the same node
requirements: [put.scope-global, put.distributed]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true}
  - {name: direct, collect: false}
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
---
id: put.global-other-node
title: GLOBAL data is read on another node
note: "A host without direct modex answers NOT_FOUND."
requirements: [put.scope-global, put.distributed]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true, want: {value: v}}
  - {name: direct, collect: false, want: {value: v, unsupported: [NOT_FOUND]}}
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: "${want}"
---
id: put.local-same-node
title: LOCAL data is read on the same node
requirements: [put.scope-local, put.distributed]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true}
  - {name: direct, collect: false}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: local}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
---
id: put.remote-other-node
title: REMOTE data is read on another node
note: "A host without direct modex answers NOT_FOUND."
requirements: [put.scope-remote, put.distributed]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true, want: {value: v}}
  - {name: direct, collect: false, want: {value: v, unsupported: [NOT_FOUND]}}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: remote}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: "${want}"
---
id: put.local-other-node
title: LOCAL data is hidden from a peer on another node
requirements: [put.scope-local-only]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true, info: {immediate: true}, required: [immediate]}
  - {name: direct, collect: false, info: {timeout: 1}, required: [timeout]}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: local}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    put: {key: shared, value: w}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: "${info}", required: "${required}"}
    expect: {status: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND, TIMEOUT], unsupported: [NOT_SUPPORTED]}
---
id: put.remote-same-node
title: REMOTE data is hidden from a peer on the same node
requirements: [put.scope-remote-only]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true, info: {immediate: true}, required: [immediate]}
  - {name: direct, collect: false, info: {timeout: 1}, required: [timeout]}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: remote}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    put: {key: shared, value: w}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: "${info}", required: "${required}"}
    expect: {status: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND, TIMEOUT], unsupported: [NOT_SUPPORTED]}
---
id: put.internal-same-node
title: INTERNAL data is hidden from a peer on the same node
requirements: [put.scope-internal-only]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true, info: {immediate: true}, required: [immediate]}
  - {name: direct, collect: false, info: {timeout: 1}, required: [timeout]}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: internal}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    put: {key: shared, value: w}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: "${info}", required: "${required}"}
    expect: {status: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND, TIMEOUT], unsupported: [NOT_SUPPORTED]}
---
id: put.internal-other-node
title: INTERNAL data is hidden from a peer on another node
requirements: [put.scope-internal-only]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: collected, collect: true, info: {immediate: true}, required: [immediate]}
  - {name: direct, collect: false, info: {timeout: 1}, required: [timeout]}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: internal}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    put: {key: shared, value: w}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: "${collect}"}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: "${info}", required: "${required}"}
    expect: {status: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND, TIMEOUT], unsupported: [NOT_SUPPORTED]}
---
id: put.mixed-scopes
title: Each value of one commit goes where its own scope says
note: "openpmix/openpmix#648"
requirements: [put.distributed, put.scope-local, put.scope-local-only, put.scope-remote, put.scope-remote-only, put.scope-global, get.outside-scope]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0"
    put: {key: l, value: near, scope: local}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    put: {key: r, value: far, scope: remote}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    put: {key: g, value: all}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1-2"
    get: {key: g, proc: "a:0"}
    expect: {value: all}
  - by: "a:1"
    get: {key: l, proc: "a:0"}
    expect: {value: near}
  - by: "a:1"
    get: {key: r, proc: "a:0", info: {immediate: true}}
    expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]
  - by: "a:2"
    get: {key: r, proc: "a:0"}
    expect: {value: far}
  - by: "a:2"
    get: {key: l, proc: "a:0", info: {immediate: true}}
    expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]
---
id: put.staged
title: A value is hidden until it is committed, even across a collecting fence
requirements: [put.staged]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: first, value: w}
  - by: "a:0"
    commit: {}
  - by: "a:0"
    put: {key: k, value: v}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {immediate: true}}
    expect: NOT_FOUND
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
---
id: put.not-published
title: A lookup does not find what was put
requirements: [put.not-published]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - lookup: [k]
    expect: NOT_FOUND
