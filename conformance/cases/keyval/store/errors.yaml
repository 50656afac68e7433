id: store.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [store.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - store_internal: {key: k, value: v, proc: "a:0"}
    expect: INIT
---
id: store.finalized
title: A call after PMIx_Finalize gives INIT
requirements: [store.uninitialized]
jobs: [{namespace: a, ranks: 1}]
steps:
  - finalize: {}
  - store_internal: {key: k, value: v, proc: "a:0"}
    expect: INIT
---
id: store.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [store.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
steps:
  - progress_thread_stop: {}
  - store_internal: {key: k, value: v, proc: "a:0"}
    expect: NOT_AVAILABLE
---
id: store.in-callback
title: A store inside a callback does not hang
requirements: [store.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: "a:0"
    put: {key: k, value: v}
  - by: "a:0"
    commit: {}
  - c: store_in_callback
---
id: store.null-key
title: A NULL key gives BAD_PARAM
requirements: [store.null-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: store_null_key
---
id: store.long-key
title: A key may have PMIX_MAX_KEYLEN characters and no more
requirements: [store.long-key]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: store_long_keys
---
id: store.no-memory
title: A value that no memory can hold gives NOMEM, and the library goes on working
requirements: [store.no-memory]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: store_more_than_memory
  - store_internal: {key: k, value: v, proc: "a:0"}
