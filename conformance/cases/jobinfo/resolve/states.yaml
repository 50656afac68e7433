id: resolve.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [resolve.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: [{name: peers, verb: resolve_peers}, {name: nodes, verb: resolve_nodes}]
steps:
  - {"${verb}": &arguments {nspace: a}, expect: INIT}
---
id: resolve.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [resolve.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: peers, verb: resolve_peers}, {name: nodes, verb: resolve_nodes}]
steps:
  - progress_thread_stop: {}
  - {"${verb}": *arguments, expect: NOT_AVAILABLE}
---
id: resolve.would-block
title: A blocking call from a callback gives WOULD_BLOCK
requirements: [resolve.would-block]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: peers, verb: resolve_peers}, {name: nodes, verb: resolve_nodes}]
steps:
  - by: "a:0"
    c: {name: block_in_callback, with: "${verb}"}
    background: true
    expect: {value: {any_of: [WOULD_BLOCK, SUCCESS]}}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
