# The files of test_findings.c.

#> name: lost server
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - fault: {fail: {operation: fence, status: LOST_CONNECTION}}
  - fence: {}
---
#> name: unbound process
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - put: {key: binding, value: ''}
  - c: {name: reserved_names_its_library, with: binding}
  - lookup: [absent]
