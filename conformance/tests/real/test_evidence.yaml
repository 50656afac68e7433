#> name: a rank crashes
jobs: [{namespace: a, ranks: 1}]
steps:
  - put: {key: crash, value: v}
---
#> name: a server crashes
jobs: [{namespace: a, ranks: 1}]
steps:
  - by: node1
    put: {key: crash, value: v}
---
#> name: a lookup fails
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - lookup: [other]
  - unpublish: [k]
