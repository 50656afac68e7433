id: abort.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [abort.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - {abort: &arguments {status: 3}, expect: INIT}
---
id: abort.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [abort.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
steps:
  - progress_thread_stop: {}
  - {abort: *arguments, expect: NOT_AVAILABLE}
---
id: abort.would-block
title: A blocking call from a callback gives WOULD_BLOCK
requirements: [abort.would-block]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    c: {name: block_in_callback, with: abort}
    background: true
    expect: {value: WOULD_BLOCK}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: abort.unreachable
title: A process cut off from its server gets UNREACH
requirements: [abort.unreachable]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {by: "a:0", abort: *arguments, expect: UNREACH}
