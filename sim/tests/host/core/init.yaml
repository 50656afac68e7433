# What the simulator does in PMIx_Init and PMIx_Finalize where the documents leave a choice.
title: Finalize refuses an unknown required directive
jobs: [{namespace: a}]
steps:
  - {finalize: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
  - {initialized: {}, expect: {value: {bool: true}}}
