# The files of test_spellings.c.

#> name: cluster
users: [&u {name: ann, uid: 7}, {<<: *u, name: bob, uid: 8}]
nodes: &n far
name: *n
---
#> name: scenario
cluster: c
jobs:
- &job {namespace: a, user: bob}
- {<<: *job, namespace: b}
steps:
- &put {by: b, put: {key: k, value: v}}
- *put
- by: b
  get: k
  expect:
    value: ${node} ${uid}
---
#> name: expectations
- &known
  case: other
  verdict: &verdict fail
  reason: >-
    as
    known
- <<: *known
  case: s
  verdict: [hang, *verdict]
