# What each kind of expectation refuses, and processes that end or get stuck.

#> test: A retry gives up when its time is over
#> seeds: 4
#> fails: fail:
#> fails: observed NOT_FOUND
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k]}
    retry: {while: NOT_FOUND, every: 100ms, for: 1s}
---
#> test: ANY_ERROR refuses a success
#> seeds: 4
#> fails: fail:
jobs: [{namespace: a, ranks: 2}]
steps:
  - commit: {}
    expect: ANY_ERROR
---
#> test: A call that returns too early fails
#> seeds: 4
#> fails: fail:
#> fails: elapsed
jobs: [{namespace: a, ranks: 2}]
steps:
  - commit: {}
    expect: {elapsed: 1s..2s}
---
#> test: A key that should be missing fails when it comes
#> seeds: 4
#> fails: fail:
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    publish: {data: {k: v}}
  - lookup: {keys: [k]}
    expect: {missing: [k]}
---
#> test: Another publisher fails
#> seeds: 4
#> fails: fail:
#> fails: publishers
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    publish: {data: {k: v}}
  - lookup: {keys: [k]}
    expect: {publishers: {k: a:1}}
---
#> test: Outcomes that are counted otherwise fail
#> seeds: 4
#> fails: fail:
#> fails: a:1 got SUCCESS
jobs: [{namespace: a, ranks: 2}]
steps:
  - commit: {}
    expect: {outcomes: [{count: 1}, {count: 1, status: NOT_FOUND}]}
---
#> test: What the profile in use expects counts
#> seeds: 4
#> fails: fail:
jobs: [{namespace: a, ranks: 2}]
steps:
  - commit: {}
    expect: {profiles: {manual: NOT_FOUND}}
---
#> test: A status that is listed as unsupported gives that verdict
#> seeds: 4
#> fails: unsupported:
jobs: [{namespace: a, ranks: 2}]
steps:
  - lookup: {keys: [k]}
    expect: {unsupported: [NOT_FOUND]}
---
#> test: A failure outweighs an unsupported step
#> seeds: 4
#> fails: fail:
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    commit: {}
    expect: TIMEOUT
  - lookup: {keys: [k]}
    expect: {unsupported: [NOT_FOUND]}
---
#> test: A run goes on after a wrong step, and reports each
#> seeds: 4
#> fails: fail:
#> fails: a:0: lookup
#> fails: a:1: commit
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k]}
  - by: a:1
    commit: {}
    expect: TIMEOUT
---
#> test: A process that is named after its exit fails
#> seeds: 4
#> fails: fail:
#> fails: already ended
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    exit: 0
  - by: a:0
    commit: {}
---
#> test: A process that is killed in a call fails it
#> seeds: 4
#> fails: fail:
#> fails: ended during the call
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k], info: {wait: 0}}
    background: true
  - fault: {kill: a:0}
---
#> test: So does one that is killed between retries
#> seeds: 4
#> fails: fail:
#> fails: ended during the call
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    lookup: {keys: [k]}
    background: true
    retry: {while: NOT_FOUND, every: 2s, for: 9s}
  - sleep: 1s
  - fault: {kill: a:0}
---
#> test: A deadlock is a hang that says who waits for whom
#> seeds: 4
#> fails: hang:
#> fails: waits for
#> fails: a:1
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: a:0
    fence: {}
