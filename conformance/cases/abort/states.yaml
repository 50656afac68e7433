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
title: A blocking call from a handler gives WOULD_BLOCK
requirements: [abort.would-block]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    register_event_handler: {name: inside, codes: 7001, steps: [{abort: *arguments, expect: WOULD_BLOCK}]}
  - {by: "a:1", notify_event_nb: {status: 7001, range: namespace}}
  - {by: "a:0", await_event: {timeout: 2s}}
---
id: abort.unreachable
title: A process cut off from its server gets UNREACH
requirements: [abort.unreachable]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {by: "a:0", abort: *arguments, expect: UNREACH}
