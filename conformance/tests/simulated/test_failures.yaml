# The files of test_failures.c.

#> name: never spawned
jobs:
- {namespace: a, program: [./failures, complains], spawned: true}
- {namespace: b}
---
#> name: need not be spawned
jobs:
- {namespace: a, program: [./failures, complains], spawned: true, allow_unreached: true}
- {namespace: b}
---
# The step expects only a wrong status, under a requirement that says "should".
#> name: failed step
id: allocation.own
title: Own
requirements: [allocation.denial-passed]
jobs:
  - {namespace: p, ranks: 3, program: [/bin/true]}
  - {namespace: a}
steps:
  - by: a
    fence: {}
    expect: TIMEOUT
---
# The step expects only a wrong status, under a requirement that says "should".
#> name: failed step and program
id: allocation.own
title: Own
requirements: [allocation.denial-passed]
jobs:
  - {namespace: p, ranks: 3, program: [./failures, complains]}
  - {namespace: a}
steps:
  - by: a
    fence: {}
    expect: TIMEOUT
