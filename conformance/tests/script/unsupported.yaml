# Cases for test_findings.c that could be taken for unsupported, and the verdict of each.

#> verdict: fail
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [j]
    expect: {unsupported: [NOT_FOUND]}
---
#> verdict: unsupported
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [j]
    expect: {unsupported: [NOT_FOUND], library_may_decline: true}
---
#> verdict: fail
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: [k]
    expect: {values: {k: w}, unsupported: ANY, library_may_decline: true}
---
#> verdict: hang
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: {keys: [j], info: {wait: 0}}
    expect: {unsupported: [DEADLOCK], library_may_decline: true}
---
#> verdict: unsupported
requirements: [lookup.wait]
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: v}}
  - lookup: {keys: [k], info: {my.own: x}, required: [my.own]}
