id: init.finalize-uninitialized
title: With nothing to finalise, the call gives INIT
requirements: [init.finalize-uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
steps:
  - finalize: {}
    expect: INIT
  - init: {}
  - finalize: {}
  - finalize: {}
    expect: INIT
---
id: init.finalize-no-barrier
title: One process finalises while another goes on
requirements: [init.finalize-no-barrier]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", finalize: {}}
  - {by: "a:1", finalize: {}}
---
id: init.finalize-barrier
title: An embedded barrier waits for the last process
requirements: [init.finalize-barrier]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    finalize: {info: {embed_barrier: true}, required: [embed_barrier]}
    background: true
    expect: {elapsed: 200ms..60s, unsupported: [NOT_SUPPORTED]}
  - sleep: 500ms
  - by: "a:1"
    finalize: {info: {embed_barrier: true}, required: [embed_barrier]}
    expect: {unsupported: [NOT_SUPPORTED]}
---
id: init.finalize-in-callback
title: Inside a callback the call gives WOULD_BLOCK, and does nothing
requirements: [init.finalize-in-callback]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: finalize_in_callback, background: true}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
  - fence: {}
