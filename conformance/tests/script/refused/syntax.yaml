# YAML that would be read as less than was meant is refused.

#> test: A colon without its space is refused
#> refused: port: 5000
#> at: port
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {port:5000}}
---
#> refused: k: v
#> at: k:v
jobs: [{namespace: a, ranks: 2}]
steps:
  - {lookup: k, expect: {values: {k:v, j: w}}}
---
#> refused: a space
#> at: port
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish:
      data:
        port:5000
---
#> refused: keys: port
#> at: keys
jobs: [{namespace: a, ranks: 2}]
steps:
  - lookup:
      keys:port
---
#> refused: contains: v
#> at: contains
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: k, expect: {value: {not: contains:v}}}
---
#> refused: quotes
#> at: n2
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {hosts: n1,n2}}
---
# A no-break space follows "port:".
#> refused: no-break
#> at: port
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {port: x}}
---
#> refused: no value
#> at: port
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {port=5000}}
---
#> refused: quotes
#> at: n2
jobs: [{namespace: a, ranks: 2}]
rows: [{name: r, hosts: n1,n2}]
---
#> test: What is said twice or would be dropped is refused
#> refused: repeated
#> at: k: w
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {k: v, k: w}}
---
#> refused: repeats "timeout"
#> at: PMIX_
jobs: [{namespace: a, ranks: 2}]
steps:
  - fence: {info: {timeout: 1, PMIX_TIMEOUT: 2}}
---
#> refused: repeats
#> at: k}]
rows: [{name: r, x: k}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {k: v, '${x}': w}}
---
#> refused: repeated
#> at: Want
jobs: [{namespace: a, ranks: 2}]
rows: [{name: r, want: a, Want: b}]
---
#> refused: another row
#> at: r}
jobs: [{namespace: a, ranks: 2}]
rows: [{name: r}, {name: r}]
---
#> refused: repeated
#> at: Standard
jobs: [{namespace: a, ranks: 2}]
steps:
  - {fence: {}, profiles: {standard: ANY, Standard: ERROR}}
---
#> refused: repeated
#> at: {standard
jobs: [{namespace: a, ranks: 2}]
steps:
  - {fence: {}, expect: {profiles: {}}, profiles: {standard: ERROR}}
---
#> refused: repeated
#> at: [timeout
jobs: [{namespace: a, ranks: 2}]
steps:
  - {fence: {info: {timeout: 1}, required: []}, required: [timeout]}
---
#> refused: inside
#> at: [job
jobs: [{namespace: a, ranks: 2}]
steps:
  - query_info: {keys: [job_size], queries: [{keys: [univ_size]}]}
