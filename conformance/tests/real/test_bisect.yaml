#> name: declined
id: mine.declined
requirements: [publish.user-id]
host: {without: [publish]}
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
