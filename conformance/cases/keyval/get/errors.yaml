id: get.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [get.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - "${verb}": {key: k}
    expect: INIT
---
id: get.finalized
title: A call after PMIx_Finalize gives INIT
requirements: [get.uninitialized]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - finalize: {}
  - "${verb}": {key: k}
    expect: INIT
---
id: get.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [get.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {key: k}
    expect: NOT_AVAILABLE
---
id: get.long-key
title: A key that is too long gives BAD_PARAM
requirements: [get.long-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: get_long_key
---
id: get.unreachable
title: A process cut off from its server gets an error
requirements: [get.unreachable]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: "a:0"
    "${verb}": {key: k, proc: "a:1"}
    expect: ANY_ERROR
---
id: get.cut-off-waiting
title: A waiting get ends when the server is lost
requirements: [get.unreachable]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: get}
  - {name: nb, verb: get_nb}
steps:
  - by: "a:0"
    "${verb}": {key: k, proc: "a:1"}
    expect: ANY_ERROR
    background: true
  - sleep: 300ms
  - fault: {disconnect: "a:0"}
