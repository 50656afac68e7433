id: get.cached
title: A second exchange does not change a value that has been read
note: "The Standard does not promise the old value."
requirements: [get.cached]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: old}
  - by: "a:0"
    put: {key: j, value: old}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: old}
  - by: "a:1"
    get: {key: j, proc: "a:0"}
    expect: {value: old}
  - by: "a:0"
    put: {key: k, value: new}
  - by: "a:0"
    put: {key: j, value: new}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: old, profiles: {standard: {value: {any_of: [old, new]}}}}
---
id: get.refresh
title: A refresh brings the new value, which then stays
note: "The Standard lets a refresh do nothing."
requirements: [get.refresh]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, verb: get}
  - {name: same-node-nb, nodes: node1, verb: get_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", verb: get}
  - {name: other-node-nb, nodes: "node[1-2]", verb: get_nb}
steps:
  - by: "a:0"
    put: {key: k, value: old}
  - by: "a:0"
    put: {key: j, value: old}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: old}
  - by: "a:1"
    get: {key: j, proc: "a:0"}
    expect: {value: old}
  - by: "a:0"
    put: {key: k, value: new}
  - by: "a:0"
    put: {key: j, value: new}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    "${verb}": {key: k, proc: "a:0", info: {get_refresh_cache: true}}
    expect: {value: new, profiles: {standard: {value: {any_of: [old, new]}}}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: new, profiles: {standard: {value: {any_of: [old, new]}}}}
---
id: get.refresh-all
title: A refresh of one key updates the others
note: "The Standard lets a refresh do nothing."
requirements: [get.refresh-all]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: old}
  - by: "a:0"
    put: {key: j, value: old}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: old}
  - by: "a:1"
    get: {key: j, proc: "a:0"}
    expect: {value: old}
  - by: "a:0"
    put: {key: k, value: new}
  - by: "a:0"
    put: {key: j, value: new}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {get_refresh_cache: true}}
    expect: {value: new, profiles: {standard: {value: {any_of: [old, new]}}}}
  - by: "a:1"
    get: {key: j, proc: "a:0"}
    expect: {value: new, profiles: {standard: {value: {any_of: [old, new]}}}}
---
id: get.refresh-null-key
title: A refresh without a key updates every value
note: "The Standard lets a refresh do nothing."
requirements: [get.refresh-all]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node, nodes: node1}
  - {name: other-node, nodes: "node[1-2]"}
steps:
  - by: "a:0"
    put: {key: k, value: old}
  - by: "a:0"
    put: {key: j, value: old}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {key: k, proc: "a:0"}
    expect: {value: old}
  - by: "a:1"
    get: {key: j, proc: "a:0"}
    expect: {value: old}
  - by: "a:0"
    put: {key: k, value: new}
  - by: "a:0"
    put: {key: j, value: new}
  - by: "a:0"
    commit: {}
  - fence: {info: {collect_data: true}}
  - by: "a:1"
    get: {proc: "a:0", info: {get_refresh_cache: true}}
  - by: "a:1"
    get: {key: j, proc: "a:0"}
    expect: {value: new, profiles: {standard: {value: {any_of: [old, new]}}}}
---
id: get.refresh-miss
title: A refresh does not wait for a key
requirements: [get.refresh-miss]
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
    get: {key: absent, proc: "a:0", info: {get_refresh_cache: true}}
    expect: NOT_FOUND
---
id: get.refresh-local-scope
title: A refresh finds what a peer on the same node has posted for that node
note: "The Standard lets a refresh do nothing, and then ends the search at the cache."
requirements: [get.refresh, put.scope-local]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 1}]
rows: [{name: same-job, reader: "a:1"}, {name: other-job, reader: "b:0"}]
steps:
  - {by: "a:0", put: {key: k, value: v, scope: local}, expect: {unsupported: [NOT_SUPPORTED]}}
  - {by: "a:0", commit: {}}
  - fence: {procs: ["a:*", "b:*"]}
  - by: "${reader}"
    get: {key: k, proc: "a:0", info: {get_refresh_cache: true}}
    expect: {value: v, profiles: {standard: {status: [SUCCESS, NOT_FOUND], value: v}}}
---
id: get.refresh-keeps-scope
title: A refresh does not bring what a peer on the same node has posted for other nodes
requirements: [put.scope-remote-only]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", put: {key: far, value: hidden, scope: remote}, expect: {unsupported: [NOT_SUPPORTED]}}
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
  - fence: {}
  - by: "a:1"
    get: {key: k, proc: "a:0", info: {get_refresh_cache: true}}
    note: Whether the refresh finds its key is for get.refresh to judge.
    expect: [SUCCESS, NOT_FOUND]
  - {by: "a:1", get: {key: far, proc: "a:0", info: {immediate: true}}, expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]}
---
id: get.other-job-keeps-scope
title: A get from another job on the same node does not bring what was posted for other nodes
requirements: [put.scope-remote-only]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - {by: a, put: {key: far, value: hidden, scope: remote}, expect: {unsupported: [NOT_SUPPORTED]}}
  - {by: a, put: {key: k, value: v}}
  - {by: a, commit: {}}
  - fence: {procs: ["a:*", "b:*"]}
  - {by: b, get: {key: k, proc: "a:0"}, expect: {value: v}}
  - {by: b, get: {key: far, proc: "a:0", info: {immediate: true}}, expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]}
