id: connect.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [connect.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: [{name: blocking, verb: connect}, {name: nb, verb: connect_nb}]
steps:
  - {"${verb}": &arguments ["a:*"], expect: INIT}
---
id: connect.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [connect.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: blocking, verb: connect}, {name: nb, verb: connect_nb}]
steps:
  - progress_thread_stop: {}
  - {"${verb}": *arguments, expect: NOT_AVAILABLE}
---
id: connect.would-block
title: A blocking call from a callback gives WOULD_BLOCK
requirements: [connect.would-block]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    c: {name: block_in_callback, with: connect}
    background: true
    expect: {value: WOULD_BLOCK}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: connect.unreachable
title: A process cut off from its server gets UNREACH
requirements: [connect.unreachable]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: connect}, {name: nb, verb: connect_nb}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {by: "a:0", "${verb}": *arguments, expect: UNREACH}
