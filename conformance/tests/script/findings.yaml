# Failing cases for test_findings.c. Each says the problem that its first finding names, if any, and
# whether the failure is grave, which no level of requirement makes a warning.

#> problem: j was not returned
#> grave: true
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k, j]
    expect: {values: {k: v, j: w}}
---
#> problem: j was not returned
#> grave: true
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [j]
    expect: {values: {j: w}}
---
#> problem: k has the wrong value
#> grave: true
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k]
    expect: {values: {k: w}}
---
#> problem: k was returned, and should not have been
#> grave: true
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k]
    expect: {missing: [k]}
---
#> problem: the value is wrong
#> grave: true
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - get: PMIX_LOCAL_RANK
    expect: {value: 7}
---
#> problem: it returned too early
#> grave: false
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k]
    expect: {elapsed: 1s..2s}
---
#> problem: wait did not reach the host
#> grave: false
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k]
    expect: {upcall: {wait: 0}}
---
#> problem: the host was called
#> grave: false
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k]
    expect: {upcall: none}
---
#> grave: false
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k]
    expect: {status: PARTIAL_SUCCESS, values: {k: v}}
---
#> grave: false
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [j]
    expect: BAD_PARAM
