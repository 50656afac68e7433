id: disconnect.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [disconnect.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: [{name: blocking, verb: disconnect}, {name: nb, verb: disconnect_nb}]
steps:
  - {"${verb}": &arguments ["a:*"], expect: INIT}
---
id: disconnect.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [disconnect.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: blocking, verb: disconnect}, {name: nb, verb: disconnect_nb}]
steps:
  - progress_thread_stop: {}
  - {"${verb}": *arguments, expect: NOT_AVAILABLE}
---
id: disconnect.would-block
title: A blocking call from a callback gives WOULD_BLOCK
requirements: [disconnect.would-block]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    c: {name: block_in_callback, with: disconnect}
    background: true
    expect: {value: WOULD_BLOCK}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: disconnect.unreachable
title: A process cut off from its server gets UNREACH
requirements: [disconnect.unreachable]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: disconnect}, {name: nb, verb: disconnect_nb}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {by: "a:0", "${verb}": *arguments, expect: UNREACH}
