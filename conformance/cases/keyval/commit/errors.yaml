id: commit.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [commit.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - commit: {}
    expect: INIT
---
id: commit.finalized
title: A call after PMIx_Finalize gives INIT
requirements: [commit.uninitialized]
jobs: [{namespace: a, ranks: 1}]
steps:
  - finalize: {}
  - commit: {}
    expect: INIT
---
id: commit.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [commit.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: k, value: v}
  - progress_thread_stop: {}
  - commit: {}
    expect: NOT_AVAILABLE
---
id: commit.unreachable
title: A process cut off from its server gets UNREACH
note: "In the Standard a commit returns before the data is sent."
requirements: [commit.unreachable]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: "a:0"
    commit: {}
    expect: {status: UNREACH, profiles: {standard: [UNREACH, SUCCESS]}}
---
id: commit.in-callback
title: A commit inside a callback does not hang
requirements: [commit.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - c: commit_in_callback
  - by: "a:0"
    commit: {}
