# Ways of writing one job, for test_loader.c.
#> name: plain
jobs: [{namespace: app, ranks: 2}]
---
#> name: block style
jobs:
- namespace: app
  ranks: 2
---
#> name: capitals
JOBS: [{Namespace: app, RANKS: 2}]
---
#> name: merge key
jobs: [{<<: {namespace: app, ranks: 9}, ranks: 2}]
---
#> name: alias
title: &n app
jobs: [{namespace: *n, ranks: 2}]
---
#> name: row
rows: [{name: r, n: 2}]
jobs: [{namespace: app, ranks: '${n}'}]
