# The files of test_results.c.

# Every row of `bad` fails, and one of `mixed`.
#> name: cases
id: bad
rows:
  - {name: x, want: TIMEOUT}
  - {name: y, want: TIMEOUT}
jobs: [{namespace: app, ranks: 1}]
steps:
  - commit: {}
    expect: '${want}'
--- # The file goes on.
id: mixed
rows:
  - {name: x, want: TIMEOUT}
  - {name: y, want: SUCCESS}
jobs: [{namespace: app, ranks: 1}]
steps:
  - commit: {}
    expect: '${want}'
---
#> name: overlapping entries
- {case: '*', profile: Standard, verdict: hang, reason: other}
- {case: [Bad, 'm*/x'], verdict: [FAIL, hang], reason: first}
- {case: bad/x, verdict: crash, reason: second}
---
#> name: only bad fails
- {case: bad, verdict: fail, reason: r}
---
#> name: all fail
- {case: '*', verdict: fail, reason: r}
---
#> name: passing
jobs: [{namespace: app, ranks: 1}]
---
#> name: failing
jobs: [{namespace: app, ranks: 1}]
steps:
  - commit: {}
    expect: TIMEOUT
