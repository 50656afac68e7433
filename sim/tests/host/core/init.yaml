# What the simulator does in PMIx_Init and PMIx_Finalize, where the documents leave a choice.

title: A conflicting directive is a bad parameter until the last finalize
jobs: [{namespace: a, init: false}]
steps:
  - init: {info: {gds_module: one}}
  - {init: {info: {gds_module: two}}, expect: BAD_PARAM}
  - finalize: {}
  - init: {info: {gds_module: two}}
---
title: Finalize refuses an unknown required directive
jobs: [{namespace: a}]
steps:
  - {finalize: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}
  - {initialized: {}, expect: {value: {bool: true}}}
