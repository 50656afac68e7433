id: spawn.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [spawn.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: [{name: blocking, verb: spawn}, {name: nb, verb: spawn_nb}]
steps:
  - {"${verb}": &arguments [{cmd: /bin/true, argv: ["true"], maxprocs: 1}], expect: INIT}
---
id: spawn.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [spawn.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: blocking, verb: spawn}, {name: nb, verb: spawn_nb}]
steps:
  - progress_thread_stop: {}
  - {"${verb}": *arguments, expect: NOT_AVAILABLE}
---
id: spawn.would-block
title: A blocking call from a callback gives WOULD_BLOCK
requirements: [spawn.would-block]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    c: {name: block_in_callback, with: spawn}
    background: true
    expect: {value: WOULD_BLOCK}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: spawn.unreachable
title: A process cut off from its server gets UNREACH
requirements: [spawn.unreachable]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: spawn}, {name: nb, verb: spawn_nb}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {by: "a:0", "${verb}": *arguments, expect: UNREACH}
