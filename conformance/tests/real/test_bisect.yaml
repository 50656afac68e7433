#> name: declined
id: mine.declined
requirements: [publish.user-id]
host: {without: [publish]}
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
---
#> name: warned
id: mine.warned
requirements: [allocation.denial-passed]
jobs: [{namespace: a, ranks: 1}]
steps:
  - {put: {key: pmix.k, value: v}, expect: NOMEM}
