#> test: A mistake in a step is placed and explained
#> refused: "commit"
#> at: comit
jobs: [{namespace: app, ranks: 2}]
steps:
- comit: {}
---
#> refused: "app"
#> at: apq
jobs: [{namespace: app, ranks: 2}]
steps:
- {by: apq, commit: {}}
---
#> refused: rank
#> at: app:2
jobs: [{namespace: app, ranks: 2}]
steps:
- {by: app:2, commit: {}}
---
#> refused: quotes
#> line: by
jobs: [{namespace: app, ranks: 2}]
steps:
- {by: app:0,1, commit: {}}
---
#> refused: quotes
#> line: by
jobs: [{namespace: app, ranks: 2}]
steps:
- {by: app:${next}, commit: {}}
---
#> refused: NOT_FOUND
#> at: NOT_FOND
jobs: [{namespace: app, ranks: 2}]
steps:
- {commit: {}, expect: NOT_FOND}
---
#> refused: "value"
#> at: valeu
jobs: [{namespace: app, ranks: 2}]
steps:
- put: {key: k, valeu: v}
---
#> refused: 09-2
#> at: 09-2
jobs: [{namespace: app, ranks: 2}]
steps:
- put: {key: k, value: {proc_cpuset: 09-2}}
---
#> refused: GLOBAL
#> at: globl
jobs: [{namespace: app, ranks: 2}]
steps:
- put: {key: k, value: v, scope: globl}
---
#> refused: 256
#> at: 256
jobs: [{namespace: app, ranks: 2}]
steps:
- put: {key: k, value: {uint8: 256}}
---
#> refused: rnak
#> at: '${rnak}'
jobs: [{namespace: app, ranks: 2}]
steps:
- put: {key: k, value: '${rnak}'}
---
#> refused: TIMEOUT
#> at: timout
jobs: [{namespace: app, ranks: 2}]
steps:
- fence: {info: {timout: 1}}
---
#> refused: 5x
#> at: 5x
jobs: [{namespace: app, ranks: 2}]
steps:
- sleep: 5x
