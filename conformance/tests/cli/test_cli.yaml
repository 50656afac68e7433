# The files of test_cli.c.

#> name: failing lookup
jobs: [{namespace: app, ranks: 1}]
steps:
  - lookup: {keys: [port]}
---
#> name: deadlock
jobs: [{namespace: app, ranks: 2}]
steps:
  - by: 'app:0'
    fence: {}
---
#> name: misspelt field
jobs: [{namespace: app, rnks: 2}]
