id: lookup.callback-once
title: An accepted non-blocking call calls back exactly once, with its cbdata
requirements: [lookup.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - c: lookup_calls_back_once
---
id: lookup.empty-array
title: With NOT_FOUND the callback gets a NULL array of no elements
requirements: [lookup.empty-array]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: lookup_finds_nothing
