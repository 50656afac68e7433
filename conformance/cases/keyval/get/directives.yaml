id: get.optional-miss
title: With OPTIONAL a missing key gives NOT_FOUND without waiting
requirements: [get.optional]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, verb: get}
  - {name: same-node-nb, nodes: node1, verb: get_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", verb: get}
  - {name: other-node-nb, nodes: "node[1-2]", verb: get_nb}
steps:
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0", info: {optional: true}}
    expect: {status: NOT_FOUND, elapsed: 0s..5s}
---
id: get.optional-false
title: OPTIONAL set to false changes nothing
requirements: [get.optional, get.waits-local]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {optional: false}}
    expect: {value: v}
    background: true
  - sleep: 300ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.immediate-miss
title: With IMMEDIATE a missing key gives NOT_FOUND without waiting
requirements: [get.immediate]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, verb: get}
  - {name: same-node-nb, nodes: node1, verb: get_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", verb: get}
  - {name: other-node-nb, nodes: "node[1-2]", verb: get_nb}
steps:
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0", info: {immediate: true}}
    expect: {status: NOT_FOUND, elapsed: 0s..5s}
---
id: get.immediate-false
title: IMMEDIATE set to false changes nothing
requirements: [get.immediate, get.waits-local]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {immediate: false}}
    expect: {value: v}
    background: true
  - sleep: 300ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.optional-hit
title: OPTIONAL finds a value that has been read before
requirements: [get.optional]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {optional: true}}
    expect: {value: v}
---
id: get.immediate-hit
title: IMMEDIATE finds what the server has
requirements: [get.immediate]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {immediate: true}}
    expect: {value: v}
---
id: get.data-scope
title: DATA_SCOPE finds data of that scope
requirements: [get.data-scope]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: local, scope: local, reader: "a:1"}
  - {name: global, scope: global, reader: "a:1"}
  - {name: internal, scope: internal, reader: "a:0"}
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: "${scope}"}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "${reader}"
    get: {key: k, proc: "a:0", info: {data_scope: "${scope}"}}
    expect: {value: v}
---
id: get.data-scope-excludes
title: DATA_SCOPE passes over data of another scope
requirements: [get.data-scope]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: local}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {data_scope: remote, immediate: true}}
    expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]
---
id: get.outside-scope
title: A get that waits is not answered with a value meant for others
requirements: [get.outside-scope]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0", info: {timeout: 1}, required: [timeout]}
    expect: {status: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND, TIMEOUT], unsupported: [NOT_SUPPORTED]}
    background: true
  - sleep: 300ms
  - by: "a:0"
    put: {key: k, value: v, scope: remote}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
