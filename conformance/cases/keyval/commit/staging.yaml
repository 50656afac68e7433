id: commit.all-staged
title: One commit carries every put
requirements: [commit.all-staged]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - repeat: 20
    steps: [{by: "a:0", put: {key: "k${i}", value: "v${i}"}}]
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - repeat: 20
    steps: [{by: "a:1", get: {key: "k${i}", proc: "a:0"}, expect: {value: "v${i}"}}]
---
id: commit.accumulates
title: Later commits, empty ones too, keep what earlier ones carried
requirements: [commit.accumulates]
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
  - by: "a:0"
    put: {key: j, value: w}
  - by: "a:0"
    commit: {}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
  - by: "a:1"
    get: {key: j, proc: "a:0"}
    expect: {value: w}
---
id: commit.last-value
title: A commit carries the value that the key had at that moment
requirements: [commit.last-value]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: early}
  - by: "a:0"
    put: {key: k, value: committed}
  - by: "a:0"
    commit: {}
  - by: "a:0"
    put: {key: k, value: late}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: committed}
---
id: commit.nothing
title: A commit of nothing succeeds
requirements: [commit.nothing]
jobs: [{namespace: a, ranks: 1}]
steps:
  - commit: {}
  - commit: {}
---
id: commit.not-collective
title: One process commits while the other does nothing
requirements: [commit.not-collective]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
    expect: {elapsed: 0s..5s}
---
id: commit.values-of-other-types
title: A key is found after it and another have been given values of other types
requirements: [commit.last-value]
jobs:
  - {namespace: a, ranks: 2}
steps:
  - {by: "a:0", put: {key: k1, value: {uint64: 18446744073709551615}}}
  - {by: "a:0", commit: {}}
  - {by: "a:0", put: {key: k0, value: {uint64: 18446744073709551612}}}
  - {by: "a:0", commit: {}}
  - {by: "a:0", put: {key: k0, value: {int16: [-1, 8, 0]}}}
  - {by: "a:0", commit: {}}
  - {by: ["a:0", "a:1"], fence: {procs: ["a:0", "a:1"]}}
  - {by: "a:0", put: {key: k1, value: {int16: [-1, 11, 0]}}}
  - {by: "a:0", commit: {}}
  - {by: ["a:0", "a:1"], fence: {procs: ["a:0", "a:1"]}}
  - {by: "a:1", get: {key: k1, proc: "a:0"}, expect: {value: {int16: [-1, 11, 0]}}}
---
id: put.replaces-committed
title: The poster reads its new value of a key that it has committed before
requirements: [put.replaces]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: k, value: old}
  - commit: {}
  - put: {key: k, value: new}
  - {get: {key: k, proc: "a:0"}, expect: {value: new}}
