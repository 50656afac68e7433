id: put.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [put.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - put: {key: k, value: v}
    expect: INIT
---
id: put.finalized
title: A call after PMIx_Finalize gives INIT
requirements: [put.uninitialized]
jobs: [{namespace: a, ranks: 1}]
steps:
  - finalize: {}
  - put: {key: k, value: v}
    expect: INIT
---
id: put.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [put.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
steps:
  - progress_thread_stop: {}
  - put: {key: k, value: v}
    expect: NOT_AVAILABLE
