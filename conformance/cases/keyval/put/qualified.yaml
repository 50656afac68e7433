id: put.qualified
title: A qualified value is read with its qualifiers
requirements: [put.qualified, get.qualifiers]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: {uint32: 7}, qualifiers: {my.net: ib}}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: a
    get: {key: k, proc: "a:0", qualifiers: {my.net: ib}}
    expect: {value: {uint32: 7}}
---
id: put.qualified-distinct
title: Qualifiers tell the values of one key apart
requirements: [put.qualified-distinct, get.qualifiers]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: one, qualifiers: {my.net: ib, my.port: {uint8: 1}}}
  - by: "a:0"
    put: {key: k, value: two, qualifiers: {my.net: ib, my.port: {uint8: 2}}}
  - by: "a:0"
    put: {key: k, value: three, qualifiers: {my.net: eth, my.port: {uint8: 1}}}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: a
    get: {key: k, proc: "a:0", qualifiers: {my.net: ib, my.port: {uint8: 2}}}
    expect: {value: two}
  - by: a
    get: {key: k, proc: "a:0", qualifiers: {my.net: ib, my.port: {uint8: 1}}}
    expect: {value: one}
  - by: a
    get: {key: k, proc: "a:0", qualifiers: {my.port: {uint8: 1}, my.net: eth}}
    expect: {value: three}
---
id: put.qualified-mismatch
title: Qualifiers that match no value find nothing
requirements: [get.qualifiers]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    put: {key: k, value: v, qualifiers: {my.net: ib}}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0", qualifiers: {my.net: eth}, info: {immediate: true}}
    expect: NOT_FOUND
---
id: put.qualified-scope
title: A qualified value keeps to its scope
requirements: [put.qualified, put.scope-local-only]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:0"
    put: {key: k, value: v, scope: local, qualifiers: {my.net: ib}}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0", qualifiers: {my.net: ib}}
    expect: {value: v}
  - by: "a:2"
    get: {key: k, proc: "a:0", qualifiers: {my.net: ib}, info: {immediate: true}}
    expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]
---
id: put.qualified-array
title: A qualified value that is not an array is refused
requirements: [put.qualified-array]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: PMIX_QUALIFIED_VALUE, value: {uint32: 1}}
    expect: ANY_ERROR
