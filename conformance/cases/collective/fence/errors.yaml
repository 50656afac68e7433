id: fence.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [fence.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - {"${verb}": {}, expect: INIT}
---
id: fence.unreachable
title: A process cut off from its server gets UNREACH
requirements: [fence.unreachable]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {by: "a:0", "${verb}": {}, expect: UNREACH}
---
id: fence.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [fence.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - progress_thread_stop: {}
  - {"${verb}": {}, expect: NOT_AVAILABLE}
---
id: fence.bad-param
title: A NULL list with a count gives BAD_PARAM
requirements: [fence.bad-param]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: fence_null_list
