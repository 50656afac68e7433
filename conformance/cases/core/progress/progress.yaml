id: progress.returns
title: With nothing to do, PMIx_Progress returns and the library goes on working
requirements: [progress.returns]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: progress_while_idle
    expect: {elapsed: 0s..1s}
  - fence: {}
---
id: progress.external
title: Under EXTERNAL_PROGRESS a callback waits for PMIx_Progress
requirements: [progress.external]
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - c: progress_by_hand
