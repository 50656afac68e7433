# The files of test_falsify.c.

# Each step's comment says how many of its expectations can be made wrong.
#> name: every kind
jobs: [{namespace: a, ranks: 2}]
steps:
  # 1
  - by: a:0
    publish: {data: {k: v, list: {uint32: [1, 2]}}}
  # 8
  - lookup_nb: [k, list, j]
    expect: {status: PARTIAL_SUCCESS, values: {k: v, list: [1, 2]}, missing: [j], publishers: {k: a:0}, elapsed: 1us..1s}
  # 4
  - publish: {data: {x: v}}
    expect: {outcomes: [{count: 1}, {count: 1, status: ANY_ERROR}]}
  # 2
  - lookup: [k, j]
    profiles: {standard: PARTIAL_SUCCESS}
  # 2
  - register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}
  # 1
  - by: a:0
    notify_event: {status: 7001}
  # 3
  - await_event: h
    expect: {code: 7001, source: a:0}
---
#> name: never compared
jobs: [{namespace: a, ranks: 2}]
steps:
  - lookup: [k]
    allow_unreached: true
    expect: {status: [SUCCESS, NOT_FOUND], values: {k: v}}
---
#> name: excused
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    publish: {data: {k: v}}
  - lookup: [k]
    expect: {values: {k: v}, unsupported: [SUCCESS]}
