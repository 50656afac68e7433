id: fence.callback-once
title: SUCCESS is followed by one callback, and OPERATION_SUCCEEDED by none
note: "open-mpi/ompi#13660"
requirements: [fence.callback-once]
jobs: [{namespace: a, ranks: "${ranks}"}]
rows: [{name: alone, ranks: 1}, {name: one-node, ranks: 2}]
steps:
  - c: fence_calls_back_once
---
id: fence.nb-returns
title: The non-blocking form returns while others have yet to enter
requirements: [fence.nb-returns]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: fence_left_pending}
  - {by: "a:1", fence: {}}
---
id: fence.null-callback
title: Without a callback the non-blocking form waits
requirements: [fence.null-callback]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: fence_without_callback, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: fence.would-block
title: A blocking fence inside a callback gives WOULD_BLOCK, and has no effect
note: "openpmix/openpmix#4123"
requirements: [fence.would-block]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: fence_in_callback, background: true}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
  - fence: {}
