id: get.waits-local
title: A get waits for a later commit on the same node
note: "openpmix/openpmix#2524"
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: local-blocking, scope: local, verb: get}
  - {name: local-nb, scope: local, verb: get_nb}
  - {name: global-blocking, scope: global, verb: get}
  - {name: global-nb, scope: global, verb: get_nb}
steps:
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0"}
    expect: {value: v}
    background: true
  - sleep: 500ms
  - by: "a:0"
    put: {key: k, value: v, scope: "${scope}"}
    expect: {unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    commit: {}
---
id: get.waits-remote
title: A get waits for a later commit on another node
note: "openpmix/openpmix#2524"
requirements: [get.waits-remote]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - {by: "a:1", put: {key: sample, value: x}}
  - {by: "a:1", commit: {}}
  - by: "a:0"
    get: {key: sample, proc: "a:1"}
    expect: {value: x, unsupported: [NOT_FOUND]}
    note: Only a host without direct modex may answer NOT_FOUND, and it does so here.
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0"}
    expect: {value: v}
    background: true
  - sleep: 500ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.waits-for-key-local
title: A commit of other keys does not end the wait
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    put: {key: first, value: w}
  - by: "a:0"
    commit: {}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
    background: true
  - sleep: 300ms
  - by: "a:0"
    put: {key: second, value: w}
  - by: "a:0"
    commit: {}
  - sleep: 300ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.waits-for-key-remote
title: A commit of other keys does not end the wait
requirements: [get.waits-remote]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:1", put: {key: sample, value: x}}
  - {by: "a:1", commit: {}}
  - by: "a:0"
    get: {key: sample, proc: "a:1"}
    expect: {value: x, unsupported: [NOT_FOUND]}
    note: Only a host without direct modex may answer NOT_FOUND, and it does so here.
  - by: "a:0"
    put: {key: first, value: w}
  - by: "a:0"
    commit: {}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
    background: true
  - sleep: 300ms
  - by: "a:0"
    put: {key: second, value: w}
  - by: "a:0"
    commit: {}
  - sleep: 300ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.several-waiters
title: One commit answers every waiting get
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 3}]
steps:
  - by: "a:1-2"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
    background: true
  - sleep: 300ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.timeout
title: A key that never comes gives TIMEOUT, and can still be read later
requirements: [get.timeout]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, declined: [], verb: get}
  - {name: same-node-nb, nodes: node1, declined: [], verb: get_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", declined: [NOT_FOUND], verb: get}
  - {name: other-node-nb, nodes: "node[1-2]", declined: [NOT_FOUND], verb: get_nb}
steps:
  - {by: "a:1", put: {key: sample, value: x}}
  - {by: "a:1", commit: {}}
  - by: "a:0"
    get: {key: sample, proc: "a:1"}
    expect: {value: x, unsupported: "${declined}"}
    note: Only a host without direct modex may answer NOT_FOUND, and it does so here.
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0", info: {timeout: 1}, required: [timeout]}
    expect: {status: TIMEOUT, elapsed: 500ms..10s, unsupported: [NOT_SUPPORTED]}
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
---
id: get.timeout-unspent
title: A get waits as long as TIMEOUT allows, and 0 is no limit
requirements: [get.timeout]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: long, limit: 60}
  - {name: unlimited, limit: 0}
steps:
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {timeout: "${limit}"}}
    expect: {value: v}
    background: true
  - sleep: 500ms
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
---
id: get.direct-modex
title: The server asks its host for remote data, and passes the directives on
requirements: [get.direct-modex]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - fence: {}
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0", info: {timeout: 30}}
    expect: {value: v, upcall: {timeout: 30}}
---
id: get.direct-fetch
title: Remote data is fetched without any fence
note: "A host without direct modex answers NOT_FOUND."
requirements: [get.direct-fetch]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v, unsupported: [NOT_FOUND]}
---
id: get.no-direct-modex
title: Without direct modex, remote data is found only after it has been collected
requirements: [get.no-direct-modex]
host: {without: [direct_modex]}
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {status: NOT_FOUND, elapsed: 0s..5s}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: v}
---
id: get.remote-after-collect
title: A key that is committed on another node after a collecting fence is fetched
requirements: [get.direct-modex]
nodes: [{name: "node1,node2,node3"}]
jobs:
  - {namespace: a, ranks: 6}
steps:
  - {by: "a:2", put: {key: k3, value: v3}}
  - {by: "a:2", commit: {}}
  - {by: "a:4", put: {key: k2, value: v4}}
  - {by: "a:4", commit: {}}
  - {by: "a:2", put: {key: k2, value: v9}}
  - {by: "a:2", commit: {}}
  - {by: "a:0", get: {key: k3, proc: "a:2"}, expect: {value: v3, unsupported: [NOT_FOUND]}}
  - {by: ["a:0", "a:1", "a:2", "a:3", "a:4", "a:5"], fence: {procs: ["a:0", "a:1", "a:2", "a:3", "a:4", "a:5"], info: {collect_data: true}}}
  - {by: "a:2", put: {key: k0, value: v28}}
  - {by: "a:2", commit: {}}
  - {by: ["a:0", "a:1", "a:2", "a:5"], fence: {procs: ["a:0", "a:1", "a:2", "a:5"]}}
  - {by: "a:0", get: {key: k0, proc: "a:2"}, expect: {value: v28}}
