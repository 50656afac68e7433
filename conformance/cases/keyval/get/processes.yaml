id: get.by-process
title: Each process has its own value of a key
requirements: [get.by-process]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - put: {key: k, value: "of ${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - "${verb}": {key: k, proc: "a:${next}"}
    expect: {value: "of ${next}"}
  - "${verb}": {key: k, proc: "a:${prev}"}
    expect: {value: "of ${prev}"}
  - "${verb}": {key: k, proc: "a:${rank}"}
    expect: {value: "of ${rank}"}
---
id: get.null-proc
title: A NULL process is the caller
requirements: [get.null-proc]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - put: {key: k, value: "of ${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - "${verb}": {key: k}
    expect: {value: "of ${rank}"}
---
id: get.null-key
title: A NULL key brings all the values of a process
note: "The Standard gives a NULL key a meaning only in a refresh."
requirements: [get.null-key]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    put: {key: j, value: {uint32: 2}}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {proc: "a:0"}
    expect: {values: {k: v, j: {uint32: 2}}}
---
id: get.null-key-reserved
title: All the data of a process includes what its host gave it
requirements: [get.null-key]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: {proc: "a:${rank}"}, expect: {values: {PMIX_LOCAL_RANK: {uint16: "${rank}"}}}}
---
id: get.other-namespace
title: Two jobs on two nodes fetch each other's data between fences
note: "openpmix/openpmix#1404"
requirements: [get.other-namespace]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: node2}]
steps:
  - by: a
    put: {key: k, value: first}
  - by: b
    put: {key: k, value: second}
  - commit: {}
  - fence: {procs: ["a:*", "b:*"]}
  - by: a
    get: {key: k, proc: "b:0"}
    expect: {value: second, unsupported: [NOT_FOUND]}
  - by: b
    get: {key: k, proc: "a:0"}
    expect: {value: first, unsupported: [NOT_FOUND]}
  - fence: {procs: ["a:*", "b:*"]}
---
id: get.rank-undef
title: A unique key is found without its poster's rank
note: "openpmix/openpmix#3259"
requirements: [get.rank-undef]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, verb: get}
  - {name: same-node-nb, nodes: node1, verb: get_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", verb: get}
  - {name: other-node-nb, nodes: "node[1-2]", verb: get_nb}
steps:
  - put: {key: "k${rank}", value: "of ${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - "${verb}": {key: "k${next}", proc: {nspace: a, rank: PMIX_RANK_UNDEF}}
    expect: {value: "of ${next}"}
---
id: get.rank-undef-waits
title: Without a fence, a get of no rank gives the right value or none
note: "openpmix/openpmix#3259. The Standard also asks for such keys to be exchanged first."
requirements: [get.rank-undef-waits]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    get: {key: k, proc: {nspace: a, rank: PMIX_RANK_UNDEF}, info: {timeout: 2}}
    expect: {status: [SUCCESS, TIMEOUT, NOT_FOUND], value: v}
    background: true
  - sleep: 300ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.null-proc-private
title: A NULL process is the caller, also for what never leaves it
requirements: [get.null-proc]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: internal, step: {by: "a:0", put: {key: k, value: v, scope: internal}, expect: {unsupported: [NOT_SUPPORTED]}}}
  - {name: stored, step: {by: "a:0", store_internal: {key: k, value: v, proc: "a:0"}}}
steps:
  - "${step}"
  - {by: "a:0", get: {key: k, info: {immediate: true}}, expect: {value: v}}
---
id: get.null-proc-own-value
title: A NULL process is the caller, though a peer has the same key
requirements: [get.null-proc]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: "of ${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {get: {key: k, proc: "a:${next}"}, expect: {value: "of ${next}"}}
  - {get: {key: k}, expect: {value: "of ${rank}"}}
---
id: get.peer-after-own-put
title: A peer's value stays the peer's when the reader puts the same key
requirements: [get.by-process]
jobs:
  - {namespace: a, ranks: 2}
steps:
  - {by: "a:1", put: {key: k1, value: v0}}
  - {by: "a:1", commit: {}}
  - {by: "a:0", put: {key: k0, value: v2}}
  - {by: "a:0", commit: {}}
  - {by: ["a:0", "a:1"], fence: {procs: ["a:0", "a:1"]}}
  - {by: "a:1", get: {key: k0, proc: "a:0"}, expect: {value: v2}}
  - {by: "a:1", put: {key: k0, value: v6}}
  - {by: "a:1", put: {key: k1, value: v7}}
  - {by: "a:1", commit: {}}
  - {by: ["a:0", "a:1"], fence: {procs: ["a:0", "a:1"]}}
  - {by: "a:0", get: {key: k1, proc: "a:1"}, expect: {value: v7}}
  - {by: "a:1", put: {key: k2, value: v9}}
  - {by: "a:1", commit: {}}
  - {by: "a:1", get: {key: k0, proc: "a:0"}, expect: {value: v2}}
---
id: get.own-after-peer-put
title: A process reads its own value of a key that a peer has committed first
note: The lengths of the keys and values are those at which OpenPMIx 4.2.2 goes wrong.
requirements: [get.by-process]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", put: {key: k0, value: v1}}
  - {by: "a:1", commit: {}}
  - {by: "a:0", put: {key: k1, value: v2}}
  - {by: "a:0", commit: {}}
  - {by: "a:1", put: {key: k1, value: v3}}
  - {by: "a:1", commit: {}}
  - {by: "a:1", get: {key: k1, proc: "a:1"}, expect: {value: v3}}
---
id: get.key-of-another-peer
title: A key that a peer has not posted is not answered with the value of some other process
requirements: [get.by-process]
jobs:
  - {namespace: a, ranks: 3}
steps:
  - {by: "a:2", put: {key: k0, value: v1}}
  - {by: "a:2", commit: {}}
  - {by: "a:1", put: {key: k1, value: v9}}
  - {by: "a:1", commit: {}}
  - {by: "a:1", get: {key: k1, proc: "a:2"}, background: true, expect: {value: v10}}
  - sleep: 20ms
  - {by: "a:2", put: {key: k1, value: v10}}
  - {by: "a:2", commit: {}}
