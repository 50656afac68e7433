# The files of test_gate.c.

# The lookup finds nothing.
#> name: rows
id: r
jobs: [{namespace: a}]
rows:
  - {name: one, want: ARG1}
  - {name: two, want: ARG2}
steps:
  - lookup: [k]
    expect: "${want}"
---
#> name: keeps
id: v
jobs: [{namespace: a}]
steps:
  - publish: {data: {k: ARG1}}
  - lookup: [k]
    expect: {values: {k: right}, elapsed: 0s..1s}
---
#> name: two
jobs: [{namespace: a}]
steps:
  - lookup: [k]
  - lookup: [j]
    expect: ARG1
---
#> name: waits
jobs: [{namespace: a}]
steps:
  - lookup: {keys: [k], info: {wait: 0, timeout: 2}}
    expect: {status: TIMEOUT, elapsed: ARG1}
---
#> name: row one fails
- {case: r/one, verdict: fail, reason: why}
---
#> name: out of date
- {case: r, verdict: hang, reason: why}
- {case: v, verdict: fail, reason: mended}
- {case: away, verdict: skip, reason: elsewhere}
---
#> name: flaky
- {case: v, verdict: [pass, fail], reason: r}
---
#> name: row one updated
- case: "r/one"
  verdict: [fail]
  reason: why
  observed: "lookup [k]: NOT_FOUND"
  wrong_steps: 1
---
#> name: up to date
- case: r
  verdict: [fail]
  reason: why
  observed: "lookup [k]: NOT_FOUND"
  wrong_steps: 1
- case: away
  verdict: [skip]
  reason: elsewhere
