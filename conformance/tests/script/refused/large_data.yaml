#> test: A padded text has the size given, so a key of 512 characters is too long
#> refused: at most 511
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {'k${rank}${pad 512}': v}}
---
#> test: A wrong pad or series is refused with its place
#> refused: a number of bytes
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: '${pad x}'}
---
#> refused: up to 16777216
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: '${pad 16777217}'}
---
#> refused: already has 3 bytes
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: 'abc${pad 2}'}
---
#> refused: must be in a list
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: '${n=0..3}'}
---
#> refused: counts upwards
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: ['${n=3..0}']}
---
#> refused: counts upwards
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: ['${n=0..x}']}
---
#> refused: only one series
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: ['${n=0..1}${m=0..1}']}
---
#> refused: more than 2000000 items
#> line: put
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: ['${n=0..999999999}']}
